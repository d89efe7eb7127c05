@handler.huntInFeederAndCache
Feature: Caching one animal from a new birdfeeder
  Tawny Frogmouth hunts invertebrates and rodents, and White-Bellied Sea-Eagle
  fish and rodents. Each rolls all five dice into the birdfeeder, takes one die
  with its prey, and caches the food.

  Background:
    Given the game includes the Oceania expansion

  Rule: One die is taken, and its food must be cached

    @rule.E15
    Scenario Outline: <bird> caches the <prey>
      Given Alice has <bird> in wetland
      And Alice has Prothonotary Warbler in forest
      And the next roll is invertebrate, fish, rodent, seed/nectar and fruit/nectar
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates <bird>
      Then Alice cannot take 1 <barred> from the birdfeeder
      When Alice takes 1 <prey> from the birdfeeder
      Then <bird> has 1 cached <prey>
      And <bird> has 1 cached food in total
      And Alice has no food
      And the birdfeeder holds 4 dice
      And it is Bob's turn

      Examples:
        | bird                    | prey         | barred       |
        | Tawny Frogmouth         | invertebrate | fish         |
        | Tawny Frogmouth         | rodent       | seed         |
        | White-Bellied Sea-Eagle | fish         | invertebrate |
        | White-Bellied Sea-Eagle | rodent       | seed         |

    @rule.E15
    Scenario Outline: <bird> finds no prey, and the new dice stay
      Given Alice has <bird> in wetland
      And the next roll is <face>, <face>, <face>, seed/nectar and fruit/nectar
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates <bird>
      Then <bird> has no cached food
      And the birdfeeder holds <face>, <face>, <face>, seed/nectar and fruit/nectar
      And it is Bob's turn

      Examples:
        | bird                    | face         |
        | Tawny Frogmouth         | fish         |
        | White-Bellied Sea-Eagle | invertebrate |
