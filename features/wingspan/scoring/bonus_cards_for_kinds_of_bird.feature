@rule.R49
Feature: Bonus cards for a kind of bird
  Five bonus cards look at the points, the wingspan or the power symbol of the
  birds on their holder's mat.

  Rule: Backyard Birder counts birds worth fewer than 4 points
    5 or 6 score 3 points; 7 or more score 6. Mallard (0 points), Brant and American
    Coot (3 each) count; Green Heron (4) does not.

    Scenario Outline: Backyard Birder with a count of <count>
      Given Alice has the bonus card Backyard Birder
      And Alice has Mallard, Brant, American Coot and Green Heron in wetland
      And Alice has <birds> in forest
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                |
        | 4     | 0      | Blue Jay             |
        | 5     | 3      | Blue Jay and Bushtit |

      @unsettled
      Examples: The top tier, on which published card lists disagree
        | count | points | birds                                                     |
        | 6     | 3      | Blue Jay, Bushtit and House Wren                          |
        | 7     | 6      | Blue Jay, Bushtit, House Wren and Barred Owl              |
        | 8     | 6      | Blue Jay, Bushtit, House Wren, Barred Owl and Pine Siskin |

  Rule: Bird Counter counts birds with the flocking symbol
    Each is worth 2 points. Barred Owl tucks cards as well, but as a predator.

    Scenario Outline: Bird Counter with a count of <count>
      Given Alice has the bonus card Bird Counter
      And Alice has Barred Owl in forest
      And Alice has <birds> in grassland
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                                      |
        | 0     | 0      | Killdeer                                   |
        | 1     | 2      | Canada Goose                               |
        | 2     | 4      | Canada Goose and Barn Swallow              |
        | 3     | 6      | Canada Goose, Barn Swallow and Horned Lark |

  Rule: Falconer counts birds with the predator symbol
    Each is worth 2 points. Hunters of cards and of dice both have it, fishers too.
    Hooded Merganser, Loggerhead Shrike and the vultures do not.

    Scenario Outline: Falconer with a count of <count>
      Given Alice has the bonus card Falconer
      And Alice has Black Vulture in forest
      And Alice has Loggerhead Shrike and Turkey Vulture in grassland
      And Alice has <birds> in wetland
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                              |
        | 0     | 0      | Hooded Merganser                   |
        | 1     | 2      | Golden Eagle                       |
        | 2     | 4      | Golden Eagle and Barn Owl          |
        | 3     | 6      | Golden Eagle, Barn Owl and Anhinga |

  Rule: Large Bird Specialist counts birds with a wingspan over 65 cm
    4 or 5 score 3 points; 6 or more score 6. Willet and Green Heron (66 cm) count;
    Black-billed Magpie (64 cm) does not.

    Scenario Outline: Large Bird Specialist with a count of <count>
      Given Alice has the bonus card Large Bird Specialist
      And Alice has Black-billed Magpie, Wild Turkey and Canada Goose in grassland
      And Alice has <birds> in wetland
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                                          |
        | 3     | 0      | Willet                                         |
        | 4     | 3      | Willet and Green Heron                         |
        | 5     | 3      | Willet, Green Heron and Mallard                |
        | 6     | 6      | Willet, Green Heron, Mallard and Osprey        |
        | 7     | 6      | Willet, Green Heron, Mallard, Osprey and Brant |

  Rule: Passerine Specialist counts birds with a wingspan of 30 cm or less
    4 or 5 score 3 points; 6 or more score 6. Bobolink and Horned Lark (30 cm)
    count; Vaux's Swift (31 cm) does not.

    Scenario Outline: Passerine Specialist with a count of <count>
      Given Alice has the bonus card Passerine Specialist
      And Alice has Vaux's Swift in forest
      And Alice has Bushtit and Song Sparrow in wetland
      And Alice has <birds> in grassland
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                                                       |
        | 3     | 0      | Bobolink                                                    |
        | 4     | 3      | Bobolink and Horned Lark                                    |
        | 5     | 3      | Bobolink, Horned Lark and Inca Dove                         |
        | 6     | 6      | Bobolink, Horned Lark, Inca Dove and Dickcissel             |
        | 7     | 6      | Bobolink, Horned Lark, Inca Dove, Dickcissel and House Wren |
