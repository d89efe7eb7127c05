Feature: The deal
  A game begins with a shuffled table and a choice: each player decides which of
  the birds dealt to them are worth giving up food for.

  Background:
    Given the game starts at the deal

  @rule.R1
  Rule: The table starts with three birds in the tray and five dice in the birdfeeder
    The 180 birds and the 26 bonus cards make two decks. The goal board lies green
    side up unless the players prefer blue, and the first player is drawn by lot.
    The supply of food and eggs never runs out.

    Scenario Outline: A table for <players>
      Given a game with <players>
      And Alice has the first-player token
      Then the tray shows 3 cards
      And the birdfeeder holds 5 dice
      And the deck holds <birds> cards
      And the bonus deck holds <bonus cards> cards
      And the discard pile is empty
      And the goal board is green
      And Alice is asked to choose a starting hand

      Examples:
        | players                          | birds | bonus cards |
        | Alice and Bob                    | 167   | 22          |
        | Alice, Bob and Carol             | 162   | 20          |
        | Alice, Bob, Carol and Dave       | 157   | 18          |
        | Alice, Bob, Carol, Dave and Erin | 152   | 16          |

    Scenario: A deal that a scenario names in part is made up to seven cards
      Given Alice is dealt Mallard and Osprey
      And Alice is dealt the bonus card Falconer
      Then Alice is offered 5 birds
      And Alice is offered 2 bonus cards

    Scenario: The players may choose the blue side
      Given the goal board is blue
      And Alice has the first-player token
      Then the goal board is blue
      And Alice is asked to choose a starting hand

    Scenario: The first player starts round 1, once everyone has chosen
      Given Bob has the first-player token
      And Alice is dealt the bonus cards Falconer and Oologist
      And Bob is dealt the bonus cards Forester and Historian
      When Bob starts with no birds and the bonus card Forester
      And Alice starts with no birds and the bonus card Falconer
      Then it is Bob's turn
      And Bob has 8 action cubes left
      And Alice has no birds

  @rule.R2
  Rule: The four goals come from four different tiles
    The 16 goals are printed on the two faces of 8 tiles. Each habitat has a tile
    (its birds, its eggs), each kind of nest has one (birds with eggs, eggs), and
    the last pairs all birds with sets of eggs. The two faces never meet in a game.

    Scenario Outline: The tile of <goal>
      Then the goal <goal> shares its tile with <other face>

      Examples:
        | goal                             | other face               |
        | birds in forest                  | eggs in forest           |
        | birds in grassland               | eggs in grassland        |
        | birds in wetland                 | eggs in wetland          |
        | bowl nesting birds with eggs     | eggs in bowl nests       |
        | cavity nesting birds with eggs   | eggs in cavity nests     |
        | ground nesting birds with eggs   | eggs in ground nests     |
        | platform nesting birds with eggs | eggs in platform nests   |
        | total birds played               | egg sets across habitats |

    Scenario Outline: The draw with seed <seed> uses no tile twice
      Given the random seed is <seed>
      And Alice has the first-player token
      Then the goals come from 4 different tiles
      And Alice is asked to choose a starting hand

      Examples:
        | seed |
        | 1    |
        | 2    |
        | 3    |
        | 4    |
        | 5    |
        | 6    |

    Scenario Outline: With three goals known, seed <seed> draws the fourth from another tile
      Given the random seed is <seed>
      And Alice has the first-player token
      And the round 1 goal is birds in forest
      And the round 2 goal is eggs in bowl nests
      And the round 4 goal is total birds played
      Then the goals come from 4 different tiles
      And the round 2 goal is eggs in bowl nests
      And Alice is asked to choose a starting hand

      Examples:
        | seed |
        | 1    |
        | 2    |
        | 3    |
        | 4    |

  @rule.R3
  Rule: Each bird kept costs one food, and exactly one bonus card is kept
    A player is dealt five birds, two bonus cards and one token of each food, and
    looks at all seven cards before deciding. Any food pays for any bird.

    Background:
      Given Alice has the first-player token
      And Alice is dealt Mallard, Osprey, Brant, Killdeer and Willet
      And Alice is dealt the bonus cards Falconer and Oologist
      And Bob is dealt the bonus cards Forester and Historian

    Scenario: A player sees all seven cards first
      Then Alice is offered 5 birds
      And Alice is offered 2 bonus cards
      And Alice can see Willet
      And Alice can see the bonus card Oologist
      And Alice is asked to choose a starting hand

    Scenario: Two birds are kept for two food
      When Alice starts with Mallard and Osprey and the bonus card Falconer, giving up 1 fruit and 1 rodent
      And Bob starts with no birds and the bonus card Forester
      Then Alice holds Mallard and Osprey
      And Alice holds 2 cards
      And Alice has 1 invertebrate, 1 seed, 1 fish, no fruit and no rodents
      And the discard pile holds Brant, Killdeer and Willet
      And the discard pile holds 8 cards

    Scenario: Keeping no birds keeps all the food
      When Alice starts with no birds and the bonus card Falconer
      And Bob starts with no birds and the bonus card Forester
      Then Alice holds no cards
      And Alice has 1 invertebrate, 1 seed, 1 fish, 1 fruit and 1 rodent
      And Bob has 5 food in total

    Scenario: Keeping all five birds leaves no food
      When Alice starts with Mallard, Osprey, Brant, Killdeer and Willet and the bonus card Falconer, giving up 1 invertebrate, 1 seed, 1 fish, 1 fruit and 1 rodent
      And Bob starts with no birds and the bonus card Forester
      Then Alice holds 5 cards
      And Alice has no food

    Scenario: The other bonus card is discarded
      When Alice starts with no birds and the bonus card Oologist
      And Bob starts with no birds and the bonus card Forester
      Then Alice has the bonus card Oologist
      And Alice has 1 bonus card
      And Bob has the bonus card Forester
      And the bonus discard pile holds Falconer
      And the bonus discard pile holds 2 cards
      And Alice is offered no birds
      And Alice is offered no bonus cards

    Scenario: The food given up must match the birds kept
      Then Alice cannot start with Mallard and Osprey and the bonus card Falconer, giving up 1 seed
      And Alice cannot start with Mallard and the bonus card Falconer, giving up 1 seed and 1 fish
      And Alice cannot start with Mallard and the bonus card Falconer
      And Alice cannot start with Mallard and Osprey and the bonus card Falconer, giving up 2 seeds

    Scenario: Only cards dealt to the player can be kept, and each only once
      Given Bob is dealt Barn Owl, Blue Jay, Bushtit, Bobolink and Anhinga
      Then Alice cannot start with Barn Owl and the bonus card Falconer, giving up 1 seed
      And Alice cannot start with no birds and the bonus card Forester
      And Alice cannot start with Mallard and Mallard and the bonus card Falconer, giving up 1 seed and 1 fish

    @unsettled @rule.R51
    Scenario: Nobody learns of another's choice before making their own
      When Alice starts with Mallard and the bonus card Falconer, giving up 1 seed
      Then Bob is asked to choose a starting hand
      And Bob can see that Alice has 1 seed
      And Bob can see that Alice holds no cards
      And Bob cannot see Osprey
      And Bob cannot see the bonus card Oologist
      And the discard pile is empty

  Rule: The dice are really rolled
    Five dice come up alike less than once in a thousand rolls. So a birdfeeder that has
    just been rolled, with no roll stated, is all but sure to show more than one face.

    @rule.R1 @rule.R15
    Scenario: The birdfeeder of a new game cannot be rerolled
      Given Alice has the first-player token
      And Alice is dealt the bonus cards Falconer and Oologist
      And Bob is dealt the bonus cards Historian and Forester
      When Alice starts with no birds and the bonus card Falconer
      And Bob starts with no birds and the bonus card Historian
      And Alice chooses to gain food
      Then the birdfeeder holds 5 dice
      And Alice cannot reroll the birdfeeder

  Rule: A wrong starting hand loses nobody's earlier choice

    Scenario: Bob tries twice after Alice has chosen
      Given the game starts at the deal
      And it is Alice's turn
      And Alice is dealt Mallard, Osprey, Brant, Willet and Killdeer
      And Alice is dealt the bonus cards Falconer and Oologist
      And Bob is dealt the bonus cards Forester and Historian
      When Alice starts with no birds and the bonus card Falconer
      Then Bob cannot start with no birds and the bonus card Oologist
      And Bob can start with no birds and the bonus card Forester
      And Bob can start with no birds and the bonus card Historian
