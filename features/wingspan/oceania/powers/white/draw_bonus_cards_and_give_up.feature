@handler.drawBonusCardsAndGiveUp
Feature: Three new bonus cards, and any two given up
  On being played, Abbott's Booby adds three bonus cards to its owner's. The
  owner then discards any two, old or new.

  Background:
    Given the game includes the Oceania expansion

  Rule: Any two bonus cards may go

    Background:
      Given Alice holds Abbott's Booby
      And Alice has 2 fish
      And Alice has the bonus card Forester
      And the bonus deck starts with Falconer, Oologist, Historian and Ecologist

    Scenario Outline: Alice gives up <first> and <second>
      When Alice plays Abbott's Booby in wetland
      And Alice activates Abbott's Booby
      And Alice names the bonus card <first>
      And Alice names the bonus card <second>
      Then Alice has the bonus cards <kept>
      And Alice has 2 bonus cards
      And the bonus discard pile holds <first> and <second>
      And it is Bob's turn

      Examples:
        | first    | second    | kept                   |
        | Falconer | Oologist  | Forester and Historian |
        | Forester | Historian | Falconer and Oologist  |
