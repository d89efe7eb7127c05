@handler.eachPlayerGainsFoodFromFeeder
Feature: A die for everyone
  Anna's Hummingbird and Ruby-throated Hummingbird let every player take one die
  from the birdfeeder. The owner picks who starts, and the rest follow clockwise.
  Each player makes their own pick and their own reroll, and anyone but the owner
  may refuse the die.

  Rule: The owner picks who starts, and the rest follow clockwise

    @rule.R42 @rule.R43
    Scenario Outline: <bird> in <habitat> gives each player a die
      Given Alice has <bird> in <habitat>
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      And Alice chooses Alice to go first
      And Alice takes 1 seed from the birdfeeder
      And Bob takes 1 fish from the birdfeeder
      Then Alice has 1 seed
      And Bob has 1 fish
      And Alice scores <points> points from birds

      Examples:
        | bird                      | points | habitat   | action     | collects                                 |
        | Anna's Hummingbird        | 4      | forest    | gain food  | takes 1 rodent from the birdfeeder       |
        | Anna's Hummingbird        | 4      | grassland | lay eggs   | lays 2 eggs on Anna's Hummingbird        |
        | Anna's Hummingbird        | 4      | wetland   | draw cards | draws 1 card from the deck               |
        | Ruby-throated Hummingbird | 4      | forest    | gain food  | takes 1 rodent from the birdfeeder       |
        | Ruby-throated Hummingbird | 4      | grassland | lay eggs   | lays 2 eggs on Ruby-throated Hummingbird |
        | Ruby-throated Hummingbird | 4      | wetland   | draw cards | draws 1 card from the deck               |

    @rule.R43
    Scenario Outline: <first> starts, then <second>, then <third>
      Given a game with Alice, Bob and Carol
      And Alice has Anna's Hummingbird in grassland
      When Alice chooses to lay eggs
      And Alice activates Anna's Hummingbird
      And Alice chooses <first> to go first
      And <first> takes 1 seed from the birdfeeder
      And <second> takes 1 fish from the birdfeeder
      And <third> takes 1 fruit from the birdfeeder
      Then the birdfeeder holds invertebrate and rodent
      And it is Bob's turn

      Examples:
        | first | second | third |
        | Alice | Bob    | Carol |
        | Bob   | Carol  | Alice |
        | Carol | Alice  | Bob   |

    @rule.R43
    Scenario: A die that Bob took is gone when Alice picks
      Given Alice has Anna's Hummingbird in grassland
      When Alice chooses to lay eggs
      And Alice activates Anna's Hummingbird
      Then Alice is asked who goes first
      When Alice chooses Bob to go first
      And Bob takes 1 fish from the birdfeeder
      Then Alice cannot take 1 fish from the birdfeeder
      When Alice takes 1 seed from the birdfeeder
      Then Bob has 1 fish and no seeds

  Rule: The birdfeeder works as usual for each player

    @rule.R15 @rule.R43
    Scenario: Alice's pick leaves matching dice, which Bob rerolls
      Given Alice has Anna's Hummingbird in grassland
      And the birdfeeder holds seed, seed and fish
      And the next roll is rodent, fruit, fruit, seed and fish
      When Alice chooses to lay eggs
      And Alice activates Anna's Hummingbird
      And Alice chooses Alice to go first
      Then Alice cannot reroll the birdfeeder
      When Alice takes 1 fish from the birdfeeder
      And Bob rerolls the birdfeeder
      And Bob takes 1 rodent from the birdfeeder
      Then Bob has 1 rodent

    @rule.R14 @rule.R43
    Scenario: Bob takes the last die, and Alice picks from five new ones
      Given Alice has Anna's Hummingbird in grassland
      And the birdfeeder holds seed
      And the next roll is rodent, fruit, fruit, seed and fish
      When Alice chooses to lay eggs
      And Alice activates Anna's Hummingbird
      And Alice chooses Bob to go first
      And Bob takes 1 seed from the birdfeeder
      And Alice takes 1 rodent from the birdfeeder
      Then the birdfeeder holds fruit, fruit, seed and fish

  Rule: The owner decides whether the power runs; the others may refuse their die

    @rule.R8 @rule.R42
    Scenario: Bob refuses his die, but Alice cannot refuse hers
      Given Alice has Anna's Hummingbird in grassland
      When Alice chooses to lay eggs
      And Alice activates Anna's Hummingbird
      And Alice chooses Bob to go first
      And Bob takes nothing from the birdfeeder
      Then Alice cannot take nothing from the birdfeeder
      When Alice takes 1 seed from the birdfeeder
      Then Bob has no food
      And the birdfeeder holds 4 dice

    @rule.R16 @unsettled
    Scenario: Once Bob has rerolled he can no longer refuse
      Given Alice has Anna's Hummingbird in grassland
      And the birdfeeder holds seed and seed
      And the next roll is rodent, fruit, fruit, seed and fish
      When Alice chooses to lay eggs
      And Alice activates Anna's Hummingbird
      And Alice chooses Bob to go first
      And Bob rerolls the birdfeeder
      Then Bob cannot take nothing from the birdfeeder
      When Bob takes 1 fish from the birdfeeder
      And Alice takes 1 seed from the birdfeeder
      Then Bob has 1 fish

    @rule.R8 @rule.R42
    Scenario: Alice declines Anna's Hummingbird for everyone
      Given Alice has Anna's Hummingbird in grassland
      When Alice chooses to lay eggs
      And Alice declines Anna's Hummingbird
      Then Anna's Hummingbird was declined
      And Bob has no food
      And the birdfeeder holds 5 dice
      And it is Bob's turn
