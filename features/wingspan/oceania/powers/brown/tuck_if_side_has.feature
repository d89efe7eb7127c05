@handler.tuckIfSideHas
Feature: Tucking when a neighbour has seed
  Australian Zebra Finch tucks the top card of the deck if the player on its
  owner's right has a seed. That player is the one before the owner in turn
  order, and keeps the seed.

  Background:
    Given the game includes the Oceania expansion

  Rule: Only the supply of the player on the right matters

    Background:
      Given a game with Alice, Bob and Carol
      And Alice has Australian Zebra Finch in grassland
      And Alice has Prothonotary Warbler in forest

    @rule.M6 @rule.O16 @unsettled
    Scenario: Carol's one seed is enough
      Given Carol has 1 seed
      And the deck starts with Brant
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Australian Zebra Finch
      Then Australian Zebra Finch has Brant tucked behind it
      And Australian Zebra Finch has 1 tucked card
      And Carol has 1 seed
      And Alice has no food
      And it is Bob's turn

    @rule.O5 @rule.O16 @unsettled
    Scenario: Seeds anywhere else are no help, and nor is nectar
      Given Alice has 1 seed
      And Bob has 1 seed
      And Carol has 1 nectar and 1 fruit
      And Carol has Blue Jay in forest with 1 cached seed
      When Alice chooses to lay eggs
      And Alice takes no more
      Then Australian Zebra Finch was skipped
      And Australian Zebra Finch has no tucked cards
