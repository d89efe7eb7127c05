@handler.payNectarForDice
Feature: Spending nectar for two dice
  For one nectar, Rainbow Lorikeet takes any two dice from the birdfeeder. The
  nectar always counts as spent in the forest.

  Background:
    Given the game includes the Oceania expansion

  Rule: One nectar buys two dice

    @rule.O6
    Scenario: Alice takes a fish and a fruit
      Given Alice has Rainbow Lorikeet in forest
      And Alice has 2 nectar
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Rainbow Lorikeet
      And Alice takes 1 fish from the birdfeeder
      Then Alice has 1 fish
      When Alice takes 1 fruit from the birdfeeder
      Then Alice has 1 nectar, 1 fish and 1 fruit
      And Alice has spent 1 nectar in forest
      And the birdfeeder holds 3 dice
      And it is Bob's turn

    Scenario: No other food will pay
      Given Alice has Rainbow Lorikeet in forest
      And Alice has 2 fruit
      When Alice chooses to gain food
      And Alice takes no more
      Then Rainbow Lorikeet was skipped
      And the birdfeeder is unchanged

    @rule.O14
    Scenario: Tūī copies the power from the wetland, and the nectar still goes to the forest
      Given Alice has Tūī in forest
      And Alice has 1 nectar
      And Bob has Song Sparrow and Rainbow Lorikeet in forest
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Tūī
      And Alice chooses Song Sparrow
      And Alice moves Tūī to wetland
      And Bob passes
      And Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Tūī
      And Alice chooses Rainbow Lorikeet
      And Alice takes 1 rodent and 1 seed from the birdfeeder
      Then Alice has spent 1 nectar in forest
      And Alice has spent 0 nectar in wetland
