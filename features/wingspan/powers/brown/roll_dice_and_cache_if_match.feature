@handler.rollDiceAndCacheIfMatch
Feature: Hunting with the dice
  Thirteen predators hunt by rolling the dice that are outside the birdfeeder.
  If any shows their prey, a rodent or a fish, they cache one token of it from
  the supply, worth a point. The dice stay outside, so the emptier the
  birdfeeder, the better the odds. With all five dice inside there is no hunt.

  Rule: Each hunter has its own prey, and counts as a predator for Falconer

    @rule.R37 @rule.R38
    Scenario Outline: <bird> catches a <prey> in the forest
      Given Alice has <bird> in forest
      And Alice has the bonus card Falconer
      And the next roll is <prey>
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates <bird>
      Then <bird> has 1 cached <prey>
      And Alice scores <points> points from birds
      And Alice scores 2 points from bonus cards

      Examples:
        | bird                | points | prey   |
        | Barn Owl            | 5      | rodent |
        | Broad-winged Hawk   | 4      | rodent |
        | Eastern Screech-Owl | 4      | rodent |
        | Mississippi Kite    | 4      | rodent |

    @rule.R37 @rule.R38
    Scenario Outline: <bird> catches a <prey> in the <habitat>
      Given Alice has <bird> in <habitat>
      And Alice has the bonus card Falconer
      And the birdfeeder holds invertebrate, seed and fruit
      And the next roll is seed and <prey>
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      Then <bird> has 1 cached <prey>
      And Alice scores <points> points from birds
      And Alice scores 2 points from bonus cards

      Examples:
        | bird             | points | prey   | habitat   | action     | collects                        |
        | American Kestrel | 5      | rodent | grassland | lay eggs   | lays 2 eggs on American Kestrel |
        | Anhinga          | 6      | fish   | wetland   | draw cards | draws 1 card from the deck      |
        | Barn Owl         | 5      | rodent | grassland | lay eggs   | lays 2 eggs on Barn Owl         |
        | Barn Owl         | 5      | rodent | wetland   | draw cards | draws 1 card from the deck      |
        | Black Skimmer    | 6      | fish   | wetland   | draw cards | draws 1 card from the deck      |
        | Burrowing Owl    | 5      | rodent | grassland | lay eggs   | lays 2 eggs on Burrowing Owl    |
        | Common Merganser | 5      | fish   | wetland   | draw cards | draws 1 card from the deck      |
        | Ferruginous Hawk | 6      | rodent | grassland | lay eggs   | lays 2 eggs on Ferruginous Hawk |
        | Mississippi Kite | 4      | rodent | grassland | lay eggs   | lays 1 egg on Mississippi Kite  |
        | Snowy Egret      | 4      | fish   | wetland   | draw cards | draws 1 card from the deck      |
        | White-faced Ibis | 8      | fish   | wetland   | draw cards | draws 1 card from the deck      |
        | Willet           | 4      | fish   | wetland   | draw cards | draws 1 card from the deck      |

  Rule: Every die outside the birdfeeder is rolled, and any match caches one token

    @rule.R37
    Scenario Outline: Anhinga rolls <roll>
      Given Alice has Anhinga in wetland
      And the birdfeeder holds <inside>
      And the next roll is <roll>
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Anhinga
      Then Anhinga has <catch>
      And Alice has no food
      And the birdfeeder holds <inside>
      And it is Bob's turn

      Examples: A catch
        | inside                       | roll                      | catch         |
        | seed, seed, fruit and rodent | fish                      | 1 cached fish |
        | seed, fruit and rodent       | fish and seed             | 1 cached fish |
        | seed and fruit               | rodent, seed and fish     | 1 cached fish |
        | seed                         | fish, fish, fish and fish | 1 cached fish |

      Examples: A miss, whatever the dice inside show
        | inside                    | roll                                 | catch          |
        | fish, fish, fish and fish | rodent                               | no cached food |
        | fish, seed and fruit      | seed/invertebrate and fruit          | no cached food |
        | fish                      | invertebrate, seed, fruit and rodent | no cached food |

    @rule.R37
    Scenario: The rodent die that Alice just took is rolled afresh
      Given Alice has Barn Owl in forest
      And the next roll is fish
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Barn Owl
      Then Barn Owl has no cached food
      And Alice has 1 food in total

    @rule.R23 @rule.R37
    Scenario: Two hunters roll separately, from right to left
      Given Alice has Broad-winged Hawk and Barn Owl in forest
      And the next roll is rodent and rodent
      And the next roll is fish and seed
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice activates Barn Owl
      And Alice activates Broad-winged Hawk
      Then Barn Owl has 1 cached rodent
      And Broad-winged Hawk has no cached food

  Rule: A cached token is a success, which vultures notice

    @rule.R31 @rule.R38
    Scenario: The catch is cached before Bob's vulture reacts
      Given Alice has Barn Owl in forest
      And Bob has Turkey Vulture in forest
      And the next roll is rodent
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Barn Owl
      Then Barn Owl has 1 cached rodent
      And Bob is asked whether to activate Turkey Vulture
      When Bob declines Turkey Vulture
      Then it is Bob's turn

    @rule.R38
    Scenario: A miss leaves the vulture hungry
      Given Alice has Barn Owl in forest
      And Bob has Turkey Vulture in forest
      And the next roll is fruit
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Barn Owl
      Then Barn Owl has no cached food
      And Turkey Vulture was not triggered
      And it is Bob's turn

  Rule: The hunt is optional, and needs a die to roll

    @rule.R8
    Scenario: Alice declines Barn Owl
      Given Alice has Barn Owl in forest
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice declines Barn Owl
      Then Barn Owl was declined
      And Barn Owl has no cached food

    @rule.R15 @rule.R37
    Scenario: A full birdfeeder allows no hunt and no reroll
      Given Alice has American Kestrel in grassland
      And the birdfeeder holds rodent, rodent, rodent, rodent and rodent
      When Alice chooses to lay eggs
      Then American Kestrel was skipped
      And American Kestrel has no cached food
      And the birdfeeder holds rodent, rodent, rodent, rodent and rodent
      And it is Bob's turn
