@rule.O20
Feature: Oceania's bonus cards for nests
  Two bonus cards ask how a player's nests fit together. For both, a star nest is
  any one kind, and not every kind at once as it is elsewhere.

  Background:
    Given the game includes the Oceania expansion

  Rule: Mechanical Engineer counts sets of a bowl, a cavity, a ground and a platform nest
    One set scores 3 points; two or more score 8. The rows make no difference.

    Scenario Outline: Mechanical Engineer with a bowl, a cavity, a ground nest and <more>
      Given Alice has the bonus card Mechanical Engineer
      And Alice has Song Sparrow and Barn Owl in forest
      And Alice has Killdeer in grassland
      And Alice has <birds> in wetland
      Then Alice scores <points> points from bonus cards

      Examples:
        | more                               | points | birds                                                           |
        | another ground nest                | 0      | Mallard                                                         |
        | a platform                         | 3      | Osprey                                                          |
        | a star                             | 3      | Bushtit                                                         |
        | two platforms, a bowl and a cavity | 3      | Osprey, Anhinga, Common Grackle and Wood Duck                   |
        | two platforms and one more of each | 8      | Osprey, Anhinga, Common Grackle, Wood Duck and Mallard          |
        | four stars                         | 3      | Bushtit, Black Tern, Canvasback and Barn Swallow                |
        | five stars                         | 8      | Bushtit, Black Tern, Canvasback, Barn Swallow and Clark's Grebe |

    Scenario: A third set adds nothing
      Given Alice has the bonus card Mechanical Engineer
      And Alice has Song Sparrow, Barn Owl, Wild Turkey and Mourning Dove in forest
      And Alice has American Robin, House Wren, Killdeer and Inca Dove in grassland
      And Alice has Common Grackle, Wood Duck, Mallard and Osprey in wetland
      Then Alice scores 8 points from bonus cards

    @unsettled
    Scenario: A bird without a nest fills no place in a set
      Given Alice has the bonus card Mechanical Engineer
      And Alice has Song Sparrow, Barn Owl, Wild Turkey and Horsfield's Bronze-Cuckoo in forest
      Then Alice scores 0 points from bonus cards

  Rule: Site Selection Expert pays a column 1 point for two matching nests, and 3 for three

    Scenario Outline: A column of <nests>
      Given Alice has the bonus card Site Selection Expert
      And Alice has <forest> in forest
      And Alice has <grassland> in grassland
      And Alice has <wetland> in wetland
      Then Alice scores <points> points from bonus cards

      Examples:
        | nests                       | points | forest       | grassland | wetland    |
        | bowl, cavity and ground     | 0      | Song Sparrow | Barn Owl  | Mallard    |
        | ground, ground and platform | 1      | Wild Turkey  | Killdeer  | Osprey     |
        | ground, cavity and ground   | 1      | Wild Turkey  | Barn Owl  | Mallard    |
        | ground, a gap and ground    | 1      | Wild Turkey  | 0 birds   | Mallard    |
        | three ground nests          | 3      | Wild Turkey  | Killdeer  | Mallard    |
        | one star                    | 0      | Bushtit      | 0 birds   | 0 birds    |
        | bowl, star and ground       | 1      | Song Sparrow | Bushtit   | Mallard    |
        | ground, star and ground     | 3      | Wild Turkey  | Bushtit   | Mallard    |
        | bowl and two stars          | 3      | Song Sparrow | Bushtit   | Black Tern |
        | three stars                 | 3      | Bell's Vireo | Bushtit   | Black Tern |

    Scenario: Each column is scored, and matches along a row are not
      The columns score 3 for ground nests, 1 for cavities, and nothing.

      Given Alice has the bonus card Site Selection Expert
      And Alice has Wild Turkey, Barn Owl and Barred Owl in forest
      And Alice has Killdeer, House Wren and American Robin in grassland
      And Alice has Mallard, Osprey and Anhinga in wetland
      Then Alice scores 4 points from bonus cards

    @unsettled
    Scenario: Birds without a nest match neither each other nor a star
      Given Alice has the bonus card Site Selection Expert
      And Alice has Horsfield's Bronze-Cuckoo in forest
      And Alice has Bronzed Cowbird in grassland
      And Alice has Bushtit in wetland
      Then Alice scores 0 points from bonus cards
