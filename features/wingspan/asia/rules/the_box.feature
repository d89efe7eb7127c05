Feature: What the Asia box adds
  In a game for two to five players, Asia adds 90 birds and 11 bonus cards. The
  mat, the dice, the deal and the goals stay as they are. Its Duet and Flock games
  are not part of this rulebook.

  Background:
    Given the game includes the Asia expansion

  Rule: The base game's rules stand

    @rule.A1
    Scenario: The deal is the usual one
      Given the game starts at the deal
      And Alice is dealt Azure Tit, Smew, Rook, Twite and Mallard
      And Alice is dealt the bonus cards Winter Feeder and Falconer
      And Bob is dealt the bonus cards Forest Ranger and Oologist
      When Alice starts with Smew and the bonus card Winter Feeder, giving up 1 rodent
      Then Bob is offered 5 birds
      When Bob starts with no birds and the bonus card Forest Ranger
      Then Alice has 4 food in total
      And Bob has 5 food in total
      And Alice has 8 action cubes left

    @rule.A1
    Scenario: One bird in the forest still yields one die, and a trade
      Given Alice has Small Minivet in forest
      And Alice holds Smew
      When Alice chooses to gain food with the trade
      And Alice takes 1 seed from the birdfeeder
      And Alice discards Smew
      And Alice takes 1 fruit from the birdfeeder
      Then Alice has 2 food in total
      And it is Bob's turn

  Rule: Its cards join the decks

    @rule.A1 @rule.M3
    Scenario: The decks hold 180 + 90 birds and 26 + 11 bonus cards, less Historian
      Given the tray is empty
      Then the deck holds 270 cards
      And the bonus deck holds 36 cards
