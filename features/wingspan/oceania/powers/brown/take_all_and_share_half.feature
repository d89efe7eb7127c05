@handler.takeAllAndShareHalf
Feature: Taking every seed and sharing half
  Emu takes every seed in the birdfeeder. Its owner keeps half of them, rounded
  up, and must hand the rest to opponents, in any split. With Oceania's dice
  every seed is on a split face.

  Background:
    Given the game includes the Oceania expansion

  Rule: The owner keeps the larger half

    @rule.O3 @unsettled
    Scenario Outline: Of <seeds>, Alice keeps <kept> and Bob gets <given>
      Given Alice has Emu in wetland
      And the birdfeeder holds <dice>
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Emu
      Then Alice has <kept> seeds
      And Alice has <kept> food in total
      And Bob has <given> seeds
      And the birdfeeder holds fish and rodent
      And it is Bob's turn

      Examples:
        | seeds       | dice                                                         | kept | given |
        | one seed    | seed/nectar, fish and rodent                                 | 1    | 0     |
        | two seeds   | seed/nectar, seed/invertebrate, fish and rodent              | 1    | 1     |
        | three seeds | seed/nectar, seed/nectar, seed/invertebrate, fish and rodent | 2    | 1     |

    Scenario: Seeds that Alice already had are not shared
      Given Alice has Emu in wetland
      And Alice has 4 seeds
      And the birdfeeder holds seed/nectar, seed/invertebrate and fish
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Emu
      Then Alice has 5 seeds
      And Bob has 1 seed

    Scenario: With no seed showing there is nothing to take
      Given Alice has Emu in wetland
      And the birdfeeder holds fish, rodent and fruit/nectar
      When Alice chooses to draw cards
      And Alice takes no more
      Then Emu was skipped
      And the birdfeeder is unchanged

    @rule.R15
    Scenario: A reroll that shows no seed leaves nothing to share
      Given Alice has Emu in wetland
      And the birdfeeder holds fish and fish
      And the next roll is fish, fish, rodent, rodent and invertebrate
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Emu
      And Alice rerolls the birdfeeder
      Then Alice has no food
      And Bob has no food
      And the birdfeeder holds 5 dice
      And it is Bob's turn

  Rule: The owner deals out the rest

    Scenario Outline: Of four seeds, one goes to Carol and one to <second>
      Given a game with Alice, Bob and Carol
      And Alice has Emu in wetland
      And the birdfeeder holds seed/nectar, seed/nectar, seed/invertebrate, seed/invertebrate and fish
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Emu
      And Alice chooses Carol
      And Alice chooses <second>
      Then Alice has 2 seeds
      And Bob has <Bob> seeds
      And Carol has <Carol> seeds
      And it is Bob's turn

      Examples:
        | second | Bob | Carol |
        | Bob    | 1   | 1     |
        | Carol  | 0   | 2     |

    @rule.R14
    Scenario: Of five seeds Alice keeps three, and the refill gives no more
      Given Alice has Emu in wetland
      And the birdfeeder holds seed/nectar, seed/nectar, seed/nectar, seed/invertebrate and seed/invertebrate
      And the next roll is seed/nectar, fish, fish, rodent and rodent
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Emu
      Then Alice has 3 seeds
      And Bob has 2 seeds
      And the birdfeeder holds seed/nectar, fish, fish, rodent and rodent
      And it is Bob's turn
