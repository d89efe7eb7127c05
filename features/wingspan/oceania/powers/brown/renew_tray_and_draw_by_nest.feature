@handler.renewTrayAndDrawByNest
Feature: Taking a tray card by its nest
  Four birds take one face-up card that has a certain nest, or a star nest.
  Beforehand the owner may replace the whole tray, fill its gaps, or leave it as
  it is.

  Background:
    Given the game includes the Oceania expansion

  Rule: One card with the right nest, or a star, is taken

    @rule.R18
    Scenario Outline: <bird> takes a <nest> nest
      Given Alice has <bird> in wetland
      And the tray shows <match>, Bushtit and <other>
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates <bird>
      And Alice declines
      Then Alice cannot draw <other> from the tray
      And Alice cannot draw 1 card from the deck
      And Alice can draw Bushtit from the tray
      When Alice draws <match> from the tray
      Then Alice holds <match>
      And Alice holds 1 card
      And it is Bob's turn

      Examples:
        | bird                | nest     | match      | other      |
        | Australian Shelduck | cavity   | House Wren | Brant      |
        | Musk Duck           | ground   | Brant      | Osprey     |
        | Royal Spoonbill     | platform | Osprey     | Blue Jay   |
        | Willie-Wagtail      | bowl     | Blue Jay   | House Wren |

  Rule: The tray may be renewed first

    @rule.E15
    Scenario Outline: <bird> replaces the tray, and finds <match>
      Given Alice has <bird> in wetland
      And the tray shows Bushtit, Mallard and Anhinga
      And the deck starts with House Wren, Brant and <third>
      When Alice chooses to draw cards
      And Alice draws Mallard from the tray
      And Alice takes no more
      And Alice activates <bird>
      And Alice chooses "reset"
      Then Alice holds Mallard and <match>
      And Alice holds 2 cards
      And the discard pile holds Bushtit and Anhinga
      And it is Bob's turn

      Examples:
        | bird                | third    | match      |
        | Australian Shelduck | Osprey   | House Wren |
        | Musk Duck           | Osprey   | Brant      |
        | Royal Spoonbill     | Osprey   | Osprey     |
        | Willie-Wagtail      | Blue Jay | Blue Jay   |

    Scenario Outline: <bird> fills the gaps that the action left, and finds <match>
      Given Alice has <bird> in wetland
      And the tray shows Bronzed Cowbird, Mallard and Anhinga
      And the deck starts with Brown-headed Cowbird and <match>
      When Alice chooses to draw cards
      And Alice draws Mallard and Anhinga from the tray
      And Alice activates <bird>
      And Alice chooses "refill the tray"
      Then Alice holds <match>
      And Alice holds 3 cards
      And the tray includes Bronzed Cowbird and Brown-headed Cowbird
      And the discard pile is empty
      And it is Bob's turn

      Examples:
        | bird                | match      |
        | Australian Shelduck | House Wren |
        | Musk Duck           | Brant      |
        | Royal Spoonbill     | Osprey     |
        | Willie-Wagtail      | Blue Jay   |

    @rule.E15
    Scenario: A new tray without the nest gives nothing, and stays
      Given Alice has Australian Shelduck in wetland
      And the tray shows Wood Duck, Mallard and Anhinga
      And the deck starts with Blue Jay, Brant and Osprey
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Australian Shelduck
      And Alice chooses "reset the tray"
      Then Alice holds no cards
      And the tray shows Blue Jay, Brant and Osprey
      And it is Bob's turn

    Scenario: Leaving a tray without the nest gives nothing
      Given Alice has Australian Shelduck in wetland
      And the tray shows Blue Jay, Brant and Osprey
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Australian Shelduck
      Then Alice cannot choose "refill the tray"
      When Alice declines
      Then Alice holds no cards
      And the tray is unchanged
      And it is Bob's turn

    @rule.R21 @unsettled
    Scenario: With no card left to deal, a gap cannot be filled
      Given Alice has Australian Shelduck in wetland
      And the tray shows Wood Duck and Mallard
      And the deck is empty
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Australian Shelduck
      Then Alice cannot choose "refill the tray"
      When Alice declines
      Then Alice holds Wood Duck
