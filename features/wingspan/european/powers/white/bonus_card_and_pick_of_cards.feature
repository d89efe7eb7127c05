@handler.bonusCardAndPickOfCards
Feature: A bonus card, and one bird card of three
  Black-Tailed Godwit and Red Knot bring their owner the top bonus card. With that in
  view she draws three bird cards, from the tray or the deck, and keeps one.

  Background:
    Given the game includes the European expansion
    And Alice has 3 invertebrates and 1 seed
    And the bonus deck starts with Forester and Oologist
    And the tray shows Blue Jay, Bobolink and Bushtit
    And the deck starts with Mallard, Brant and Osprey

  Rule: The bonus card comes first, and two of the three new cards are discarded

    @unsettled
    Scenario Outline: <bird> lets Alice keep one of the new cards only
      No ruling says whether an older card may be the one kept. Here it is one of the three just
      drawn.

      Given Alice holds <bird> and Killdeer
      When Alice plays <bird> in wetland
      And Alice activates <bird>
      Then Alice has the bonus card Forester
      When Alice draws Blue Jay from the tray
      And Alice draws 2 cards from the deck
      Then Alice cannot keep Killdeer
      When Alice keeps Brant
      Then Alice holds Killdeer and Brant
      And Alice holds 2 cards
      And the discard pile holds Blue Jay and Mallard
      And Alice has 1 bonus card
      And it is Bob's turn

      Examples:
        | bird                |
        | Black-Tailed Godwit |
        | Red Knot            |

    @rule.R8
    Scenario: Declining brings neither kind of card
      Given Alice holds Red Knot
      When Alice plays Red Knot in wetland
      And Alice declines Red Knot
      Then Alice has no bonus cards
      And Alice holds no cards
