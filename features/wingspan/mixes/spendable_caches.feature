@rule.E13
Feature: Coal Tit's seeds and the other boxes
  Seeds cached on Coal Tit or Eurasian Nuthatch can be spent like seeds in the supply.
  They are not in the supply, so they cannot be seen there, stolen, or cached again.

  Background:
    Given the game includes the European, Oceania and Asia expansions

  Rule: The seeds pay wherever a seed is spent

    @rule.O2
    Scenario: They buy both of the Oceania grassland's trades
      Given Alice has Coal Tit in forest with 2 cached seeds
      And Alice has 3 birds in grassland
      When Alice chooses to lay eggs with the trade
      And Alice lays 2 eggs on Coal Tit
      And Alice discards 1 seed
      And Alice lays 1 egg on Coal Tit
      And Alice discards 1 seed
      And Alice lays 1 egg on Coal Tit
      Then Coal Tit has 4 eggs
      And Coal Tit has no cached food

    @rule.A10
    Scenario: Bob spends one on Alice's turn, for Zebra Dove's offer
      Given Alice has Zebra Dove in grassland
      And Bob has Coal Tit in forest with 1 cached seed
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Zebra Dove
      And Alice activates Zebra Dove
      And Bob accepts
      Then Coal Tit has 1 egg
      And Coal Tit has no cached food

    @rule.O6
    Scenario: They mix with nectar for Stubble Quail
      Given Alice has Coal Tit in forest with 2 cached seeds
      And Alice holds Stubble Quail
      And Alice has 1 invertebrate and 1 nectar
      When Alice plays Stubble Quail in grassland paying 1 invertebrate
      And Alice activates Stubble Quail
      And Alice discards 2 seeds and 1 nectar
      Then Stubble Quail has 3 eggs
      And Coal Tit has no cached food
      And Alice has spent 1 nectar in grassland

    @rule.O21
    Scenario: Green Heron trades one for nectar
      Given Alice has Coal Tit in forest with 1 cached seed
      And Alice has Green Heron in wetland
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Green Heron
      And Alice takes 1 nectar from the supply
      Then Alice has 1 nectar
      And Coal Tit has no cached food

    @rule.O11
    Scenario: They pay for a bird that a yellow power plays
      Given it is round 4
      And Alice has Coal Tit in forest with 2 cached seeds
      And Alice has Gould's Finch in grassland
      And Alice holds Canada Goose
      When the game ends
      And Alice activates Gould's Finch
      And Alice plays Canada Goose in wetland
      Then Alice scores 0 points from cached food

    Scenario: They pay for the cassowary that replaces Coal Tit
      Given Alice has Coal Tit in forest with 2 cached seeds
      And Alice holds Southern Cassowary
      And Alice has 2 fruit
      When Alice plays Southern Cassowary in place of Coal Tit
      And Alice activates Southern Cassowary
      Then Alice has 2 fruit and no seeds
      And Alice scores 0 points from cached food

    @unsettled
    Scenario: A seed that another bird caches there is as good
      Given Alice has Coal Tit and Sri Lanka Blue-Magpie in forest
      And Alice has 1 seed
      And Alice holds Budgerigar
      And Bob has the first-player token
      When the round ends
      And Alice activates Sri Lanka Blue-Magpie
      And Alice caches 1 seed on Coal Tit
      And Alice plays Budgerigar in wetland
      Then Coal Tit has no cached food

  @unsettled
  Rule: The seeds are not in the supply

    @rule.O16
    Scenario: Australian Zebra Finch does not see them
      Given Alice has Australian Zebra Finch in grassland
      And Bob has Coal Tit in forest with 1 cached seed
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Australian Zebra Finch
      Then Australian Zebra Finch was skipped

    Scenario: Rook cannot cache one for its card
      Given Alice has Rook in grassland
      And Alice has Coal Tit in forest with 1 cached seed
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Rook
      Then Rook was skipped

    Scenario: Crested Pigeon caches only the seed in the supply
      Given it is round 4
      And Alice has Crested Pigeon in grassland
      And Alice has Coal Tit in forest with 2 cached seeds
      And Alice has 1 seed
      When the game ends
      And Alice activates Crested Pigeon
      And Alice caches 1 seed on Crested Pigeon
      Then Coal Tit has 2 cached seeds
      And the game is over

    @rule.A12
    Scenario: Winter Feeder does not count them
      Given Alice has the bonus card Winter Feeder
      And Alice has Coal Tit in forest with 2 cached seeds
      And Alice has 3 seeds
      Then Alice scores 0 points from bonus cards

    @rule.O14
    Scenario: A copied cache is shut before the teal powers, even after the round's last turn
      Given Alice has 1 action cube left
      And Bob has 0 action cubes left
      And Alice has Tūī in forest
      And Alice has House Sparrow in grassland
      And Bob has Coal Tit in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      Then Tūī has 1 cached seed
      And it is round 2
