@handler.payCardToPlay @rule.E5
Feature: Paying a card to play a forest bird
  For one card from her hand, Goldcrest lets its owner play a bird into her forest.
  That bird still costs its own food and eggs.

  Background:
    Given the game includes the European expansion
    And Alice has Goldcrest in forest with 2 eggs

  Rule: The discard comes on top of the bird's full cost

    Scenario: The die just taken pays for American Crow, which must go into the forest
      Given Alice holds American Crow, Turkey Vulture and Mallard
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Alice activates Goldcrest
      And Alice discards Mallard
      Then Alice cannot play American Crow in grassland
      And Alice cannot play American Crow in wetland
      When Alice plays American Crow in forest paying 1 fish and 1 egg from Goldcrest
      Then Alice has Goldcrest and American Crow in forest
      And Alice has no food
      And Alice has 1 egg
      And Alice holds 1 card
      And the discard pile holds Mallard
      And it is Bob's turn

  Rule: The discard must leave a bird to play

    Scenario: One card cannot be both discarded and played
      Given Alice holds American Crow
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      Then Goldcrest was skipped
      And Alice holds American Crow

    Scenario: The only forest bird in hand cannot be the discard
      Given Alice holds American Crow, Mallard and Brant
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Alice activates Goldcrest
      Then Alice cannot discard American Crow
      And Alice can discard Brant

    @rule.E11
    Scenario: One spare card cannot pay both Goldcrest and Eurasian Sparrowhawk
      Given Alice holds Eurasian Sparrowhawk and Mallard
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      Then Goldcrest was skipped
      And Alice holds 2 cards
