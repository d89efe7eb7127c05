Feature: Bonus cards for full nests, small nests and rare birds
  Three of Asia's bonus cards count birds on their holder's mat: those whose nest
  is full, those whose nest is small, and those that are endangered.

  Background:
    Given the game includes the Asia expansion

  Rule: Avian Theriogenologist counts birds whose nest is full
    5 or 6 score 4 points; 7 or more score 7. The cowbird has no nest to fill.

    @rule.A12
    Scenario Outline: Avian Theriogenologist with <count> eggs in nests for one
      Given Alice has the bonus card Avian Theriogenologist
      And Alice has Spotted Owl, Black Vulture, Turkey Vulture and California Condor in forest
      And Alice has Bronzed Cowbird in grassland
      And Alice has Bald Eagle, Whooping Crane, Atlantic Puffin and Common Loon in wetland
      And Alice has <count> eggs
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points |
        | 4     | 0      |
        | 5     | 4      |
        | 6     | 4      |
        | 7     | 7      |
        | 8     | 7      |

    @rule.A12 @rule.A5
    Scenario Outline: The fifth bird has <eggs> in a nest for two
      Given Alice has the bonus card Avian Theriogenologist
      And Alice has Spotted Owl, Black Vulture, Turkey Vulture, California Condor and Asian Koel in forest
      And Alice has Osprey in wetland with <eggs>
      And Alice has <total> eggs
      Then Alice scores <points> points from bonus cards

      Examples:
        | eggs   | total | points |
        | 1 egg  | 5     | 0      |
        | 2 eggs | 6     | 4      |
        | 3 eggs | 7     | 4      |

  Rule: Small Clutch Specialist counts birds with a limit of 2 eggs or fewer
    5 to 7 score 3 points; 8 or more score 7. Spotted Owl (1), Blue Jay (2),
    Barred Owl (2) and the cowbird (0) count. Hooded Warbler (3) does not.

    @rule.A12
    Scenario Outline: Small Clutch Specialist with a count of <count>
      Given Alice has the bonus card Small Clutch Specialist
      And Alice has Spotted Owl, Blue Jay, Barred Owl and Hooded Warbler in forest
      And Alice has Bronzed Cowbird in grassland
      And Alice has <birds> in wetland
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                                         |
        | 4     | 0      | Mallard                                       |
        | 5     | 3      | Osprey                                        |
        | 7     | 3      | Osprey, Brant and Willet                      |
        | 8     | 7      | Osprey, Brant, Willet and Anhinga             |
        | 9     | 7      | Osprey, Brant, Willet, Anhinga and Wood Stork |

  Rule: Endangered Species Protector counts the birds marked as endangered
    Each is worth 3 points. Fifteen birds of the base game are among them.

    @rule.A12
    Scenario Outline: Endangered Species Protector with a count of <count>
      Given Alice has the bonus card Endangered Species Protector
      And Alice has Bald Eagle in wetland
      And Alice has <birds> in forest
      And Bob has Whooping Crane in wetland
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                            |
        | 0     | 0      | Azure Tit                        |
        | 1     | 3      | Philippine Eagle                 |
        | 2     | 6      | Philippine Eagle and Spotted Owl |

    @rule.A12
    Scenario: Asia has eight endangered birds
      Given Alice has the bonus card Endangered Species Protector
      And Alice has Philippine Eagle in forest
      And Alice has Great Indian Bustard and Indian Vulture in grassland
      And Alice has Crested Ibis, Greater Adjutant, Red-Crowned Crane, Spoon-Billed Sandpiper and White-Headed Duck in wetland
      Then Alice scores 24 points from bonus cards
