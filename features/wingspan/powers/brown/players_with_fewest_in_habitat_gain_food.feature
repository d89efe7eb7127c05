@handler.playersWithFewestInHabitatGainFood
Feature: A die for whoever has the fewest forest birds
  Hermit Thrush gives one die from the birdfeeder to the player with the fewest
  birds in the forest, or to all who tie for fewest. The thrush itself counts,
  and so does an empty forest. Its owner picks which tied player starts, and the
  rest follow clockwise.

  Rule: Only the players with the fewest forest birds take a die

    @rule.R42 @rule.R43
    Scenario: Alice has the fewest, however many birds are in her other rows
      Given Alice has Hermit Thrush in forest
      And Alice has Mallard and Ruddy Duck in wetland
      And Bob has Hooded Warbler and Wild Turkey in forest
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Hermit Thrush
      And Alice takes 1 fish from the birdfeeder
      Then Alice has 1 seed and 1 fish
      And Alice scores 7 points from birds
      And it is Bob's turn

    @rule.R42 @rule.R43 @unsettled
    Scenario: Bob's empty forest is the fewest, so Alice gets nothing
      Given Alice has Hermit Thrush in forest
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Hermit Thrush
      And Bob takes 1 fish from the birdfeeder
      Then Bob has 1 fish
      And Alice has 1 food in total
      And it is Bob's turn

    @rule.R43
    Scenario Outline: The thrush ties Alice with Bob, and <first> starts
      Given Alice has Hermit Thrush in forest
      And Bob has Hooded Warbler in forest
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Hermit Thrush
      And Alice chooses <first> to go first
      And <first> takes 1 fish from the birdfeeder
      And <second> takes 1 fruit from the birdfeeder
      Then <first> has 1 fish
      And <second> has 1 fruit

      Examples:
        | first | second |
        | Alice | Bob    |
        | Bob   | Alice  |

    @rule.R14 @rule.R43
    Scenario: Alice lets Bob start with the last die, and picks from five new ones
      Given Alice has Hermit Thrush in forest
      And Bob has Hooded Warbler in forest
      And the birdfeeder holds seed and fish
      And the next roll is rodent, fruit, fruit, seed and seed
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Hermit Thrush
      And Alice chooses Bob to go first
      And Bob takes 1 fish from the birdfeeder
      And Alice takes 1 rodent from the birdfeeder
      Then Bob has 1 fish
      And Alice has 1 rodent

    @rule.R43 @rule.R42 @unsettled
    Scenario: Only a tied player can start, and the others are passed over
      Given a game with Alice, Bob, Carol and Dave
      And Alice has Hermit Thrush in forest
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Hermit Thrush
      Then Alice cannot choose Alice to go first
      When Alice chooses Carol to go first
      And Carol takes 1 fish from the birdfeeder
      And Dave takes 1 fruit from the birdfeeder
      And Bob takes 1 rodent from the birdfeeder
      Then the birdfeeder holds invertebrate
      And it is Bob's turn

    @rule.R15 @rule.R43 @rule.R42 @unsettled
    Scenario: Bob makes his own reroll
      Given Alice has Hermit Thrush in forest
      And the birdfeeder holds seed, fish and fish
      And the next roll is rodent, fruit, fruit, seed and fish
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Hermit Thrush
      And Bob rerolls the birdfeeder
      And Bob takes 1 rodent from the birdfeeder
      Then Bob has 1 rodent
      And the birdfeeder holds fruit, fruit, seed and fish

  Rule: The owner decides whether the power runs; the others may refuse their die

    @rule.R8 @rule.R42
    Scenario: Bob refuses his die, but Alice cannot refuse hers
      Given Alice has Hermit Thrush in forest
      And Bob has Hooded Warbler in forest
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Hermit Thrush
      And Alice chooses Bob to go first
      And Bob takes nothing from the birdfeeder
      Then Alice cannot take nothing from the birdfeeder
      When Alice takes 1 fish from the birdfeeder
      Then Bob has no food

    @rule.R8 @rule.R42
    Scenario: Alice declines Hermit Thrush rather than feed Bob
      Given Alice has Hermit Thrush in forest
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice declines Hermit Thrush
      Then Hermit Thrush was declined
      And Bob has no food
      And it is Bob's turn
