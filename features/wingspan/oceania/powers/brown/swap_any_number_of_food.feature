@handler.swapAnyNumberOfFood
Feature: Trading rodents for nectar
  Korimako's owner gives up any number of rodents, and gains as much nectar from
  the supply.

  Background:
    Given the game includes the Oceania expansion

  Rule: Each rodent becomes a nectar

    Scenario Outline: Alice trades <traded> of her seven rodents
      Given Alice has Korimako in forest
      And Alice has 7 rodents and 1 fish
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Korimako
      Then Alice cannot discard 1 fish
      When Alice discards <traded> rodents
      Then Alice has <left> rodents, 1 fish and <traded> nectar
      And it is Bob's turn

      Examples:
        | traded | left |
        | 1      | 6    |
        | 7      | 0    |

    Scenario: Other food cannot be traded
      Given Alice has Korimako in forest
      And Alice has 1 fish and 1 nectar
      When Alice chooses to gain food
      And Alice takes no more
      Then Korimako was skipped
      And Alice's food is unchanged
