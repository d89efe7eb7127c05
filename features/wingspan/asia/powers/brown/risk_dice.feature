@handler.riskDice
Feature: Hunting with the dice, at a risk
  These predators roll their dice as many as three times. Each roll that shows
  their prey caches one token, and the owner then decides whether to go on. One
  miss loses everything caught in this hunt.

  Background:
    Given the game includes the Asia expansion

  Rule: Each hunter has its own number of dice and its own prey

    @rule.A2 @rule.A3
    Scenario Outline: <bird> catches prey three times, and must then stop
      Given Alice has <bird> in <habitat>
      And the next roll is <first>
      And the next roll is <second>
      And the next roll is <third>
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      And Alice continues
      And Alice continues
      Then <bird> has <catch>
      And <bird> has 3 cached food in total
      And it is Bob's turn

      Examples:
        | bird                      | habitat | action     | collects                   | first                        | second                        | third               | catch                                                    |
        | Brahminy Kite             | wetland | draw cards | draws 1 card from the deck | fish, seed and fruit         | rodent, seed and invertebrate | fish, fish and fish | 2 cached fish and 1 cached rodent                        |
        | Forest Owlet              | forest  | gain food  | takes 1 seed               | invertebrate and fish        | rodent and fruit              | rodent and rodent   | 1 cached invertebrate and 2 cached rodents               |
        | Purple Heron              | wetland | draw cards | draws 1 card from the deck | seed/invertebrate and rodent | fish and fruit                | fish and fish       | 1 cached invertebrate and 2 cached fish                  |
        | White-Throated Kingfisher | wetland | draw cards | draws 1 card from the deck | invertebrate                 | fish                          | rodent              | 1 cached invertebrate, 1 cached fish and 1 cached rodent |

  Rule: A miss loses this hunt's catch

    @rule.A3
    Scenario Outline: <bird> catches prey, then rolls <miss>
      Given Alice has <bird> in <habitat>
      And the next roll is <hit>
      And the next roll is <miss>
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      And Alice continues
      Then <bird> has no cached food
      And it is Bob's turn

      Examples:
        | bird                      | habitat | action     | collects                   | hit                 | miss                         |
        | Brahminy Kite             | wetland | draw cards | draws 1 card from the deck | fish, seed and seed | invertebrate, seed and fruit |
        | Forest Owlet              | forest  | gain food  | takes 1 seed               | rodent and seed     | seed and fruit               |
        | Forest Owlet              | forest  | gain food  | takes 1 seed               | rodent and seed     | fish and fish                |
        | Purple Heron              | wetland | draw cards | draws 1 card from the deck | fish and seed       | seed and fruit               |
        | Purple Heron              | wetland | draw cards | draws 1 card from the deck | fish and seed       | rodent and rodent            |
        | White-Throated Kingfisher | wetland | draw cards | draws 1 card from the deck | fish                | seed                         |
        | White-Throated Kingfisher | wetland | draw cards | draws 1 card from the deck | fish                | fruit                        |

    @rule.A3
    Scenario: A miss on the first roll ends the hunt
      Given Alice has Purple Heron in wetland
      And the next roll is seed and rodent
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Purple Heron
      Then Purple Heron has no cached food
      And it is Bob's turn

  Rule: Stopping keeps the catch

    @rule.A3
    Scenario: Alice is content with one fish
      Given Alice has Purple Heron in wetland
      And the next roll is fish and seed
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Purple Heron
      And Alice stops
      Then Purple Heron has 1 cached fish
      And Alice has no food
      And the birdfeeder is unchanged
      And it is Bob's turn

    @rule.A3 @rule.E19
    Scenario Outline: <bird>'s catch rouses Bob's vulture
      Given Alice has <bird> in <habitat>
      And Bob has Turkey Vulture in forest
      And the next roll is <roll>
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      And Alice stops
      Then <bird> has 1 cached food in total
      And Bob is asked whether to activate Turkey Vulture

      Examples:
        | bird                      | habitat | action     | collects                   | roll                  |
        | Brahminy Kite             | wetland | draw cards | draws 1 card from the deck | rodent, seed and seed |
        | Forest Owlet              | forest  | gain food  | takes 1 seed               | rodent and seed       |
        | White-Throated Kingfisher | forest  | gain food  | takes 1 seed               | rodent                |
