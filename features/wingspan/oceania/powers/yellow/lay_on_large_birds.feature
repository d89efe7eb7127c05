@handler.layOnLargeBirds
Feature: Laying on every large bird
  When the game ends, Black Swan lays one egg on each of its owner's birds with
  a wingspan over 100 cm, itself included.

  Background:
    Given the game includes the Oceania expansion

  Rule: Each bird over 100 cm gets one egg, if it has room

    @rule.O10 @rule.O13
    Scenario: Spotted Owl at 102 cm and flightless Emu qualify, and Australian Raven at 100 cm does not
      Given Alice has Black Swan in wetland
      And Alice has Spotted Owl and Australian Raven in forest
      And Alice has Emu in grassland
      And Bob has Wild Turkey in forest
      When the game ends
      And Alice activates Black Swan
      Then Black Swan has 1 egg
      And Spotted Owl has 1 egg
      And Emu has 1 egg
      And Australian Raven has no eggs
      And Bob has no eggs
      And the game is over

    Scenario: A full nest's egg is lost
      Given Alice has Black Swan in wetland with 3 eggs
      And Alice has Wild Turkey in forest
      When the game ends
      And Alice activates Black Swan
      Then Black Swan has 3 eggs
      And Wild Turkey has 1 egg
