@handler.afterForestTurnTakeFood @rule.E16
Feature: Taking a die after an opponent has gained food
  When an opponent's gain-food turn is over, Eurasian Tree Sparrow takes a seed from
  the birdfeeder, and Eurasian Golden Oriole an invertebrate or a fruit.

  Background:
    Given the game includes the European expansion

  Rule: One die of the bird's food is taken, once the opponent has finished

    Scenario Outline: <bird> takes 1 <food> after Bob's brown power
      Given Alice has <bird> in grassland
      And Bob has Northern Cardinal in forest
      And the birdfeeder holds fish, invertebrate, fruit, seed and <food>
      When Bob chooses to gain food
      And Bob takes 1 fish from the birdfeeder
      And Bob activates Northern Cardinal
      And Alice activates <bird>
      And Alice takes 1 <food> from the birdfeeder
      Then Alice has 1 <food>
      And Alice has 1 food in total
      And the birdfeeder holds invertebrate, fruit and seed
      And it is Alice's turn

      Examples:
        | bird                   | food         |
        | Eurasian Golden Oriole | invertebrate |
        | Eurasian Golden Oriole | fruit        |
        | Eurasian Tree Sparrow  | seed         |

    Scenario Outline: Bob takes the last die that <bird> could use
      Given Alice has <bird> in grassland
      And the birdfeeder holds <dice>
      When Bob chooses to gain food
      And Bob takes 1 <food> from the birdfeeder
      Then <bird> was skipped
      And Alice has no food
      And it is Alice's turn

      Examples:
        | bird                   | food  | dice                                       |
        | Eurasian Golden Oriole | fruit | fruit, seed, fish and rodent               |
        | Eurasian Tree Sparrow  | seed  | seed, invertebrate, fruit, fish and rodent |

  Rule: Only an opponent's gain-food action counts

    @rule.R28
    Scenario: Neither Alice's own food nor Bob's eggs wake the birds
      Given Alice has Eurasian Golden Oriole and Eurasian Tree Sparrow in grassland
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Bob chooses to lay eggs
      Then Eurasian Golden Oriole was not triggered
      And Eurasian Tree Sparrow was not triggered
      And it is Alice's turn
