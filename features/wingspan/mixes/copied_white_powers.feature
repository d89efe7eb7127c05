@rule.A7
Feature: Rose-Ringed Parakeet among the other boxes
  The parakeet uses the white power of a neighbour's bird. Some of those powers
  change how a bird is played, and then the parakeet is played that way.

  Background:
    Given the game includes the European, Oceania and Asia expansions

  @unsettled
  Rule: A power that changes the play is chosen before paying

    @rule.E8
    Scenario: It lies sideways like Bob's blackbird, but only in the forest
      Given Alice holds Rose-Ringed Parakeet
      And Alice has 1 seed
      And Bob has Common Blackbird in forest
      Then Alice cannot play Rose-Ringed Parakeet sideways in grassland
      When Alice plays Rose-Ringed Parakeet sideways in forest
      Then Rose-Ringed Parakeet lies sideways
      And it is Bob's turn

    Scenario: Having copied one power to lie sideways, it copies no second
      Given Alice holds Rose-Ringed Parakeet
      And Alice has 1 seed
      And Bob has Common Blackbird in forest
      And Bob has Brown Pelican in wetland
      When Alice plays Rose-Ringed Parakeet sideways in forest
      Then Alice has no food
      And it is Bob's turn

    @rule.E10 @rule.E12
    Scenario: It covers a bird for nothing like Bob's buzzard, and that is a tuck and a catch
      Given Alice has Wild Turkey in forest with 2 eggs
      And Alice holds Rose-Ringed Parakeet
      And Bob has Common Buzzard, Turkey Vulture and European Goldfinch in forest
      When Alice plays Rose-Ringed Parakeet on top of Wild Turkey
      And Bob activates Turkey Vulture
      And Bob takes 1 fish from the birdfeeder
      And Bob activates European Goldfinch
      Then Rose-Ringed Parakeet has Wild Turkey tucked behind it
      And Alice has no eggs
      And European Goldfinch has 1 tucked card

    Scenario: It takes a forest bird's place like Bob's cassowary, and its nest holds two of the four eggs
      Given Alice has Wild Turkey in forest
      And Alice holds Rose-Ringed Parakeet
      And Alice has 1 nectar
      And Bob has Southern Cassowary in forest
      When Alice plays Rose-Ringed Parakeet in place of Wild Turkey
      And Alice activates Rose-Ringed Parakeet
      Then Rose-Ringed Parakeet has 2 eggs
      And Alice has 2 fruit
      And Alice has spent 1 nectar in forest
      And the discard pile holds Wild Turkey

    Scenario: The birds of a player who is no neighbour lend it nothing
      Given a game with Alice, Bob, Carol and Dave
      And Alice holds Rose-Ringed Parakeet
      And Alice has 1 seed
      And Carol has Common Blackbird in forest
      Then Alice cannot play Rose-Ringed Parakeet sideways in forest

  Rule: Any other white power works as it would on its own bird

    @rule.O12
    Scenario: A copied extra play goes to the row that it names, with its discount
      Given Alice has Trumpeter Swan in wetland
      And Alice holds Rose-Ringed Parakeet and Osprey
      And Alice has 1 seed and 1 nectar
      And Bob has Australian Reed Warbler in wetland
      When Alice plays Rose-Ringed Parakeet in forest paying 1 seed
      And Alice activates Rose-Ringed Parakeet
      And Alice plays Osprey in wetland
      Then Osprey is in column 2
      And Alice has spent 1 nectar in wetland

    @rule.O6 @unsettled
    Scenario: Nectar for a copied power goes to the parakeet's row
      Given Alice holds Rose-Ringed Parakeet
      And Alice has 1 seed and 2 nectar
      And Bob has Stubble Quail in grassland
      When Alice plays Rose-Ringed Parakeet in forest paying 1 seed
      And Alice activates Rose-Ringed Parakeet
      And Alice discards 2 nectar
      Then Rose-Ringed Parakeet has 2 eggs
      And Alice has spent 2 nectar in forest
      And Alice has spent 0 nectar in grassland

    Scenario: "This habitat" is the parakeet's
      Given Alice has Wild Turkey in forest with 1 egg
      And Alice has Killdeer in grassland
      And Alice holds Rose-Ringed Parakeet
      And Alice has 1 seed
      And Bob has Welcome Swallow in grassland
      When Alice plays Rose-Ringed Parakeet in forest
      And Alice activates Rose-Ringed Parakeet
      Then Wild Turkey has 1 tucked card
      And Rose-Ringed Parakeet has 1 tucked card
      And Killdeer has no tucked cards

    @rule.O11
    Scenario: Played by a yellow power, it may copy a white power but no yellow one
      Given it is round 4
      And Alice has the first-player token
      And Alice has Gould's Finch in grassland
      And Alice holds Rose-Ringed Parakeet
      And Alice has 1 seed
      And Bob has Brown Pelican and Spotless Crake in wetland
      When the game ends
      And Alice activates Gould's Finch
      And Alice plays Rose-Ringed Parakeet in forest
      And Alice activates Rose-Ringed Parakeet
      And Bob declines Spotless Crake
      Then Alice has 3 fish
      And the game is over

    @unsettled
    Scenario: A copied House Wren plays in the parakeet's row
      Given Alice has Wild Turkey in grassland with 1 egg
      And Alice holds Rose-Ringed Parakeet and Budgerigar
      And Alice has 2 seeds
      And Bob has House Wren in grassland
      When Alice plays Rose-Ringed Parakeet in forest
      And Alice activates Rose-Ringed Parakeet
      Then Alice cannot play Budgerigar in grassland
      And Alice can play Budgerigar in forest

    @rule.O6 @unsettled
    Scenario: Bob's nectar for a copied offer goes to the row of the parakeet
      Given Alice holds Rose-Ringed Parakeet
      And Alice has 1 seed
      And Bob has Crested Ibis in wetland
      And Bob has 2 nectar
      And the bonus deck starts with Falconer, Oologist, Forester and Ecologist
      When Alice plays Rose-Ringed Parakeet in forest
      And Alice activates Rose-Ringed Parakeet
      And Alice keeps the bonus card Falconer
      And Bob accepts
      And Bob keeps the bonus card Forester
      Then Bob has spent 2 nectar in forest
      And Bob has spent 0 nectar in wetland

    Scenario: At 45 cm, it counts itself for Red Wattlebird's power
      Given Alice holds Rose-Ringed Parakeet
      And Alice has 1 seed
      And Bob has Red Wattlebird and Spangled Drongo in forest
      When Alice plays Rose-Ringed Parakeet in forest
      And Alice activates Rose-Ringed Parakeet
      And Bob activates Spangled Drongo
      Then Alice has 1 nectar
      And Bob has 1 nectar

  @unsettled
  Rule: A copied way of playing keeps the parakeet to its own habitats

    Scenario: It covers no wetland bird, and replaces no grassland bird
      Given Alice has Mallard in wetland
      And Alice has Killdeer in grassland
      And Alice holds Rose-Ringed Parakeet
      And Alice has 1 seed
      And Bob has Red Kite and Southern Cassowary in forest
      Then Alice cannot play Rose-Ringed Parakeet on top of Mallard
      And Alice cannot play Rose-Ringed Parakeet in place of Killdeer
      And Alice can play Rose-Ringed Parakeet on top of Killdeer

    Scenario: Played upright, it finds nothing to copy in such powers
      Given Alice holds Rose-Ringed Parakeet
      And Alice has 1 seed
      And Bob has Red Kite, Southern Cassowary, Common Blackbird and Northern Goshawk in forest
      When Alice plays Rose-Ringed Parakeet in forest
      Then Rose-Ringed Parakeet stands upright
      And Alice has no eggs
      And it is Bob's turn

    Scenario: Having replaced a bird, it earns the cassowary's reward and copies nothing else
      Given Alice has Wild Turkey in forest
      And Alice holds Rose-Ringed Parakeet
      And Alice has 1 seed
      And Bob has Southern Cassowary in forest
      And Bob has Brown Pelican in wetland
      When Alice plays Rose-Ringed Parakeet in place of Wild Turkey
      And Alice activates Rose-Ringed Parakeet
      Then Alice has 2 fruit and no fish
      And it is Bob's turn

    Scenario: In an empty slot it earns no such reward
      Given Alice holds Rose-Ringed Parakeet
      And Alice has 1 seed
      And Bob has Southern Cassowary in forest
      And Bob has Brown Pelican in wetland
      When Alice plays Rose-Ringed Parakeet in forest
      And Alice activates Rose-Ringed Parakeet
      Then Alice has 3 fish and no fruit
      And it is Bob's turn

    @rule.E5
    Scenario: Goldcrest may play it on top of a bird, with no food in sight
      Given Alice has Goldcrest in forest
      And Alice holds Rose-Ringed Parakeet and Mallard
      And Bob has Red Kite in forest
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Goldcrest
      And Alice discards Mallard
      And Alice plays Rose-Ringed Parakeet on top of Goldcrest
      Then Rose-Ringed Parakeet has Goldcrest tucked behind it

    @rule.E10
    Scenario: Over a sideways bird, it lies sideways too
      Given Alice has Common Blackbird in forest
      And Common Blackbird lies sideways
      And Alice holds Rose-Ringed Parakeet
      And Bob has Red Kite in forest
      When Alice plays Rose-Ringed Parakeet on top of Common Blackbird
      Then Rose-Ringed Parakeet lies sideways
