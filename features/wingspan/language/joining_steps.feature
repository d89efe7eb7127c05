Feature: Joining steps in a power

  Background:
    Given Alice has Wild Turkey in forest

  Rule: A power that could do nothing is skipped

    Scenario Outline: "<power>" is not offered
      Given Wild Turkey has the brown power "<power>"
      And Alice holds Mallard
      And Alice has 1 seed
      And the deck is empty
      And the bonus deck is empty
      When Alice chooses to gain food
      And Alice takes no more
      Then Wild Turkey was skipped

      Examples:
        | power                                                 |
        | give 2 cards from your hand to another player         |
        | tuck 2 cards from your hand here                      |
        | give up 2 seeds                                       |
        | cache 1 seed from the supply on another of your birds |
        | look at 1 card from the deck; tuck it here            |
        | look at 1 card from the deck; keep it                 |
        | when the turn ends, draw 1 card from the deck         |
        | draw 1 card from the deck; choose a food              |
        | a round goal that counts this bird counts it as two   |
        | if you have fewer than 1 egg, draw 1 bonus card       |

  Rule: A cost must be there in full, but cards on the table need not be

    Scenario: Two cards are tucked from a tray of one
      Given Wild Turkey has the brown power "tuck 2 cards from the tray here"
      And the tray shows Mallard
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Wild Turkey has 1 tucked card

    Scenario: Two cards are given from a hand of two
      Given Wild Turkey has the brown power "give 2 cards from your hand to another player"
      And Alice holds Mallard and Osprey
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice gives away Mallard
      Then Bob holds 2 cards

    Scenario: One fish is enough for a reward of that many
      Given Wild Turkey has the brown power "give up any number of seeds to cache that many fish of your own here"
      And Alice has 2 seeds and 1 fish
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice discards 1 seed
      Then Wild Turkey has 1 cached fish

  Rule: Only the cost of playing a bird has to leave that bird playable

    Scenario: A later step may take the last egg
      Given Wild Turkey has the brown power "give up 1 seed to play another bird, at its full cost; give up 1 egg from this bird"
      And Wild Turkey has 1 egg
      And Alice has 1 seed
      And Alice holds California Condor
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice plays California Condor in wetland
      And Alice declines California Condor
      Then Wild Turkey has no eggs

    Scenario: So may a step that follows a deal which fell through
      Given Wild Turkey has the brown power "give up 1 seed to play another bird, at its full cost; give up 1 egg from this bird"
      And Wild Turkey has 1 egg
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Wild Turkey has no eggs

  Rule: Cards that are looked at and put nowhere are discarded

    Scenario Outline: They are discarded: <when>
      Given Wild Turkey has the brown power "<power>"
      And the deck starts with Mallard and Osprey
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then the discard pile holds <discarded>
      And the effect DISCARD_CARDS was emitted with:
        | player   | cards       | from_revealed |
        | <player> | <discarded> | yes           |

      Examples:
        | when                         | power                                                       | player | discarded          |
        | At the power's end           | look at 2 cards from the deck; lay 1 egg                    | Alice  | Mallard and Osprey |
        | After another player's share | each other player: look at 1 card from the deck             | Bob    | Mallard            |
        | After the steps that waited  | look at 1 card from the deck. When the turn ends, lay 1 egg | Alice  | Mallard            |

    Scenario: The owner's cards outlast her share of a step
      Given Wild Turkey has the brown power "you: look at 1 card from the deck. Keep it"
      And the deck starts with Mallard
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Alice holds Mallard

    Scenario: Bonus cards go the same way
      Given Wild Turkey has the brown power "look at 1 bonus card; lay 1 egg"
      And the bonus deck starts with Falconer
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then the bonus discard pile holds Falconer
      And Alice has no bonus cards

    Scenario: A bird that has left the mat tucks nothing
      Given Wild Turkey has the brown power "show 1 card from the deck; while this bird is last in its row, empty it and put it in any row of the player on your left; tuck it here"
      And the deck starts with Mallard
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice moves Wild Turkey to grassland
      Then Wild Turkey has no tucked cards
      And the discard pile holds Mallard

  Rule: A step reaches only the players that it names

    Scenario: "You" is the owner alone
      Given Wild Turkey has the brown power "you: gain 1 seed from the supply"
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Alice has 1 seed
      And Bob has no food

    Scenario Outline: What everyone gains is announced only if it is one food: <foods>
      Given Wild Turkey has the brown power "everyone: gain 1 <foods> from the supply"
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice takes 1 seed from the supply
      And Bob takes 1 seed from the supply
      Then the effect ALL_PLAYERS_GAIN_FOOD was emitted <count> times

      Examples:
        | foods        | count |
        | seed         | 1     |
        | seed or fish | 0     |

  Rule: What waits for the turn's end is still heard by pink powers

    Scenario: A tuck at the turn's end is answered
      Given the game includes the European expansion
      And Wild Turkey has the brown power "when the turn ends, tuck 1 card from the deck here"
      And Bob has European Goldfinch in forest
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Bob activates European Goldfinch
      Then European Goldfinch has 1 tucked card

    Scenario: A pink power's own delay is kept, even after the turn's end
      Given Hooded Warbler has the pink power "when a turn ends in which an opponent chose to gain food, when the turn ends, gain 1 seed from the supply"
      And Bob has Hooded Warbler in forest
      When Alice chooses to gain food
      And Alice takes no more
      And Bob activates Hooded Warbler
      Then Bob has 1 seed

    Scenario: A teal power's delay ends before the next player's powers
      Given Wild Turkey has the teal power "when the turn ends, gain 1 seed from the supply"
      When the round ends
      And Alice activates Wild Turkey
      Then Alice has 1 seed

    Scenario: Each player settles only their own matters
      Given a game with Alice, Bob and Carol
      And Wild Turkey has the brown power "each other player: when the turn ends, draw 1 card from the deck. When the turn ends, draw 1 card from the deck"
      And the deck starts with Mallard, Osprey and Brant
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Alice holds Mallard
      And Bob holds Osprey
      And Carol holds Brant

    Scenario: The active player settles first, wherever she sits
      Given a game with Bob, Alice and Carol
      And Wild Turkey has the brown power "everyone: when the turn ends, draw 1 card from the deck"
      And the deck starts with Mallard, Osprey and Brant
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Alice holds Mallard
      And Carol holds Osprey
      And Bob holds Brant

  Rule: Powers may copy one another eight times over, and no more

    Scenario: The ninth copy is not offered
      Given Wild Turkey has the brown power "copy a brown power from the forest of the player on your left"
      And Hooded Warbler has the brown power "copy a brown power from the forest of the player on your left"
      And Prothonotary Warbler has the brown power "copy a brown power from the forest of the player on your left"
      And Cerulean Warbler has the brown power "copy a brown power from the forest of the player on your left"
      And Carolina Wren has the brown power "copy a brown power from the forest of the player on your left"
      And Spotted Owl has the brown power "copy a brown power from the grassland of the player on your left"
      And Bobolink has the brown power "copy a brown power from the grassland of the player on your left"
      And Inca Dove has the brown power "copy a brown power from the grassland of the player on your left"
      And Say's Phoebe has the brown power "gain 1 seed from the supply; copy a brown power from the grassland of the player on your left"
      And Painted Bunting has the brown power "gain 1 fruit from the supply"
      And Bob has Hooded Warbler, Prothonotary Warbler, Cerulean Warbler, Carolina Wren and Spotted Owl in forest
      And Bob has Bobolink, Inca Dove, Say's Phoebe and Painted Bunting in grassland
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice chooses Hooded Warbler
      And Alice chooses Prothonotary Warbler
      And Alice chooses Cerulean Warbler
      And Alice chooses Carolina Wren
      And Alice chooses Spotted Owl
      And Alice chooses Bobolink
      And Alice chooses Inca Dove
      And Alice chooses Say's Phoebe
      Then Alice has 1 seed
      And Alice has no fruit
      And it is Bob's turn

  Rule: What has been looked at can be offered as a choice

    Scenario: A card may be kept or tucked
      Given Wild Turkey has the brown power "look at 1 card from the deck; either keep it, or tuck it here"
      And the deck starts with Mallard
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice chooses "keep"
      Then Alice holds Mallard

    Scenario: A bonus card may be kept
      Given Wild Turkey has the brown power "look at 1 bonus card; you may keep 1 of those"
      And the bonus deck starts with Falconer
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice accepts
      Then Alice has the bonus card Falconer
