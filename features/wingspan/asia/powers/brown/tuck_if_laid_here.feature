@handler.tuckIfLaidHere
Feature: A tuck for a fresh egg
  Grandala tucks the deck's top card, but only on a turn in which its owner has
  already laid an egg on it.

  Background:
    Given the game includes the Asia expansion

  Rule: The egg must be laid on Grandala, this turn, before it is reached

    Scenario Outline: Alice lays <eggs>
      Given Alice has Inca Dove and Grandala in grassland
      And Alice has 2 birds in forest
      And Alice holds Osprey
      And the deck starts with Mallard
      When Alice chooses to lay eggs
      And Alice lays <eggs>
      And Alice activates Grandala
      Then Grandala has Mallard tucked behind it
      And Grandala has 1 tucked card
      And Alice holds 1 card
      And it is Bob's turn

      Examples:
        | eggs                                      |
        | 1 egg on Grandala and 2 eggs on Inca Dove |
        | 2 eggs on Grandala and 1 egg on Inca Dove |

    Scenario: An older egg does not count, nor a new one on another bird
      Given Alice has Grandala in grassland with 1 egg
      And Alice has Wild Turkey in forest
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Wild Turkey
      Then Grandala was skipped
      And Grandala has no tucked cards

    @rule.R23
    Scenario: An egg from a bird to its right comes in time
      Given Alice has Grandala and Cassin's Sparrow in grassland
      And Alice has Wild Turkey in forest
      When Alice chooses to lay eggs
      And Alice lays 3 eggs on Wild Turkey
      And Alice activates Cassin's Sparrow
      And Alice lays 1 egg on Grandala
      And Alice activates Grandala
      Then Grandala has 1 tucked card

    @rule.R23
    Scenario: An egg from a bird to its left comes too late
      Given Alice has Cassin's Sparrow and Grandala in grassland
      And Alice has Wild Turkey in forest
      When Alice chooses to lay eggs
      And Alice lays 3 eggs on Wild Turkey
      And Alice activates Cassin's Sparrow
      And Alice lays 1 egg on Grandala
      Then Grandala has no tucked cards
      And it is Bob's turn

    @rule.O14
    Scenario: Common Myna, copying it, needs the egg on itself
      Given Alice has Common Myna in grassland
      And Bob has Grandala in grassland
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Common Myna
      And Alice activates Common Myna
      Then Common Myna has 1 tucked card
      And Grandala has no tucked cards
