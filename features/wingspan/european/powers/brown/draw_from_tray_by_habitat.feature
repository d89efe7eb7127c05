@handler.drawFromTrayByHabitat
Feature: Taking a tray card for its habitat
  Common Little Bittern takes a card from the tray if it shows the grassland, and
  Squacco Heron if it shows the wetland. The card may show other habitats as well.

  Background:
    Given the game includes the European expansion

  Rule: One card with the right habitat is taken

    Scenario Outline: <bird> takes <card>
      Given Alice has <bird> in wetland
      And the tray shows <native>, Killdeer and <stranger>
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates <bird>
      Then Alice cannot draw <stranger> from the tray
      And Alice cannot draw 1 card from the deck
      When Alice draws <card> from the tray
      Then Alice holds <card>
      And Alice holds 2 cards
      And it is Bob's turn

      Examples: Killdeer lives in both the grassland and the wetland
        | bird                  | native   | stranger    | card     |
        | Common Little Bittern | Bobolink | Wood Duck   | Bobolink |
        | Common Little Bittern | Bobolink | Wood Duck   | Killdeer |
        | Squacco Heron         | Mallard  | Wild Turkey | Mallard  |
        | Squacco Heron         | Mallard  | Wild Turkey | Killdeer |

  Rule: The deck is no substitute

    Scenario Outline: <bird> sees no card that suits it
      Given Alice has <bird> in wetland
      And the tray shows <tray>
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then <bird> was skipped
      And Alice holds 1 card
      And the tray is unchanged

      Examples:
        | bird                  | tray                               |
        | Common Little Bittern | Mallard, Blue Jay and Wood Duck    |
        | Squacco Heron         | Bobolink, Blue Jay and Wild Turkey |
