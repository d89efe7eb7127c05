Feature: Asian birds with powers from other boxes
  These birds work like birds of the base game or of another expansion, with foods
  and numbers of their own.

  Background:
    Given the game includes the Asia expansion

  @handler.gainFoodFromFeederWithCache
  Rule: Common Green Magpie takes an invertebrate or a rodent, to keep or cache

    Scenario Outline: Alice takes 1 <food> and <does> it
      Given Alice has Wild Turkey and Common Green Magpie in forest
      And Alice has 2 birds in wetland
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice activates Common Green Magpie
      Then Alice cannot take 1 fruit from the birdfeeder
      When Alice takes 1 <food> from the birdfeeder
      And Alice <does> the food
      Then Alice has <kept> <food>
      And Common Green Magpie has <cached> cached <food>
      And the birdfeeder holds 2 dice
      And it is Bob's turn

      Examples:
        | food         | does   | kept | cached |
        | invertebrate | keeps  | 1    | 0      |
        | rodent       | caches | 0    | 1      |

    Scenario: The birdfeeder shows neither food
      Given Alice has Common Green Magpie in forest
      And the birdfeeder holds rodent, seed, fish and fruit
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      Then Common Green Magpie was skipped
      And Alice has 1 food in total

  @handler.copyBrownPower
  Rule: Common Myna copies a brown power from the grassland of the player on its left

    @rule.O14 @rule.M6
    Scenario: Alice copies one of Bob's grassland birds, and the egg is the myna's
      Given a game with Alice, Bob and Carol
      And Alice has Common Myna in grassland
      And Bob has Scaled Quail, Spotted Towhee and American Goldfinch in grassland
      And Bob has Northern Cardinal in forest
      And Carol has Northern Bobwhite in grassland
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Common Myna
      And Alice activates Common Myna
      Then Alice cannot choose Northern Bobwhite
      And Alice cannot choose Northern Cardinal
      And Alice cannot choose American Goldfinch
      When Alice chooses Scaled Quail
      Then Common Myna has 3 eggs
      And Bob has no eggs
      And it is Bob's turn

    Scenario: Bob's grassland has no brown bird
      Given Alice has Common Myna in grassland
      And Bob has Wild Turkey in grassland
      And Bob has Mallard in wetland
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Common Myna
      Then Common Myna was skipped
      And it is Bob's turn

  @handler.gainFoodFromFeederIfAvailable
  Rule: Coppersmith Barbet and Great Spotted Woodpecker take one die of two foods

    Scenario Outline: <bird> takes 1 <food>
      Given Alice has <bird> in forest
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates <bird>
      Then Alice cannot take 1 <other> from the birdfeeder
      When Alice takes 1 <food> from the birdfeeder
      Then Alice has 1 <food>
      And the birdfeeder holds 3 dice
      And it is Bob's turn

      Examples:
        | bird                     | food         | other |
        | Coppersmith Barbet       | invertebrate | seed  |
        | Coppersmith Barbet       | fruit        | fish  |
        | Great Spotted Woodpecker | invertebrate | fruit |
        | Great Spotted Woodpecker | seed         | fish  |

    Scenario Outline: <bird> finds only fish and rodents
      Given Alice has <bird> in forest
      And the birdfeeder holds rodent, rodent and fish
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      Then <bird> was skipped
      And Alice has 1 food in total

      Examples:
        | bird                     |
        | Coppersmith Barbet       |
        | Great Spotted Woodpecker |

  @handler.payFoodToLay
  Rule: Crested Lark lays an egg on itself for a seed

    @rule.R24
    Scenario: Alice pays one of her two seeds
      Given Alice has Inca Dove and Crested Lark in grassland
      And Alice has 2 birds in forest
      And Alice has 2 seeds
      When Alice chooses to lay eggs
      And Alice lays 3 eggs on Inca Dove
      And Alice activates Crested Lark
      Then Crested Lark has 1 egg
      And Alice has 4 eggs
      And Alice has 1 seed
      And it is Bob's turn

    @rule.R12
    Scenario: Other food will not do, nor a cached seed
      Given Alice has Crested Lark in grassland with 1 cached seed
      And Alice has 1 invertebrate, 1 fish, 1 fruit and 1 rodent
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Crested Lark
      Then Crested Lark was skipped
      And Crested Lark has 2 eggs

    @rule.E13 @unsettled
    Scenario: A seed cached on Coal Tit can be spent
      Given the game includes the European expansion
      And Alice has Crested Lark in grassland
      And Alice has Coal Tit in forest with 1 cached seed
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Crested Lark
      And Alice activates Crested Lark
      Then Crested Lark has 3 eggs
      And Coal Tit has no cached food

  @handler.discardEggToGainFood
  Rule: Graceful Prinia swaps any egg, even its own, for an invertebrate

    @rule.R24
    Scenario Outline: The egg comes from <giver>
      Given Alice has Graceful Prinia in wetland with 1 egg
      And Alice has Hooded Warbler and Wild Turkey in forest
      And Wild Turkey has 1 egg
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Graceful Prinia
      And Alice discards 1 egg from <giver>
      Then Alice has 1 invertebrate
      And Alice has 1 food in total
      And Alice has 1 egg
      And the birdfeeder is unchanged
      And it is Bob's turn

      Examples:
        | giver           |
        | Graceful Prinia |
        | Wild Turkey     |

    @rule.R24
    Scenario: No egg, no invertebrate
      Given Alice has Graceful Prinia in wetland
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then Graceful Prinia was skipped
      And Alice has no food

  @handler.cacheOwnFoodOnSeveral
  Rule: House Crow ends a round by caching its owner's food, one token on each bird in its row

    @rule.E20
    Scenario: Alice has more food than the row has birds
      Given Alice has Wild Turkey and House Crow in forest
      And Alice has Bobolink and Inca Dove in grassland
      And Alice has 2 fish and 1 seed
      When the round ends
      And Alice activates House Crow
      And Alice caches 1 fish on Wild Turkey
      Then Alice cannot cache 1 fish on Wild Turkey
      And Alice cannot cache 1 fish on Inca Dove
      When Alice caches 1 seed on House Crow
      Then Alice scores 2 points from cached food
      And Alice has 1 food in total
      And it is round 2

    Scenario: A full row takes five tokens
      Given Alice has House Crow, Inca Dove, Bobolink, Painted Bunting and Wild Turkey in grassland
      And Alice has 6 seeds
      When the round ends
      And Alice activates House Crow
      And Alice caches 1 seed on House Crow
      And Alice caches 1 seed on Inca Dove
      And Alice caches 1 seed on Bobolink
      And Alice caches 1 seed on Painted Bunting
      And Alice caches 1 seed on Wild Turkey
      Then Alice scores 5 points from cached food
      And Alice has 1 seed
      And it is round 2

    @rule.M7
    Scenario: In the wetland, Alice stops after one bird
      Given Alice has King Rail and House Crow in wetland
      And Alice has 2 fruit
      When the round ends
      And Alice activates House Crow
      And Alice caches 1 fruit on King Rail
      And Alice stops
      Then King Rail has 1 cached fruit
      And Alice has 1 fruit
      And it is round 2

  @handler.tuckSeveralAndGain
  Rule: Rosy Starling tucks up to three cards, for one invertebrate

    Scenario: The third card is the last
      Given Alice has Wild Turkey and Rosy Starling in forest
      And Alice has 2 birds in wetland
      And Alice holds Mallard, Osprey, Willet and Killdeer
      When Alice chooses to gain food
      And Alice takes 1 rodent and 1 fish from the birdfeeder
      And Alice activates Rosy Starling
      And Alice tucks Mallard, Osprey and Willet
      Then Rosy Starling has 3 tucked cards
      And Alice has 1 invertebrate
      And Alice holds Killdeer
      And the birdfeeder holds 3 dice
      And it is Bob's turn

    @rule.M7
    Scenario: One card is enough
      Given Alice has Rosy Starling in forest
      And Alice holds Mallard and Osprey
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Rosy Starling
      And Alice tucks Mallard
      And Alice stops
      Then Rosy Starling has 1 tucked card
      And Alice has 1 invertebrate

    @rule.R24
    Scenario: Tucking nothing earns nothing
      Given Alice has Rosy Starling in forest
      And Alice holds Mallard
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Rosy Starling
      And Alice stops
      Then Alice has no invertebrates
      And Alice holds Mallard
      And it is Bob's turn

    @rule.R24
    Scenario: No card, no invertebrate
      Given Alice has Rosy Starling in forest
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      Then Rosy Starling was skipped
      And Alice has no invertebrates

  @handler.drawBonusCardsAndKeep
  Rule: White-Headed Duck draws three bonus cards, to keep one

    Scenario: Alice keeps the third
      Given Alice holds White-Headed Duck
      And Alice has 2 seeds
      And the bonus deck starts with Falconer, Oologist and Forester
      When Alice plays White-Headed Duck in wetland
      And Alice activates White-Headed Duck
      Then Alice is offered 3 bonus cards
      When Alice keeps the bonus card Forester
      Then Alice has 1 bonus card
      And the bonus discard pile holds Falconer and Oologist
      And it is Bob's turn
