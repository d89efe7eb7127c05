@handler.gainFoodFromFeederWithCache
Feature: Taking a seed from the birdfeeder, to keep or to cache
  These jays and woodpeckers take one die that shows a seed. Their owner decides
  on the spot whether the seed is kept for spending or cached on the bird for a
  point. If the dice in the birdfeeder all match, she may reroll first.

  Rule: The die leaves the birdfeeder, wherever the seed goes

    Scenario Outline: <bird> in <habitat> caches a <food>
      Given Alice has <bird> in <habitat>
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      And Alice takes <amount> <food> from the birdfeeder
      And Alice caches the food
      Then <bird> has <amount> cached <food>
      And Alice has no seeds
      And the birdfeeder holds <dice left> dice
      And Alice scores <points> points from birds

      Examples:
        | bird                   | points | amount | food | habitat   | action     | collects                             | dice left |
        | Acorn Woodpecker       | 5      | 1      | seed | forest    | gain food  | takes 1 rodent from the birdfeeder   | 3         |
        | Blue Jay               | 3      | 1      | seed | forest    | gain food  | takes 1 rodent from the birdfeeder   | 3         |
        | Clark's Nutcracker     | 5      | 1      | seed | forest    | gain food  | takes 1 rodent from the birdfeeder   | 3         |
        | Red-bellied Woodpecker | 1      | 1      | seed | forest    | gain food  | takes 1 rodent from the birdfeeder   | 3         |
        | Red-headed Woodpecker  | 4      | 1      | seed | forest    | gain food  | takes 1 rodent from the birdfeeder   | 3         |
        | Red-headed Woodpecker  | 4      | 1      | seed | grassland | lay eggs   | lays 2 eggs on Red-headed Woodpecker | 4         |
        | Red-headed Woodpecker  | 4      | 1      | seed | wetland   | draw cards | draws 1 card from the deck           | 4         |
        | Steller's Jay          | 5      | 1      | seed | forest    | gain food  | takes 1 rodent from the birdfeeder   | 3         |

    Scenario: The seed is kept
      Given Alice has Blue Jay in forest
      And the birdfeeder holds seed, seed, fish and rodent
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Blue Jay
      And Alice takes 1 seed from the birdfeeder
      Then Alice is asked whether to cache the food
      When Alice keeps the food
      Then Alice has 1 seed
      And Blue Jay has no cached food
      And the birdfeeder holds seed and fish

    @rule.R13
    Scenario: The split die gives a seed and nothing else
      Given Alice has Blue Jay in forest
      And the birdfeeder holds seed/invertebrate, fish and rodent
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Blue Jay
      Then Alice cannot take 1 invertebrate from the split die
      And Alice cannot take 1 fish from the birdfeeder
      When Alice takes 1 seed from the split die
      And Alice caches the food
      Then Blue Jay has 1 cached seed
      And the birdfeeder holds fish

    @rule.R14
    Scenario: Taking the last die refills the birdfeeder but gives no second seed
      Given Alice has Blue Jay in forest
      And the birdfeeder holds seed and rodent
      And the next roll is seed, seed, fish, fruit and rodent
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Blue Jay
      And Alice takes 1 seed from the birdfeeder
      And Alice keeps the food
      Then Alice has 1 seed
      And the birdfeeder holds seed, seed, fish, fruit and rodent
      And it is Bob's turn

  Rule: Matching dice may be rerolled, even with no seed showing

    @rule.R15
    Scenario: A reroll turns up a seed
      Given Alice has Blue Jay in forest
      And the birdfeeder holds fish, fish and rodent
      And the next roll is seed, fish, fruit, fruit and rodent
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Blue Jay
      And Alice rerolls the birdfeeder
      And Alice takes 1 seed from the birdfeeder
      And Alice caches the food
      Then Blue Jay has 1 cached seed
      And the birdfeeder holds fish, fruit, fruit and rodent

    @rule.R15
    Scenario: A reroll without a seed ends the power
      Given Alice has Blue Jay in forest
      And the birdfeeder holds fish and rodent
      And the next roll is invertebrate, fish, fruit, fruit and rodent
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Blue Jay
      And Alice rerolls the birdfeeder
      Then Blue Jay has no cached food
      And Alice has 1 food in total
      And the birdfeeder holds 5 dice
      And it is Bob's turn

  Rule: The power is optional, and needs a seed or a reroll

    @rule.R8
    Scenario: Alice declines Blue Jay
      Given Alice has Blue Jay in forest
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice declines Blue Jay
      Then Blue Jay was declined
      And Blue Jay has no cached food
      And the birdfeeder holds invertebrate, seed, fish and fruit

    @rule.R23
    Scenario: The bird on the right takes the only seed, so the next is skipped
      Given Alice has Acorn Woodpecker and Blue Jay in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Blue Jay
      And Alice caches the food
      Then Blue Jay has 1 cached seed
      And Acorn Woodpecker was skipped
      And the birdfeeder holds invertebrate and fruit
      And it is Bob's turn

  Rule: One seed is taken, however many there are

    Scenario Outline: <bird> leaves the second seed
      Given Alice has <bird> in forest
      And the birdfeeder holds seed, seed, fish, fruit and rodent
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Alice activates <bird>
      And Alice caches the food
      Then <bird> has 1 cached seed
      And the birdfeeder holds seed, fruit and rodent

      Examples:
        | bird                   |
        | Clark's Nutcracker     |
        | Red-bellied Woodpecker |
        | Red-headed Woodpecker  |
        | Steller's Jay          |
