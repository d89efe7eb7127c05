@handler.whenOpponentLaysLayOnTwoNests
Feature: Laying in a bowl or a ground nest when an opponent lays eggs
  Common Cuckoo has no nest of its own. When an opponent takes the lay-eggs action,
  it puts one egg on another of its owner's birds with a bowl, ground or star nest.

  Background:
    Given the game includes the European expansion
    And Alice has Common Cuckoo in grassland
    And Alice has Carolina Wren in forest
    And Alice has King Rail in wetland

  Rule: One egg goes into one of the two kinds of nest

    @rule.R18
    Scenario Outline: The cuckoo lays in the <nest> nest of <host>
      Given Alice has Hooded Warbler and Bell's Vireo in forest
      And Alice has Trumpeter Swan in wetland
      When Bob chooses to lay eggs
      And Alice activates Common Cuckoo
      Then Alice cannot lay 1 egg on Carolina Wren
      And Alice cannot lay 1 egg on King Rail
      When Alice lays 1 egg on <host>
      Then <host> has 1 egg
      And Alice has 1 egg
      And it is Alice's turn

      Examples:
        | nest   | host           |
        | bowl   | Hooded Warbler |
        | ground | Trumpeter Swan |
        | star   | Bell's Vireo   |

    Scenario: Cavity and platform nests are of no use
      When Bob chooses to lay eggs
      Then Common Cuckoo was skipped
      And Alice has no eggs

  Rule: Only an opponent's lay-eggs action counts

    @rule.R28
    Scenario: Neither Alice's own laying nor Bob's drawing wakes the cuckoo
      Given Alice has Hooded Warbler in forest
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on King Rail
      And Bob chooses to draw cards
      And Bob draws 1 card from the deck
      Then Common Cuckoo was not triggered
      And Hooded Warbler has no eggs
