@handler.layOnTouchingBird
Feature: Laying an egg on the bird next door
  Pūkeko lays one egg on a bird that touches it: to its left, to its right or
  just above it.

  Background:
    Given the game includes the Oceania expansion

  Rule: The egg goes on a bird that shares an edge with Pūkeko

    @rule.O17
    Scenario Outline: <bird> is <where>
      Given Alice has Trumpeter Swan, Pūkeko, Brant and King Rail in wetland
      And Alice has Wild Turkey and Bobolink in grassland
      And Alice has Hooded Warbler and American Woodcock in forest
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Pūkeko
      Then Alice cannot lay 1 egg on <barred>
      When Alice lays 1 egg on <bird>
      Then <bird> has 1 egg
      And Alice has 1 egg
      And it is Bob's turn

      Examples:
        | bird           | where                                          | barred            |
        | Trumpeter Swan | on the left, and King Rail too far right       | King Rail         |
        | Brant          | on the right, and Wild Turkey only at a corner | Wild Turkey       |
        | Bobolink       | above, and American Woodcock two rows up       | American Woodcock |

    Scenario: Pūkeko is not its own neighbour
      Given Alice has Pūkeko in wetland
      And Alice has Hooded Warbler in forest
      When Alice chooses to draw cards
      And Alice takes no more
      Then Pūkeko was skipped
      And Alice has no eggs
