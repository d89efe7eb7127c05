@handler.drawForEmptySlots @rule.E18
Feature: A card for each empty slot, and one to keep
  Great Crested Grebe and Wilson's Storm Petrel draw as many cards as their row has
  empty slots. When the turn ends, the owner keeps one of them and discards the others.

  Background:
    Given the game includes the European expansion
    And the tray shows Blue Jay, Bobolink and Bushtit
    And the deck starts with Mallard, Brant, Osprey, Willet and Killdeer

  Rule: The emptier the row, the wider the choice

    Scenario Outline: <bird> alone draws four, from the tray or the deck
      Given Alice has <bird> in wetland
      And Alice has Hooded Warbler and Wild Turkey in forest
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates <bird>
      And Alice draws Blue Jay from the tray
      And Alice draws 3 cards from the deck
      And Alice keeps Osprey
      Then Alice holds Mallard and Osprey
      And Alice holds 2 cards
      And the discard pile holds Blue Jay, Brant and Willet
      And it is Bob's turn

      Examples:
        | bird                  |
        | Great Crested Grebe   |
        | Wilson's Storm Petrel |

    Scenario Outline: <bird> with one empty slot draws one card, which is kept
      Given Alice has <bird> in wetland
      And Alice has 4 birds in wetland
      When Alice chooses to draw cards
      And Alice draws 3 cards from the deck
      And Alice activates <bird>
      And Alice draws 1 card from the deck
      Then Alice holds Mallard, Brant, Osprey and Willet
      And the deck starts with Killdeer
      And it is Bob's turn

      Examples:
        | bird                  |
        | Great Crested Grebe   |
        | Wilson's Storm Petrel |

    @rule.R8
    Scenario: Alice may look at fewer
      Given Alice has Great Crested Grebe in wetland
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Great Crested Grebe
      And Alice draws 2 cards from the deck
      And Alice takes no more
      And Alice keeps Brant
      Then Alice holds 1 card
      And the deck starts with Osprey
      And it is Bob's turn

    Scenario: A full row draws nothing
      Given Alice has Great Crested Grebe in wetland
      And Alice has 5 birds in wetland
      When Alice chooses to draw cards
      And Alice draws 3 cards from the deck
      Then Great Crested Grebe was skipped
      And Alice holds 3 cards

  Rule: The cards are of no use until the turn ends

    Scenario Outline: Barn Swallow cannot tuck a card that <bird> drew
      Given Alice has Barn Swallow and <bird> in wetland
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates <bird>
      And Alice draws 3 cards from the deck
      And Alice activates Barn Swallow
      Then Alice cannot tuck Osprey
      When Alice tucks Mallard
      And Alice draws Blue Jay from the tray
      Then Alice cannot keep Blue Jay
      When Alice keeps Willet
      Then Alice holds Brant, Blue Jay and Willet
      And Alice holds 3 cards

      Examples:
        | bird                  |
        | Great Crested Grebe   |
        | Wilson's Storm Petrel |
