@handler.swapBonusCard
Feature: Trading one bonus card for two
  On being played, North Island Brown Kiwi lets its owner give up a bonus card.
  The owner then draws four, and keeps two of those.

  Background:
    Given the game includes the Oceania expansion

  Rule: The old card goes before the new ones are seen

    Background:
      Given Alice holds North Island Brown Kiwi
      And Alice has 2 invertebrates and 1 seed
      And the bonus deck starts with Falconer, Oologist, Historian and Ecologist

    Scenario: Alice gives up Forester and keeps two of four
      Given Alice has the bonus cards Forester and Anatomist
      When Alice plays North Island Brown Kiwi in forest
      And Alice activates North Island Brown Kiwi
      Then Alice cannot see the bonus card Falconer
      When Alice names the bonus card Forester
      Then Alice is offered 4 bonus cards
      When Alice keeps the bonus cards Oologist and Ecologist
      Then Alice has the bonus cards Anatomist, Oologist and Ecologist
      And Alice has 3 bonus cards
      And the bonus discard pile holds Forester, Falconer and Historian
      And it is Bob's turn

    @rule.R24
    Scenario: With no bonus card to give up, none is drawn
      When Alice plays North Island Brown Kiwi in forest
      Then North Island Brown Kiwi was skipped
      And Alice has no bonus cards
