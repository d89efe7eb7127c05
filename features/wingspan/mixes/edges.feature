Feature: At the edges of the table
  Some rules show only in a crowded game, in the last row, or when everything is at stake.

  Background:
    Given the game includes the European and Asia expansions

  Rule: With four players, the player opposite is nobody's neighbour

    @rule.M6
    Scenario: Indian Vulture looks to the right, past Carol
      Given a game with Alice, Bob, Carol and Dave
      And it is round 4
      And Alice has Indian Vulture in grassland
      And Alice has Barn Owl in forest
      And Carol has the bonus card Oologist
      And Dave has the bonus card Falconer
      When the game ends
      And Alice activates Indian Vulture
      Then Alice scores 2 points from bonus cards

  Rule: A supply pays no more than it holds

    @rule.E13
    Scenario: After her only loose seed, the second must come from Coal Tit
      Given Alice has Coal Tit in forest
      And Coal Tit has 2 cached seeds
      And Alice has 1 seed
      And Alice holds Canada Goose
      When Alice plays Canada Goose in grassland
      And Alice spends 1 seed from the supply
      Then Alice cannot spend 1 seed from the supply
      And Coal Tit has 1 cached seed
      And Alice has no food

  Rule: A player may roll all of her dice again

    Scenario: Philippine Eagle starts afresh
      Given Alice has Philippine Eagle in forest
      And the next roll is seed, seed, fish, fish and fruit
      And the next roll is rodent, rodent, rodent, fish and fish
      And the bonus deck starts with Falconer and Oologist
      When the round ends
      And Alice activates Philippine Eagle
      And Alice rerolls seed, seed, fish, fish and fruit
      And Alice stops
      And Alice keeps the bonus card Falconer
      Then Alice has the bonus card Falconer

  Rule: A power looks at what the tray and the deck have between them

    @rule.R21 @unsettled
    Scenario: Great Crested Grebe is due four cards, and finds one in each
      Given Alice has Great Crested Grebe in wetland
      And the tray shows Mallard
      And the deck holds only Osprey
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Great Crested Grebe
      And Alice draws Mallard from the tray
      Then Alice can keep Mallard
      When Alice keeps Osprey
      Then Alice holds 1 card
      And it is Bob's turn
