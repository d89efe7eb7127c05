@handler.bothGain
Feature: Sharing food with one opponent
  The owner of one of these four birds picks an opponent. Each of the two gains
  one token of the bird's food from the supply.

  Background:
    Given the game includes the Oceania expansion

  Rule: The owner and one opponent gain one token each

    Scenario Outline: <bird> feeds Alice and Carol, but not Bob
      Given a game with Alice, Bob and Carol
      And Alice has <bird> in forest
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates <bird>
      Then Alice cannot choose Alice
      When Alice chooses Carol
      Then Alice has 1 <food>
      And Alice has 1 food in total
      And Carol has 1 <food>
      And Carol has 1 food in total
      And Bob has no food
      And the birdfeeder is unchanged
      And it is Bob's turn

      Examples:
        | bird                           | food         |
        | Count Raggi's Bird-of-Paradise | fruit        |
        | Eastern Whipbird               | seed         |
        | Lewin's Honeyeater             | nectar       |
        | Regent Bowerbird               | invertebrate |

    Scenario: With two players the opponent always shares
      Given Alice has Count Raggi's Bird-of-Paradise in forest
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Count Raggi's Bird-of-Paradise
      Then Alice has 1 fruit
      And Bob has 1 fruit
      And it is Bob's turn
