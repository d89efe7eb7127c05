@rule.R49
Feature: Bonus cards for habitats
  Three bonus cards reward birds that can live in one habitat only. A bird with a
  second habitat on its card never counts for them, wherever it was played. A
  fourth card rewards a mat that is filled evenly.

  Rule: Forester counts birds that live only in the forest
    3 or 4 score 4 points; 5 or more score 8. Wood Duck can live in the wetland too.

    Scenario Outline: Forester with a count of <count>
      Given Alice has the bonus card Forester
      And Alice has Wood Duck in wetland
      And Alice has <birds> in forest
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                                                            |
        | 1     | 0      | Blue Jay                                                         |
        | 2     | 0      | Blue Jay and Barred Owl                                          |
        | 3     | 4      | Blue Jay, Barred Owl and Pine Siskin                             |
        | 4     | 4      | Blue Jay, Barred Owl, Pine Siskin and Spotted Owl                |
        | 5     | 8      | Blue Jay, Barred Owl, Pine Siskin, Spotted Owl and Carolina Wren |

    Scenario: Forester ignores a bird in the forest that could have lived elsewhere
      Given Alice has the bonus card Forester
      And Alice has Blue Jay, Barred Owl and Wild Turkey in forest
      Then Alice scores 0 points from bonus cards

  Rule: Prairie Manager counts birds that live only in the grassland
    2 or 3 score 3 points; 4 or more score 8. Killdeer can live in the wetland too.

    Scenario Outline: Prairie Manager with a count of <count>
      Given Alice has the bonus card Prairie Manager
      And Alice has Killdeer in wetland
      And Alice has <birds> in grassland
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                                                         |
        | 1     | 0      | Bobolink                                                      |
        | 2     | 3      | Bobolink and Inca Dove                                        |
        | 3     | 3      | Bobolink, Inca Dove and Dickcissel                            |
        | 4     | 8      | Bobolink, Inca Dove, Dickcissel and Horned Lark               |
        | 5     | 8      | Bobolink, Inca Dove, Dickcissel, Horned Lark and Scaled Quail |

    Scenario: Prairie Manager ignores a bird in the grassland that could have lived elsewhere
      Given Alice has the bonus card Prairie Manager
      And Alice has Bobolink and Wild Turkey in grassland
      Then Alice scores 0 points from bonus cards

  Rule: Wetland Scientist counts birds that live only in the wetland
    3 or 4 score 3 points; 5 or more score 7. Canada Goose can live in the grassland
    too.

    Scenario Outline: Wetland Scientist with a count of <count>
      Given Alice has the bonus card Wetland Scientist
      And Alice has Canada Goose in grassland
      And Alice has <birds> in wetland
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                                      |
        | 1     | 0      | Mallard                                    |
        | 2     | 0      | Mallard and Brant                          |
        | 3     | 3      | Mallard, Brant and Osprey                  |
        | 4     | 3      | Mallard, Brant, Osprey and Willet          |
        | 5     | 7      | Mallard, Brant, Osprey, Willet and Anhinga |

    Scenario: Wetland Scientist ignores a bird in the wetland that could have lived elsewhere
      Given Alice has the bonus card Wetland Scientist
      And Alice has Mallard, Brant and Killdeer in wetland
      Then Alice scores 0 points from bonus cards

  Rule: Ecologist counts the birds in the holder's shortest row
    Each is worth 2 points. Rows that tie for shortest count once, and an empty
    row makes the card worthless.

    Scenario Outline: Ecologist with rows of <rows>
      Given Alice has the bonus card Ecologist
      And Alice has <forest> in forest
      And Alice has <grassland> in grassland
      And Alice has <wetland> in wetland
      Then Alice scores <points> points from bonus cards

      Examples:
        | rows       | points | forest               | grassland             | wetland                   |
        | 1, 2 and 2 | 2      | Blue Jay             | Bobolink and Killdeer | Mallard and Brant         |
        | 2, 1 and 2 | 2      | Blue Jay and Bushtit | Bobolink              | Mallard and Brant         |
        | 2, 2 and 1 | 2      | Blue Jay and Bushtit | Bobolink and Killdeer | Mallard                   |
        | 2, 2 and 2 | 4      | Blue Jay and Bushtit | Bobolink and Killdeer | Mallard and Brant         |
        | 2, 2 and 3 | 4      | Blue Jay and Bushtit | Bobolink and Killdeer | Mallard, Brant and Osprey |

    Scenario: Ecologist with an empty row
      Given Alice has the bonus card Ecologist
      And Alice has Blue Jay and Bushtit in forest
      And Alice has Mallard and Brant in wetland
      Then Alice scores 0 points from bonus cards
