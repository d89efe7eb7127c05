@rule.R49
@rule.R18
Feature: Bonus cards for nests
  Each kind of nest has a bonus card that counts its holder's birds with that
  nest, whether or not they hold eggs. A star nest is every kind at once, and the
  two cowbirds have no nest at all.

  Rule: Enclosure Builder counts birds with ground nests
    4 or 5 score 4 points; 6 or more score 7. Bell's Vireo has a star nest and
    counts. Inca Dove (platform) and the cowbird do not.

    Scenario Outline: Enclosure Builder with a count of <count>
      Given Alice has the bonus card Enclosure Builder
      And Alice has Bell's Vireo, Bobolink, Inca Dove and Bronzed Cowbird in grassland
      And Alice has <birds> in wetland
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                                            |
        | 3     | 0      | Mallard                                          |
        | 4     | 4      | Mallard and Brant                                |
        | 5     | 4      | Mallard, Brant and Willet                        |
        | 6     | 7      | Mallard, Brant, Willet and Killdeer              |
        | 7     | 7      | Mallard, Brant, Willet, Killdeer and Common Loon |

  Rule: Nest Box Builder counts birds with cavity nests
    4 or 5 score 4 points; 6 or more score 7. Bell's Vireo has a star nest and
    counts. Bobolink (ground) and the cowbird do not.

    Scenario Outline: Nest Box Builder with a count of <count>
      Given Alice has the bonus card Nest Box Builder
      And Alice has Bell's Vireo, House Wren, Bobolink and Brown-headed Cowbird in grassland
      And Alice has <birds> in forest
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                                                          |
        | 3     | 0      | Barn Owl                                                       |
        | 4     | 4      | Barn Owl and Wood Duck                                         |
        | 5     | 4      | Barn Owl, Wood Duck and Barred Owl                             |
        | 6     | 7      | Barn Owl, Wood Duck, Barred Owl and Spotted Owl                |
        | 7     | 7      | Barn Owl, Wood Duck, Barred Owl, Spotted Owl and Carolina Wren |

  Rule: Platform Builder counts birds with platform nests
    4 or 5 score 4 points; 6 or more score 7. Bell's Vireo has a star nest and
    counts. Painted Bunting (bowl) and the cowbird do not.

    Scenario Outline: Platform Builder with a count of <count>
      Given Alice has the bonus card Platform Builder
      And Alice has Bell's Vireo, Inca Dove, Painted Bunting and Bronzed Cowbird in grassland
      And Alice has <birds> in wetland
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                                                 |
        | 3     | 0      | Osprey                                                |
        | 4     | 4      | Osprey and Anhinga                                    |
        | 5     | 4      | Osprey, Anhinga and King Rail                         |
        | 6     | 7      | Osprey, Anhinga, King Rail and Wood Stork             |
        | 7     | 7      | Osprey, Anhinga, King Rail, Wood Stork and Bald Eagle |

  Rule: Wildlife Gardener counts birds with bowl nests
    4 or 5 score 4 points; 6 or more score 7. Bell's Vireo has a star nest and
    counts. House Wren (cavity) does not, nor does the cowbird, which only lays in
    the bowls of others.

    Scenario Outline: Wildlife Gardener with a count of <count>
      Given Alice has the bonus card Wildlife Gardener
      And Alice has Bell's Vireo, Painted Bunting, House Wren and Brown-headed Cowbird in grassland
      And Alice has <birds> in forest
      Then Alice scores <points> points from bonus cards

      Examples:
        | count | points | birds                                                             |
        | 3     | 0      | Blue Jay                                                          |
        | 4     | 4      | Blue Jay and Pine Siskin                                          |
        | 5     | 4      | Blue Jay, Pine Siskin and House Finch                             |
        | 6     | 7      | Blue Jay, Pine Siskin, House Finch and Song Sparrow               |
        | 7     | 7      | Blue Jay, Pine Siskin, House Finch, Song Sparrow and Gray Catbird |

  Rule: A star nest counts for several cards at once

    Scenario: Four star nests reach the first tier of all four cards
      Given Alice has the bonus cards Enclosure Builder, Nest Box Builder, Platform Builder and Wildlife Gardener
      And Alice has Bell's Vireo, Bushtit, Hermit Thrush and Chimney Swift in forest
      Then Alice scores 16 points from bonus cards
