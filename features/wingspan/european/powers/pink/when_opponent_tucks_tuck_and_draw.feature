@handler.whenOpponentTucksTuckAndDraw @rule.E17
Feature: Tucking from the hand when an opponent tucks
  Whenever another player tucks a card, Snow Bunting may tuck one from its owner's
  hand. She draws a card in its place, but only when that player's turn ends.

  Background:
    Given the game includes the European expansion
    And Alice has Snow Bunting and Trumpeter Swan in wetland
    And Bob has Scaled Quail and Canada Goose in grassland
    And Bob has 1 seed

  Rule: The tuck comes at once, and the draw at the end of the turn

    Scenario Outline: Bob's next bird acts before Alice draws <source>
      Given Alice holds Mallard and Brant
      And the tray shows Blue Jay, Bobolink and Bushtit
      When Bob chooses to lay eggs
      And Bob lays 3 eggs on Canada Goose
      And Bob activates Canada Goose
      And Alice activates Snow Bunting
      And Alice tucks Mallard
      Then Alice holds 1 card
      When Bob activates Scaled Quail
      And Alice draws <source>
      Then Snow Bunting has Mallard tucked behind it
      And Alice scores 1 point from tucked cards
      And Alice holds 2 cards
      And the tray shows 3 cards
      And it is Alice's turn

      Examples:
        | source                 |
        | 1 card from the deck   |
        | Blue Jay from the tray |

  Rule: No tuck means no draw

    @unsettled
    Scenario: Alice's hand is empty
      When Bob chooses to lay eggs
      And Bob lays 3 eggs on Canada Goose
      And Bob activates Canada Goose
      And Bob declines Scaled Quail
      Then Snow Bunting was skipped
      And Alice holds no cards
      And it is Alice's turn

    Scenario: Bob tucks nothing
      Given Alice holds Mallard
      When Bob chooses to lay eggs
      And Bob lays 3 eggs on Canada Goose
      And Bob declines Canada Goose
      And Bob activates Scaled Quail
      Then Snow Bunting was not triggered
      And Alice's hand is unchanged
