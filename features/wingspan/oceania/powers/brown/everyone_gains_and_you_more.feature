@handler.everyoneGainsAndYouMore
Feature: Food for everyone, and more for the owner
  These two birds give every player one token from the supply. The owner then
  gains one more.

  Background:
    Given the game includes the Oceania expansion

  Rule: Everyone gains one token, and the owner two

    @rule.M6
    Scenario Outline: <bird> gives everyone <food>
      Given a game with Alice, Bob and Carol
      And Alice has <bird> in forest
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates <bird>
      Then Alice has <own>
      And Alice has 2 food in total
      And Bob has 1 <food>
      And Bob has 1 food in total
      And Carol has 1 <food>
      And Carol has 1 food in total
      And the birdfeeder is unchanged
      And it is Bob's turn

      Examples:
        | bird                    | food   | own                 |
        | Eastern Rosella         | nectar | 1 nectar and 1 seed |
        | Many-Colored Fruit-Dove | fruit  | 2 fruit             |
