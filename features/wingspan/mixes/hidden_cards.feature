@rule.R51 @unsettled
Feature: Who sees a card that changes hands
  The boxes move cards between hands, mats and piles in many ways. A player knows a
  card that they have held or that lay face up, and no other.

  Background:
    Given the game includes the European, Oceania and Asia expansions

  Rule: A card is seen only by the players whom it reaches

    @rule.O14
    Scenario: A copied gift is hidden from the owner of the original
      Given a game with Alice, Bob and Carol
      And Alice has Common Myna in grassland
      And Alice holds Mallard
      And Bob has Red Avadavat in grassland
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Common Myna
      And Alice activates Common Myna
      And Alice chooses Carol
      And Alice draws 2 cards from the deck
      Then Carol can see Mallard
      And Bob cannot see Mallard

    @rule.E11
    Scenario: Bob does not see the card that pays for Alice's hawk
      Given Alice holds Eurasian Sparrowhawk and Mallard
      When Alice plays Eurasian Sparrowhawk in forest paying Mallard
      Then Bob cannot see Mallard

  Rule: Tucked cards come to light when they are discarded

    Scenario: Southern Cassowary turns them up
      Given Alice has Wild Turkey in forest
      And Wild Turkey has Mallard tucked behind it
      And Alice holds Southern Cassowary
      And Alice has 3 fruit
      Then Bob cannot see Mallard
      When Alice plays Southern Cassowary in place of Wild Turkey
      And Alice activates Southern Cassowary
      Then Bob can see Mallard

    @rule.E10
    Scenario: Red Kite keeps them hidden
      Given Alice has Wild Turkey in forest
      And Wild Turkey has Mallard tucked behind it
      And Alice holds Red Kite
      When Alice plays Red Kite on top of Wild Turkey
      Then Bob cannot see Mallard

  Rule: A player sees the bonus cards that she is choosing among

    @rule.A9
    Scenario: After Bob's cards for Indian Vulture, Alice sees four new ones for Kākāpō
      Given Alice has Indian Vulture in grassland
      And Alice has Kākāpō in forest
      And Bob has the bonus card Falconer
      And the bonus deck starts with Forester, Oologist, Ecologist and Rodentologist
      When the game ends
      And Alice activates Indian Vulture
      And Alice activates Kākāpō
      Then Alice is asked to keep a bonus card
      And Alice can see the bonus cards Forester, Oologist, Ecologist and Rodentologist
      And Bob cannot see the bonus card Forester
