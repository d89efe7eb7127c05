@handler.resetFeederAndTakeAll @rule.E15
Feature: A fresh birdfeeder and all its invertebrates
  When a round ends, European Honey Buzzard rolls all five dice into the birdfeeder.
  Its owner takes every die that then shows an invertebrate.

  Background:
    Given the game includes the European expansion
    And Alice has European Honey Buzzard in forest
    And the birdfeeder holds invertebrate and fish

  Rule: Only the new roll counts

    Scenario Outline: The roll shows <count> invertebrates
      Given the next roll is <roll>
      When the round ends
      And Alice activates European Honey Buzzard
      Then Alice has <count> invertebrates
      And Alice has <count> food in total
      And the birdfeeder holds <left>
      And it is round 2

      Examples:
        | count | roll                                                          | left                               |
        | 3     | invertebrate, invertebrate, seed/invertebrate, seed and fruit | seed and fruit                     |
        | 0     | seed, seed, fish, fruit and rodent                            | seed, seed, fish, fruit and rodent |

    @rule.R8
    Scenario: Declining leaves the dice alone
      When the round ends
      And Alice declines European Honey Buzzard
      Then the birdfeeder is unchanged
      And Alice has no food
