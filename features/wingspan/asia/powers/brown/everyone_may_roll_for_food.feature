@handler.everyoneMayRollForFood
Feature: Everyone may roll a die for food
  Olive-Backed Sunbird lets each player roll a die of their own, and take the food
  that it shows from the supply.

  Background:
    Given the game includes the Asia expansion

  Rule: One roll and one token each

    @rule.A2 @rule.A10
    Scenario: Alice rolls a fish, Bob declines, and Carol rolls the split face
      Given a game with Alice, Bob and Carol
      And Alice has Olive-Backed Sunbird in forest
      And the next roll is fish
      And the next roll is seed/invertebrate
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Olive-Backed Sunbird
      And Alice accepts
      And Bob declines
      And Carol accepts
      And Carol takes 1 invertebrate from the supply
      Then Alice has 1 fish
      And Alice has 2 food in total
      And Bob has no food
      And Carol has 1 invertebrate
      And Carol has 1 food in total
      And the birdfeeder holds invertebrate, seed, fish and fruit
      And it is Bob's turn
