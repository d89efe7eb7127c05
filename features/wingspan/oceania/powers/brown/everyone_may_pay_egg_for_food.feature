@handler.everyoneMayPayEggForFood
Feature: Everyone may trade a wetland egg for food
  When Lesser Frigatebird is used, each player may give up one egg from their
  wetland row, and take one token of any food from the supply.

  Background:
    Given the game includes the Oceania expansion

  Rule: Each player decides alone, and pays with their own egg

    @rule.M7 @rule.O5
    Scenario: Alice and Carol trade, and Bob does not
      Given a game with Alice, Bob and Carol
      And Alice has Lesser Frigatebird in wetland with 1 egg
      And Bob has Brant in wetland with 2 eggs
      And Carol has Mallard in wetland with 2 eggs
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Lesser Frigatebird
      And Alice accepts
      And Alice takes 1 nectar from the supply
      And Bob declines
      And Carol accepts
      And Carol takes 1 fish from the supply
      Then Alice has no eggs
      And Alice has 1 nectar
      And Bob has 2 eggs
      And Bob has no food
      And Carol has 1 egg
      And Carol has 1 fish
      And Carol has 1 food in total
      And it is Bob's turn

    @unsettled
    Scenario: The egg must lie in the wetland row
      No ruling says whether a bird that could live in the wetland will do. Here it must stand
      there.

      Given Alice has Lesser Frigatebird in wetland
      And Alice has Wild Turkey in forest with 1 egg
      And Bob has Killdeer in grassland with 1 egg
      And Bob has Mallard in wetland with 1 egg
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Lesser Frigatebird
      And Bob accepts
      And Bob takes 1 seed from the supply
      Then Mallard has no eggs
      And Killdeer has 1 egg
      And Wild Turkey has 1 egg
      And Alice has no food
      And Bob has 1 seed
      And it is Bob's turn
