@handler.playAdditionalBirdInHabitat @rule.R27
Feature: Playing an additional bird
  On being played, ten birds let their owner play one more bird in the same
  turn, into one habitat. It costs no action cube, but it costs its food and
  the eggs of its own column, like any other bird.

  Rule: The additional bird goes into the habitat that the power names

    Scenario Outline: <bird> brings a second bird into <habitat>
      Given Alice has Wild Turkey in <elsewhere>
      And Wild Turkey has 1 egg
      And Alice holds <bird> and Turkey Vulture
      And Alice has <cost>
      When Alice plays <bird> in <habitat>
      And Alice activates <bird>
      Then Alice cannot play Turkey Vulture in <barred>
      When Alice plays Turkey Vulture in <habitat>
      Then Alice has <bird> and Turkey Vulture in <habitat>
      And Alice has no food
      And Alice scores <total> points from birds

      Examples: Wild Turkey and Turkey Vulture are worth 9 points together
        | bird                 | cost                       | habitat   | elsewhere | barred    | total |
        | Downy Woodpecker     | 1 invertebrate             | forest    | grassland | wetland   | 12    |
        | Red-eyed Vireo       | 1 fruit                    | forest    | grassland | wetland   | 12    |
        | Ruby-crowned Kinglet | 1 seed                     | forest    | grassland | grassland | 11    |
        | Tufted Titmouse      | 1 fruit                    | forest    | grassland | grassland | 11    |
        | Eastern Bluebird     | 1 invertebrate and 1 fruit | grassland | forest    | wetland   | 13    |
        | Mountain Bluebird    | 1 invertebrate and 1 fruit | grassland | forest    | forest    | 13    |
        | Savannah Sparrow     | 1 seed                     | grassland | forest    | wetland   | 11    |
        | Great Blue Heron     | 1 invertebrate and 1 fish  | wetland   | forest    | grassland | 14    |
        | Great Egret          | 2 fish and 1 rodent        | wetland   | forest    | forest    | 16    |

      Examples: House Wren names whichever row it was played in
        | bird       | cost           | habitat   | elsewhere | barred    | total |
        | House Wren | 1 invertebrate | forest    | grassland | grassland | 10    |
        | House Wren | 1 invertebrate | grassland | forest    | forest    | 10    |

    Scenario: A bird that cannot live there cannot be the additional bird
      Given Alice has Wild Turkey in grassland
      And Wild Turkey has 1 egg
      And Alice holds Downy Woodpecker, Mallard and Turkey Vulture
      And Alice has 1 fruit and 1 seed
      When Alice plays Downy Woodpecker in forest paying 1 fruit
      And Alice activates Downy Woodpecker
      Then Alice cannot play Mallard in forest
      And Alice cannot play Mallard in wetland

  Rule: It pays in full, but takes no action cube

    Scenario: Two birds for one cube
      Given Alice has Wild Turkey in grassland
      And Wild Turkey has 2 eggs
      And Alice holds Downy Woodpecker and Hooded Warbler
      And Alice has 1 fruit and 3 invertebrates
      When Alice plays Downy Woodpecker in forest paying 1 fruit
      And Alice activates Downy Woodpecker
      And Alice plays Hooded Warbler in forest
      Then Alice has 1 food in total
      And Wild Turkey has 1 egg
      And Alice has 7 action cubes left
      And it is Bob's turn

    @rule.R9
    Scenario: The third column costs one egg and the fourth two
      Given Alice has Wild Turkey and Hooded Warbler in forest
      And Wild Turkey has 4 eggs
      And Alice holds Downy Woodpecker and Blue-winged Warbler
      And Alice has 1 fruit and 2 invertebrates
      When Alice plays Downy Woodpecker in forest paying 1 fruit and 1 egg from Wild Turkey
      And Alice activates Downy Woodpecker
      Then Alice cannot play Blue-winged Warbler in forest paying 2 invertebrates and 1 egg from Wild Turkey
      When Alice plays Blue-winged Warbler in forest paying 2 invertebrates and 2 eggs from Wild Turkey
      Then Blue-winged Warbler is in column 4
      And Wild Turkey has 1 egg

    @rule.R11
    Scenario: Two tokens can stand in for one food
      Given Alice has Wild Turkey in grassland
      And Wild Turkey has 1 egg
      And Alice holds Downy Woodpecker and Barred Owl
      And Alice has 1 fruit and 2 fish
      When Alice plays Downy Woodpecker in forest paying 1 fruit
      And Alice activates Downy Woodpecker
      Then Alice cannot play Barred Owl in forest paying 1 fish and 1 egg from Wild Turkey
      When Alice plays Barred Owl in forest paying 2 fish and 1 egg from Wild Turkey
      Then Barred Owl is in forest
      And Alice has no food

    @rule.R10
    Scenario: Any token pays for a wild icon
      Given Alice has Wild Turkey in grassland
      And Wild Turkey has 1 egg
      And Alice holds Downy Woodpecker and American Crow
      And Alice has 1 fruit and 1 rodent
      When Alice plays Downy Woodpecker in forest paying 1 fruit
      And Alice activates Downy Woodpecker
      And Alice plays American Crow in forest paying 1 rodent and 1 egg from Wild Turkey
      Then American Crow is in forest
      And Alice has no food

  Rule: The power is optional, and needs a bird that can be played

    Scenario: Declining keeps the card, the food and the egg
      Given Alice has Wild Turkey in grassland
      And Wild Turkey has 1 egg
      And Alice holds Downy Woodpecker and Hooded Warbler
      And Alice has 1 fruit and 2 invertebrates
      When Alice plays Downy Woodpecker in forest paying 1 fruit
      And Alice declines Downy Woodpecker
      Then Downy Woodpecker was declined
      And Alice holds Hooded Warbler
      And Alice has 2 invertebrates
      And Wild Turkey has 1 egg

    Scenario Outline: No additional bird when <reason>
      Given Alice has Wild Turkey in grassland
      And Wild Turkey has <eggs>
      And Alice holds <hand>
      And Alice has 1 fruit and <food>
      When Alice plays Downy Woodpecker in forest paying 1 fruit
      Then Downy Woodpecker was skipped
      And Alice has <food>
      And Wild Turkey has <eggs>
      And it is Bob's turn

      Examples:
        | reason                      | hand                                | food            | eggs    |
        | the hand is empty           | Downy Woodpecker                    | 2 invertebrates | 1 egg   |
        | no card lives in the forest | Downy Woodpecker and Mallard        | 2 invertebrates | 1 egg   |
        | the food falls short        | Downy Woodpecker and Hooded Warbler | 1 invertebrate  | 1 egg   |
        | there is no egg to pay      | Downy Woodpecker and Hooded Warbler | 2 invertebrates | no eggs |

    Scenario: The additional bird may take the fifth column
      Given Alice has Wild Turkey, Hooded Warbler and American Woodcock in forest
      And Wild Turkey has 4 eggs
      And Alice holds Downy Woodpecker and Turkey Vulture
      And Alice has 1 fruit
      When Alice plays Downy Woodpecker in forest
      And Alice activates Downy Woodpecker
      And Alice plays Turkey Vulture in forest
      Then Turkey Vulture is in column 5
      And Wild Turkey has no eggs

    Scenario: No additional bird when the first one fills the row
      Given Alice has Wild Turkey, Hooded Warbler, American Woodcock and Blue Jay in forest
      And Wild Turkey has 5 eggs
      And Alice holds Downy Woodpecker and Turkey Vulture
      And Alice has 1 fruit
      When Alice plays Downy Woodpecker in forest
      Then Downy Woodpecker was skipped
      And Alice holds Turkey Vulture
      And it is Bob's turn
