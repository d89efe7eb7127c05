@handler.giveCardToDraw
Feature: Giving a card away to draw two
  Red Avadavat's owner hands one of her cards to an opponent of her choice, and
  then draws two from the tray or the deck.

  Background:
    Given the game includes the Asia expansion

  Rule: The gift comes first

    @rule.R19 @rule.R24
    Scenario: Alice gives Mallard to Carol
      Given a game with Alice, Bob and Carol
      And Alice has Red Avadavat in wetland
      And Alice holds Mallard
      And the tray shows Osprey, Willet and Brant
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Red Avadavat
      And Alice gives away Mallard
      And Alice chooses Carol
      And Alice draws Osprey from the tray
      And Alice draws 1 card from the deck
      Then Carol holds Mallard
      And Carol holds 1 card
      And Bob holds no cards
      And Alice holds 3 cards
      And it is Bob's turn

    @rule.R24
    Scenario: With nothing to give, Alice draws nothing
      Given Alice has Red Avadavat in grassland
      When Alice chooses to lay eggs
      Then Red Avadavat was skipped
      And Alice holds no cards
