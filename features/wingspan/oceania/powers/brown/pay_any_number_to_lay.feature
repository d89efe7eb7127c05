@handler.payAnyNumberToLay
Feature: Trading seeds for eggs
  Peaceful Dove's owner gives up any number of seeds, and lays one egg on the
  dove for each.

  Background:
    Given the game includes the Oceania expansion

  Rule: Each seed is an egg on the dove

    Scenario Outline: <paid> of five seeds become eggs
      Given Alice has Peaceful Dove in forest
      And Alice has Wild Turkey in grassland
      And Alice has 5 seeds and 1 nectar
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Peaceful Dove
      Then Alice cannot discard 1 nectar
      When Alice discards <paid> seeds
      Then Peaceful Dove has <paid> eggs
      And Wild Turkey has no eggs
      And Alice has <left> seeds and 1 nectar
      And it is Bob's turn

      Examples:
        | paid | left |
        | 1    | 4    |
        | 4    | 1    |

    @rule.O5
    Scenario: Other food buys no egg
      Given Alice has Peaceful Dove in forest
      And Alice has 1 nectar and 1 fruit
      When Alice chooses to gain food
      And Alice takes no more
      Then Peaceful Dove was skipped
      And Peaceful Dove has no eggs
