@handler.layIfYouHaveFood
Feature: An egg for owning fruit
  Red-Vented Bulbul lays one egg on itself if its owner has a fruit in her supply.
  She only has to show it.

  Background:
    Given the game includes the Asia expansion

  Rule: One fruit is enough, and it is not spent

    Scenario Outline: Alice has <number> fruit
      Given Alice has Inca Dove and Red-Vented Bulbul in grassland
      And Alice has 2 birds in forest
      And Alice has <number> fruit
      When Alice chooses to lay eggs
      And Alice lays 3 eggs on Inca Dove
      And Alice activates Red-Vented Bulbul
      Then Red-Vented Bulbul has 1 egg
      And Alice has 4 eggs
      And Alice has <number> fruit
      And it is Bob's turn

      Examples:
        | number |
        | 1      |
        | 2      |

    Scenario: Other food, cached fruit and Bob's fruit do not count
      Given Alice has Red-Vented Bulbul in grassland with 1 cached fruit
      And Alice has 1 invertebrate, 1 seed, 1 fish and 1 rodent
      And Bob has 1 fruit
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Red-Vented Bulbul
      Then Red-Vented Bulbul was skipped
      And Red-Vented Bulbul has 2 eggs
