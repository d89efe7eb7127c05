@rule.O20
Feature: The Data Analyst bonus cards
  Each row has a Data Analyst. It looks for birds that stand next to each other in
  order of wingspan, rising or falling. A run of 3 scores 3 points, a run of 4
  scores 5, and a run of 5 scores 8.

  Background:
    Given the game includes the Oceania expansion

  Rule: Each card scores the run in its own row

    Scenario Outline: <card> with wingspans of <wingspans>
      Given Alice has the bonus card <card>
      And Alice has <birds> in <row>
      Then Alice scores <points> points from bonus cards

      Examples:
        | card                   | row       | wingspans           | points | birds                                                            |
        | Forest Data Analyst    | forest    | 15, 46              | 0      | Bushtit and Mourning Dove                                        |
        | Forest Data Analyst    | forest    | 15, 46, 99          | 3      | Bushtit, Mourning Dove and American Crow                         |
        | Forest Data Analyst    | forest    | 15, 20, 46, 99      | 5      | Bushtit, Song Sparrow, Mourning Dove and American Crow           |
        | Forest Data Analyst    | forest    | 15, 20, 46, 99, 107 | 8      | Bushtit, Song Sparrow, Mourning Dove, American Crow and Barn Owl |
        | Grassland Data Analyst | grassland | 15, 46              | 0      | Bushtit and Mourning Dove                                        |
        | Grassland Data Analyst | grassland | 15, 46, 99          | 3      | Bushtit, Mourning Dove and American Crow                         |
        | Grassland Data Analyst | grassland | 15, 20, 46, 99      | 5      | Bushtit, Song Sparrow, Mourning Dove and American Crow           |
        | Grassland Data Analyst | grassland | 15, 20, 46, 99, 107 | 8      | Bushtit, Song Sparrow, Mourning Dove, American Crow and Barn Owl |
        | Wetland Data Analyst   | wetland   | 15, 46              | 0      | Bushtit and Mourning Dove                                        |
        | Wetland Data Analyst   | wetland   | 15, 46, 99          | 3      | Bushtit, Mourning Dove and American Crow                         |
        | Wetland Data Analyst   | wetland   | 15, 20, 46, 99      | 5      | Bushtit, Song Sparrow, Mourning Dove and American Crow           |
        | Wetland Data Analyst   | wetland   | 15, 20, 46, 99, 107 | 8      | Bushtit, Song Sparrow, Mourning Dove, American Crow and Barn Owl |

    Scenario Outline: <card> takes no notice of the other rows
      Given Alice has the bonus card <card>
      And Alice has Bushtit, Mourning Dove and American Crow in <one>
      And Alice has Song Sparrow, Common Grackle and Barn Owl in <other>
      Then Alice scores 0 points from bonus cards

      Examples:
        | card                   | one       | other     |
        | Forest Data Analyst    | grassland | wetland   |
        | Grassland Data Analyst | forest    | wetland   |
        | Wetland Data Analyst   | forest    | grassland |

  Rule: A run goes one way, starts anywhere and has no gaps; equal wingspans do not break it

    Scenario Outline: Wingspans of <wingspans>
      Given Alice has the bonus card Forest Data Analyst
      And Alice has <birds> in forest
      Then Alice scores <points> points from bonus cards

      Examples:
        | wingspans           | points | birds                                                            |
        | 107, 99, 46, 20, 15 | 8      | Barn Owl, American Crow, Mourning Dove, Song Sparrow and Bushtit |
        | 15, 20, 20, 46      | 5      | Bushtit, Song Sparrow, Lincoln's Sparrow and Mourning Dove       |
        | 46, 20, 20, 15      | 5      | Mourning Dove, Song Sparrow, Lincoln's Sparrow and Bushtit       |
        | 107, 15, 46, 99, 20 | 3      | Barn Owl, Bushtit, Mourning Dove, American Crow and Song Sparrow |
        | 15, 99, 46, 107     | 0      | Bushtit, American Crow, Mourning Dove and Barn Owl               |
        | 15, 46, 20, 99, 107 | 3      | Bushtit, Mourning Dove, Song Sparrow, American Crow and Barn Owl |
        | 15, 20, 20, 13      | 3      | Bushtit, Song Sparrow, Lincoln's Sparrow and Anna's Hummingbird  |

  Rule: Only the best run scores

    Scenario Outline: Two runs that share a bird: <wingspans>
      Given Alice has the bonus card Forest Data Analyst
      And Alice has <birds> in forest
      Then Alice scores <points> points from bonus cards

      Examples:
        | wingspans           | points | birds                                                            |
        | 15, 46, 107, 99, 20 | 3      | Bushtit, Mourning Dove, Barn Owl, American Crow and Song Sparrow |

  @rule.O13
  Rule: A flightless bird, shown as *, takes the one wingspan that suits best

    Scenario Outline: Wingspans of <wingspans>
      Given Alice has the bonus card Forest Data Analyst
      And Alice has <birds> in forest
      Then Alice scores <points> points from bonus cards

      Examples:
        | wingspans          | points | birds                                                       |
        | 15, *, 46          | 3      | Bushtit, Emu and Mourning Dove                              |
        | 107, 99, *         | 3      | Barn Owl, American Crow and Emu                             |
        | *, *, 46           | 3      | Emu, Kākāpō and Mourning Dove                               |
        | 15, *, 46, *, 107  | 8      | Bushtit, Emu, Mourning Dove, Kākāpō and Barn Owl            |
        | 15, 99, *, 46, 107 | 3      | Bushtit, American Crow, Emu, Mourning Dove and Barn Owl     |
        | 15, 99, *, 46, 20  | 5      | Bushtit, American Crow, Emu, Mourning Dove and Song Sparrow |
