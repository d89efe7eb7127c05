@handler.repeatBrownPowerInHabitat
Feature: Repeating a brown power
  Gray Catbird and Northern Mockingbird make another brown bird in their row
  activate once more. Nothing is copied: that bird pays its costs again and keeps
  whatever it tucks, caches or lays. It may sit on either side, and it still has
  its own activation.

  Rule: The chosen bird activates again

    @rule.R39
    Scenario Outline: <bird> in <habitat> repeats Mourning Dove
      Given Alice has <bird> and Mourning Dove in <habitat>
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates Mourning Dove
      And Alice activates <bird>
      And Alice repeats Mourning Dove
      Then Mourning Dove has 2 eggs
      And Mourning Dove was activated 2 times
      And Alice scores <points> points from birds

      Examples: Mourning Dove is worth no points
        | bird                 | points | habitat   | action     | collects                                    |
        | Gray Catbird         | 5      | forest    | gain food  | takes 1 seed and 1 fish from the birdfeeder |
        | Gray Catbird         | 5      | grassland | lay eggs   | lays 3 eggs on Gray Catbird                 |
        | Gray Catbird         | 5      | wetland   | draw cards | draws 2 cards from the deck                 |
        | Northern Mockingbird | 2      | forest    | gain food  | takes 1 seed and 1 fish from the birdfeeder |
        | Northern Mockingbird | 2      | grassland | lay eggs   | lays 3 eggs on Northern Mockingbird         |
        | Northern Mockingbird | 2      | wetland   | draw cards | draws 2 cards from the deck                 |

    @rule.R23 @rule.R39
    Scenario: A bird to the left is repeated first and still has its own activation
      Given Alice has Northern Cardinal and Gray Catbird in forest
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice activates Gray Catbird
      And Alice repeats Northern Cardinal
      Then Alice has 1 fruit
      When Alice activates Northern Cardinal
      Then Alice has 2 fruit
      And it is Bob's turn

    @rule.R39
    Scenario: Of two powers, Alice repeats the one she declined
      Given Alice has Gray Catbird, Northern Cardinal and Spotted Towhee in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Spotted Towhee
      And Alice declines Northern Cardinal
      And Alice activates Gray Catbird
      Then Alice is asked which power to repeat
      When Alice repeats Northern Cardinal
      Then Alice has 1 seed and 1 fruit
      And it is Bob's turn

    @rule.R24 @rule.R39
    Scenario: The cost is paid each time, and the cards go behind the chosen bird
      Given Alice has Gray Catbird and Canada Goose in grassland
      And Alice has 2 seeds
      When Alice chooses to lay eggs
      And Alice lays 3 eggs on Canada Goose
      And Alice activates Canada Goose
      And Alice activates Gray Catbird
      And Alice repeats Canada Goose
      Then Canada Goose has 4 tucked cards
      And Gray Catbird has no tucked cards
      And Alice has no food

    @rule.R38 @rule.R39 @unsettled
    Scenario: A repeated hunt that succeeds feeds Bob's vulture
      Given Alice has Gray Catbird and Barred Owl in forest
      And Bob has Turkey Vulture in forest
      And the deck starts with Trumpeter Swan and Bobolink
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice activates Barred Owl
      And Alice activates Gray Catbird
      And Alice repeats Barred Owl
      And Bob activates Turkey Vulture
      And Bob takes 1 fruit from the birdfeeder
      Then Barred Owl has Bobolink tucked behind it
      And Bob has 1 fruit

  Rule: Only another brown bird in the same row can be chosen

    @rule.R39
    Scenario Outline: Gray Catbird cannot repeat <bird>, <reason>
      Given Alice has House Wren, Black Vulture, Hooded Warbler, Gray Catbird and Northern Cardinal in forest
      And Alice has Spotted Towhee in grassland
      And Bob has Painted Whitestart in forest
      When Alice chooses to gain food
      And Alice takes 1 seed, 1 fish and 1 rodent from the birdfeeder
      And Alice declines Northern Cardinal
      And Alice activates Gray Catbird
      Then Alice cannot repeat <bird>
      When Alice repeats Northern Cardinal
      Then Alice has 1 fruit

      Examples:
        | bird               | reason                  |
        | Gray Catbird       | which is itself         |
        | House Wren         | whose power is white    |
        | Black Vulture      | whose power is pink     |
        | Hooded Warbler     | which has no power      |
        | Spotted Towhee     | which is in another row |
        | Painted Whitestart | which is Bob's          |

  Rule: The two repeaters cannot choose each other, which could go on for ever

    @rule.R40 @unsettled
    Scenario: Both repeat the same third bird instead
      Given Alice has Gray Catbird, Northern Mockingbird and Carolina Chickadee in forest
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice activates Carolina Chickadee
      And Alice activates Northern Mockingbird
      Then Alice cannot repeat Gray Catbird
      When Alice repeats Carolina Chickadee
      And Alice activates Gray Catbird
      Then Alice cannot repeat Northern Mockingbird
      When Alice repeats Carolina Chickadee
      Then Carolina Chickadee has 3 cached seeds

    @rule.R40 @unsettled
    Scenario: With only each other for company, both are skipped
      Given Alice has Gray Catbird and Northern Mockingbird in forest
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      Then Northern Mockingbird was skipped
      And Gray Catbird was skipped
      And it is Bob's turn

    @rule.R40 @unsettled
    Scenario Outline: <bird> may repeat Hooded Merganser, which repeats a hunter
      Given Alice has <bird>, Hooded Merganser and Northern Harrier in wetland
      And the deck starts with Brant, King Rail and Bobolink
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice declines Northern Harrier
      And Alice declines Hooded Merganser
      And Alice activates <bird>
      And Alice repeats Hooded Merganser
      And Alice repeats Northern Harrier
      Then Northern Harrier has Bobolink tucked behind it
      And Hooded Merganser was activated 1 time

      Examples:
        | bird                 |
        | Gray Catbird         |
        | Northern Mockingbird |

  Rule: Repeating a move moves the chosen bird, if it is last in the row right now

    @rule.R41 @unsettled
    Scenario: The sparrow moves and the catbird stays
      Given Alice has Gray Catbird and Song Sparrow in forest
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice declines Song Sparrow
      And Alice activates Gray Catbird
      And Alice repeats Song Sparrow
      And Alice moves Song Sparrow to wetland
      Then Song Sparrow is in wetland
      And Gray Catbird is in forest

    @rule.R41 @unsettled
    Scenario: A catbird at the end of the row cannot borrow the move
      Given Alice has Song Sparrow and Gray Catbird in forest
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      Then Gray Catbird was skipped
      And Alice has Song Sparrow and Gray Catbird in forest
      And it is Bob's turn

    @rule.R41 @unsettled
    Scenario: A bird that has left the row cannot be repeated
      Given Alice has Northern Cardinal, Gray Catbird and Song Sparrow in forest
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice activates Song Sparrow
      And Alice moves Song Sparrow to wetland
      And Alice activates Gray Catbird
      Then Alice cannot repeat Song Sparrow
      When Alice repeats Northern Cardinal
      And Alice declines Northern Cardinal
      Then Alice has 1 fruit

  Rule: The repeat is optional, and needs a power that could do something

    @rule.R8
    Scenario: Alice declines Gray Catbird
      Given Alice has Gray Catbird and Northern Cardinal in forest
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice activates Northern Cardinal
      And Alice declines Gray Catbird
      Then Gray Catbird was declined
      And Alice has 1 fruit

    @rule.R24 @rule.R39
    Scenario: The only other power can no longer be paid for
      Given Alice has Gray Catbird and Canada Goose in grassland
      And Alice has 1 seed
      When Alice chooses to lay eggs
      And Alice lays 3 eggs on Canada Goose
      And Alice activates Canada Goose
      Then Gray Catbird was skipped
      And Canada Goose has 2 tucked cards
