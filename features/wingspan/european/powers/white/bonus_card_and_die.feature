@handler.bonusCardAndDie
Feature: A bonus card and a die
  Corsican Nuthatch brings its owner the top bonus card. With that in view, she
  takes any one die from the birdfeeder.

  Background:
    Given the game includes the European expansion
    And Alice holds Corsican Nuthatch
    And Alice has 2 seeds

  Rule: The bonus card comes first, and is kept

    Scenario Outline: Alice sees Forester and takes 1 <food>
      Given the bonus deck starts with Forester and Oologist
      When Alice plays Corsican Nuthatch in forest
      And Alice activates Corsican Nuthatch
      Then Alice has the bonus card Forester
      When Alice takes 1 <food> from the birdfeeder
      Then Alice has 1 <food>
      And Alice has 1 bonus card
      And the birdfeeder holds 4 dice
      And it is Bob's turn

      Examples:
        | food  |
        | fish  |
        | fruit |

    @rule.R21
    Scenario: The die is taken even when no bonus card is left
      Given the bonus deck is empty
      When Alice plays Corsican Nuthatch in forest
      And Alice activates Corsican Nuthatch
      And Alice takes 1 rodent from the birdfeeder
      Then Alice has 1 rodent
      And Alice has no bonus cards
