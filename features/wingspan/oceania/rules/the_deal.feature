@rule.O1
Feature: Setting up with Oceania
  Oceania brings its own mats and dice, and a sixth food, nectar. The deal is
  that of the base game: five birds, two bonus cards and one of each of the five
  old foods. Only when the starting hands are chosen does everyone gain 1 nectar.

  Background:
    Given the game includes the Oceania expansion
    And the game starts at the deal
    And Alice has the first-player token
    And Alice is dealt Mallard, Osprey, Emu, Galah and Silvereye
    And Alice is dealt the bonus cards Falconer and Oologist
    And Bob is dealt the bonus cards Forester and Mechanical Engineer

  Rule: Everyone gains 1 nectar after choosing a starting hand

    Scenario: One nectar each, whatever is kept
      When Alice starts with Mallard and Emu and the bonus card Falconer, giving up 1 seed and 1 fish
      And Bob starts with no birds and the bonus card Forester
      Then Alice has 1 invertebrate, 1 fruit, 1 rodent and 1 nectar
      And Alice has 4 food in total
      And Bob has 1 nectar
      And Bob has 6 food in total
      And it is Alice's turn

    Scenario: Five birds cost the five old foods, and the nectar still comes
      When Alice starts with Mallard, Osprey, Emu, Galah and Silvereye and the bonus card Falconer, giving up 1 invertebrate, 1 seed, 1 fish, 1 fruit and 1 rodent
      And Bob starts with no birds and the bonus card Forester
      Then Alice has 1 nectar
      And Alice has 1 food in total

    Scenario: The nectar comes too late to pay for a kept bird
      Then Alice has no nectar
      And Alice cannot start with Mallard and the bonus card Falconer, giving up 1 nectar

    Scenario: No later round brings another
      Given the round 1 goal is birds in forest
      When Alice starts with no birds and the bonus card Falconer
      And Bob starts with no birds and the bonus card Forester
      And the round ends
      Then it is round 2
      And Alice has no nectar
      And Bob has no nectar
