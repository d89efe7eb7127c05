@handler.drawFaceUpCardsFromTray
Feature: Taking the whole tray
  On being played, Brant may take all the face-up cards. The deck does not
  make up for a tray with gaps, and the tray is refilled only when the turn ends.

  Background:
    Given Alice holds Brant
    And Alice has 2 seeds

  Rule: Whatever the tray shows goes to the hand

    Scenario Outline: Brant takes a tray of <count>
      Given the tray shows <tray>
      And the deck starts with Blue Jay, Barn Owl and Bushtit
      When Alice plays Brant in wetland
      And Alice activates Brant
      Then Alice holds <tray>
      And Alice holds <count>
      And Bob holds no cards
      And Alice has no food
      And Alice scores 3 points from birds

      Examples:
        | tray                         | count   |
        | Mallard, Osprey and Killdeer | 3 cards |
        | Mallard and Osprey           | 2 cards |
        | Mallard                      | 1 card  |

    @rule.R20
    Scenario: The next player finds three new cards
      Given the tray shows Mallard, Osprey and Killdeer
      And the deck starts with Blue Jay, Barn Owl and Bushtit
      When Alice plays Brant in wetland
      And Alice activates Brant
      Then it is Bob's turn
      And the tray shows Blue Jay, Barn Owl and Bushtit
      And the discard pile is empty

    @rule.R21 @unsettled
    Scenario: With no cards left to refill it, the tray stays empty
      Given the tray shows Mallard, Osprey and Killdeer
      And the deck is empty
      When Alice plays Brant in wetland
      And Alice activates Brant
      Then Alice holds 3 cards
      And the tray is empty
      And it is Bob's turn

  Rule: The power is optional, and needs a face-up card

    Scenario: Declining leaves the tray as it is
      Given the tray shows Mallard, Osprey and Killdeer
      When Alice plays Brant in wetland
      And Alice declines Brant
      Then Brant was declined
      And Alice holds no cards
      And the tray shows Mallard, Osprey and Killdeer

    Scenario: An empty tray gives nothing, however full the deck
      Given the tray is empty
      When Alice plays Brant in wetland
      Then Brant was skipped
      And Alice holds no cards
      And it is Bob's turn
