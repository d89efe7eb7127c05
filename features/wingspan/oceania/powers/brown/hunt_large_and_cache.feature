@handler.huntLargeAndCache
Feature: Hunting a large bird, with a rodent besides
  Wedge-Tailed Eagle turns up the top card of the deck. Over 65 cm, the card is
  tucked and a rodent from the supply is cached too. Otherwise the card is
  discarded, and there is no rodent.

  Background:
    Given the game includes the Oceania expansion

  Rule: Only prey over 65 cm is caught

    @rule.O13
    Scenario Outline: <prey>, <size>, is caught
      Given Alice has Wedge-Tailed Eagle in forest
      And Alice has Prothonotary Warbler in wetland
      And the deck starts with <prey> and Brant
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wedge-Tailed Eagle
      Then Wedge-Tailed Eagle has <prey> tucked behind it
      And Wedge-Tailed Eagle has 1 cached rodent
      And Wedge-Tailed Eagle has 1 cached food in total
      And Alice has no food
      And the deck starts with Brant
      And it is Bob's turn

      Examples:
        | prey           | size             |
        | Willet         | at 66 cm         |
        | Little Penguin | being flightless |

    Scenario: Great Crested Grebe, at 65 cm, escapes
      Given the game includes the European expansion
      And Alice has Wedge-Tailed Eagle in forest
      And the deck starts with Great Crested Grebe
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wedge-Tailed Eagle
      Then Wedge-Tailed Eagle has no tucked cards
      And Wedge-Tailed Eagle has no cached food
      And the discard pile holds Great Crested Grebe
