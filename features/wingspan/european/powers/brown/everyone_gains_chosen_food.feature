@handler.everyoneGainsChosenFood
Feature: Naming a food for everyone
  The owner of Bluethroat or Common Nightingale names a food. Every player,
  she among them, gains one token of it from the supply.

  Background:
    Given the game includes the European expansion
    And a game with Alice, Bob, Carol and Dave

  Rule: One choice serves the whole table

    Scenario Outline: <bird> brings everyone 1 <food>
      Given Alice has <bird> in grassland
      When Alice chooses to lay eggs
      And Alice activates <bird>
      And Alice names <food>
      Then Alice has 1 <food>
      And Bob has 1 <food>
      And Carol has 1 <food>
      And Dave has 1 <food>
      And Alice has 1 food in total
      And the birdfeeder is unchanged
      And it is Bob's turn

      Examples:
        | bird               | food         |
        | Bluethroat         | invertebrate |
        | Bluethroat         | fish         |
        | Bluethroat         | fruit        |
        | Common Nightingale | seed         |
        | Common Nightingale | rodent       |

    Scenario Outline: <bird> offers all five foods
      Given Alice has <bird> in grassland
      When Alice chooses to lay eggs
      And Alice activates <bird>
      Then Alice can name invertebrate
      And Alice can name seed
      And Alice can name fish
      And Alice can name fruit
      And Alice can name rodent

      Examples:
        | bird               |
        | Bluethroat         |
        | Common Nightingale |
