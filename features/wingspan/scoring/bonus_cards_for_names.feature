@rule.R49
Feature: Bonus cards for a bird's name
  Four bonus cards look at the names of the birds on their holder's mat. What
  counts is what a name means, not the letters that happen to be in it.

  Rule: Anatomist counts birds named after a part of the body
    2 or 3 score 3 points; 4 or more score 7. Burrowing Owl has no wing in its name,
    and Trumpeter Swan no rump.

    Scenario Outline: Anatomist with a count of <count>
      Given Alice has the bonus card Anatomist
      And Alice has Burrowing Owl in grassland
      And Alice has Trumpeter Swan in wetland
      And Alice has <birds> in forest
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                                             |
        | 1     | 0      | Red-eyed Vireo                                    |
        | 2     | 3      | Red-eyed Vireo and Red Crossbill                  |
        | 3     | 3      | Red-eyed Vireo, Red Crossbill and Red-tailed Hawk |

      @unsettled
      Examples: The top tier, on which published card lists disagree
        | count | points | birds                                                                                 |
        | 4     | 7      | Red-eyed Vireo, Red Crossbill, Red-tailed Hawk and Broad-winged Hawk                  |
        | 5     | 7      | Red-eyed Vireo, Red Crossbill, Red-tailed Hawk, Broad-winged Hawk and Tufted Titmouse |

  Rule: Cartographer counts birds named after a place, a landscape or a direction
    2 or 3 score 3 points; 4 or more score 7. A prairie is geography, so Greater
    Prairie-Chicken counts. Turkey Vulture is not named after the country.

    Scenario Outline: Cartographer with a count of <count>
      Given Alice has the bonus card Cartographer
      And Alice has Turkey Vulture in forest
      And Alice has <birds> in grassland
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                                                                                      |
        | 1     | 0      | Canada Goose                                                                               |
        | 2     | 3      | Canada Goose and Greater Prairie-Chicken                                                   |
        | 3     | 3      | Canada Goose, Greater Prairie-Chicken and Inca Dove                                        |
        | 4     | 7      | Canada Goose, Greater Prairie-Chicken, Inca Dove and Mountain Bluebird                     |
        | 5     | 7      | Canada Goose, Greater Prairie-Chicken, Inca Dove, Mountain Bluebird and Western Meadowlark |

  Rule: Historian counts birds named after a person
    Each is worth 2 points. Baltimore Oriole is taken as named after a place.

    Scenario Outline: Historian with a count of <count>
      Given Alice has the bonus card Historian
      And Alice has Baltimore Oriole in forest
      And Alice has <birds> in grassland
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                                          |
        | 0     | 0      | Killdeer                                       |
        | 1     | 2      | Say's Phoebe                                   |
        | 2     | 4      | Say's Phoebe and Bell's Vireo                  |
        | 3     | 6      | Say's Phoebe, Bell's Vireo and Swainson's Hawk |

  Rule: Photographer counts birds named after a colour
    4 or 5 score 3 points; 6 or more score 6. Northern Bobwhite and Barrow's
    Goldeneye both count, but Barred Owl is not red.

    Scenario Outline: Photographer with a count of <count>
      Given Alice has the bonus card Photographer
      And Alice has Northern Bobwhite in grassland
      And Alice has Barred Owl and Blue Jay in forest
      And Alice has <birds> in wetland
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                                          |
        | 3     | 0      | Barrow's Goldeneye                             |
        | 4     | 3      | Barrow's Goldeneye and Green Heron             |
        | 5     | 3      | Barrow's Goldeneye, Green Heron and Black Tern |

      @unsettled
      Examples: The top tier, on which published card lists disagree
        | count | points | birds                                                                   |
        | 6     | 6      | Barrow's Goldeneye, Green Heron, Black Tern and Ruddy Duck              |
        | 7     | 6      | Barrow's Goldeneye, Green Heron, Black Tern, Ruddy Duck and Snowy Egret |
