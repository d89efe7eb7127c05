@handler.everyoneDrawsAndGains
Feature: A card and an invertebrate for everyone
  When Ibisbill is played, every player gets one card from the deck and one
  invertebrate. Its owner then gets a second card from the deck.

  Background:
    Given the game includes the Asia expansion

  Rule: Everyone gets a share, and the owner an extra card

    @rule.R43
    Scenario: Three players take four cards
      Given a game with Alice, Bob and Carol
      And Alice holds Ibisbill
      And Alice has 2 invertebrates and 1 fish
      And the deck starts with Mallard, Osprey, Willet, Brant and Killdeer
      When Alice plays Ibisbill in wetland
      And Alice activates Ibisbill
      Then Alice holds Mallard and Brant
      And Bob holds Osprey
      And Carol holds Willet
      And the deck starts with Killdeer
      And Alice has 1 invertebrate
      And Bob has 1 invertebrate
      And Carol has 1 invertebrate
      And it is Bob's turn
