@handler.whenOpponentLaysOverfillNest
Feature: Overfilling a platform nest when an opponent lays
  When an opponent takes the lay-eggs action, Asian Koel puts one egg on a bird of
  its owner's with a platform nest. It may fill that nest to three eggs past its
  limit.

  Background:
    Given the game includes the Asia expansion

  Rule: One egg goes in a platform or star nest

    @rule.R18
    Scenario Outline: Alice picks <host>
      Given Alice has Asian Koel, Hooded Warbler, Carolina Wren and Wild Turkey in forest
      And Alice has Inca Dove and Bell's Vireo in grassland
      And Bob has King Rail in wetland
      When Bob chooses to lay eggs
      And Bob lays 2 eggs on King Rail
      And Alice activates Asian Koel
      Then Alice cannot lay 1 egg on Hooded Warbler
      And Alice cannot lay 1 egg on Carolina Wren
      And Alice cannot lay 1 egg on Wild Turkey
      When Alice lays 1 egg on <host>
      Then <host> has 1 egg
      And Alice has 1 egg
      And it is Alice's turn

      Examples:
        | host         |
        | Inca Dove    |
        | Bell's Vireo |

    Scenario: Another action does not wake the koel
      Given Alice has Asian Koel in forest
      And Alice has Osprey in wetland
      When Bob chooses to gain food
      And Bob takes 1 seed from the birdfeeder
      Then Asian Koel was not triggered

  Rule: The nest takes three eggs more than its limit

    @rule.A5
    Scenario: Osprey, with a limit of 2, takes a fifth egg
      Given Alice has Asian Koel in forest
      And Alice has Osprey in wetland with 4 eggs
      When Bob chooses to lay eggs
      And Alice activates Asian Koel
      Then Osprey has 5 eggs

    @rule.A5
    Scenario: Osprey takes no sixth egg
      Given Alice has Asian Koel in forest
      And Alice has Osprey in wetland with 5 eggs
      When Bob chooses to lay eggs
      Then Asian Koel was skipped
      And Osprey has 5 eggs
