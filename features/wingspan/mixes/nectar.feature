Feature: Nectar among European and Asian birds
  These birds were not all printed with nectar in mind. Wherever they take any food
  they take nectar, and what matters then is whether it is spent, and on which row.

  Background:
    Given the game includes the European, Oceania and Asia expansions

  @rule.E7 @rule.O7 @unsettled
  Rule: Only a thief that takes any food can take nectar, and stolen nectar is not spent

    Scenario: Black-Headed Gull steals nectar, and Bob takes another from the birdfeeder
      Given Alice has Black-Headed Gull in wetland
      And Bob has 1 nectar
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Black-Headed Gull
      And Bob takes 1 nectar from the fruit/nectar die
      Then Alice has 1 nectar
      And Bob has 1 nectar
      And Alice has spent 0 nectar in wetland
      And Bob has spent 0 nectar in wetland

    Scenario: The thief spends the stolen nectar as her own
      Given Alice has Kelp Gull and Black-Headed Gull in wetland
      And Bob has 1 nectar
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Black-Headed Gull
      And Bob takes 1 fish from the birdfeeder
      And Alice activates Kelp Gull
      And Alice discards 1 nectar
      And Alice draws 1 card from the deck
      Then Alice has spent 1 nectar in wetland
      And Bob has no nectar

    Scenario: Nectar that is spent or cached is safe
      Given Alice has Black-Headed Gull in wetland
      And Bob has spent 2 nectar in wetland
      And Bob has Wild Turkey in forest with 1 cached nectar
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      Then Black-Headed Gull was skipped

    @rule.O5
    Scenario: Eurasian Jay finds no seed in a supply of nectar
      Given Alice has Eurasian Jay in forest
      And Bob has 3 nectar
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      Then Eurasian Jay was skipped

    Scenario: A neighbour robbed by Eurasian Hoopoe may take nectar for it
      Given Alice holds Eurasian Hoopoe
      And Alice has 3 nectar
      And Bob has 1 invertebrate
      When Alice plays Eurasian Hoopoe in grassland
      And Alice activates Eurasian Hoopoe
      And Bob takes 1 nectar from the supply
      Then Bob has 1 nectar and no invertebrates

  @rule.O5 @unsettled
  Rule: Nectar may be the food that a player chooses

    Scenario: Common Nightingale names nectar for everyone
      Given Alice has Common Nightingale in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Common Nightingale
      And Alice names nectar
      Then Alice has 1 nectar
      And Bob has 1 nectar

    @rule.M8
    Scenario: European Robin doubles nectar, and not the fruit that shared its die
      Given Alice has European Robin in forest
      When Alice chooses to gain food
      And Alice takes 1 nectar from the fruit/nectar die
      And Alice takes 1 fish from the birdfeeder
      And Alice activates European Robin
      Then Alice cannot take 1 fruit from the supply
      When Alice takes 1 nectar from the supply
      Then Alice has 2 nectar

    @rule.A2
    Scenario: White-Browed Tit-Warbler rolls an Oceania die, and takes its nectar
      Given Alice has White-Browed Tit-Warbler in forest with 1 egg
      And the next roll is seed/nectar
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates White-Browed Tit-Warbler
      And Alice takes 1 nectar from the supply
      Then Alice has 1 nectar and no seeds

  @rule.O7 @unsettled
  Rule: Nectar that is cached is not spent, and outlasts the round

    @rule.M4
    Scenario: House Crow saves a nectar just before it would be lost
      Given Alice has House Crow in forest
      And Alice has 2 nectar
      When the round ends
      And Alice activates House Crow
      And Alice caches 1 nectar on House Crow
      Then House Crow has 1 cached nectar
      And Alice has no nectar
      And Alice has spent 0 nectar in forest
      And Alice scores 1 point from cached food

    Scenario: Large-Billed Crow caches nectar in the middle of a turn
      Given Alice has Large-Billed Crow in forest
      And Alice has 1 nectar
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Large-Billed Crow
      And Alice caches 1 nectar on Large-Billed Crow
      Then Large-Billed Crow has 1 cached nectar
      And Alice has spent 0 nectar in forest

  @rule.O6
  Rule: Nectar that is discarded for a power is spent, on the row of the power's bird

    @rule.E5
    Scenario: Common Moorhen's nectar and the new bird's both go to the wetland
      Given Alice has Common Moorhen in wetland with 1 egg
      And Alice has 2 nectar
      And Alice holds Osprey
      And the deck starts with Wild Turkey and Hooded Warbler
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Common Moorhen
      And Alice plays Osprey in wetland
      Then Alice has spent 2 nectar in wetland

    @rule.E5
    Scenario: Common Moorhen cannot take the nectar that the new bird needs
      Given Alice has Common Moorhen in wetland with 1 egg
      And Alice has 1 nectar
      And Alice holds Osprey
      And the deck starts with Wild Turkey and Hooded Warbler
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      Then Common Moorhen was skipped

    @unsettled
    Scenario: Bob pays into Alice's white power, and the nectar goes to his own wetland
      Given Alice holds Spoon-Billed Sandpiper
      And Alice has 1 invertebrate and 1 seed
      And Bob has 2 nectar
      And the bonus deck starts with Falconer, Oologist, Forester and Ecologist
      When Alice plays Spoon-Billed Sandpiper in wetland
      And Alice activates Spoon-Billed Sandpiper
      And Alice keeps the bonus card Falconer
      And Bob accepts
      And Bob keeps the bonus card Forester
      Then Bob has spent 2 nectar in wetland
      And Alice has spent 0 nectar in wetland

    @unsettled
    Scenario: Common Starling, in the wetland, spends there
      Given Alice has Common Starling in wetland
      And Alice has 2 nectar
      When the round ends
      And Alice activates Common Starling
      And Alice discards 2 nectar
      Then Alice has spent 2 nectar in wetland
      And Alice has spent 0 nectar in grassland

    @rule.O5 @unsettled
    Scenario: Common Swift names its food, and takes no nectar
      Given Alice has Common Swift in grassland
      And Alice has 2 nectar
      When the round ends
      Then Common Swift has no tucked cards
      And it is round 2

  @rule.O4
  Rule: Nectar mixes with the other ways to pay for a bird

    @rule.E11
    Scenario: A nectar, a card and a rodent pay for Bonelli's Eagle
      Given Alice holds Bonelli's Eagle and Mallard
      And Alice has 1 nectar and 1 rodent
      When Alice plays Bonelli's Eagle in forest paying 1 nectar, 1 rodent and Mallard
      Then Bonelli's Eagle has 1 tucked card
      And Alice has spent 1 nectar in forest

    @rule.E13
    Scenario: Two seeds from Coal Tit pay a nectar symbol
      Given Alice has Coal Tit in forest with 2 cached seeds
      And Alice holds New Holland Honeyeater
      When Alice plays New Holland Honeyeater in grassland paying 2 seeds
      Then Coal Tit has no cached food
      And Alice has spent 0 nectar in grassland

    @rule.E13 @rule.O2
    Scenario: A seed from Coal Tit buys the forest's reset
      Given Alice has Coal Tit in forest with 1 cached seed
      And the next roll is fish, fish, rodent, rodent and invertebrate
      When Alice chooses to gain food with the reset
      And Alice discards 1 seed
      And Alice takes 2 fish from the birdfeeder
      And Alice declines Coal Tit
      Then Coal Tit has no cached food

    @rule.E13 @unsettled
    Scenario: Nectar cached on Coal Tit is an ordinary cache
      Given Alice has Coal Tit in forest with 1 cached nectar
      And Alice holds Osprey
      Then Alice cannot play Osprey in wetland

    Scenario: Small Minivet waives an invertebrate, but not a nectar symbol
      Given Alice has Wild Turkey in grassland with 2 eggs
      And Alice holds Small Minivet and Silvereye
      And Alice has 2 invertebrates and 1 nectar
      When Alice plays Small Minivet in forest paying 1 invertebrate
      And Alice activates Small Minivet
      Then Alice cannot play Silvereye in forest paying 1 invertebrate
      When Alice plays Silvereye in forest paying 1 nectar
      Then Alice has 1 invertebrate
      And Wild Turkey has 1 egg

  @rule.O8
  Rule: Nectar is food while it lasts, and it does not last to a goal or to the end

    @rule.A12
    Scenario: Winter Feeder counts three fish, and none of the nectar
      Given it is round 4
      And Alice has the bonus card Winter Feeder
      And Alice has 3 fish and 2 nectar
      When the game ends
      Then Alice scores 0 points from bonus cards

    @rule.A8 @unsettled
    Scenario: Great Indian Bustard scores Winter Feeder while the nectar is there
      Given Alice has the bonus card Winter Feeder
      And Alice holds Great Indian Bustard
      And Alice has 3 seeds and 4 nectar
      When Alice plays Great Indian Bustard in grassland paying 3 seeds
      And Alice activates Great Indian Bustard
      Then Great Indian Bustard has 4 cached seeds

    @rule.M4
    Scenario: Nectar that a teal power gives is lost at once
      Given Alice has Gray Wagtail in forest
      And Alice has 1 action cube on play a bird
      And Alice has 1 action cube on forest
      And Alice has 1 action cube on grassland
      And Alice has 1 action cube on wetland
      When the round ends
      And Alice activates Gray Wagtail
      And Alice takes 1 nectar and 1 fish from the supply
      Then Alice has 1 fish and no nectar

    @rule.E21 @rule.E22 @unsettled
    Scenario: Nectar symbols are part of a food cost
      Eastern Rosella costs a seed and two nectar, and Rufous-Banded Honeyeater one of two foods.
      Given the goal board is blue
      And the round 1 goal is food cost of played birds
      And Alice has Eastern Rosella and Rufous-Banded Honeyeater in forest
      When the round ends
      Then Alice scores 4 points from the round 1 goal

    @rule.R50 @unsettled
    Scenario: Nectar from a yellow chain is still there to break a tie
      Alice's birds score 3 + 3 + 2, and Bob's turkey 8.
      Given it is round 4
      And the round 4 goal is no goal
      And Alice has Gould's Finch in grassland
      And Alice has Bushtit in forest with 1 egg
      And Alice holds Red Wattlebird
      And Alice has 4 fish
      And Bob has Wild Turkey in forest
      When the game ends
      And Alice activates Gould's Finch
      And Alice plays Red Wattlebird in forest paying 4 fish and 1 egg from Bushtit
      And Alice activates Red Wattlebird
      Then Alice scores 8 points
      And Bob scores 8 points
      And Alice wins
