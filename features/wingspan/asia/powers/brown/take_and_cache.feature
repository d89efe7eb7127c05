@handler.takeAndCache
Feature: Caching a die from the birdfeeder
  Willow Tit takes an invertebrate, a seed or a fruit from the birdfeeder and
  caches it. Its owner cannot keep the food instead.

  Background:
    Given the game includes the Asia expansion

  Rule: One die of three foods, always cached

    Scenario Outline: Alice takes 1 <food>
      Given Alice has Wild Turkey and Willow Tit in forest
      And Alice has 2 birds in wetland
      When Alice chooses to gain food
      And Alice takes 1 rodent and 1 fish from the birdfeeder
      And Alice activates Willow Tit
      And Alice takes 1 <food> from the birdfeeder
      Then Willow Tit has 1 cached <food>
      And Alice has 2 food in total
      And the birdfeeder holds 2 dice
      And it is Bob's turn

      Examples:
        | food         |
        | invertebrate |
        | seed         |
        | fruit        |

    Scenario: Fish and rodents are left alone
      Given Alice has Willow Tit in forest
      And the birdfeeder holds fish, rodent and rodent
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      Then Willow Tit was skipped
      And the birdfeeder holds fish and rodent
