@handler.cacheOrTuckThenTuck
Feature: A cache or a tuck, doubled from the deck
  Rook takes either one token of its owner's food or one card from her hand. For
  either, it also tucks the deck's top card.

  Background:
    Given the game includes the Asia expansion

  Rule: One payment of either kind earns a card from the deck

    Scenario Outline: Alice caches a <food>
      Given Alice has Inca Dove and Rook in grassland
      And Alice has 2 birds in forest
      And Alice has 1 fish and 1 fruit
      And Alice holds Osprey
      And the deck starts with Mallard
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Rook
      And Alice caches 1 <food> on Rook
      Then Rook has 1 cached <food>
      And Rook has Mallard tucked behind it
      And Rook has 1 tucked card
      And Alice has 1 food in total
      And Alice holds Osprey
      And it is Bob's turn

      Examples:
        | food  |
        | fish  |
        | fruit |

    Scenario: Alice tucks a card
      Given Alice has Inca Dove and Rook in grassland
      And Alice has 2 birds in forest
      And Alice has 1 fish
      And Alice holds Osprey and Willet
      And the deck starts with Mallard
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Rook
      And Alice tucks Osprey
      Then Rook has Osprey and Mallard tucked behind it
      And Rook has 2 tucked cards
      And Alice has 1 fish
      And Alice holds Willet
      And it is Bob's turn

    @rule.R24
    Scenario: With no food and no card, nothing comes from the deck
      Given Alice has Rook in grassland
      When Alice chooses to lay eggs
      Then Rook was skipped
      And Rook has no tucked cards
