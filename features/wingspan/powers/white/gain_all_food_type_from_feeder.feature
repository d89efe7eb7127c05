@handler.gainAllFoodTypeFromFeeder
Feature: Taking every die of one food
  On being played, Bald Eagle may take every fish in the birdfeeder, and
  Northern Flicker every invertebrate. Each die gives one token. Dice that
  all show the same face may be rerolled first.

  Rule: Every die that shows the food is taken, and no other

    Scenario Outline: <bird> in <habitat> clears the birdfeeder of <food>
      Given Alice holds <bird>
      And Alice has <cost>
      And the birdfeeder holds <food>, seed, <food>, rodent and <food>
      When Alice plays <bird> in <habitat>
      And Alice activates <bird>
      Then Alice has 3 <food>
      And Alice has 3 food in total
      And Bob has no food
      And the birdfeeder holds seed and rodent
      And Alice scores <points> points from birds

      Examples:
        | bird             | habitat   | cost                | food         | points |
        | Bald Eagle       | wetland   | 2 fish and 1 rodent | fish         | 9      |
        | Northern Flicker | forest    | 1 seed              | invertebrate | 2      |
        | Northern Flicker | grassland | 1 fruit             | invertebrate | 2      |

    @rule.R13
    Scenario: Northern Flicker takes the split dice as invertebrates
      Given Alice holds Northern Flicker
      And Alice has 1 fruit
      And the birdfeeder holds invertebrate, seed/invertebrate, seed/invertebrate, seed and fish
      When Alice plays Northern Flicker in forest
      And Alice activates Northern Flicker
      Then Alice has 3 invertebrates
      And Alice has no seeds
      And the birdfeeder holds seed and fish

    @rule.R13
    Scenario: Northern Flicker cannot take a split die as a seed
      Given Alice holds Northern Flicker
      And Alice has 1 fruit
      And the birdfeeder holds seed/invertebrate and fish
      When Alice plays Northern Flicker in forest
      And Alice activates Northern Flicker
      Then Alice cannot take 1 seed from the split die
      And Alice has 1 invertebrate
      And the birdfeeder holds fish

    Scenario: A single fish is enough
      Given Alice holds Bald Eagle
      And Alice has 2 fish and 1 rodent
      And the birdfeeder holds fish, seed and seed/invertebrate
      When Alice plays Bald Eagle in wetland
      And Alice activates Bald Eagle
      Then Alice has 1 fish
      And Alice has 1 food in total
      And Bald Eagle has no cached food
      And the birdfeeder holds seed and seed/invertebrate
      And it is Bob's turn

    @rule.R14 @unsettled
    Scenario: A refilled birdfeeder gives no second helping
      No ruling says whether matching dice in a refilled birdfeeder are taken too. Here they
      stay.

      Given Alice holds Northern Flicker
      And Alice has 1 fruit
      And the birdfeeder holds invertebrate and seed/invertebrate
      And the next roll is invertebrate, invertebrate, invertebrate, fish and fruit
      When Alice plays Northern Flicker in forest
      And Alice activates Northern Flicker
      Then Alice has 2 invertebrates
      And the birdfeeder holds invertebrate, invertebrate, invertebrate, fish and fruit
      And it is Bob's turn

  @rule.R15
  Rule: Matching dice may be rerolled first

    Background:
      Given Alice holds Bald Eagle
      And Alice has 2 fish and 1 rodent

    Scenario: A reroll brings fish where there were none
      Given the birdfeeder holds seed and seed
      And the next roll is fish, fish, seed, fruit and rodent
      When Alice plays Bald Eagle in wetland
      And Alice activates Bald Eagle
      And Alice rerolls the birdfeeder
      Then Alice has 2 fish
      And the birdfeeder holds seed, fruit and rodent

    Scenario: A reroll can lose the fish that was there
      Given the birdfeeder holds fish
      And the next roll is seed, seed, invertebrate, fruit and rodent
      When Alice plays Bald Eagle in wetland
      And Alice activates Bald Eagle
      And Alice rerolls the birdfeeder
      Then Alice has no food
      And the birdfeeder holds seed, seed, invertebrate, fruit and rodent
      And it is Bob's turn

    Scenario: Matching fish need not be rerolled
      Given the birdfeeder holds fish and fish
      And the next roll is fish, seed, seed, fruit and rodent
      When Alice plays Bald Eagle in wetland
      And Alice activates Bald Eagle
      And Alice takes 2 fish from the birdfeeder
      Then Alice has 2 fish
      And the birdfeeder holds fish, seed, seed, fruit and rodent
      And it is Bob's turn

    Scenario: Mixed dice cannot be rerolled in the hope of more fish
      Given the birdfeeder holds fish and seed
      When Alice plays Bald Eagle in wetland
      And Alice activates Bald Eagle
      Then Alice cannot reroll the birdfeeder
      And Alice cannot take 1 seed from the birdfeeder
      And Alice has 1 fish

  Rule: The power is optional, and needs a die or a reroll

    Background:
      Given Alice holds Bald Eagle
      And Alice has 2 fish and 1 rodent

    Scenario: Declining leaves the fish in the birdfeeder
      Given the birdfeeder holds fish, fish and seed
      When Alice plays Bald Eagle in wetland
      And Alice declines Bald Eagle
      Then Bald Eagle was declined
      And Alice has no food
      And the birdfeeder holds fish, fish and seed

    Scenario: Mixed dice without a fish leave nothing to do
      Given the birdfeeder holds seed and rodent
      When Alice plays Bald Eagle in wetland
      Then Bald Eagle was skipped
      And Alice has no food
      And the birdfeeder holds seed and rodent
      And it is Bob's turn
