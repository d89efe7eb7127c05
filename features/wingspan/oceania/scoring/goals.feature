@rule.O19
Feature: Oceania's round goals
  Oceania's four tiles ask about food costs, beaks, cheap birds and the play-a-bird
  action. The eighth face, "No goal", has a chapter of its own.

  Most examples use the blue side, which pays the count itself, up to 5.

  Background:
    Given the game includes the Oceania expansion

  Rule: A food goal counts the printed symbols of its foods on a player's birds
    Wild and nectar symbols never count. A slashed cost counts 1 if it lists either food.

    Scenario Outline: <goal>: <bird> costs <cost>
      Given the goal board is blue
      And the round 1 goal is <goal>
      And Alice has <bird> in <row>
      And Alice holds Indigo Bunting and American Bittern
      When the round ends
      Then Alice scores <count> points from the round 1 goal

      Examples:
        | goal                          | bird                | row       | cost                                 | count |
        | invertebrate in food costs    | American Woodcock   | forest    | two invertebrates and a seed         | 2     |
        | invertebrate in food costs    | Song Sparrow        | grassland | an invertebrate, a seed or a fruit   | 1     |
        | invertebrate in food costs    | Noisy Miner         | forest    | an invertebrate, a nectar and a wild | 1     |
        | invertebrate in food costs    | Wood Stork          | wetland   | a fish, a rodent and a wild          | 0     |
        | fruit and seed in food costs  | Wild Turkey         | forest    | two seeds and a fruit                | 3     |
        | fruit and seed in food costs  | Song Sparrow        | wetland   | an invertebrate, a seed or a fruit   | 1     |
        | fruit and seed in food costs  | Noisy Miner         | grassland | an invertebrate, a nectar and a wild | 0     |
        | fruit and seed in food costs  | Wood Stork          | wetland   | a fish, a rodent and a wild          | 0     |
        | rodent and fish in food costs | Bald Eagle          | wetland   | two fish and a rodent                | 3     |
        | rodent and fish in food costs | Laughing Kookaburra | forest    | an invertebrate, a fish or a rodent  | 1     |
        | rodent and fish in food costs | Noisy Miner         | grassland | an invertebrate, a nectar and a wild | 0     |
        | rodent and fish in food costs | Wild Turkey         | forest    | two seeds and a fruit                | 0     |

    Scenario: The printed cost counts, however the bird was paid for
      Alice's birds show 2 + 1 invertebrates, and Bob's show 2.

      Given the round 1 goal is invertebrate in food costs
      And Alice has Killdeer in wetland
      And Alice holds Hooded Warbler
      And Alice has 2 nectar
      And Bob has American Woodcock in forest
      When Alice plays Hooded Warbler in forest
      And the round ends
      Then Alice scores 4 points from the round 1 goal
      And Bob scores 1 point from the round 1 goal

  Rule: A beak goal counts the birds whose picture faces that way

    Scenario Outline: <goal>
      Osprey, Killdeer and Bushtit face left, and Mallard and Wild Turkey right.
      Barn Owl looks straight ahead. Bob's Common Loon faces both ways.

      Given the goal board is blue
      And the round 1 goal is <goal>
      And Alice has Bushtit, Wild Turkey and Barn Owl in forest
      And Alice has Killdeer in grassland
      And Alice has Osprey and Mallard in wetland
      And Bob has Common Loon in wetland
      When the round ends
      Then Alice scores <count> points from the round 1 goal
      And Bob scores 1 point from the round 1 goal

      Examples:
        | goal                | count |
        | beak pointing left  | 3     |
        | beak pointing right | 2     |

  Rule: "Birds worth 3 points or less" goes by the printed points

    Scenario: Birds of 0 and 3 points count, even with eggs on them, and one of 4 does not
      Given the goal board is blue
      And the round 1 goal is birds worth 3 points or less
      And Alice has Budgerigar in forest
      And Alice has Brant in wetland with 2 eggs
      And Bob has Emu in forest
      When the round ends
      Then Alice scores 2 points from the round 1 goal
      And Bob scores 0 points from the round 1 goal

  Rule: "Cubes on play a bird" counts this round's actions, and not the birds played

    Scenario: Two birds in one action are one cube, and other actions are none
      Given the goal board is blue
      And the round 1 goal is cubes on play a bird
      And Alice has 1 action cube on play a bird
      And Alice has 2 action cubes on forest
      And Alice holds Grey Warbler and Budgerigar
      And Alice has 2 seeds
      When Alice plays Grey Warbler in forest
      And Alice activates Grey Warbler
      And Alice plays Budgerigar in forest
      And the round ends
      Then Alice scores 2 points from the round 1 goal
      And Bob scores 0 points from the round 1 goal

    Scenario: The cubes of an earlier round do not count
      Given the round 2 goal is cubes on play a bird
      And Alice has 3 action cubes on play a bird
      And Alice has the first-player token
      And Bob holds Budgerigar
      And Bob has 1 seed
      When the round ends
      And Bob plays Budgerigar in forest
      And the round ends
      Then Bob scores 5 points from the round 2 goal
      And Alice scores 0 points from the round 2 goal

  @rule.R2
  Rule: The eight goals are the faces of four tiles

    Scenario Outline: The tile of <goal>
      Then the goal <goal> shares its tile with <other>

      Examples:
        | goal                         | other                         |
        | beak pointing left           | beak pointing right           |
        | birds worth 3 points or less | cubes on play a bird          |
        | fruit and seed in food costs | invertebrate in food costs    |
        | no goal                      | rodent and fish in food costs |
