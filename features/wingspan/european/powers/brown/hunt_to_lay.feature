@handler.huntToLay @rule.E19
Feature: Hunting for an egg
  Eleonora's Falcon rolls the dice that are outside the birdfeeder. If a rodent
  comes up, the falcon gets an egg rather than food.

  Background:
    Given the game includes the European expansion
    And Alice has Eleonora's Falcon and Trumpeter Swan in wetland

  Rule: Any number of rodents brings one egg

    Scenario Outline: The falcon rolls <roll>
      Given the birdfeeder holds fruit
      And the next roll is <roll>
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Eleonora's Falcon
      Then Eleonora's Falcon has <eggs>
      And Trumpeter Swan has no eggs
      And Eleonora's Falcon has no cached food
      And Alice has no food
      And the birdfeeder is unchanged
      And it is Bob's turn

      Examples:
        | roll                               | eggs    |
        | rodent, seed, seed and seed        | 1 egg   |
        | rodent, rodent, rodent and fish    | 1 egg   |
        | invertebrate, seed, fish and fruit | no eggs |

  Rule: A full birdfeeder leaves nothing to roll

    @rule.R37
    Scenario: All five dice are in the birdfeeder
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      Then Eleonora's Falcon was skipped
      And Alice has no eggs
