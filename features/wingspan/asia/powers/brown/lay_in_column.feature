@handler.layInColumn
Feature: Laying an egg above or below
  Common Iora lays one egg on another of its owner's birds that stands in the same
  column.

  Background:
    Given the game includes the Asia expansion

  Rule: The egg goes on one other bird of the column

    @rule.E20
    Scenario Outline: Alice picks <host>
      Given Alice has Hooded Warbler and Common Iora in forest
      And Alice has Bobolink and Inca Dove in grassland
      And Alice has Brant and King Rail in wetland
      When Alice chooses to gain food
      And Alice takes 1 rodent and 1 fish from the birdfeeder
      And Alice activates Common Iora
      Then Alice cannot lay 1 egg on Common Iora
      And Alice cannot lay 1 egg on Hooded Warbler
      And Alice cannot lay 1 egg on Bobolink
      When Alice lays 1 egg on <host>
      Then <host> has 1 egg
      And Alice has 1 egg
      And it is Bob's turn

      Examples:
        | host      |
        | Inca Dove |
        | King Rail |

    Scenario: The only other bird of the column is full
      Given Alice has Common Iora in forest
      And Alice has Bobolink in grassland with 3 eggs
      And Alice has Inca Dove in grassland
      And Bob has King Rail in wetland
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      Then Common Iora was skipped
      And Alice has 3 eggs
