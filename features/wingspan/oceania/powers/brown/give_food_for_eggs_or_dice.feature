@handler.giveFoodForEggsOrDice
Feature: Giving nectar away for eggs or dice
  Red-Winged Parrot's owner hands one nectar to an opponent, and then either
  lays two eggs on the parrot or takes two dice from the birdfeeder. A gift is
  not spent nectar.

  Background:
    Given the game includes the Oceania expansion

  Rule: The gift earns one of two rewards

    @rule.O7
    Scenario: Alice gives to Carol and lays two eggs
      Given a game with Alice, Bob and Carol
      And Alice has Red-Winged Parrot in wetland
      And Alice has Wild Turkey in forest
      And Alice has 2 nectar and 1 seed
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Red-Winged Parrot
      And Alice chooses Carol
      And Alice lays 2 eggs on Red-Winged Parrot
      Then Red-Winged Parrot has 2 eggs
      And Wild Turkey has no eggs
      And Alice has 1 nectar and 1 seed
      And Carol has 1 nectar
      And Bob has no food
      And Alice has spent 0 nectar in wetland
      And the birdfeeder is unchanged
      And it is Bob's turn

    Scenario: Alice gives to Bob and takes two dice
      Given Alice has Red-Winged Parrot in wetland
      And Alice has 1 nectar
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Red-Winged Parrot
      And Alice takes 1 fish and 1 fruit from the birdfeeder
      Then Alice has 1 fish and 1 fruit
      And Alice has no nectar
      And Bob has 1 nectar
      And Red-Winged Parrot has no eggs
      And it is Bob's turn

    @rule.R24
    Scenario: Without nectar there is no reward
      Given Alice has Red-Winged Parrot in wetland
      And Alice has 1 fruit
      When Alice chooses to draw cards
      And Alice takes no more
      Then Red-Winged Parrot was skipped
      And Red-Winged Parrot has no eggs
      And Bob has no food

    @rule.O14
    Scenario: Common Myna copies the power, and lays two eggs in a nest for four
      Given the game includes the Asia expansion
      And Alice has Common Myna in grassland
      And Bob has Red-Winged Parrot in grassland
      And Alice has 1 nectar
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Common Myna
      And Alice lays 2 eggs on Common Myna
      Then Common Myna has 2 eggs
      And Bob has 1 nectar
      And it is Bob's turn

    Scenario: The eggs go on the parrot, and on no other bird
      Given Alice has Red-Winged Parrot in grassland
      And Alice has Mallard in wetland
      And Alice has 1 nectar
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Red-Winged Parrot
      Then Alice cannot lay 2 eggs on Mallard
      When Alice lays 2 eggs on Red-Winged Parrot
      Then Red-Winged Parrot has 2 eggs
