@handler.tuckBehindRow
Feature: Tucking a card behind every bird in a row
  Two birds tuck one card from the deck behind each bird in their row,
  themselves included. Australasian Pipit does it in the grassland when the game
  ends. Welcome Swallow does it on being played, in the row that it enters.

  Background:
    Given the game includes the Oceania expansion

  Rule: Each bird in the row gets one card

    @rule.O10 @rule.E20
    Scenario: Australasian Pipit serves the grassland
      Given Alice has Bobolink, Australasian Pipit and Inca Dove in grassland
      And Alice has Wild Turkey in forest
      And Alice has Brant in wetland
      And Bob has Killdeer in grassland
      And Alice holds Mallard
      When the game ends
      And Alice activates Australasian Pipit
      Then Bobolink has 1 tucked card
      And Australasian Pipit has 1 tucked card
      And Inca Dove has 1 tucked card
      And Alice scores 3 points from tucked cards
      And Killdeer has no tucked cards
      And Alice holds Mallard
      And the game is over

    @rule.E20
    Scenario Outline: Welcome Swallow serves the <habitat>
      Given Alice has Killdeer in <habitat> with 1 egg
      And Alice has Song Sparrow in <other>
      And Alice has Wild Turkey in forest
      And Alice holds Welcome Swallow
      And Alice has 2 invertebrates
      When Alice plays Welcome Swallow in <habitat>
      And Alice activates Welcome Swallow
      Then Killdeer has 1 tucked card
      And Welcome Swallow has 1 tucked card
      And Alice scores 2 points from tucked cards
      And it is Bob's turn

      Examples:
        | habitat   | other     |
        | grassland | wetland   |
        | wetland   | grassland |
