@handler.everyoneMayCache
Feature: Everyone may cache an invertebrate in the grassland
  Brown Shrike lets each player turn one invertebrate of their own into a point,
  by caching it on any bird in their grassland.

  Background:
    Given the game includes the Asia expansion

  Rule: Each player may cache one, from their own food

    @rule.A10 @rule.E20
    Scenario: Alice and Carol cache, and Bob declines
      Given a game with Alice, Bob and Carol
      And Alice has Inca Dove and Brown Shrike in grassland
      And Bob has Bobolink in grassland
      And Carol has Dickcissel in grassland
      And Alice has 2 invertebrates
      And Bob has 1 invertebrate
      And Carol has 2 invertebrates
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Brown Shrike
      And Alice caches 1 invertebrate on Inca Dove
      And Bob declines
      And Carol caches 1 invertebrate on Dickcissel
      Then Inca Dove has 1 cached invertebrate
      And Dickcissel has 1 cached invertebrate
      And Alice has 1 invertebrate
      And Bob has 1 invertebrate
      And Carol has 1 invertebrate
      And it is Bob's turn

  Rule: It takes an invertebrate and a bird in the grassland

    Scenario: Bob has no grassland bird, and Carol no invertebrate
      Given a game with Alice, Bob and Carol
      And Alice has Brown Shrike in grassland
      And Alice has 1 invertebrate
      And Bob has Wild Turkey in forest
      And Bob has King Rail in wetland
      And Bob has 1 invertebrate
      And Carol has Bobolink in grassland
      And Carol has 1 seed, 1 fish, 1 fruit and 1 rodent
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Brown Shrike
      And Alice caches 1 invertebrate on Brown Shrike
      Then Brown Shrike has 1 cached invertebrate
      And Bob's food is unchanged
      And Carol's food is unchanged
      And it is Bob's turn
