@handler.replaceBird
Feature: Taking the place of a forest bird
  Southern Cassowary can be played in place of one of its owner's forest birds,
  which is discarded with everything on it. That costs the cassowary's food but
  no eggs, and earns four eggs on it and two fruit. In an empty slot it is an
  ordinary bird.

  Background:
    Given the game includes the Oceania expansion

  Rule: Replacing a bird costs no eggs, and earns eggs and fruit

    Background:
      Given Alice holds Southern Cassowary
      And Alice has 2 fruit and 1 fish

    Scenario: The old bird leaves with its eggs, food and cards
      Given Alice has Hooded Warbler in forest with 1 egg
      And Alice has Blue Jay in forest with 2 eggs and 1 cached seed
      And Blue Jay has Brant tucked behind it
      And Alice has Wild Turkey in forest
      When Alice plays Southern Cassowary in place of Blue Jay
      And Alice activates Southern Cassowary
      Then Alice has Hooded Warbler, Southern Cassowary and Wild Turkey in forest
      And Southern Cassowary has 4 eggs
      And Alice has 5 eggs
      And Southern Cassowary has no tucked cards
      And Southern Cassowary has no cached food
      And Alice has 2 fruit
      And Alice has 2 food in total
      And the discard pile holds Blue Jay and Brant
      And it is Bob's turn

    @unsettled
    Scenario: A full forest allows it
      No ruling says whether the row needs a free slot. Here it does not.

      Given Alice has Wild Turkey in forest
      And Alice has 5 birds in forest
      When Alice plays Southern Cassowary in place of Wild Turkey
      And Alice activates Southern Cassowary
      Then Southern Cassowary is in column 1
      And Alice has 5 birds in forest
      And Southern Cassowary has 4 eggs

    @unsettled
    Scenario: It is neither a tuck nor a hunt
      No ruling says whether replacing a bird wakes a pink power as a tuck or a catch. Here it
      does not.

      Given the game includes the European expansion
      And Alice has Wild Turkey in forest
      And Bob has Turkey Vulture and European Goldfinch in forest
      When Alice plays Southern Cassowary in place of Wild Turkey
      And Alice activates Southern Cassowary
      Then Turkey Vulture was not triggered
      And European Goldfinch was not triggered
      And it is Bob's turn

    Scenario: Only a forest bird can be replaced
      Given Alice has Wild Turkey in grassland
      And Alice has Blue Jay in forest
      Then Alice cannot play Southern Cassowary in place of Wild Turkey
      When Alice plays Southern Cassowary in place of Blue Jay
      And Alice activates Southern Cassowary
      Then Alice has Wild Turkey in grassland
      And Alice has 2 birds

    Scenario: An empty slot costs its egg and earns nothing
      Given Alice has Wild Turkey in forest with 1 egg
      When Alice plays Southern Cassowary in forest
      Then Southern Cassowary is in column 2
      And Alice has no eggs
      And Alice has no food
      And it is Bob's turn

  Rule: It covers the same slots as the old bird

    @rule.E9 @unsettled
    Scenario: It takes both slots of a sideways bird
      Given the game includes the European expansion
      And Alice has Common Blackbird in forest
      And Common Blackbird lies sideways
      And Alice has Wild Turkey in forest
      And Alice holds Southern Cassowary
      And Alice has 3 fruit
      When Alice plays Southern Cassowary in place of Common Blackbird
      And Alice activates Southern Cassowary
      Then Southern Cassowary lies sideways
      And Wild Turkey is in column 3
