@handler.playForFoodOrEggLess
Feature: A second bird, for one food or one egg less
  Small Minivet lets its owner play another bird in the forest, and Trumpeter
  Finch another in the grassland. She may leave out one egg of its cost, or else
  one food: an invertebrate for the minivet, a seed for the finch.

  Background:
    Given the game includes the Asia expansion

  Rule: Either one food or one egg is waived

    @rule.R27
    Scenario Outline: After <bird>, <second> costs <price>
      Given Alice holds <bird> and <second>
      And Alice has <food>
      And Alice has King Rail in wetland with 2 eggs
      When Alice plays <bird> in <row>
      And Alice activates <bird>
      And Alice plays <second> in <row> paying <price>
      Then Alice has <bird> and <second> in <row>
      And Alice has <eggs> eggs
      And Alice has <left> food in total
      And Alice has 7 action cubes left
      And it is Bob's turn

      Examples: Hooded Warbler shows two invertebrates, and Canada Goose two seeds
        | bird            | row       | food            | second         | price                                   | eggs | left |
        | Small Minivet   | forest    | 3 invertebrates | Hooded Warbler | 1 invertebrate and 1 egg from King Rail | 1    | 1    |
        | Small Minivet   | forest    | 3 invertebrates | Hooded Warbler | 2 invertebrates and no eggs             | 2    | 0    |
        | Trumpeter Finch | grassland | 4 seeds         | Canada Goose   | 1 seed and 1 egg from King Rail         | 1    | 1    |
        | Trumpeter Finch | grassland | 4 seeds         | Canada Goose   | 2 seeds and no eggs                     | 2    | 0    |

    Scenario Outline: <bird> does not waive both, or two of either
      Given Alice holds <bird> and <second>
      And Alice has <food>
      And Alice has <others> birds in <row>
      And Alice has King Rail in wetland with <eggs> eggs
      When Alice plays <bird> in <row>
      Then <bird> was skipped
      And Alice holds <second>

      Examples: Alice is left with one food and no egg, or with no food and one egg
        | bird            | row       | food            | second         | others | eggs |
        | Small Minivet   | forest    | 2 invertebrates | Hooded Warbler | 0      | 0    |
        | Small Minivet   | forest    | 1 invertebrate  | Hooded Warbler | 0      | 1    |
        | Trumpeter Finch | grassland | 3 seeds         | Canada Goose   | 0      | 0    |
        | Trumpeter Finch | grassland | 2 seeds         | Canada Goose   | 0      | 1    |

      Examples: Alice has the food, but no egg for the two that the fourth column costs
        | bird            | row       | food            | second         | others | eggs |
        | Small Minivet   | forest    | 3 invertebrates | Hooded Warbler | 2      | 1    |
        | Trumpeter Finch | grassland | 4 seeds         | Canada Goose   | 2      | 1    |

    @rule.A7
    Scenario: In a first column there is no egg to waive, and so just the food is
      Given Alice holds Rose-Ringed Parakeet and Hooded Warbler
      And Alice has 1 seed and 1 invertebrate
      And Bob has Small Minivet in forest
      When Alice plays Rose-Ringed Parakeet in grassland
      And Alice activates Rose-Ringed Parakeet
      Then Alice has Hooded Warbler in forest
      And Alice has no food
      And it is Bob's turn

  Rule: The waived food may be a wild symbol, or a choice of foods

    Scenario Outline: <second> is played for just an egg
      No ruling says how the discount meets a slashed cost. Here one that lists the food becomes
      free.

      Given Alice holds Small Minivet and <second>
      And Alice has 1 invertebrate
      And Alice has King Rail in wetland with 1 egg
      When Alice plays Small Minivet in forest
      And Alice activates Small Minivet
      And Alice plays <second> in forest
      Then Alice has 2 birds in forest
      And Alice has no eggs
      And it is Bob's turn

      Examples: A wild symbol
        | second        |
        | American Crow |

      @unsettled
      Examples: An invertebrate or a seed
        | second             |
        | Carolina Chickadee |

    Scenario: Another food is not waived
      Given Alice holds Small Minivet and Mourning Dove
      And Alice has 1 invertebrate
      And Alice has King Rail in wetland with 1 egg
      When Alice plays Small Minivet in forest
      Then Small Minivet was skipped
      And Alice holds Mourning Dove

  Rule: The second bird goes in the same row

    Scenario Outline: <bird> cannot send a bird to the <other row>
      Given Alice holds <bird>, Wild Turkey and American Woodcock
      And Alice has 4 invertebrates, 4 seeds and 1 fruit
      When Alice plays <bird> in <row>
      And Alice activates <bird>
      Then Alice cannot play Wild Turkey in <other row>
      And Alice can play Wild Turkey in <row> paying 2 seeds and 1 fruit

      Examples:
        | bird            | row       | other row |
        | Small Minivet   | forest    | grassland |
        | Trumpeter Finch | grassland | forest    |
