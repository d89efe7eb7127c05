@handler.cacheIfSideHas
Feature: Caching when a neighbour has an invertebrate
  South Island Robin caches one invertebrate from the general supply if the
  player on its owner's right has one. That player loses nothing.

  Background:
    Given the game includes the Oceania expansion

  Rule: Only the supply of the player on the right matters

    Background:
      Given a game with Alice, Bob and Carol
      And Alice has South Island Robin in forest

    @rule.M6 @rule.O16 @unsettled
    Scenario: Carol's one invertebrate is enough
      Given Carol has 1 invertebrate
      And Alice has Wild Turkey in grassland
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates South Island Robin
      Then South Island Robin has 1 cached invertebrate
      And Carol has 1 invertebrate
      And Alice has no food
      And the birdfeeder is unchanged
      And it is Bob's turn

    @rule.M6
    Scenario: Alice's and Bob's invertebrates are no help
      Given Alice has 1 invertebrate
      And Bob has 1 invertebrate
      And Carol has 1 nectar
      When Alice chooses to gain food
      And Alice takes no more
      Then South Island Robin was skipped
      And South Island Robin has no cached food
