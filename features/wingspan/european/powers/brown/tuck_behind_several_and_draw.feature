@handler.tuckBehindSeveralAndDraw @rule.E20
Feature: Tucking behind three wetland birds for one card
  Mute Swan lets its owner tuck a card behind each of up to three of her wetland
  birds. However many she tucks, she then draws one card.

  Background:
    Given the game includes the European expansion
    And Alice has Mute Swan, Trumpeter Swan, King Rail and Brown Pelican in wetland
    And Alice has Bobolink in grassland
    And the deck starts with Mallard, Brant, Osprey and Willet

  Rule: One to three tucks bring one card

    Scenario: Three birds of the four take a card
      Given Alice holds Killdeer
      When Alice chooses to draw cards
      And Alice draws 3 cards from the deck
      And Alice activates Mute Swan
      And Alice tucks Mallard behind Mute Swan
      And Alice tucks Brant behind King Rail
      And Alice tucks Osprey behind Brown Pelican
      And Alice draws 1 card from the deck
      Then Alice scores 3 points from tucked cards
      And Trumpeter Swan has no tucked cards
      And Alice holds Killdeer and Willet
      And it is Bob's turn

    Scenario: One tuck is enough, and the card may come from the tray
      Given the tray shows Blue Jay, Bushtit and Killdeer
      When Alice chooses to draw cards
      And Alice draws 3 cards from the deck
      And Alice activates Mute Swan
      And Alice tucks Mallard behind King Rail
      Then Alice cannot tuck Brant behind King Rail
      And Alice cannot tuck Brant behind Bobolink
      When Alice stops
      And Alice draws Blue Jay from the tray
      Then King Rail has 1 tucked card
      And Alice holds Brant, Osprey and Blue Jay
      And it is Bob's turn

  Rule: No tuck means no card

    Scenario: Alice's hand is empty
      When Alice chooses to draw cards
      And Alice takes no more
      Then Mute Swan was skipped
      And Alice holds no cards

    Scenario: Alice stops before the first tuck
      When Alice chooses to draw cards
      And Alice draws 3 cards from the deck
      And Alice activates Mute Swan
      And Alice stops
      Then Alice holds 3 cards
      And it is Bob's turn
