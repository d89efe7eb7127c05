@rule.O12
Feature: Eggs off the cost of a bird
  Four Oceania birds let their owner play another bird for one egg less than its
  column costs. Its food is paid in full.

  Background:
    Given the game includes the Oceania expansion

  Rule: The discount is one egg, whatever the column

    Scenario Outline: Grey Warbler in column <own> brings a bird to column <next>
      Given Alice has Wild Turkey in grassland with 5 eggs
      And Alice has <birds> in forest
      And Alice holds Grey Warbler and Budgerigar
      And Alice has 2 seeds
      When Alice plays Grey Warbler in forest
      Then Wild Turkey has <before> eggs
      When Alice activates Grey Warbler
      And Alice plays Budgerigar in forest
      Then Wild Turkey has <after> eggs
      And Alice has no food

      Examples:
        | birds   | own | next | before | after |
        | 0 birds | 1   | 2    | 5      | 5     |
        | 1 bird  | 2   | 3    | 4      | 4     |
        | 2 birds | 3   | 4    | 4      | 3     |
        | 3 birds | 4   | 5    | 3      | 2     |

  @unsettled
  Rule: A discount that is not needed is lost

    Scenario: The first column costs nothing, and pays nothing back
      Given it is round 4
      And Alice has Grey-Headed Mannikin in grassland with 1 egg
      And Alice holds Budgerigar
      And Alice has 1 seed
      When the game ends
      And Alice activates Grey-Headed Mannikin
      And Alice plays Budgerigar in forest
      Then Alice has 1 egg

    Scenario: The discount does not pass down a chain of birds
      Given Alice has Wild Turkey in grassland with 2 eggs
      And Alice holds Grey Warbler, Tufted Titmouse and Budgerigar
      And Alice has 3 seeds
      When Alice plays Grey Warbler in forest
      And Alice activates Grey Warbler
      And Alice plays Tufted Titmouse in forest
      Then Wild Turkey has 2 eggs
      When Alice activates Tufted Titmouse
      And Alice plays Budgerigar in forest
      Then Wild Turkey has 1 egg
