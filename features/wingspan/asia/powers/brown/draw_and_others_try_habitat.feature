@handler.drawAndOthersTryHabitat
Feature: A card for the owner, and wetland birds for the others
  Little Egret gives its owner the deck's top card. Each opponent then turns over
  one card too, but keeps it only if that bird can live in the wetland.

  Background:
    Given the game includes the Asia expansion

  Rule: The owner keeps any card, and the others only a wetland bird

    @unsettled
    Scenario: Bob keeps Killdeer, and Carol loses Wild Turkey
      No ruling says what becomes of a card that does not qualify. Here it is discarded.

      Given a game with Alice, Bob and Carol
      And Alice has Little Egret in wetland
      And the deck starts with Osprey, Blue Jay, Killdeer, Wild Turkey and Brant
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Little Egret
      Then Alice holds Blue Jay
      And Alice holds 2 cards
      And Bob holds Killdeer
      And Carol holds no cards
      And the discard pile holds Wild Turkey
      And the deck starts with Brant
      And it is Bob's turn

    @unsettled
    Scenario: The card that Bob keeps is shown, but not Alice's
      No ruling says whether an opponent's card is shown. Here it is, so that all can see that
      it qualifies.

      Given Alice has Little Egret in wetland
      And the deck starts with Osprey, Blue Jay and Mallard
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Little Egret
      Then Bob holds Mallard
      And Alice can see Mallard
      And Bob cannot see Blue Jay
