@handler.cacheForCubes @rule.E4 @rule.E20
Feature: A cached food for each time an opponent laid eggs
  When a round ends, Eurasian Magpie's owner picks an opponent. For each action cube
  on his grassland, she caches any food from the general supply on any of her birds.

  Background:
    Given the game includes the European expansion
    And a game with Alice, Bob and Carol
    And Alice has Eurasian Magpie in grassland
    And Alice has Hooded Warbler in forest
    And Alice has 2 action cubes on grassland
    And Bob has 2 action cubes on wetland

  Rule: Each cube is one token, and the food and the bird are chosen each time

    @unsettled
    Scenario: Carol's five cubes become five different foods on two birds
      Given Bob has 1 action cube on grassland
      And Carol has 5 action cubes on grassland
      When the round ends
      And Alice activates Eurasian Magpie
      And Alice chooses Carol
      And Alice caches 1 fish and 1 fruit on Hooded Warbler
      And Alice caches 1 seed, 1 rodent and 1 invertebrate on Eurasian Magpie
      Then Hooded Warbler has 1 cached fish and 1 cached fruit
      And Alice scores 5 points from cached food
      And it is round 2

    Scenario: Bob's one cube is one token, which Alice does not pay for
      Given Bob has 1 action cube on grassland
      And Carol has 3 action cubes on grassland
      And Alice has 1 fish
      When the round ends
      And Alice activates Eurasian Magpie
      And Alice chooses Bob
      And Alice caches 1 fish on Hooded Warbler
      Then Alice scores 1 point from cached food
      And Alice has 1 fish
      And it is round 2

    @rule.R8
    Scenario: Of three tokens, Alice takes one
      Given Carol has 3 action cubes on grassland
      When the round ends
      And Alice activates Eurasian Magpie
      And Alice chooses Carol
      And Alice caches 1 fish on Hooded Warbler
      And Alice takes no more
      Then Alice scores 1 point from cached food
      And it is round 2

    Scenario: Only Alice herself laid eggs
      When the round ends
      Then Alice scores 0 points from cached food
      And it is round 2
