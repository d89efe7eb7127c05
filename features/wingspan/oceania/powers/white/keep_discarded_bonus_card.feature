@handler.keepDiscardedBonusCard
Feature: Rescuing a discarded bonus card
  On being played, Wrybill lets its owner look through the discarded bonus cards
  and keep one.

  Background:
    Given the game includes the Oceania expansion

  Rule: Any one of the discarded bonus cards is kept

    Background:
      Given Alice holds Wrybill
      And Alice has 1 invertebrate and 1 fish
      And the bonus deck starts with Forester

    @unsettled
    Scenario: Alice picks one of five, unseen by Bob
      No ruling says who may see the discarded bonus cards. Here only the owner does.

      Given the bonus discard pile holds Falconer, Oologist, Historian, Ecologist and Anatomist
      When Alice plays Wrybill in wetland
      And Alice activates Wrybill
      Then Alice is offered 5 bonus cards
      And Alice cannot keep the bonus card Forester
      And Bob cannot see the bonus card Oologist
      When Alice keeps the bonus card Oologist
      Then Alice has the bonus card Oologist
      And Alice has 1 bonus card
      And the bonus discard pile holds Falconer, Historian, Ecologist and Anatomist
      And it is Bob's turn

    Scenario: The bonus deck is no substitute for an empty pile
      When Alice plays Wrybill in wetland
      Then Wrybill was skipped
      And Alice has no bonus cards
