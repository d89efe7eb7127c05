@handler.resetTrayAndDraw @rule.E15
Feature: A fresh tray and a card from it
  Three water birds sweep the tray into the discard pile and deal three new cards.
  Their owner then takes one of those, and never a card from the deck.

  Background:
    Given the game includes the European expansion
    And the tray shows Mallard, Brant and Osprey
    And the deck starts with Willet, Killdeer, Blue Jay and Bushtit

  Rule: What is left in the tray is discarded, and one new card is taken

    Scenario Outline: <bird> replaces the two cards that Alice left
      Given Alice has <bird> in wetland
      When Alice chooses to draw cards
      And Alice draws Mallard from the tray
      And Alice activates <bird>
      Then the tray shows Willet, Killdeer and Blue Jay
      And the discard pile holds Brant and Osprey
      And Alice cannot draw 1 card from the deck
      When Alice draws <card> from the tray
      Then Alice holds Mallard and <card>
      And Alice holds 2 cards
      And the tray includes Bushtit
      And it is Bob's turn

      Examples:
        | bird                  | card     |
        | Black-Throated Diver  | Killdeer |
        | White Stork           | Blue Jay |
        | White-Throated Dipper | Willet   |

  Rule: The power is optional

    @rule.R8
    Scenario: Declining White Stork leaves the tray as it was
      Given Alice has White Stork in grassland
      When Alice chooses to lay eggs
      And Alice declines White Stork
      Then the tray is unchanged
      And Alice holds no cards
