@handler.cacheOwnAndMayTuck
Feature: Caching your own food, then perhaps a tuck
  Large-Billed Crow caches one token of its owner's food, of any kind, on any of
  her birds. Having done so, she may tuck one card from her hand behind the crow.

  Background:
    Given the game includes the Asia expansion

  Rule: The cache goes on any bird, and the card behind the crow

    @rule.E20
    Scenario: Alice caches on another bird and tucks
      Given Alice has Wild Turkey and Large-Billed Crow in forest
      And Alice has King Rail in wetland
      And Alice has 2 birds in grassland
      And Alice holds Mallard and Osprey
      When Alice chooses to gain food
      And Alice takes 1 rodent and 1 fish from the birdfeeder
      And Alice activates Large-Billed Crow
      And Alice caches 1 fish on King Rail
      And Alice tucks Mallard
      Then King Rail has 1 cached fish
      And Large-Billed Crow has 1 tucked card
      And Alice has 1 food in total
      And Alice holds 1 card
      And it is Bob's turn

    @rule.M7
    Scenario: Alice caches on the crow itself and keeps her card
      Given Alice has Large-Billed Crow in forest
      And Alice holds Mallard
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Large-Billed Crow
      And Alice caches 1 rodent on Large-Billed Crow
      And Alice declines
      Then Large-Billed Crow has 1 cached rodent
      And Alice holds Mallard
      And it is Bob's turn

  Rule: No cache, no tuck

    Scenario: Alice has cards but no food
      Given Alice has Large-Billed Crow in wetland
      And Alice holds Mallard
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then Large-Billed Crow was skipped
      And Large-Billed Crow has no tucked cards
