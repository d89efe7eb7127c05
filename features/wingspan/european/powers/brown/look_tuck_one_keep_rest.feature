@handler.lookTuckOneKeepRest
Feature: Two cards from the deck, one to tuck and one to keep
  Audouin's Gull shows its owner the top two cards of the deck. She picks the one
  that goes behind the gull, and the other joins her hand.

  Background:
    Given the game includes the European expansion
    And Alice has Audouin's Gull in wetland
    And the deck starts with Mallard, Brant, Osprey and Willet

  Rule: One new card is tucked and the other is kept

    Scenario Outline: Alice tucks <tucked> and so keeps <kept>
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Audouin's Gull
      And Alice tucks <tucked>
      Then Audouin's Gull has <tucked> tucked behind it
      And Audouin's Gull has 1 tucked card
      And Alice holds Mallard and <kept>
      And Alice holds 2 cards
      And the deck starts with Willet
      And the tray is unchanged
      And it is Bob's turn

      Examples:
        | tucked | kept   |
        | Brant  | Osprey |
        | Osprey | Brant  |

    Scenario: An older card cannot be tucked instead, and Bob sees neither new one
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Audouin's Gull
      Then Alice cannot tuck Mallard
      And Alice can see Brant and Osprey
      And Bob cannot see Brant and Osprey

  Rule: The power is optional

    @rule.R8
    Scenario: Declining leaves both cards on the deck
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice declines Audouin's Gull
      Then the deck starts with Brant and Osprey
      And Audouin's Gull has no tucked cards
