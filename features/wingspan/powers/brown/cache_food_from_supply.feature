@handler.cacheFoodFromSupply
Feature: Caching a seed from the supply
  Chickadees, nuthatches and Juniper Titmouse store one seed from the general
  supply on their own card. A cached seed is worth a point at the end of the
  game, and can never be spent.

  Rule: The seed comes from the supply and stays on the bird

    Scenario Outline: <bird> caches a <food>
      Given Alice has <bird> in <habitat>
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates <bird>
      Then <bird> has <amount> cached <food>
      And Alice has no seeds
      And the birdfeeder holds invertebrate, seed, fish and fruit
      And Alice scores <points> points from birds

      Examples:
        | bird                    | points | habitat | amount | food |
        | Carolina Chickadee      | 2      | forest  | 1      | seed |
        | Juniper Titmouse        | 4      | forest  | 1      | seed |
        | Mountain Chickadee      | 2      | forest  | 1      | seed |
        | Red-breasted Nuthatch   | 2      | forest  | 1      | seed |
        | White-breasted Nuthatch | 2      | forest  | 1      | seed |

    Scenario: The cache grows and the owner's own seeds are untouched
      Given Alice has Carolina Chickadee in forest
      And Carolina Chickadee has 2 cached seeds
      And Alice has 2 seeds
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Carolina Chickadee
      Then Carolina Chickadee has 3 cached seeds
      And Alice has 2 seeds
      And Alice scores 3 points from cached food
      And it is Bob's turn

    @rule.R12
    Scenario: The cached seed cannot pay for a bird
      Given Alice has Carolina Chickadee in forest
      And Alice holds Scaled Quail
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Carolina Chickadee
      And Bob passes
      Then Alice cannot play Scaled Quail in grassland
      And Carolina Chickadee has 1 cached seed

    @rule.R39
    Scenario: A repeat caches on the chickadee, not on the repeater
      Given Alice has Gray Catbird and Mountain Chickadee in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Mountain Chickadee
      And Alice activates Gray Catbird
      And Alice repeats Mountain Chickadee
      Then Mountain Chickadee has 2 cached seeds
      And Gray Catbird has no cached food

  Rule: The power is optional

    @rule.R8 @rule.R23
    Scenario: Alice declines one bird and uses the next
      Given Alice has Juniper Titmouse and Carolina Chickadee in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice declines Carolina Chickadee
      And Alice activates Juniper Titmouse
      Then Carolina Chickadee was declined
      And Carolina Chickadee has no cached food
      And Juniper Titmouse has 1 cached seed
