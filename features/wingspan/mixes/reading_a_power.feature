Feature: Reading a power
  The three boxes share a few turns of phrase, which mean the same on every card.

  Background:
    Given the game includes the European, Oceania and Asia expansions

  @rule.M6
  Rule: The player on the left is the next clockwise, and the player on the right the one before

    Scenario Outline: At a table of four, <bird> finds nectar with <player>
      Kererū looks to the left, and Pesquet's Parrot to the right.

      Given a game with Alice, Bob, Carol and Dave
      And Alice has Kererū and Pesquet's Parrot in forest
      And <player> has 1 nectar
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates <bird>
      Then Alice has 1 nectar
      And it is Bob's turn

      Examples:
        | player | bird             |
        | Bob    | Kererū           |
        | Dave   | Pesquet's Parrot |

    Scenario: With two players, the opponent is on both sides
      Given Alice has Kererū and Pesquet's Parrot in forest
      And Bob has 1 nectar
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Pesquet's Parrot
      And Alice activates Kererū
      Then Alice has 2 nectar

    Scenario: He is still only one neighbour
      Given Alice holds Eurasian Hoopoe
      And Alice has 3 nectar
      And Bob has 2 invertebrates
      When Alice plays Eurasian Hoopoe in grassland
      And Alice activates Eurasian Hoopoe
      And Bob takes 1 fish from the supply
      Then Alice has 1 invertebrate
      And Bob has 1 invertebrate and 1 fish

  @rule.M6
  Rule: "All players" includes the owner, and "other players" does not

    Scenario: Silvereye feeds everyone once
      Given a game with Alice, Bob and Carol
      And Alice has Silvereye in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Silvereye
      Then Alice has 1 nectar
      And Bob has 1 nectar
      And Carol has 1 nectar

    @unsettled
    Scenario: Savi's Warbler serves the others clockwise from its owner
      Given a game with Alice, Bob and Carol
      And Bob has Savi's Warbler in wetland
      And the deck starts with Mallard, Osprey, Brant, Willet, Emu and Kea
      When Bob chooses to draw cards
      And Bob draws 2 cards from the deck
      And Bob activates Savi's Warbler
      And Bob draws 2 cards from the deck
      Then Bob holds 4 cards
      And Carol holds Emu
      And Alice holds Kea

  @rule.M7
  Rule: A power runs in its printed order, as far as it can, and a player may take less

    Scenario: With no room for the egg, Black-Naped Oriole still gives its food and its card
      Given Alice has Black-Naped Oriole in forest with 2 eggs
      And Alice has 1 action cube on play a bird
      And Alice has 1 action cube on forest
      And Alice has 1 action cube on grassland
      And Alice has 1 action cube on wetland
      When the round ends
      And Alice activates Black-Naped Oriole
      And Alice takes 1 fish from the supply
      Then Alice has 1 fish
      And Alice holds 1 card

    @rule.R8
    Scenario: Alice pays for three cards, and takes one
      Given Alice has Kelp Gull in wetland
      And Alice has 3 fish
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Kelp Gull
      And Alice discards 3 fish
      And Alice draws 1 card from the deck
      And Alice takes no more
      Then Alice holds 3 cards
      And Alice has no food

  @rule.M7
  Rule: Whoever "may" do something is asked, even on another player's turn

    Scenario: Of two opponents who may lay an egg, one does
      Given a game with Alice, Bob and Carol
      And Alice has Noisy Miner in forest
      And Alice holds Mallard
      And Bob has Wild Turkey in forest
      And Carol has Hooded Warbler in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Noisy Miner
      And Alice lays 1 egg on Noisy Miner
      And Bob declines
      And Carol accepts
      Then Alice has 1 egg
      And Bob has no eggs
      And Carol has 1 egg

  @rule.M8 @unsettled
  Rule: A count is taken once, before its effect begins, and rounds down

    Scenario Outline: Pacific Black Duck finds <eggs> eggs, and does not count those that it lays
      Given it is round 4
      And Alice has Pacific Black Duck and King Rail in wetland
      And King Rail has <eggs> eggs
      When the game ends
      And Alice activates Pacific Black Duck
      Then Pacific Black Duck has <laid> eggs

      Examples:
        | eggs | laid |
        | 3    | 1    |
        | 4    | 2    |
        | 5    | 2    |

  @rule.M8 @unsettled
  Rule: Food is gained when it reaches a player's supply, from wherever it comes

    Scenario: European Robin doubles the food of a copied power, but not a cached one
      Given Alice has European Robin, Carolina Chickadee and Tūī in forest
      And Bob has Northern Cardinal in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      And Alice activates Carolina Chickadee
      And Alice activates European Robin
      Then Alice cannot take 1 seed from the supply
      When Alice takes 1 fruit from the supply
      Then Alice has 2 fruit

    Scenario: A gift of nectar is a gain, which Spangled Drongo answers
      Given a game with Alice, Bob and Carol
      And Alice has Red-Winged Parrot in forest
      And Alice has 1 nectar
      And Carol has Spangled Drongo in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Red-Winged Parrot
      And Alice chooses Bob
      And Alice lays 2 eggs on Red-Winged Parrot
      And Carol activates Spangled Drongo
      Then Bob has 1 nectar
      And Carol has 1 nectar

  Rule: A power's description gives the foods, numbers and side of its own card

    Scenario Outline: The power of <bird>
      Then the power of <bird> reads "<description>"

      Examples: Powers that no other is like
        | bird                 | description                                                                                                                                                |
        | Emu                  | Take every seed from the birdfeeder; give half, rounded down, to whom you like.                                                                            |
        | Masked Lapwing       | Reset the birdfeeder; take 1 of each food that it shows. A split die can give both of its foods.                                                           |
        | Verditer Flycatcher  | Once a turn, if you take any invertebrate from the birdfeeder in that turn, before or after this, gain 1 fruit from the supply.                            |
        | Great Indian Bustard | Choose one of your bonus cards; for each point it is worth now, cache 1 seed from the supply here.                                                         |
        | Red-Crowned Crane    | Choose one of your bonus cards; for each point it is worth now, cache 1 food of any kind from the supply here. Give that card up, and draw 1 bonus card.   |
        | Greater Adjutant     | Choose a bonus card of the player on your left; it scores for you too, on your own mat.                                                                    |
        | Indian Vulture       | Choose a bonus card of the player on your right; it scores for you too, on your own mat.                                                                   |
        | Common Tailorbird    | Choose a group of your birds that touch one another and share a kind of nest; lay 1 egg on each.                                                           |
        | Philippine Eagle     | Hunt: roll all the dice, and reroll any of them up to 2 times; if at least 3 show rodent, look at 2 bonus cards and keep 1 of those. Reset the birdfeeder. |

      Examples: One thing or several, and one food or a choice
        | bird                      | description                                                                                                                                                                 |
        | Eurasian Kestrel          | Hunt: roll 3 dice; if any shows rodent, cache 1 rodent from the supply here.                                                                                                |
        | Sri Lanka Frogmouth       | Hunt: roll 1 die; if any shows invertebrate, cache 1 invertebrate from the supply here. Everyone: you may give up 1 card from your hand for 1 invertebrate from the supply. |
        | House Sparrow             | Give up at most 5 seeds to tuck that many cards from the deck here.                                                                                                         |
        | Eurasian Nutcracker       | Cache up to 1 seed of your own on each of your birds in your forest.                                                                                                        |
        | Korimako                  | Give up any amount of rodents for that many nectar from the supply.                                                                                                         |
        | White-Throated Kingfisher | Hunt: up to 3 times, roll 1 die and cache here 1 invertebrate, fish or rodent that shows, but a miss ends it and loses what it cached.                                      |
        | Rufous Owl                | Hunt: tuck here 1 card from the tray with a wingspan under 75 cm.                                                                                                           |
