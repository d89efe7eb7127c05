@handler.whenOpponentLaysLayOnSmallBird
Feature: Laying on a small bird when an opponent lays
  When an opponent takes the lay-eggs action, the owner of Horsfield's
  Bronze-Cuckoo may lay one egg on a bird of her own with a wingspan under 30
  cm. The cuckoo has no nest itself.

  Background:
    Given the game includes the Oceania expansion

  Rule: One egg goes on a bird under 30 cm

    @rule.O13
    Scenario: Stubble Quail at 29 cm and flightless Emu qualify, and Bobolink at 30 cm does not
      Given Alice has Horsfield's Bronze-Cuckoo in forest
      And Alice has Stubble Quail and Bobolink in grassland
      And Alice has Emu in wetland
      When Bob chooses to lay eggs
      And Alice activates Horsfield's Bronze-Cuckoo
      Then Alice cannot lay 1 egg on Bobolink
      And Alice cannot lay 1 egg on Horsfield's Bronze-Cuckoo
      And Alice cannot lay 2 eggs on Stubble Quail
      And Alice can lay 1 egg on Emu
      When Alice lays 1 egg on Stubble Quail
      Then Stubble Quail has 1 egg
      And Alice has 1 egg
      And it is Alice's turn

    Scenario: With no small nest there is no egg
      Given Alice has Horsfield's Bronze-Cuckoo in forest
      And Alice has Bobolink in grassland
      When Bob chooses to lay eggs
      Then Horsfield's Bronze-Cuckoo was skipped
      And Alice has no eggs

    Scenario: Another action is no trigger
      Given Alice has Horsfield's Bronze-Cuckoo in forest
      And Alice has Stubble Quail in grassland
      When Bob chooses to gain food
      And Bob takes 1 fish from the birdfeeder
      Then Horsfield's Bronze-Cuckoo was not triggered
      And it is Alice's turn
