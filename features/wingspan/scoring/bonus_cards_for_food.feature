@rule.R49
Feature: Bonus cards for what a bird eats
  Six bonus cards look at the food costs printed on their holder's played birds.
  A food counts even as one of several alternatives, and a bird counts once however
  often it shows the food. A wild symbol is not any particular food.

  Rule: Bird Feeder counts birds that eat seeds
    5 to 7 score 3 points; 8 or more score 7. Whooping Crane, with three wild
    symbols, does not count.

    Scenario Outline: Bird Feeder with a count of <count>
      Given Alice has the bonus card Bird Feeder
      And Alice has Mallard, Brant, Canada Goose and Whooping Crane in wetland
      And Alice has <birds> in forest
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                                                       |
        | 4     | 0      | Blue Jay                                                    |
        | 5     | 3      | Blue Jay and Wild Turkey                                    |
        | 6     | 3      | Blue Jay, Wild Turkey and Bushtit                           |
        | 7     | 3      | Blue Jay, Wild Turkey, Bushtit and Pine Siskin              |
        | 8     | 7      | Blue Jay, Wild Turkey, Bushtit, Pine Siskin and House Finch |

  Rule: Fishery Manager counts birds that eat fish
    2 or 3 score 3 points; 4 or more score 8. American Crow can be paid for with a
    fish, but shows only a wild symbol.

    Scenario Outline: Fishery Manager with a count of <count>
      Given Alice has the bonus card Fishery Manager
      And Alice has American Crow in forest
      And Alice has <birds> in wetland
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                                             |
        | 1     | 0      | Osprey                                            |
        | 2     | 3      | Osprey and Willet                                 |
        | 3     | 3      | Osprey, Willet and Anhinga                        |
        | 4     | 8      | Osprey, Willet, Anhinga and King Rail             |
        | 5     | 8      | Osprey, Willet, Anhinga, King Rail and Bald Eagle |

  Rule: Food Web Expert counts birds that eat invertebrates and nothing else
    Each is worth 2 points. Killdeer also takes seeds, Yellow-billed Cuckoo has a
    wild symbol, and Black Vulture has no cost at all, so none of them counts.

    Scenario Outline: Food Web Expert with a count of <count>
      Given Alice has the bonus card Food Web Expert
      And Alice has Killdeer in wetland
      And Alice has Yellow-billed Cuckoo and Black Vulture in forest
      And Alice has <birds> in grassland
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                                     |
        | 0     | 0      | Bobolink                                  |
        | 1     | 2      | House Wren                                |
        | 2     | 4      | House Wren and Bell's Vireo               |
        | 3     | 6      | House Wren, Bell's Vireo and Say's Phoebe |

  Rule: Omnivore Expert counts birds with a wild symbol in their cost
    Each is worth 2 points. A choice of three foods, as on Song Sparrow, is not a
    wild symbol.

    Scenario Outline: Omnivore Expert with a count of <count>
      Given Alice has the bonus card Omnivore Expert
      And Alice has Song Sparrow in forest
      And Alice has <birds> in wetland
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                                   |
        | 0     | 0      | Mallard                                 |
        | 1     | 2      | American Crow                           |
        | 2     | 4      | American Crow and Brant                 |
        | 3     | 6      | American Crow, Brant and Whooping Crane |

  Rule: Rodentologist counts birds that eat rodents
    Each is worth 2 points. Anhinga is a predator, but eats fish.

    Scenario Outline: Rodentologist with a count of <count>
      Given Alice has the bonus card Rodentologist
      And Alice has Anhinga in wetland
      And Alice has <birds> in forest
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                                                |
        | 0     | 0      | American Crow                                        |
        | 1     | 2      | Barred Owl                                           |
        | 2     | 4      | Barred Owl and Eastern Screech-Owl                   |
        | 3     | 6      | Barred Owl, Eastern Screech-Owl and Great Horned Owl |

  Rule: Viticulturalist counts birds that eat fruit
    2 or 3 score 3 points; 4 or more score 7. Black-chinned Hummingbird hands out
    fruit, but costs a wild symbol.

    Scenario Outline: Viticulturalist with a count of <count>
      Given Alice has the bonus card Viticulturalist
      And Alice has Black-chinned Hummingbird in wetland
      And Alice has <birds> in forest
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                                                                   |
        | 1     | 0      | Wild Turkey                                                             |
        | 2     | 3      | Wild Turkey and Song Sparrow                                            |
        | 3     | 3      | Wild Turkey, Song Sparrow and Cedar Waxwing                             |
        | 4     | 7      | Wild Turkey, Song Sparrow, Cedar Waxwing and House Finch                |
        | 5     | 7      | Wild Turkey, Song Sparrow, Cedar Waxwing, House Finch and Hermit Thrush |
