@handler.gainIfNeighbourHas
Feature: Gaining an invertebrate when either neighbour has one
  Red-Necked Avocet gains one invertebrate from the general supply if a player
  on either side of its owner has one. The neighbours lose nothing.

  Background:
    Given the game includes the Oceania expansion

  Rule: One neighbour is enough, and two bring no more

    Background:
      Given a game with Alice, Bob, Carol and Dave
      And Alice has Red-Necked Avocet in wetland

    @rule.M6 @rule.O16 @unsettled
    Scenario Outline: Bob has <left> and Dave has <right>
      Given Bob has <left>
      And Dave has <right>
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Red-Necked Avocet
      Then Alice has 1 invertebrate
      And Alice has 1 food in total
      And Bob's food is unchanged
      And Dave's food is unchanged
      And it is Bob's turn

      Examples:
        | left            | right           |
        | 1 invertebrate  | 1 seed          |
        | 1 seed          | 1 invertebrate  |
        | 2 invertebrates | 2 invertebrates |

    @rule.M6
    Scenario: Carol, across the table, is no neighbour
      Given Alice has 1 invertebrate
      And Carol has 1 invertebrate
      And Bob has 1 nectar
      When Alice chooses to draw cards
      And Alice takes no more
      Then Red-Necked Avocet was skipped
      And Alice's food is unchanged
