@rule.R49
Feature: Bonus cards for eggs and for cards in hand
  Three bonus cards depend on how their holder stands when the game ends, and not
  on which birds they chose.

  Rule: Breeding Manager counts birds with at least four eggs
    Each is worth 1 point.

    Scenario Outline: Breeding Manager with <first> and <second> eggs on two birds
      Given Alice has the bonus card Breeding Manager
      And Alice has Wild Turkey and Scaled Quail in grassland
      And Wild Turkey has <first> eggs
      And Scaled Quail has <second> eggs
      Then Alice scores <points> points from bonus cards

      Examples:
        | first | second | points |
        | 3     | 3      | 0      |
        | 4     | 3      | 1      |
        | 4     | 4      | 2      |
        | 5     | 6      | 2      |

  Rule: Oologist counts birds with at least one egg
    7 or 8 score 3 points; 9 or more score 6. Several eggs on one bird count once.

    Scenario Outline: Oologist with a count of <count>
      Given Alice has the bonus card Oologist
      And Alice has these birds:
        | bird        | habitat   | eggs      |
        | Wild Turkey | forest    | 5         |
        | Blue Jay    | forest    | 1         |
        | Bushtit     | forest    | 1         |
        | Bobolink    | grassland | 1         |
        | Killdeer    | grassland | 1         |
        | Inca Dove   | grassland | 1         |
        | Mallard     | wetland   | <Mallard> |
        | Brant       | wetland   | <Brant>   |
        | Osprey      | wetland   | <Osprey>  |
        | Willet      | wetland   | <Willet>  |
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | Mallard | Brant | Osprey | Willet |
        | 6     | 0      | 0       | 0     | 0      | 0      |
        | 7     | 3      | 1       | 0     | 0      | 0      |
        | 8     | 3      | 1       | 1     | 0      | 0      |
        | 9     | 6      | 1       | 1     | 1      | 0      |
        | 10    | 6      | 1       | 1     | 1      | 1      |

  Rule: Visionary Leader counts the bird cards in its holder's hand
    5 to 7 score 4 points; 8 or more score 7. Played and tucked birds do not count.

    Scenario Outline: Visionary Leader with a count of <count>
      Given Alice has the bonus card Visionary Leader
      And Alice holds <count> cards
      And Alice has Barred Owl in forest
      And Barred Owl has 1 tucked card
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points |
        | 4     | 0      |
        | 5     | 4      |
        | 7     | 4      |
        | 8     | 7      |
        | 12    | 7      |
