@handler.huntForEachRolled @rule.E19
Feature: Catching every fish rolled
  Northern Gannet rolls the dice that are outside the birdfeeder. Where other dice
  hunters catch one token at most, it caches a fish for every die that shows one.

  Background:
    Given the game includes the European expansion
    And Alice has Northern Gannet and Trumpeter Swan in wetland

  Rule: Each fish rolled is a fish cached

    Scenario Outline: The gannet rolls <roll>
      Given the birdfeeder holds fish
      And the next roll is <roll>
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Northern Gannet
      Then Northern Gannet has <catch> cached fish
      And Alice scores <catch> points from cached food
      And Alice has no food
      And the birdfeeder is unchanged
      And it is Bob's turn

      Examples:
        | roll                                 | catch |
        | invertebrate, seed, fruit and rodent | 0     |
        | fish, seed, seed and rodent          | 1     |
        | fish, fish, fish and fish            | 4     |

  Rule: A full birdfeeder leaves nothing to roll

    @rule.R37
    Scenario: All five dice are in the birdfeeder
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      Then Northern Gannet was skipped
      And Northern Gannet has no cached food
