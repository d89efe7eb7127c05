@handler.payEggsToPlayForNoEggs
Feature: Paying forest eggs for one last grassland bird
  When the game ends, Magpie-Lark's owner may give up two eggs from the forest
  to play one bird in the grassland. It pays its food, and no eggs for its
  column.

  Background:
    Given the game includes the Oceania expansion

  Rule: Two forest eggs replace the column's cost

    Background:
      Given Alice has Magpie-Lark in grassland with 1 egg

    @rule.O11
    Scenario: Even the fifth column costs no further egg
      Given Alice has 4 birds in grassland
      And Alice has Wild Turkey in forest with 2 eggs
      And Alice has Hooded Warbler in forest with 1 egg
      And Alice holds Song Sparrow and Turkey Vulture
      And Alice has 2 seeds
      When the game ends
      And Alice activates Magpie-Lark
      Then Alice cannot discard 1 egg from Wild Turkey and 1 egg from Magpie-Lark
      When Alice discards 1 egg from Wild Turkey and 1 egg from Hooded Warbler
      Then Alice cannot play Song Sparrow in wetland
      When Alice plays Song Sparrow in grassland
      Then Song Sparrow is in column 5
      And Alice has 2 eggs
      And Alice has 1 seed
      And the game is over

    @rule.O11
    Scenario: Two eggs are just enough, and the new bird's white power works
      Given Alice has Wild Turkey in forest with 2 eggs
      And Alice holds American Goldfinch
      And Alice has 2 seeds
      When the game ends
      And Alice activates Magpie-Lark
      And Alice activates American Goldfinch
      Then American Goldfinch is in grassland
      And Wild Turkey has no eggs
      And Alice has 3 seeds

    @rule.R24
    Scenario: One forest egg is too few
      Given Alice has Wild Turkey in forest with 1 egg
      And Alice has Brant in wetland with 2 eggs
      And Alice holds Turkey Vulture
      When the game ends
      Then Magpie-Lark was not activated
      And Alice holds Turkey Vulture
      And the game is over
