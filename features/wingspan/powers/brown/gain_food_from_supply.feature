@handler.gainFoodFromSupply
Feature: Gaining food from the supply
  These birds give their owner a fixed food from the general supply, which never
  runs out. The brown ones give one token each time their row is used. The two
  white ones give three tokens, once, when they are played. The birdfeeder has
  no part in it.

  Rule: Each bird gives its own food

    Scenario Outline: <bird> in <habitat> gives <gain>
      Given Alice has <bird> in <habitat>
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      Then Alice has <gain>
      And Bob has no food
      And Alice scores <points> points from birds

      Examples:
        | bird                     | points | gain           | habitat   | action    | collects                           |
        | Blue-gray Gnatcatcher    | 1      | 1 invertebrate | forest    | gain food | takes 1 rodent from the birdfeeder |
        | Northern Cardinal        | 3      | 1 fruit        | forest    | gain food | takes 1 rodent from the birdfeeder |
        | Painted Whitestart       | 1      | 1 invertebrate | forest    | gain food | takes 1 rodent from the birdfeeder |
        | Spotted Towhee           | 0      | 1 seed         | forest    | gain food | takes 1 rodent from the birdfeeder |
        | Spotted Towhee           | 0      | 1 seed         | grassland | lay eggs  | lays 2 eggs on Spotted Towhee      |
        | Yellow-bellied Sapsucker | 3      | 1 invertebrate | forest    | gain food | takes 1 rodent from the birdfeeder |

    @rule.R26
    Scenario Outline: <bird> gives <gain> when played
      Given Alice holds <bird>
      And Alice has <cost>
      When Alice plays <bird> in <habitat>
      And Alice activates <bird>
      Then Alice has <gain>
      And Alice has 3 food in total
      And Alice scores <points> points from birds
      And it is Bob's turn

      Examples:
        | bird               | points | habitat   | cost    | gain    |
        | American Goldfinch | 3      | grassland | 2 seeds | 3 seeds |
        | Brown Pelican      | 4      | wetland   | 2 fish  | 3 fish  |

    @rule.R8
    Scenario: Neither the food nor the amount is up to the player
      Given Alice has Northern Cardinal in forest
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Northern Cardinal
      Then Alice cannot take 1 seed from the supply
      And Alice cannot take 2 fruit from the supply
      When Alice takes 1 fruit from the supply
      Then Alice has 1 fruit and 1 rodent
      And Alice has 2 food in total
      And Northern Cardinal has no cached food

    @rule.R15
    Scenario: The supply gives no reroll, even when the dice all match
      Given Alice has Northern Cardinal in forest
      And the birdfeeder holds seed, fruit and fruit
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Northern Cardinal
      Then Alice has 1 fruit
      And the birdfeeder holds fruit and fruit
      And it is Bob's turn

  Rule: The power is optional

    @rule.R8
    Scenario: Alice declines Northern Cardinal
      Given Alice has Northern Cardinal in forest
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice declines Northern Cardinal
      Then Northern Cardinal was declined
      And Alice has no fruit
      And it is Bob's turn

    @rule.R8 @rule.R26
    Scenario: Alice plays Brown Pelican and declines its fish
      Given Alice holds Brown Pelican
      And Alice has 2 fish
      When Alice plays Brown Pelican in wetland
      And Alice declines Brown Pelican
      Then Brown Pelican was declined
      And Alice has no food
      And Brown Pelican is in wetland

  Rule: Using a row visits its brown birds from right to left, once each

    @rule.R23
    Scenario: The rightmost bird goes first and finishes before the next is asked
      Given Alice has Northern Cardinal, Hooded Warbler and Spotted Towhee in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      Then Alice cannot activate Northern Cardinal
      When Alice activates Spotted Towhee
      Then Alice has 1 seed and no fruit
      And Alice cannot activate Spotted Towhee
      When Alice activates Northern Cardinal
      Then Alice has 1 seed and 1 fruit
      And it is Bob's turn

    @rule.R23
    Scenario: Declining one bird does not stop the rest, and there is no going back
      Given Alice has Northern Cardinal and Spotted Towhee in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice declines Spotted Towhee
      Then Alice cannot activate Spotted Towhee
      When Alice activates Northern Cardinal
      Then Alice has 1 fruit and no seeds
      And it is Bob's turn

    @rule.R23
    Scenario: Other rows and other players' birds stay quiet
      Given Alice has Northern Cardinal in forest
      And Alice has Spotted Towhee in grassland
      And Bob has Painted Whitestart in forest
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Northern Cardinal
      Then Spotted Towhee was not activated
      And Painted Whitestart was not activated
      And Alice has 2 food in total
      And it is Bob's turn

    @rule.R23 @rule.R26
    Scenario: A white bird in the row is passed over
      Given Alice has Spotted Towhee and American Goldfinch in grassland
      When Alice chooses to lay eggs
      And Alice lays 3 eggs on Spotted Towhee
      And Alice activates Spotted Towhee
      Then Alice has 1 seed
      And American Goldfinch was not activated
      And it is Bob's turn
