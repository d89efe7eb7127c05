@handler.tradeFoodType
Feature: Swapping one food for another
  Green Heron lets its owner give up one food token and take one of a different
  kind from the supply. Cached food cannot be swapped.

  Rule: One token is swapped for one of another kind

    Scenario Outline: Green Heron turns <old> into <new>
      Given Alice has Green Heron in wetland
      And Alice has 2 <old>
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Green Heron
      And Alice discards 1 <old>
      And Alice takes 1 <new> from the supply
      Then Alice has 1 <old> and 1 <new>
      And Alice has 2 food in total
      And Alice scores 4 points from birds

      Examples:
        | old          | new          |
        | invertebrate | seed         |
        | seed         | fish         |
        | fish         | fruit        |
        | fruit        | rodent       |
        | rodent       | invertebrate |

    Scenario: The new food must differ from the one given up
      Given Alice has Green Heron in wetland
      And Alice has 1 seed and 1 fish
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Green Heron
      And Alice discards 1 seed
      Then Alice cannot take 1 seed from the supply
      And Alice cannot take 2 fish from the supply
      When Alice takes 1 fish from the supply
      Then Alice has 2 fish and no seeds

    @rule.R24
    Scenario: Alice pays first, with exactly one token that she has
      Given Alice has Green Heron in wetland
      And Alice has 1 seed and 1 fish
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Green Heron
      Then Alice is asked to discard food
      And Alice cannot discard 1 fruit
      And Alice cannot discard 1 seed and 1 fish
      When Alice discards 1 fish
      And Alice takes 1 rodent from the supply
      Then Alice has 1 seed, 1 rodent and no fish

    @rule.R23
    Scenario: Food gained earlier in the row can be swapped
      Given Alice has Green Heron and Osprey in wetland
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Osprey
      And Alice activates Green Heron
      And Alice discards 1 fish
      And Alice takes 1 fruit from the supply
      Then Alice has 1 fruit and no fish
      And Bob has 1 fish

  Rule: The power is optional, and needs food to spend

    @rule.R8
    Scenario: Alice declines Green Heron
      Given Alice has Green Heron in wetland
      And Alice has 1 seed
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice declines Green Heron
      Then Green Heron was declined
      And Alice has 1 seed

    @rule.R12 @rule.R24
    Scenario: Cached food is all that Alice has
      Given Alice has Green Heron in wetland
      And Alice has Blue Jay in forest
      And Blue Jay has 2 cached seeds
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then Green Heron was skipped
      And Blue Jay has 2 cached seeds
      And Alice has no food
