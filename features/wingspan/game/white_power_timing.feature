Feature: When white powers work
  A white power belongs to the moment its bird is played. It is offered once,
  with the bird paid for and already on the mat, and never again.

  Some white powers play an additional bird. That bird needs no action cube,
  but is otherwise played like any other: it must live in the habitat named,
  pays its food and its own column's eggs, uses its own white power, and is
  seen by opponents' pink birds.

  @rule.R26
  Rule: A white power is offered once, straight after its bird is placed

    Scenario: The bird is paid for and in its row when the power is offered
      Given Alice holds American Goldfinch
      And Alice has 2 seeds
      When Alice plays American Goldfinch in grassland
      Then Alice is asked whether to activate American Goldfinch
      And American Goldfinch is in grassland
      And Alice holds no cards
      And Alice has no food

    Scenario: The power's food cannot pay for its own bird
      Given Alice holds American Goldfinch and Turkey Vulture
      And Alice has 1 seed
      Then Alice cannot play American Goldfinch in grassland

    Scenario: The new bird can benefit from its own power
      Given Alice holds Inca Dove
      And Alice has 2 seeds
      When Alice plays Inca Dove in grassland
      And Alice activates Inca Dove
      Then Inca Dove has 1 egg

    Scenario Outline: A power that Alice <chooses> is not offered again by the row's action
      Given Alice holds Brown Pelican
      And Alice has 2 fish
      When Alice plays Brown Pelican in wetland
      And Alice <chooses> Brown Pelican
      And Bob passes
      And Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then it is Bob's turn
      And Alice has <fish>

      Examples:
        | chooses   | fish    |
        | activates | 3 fish  |
        | declines  | no food |

    Scenario: Playing a neighbour wakes neither a white nor a brown power
      Given Alice has Brown Pelican and Osprey in wetland
      And Osprey has 1 egg
      And Alice holds Mallard
      And Alice has 1 seed
      When Alice plays Mallard in wetland
      Then it is Bob's turn
      And Alice has no food
      And Alice holds no cards

  @rule.R27
  Rule: An additional bird is a full play without an action cube

    Background:
      Given Alice has Wild Turkey in forest
      And Wild Turkey has 2 eggs

    Scenario: The additional bird can be played with the last cube
      Given Alice has 1 action cube left
      And Alice holds Savannah Sparrow and Killdeer
      And Alice has 2 seeds
      When Alice plays Savannah Sparrow in grassland
      And Alice activates Savannah Sparrow
      And Alice plays Killdeer in grassland
      Then Alice has 2 birds in grassland
      And Alice has no action cubes left

    Scenario: The additional bird pays its own price, and goes nowhere else
      Given Alice holds Savannah Sparrow and Killdeer
      And Alice has 2 seeds and 1 fish
      When Alice plays Savannah Sparrow in grassland
      And Alice activates Savannah Sparrow
      Then Alice cannot play Killdeer in grassland paying 1 fish and 1 egg from Wild Turkey
      And Alice cannot play Killdeer in grassland paying 1 seed and 2 eggs from Wild Turkey
      And Alice cannot play Killdeer in wetland

    Scenario: The additional bird uses its own white power
      Given Alice holds Savannah Sparrow and American Goldfinch
      And Alice has 3 seeds
      When Alice plays Savannah Sparrow in grassland
      And Alice activates Savannah Sparrow
      And Alice plays American Goldfinch in grassland
      Then Alice has no food
      When Alice activates American Goldfinch
      Then Alice has 3 seeds
      And it is Bob's turn

    Scenario: One power plays one bird, though a third could be paid for
      Given Alice holds Savannah Sparrow, Killdeer and Turkey Vulture
      And Alice has 2 seeds
      When Alice plays Savannah Sparrow in grassland
      And Alice activates Savannah Sparrow
      And Alice plays Killdeer in grassland
      Then it is Bob's turn
      And Alice holds Turkey Vulture
      And Wild Turkey has 1 egg

    Scenario: The additional bird triggers pink powers
      Given Alice holds Savannah Sparrow and Turkey Vulture
      And Alice has 1 seed
      And Bob has Horned Lark in grassland
      And Bob holds Mallard
      When Alice plays Savannah Sparrow in grassland
      And Bob declines Horned Lark
      And Alice activates Savannah Sparrow
      And Alice plays Turkey Vulture in grassland
      Then Bob is asked whether to activate Horned Lark
