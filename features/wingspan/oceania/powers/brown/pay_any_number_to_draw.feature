@handler.payAnyNumberToDraw
Feature: Trading food for cards
  Kelp Gull's owner gives up any amount of food, of any kinds, and draws one
  card for each token.

  Background:
    Given the game includes the Oceania expansion

  Rule: Each token buys a card from the tray or the deck

    @rule.O6 @rule.R19
    Scenario: Three tokens of four buy three cards
      Given Alice has Kelp Gull in wetland
      And Alice has 2 fish, 1 seed and 1 nectar
      And the tray shows Brant, Bobolink and Inca Dove
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Kelp Gull
      And Alice discards 1 fish, 1 seed and 1 nectar
      And Alice draws Brant from the tray
      And Alice draws 2 cards from the deck
      Then Alice holds 3 cards
      And Alice has 1 fish
      And Alice has 1 food in total
      And Alice has spent 1 nectar in wetland
      And it is Bob's turn

    Scenario: There is no upper limit
      Given Alice has Kelp Gull in wetland
      And Alice has 9 seeds
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Kelp Gull
      And Alice discards 9 seeds
      And Alice draws 9 cards from the deck
      Then Alice holds 9 cards
      And Alice has no food

    Scenario: No food buys no cards
      Given Alice has Kelp Gull in wetland
      When Alice chooses to draw cards
      And Alice takes no more
      Then Kelp Gull was skipped
      And Alice holds no cards
