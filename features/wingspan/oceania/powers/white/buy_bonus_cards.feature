@handler.buyBonusCards
Feature: Paying food to see more bonus cards
  On being played, Kea draws one bonus card. Having seen it, the owner may pay
  any amount of food, once, for as many more. One of the cards drawn is kept.

  Background:
    Given the game includes the Oceania expansion

  Rule: Each token shows one more card, and one card is kept in all

    Background:
      Given Alice holds Kea
      And Alice has the bonus card Forester
      And the bonus deck starts with Falconer, Oologist, Historian and Ecologist

    @rule.O6
    Scenario: Two tokens give a choice of three
      Given Alice has 1 fruit, 2 nectar and 2 fish
      When Alice plays Kea in forest paying 1 fruit and 1 nectar
      And Alice activates Kea
      Then Alice can see the bonus card Falconer
      And Alice cannot see the bonus card Oologist
      When Alice discards 1 fish and 1 nectar
      Then Alice is offered 3 bonus cards
      And Alice cannot keep the bonus card Forester
      When Alice keeps the bonus card Historian
      Then Alice has the bonus cards Forester and Historian
      And the bonus discard pile holds Falconer and Oologist
      And Alice has 1 food in total
      And Alice has spent 2 nectar in forest
      And it is Bob's turn

    Scenario: Paying nothing keeps the first card
      Given Alice has 1 fruit, 1 nectar and 1 fish
      When Alice plays Kea in forest paying 1 fruit and 1 nectar
      And Alice activates Kea
      And Alice stops
      Then Alice has the bonus cards Forester and Falconer
      And Alice has 2 bonus cards
      And Alice has 1 fish
      And it is Bob's turn

    Scenario: With no food left, the first card is still drawn
      Given Alice has 1 fruit and 1 nectar
      When Alice plays Kea in grassland
      And Alice activates Kea
      Then Alice has the bonus cards Forester and Falconer
      And the bonus discard pile is empty
      And it is Bob's turn

  @rule.R21 @unsettled
  Rule: No food is asked for when no further bonus card is left

    Scenario: Kea draws the last bonus card, and Alice keeps her fish
      Given Alice holds Kea
      And Alice has 1 fruit, 1 nectar and 1 fish
      And the bonus deck holds only Falconer
      When Alice plays Kea in forest paying 1 fruit and 1 nectar
      And Alice activates Kea
      Then Alice has the bonus card Falconer
      And Alice has 1 fish
      And it is Bob's turn
