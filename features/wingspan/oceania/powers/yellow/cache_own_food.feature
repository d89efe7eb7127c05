@handler.cacheOwnFood
Feature: Caching leftover food
  When the game ends, two birds turn their owner's unspent food into points.
  Australian Raven caches up to five tokens of any kind, and Crested Pigeon up
  to eight seeds.

  Background:
    Given the game includes the Oceania expansion

  Rule: Food moves from the owner's supply onto the bird

    @rule.O10
    Scenario: Australian Raven takes five tokens of six
      Given Alice has Australian Raven in forest
      And Alice has Wild Turkey in grassland
      And Alice has 2 fish, 2 fruit and 2 rodents
      When the game ends
      And Alice activates Australian Raven
      Then Alice cannot cache 1 fish on Wild Turkey
      And Alice cannot cache 3 fish on Australian Raven
      When Alice caches 2 fish, 2 fruit and 1 rodent on Australian Raven
      Then Australian Raven has 5 cached food in total
      And Alice has 1 rodent
      And Alice has 1 food in total
      And Alice scores 5 points from cached food
      And the game is over

    @rule.O10
    Scenario: Crested Pigeon takes eight seeds of nine
      Given Alice has Crested Pigeon in grassland
      And Alice has Wild Turkey in forest
      And Alice has 9 seeds and 1 fish
      When the game ends
      And Alice activates Crested Pigeon
      Then Alice cannot cache 1 fish on Crested Pigeon
      And Alice cannot cache 1 seed on Wild Turkey
      When Alice caches 8 seeds on Crested Pigeon
      Then Crested Pigeon has 8 cached seeds
      And Alice has 1 seed and 1 fish
      And the game is over

    @rule.M7
    Scenario Outline: <bird> may stop short
      Given Alice has <bird> in grassland
      And Alice has 3 seeds
      When the game ends
      And Alice activates <bird>
      And Alice caches 1 seed on <bird>
      And Alice stops
      Then <bird> has 1 cached seed
      And Alice has 2 seeds
      And the game is over

      Examples:
        | bird             |
        | Australian Raven |
        | Crested Pigeon   |

    @rule.O8
    Scenario: Nectar is gone before the raven can cache it
      Given Alice has Australian Raven in forest
      And Alice has 2 nectar
      When the game ends
      Then Australian Raven has no cached food
      And Alice has no food
      And the game is over
