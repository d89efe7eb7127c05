Feature: Bonus cards for a run of points
  Each row has a Ranger. It looks for an unbroken run of birds in that row whose
  printed points keep rising, or keep falling, by any step. A run of 3 scores 3
  points, 4 score 5, and 5 score 8.

  Background:
    Given the game includes the Asia expansion

  Rule: Each Ranger scores the run in its own row
    Mourning Dove is worth 0, Turkey Vulture 1, Bushtit 2, American Crow 4 and
    Fish Crow 6.

    @rule.A12
    Scenario Outline: <card> with a run of <count>
      Given Alice has the bonus card <card>
      And Alice has <birds> in <row>
      Then Alice scores <points> points from bonus cards

      Examples:
        | card             | row       | count | points | birds                                                               |
        | Forest Ranger    | forest    | 2     | 0      | Mourning Dove and Turkey Vulture                                    |
        | Forest Ranger    | forest    | 3     | 3      | Mourning Dove, Turkey Vulture and Bushtit                           |
        | Forest Ranger    | forest    | 4     | 5      | Mourning Dove, Turkey Vulture, Bushtit and American Crow            |
        | Forest Ranger    | forest    | 5     | 8      | Mourning Dove, Turkey Vulture, Bushtit, American Crow and Fish Crow |
        | Grassland Ranger | grassland | 2     | 0      | Mourning Dove and Turkey Vulture                                    |
        | Grassland Ranger | grassland | 3     | 3      | Mourning Dove, Turkey Vulture and Bushtit                           |
        | Grassland Ranger | grassland | 4     | 5      | Mourning Dove, Turkey Vulture, Bushtit and American Crow            |
        | Grassland Ranger | grassland | 5     | 8      | Mourning Dove, Turkey Vulture, Bushtit, American Crow and Fish Crow |
        | Wetland Ranger   | wetland   | 2     | 0      | Mourning Dove and Turkey Vulture                                    |
        | Wetland Ranger   | wetland   | 3     | 3      | Mourning Dove, Turkey Vulture and Bushtit                           |
        | Wetland Ranger   | wetland   | 4     | 5      | Mourning Dove, Turkey Vulture, Bushtit and American Crow            |
        | Wetland Ranger   | wetland   | 5     | 8      | Mourning Dove, Turkey Vulture, Bushtit, American Crow and Fish Crow |

    @rule.A12
    Scenario Outline: <card> ignores a run in the <row>
      Given Alice has the bonus card <card>
      And Alice has Mourning Dove, Turkey Vulture and Bushtit in <row>
      Then Alice scores 0 points from bonus cards

      Examples:
        | card             | row       |
        | Forest Ranger    | grassland |
        | Grassland Ranger | wetland   |
        | Wetland Ranger   | forest    |

  Rule: A run goes one way, with no two birds equal
    House Finch and Common Grackle are worth 3 each.

    @rule.A12
    Scenario Outline: <card> with points of <values>
      Given Alice has the bonus card <card>
      And Alice has <birds> in <row>
      Then Alice scores <points> points from bonus cards

      Examples:
        | card             | row       | values        | points | birds                                                                 |
        | Forest Ranger    | forest    | 6, 4, 2, 0    | 5      | Fish Crow, American Crow, Bushtit and Mourning Dove                   |
        | Forest Ranger    | forest    | 6, 0, 2, 4, 1 | 3      | Fish Crow, Mourning Dove, Bushtit, American Crow and Turkey Vulture   |
        | Forest Ranger    | forest    | 2, 3, 3, 4    | 0      | Bushtit, House Finch, Common Grackle and American Crow                |
        | Grassland Ranger | grassland | 4, 3, 3, 2    | 0      | American Crow, House Finch, Common Grackle and Bushtit                |
        | Wetland Ranger   | wetland   | 0, 2, 3, 3, 4 | 3      | Mourning Dove, Bushtit, House Finch, Common Grackle and American Crow |

    @rule.A12 @unsettled
    Scenario: A run up and a run down score only once
      Given Alice has the bonus card Forest Ranger
      And Alice has Mourning Dove, Bushtit, Fish Crow, American Crow and Turkey Vulture in forest
      Then Alice scores 3 points from bonus cards
