@handler.layForBirdsToTheLeft
Feature: Eggs for the birds to the left
  When a round ends, Fire-Fronted Serin lays one egg on itself for each bird that
  stands to its left in its row.

  Background:
    Given the game includes the Asia expansion

  Rule: Only birds to its left count

    Scenario: Two birds to its left and one to its right
      Given Alice has Wild Turkey, Hooded Warbler, Fire-Fronted Serin and Carolina Wren in forest
      And Alice has 3 birds in grassland
      When the round ends
      And Alice activates Fire-Fronted Serin
      Then Fire-Fronted Serin has 2 eggs
      And Alice has 2 eggs
      And it is round 2

    @rule.R17
    Scenario: Its nest still holds only four
      Given Alice has Bobolink, Inca Dove and Fire-Fronted Serin in grassland
      And Fire-Fronted Serin has 3 eggs
      When the round ends
      And Alice activates Fire-Fronted Serin
      Then Fire-Fronted Serin has 4 eggs
      And Alice has 4 eggs

    Scenario: First in its row, it lays nothing
      Given Alice has Fire-Fronted Serin and Wild Turkey in forest
      When the round ends
      Then Fire-Fronted Serin was skipped
      And Alice has no eggs
