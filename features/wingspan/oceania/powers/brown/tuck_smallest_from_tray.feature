@handler.tuckSmallestFromTray
Feature: Tucking the smallest bird in the tray
  Budgerigar tucks the face-up card with the shortest wingspan. Its owner
  settles a tie.

  Background:
    Given the game includes the Oceania expansion

  Rule: The shortest wingspan is taken

    Scenario: At 30 cm, Bobolink is smaller than 31 and 114
      Given Alice has Budgerigar in forest
      And Alice has Prothonotary Warbler in wetland
      And the tray shows Vaux's Swift, Bobolink and Brant
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Budgerigar
      Then Budgerigar has Bobolink tucked behind it
      And Budgerigar has 1 tucked card
      And the tray includes Vaux's Swift and Brant
      And Alice holds no cards
      And it is Bob's turn

    Scenario: Alice picks between two birds of 30 cm
      Given Alice has Budgerigar in forest
      And the tray shows Horned Lark, Bobolink and Brant
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Budgerigar
      Then Alice cannot tuck Brant
      And Alice can tuck Horned Lark
      When Alice tucks Bobolink
      Then Budgerigar has Bobolink tucked behind it
      And Budgerigar has 1 tucked card

    @rule.O13 @unsettled
    Scenario: A flightless bird may be taken, or the smallest of the others
      No ruling says how large a flightless bird is here. The owner may count it as the
      smallest, or not.

      Given Alice has Budgerigar in forest
      And the tray shows Emu, Bobolink and Brant
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Budgerigar
      Then Alice cannot tuck Brant
      And Alice can tuck Bobolink
      When Alice tucks Emu
      Then Budgerigar has Emu tucked behind it

    Scenario: An empty tray offers nothing
      Given Alice has Budgerigar in forest
      And the tray is empty
      When Alice chooses to gain food
      And Alice takes no more
      Then Budgerigar was skipped
      And Budgerigar has no tucked cards
