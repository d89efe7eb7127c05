@handler.gainChoiceOfFood
Feature: Picking one of three foods
  Azure Tit brings its owner one token from the supply. She picks an invertebrate,
  a seed or a fruit, whatever the dice show.

  Background:
    Given the game includes the Asia expansion

  Rule: One token, of the three foods offered

    Scenario Outline: Alice picks 1 <food>
      Given Alice has Azure Tit in forest
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Azure Tit
      And Alice takes 1 <food> from the supply
      Then Alice has 1 <food>
      And Alice has 2 food in total
      And Bob has no food
      And the birdfeeder holds 4 dice
      And it is Bob's turn

      Examples:
        | food         |
        | invertebrate |
        | seed         |
        | fruit        |

    Scenario: Fish and rodents are not on offer
      Given Alice has Azure Tit in forest
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Azure Tit
      Then Alice cannot take 1 fish from the supply
      And Alice cannot take 1 rodent from the supply
      And Alice cannot take 2 seeds from the supply
