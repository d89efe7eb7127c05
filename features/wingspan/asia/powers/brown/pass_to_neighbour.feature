@handler.passToNeighbour
Feature: Sending a bird to a neighbour
  When one of these two is the last bird of its row, its owner may hand it to a
  neighbour and draw three cards. Blue Rock-Thrush travels to the left and Spotted
  Dove to the right. The giver picks the row in which it lands.

  Background:
    Given the game includes the Asia expansion

  Rule: The bird changes hands, and the giver draws three cards

    @rule.A6 @rule.M6
    Scenario Outline: <bird> goes to <neighbour>
      Given a game with Alice, Bob and Carol
      And Alice has <bird> in forest
      And the tray shows Mallard, Osprey and Willet
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates <bird>
      And Alice moves <bird> to wetland
      And Alice draws Mallard from the tray
      And Alice draws 2 cards from the deck
      Then <neighbour> has <bird> in wetland
      And <other> has no birds
      And Alice has no birds
      And Alice holds 3 cards
      And <neighbour> holds no cards
      And it is Bob's turn

      Examples:
        | bird             | neighbour | other |
        | Blue Rock-Thrush | Bob       | Carol |
        | Spotted Dove     | Carol     | Bob   |

  Rule: Only the last bird of a row can leave, and only for a free slot

    @rule.A6
    Scenario Outline: <bird> has a bird to its right
      Given Alice has <bird> and Wild Turkey in forest
      When Alice chooses to gain food
      And Alice takes 1 rodent and 1 fish from the birdfeeder
      Then <bird> was skipped
      And Alice holds no cards

      Examples:
        | bird             |
        | Blue Rock-Thrush |
        | Spotted Dove     |

    @rule.A6 @unsettled
    Scenario Outline: Bob's mat has no room for <bird>
      Given Alice has <bird> in forest
      And Bob has 5 birds in forest
      And Bob has 5 birds in grassland
      And Bob has 5 birds in wetland
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      Then <bird> was skipped
      And Alice has <bird> in forest
      And Alice holds no cards

      Examples:
        | bird             |
        | Blue Rock-Thrush |
        | Spotted Dove     |
