@rule.E22
Feature: The European bonus cards
  Two cards reward a mix of power colours, in a column or in a row. For both, a bird
  without a power is white. Three more count birds: those with several habitats, those
  with tucked cards, and those that cost three food.

  Background:
    Given the game includes the European expansion

  Rule: Behaviorist pays 3 for each column with three different colours

    Background:
      Given Alice has the bonus card Behaviorist

    Scenario Outline: A column of <colours>
      Given Alice has <forest> in forest
      And Alice has <grassland> in grassland
      And Alice has <wetland> in wetland
      Then Alice scores <points> points from bonus cards

      Examples:
        | colours                | points | forest   | grassland   | wetland      |
        | brown, white and pink  | 3      | Hawfinch | Bobolink    | Snow Bunting |
        | brown, plain and pink  | 3      | Hawfinch | Wild Turkey | Snow Bunting |
        | brown, plain and white | 0      | Hawfinch | Wild Turkey | Brant        |
        | brown, white and brown | 0      | Hawfinch | Bobolink    | Mallard      |

      @unsettled
      Examples: Teal is a colour too
        | colours               | points | forest   | grassland | wetland |
        | brown, white and teal | 3      | Hawfinch | Bobolink  | Ruff    |

    Scenario: Two columns qualify, and a third lacks its wetland bird
      Given Alice has Hawfinch, Carolina Wren and Blue Jay in forest
      And Alice has Bobolink, Horned Lark and Inca Dove in grassland
      And Alice has Snow Bunting and Mallard in wetland
      Then Alice scores 6 points from bonus cards

    @rule.E9 @unsettled
    Scenario: A sideways bird lends its colour to both its columns
      Given Alice has Common Blackbird in forest
      And Common Blackbird lies sideways
      And Alice has Horned Lark and Killdeer in grassland
      And Alice has Mallard and Snow Bunting in wetland
      Then Alice scores 6 points from bonus cards

  Rule: Ethologist pays 2 for each colour in the row that has the most
    The forest is the longest row here, but it is all brown.

    Scenario Outline: A wetland of <colours>
      Given Alice has the bonus card Ethologist
      And Alice has Hawfinch, Blue Jay, Bullfinch, Great Tit and Goldcrest in forest
      And Alice has <birds> in wetland
      Then Alice scores <points> points from bonus cards

      Examples:
        | colours               | points | birds                           |
        | white and plain       | 2      | Brant and Trumpeter Swan        |
        | plain and pink        | 4      | Trumpeter Swan and Snow Bunting |
        | white, pink and brown | 6      | Brant, Snow Bunting and Mallard |

      @unsettled
      Examples: Teal is a colour too
        | colours                     | points | birds                                 |
        | white, pink, brown and teal | 8      | Brant, Snow Bunting, Mallard and Ruff |

    Scenario: Ethologist with an empty mat
      Given Alice has the bonus card Ethologist
      Then Alice scores 0 points from bonus cards

  Rule: Bird Bander counts birds that can live in two or three habitats
    4 or 5 score 4 points; 6 or more score 7. Barn Owl and Bushtit have three habitats,
    and Mallard has one.

    Scenario Outline: Bird Bander with a count of <count>
      Given Alice has the bonus card Bird Bander
      And Alice has Barn Owl, Bushtit and Mallard in wetland
      And Alice has <birds> in grassland
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                                                 |
        | 3     | 0      | Ruff                                                  |
        | 4     | 4      | Ruff and Killdeer                                     |
        | 5     | 4      | Ruff, Killdeer and Little Owl                         |
        | 6     | 7      | Ruff, Killdeer, Little Owl and Snowy Owl              |
        | 7     | 7      | Ruff, Killdeer, Little Owl, Snowy Owl and Wild Turkey |

  Rule: Citizen Scientist counts birds with at least one tucked card
    4 to 6 score 3 points; 7 or more score 6. A bird counts once, however many it has.

    Scenario Outline: Citizen Scientist with a count of <count>
      Given Alice has the bonus card Citizen Scientist
      And Alice has these birds:
        | bird       | habitat   | tucked     |
        | Barred Owl | forest    | 4          |
        | Hawfinch   | forest    | 1          |
        | Blue Jay   | forest    | 1          |
        | Bobolink   | grassland | <fourth>   |
        | Killdeer   | grassland | <next two> |
        | Ruff       | wetland   | <next two> |
        | Mallard    | wetland   | <seventh>  |
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | fourth | next two | seventh |
        | 3     | 0      | 0      | 0        | 0       |
        | 4     | 3      | 1      | 0        | 0       |
        | 6     | 3      | 1      | 1        | 0       |
        | 7     | 6      | 1      | 1        | 1       |

  Rule: Diet Specialist counts birds that cost three food
    2 or 3 score 3 points; 4 or more score 6. Brant costs two.

    Background:
      Given Alice has the bonus card Diet Specialist

    Scenario Outline: Diet Specialist with a count of <count>
      Given Alice has Brant in wetland
      And Alice has <birds> in forest
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                                                     |
        | 1     | 0      | Great Tit                                                 |
        | 2     | 3      | Great Tit and Eurasian Jay                                |
        | 3     | 3      | Great Tit, Eurasian Jay and Wild Turkey                   |
        | 4     | 6      | Great Tit, Eurasian Jay, Wild Turkey and Parrot Crossbill |

    @unsettled
    Scenario: A choice of three foods is a cost of one
      Given Alice has Great Tit and Common Chiffchaff in forest
      Then Alice scores 0 points from bonus cards

  Rule: European birds count for the older bonus cards too

    @rule.R49
    Scenario Outline: Photographer with three colourful birds and <bird>
      Given Alice has the bonus card Photographer
      And Alice has Red Kite, Black Woodpecker and Blue Jay in forest
      And Alice has <bird> in forest
      Then Alice scores <points> points from bonus cards

      Examples: Honey is not a colour
        | bird                      | points |
        | Eurasian Green Woodpecker | 3      |
        | European Honey Buzzard    | 0      |
