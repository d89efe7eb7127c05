@rule.O3
Feature: The Oceania dice
  Each of the five dice shows invertebrate, fish, rodent, seed/invertebrate,
  seed/nectar or fruit/nectar. No face shows a seed, a fruit or a nectar alone.
  A split face gives one of its two foods.

  Background:
    Given the game includes the Oceania expansion

  Rule: A split face gives either of its foods, and only one

    Scenario Outline: The <face> die gives <food>
      Given the birdfeeder holds <face>, fish and rodent
      When Alice chooses to gain food
      Then Alice cannot take 1 <absent> from the birdfeeder
      When Alice takes 1 <food> from the birdfeeder
      Then Alice has 1 <food>
      And Alice has 1 food in total
      And the birdfeeder holds fish and rodent

      Examples:
        | face              | food         | absent       |
        | seed/invertebrate | seed         | nectar       |
        | seed/invertebrate | invertebrate | fruit        |
        | seed/nectar       | seed         | fruit        |
        | seed/nectar       | nectar       | invertebrate |
        | fruit/nectar      | fruit        | seed         |
        | fruit/nectar      | nectar       | invertebrate |

    Scenario Outline: Where two faces show <food>, the player picks the <taken> die
      Given the birdfeeder holds <taken>, <left> and fish
      When Alice chooses to gain food
      And Alice takes 1 <food> from the <taken> die
      Then the birdfeeder holds <left> and fish

      Examples:
        | food   | taken             | left              |
        | nectar | seed/nectar       | fruit/nectar      |
        | nectar | fruit/nectar      | seed/nectar       |
        | seed   | seed/nectar       | seed/invertebrate |
        | seed   | seed/invertebrate | seed/nectar       |

  @rule.R15
  Rule: Each split face is a face of its own when it comes to rerolling

    Scenario Outline: <first> beside <second> allows no reroll
      Given the birdfeeder holds <first> and <second>
      When Alice chooses to gain food
      Then Alice cannot reroll the birdfeeder

      Examples:
        | first        | second            |
        | seed/nectar  | fruit/nectar      |
        | seed/nectar  | seed/invertebrate |
        | invertebrate | seed/invertebrate |

    Scenario Outline: Two <face> dice may be rerolled
      Given the birdfeeder holds <face> and <face>
      And the next roll is fish, fish, rodent, invertebrate and seed/nectar
      When Alice chooses to gain food
      And Alice rerolls the birdfeeder
      And Alice takes 1 rodent from the birdfeeder
      Then the birdfeeder holds fish, fish, invertebrate and seed/nectar

      Examples:
        | face              |
        | seed/nectar       |
        | fruit/nectar      |
        | seed/invertebrate |

  @unsettled
  Rule: A power or a roll that names a food is met by a split face, which then gives that food

    Scenario: New Holland Honeyeater takes the nectar, and not the fruit beside it
      Given Alice has New Holland Honeyeater in grassland
      And the birdfeeder holds fruit/nectar, fish and rodent
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on New Holland Honeyeater
      And Alice activates New Holland Honeyeater
      Then Alice has 1 nectar
      And Alice has 1 food in total
      And the birdfeeder holds fish and rodent

    Scenario: Red-bellied Woodpecker finds its seed on the seed/nectar die
      Given Alice has Red-bellied Woodpecker in forest
      And the birdfeeder holds invertebrate, fish, rodent, seed/nectar and fruit/nectar
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Red-bellied Woodpecker
      And Alice keeps the food
      Then Alice has 1 seed and no nectar
      And the birdfeeder holds invertebrate and fruit/nectar
