@handler.huntInTray
Feature: Hunting in the tray
  Rufous Owl tucks one face-up card with a wingspan under 75 cm.

  Background:
    Given the game includes the Oceania expansion

  Rule: Only a tray card under 75 cm can be caught

    Background:
      Given Alice has Rufous Owl in forest
      And Alice has Prothonotary Warbler in wetland

    Scenario: Pileated Woodpecker at 74 cm can be caught, and Galah at 75 cm cannot
      Given the tray shows Pileated Woodpecker, Galah and Bobolink
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Rufous Owl
      Then Alice cannot tuck Galah
      When Alice tucks Pileated Woodpecker
      Then Rufous Owl has Pileated Woodpecker tucked behind it
      And Rufous Owl has 1 tucked card
      And Alice holds no cards
      And the tray includes Galah and Bobolink
      And it is Bob's turn

    @rule.O13 @rule.E19
    Scenario: A flightless bird is caught, and Bob's vulture notices
      Given Bob has Turkey Vulture in forest
      And the tray shows Emu, Galah and Brant
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Rufous Owl
      And Bob activates Turkey Vulture
      And Bob takes 1 fish from the birdfeeder
      Then Rufous Owl has Emu tucked behind it
      And Bob has 1 fish

    Scenario: A tray of large birds is safe, and the deck is not hunted
      Given the tray shows Osprey, Galah and Brant
      And the deck starts with Bobolink
      When Alice chooses to gain food
      And Alice takes no more
      Then Rufous Owl was skipped
      And the tray is unchanged
