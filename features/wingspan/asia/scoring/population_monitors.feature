Feature: Bonus cards for different nests
  Each row has a Population Monitor, which counts the different kinds of nest in
  it. 2 or 3 kinds score 3 points, 4 score 5, and 5 score 8. Every star nest is
  one more kind, so five needs a star.

  Background:
    Given the game includes the Asia expansion

  Rule: Each Monitor counts the nests in its own row
    House Finch has a bowl, Barn Owl a cavity, Fish Crow a platform, Common
    Nighthawk a ground nest and Bushtit a star.

    @rule.A12
    Scenario Outline: <card> with a count of <count>
      Given Alice has the bonus card <card>
      And Alice has <birds> in <row>
      Then Alice scores <points> points from bonus cards

      Examples:
        | card                         | row       | count | points | birds                                                          |
        | Forest Population Monitor    | forest    | 1     | 0      | House Finch                                                    |
        | Forest Population Monitor    | forest    | 2     | 3      | House Finch and Barn Owl                                       |
        | Forest Population Monitor    | forest    | 3     | 3      | House Finch, Barn Owl and Fish Crow                            |
        | Forest Population Monitor    | forest    | 4     | 5      | House Finch, Barn Owl, Fish Crow and Common Nighthawk          |
        | Forest Population Monitor    | forest    | 5     | 8      | House Finch, Barn Owl, Fish Crow, Common Nighthawk and Bushtit |
        | Grassland Population Monitor | grassland | 1     | 0      | House Finch                                                    |
        | Grassland Population Monitor | grassland | 2     | 3      | House Finch and Barn Owl                                       |
        | Grassland Population Monitor | grassland | 3     | 3      | House Finch, Barn Owl and Fish Crow                            |
        | Grassland Population Monitor | grassland | 4     | 5      | House Finch, Barn Owl, Fish Crow and Common Nighthawk          |
        | Grassland Population Monitor | grassland | 5     | 8      | House Finch, Barn Owl, Fish Crow, Common Nighthawk and Bushtit |
        | Wetland Population Monitor   | wetland   | 1     | 0      | House Finch                                                    |
        | Wetland Population Monitor   | wetland   | 2     | 3      | House Finch and Barn Owl                                       |
        | Wetland Population Monitor   | wetland   | 3     | 3      | House Finch, Barn Owl and Fish Crow                            |
        | Wetland Population Monitor   | wetland   | 4     | 5      | House Finch, Barn Owl, Fish Crow and Common Nighthawk          |
        | Wetland Population Monitor   | wetland   | 5     | 8      | House Finch, Barn Owl, Fish Crow, Common Nighthawk and Bushtit |

    @rule.A12
    Scenario Outline: <card> ignores the <row>
      Given Alice has the bonus card <card>
      And Alice has House Finch and Barn Owl in <row>
      Then Alice scores 0 points from bonus cards

      Examples:
        | card                         | row       |
        | Forest Population Monitor    | grassland |
        | Grassland Population Monitor | wetland   |
        | Wetland Population Monitor   | forest    |

  Rule: A kind counts once, but every star counts

    @rule.A12
    Scenario Outline: A forest of <nests>
      Given Alice has the bonus card Forest Population Monitor
      And Alice has <birds> in forest
      Then Alice scores <points> points from bonus cards

      Examples:
        | nests                          | points | birds                                                                   |
        | two bowls                      | 0      | House Finch and Blue Jay                                                |
        | a bowl and a bird with no nest | 0      | House Finch and Asian Koel                                              |
        | two stars                      | 3      | Bushtit and Chimney Swift                                               |
        | two bowls and three stars      | 5      | House Finch, Blue Jay, Bushtit, Chimney Swift and Eastern Phoebe        |
        | five stars                     | 8      | Bushtit, Chimney Swift, Eastern Phoebe, Red-eyed Vireo and Bell's Vireo |
