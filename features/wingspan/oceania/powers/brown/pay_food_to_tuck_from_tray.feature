@handler.payFoodToTuckFromTray
Feature: Paying a seed to tuck a tray card
  For one seed, Cockatiel tucks any face-up card. The card goes straight behind
  the bird.

  Background:
    Given the game includes the Oceania expansion

  Rule: One seed buys one card from the tray

    Scenario: Alice picks Brant
      Given Alice has Cockatiel in forest
      And Alice has Prothonotary Warbler in wetland
      And Alice has 2 seeds and 1 fish
      And Alice holds Mallard
      And the tray shows Brant, Bobolink and Inca Dove
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Cockatiel
      Then Alice cannot tuck Mallard
      When Alice tucks Brant
      Then Cockatiel has Brant tucked behind it
      And Cockatiel has 1 tucked card
      And Alice has 1 seed and 1 fish
      And Alice's hand is unchanged
      And it is Bob's turn

    @rule.O5
    Scenario: Nectar is no seed
      Given Alice has Cockatiel in forest
      And Alice has 1 nectar and 1 fish
      When Alice chooses to gain food
      And Alice takes no more
      Then Cockatiel was skipped
      And Alice's food is unchanged
