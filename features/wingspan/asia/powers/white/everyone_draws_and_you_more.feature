@handler.everyoneDrawsAndYouMore
Feature: Two cards for everyone, and a third for the owner
  When Indian Peafowl is played, every player gets two cards from the deck. Its
  owner then draws one more, which alone may come from the tray.

  Background:
    Given the game includes the Asia expansion

  Rule: Only the extra card is a free choice

    @rule.R19
    Scenario: The first two cards come from the deck unasked
      Given Alice holds Indian Peafowl
      And Alice has 1 invertebrate and 2 seeds
      When Alice plays Indian Peafowl in wetland
      And Alice activates Indian Peafowl
      Then Alice holds 2 cards
      And Bob holds 2 cards
      And the tray is unchanged
      And Alice is asked to draw cards

    @rule.R19 @rule.R43
    Scenario Outline: Alice draws <extra>
      Given Alice holds Indian Peafowl
      And Alice has 1 invertebrate and 2 seeds
      And the tray shows Blue Jay, Anhinga and Bushtit
      And the deck starts with Mallard, Osprey, Willet, Brant and Killdeer
      When Alice plays Indian Peafowl in forest
      And Alice activates Indian Peafowl
      And Alice draws 2 cards from the deck
      And Bob draws 2 cards from the deck
      And Alice draws <extra>
      Then Alice holds Mallard, Osprey and <card>
      And Alice holds 3 cards
      And Bob holds Willet and Brant
      And Bob holds 2 cards
      And it is Bob's turn

      Examples:
        | extra                 | card     |
        | Anhinga from the tray | Anhinga  |
        | 1 card from the deck  | Killdeer |
