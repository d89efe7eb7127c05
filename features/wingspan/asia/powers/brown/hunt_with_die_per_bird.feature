@handler.huntWithDiePerBird
Feature: A roll for each wetland bird
  Stork-Billed Kingfisher rolls a die once for every bird in its owner's wetland,
  itself included. If a fish turns up, she gains one from the supply, and may keep
  it or cache it on the kingfisher.

  Background:
    Given the game includes the Asia expansion

  Rule: Any number of fish rolled gives one

    @rule.A2
    Scenario: Alone in the wetland it rolls once, and Alice keeps the fish
      Given Alice has Stork-Billed Kingfisher in wetland
      And Alice has 2 birds in forest
      And the next roll is fish
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Stork-Billed Kingfisher
      And Alice keeps the food
      Then Alice has 1 fish
      And Stork-Billed Kingfisher has no cached food
      And the birdfeeder is unchanged
      And it is Bob's turn

    @rule.A2
    Scenario: Three birds roll two fish, and Alice caches the one she gains
      Given Alice has King Rail, Brant and Stork-Billed Kingfisher in wetland
      And the next roll is fish, seed and fish
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Stork-Billed Kingfisher
      And Alice caches the food
      Then Stork-Billed Kingfisher has 1 cached fish
      And Alice has no food
      And it is Bob's turn

    Scenario: No fish is rolled
      Given Alice has King Rail and Stork-Billed Kingfisher in wetland
      And the next roll is seed/invertebrate and rodent
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Stork-Billed Kingfisher
      Then Stork-Billed Kingfisher has no cached food
      And Alice has no food
      And it is Bob's turn

    @rule.E19 @unsettled
    Scenario: A fish that Alice keeps is still a catch, and rouses Bob's vulture
      Given Alice has Stork-Billed Kingfisher in wetland
      And Bob has Turkey Vulture in forest
      And the next roll is fish
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Stork-Billed Kingfisher
      And Alice keeps the food
      Then Bob is asked whether to activate Turkey Vulture
