@handler.cacheOwnFoodOnOthers
Feature: Caching your own food on every other bird
  When a round ends, Sri Lanka Blue-Magpie lets its owner cache one token of her
  own food on each of her other birds, in any row.

  Background:
    Given the game includes the Asia expansion

  Rule: One token a bird, and none on the magpie

    @rule.E20
    Scenario: Alice has more food than birds
      Given Alice has Sri Lanka Blue-Magpie and Wild Turkey in forest
      And Alice has Bobolink in grassland
      And Alice has Brant in wetland
      And Alice has 2 fish and 2 seeds
      When the round ends
      And Alice activates Sri Lanka Blue-Magpie
      And Alice caches 1 fish on Wild Turkey
      Then Alice cannot cache 1 fish on Wild Turkey
      And Alice cannot cache 1 fish on Sri Lanka Blue-Magpie
      When Alice caches 1 seed on Bobolink
      And Alice caches 1 fish on Brant
      Then Alice scores 3 points from cached food
      And Alice has 1 food in total
      And it is round 2

    @rule.M7
    Scenario: Alice stops after one bird
      Given Alice has Sri Lanka Blue-Magpie and Wild Turkey in forest
      And Alice has Brant in wetland
      And Alice has 2 fruit
      When the round ends
      And Alice activates Sri Lanka Blue-Magpie
      And Alice caches 1 fruit on Brant
      And Alice stops
      Then Brant has 1 cached fruit
      And Alice has 1 fruit
      And it is round 2

    Scenario: Without food there is nothing to cache
      Given Alice has Sri Lanka Blue-Magpie and Wild Turkey in forest
      When the round ends
      Then Sri Lanka Blue-Magpie was skipped
      And Wild Turkey has no cached food
