@handler.playAnywhereForFewerEggs
Feature: Playing one last bird for one egg less
  When the game ends, Grey-Headed Mannikin lets its owner play one bird in any
  row. It pays all its food, but one egg less than its column costs.

  Background:
    Given the game includes the Oceania expansion

  Rule: The new bird saves one egg

    Background:
      Given Alice has Grey-Headed Mannikin in grassland with 3 eggs
      And Alice holds Song Sparrow and Turkey Vulture
      And Alice has 2 seeds

    @rule.O11 @rule.O12
    Scenario Outline: Column <column> of the <habitat> costs <cost>
      Given Alice has <birds> in <habitat>
      When the game ends
      And Alice activates Grey-Headed Mannikin
      And Alice plays Song Sparrow in <habitat>
      Then Song Sparrow is in column <column>
      And Grey-Headed Mannikin has <left> eggs
      And Alice has 1 seed
      And the game is over

      Examples:
        | habitat   | birds    | column | cost    | left |
        | grassland | Bobolink | 3      | no egg  | 3    |
        | forest    | 3 birds  | 4      | one egg | 2    |
        | wetland   | 4 birds  | 5      | one egg | 2    |

    @rule.O12 @unsettled
    Scenario: The first column is free, and pays nothing back
      When the game ends
      And Alice activates Grey-Headed Mannikin
      And Alice plays Turkey Vulture in forest
      Then Turkey Vulture is in forest
      And Alice has 3 eggs
      And the game is over
