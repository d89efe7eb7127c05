@handler.copyBrownPower
Feature: Copying a neighbour's forest bird
  Superb Lyrebird borrows one brown power from the forest of the player on its
  owner's right, and Tūī from the forest of the player on the left. The power
  works as if it were printed on the copier, whose owner pays and gains. The
  original bird is untouched.

  Background:
    Given the game includes the Oceania expansion

  Rule: One brown power is copied from one neighbour's forest

    @rule.M6 @rule.O14
    Scenario Outline: <bird> copies from <neighbour>'s forest only
      Given a game with Alice, Bob and Carol
      And Alice has <bird> in forest
      And <neighbour> has Carolina Chickadee, Northern Cardinal and Carolina Wren in forest
      And <neighbour> has Spotted Towhee in grassland
      And <other> has Blue-gray Gnatcatcher in forest
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates <bird>
      Then Alice cannot choose Carolina Wren
      And Alice cannot choose Spotted Towhee
      And Alice cannot choose Blue-gray Gnatcatcher
      When Alice chooses Carolina Chickadee
      Then <bird> has 1 cached seed
      And Carolina Chickadee has no cached food
      And Alice has no food
      And it is Bob's turn

      Examples:
        | bird            | neighbour | other |
        | Superb Lyrebird | Carol     | Bob   |
        | Tūī             | Bob       | Carol |

    @rule.O14
    Scenario: A forest without a brown bird offers nothing
      Given Alice has Superb Lyrebird in forest
      And Bob has Wild Turkey and Turkey Vulture in forest
      When Alice chooses to gain food
      And Alice takes no more
      Then Superb Lyrebird was skipped
      And it is Bob's turn

  Rule: The power is the copier's own while it runs

    @rule.O14
    Scenario: Alice pays for the copy from her own hand
      Given Alice has Superb Lyrebird in forest
      And Alice holds Brant
      And Bob has Cedar Waxwing in forest
      And Bob holds Mallard
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Superb Lyrebird
      Then Superb Lyrebird has Brant tucked behind it
      And Alice has 1 fruit
      And Bob's hand is unchanged
      And Bob has no food

    @rule.O14
    Scenario: A copied hunt that succeeds feeds a vulture
      Given Alice has Superb Lyrebird in forest
      And Bob has Barred Owl and Turkey Vulture in forest
      And the deck starts with Bobolink
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Superb Lyrebird
      And Bob activates Turkey Vulture
      And Bob takes 1 fish from the birdfeeder
      Then Superb Lyrebird has Bobolink tucked behind it
      And Barred Owl has no tucked cards
      And Bob has 1 fish

    @rule.O14
    Scenario Outline: Moved to the wetland by a copy, <bird> still copies from the forest
      Given Alice has <bird> in forest
      And Bob has Song Sparrow and Northern Cardinal in forest
      And Bob has Mallard in wetland
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates <bird>
      And Alice chooses Song Sparrow
      And Alice moves <bird> to wetland
      And Bob passes
      And Alice chooses to draw cards
      And Alice takes no more
      And Alice activates <bird>
      And Alice chooses Northern Cardinal
      Then <bird> is in wetland
      And Song Sparrow is in forest
      And Alice has 1 fruit

      Examples:
        | bird            |
        | Superb Lyrebird |
        | Tūī             |
