@handler.playForFewerEggs
Feature: Playing another bird for one egg less
  On being played, each of three birds lets its owner play one more bird in its
  habitat. The new bird pays all its food, but one egg less than its column
  costs.

  Background:
    Given the game includes the Oceania expansion

  Rule: The additional bird saves one egg

    @rule.O12
    Scenario Outline: After <bird>, the second column is free
      Given Alice holds <bird> and Song Sparrow
      And Alice has 1 invertebrate and 1 seed
      When Alice plays <bird> in <habitat> paying 1 invertebrate
      And Alice activates <bird>
      Then Alice has <bird> and Song Sparrow in <habitat>
      And Alice has no food
      And Alice has 7 action cubes left
      And it is Bob's turn

      Examples:
        | bird                    | habitat   |
        | Australian Reed Warbler | wetland   |
        | Golden-Headed Cisticola | grassland |
        | Grey Warbler            | forest    |

    @rule.O12
    Scenario Outline: After <bird>, the fourth column costs one egg
      Given Alice has Barn Owl in <habitat> with 4 eggs
      And Alice has 2 birds in <habitat>
      And Alice holds <bird>, Turkey Vulture and California Condor
      And Alice has 1 invertebrate
      When Alice plays <bird> in <habitat>
      And Alice activates <bird>
      Then Alice cannot play Turkey Vulture in <barred>
      When Alice plays Turkey Vulture in <habitat>
      Then Turkey Vulture is in column 4
      And Barn Owl has 2 eggs
      And it is Bob's turn

      Examples:
        | bird                    | habitat   | barred    |
        | Australian Reed Warbler | wetland   | forest    |
        | Golden-Headed Cisticola | grassland | wetland   |
        | Grey Warbler            | forest    | grassland |

    Scenario: The food is not discounted
      Given Alice holds Australian Reed Warbler and Mallard
      And Alice has 1 invertebrate
      When Alice plays Australian Reed Warbler in wetland
      Then Australian Reed Warbler was skipped
      And Alice holds Mallard

    @rule.O12 @unsettled
    Scenario: The discount does not pass down a chain
      Given Alice has Wild Turkey in grassland with 1 egg
      And Alice holds Grey Warbler, Downy Woodpecker and Turkey Vulture
      And Alice has 2 fruit
      When Alice plays Grey Warbler in forest
      And Alice activates Grey Warbler
      And Alice plays Downy Woodpecker in forest
      And Alice activates Downy Woodpecker
      Then Turkey Vulture is in column 3
      And Wild Turkey has no eggs
