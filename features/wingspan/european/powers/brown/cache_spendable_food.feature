@handler.cacheSpendableFood @rule.E13
Feature: Caching a seed that can still be spent
  Coal Tit and Eurasian Nuthatch each cache a seed from the general supply. Unlike
  other caches, their seeds may be spent later.

  Background:
    Given the game includes the European expansion

  Rule: Each activation caches one seed

    Scenario Outline: <bird> adds a seed to its cache
      Given Alice has <bird> in forest with 1 cached seed
      And Alice has Hooded Warbler in forest
      And Alice has 1 seed
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates <bird>
      Then <bird> has 2 cached seeds
      And Alice scores 2 points from cached food
      And Alice has 1 seed
      And the birdfeeder holds invertebrate, seed and fruit
      And it is Bob's turn

      Examples:
        | bird              |
        | Coal Tit          |
        | Eurasian Nuthatch |

  Rule: The seeds can be spent later

    Scenario Outline: Two of three seeds on <bird> pay for Canada Goose
      Given Alice has <bird> in forest with 2 cached seeds
      And Alice holds Canada Goose
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Alice activates <bird>
      And Bob passes
      And Alice plays Canada Goose in grassland paying 2 seeds
      Then <bird> has 1 cached seed
      And Alice has Canada Goose in grassland
      And Alice has 1 fish

      Examples:
        | bird              |
        | Coal Tit          |
        | Eurasian Nuthatch |
