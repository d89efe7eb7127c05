@handler.cacheOwnFoodOnSeveral @rule.E20
Feature: Caching your own seeds across the forest
  Eurasian Nutcracker turns its owner's seeds into points: she may cache one on
  each of her forest birds.

  Background:
    Given the game includes the European expansion

  Rule: Up to five forest birds take one seed each

    Scenario: Five of six seeds are cached in a full forest
      Given Alice has Eurasian Nutcracker, Wild Turkey, Hooded Warbler, Spotted Owl and Carolina Wren in forest
      And Alice has 6 seeds
      When Alice chooses to gain food
      And Alice takes 1 rodent, 1 fish and 1 fruit from the birdfeeder
      And Alice activates Eurasian Nutcracker
      And Alice caches 1 seed on Eurasian Nutcracker
      And Alice caches 1 seed on Wild Turkey
      And Alice caches 1 seed on Hooded Warbler
      And Alice caches 1 seed on Spotted Owl
      And Alice caches 1 seed on Carolina Wren
      Then Alice scores 5 points from cached food
      And Alice has 1 seed
      And it is Bob's turn

    Scenario: No bird takes two, other rows take none, and Alice may stop
      Given Alice has Eurasian Nutcracker, Wild Turkey and Hooded Warbler in forest
      And Alice has Bobolink in grassland
      And Alice has 3 seeds
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 fruit from the birdfeeder
      And Alice activates Eurasian Nutcracker
      And Alice caches 1 seed on Wild Turkey
      Then Alice cannot cache 1 seed on Wild Turkey
      And Alice cannot cache 1 seed on Bobolink
      When Alice stops
      Then Wild Turkey has 1 cached seed
      And Alice has 2 seeds

  Rule: The seeds are the owner's own

    Scenario: Alice has every food but seed
      Given Alice has Eurasian Nutcracker in forest
      And Alice has 1 invertebrate, 1 fruit and 1 rodent
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      Then Eurasian Nutcracker was skipped
      And Alice has 4 food in total
