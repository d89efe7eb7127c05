@handler.layOnSmallBirds
Feature: Laying on every small bird
  When the game ends, Splendid Fairywren lays one egg on each of its owner's
  birds with a wingspan under 30 cm, itself included.

  Background:
    Given the game includes the Oceania expansion

  Rule: Each bird under 30 cm gets one egg, if it has room

    @rule.O10 @rule.O13
    Scenario: Stubble Quail at 29 cm and flightless Emu qualify, and Bobolink at 30 cm does not
      Given Alice has Splendid Fairywren in forest
      And Alice has Stubble Quail and Bobolink in grassland
      And Alice has Emu in wetland
      And Bob has Hooded Warbler in forest
      When the game ends
      And Alice activates Splendid Fairywren
      Then Splendid Fairywren has 1 egg
      And Stubble Quail has 1 egg
      And Emu has 1 egg
      And Bobolink has no eggs
      And Bob has no eggs
      And the game is over

    Scenario: A full nest's egg is lost
      Given Alice has Splendid Fairywren in grassland
      And Alice has Hooded Warbler in forest with 3 eggs
      When the game ends
      And Alice activates Splendid Fairywren
      Then Splendid Fairywren has 1 egg
      And Alice has 4 eggs
