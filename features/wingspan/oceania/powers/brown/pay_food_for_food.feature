@handler.payFoodForFood
Feature: Trading an invertebrate for nectar
  Rufous-Banded Honeyeater turns one invertebrate into one nectar from the
  supply.

  Background:
    Given the game includes the Oceania expansion

  Rule: One invertebrate is traded each time

    Scenario: Alice trades one of two
      Given Alice has Rufous-Banded Honeyeater in forest
      And Alice has 2 invertebrates and 1 seed
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Rufous-Banded Honeyeater
      Then Alice has 1 invertebrate, 1 seed and 1 nectar
      And the birdfeeder is unchanged
      And it is Bob's turn

    @rule.O5
    Scenario: No other food will do
      Given Alice has Rufous-Banded Honeyeater in wetland
      And Alice has 1 seed and 1 nectar
      When Alice chooses to draw cards
      And Alice takes no more
      Then Rufous-Banded Honeyeater was skipped
      And Alice's food is unchanged
