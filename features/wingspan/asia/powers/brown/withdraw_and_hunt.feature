@handler.withdrawAndHunt
Feature: A fisher that hands over its catch
  Great Cormorant's owner may first move one fish from it into her own supply,
  where she can spend it. Then it rolls two dice, and caches one fish if any
  shows.

  Background:
    Given the game includes the Asia expansion

  Rule: One cached fish may be withdrawn, before the roll

    Scenario: Alice withdraws one of two fish, and the hunt fails
      Given Alice has Great Cormorant in wetland with 2 cached fish
      And the next roll is seed/invertebrate and rodent
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Great Cormorant
      And Alice accepts
      Then Alice has 1 fish
      And Great Cormorant has 1 cached fish
      And it is Bob's turn

    Scenario: Alice leaves the fish where it is, and the hunt adds another
      Given Alice has Great Cormorant in wetland with 1 cached fish
      And the next roll is fish and fruit
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Great Cormorant
      And Alice declines
      Then Alice has no food
      And Great Cormorant has 2 cached fish
      And it is Bob's turn

    @rule.A2
    Scenario: Neither the new fish nor any other food can be withdrawn
      Given Alice has King Rail in wetland with 1 cached fish
      And Alice has Great Cormorant in wetland with 1 cached seed
      And Alice has 2 birds in forest
      And the next roll is fish and fish
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Great Cormorant
      Then Alice has no food
      And Great Cormorant has 1 cached fish and 1 cached seed
      And the birdfeeder is unchanged
      And it is Bob's turn

  Rule: Only a new fish is a catch

    @rule.E19 @unsettled
    Scenario: Withdrawing a fish does not rouse Bob's vulture
      Given Alice has Great Cormorant in wetland with 1 cached fish
      And Bob has Turkey Vulture in forest
      And the next roll is fruit and fruit
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Great Cormorant
      And Alice accepts
      Then Alice has 1 fish
      And Turkey Vulture was not triggered

    @rule.E19
    Scenario: A fish from the roll rouses it
      Given Alice has Great Cormorant in wetland
      And Bob has Turkey Vulture in forest
      And the next roll is fish and fruit
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Great Cormorant
      Then Bob is asked whether to activate Turkey Vulture
