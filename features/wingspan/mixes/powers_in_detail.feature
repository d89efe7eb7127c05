Feature: The printed powers in detail

  Background:
    Given the game includes the European, Oceania and Asia expansions

  Rule: Only a player's own gains count as "gained this turn"

    Scenario Outline: The rodent that <other> takes is not Bob's
      Given a game with Bob and <other>
      And Bob has European Robin and Wild Turkey in forest
      And the birdfeeder holds fish, rodent and rodent
      And Wild Turkey has the brown power "each other player: take 1 rodent from the birdfeeder"
      When Bob chooses to gain food
      And Bob takes 1 fish from the birdfeeder
      And Bob takes no more
      And Bob activates Wild Turkey
      And <other> takes 1 rodent from the birdfeeder
      And Bob activates European Robin
      Then Bob cannot take 1 rodent from the supply

      Examples:
        | other |
        | Alice |
        | Carol |

    Scenario: Nor does another player's die earn Verditer Flycatcher's fruit
      Given Bob has Verditer Flycatcher and Wild Turkey in forest
      And the birdfeeder holds invertebrate, fish and rodent
      And Wild Turkey has the brown power "each other player: take 1 invertebrate from the birdfeeder"
      When Bob chooses to gain food
      And Bob takes no more
      And Bob activates Wild Turkey
      And Alice takes 1 invertebrate from the birdfeeder
      And Bob activates Verditer Flycatcher
      Then Bob has no fruit

  Rule: A group of touching nests is offered only whole

    Scenario: A star nest joins its neighbour, and is not offered alone
      Given Alice has Common Tailorbird and Wild Turkey in forest
      When the game ends
      And Alice activates Common Tailorbird
      Then Alice is asked to choose a group of birds
      And Alice has 1 legal answer

  Rule: A die that is rolled again no longer counts

    Scenario: Philippine Eagle rerolls one of its three rodents, and misses
      Given Alice has Philippine Eagle in forest
      And the next roll is rodent, rodent, rodent, fish and fish
      And the next roll is fish
      When the round ends
      And Alice activates Philippine Eagle
      And Alice rerolls rodent
      And Alice stops
      Then Alice has no bonus cards
      And it is round 2

  Rule: What one player is shown, the others do not see, wherever they sit

    Scenario: Greater Adjutant shows Carol's card to Bob, and not to Alice or Dave
      Given a game with Dave, Bob, Carol and Alice
      And it is round 4
      And Bob has Greater Adjutant in wetland
      And Carol has the bonus cards Falconer and Oologist
      When the game ends
      And Bob activates Greater Adjutant
      Then Bob is asked to choose a bonus card
      And Bob can see the bonus card Falconer
      And Alice cannot see the bonus card Falconer
      And Dave cannot see the bonus card Falconer
