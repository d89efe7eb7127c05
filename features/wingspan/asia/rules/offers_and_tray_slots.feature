Feature: Offers to everyone, and the tray's slots
  Some Asian birds offer every player a deal. Each decides alone, the owner first
  and then clockwise, and pays from their own stock. Other birds care where a card
  lies in the tray: its three slots are fixed, and gaps are filled from the left.

  Background:
    Given the game includes the Asia expansion

  Rule: Each player decides alone, and may take up an offer once

    @rule.A10
    Scenario: The owner may turn down her own offer
      Given Alice has Sarus Crane in wetland with 1 egg
      And Bob has Wild Turkey in forest with 1 egg
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Sarus Crane
      And Alice declines
      And Bob accepts
      Then Alice has 1 egg
      And Alice holds 1 card
      And Bob has no eggs
      And Bob holds 1 card

    @rule.A10 @rule.M6 @unsettled
    Scenario: Bob's offer goes to Bob, Carol and Alice in that order
      Given a game with Alice, Bob and Carol
      And Bob has Sarus Crane in wetland with 2 eggs
      And Carol has Wild Turkey in forest with 2 eggs
      And Alice has Bobolink in grassland with 2 eggs
      And the deck starts with Brant, Mallard, Osprey and Willet
      When Bob chooses to draw cards
      And Bob draws 1 card from the deck
      And Bob activates Sarus Crane
      And Bob accepts
      And Carol accepts
      And Alice accepts
      Then Bob holds Mallard
      And Carol holds Osprey
      And Alice holds Willet
      And Alice has 1 egg
      And it is Carol's turn

    @rule.A10 @rule.R42
    Scenario: If the owner declines the power, nobody is asked
      Given Alice has Sarus Crane in wetland
      And Bob has Wild Turkey in forest with 1 egg
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice declines Sarus Crane
      Then Bob has 1 egg
      And it is Bob's turn

  Rule: Cards never shift between the tray's slots

    @rule.A11
    Scenario Outline: Osprey stays in the middle when <card> is taken
      Given Alice has Yellow Bittern in wetland
      And the tray shows Mallard, Osprey and Willet
      When Alice chooses to draw cards
      And Alice draws <card> from the tray
      And Alice activates Yellow Bittern
      Then Alice holds <card> and Osprey

      Examples:
        | card    |
        | Mallard |
        | Willet  |

    @rule.A11
    Scenario: A power's refill closes older gaps too, from the left
      Given Alice has Yellow Bittern and Red-Wattled Lapwing in wetland
      And the tray shows Mallard, Osprey and Willet
      And the deck starts with Brant, Killdeer and Anhinga
      When Alice chooses to draw cards
      And Alice draws Osprey and Willet from the tray
      And Alice activates Red-Wattled Lapwing
      And Alice discards Mallard
      And Alice activates Yellow Bittern
      Then Alice holds Osprey, Willet and Killdeer
      And the tray includes Brant and Anhinga
