@handler.whenOpponentLaysOverfillSmallBird
Feature: Overfilling a small bird's nest when an opponent lays
  When an opponent takes the lay-eggs action, Violet Cuckoo puts one egg on a bird
  of its owner's that spans less than 30 cm. It may fill that nest to two eggs
  past its limit.

  Background:
    Given the game includes the Asia expansion

  Rule: One egg goes on a bird under 30 cm that has a nest

    @rule.A5
    Scenario: Green Bee-Eater's 29 cm will do, but not Bobolink's 30 cm
      Given Alice has Violet Cuckoo and Hooded Warbler in forest
      And Alice has Green Bee-Eater and Bobolink in grassland
      When Bob chooses to lay eggs
      And Alice activates Violet Cuckoo
      Then Alice cannot lay 1 egg on Bobolink
      And Alice cannot lay 1 egg on Violet Cuckoo
      When Alice lays 1 egg on Green Bee-Eater
      Then Alice has 1 egg
      And it is Alice's turn

    @rule.O13
    Scenario: A flightless bird counts as small
      Given the game includes the Oceania expansion
      And Alice has Violet Cuckoo in forest
      And Alice has Emu in grassland
      When Bob chooses to lay eggs
      And Alice activates Violet Cuckoo
      Then Emu has 1 egg

    Scenario: Another action does not wake the cuckoo
      Given Alice has Violet Cuckoo and Hooded Warbler in forest
      When Bob chooses to draw cards
      And Bob draws 1 card from the deck
      Then Violet Cuckoo was not triggered

  Rule: The nest takes two eggs more than its limit

    @rule.A5
    Scenario: Hooded Warbler, with a limit of 3, takes a fifth egg
      Given Alice has Violet Cuckoo and Hooded Warbler in forest
      And Hooded Warbler has 4 eggs
      When Bob chooses to lay eggs
      And Alice activates Violet Cuckoo
      Then Hooded Warbler has 5 eggs

    @rule.A5
    Scenario: Hooded Warbler takes no sixth egg
      Given Alice has Violet Cuckoo and Hooded Warbler in forest
      And Hooded Warbler has 5 eggs
      When Bob chooses to lay eggs
      Then Violet Cuckoo was skipped
      And Hooded Warbler has 5 eggs
