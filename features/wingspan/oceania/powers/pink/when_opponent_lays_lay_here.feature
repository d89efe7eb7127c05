@handler.whenOpponentLaysLayHere
Feature: Laying on itself when an opponent lays
  When an opponent takes the lay-eggs action, Pheasant Coucal may lay one egg in
  its own nest.

  Background:
    Given the game includes the Oceania expansion

  Rule: An opponent's lay-eggs action brings one egg

    Background:
      Given Alice has Pheasant Coucal in grassland
      And Alice has Wild Turkey in forest

    @rule.R28
    Scenario: Two opponents lay, and the coucal answers once
      Given a game with Alice, Bob and Carol
      When Bob chooses to lay eggs
      And Alice activates Pheasant Coucal
      And Carol chooses to lay eggs
      Then Pheasant Coucal has 1 egg
      And Alice has 1 egg
      And it is Alice's turn

    Scenario: A full coucal cannot lay elsewhere
      Given Pheasant Coucal has 4 eggs
      When Bob chooses to lay eggs
      Then Pheasant Coucal was skipped
      And Alice has 4 eggs

    Scenario: Another action is no trigger
      When Bob chooses to draw cards
      And Bob draws 1 card from the deck
      Then Pheasant Coucal was not triggered
      And it is Alice's turn
