Feature: Turns and rounds
  A game is four rounds of turns, and every turn spends one action cube. Where a
  player "passes" below, the scenario is only skipping a turn that does not matter.

  @rule.R4
  Rule: The rounds give each player 8, 7, 6 and 5 turns, taken clockwise

    Scenario: Everyone starts with eight cubes, and a turn spends one of the player's own
      Then Alice has 8 action cubes left
      When Alice chooses to lay eggs
      Then Alice has 7 action cubes left
      And Bob has 8 action cubes left

    Scenario Outline: Round <next> has <cubes> turns each
      Given it is round <round>
      When the round ends
      Then it is round <next>
      And Alice has <cubes> action cubes left
      And Bob has <cubes> action cubes left
      And the game is not over

      Examples:
        | round | next | cubes |
        | 1     | 2    | 7     |
        | 2     | 3    | 6     |
        | 3     | 4    | 5     |

    Scenario: Play goes clockwise from the first player, wherever they sit
      Given a game with Alice, Bob, Carol, Dave and Erin
      When Dave passes
      Then it is Erin's turn
      When Erin passes
      Then it is Alice's turn
      When Alice passes
      And Bob passes
      And Carol passes
      Then it is Dave's turn

    Scenario: A round lasts until the last cube is spent
      Given each player has 2 action cubes left
      When Alice passes
      And Bob passes
      And Alice passes
      Then it is round 1
      When Bob passes
      Then it is round 2

    Scenario: There is no fifth round
      Given it is round 4
      And each player has 1 action cube left
      When Alice passes
      Then the game is not over
      When Bob passes
      Then the game is over
      And Alice has no action cubes left

    Scenario Outline: After <mover>'s turn, <idle> is passed over for want of a cube
      Given a game with Alice, Bob and Carol
      And <idle> has 0 action cubes left
      And it is <mover>'s turn
      When <mover> chooses to lay eggs
      Then it is <next>'s turn
      And it is round 1

      Examples:
        | mover | idle  | next  |
        | Alice | Bob   | Carol |
        | Bob   | Carol | Alice |
        | Carol | Alice | Bob   |

    Scenario: The only player with cubes left takes turn after turn
      Given Alice has 2 action cubes left
      And Bob has 0 action cubes left
      When Alice chooses to lay eggs
      Then it is Alice's turn
      And it is round 1

  @rule.R5
  Rule: A turn is exactly one of the four actions
    A player plays a bird, gains food, lays eggs or draws cards. Nobody may pass,
    and no action is ever blocked by a cube, the player's own or another's.

    Scenario: Passing is not a move of the game
      Then Alice is asked to choose an action
      And Alice cannot pass

    Scenario: Everyone may choose the same action, again and again
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Bob chooses to draw cards
      And Bob draws 1 card from the deck
      And Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then Alice holds 2 cards
      And Bob holds 1 card
      And it is Bob's turn

    @unsettled
    Scenario: An action that yields nothing still spends the turn
      Given the deck is empty
      And the tray is empty
      When Alice chooses to draw cards
      Then Alice holds no cards
      And Alice has 7 action cubes left
      And it is Bob's turn

  @rule.R6
  Rule: A row action runs in a fixed order
    First the row's yield, then the trade, the opponents' pink powers, the row's
    brown powers and any discards owed. The tray is refilled last. The yield is
    set by the birds in the row as the turn starts.

    Scenario: The yield, the trade, a pink power and then a brown one
      Given Alice has Scaled Quail in grassland
      And Alice has 1 seed
      And Bob has Brown-headed Cowbird and Painted Bunting in grassland
      When Alice chooses to lay eggs with the trade
      And Alice lays 2 eggs on Scaled Quail
      And Alice discards 1 seed
      And Alice lays 1 egg on Scaled Quail
      And Bob activates Brown-headed Cowbird
      And Alice activates Scaled Quail
      Then Scaled Quail has 4 eggs
      And Painted Bunting has 1 egg

    Scenario: A brown power, the discard it owes and then the tray
      Given Alice has Black Tern in wetland
      And the tray shows Mallard, Osprey and Brant
      And the deck starts with Killdeer and Willet
      When Alice chooses to draw cards
      And Alice draws Mallard from the tray
      And Alice activates Black Tern
      And Alice draws Osprey from the tray
      Then the tray shows Brant
      When Alice discards Mallard
      Then the tray shows Brant, Killdeer and Willet

  @rule.R7
  Rule: Between rounds the goal is scored, the tray is renewed and the first-player token moves on
    The token goes one seat clockwise. The birdfeeder, and all that the players
    own, stay as they are.

    Background:
      Given each player has 1 action cube left

    Scenario: The whole tray is discarded and replaced
      Given the tray shows Mallard, Osprey and Brant
      And the deck starts with Killdeer, Willet and Bushtit
      When Alice passes
      Then the tray shows Mallard, Osprey and Brant
      When the round ends
      Then the tray shows Killdeer, Willet and Bushtit
      And the discard pile holds Mallard, Osprey and Brant
      And the discard pile holds 3 cards

    @rule.R20
    Scenario: A gap from the last turn is filled before the tray is discarded
      Given the tray shows Mallard, Osprey and Brant
      And the deck starts with Anhinga, Killdeer, Willet and Bushtit
      When Alice passes
      And Bob chooses to draw cards
      And Bob draws Mallard from the tray
      Then the discard pile holds Anhinga, Osprey and Brant
      And the tray shows Killdeer, Willet and Bushtit

    Scenario: Dice, food, cards and eggs carry over
      Given the birdfeeder holds fish and fish
      And Alice has 2 seeds
      And Alice holds Mallard
      And Alice has Wild Turkey in forest
      And Wild Turkey has 2 eggs
      When the round ends
      Then the birdfeeder holds fish and fish
      And Alice has 2 seeds
      And Alice holds Mallard
      And Wild Turkey has 2 eggs

    Scenario: With two players, the one who ends a round begins the next
      When Alice passes
      Then Alice has the first-player token
      When the round ends
      Then Bob has the first-player token
      And it is Bob's turn

    Scenario Outline: With three players the token goes from <first> to <second>
      Given a game with Alice, Bob and Carol
      When <first> passes
      And <second> passes
      And <third> passes
      Then <second> has the first-player token
      And it is <second>'s turn

      Examples:
        | first | second | third |
        | Alice | Bob    | Carol |
        | Bob   | Carol  | Alice |
        | Carol | Alice  | Bob   |

  @rule.R8
  Rule: A power may be declined
    A power touches only its owner's mat unless it says otherwise.

    Scenario Outline: Alice <decides> a power
      Given Alice has Northern Cardinal in forest
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice <decides> Northern Cardinal
      Then Alice has 1 seed and <fruit>
      And Bob has no food
      And it is Bob's turn

      Examples:
        | decides   | fruit    |
        | activates | 1 fruit  |
        | declines  | no fruit |

    Scenario: A power that lays on any bird means any of its owner's
      Given Alice has Chipping Sparrow in grassland
      And Bob has Wild Turkey in grassland
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Chipping Sparrow
      And Alice activates Chipping Sparrow
      Then Alice cannot lay 1 egg on Wild Turkey
      When Alice lays 1 egg on Chipping Sparrow
      Then Chipping Sparrow has 3 eggs

    Scenario: A die from another player's power can be refused
      Given Alice has Anna's Hummingbird in grassland
      When Alice chooses to lay eggs
      And Alice activates Anna's Hummingbird
      And Alice chooses Bob to go first
      And Bob takes nothing from the birdfeeder
      Then Alice cannot take nothing from the birdfeeder
      And the reason is "takes no more"
      When Alice takes 1 seed from the birdfeeder
      Then Bob has no food
      And the birdfeeder holds 4 dice
