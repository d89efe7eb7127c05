@handler.huntInFeeder
Feature: Catching one animal in a new birdfeeder
  Laughing Kookaburra rolls all five dice into the birdfeeder. Its owner then
  takes one die that shows an invertebrate, a fish or a rodent, and keeps the
  food.

  Background:
    Given the game includes the Oceania expansion

  Rule: One die is taken, of any of the three foods

    Background:
      Given Alice has Laughing Kookaburra in wetland

    @rule.E15
    Scenario Outline: Alice takes the <food>
      Given the next roll is invertebrate, fish, rodent, seed/nectar and seed/nectar
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Laughing Kookaburra
      Then Alice cannot take 1 seed from the birdfeeder
      And Alice cannot take 1 nectar from the birdfeeder
      When Alice takes 1 <food> from the birdfeeder
      Then Alice has 1 <food>
      And Alice has 1 food in total
      And Laughing Kookaburra has no cached food
      And the birdfeeder holds 4 dice
      And it is Bob's turn

      Examples:
        | food         |
        | invertebrate |
        | fish         |
        | rodent       |

    @rule.E15 @rule.O5
    Scenario: Seed, fruit and nectar are no prey
      Given the next roll is seed/nectar, seed/nectar, seed/nectar, fruit/nectar and fruit/nectar
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Laughing Kookaburra
      Then Alice has no food
      And the birdfeeder holds seed/nectar, seed/nectar, seed/nectar, fruit/nectar and fruit/nectar
      And it is Bob's turn

    @rule.E15 @unsettled
    Scenario: Five dice alike may be rolled once more
      Given the next roll is fruit/nectar, fruit/nectar, fruit/nectar, fruit/nectar and fruit/nectar
      And the next roll is fish, seed/nectar, seed/nectar, fruit/nectar and fruit/nectar
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Laughing Kookaburra
      And Alice rerolls the birdfeeder
      Then Alice has 1 fish
      And it is Bob's turn
