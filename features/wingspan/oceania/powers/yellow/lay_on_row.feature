@handler.layOnRow
Feature: Laying on every bird in a row
  Two birds lay one egg on each bird in their row, themselves included. Spotless
  Crake does it in the wetland when the game ends, and White-Breasted
  Woodswallow in the grassland on being played.

  Background:
    Given the game includes the Oceania expansion

  Rule: Each bird in the row gets one egg, if it has room

    @rule.O10
    Scenario: Spotless Crake serves the wetland
      Given Alice has Brant, Spotless Crake and Mallard in wetland
      And Alice has Atlantic Puffin in wetland with 1 egg
      And Alice has Wild Turkey in forest
      And Alice has Bobolink in grassland
      And Bob has Osprey in wetland
      When the game ends
      And Alice activates Spotless Crake
      Then Brant has 1 egg
      And Spotless Crake has 1 egg
      And Mallard has 1 egg
      And Alice has 4 eggs
      And Bob has no eggs
      And the game is over

    Scenario: White-Breasted Woodswallow serves the grassland
      Given Alice has Bobolink and Bronzed Cowbird in grassland
      And Alice has Wild Turkey in forest with 1 egg
      And Alice has Brant in wetland
      And Alice holds White-Breasted Woodswallow
      And Alice has 2 invertebrates
      When Alice plays White-Breasted Woodswallow in grassland
      And Alice activates White-Breasted Woodswallow
      Then Bobolink has 1 egg
      And White-Breasted Woodswallow has 1 egg
      And Alice has 2 eggs
      And it is Bob's turn
