@rule.E13
Feature: Cached seeds that can be spent
  Seeds cached on Coal Tit or Eurasian Nuthatch can pay for anything that a seed from
  the owner's supply could: a bird, a trade or a power. In every other way they are
  cached food. Each one left scores a point, and none is part of her supply.

  Background:
    Given the game includes the European expansion

  Rule: The seeds pay for birds, trades and powers

    Background:
      Given Alice has Coal Tit in forest with 2 cached seeds

    Scenario Outline: With a seed in both places, Alice spends the one from <source>
      Given Alice has 1 seed
      And Alice holds Mourning Dove
      When Alice plays Mourning Dove in grassland paying 1 seed
      And Alice spends 1 seed from <source>
      Then Coal Tit has <cached> cached seeds
      And Alice has <loose> seeds

      Examples:
        | source     | cached | loose |
        | Coal Tit   | 1      | 1     |
        | the supply | 2      | 0     |

    @rule.R11
    Scenario: Two cached seeds stand in for a fish
      Given Alice holds Osprey
      When Alice plays Osprey in wetland paying 2 seeds
      Then Coal Tit has no cached food

    @rule.R22
    Scenario: One seed buys the grassland's extra egg, and the other feeds Canada Goose
      Given Alice has Canada Goose in grassland
      When Alice chooses to lay eggs with the trade
      And Alice lays 2 eggs on Coal Tit
      And Alice discards 1 seed
      And Alice lays 1 egg on Coal Tit
      And Alice activates Canada Goose
      Then Canada Goose has 2 tucked cards
      And Coal Tit has 3 eggs
      And Coal Tit has no cached food

    Scenario: Green Heron trades a cached seed for a fish
      Given Alice has Green Heron in wetland
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Green Heron
      And Alice takes 1 fish from the supply
      Then Coal Tit has 1 cached seed
      And Alice has 1 fish

    Scenario: With seeds on both birds, Alice picks the bird for each
      Given Alice has Eurasian Nuthatch in forest with 2 cached seeds
      And Alice holds Canada Goose
      When Alice plays Canada Goose in grassland paying 2 seeds
      And Alice spends 1 seed from Eurasian Nuthatch
      And Alice spends 1 seed from Coal Tit
      Then Coal Tit has 1 cached seed
      And Eurasian Nuthatch has 1 cached seed

    @rule.E5
    Scenario: One seed pays Common Moorhen, and the other the bird that it plays
      Given Alice has Common Moorhen in wetland with 1 egg
      And Alice holds Mallard
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Common Moorhen
      And Alice plays Mallard in wetland
      Then Coal Tit has no cached food
      And Mallard is in column 2

    @unsettled
    Scenario: A seed that Eurasian Magpie put there can be spent too
      Given Alice has Eurasian Magpie and House Sparrow in grassland
      And Bob has 1 action cube on grassland
      When the round ends
      And Alice activates Eurasian Magpie
      And Alice caches 1 seed on Coal Tit
      And Alice activates House Sparrow
      And Alice discards 3 seeds
      Then House Sparrow has 3 tucked cards
      And Coal Tit has no cached food

  Rule: Other caches stay where they are

    @unsettled
    Scenario Outline: Other food on <bird> cannot pay even for a wild icon
      Given Alice has <bird> in forest with 1 cached invertebrate, 1 cached fish, 1 cached fruit and 1 cached rodent
      And Alice has Carolina Chickadee in forest with 1 cached seed
      And Alice holds American Crow
      Then Alice cannot play American Crow in grassland

      Examples:
        | bird              |
        | Coal Tit          |
        | Eurasian Nuthatch |

  Rule: The seeds are not in the owner's supply

    Background:
      Given Alice has Eurasian Nuthatch in forest with 2 cached seeds

    Scenario: They do not count for the food goal
      Given the round 1 goal is food in supply
      And Bob has 1 seed
      When the round ends
      Then Alice scores 0 points from the round 1 goal
      And Bob scores 4 points from the round 1 goal

    @rule.R50
    Scenario: They score a point each, but do not break a tie
      Given it is round 4
      And the round 4 goal is eggs in forest
      And Bob has Osprey in wetland
      And Bob has 1 fish
      When the game ends
      Then Alice scores 5 points
      And Bob scores 5 points
      And Bob wins

    @unsettled
    Scenario: Eurasian Jay cannot steal them
      Given Bob has Eurasian Jay in forest
      When Bob chooses to gain food
      And Bob takes 1 fish from the birdfeeder
      Then Eurasian Jay was skipped

    @unsettled
    Scenario: Eurasian Nutcracker cannot cache them elsewhere
      Given Alice has Eurasian Nutcracker in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 fruit from the birdfeeder
      And Alice declines Eurasian Nuthatch
      Then Eurasian Nutcracker was skipped
