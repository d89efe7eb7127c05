@handler.otherTakesAndYouTuck
Feature: A seed for an opponent, two tucked cards for you
  Galah's owner picks an opponent, who rolls all five dice into the birdfeeder
  and takes a seed if one shows. Either way, two cards from the deck are tucked
  behind the galah.

  Background:
    Given the game includes the Oceania expansion

  Rule: The galah tucks two cards whatever the opponent finds

    @rule.E15
    Scenario: Carol takes one of two seeds
      Given a game with Alice, Bob and Carol
      And Alice has Galah in forest
      And Alice has Prothonotary Warbler in wetland
      And the deck starts with Brant and Bobolink
      And the next roll is seed/nectar, seed/nectar, fish, fish and rodent
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Galah
      And Alice chooses Carol
      And Carol takes 1 seed from the birdfeeder
      Then Carol has 1 seed
      And Carol has 1 food in total
      And Alice has no food
      And Bob has no food
      And the birdfeeder holds seed/nectar, fish, fish and rodent
      And Galah has Brant and Bobolink tucked behind it
      And Galah has 2 tucked cards
      And it is Bob's turn

    @rule.E15
    Scenario: Bob finds no seed
      Given Alice has Galah in forest
      And the next roll is fruit/nectar, invertebrate, fish, fish and rodent
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Galah
      Then Bob has no food
      And the birdfeeder holds fruit/nectar, invertebrate, fish, fish and rodent
      And Galah has 2 tucked cards
      And it is Bob's turn
