@handler.payEggsAroundToCache
Feature: Trading the eggs around it for cached seeds
  When the game ends, Australian Magpie takes one egg from each other bird in
  its row and its column that has any. It caches two seeds from the supply for
  each egg.

  Background:
    Given the game includes the Oceania expansion

  Rule: Each other bird in the row and column gives one egg

    @rule.O10 @rule.E20 @unsettled
    Scenario: Four eggs become eight seeds
      Given Alice has Bobolink in grassland with 2 eggs
      And Alice has Australian Magpie in grassland with 2 eggs
      And Alice has Inca Dove in grassland
      And Alice has Killdeer in grassland with 1 egg
      And Alice has Hooded Warbler in forest with 1 egg
      And Alice has Wild Turkey in forest with 3 eggs
      And Alice has Brant in wetland
      And Alice has Mallard in wetland with 1 egg
      When the game ends
      And Alice activates Australian Magpie
      Then Australian Magpie has 8 cached seeds
      And Australian Magpie has 2 eggs
      And Bobolink has 1 egg
      And Killdeer has no eggs
      And Wild Turkey has 2 eggs
      And Mallard has no eggs
      And Hooded Warbler has 1 egg
      And the game is over

    Scenario: Its own eggs, and those outside its row and column, earn nothing
      Given Alice has Australian Magpie in grassland with 2 eggs
      And Alice has Hooded Warbler in forest
      And Alice has Wild Turkey in forest with 3 eggs
      When the game ends
      Then Australian Magpie was not activated
      And Australian Magpie has no cached food
      And the game is over

    @rule.E9 @unsettled
    Scenario: A sideways bird is in both its columns, and gives one egg
      Given the game includes the European expansion
      And Alice has Bobolink and Australian Magpie in grassland
      And Alice has Common Blackbird in forest with 2 eggs
      And Common Blackbird lies sideways
      And Alice has Wild Turkey in forest with 1 egg
      When the game ends
      And Alice activates Australian Magpie
      Then Australian Magpie has 2 cached seeds
      And Common Blackbird has 1 egg
      And Wild Turkey has 1 egg
