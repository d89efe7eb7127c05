@handler.keepOneGiveOne
Feature: Keeping one card and giving one away
  These two birds take the top two cards of the deck. The owner keeps one, and
  an opponent of the owner's choice gets the other.

  Background:
    Given the game includes the Oceania expansion

  Rule: One new card stays and the other goes to an opponent

    Scenario Outline: <bird> sends a card to Carol
      Given a game with Alice, Bob and Carol
      And Alice has <bird> in wetland
      And Alice holds Mallard
      And the deck starts with Brant, Bobolink and Inca Dove
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates <bird>
      Then Alice cannot keep Inca Dove
      And Alice cannot keep Mallard
      When Alice keeps Bobolink
      And Alice chooses Carol
      Then Alice holds Mallard and Bobolink
      And Alice holds 2 cards
      And Carol holds Brant
      And Bob holds no cards
      And the deck starts with Inca Dove
      And it is Bob's turn

      Examples:
        | bird              |
        | Green Pygmy-Goose |
        | Pink-Eared Duck   |

    Scenario: With two players the other card is Bob's
      Given Alice has Green Pygmy-Goose in wetland
      And the deck starts with Brant and Bobolink
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Green Pygmy-Goose
      And Alice keeps Brant
      Then Alice holds Brant
      And Bob holds Bobolink
      And the discard pile is empty
      And it is Bob's turn
