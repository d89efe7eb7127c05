Feature: Amounts in a power
  "That many" is what the step before came to. In these scenarios Alice takes that many fruit, so her fruit show the count.

  Background:
    Given Alice has Wild Turkey in forest

  Rule: A step that can do nothing comes to none

    Scenario Outline: "<step>" finds nothing to do
      Given Wild Turkey has the brown power "<step>. Then gain that many fruit from the supply"
      And Alice has Hooded Warbler in forest
      And the deck is empty
      And the bonus deck is empty
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Alice has no fruit
      And it is Bob's turn

      Examples:
        | step                                                       |
        | draw 1 bonus card                                          |
        | look at every discarded bonus card; keep 1 of those        |
        | show 1 card from the deck; tuck it here                    |
        | lay 1 egg on any bird in your wetland                      |
        | give up 1 egg from this bird                               |
        | give up every egg from one of your birds                   |
        | move 1 seed from this bird to your own food                |
        | give up 1 seed                                             |
        | give 1 seed to another player                              |
        | play another bird, at its full cost                        |
        | while this bird is last in its row, move it to another row |
        | use another brown power in this row again                  |
        | give up 1 seed to lay 1 egg                                |
        | either give up 1 seed, or give up 1 fish                   |
        | you may give up 1 seed                                     |
        | everyone: give up 1 seed                                   |

  Rule: So does a step that moves nothing yet

    Scenario Outline: "<step>" comes to none
      Given Wild Turkey has the brown power "<step>. Then gain that many fruit from the supply"
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Alice has no fruit
      And it is Bob's turn

      Examples:
        | step                                                  |
        | when the turn ends, gain 1 seed from the supply       |
        | refill the tray to draw 1 card; choose another player |
        | a round goal that counts this bird counts it as two   |
        | any seed cached here may be spent                     |

    Scenario: An offer that is turned down
      Given Wild Turkey has the brown power "you may lay 2 eggs. Then gain that many fruit from the supply"
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice declines
      Then Alice has no fruit
      And it is Bob's turn

    Scenario: Where that many is none, no egg is laid
      Given Wild Turkey has the brown power "you may lay 1 egg. Then lay that many eggs"
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice stops
      Then Wild Turkey has no eggs
      And the effect LAY_EGGS was not emitted
      And it is Bob's turn

  Rule: A step comes to the cards, eggs or tokens that it moved, and any other deed to 1

    Scenario Outline: "<step>" comes to <count>
      Given Wild Turkey has the brown power "<step>. Then gain that many fruit from the supply"
      And Alice has 2 seeds
      And Wild Turkey has 1 cached rodent
      And the birdfeeder holds fish and fish
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Alice has <count> fruit
      And it is Bob's turn

      Examples:
        | step                                                       | count |
        | take every card in the tray                                | 3     |
        | tuck 3 cards from the deck here                            | 3     |
        | tuck 3 cards from the deck behind any bird                 | 3     |
        | discard 2 cards when the turn ends                         | 2     |
        | give 2 seeds to another player                             | 2     |
        | move 1 rodent from this bird to your own food              | 1     |
        | lay 3 eggs and gain 1 fish from the supply                 | 4     |
        | everyone: gain 2 fish from the supply                      | 4     |
        | reset the tray                                             | 1     |
        | remove 1 die from the birdfeeder                           | 1     |
        | while this bird is last in its row, move it to another row | 1     |
        | if you have any seeds, roll 1 die                          | 1     |

    Scenario: A bird is played
      Given Wild Turkey has the brown power "play another bird, at its full cost. Then gain that many fruit from the supply"
      And Alice holds California Condor
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice plays California Condor in wetland
      And Alice declines California Condor
      Then Alice has 1 fruit

    Scenario: A power is used again
      Given Wild Turkey has the brown power "use another brown power in this row again. Then gain that many fruit from the supply"
      And Alice has Blue-gray Gnatcatcher in forest
      When Alice chooses to gain food
      And Alice takes no more
      And Alice declines Blue-gray Gnatcatcher
      And Alice activates Wild Turkey
      Then Alice has 1 invertebrate and 1 fruit

    Scenario: Two predators are roused
      Given Wild Turkey has the brown power "let each of your other brown predators hunt. Then gain that many fruit from the supply"
      And Alice has Golden Eagle and Northern Harrier in grassland
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice declines Golden Eagle
      And Alice declines Northern Harrier
      Then Alice has 2 fruit

    Scenario: Three cards go round the table
      Given Wild Turkey has the brown power "draw a card for each player and 1 more, let each pick one, you first, and keep the rest. Then gain that many fruit from the supply"
      And the tray shows Mallard, Osprey and Brant
      And the deck is empty
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice draws Mallard, Osprey and Brant from the tray
      And Alice picks Mallard
      And Bob picks Osprey
      Then Alice has 3 fruit

    Scenario: The player stops after one card of three
      Given Wild Turkey has the brown power "give up at most 3 cards from your hand. Then gain that many fruit from the supply"
      And Alice holds Mallard, Osprey and Brant
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice discards Mallard
      And Alice stops
      Then Alice has 1 fruit
      And Alice holds 2 cards

    Scenario: The player stops after one gift of three
      Given Wild Turkey has the brown power "give up to 3 seeds to another player. Then gain that many fruit from the supply"
      And Alice has 3 seeds
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice chooses Bob
      And Alice stops
      Then Alice has 2 seeds and 1 fruit
      And Bob has 1 seed
      And it is Bob's turn

    Scenario: A deal is offered before it is known how many "that many" will be
      Given Wild Turkey has the brown power "give up at most 2 seed to give up that many eggs from any bird"
      And Wild Turkey has 3 eggs
      And Alice has 2 seed
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice discards 2 seed
      Then Wild Turkey has 1 egg
      And Alice has no seed

  Rule: Amounts are multiplied, but never beyond 99

    Scenario Outline: <amount> is <count>
      Given Wild Turkey has the brown power "lay 3 eggs; gain <amount> fruit from the supply"
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Alice has <count> fruit

      Examples:
        | amount          | count |
        | that many more  | 3     |
        | twice that many | 6     |

    Scenario: Twenty for each of five eggs is 99
      Given Wild Turkey has the brown power "for every 1 egg, gain 20 fruit from the supply"
      And Wild Turkey has 5 eggs
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Alice has 99 fruit

  Rule: A count is taken from the table as it stands

    Scenario: Two birds leave three slots of a row empty
      Given Wild Turkey has the brown power "for each empty slot in this row, gain 1 fruit from the supply"
      And Alice has Hooded Warbler in forest
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Alice has 3 fruit

    Scenario: Three eggs are not fewer than two
      Given Wild Turkey has the brown power "if you have fewer than 2 eggs, gain 1 fruit from the supply"
      And Wild Turkey has 3 eggs
      When Alice chooses to gain food
      And Alice takes no more
      Then Wild Turkey was skipped

    Scenario: Two cards that are given away come to two
      Given Wild Turkey has the brown power "give 2 cards from your hand to another player. Then gain that many fruit from the supply"
      And Alice holds Mallard and Osprey
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice gives away Mallard
      Then Alice has 2 fruit

    Scenario: An option that was not chosen comes to none
      Given Wild Turkey has the brown power "either lay 2 eggs, or gain that many fruit from the supply"
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice chooses "fruit"
      Then Alice has no fruit
      And it is Bob's turn

    Scenario: Only the cards discarded from the tray are "them", and not those seen before
      Given Wild Turkey has the brown power "show 1 card from the deck; discard 1 card from the tray; if any of them is a bird with the predator icon, gain 1 fruit from the supply"
      And the deck starts with Golden Eagle
      And the tray shows Mallard
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Alice has no fruit
      And the discard pile holds Mallard

  Rule: A step names no more cards than are still due

    Scenario Outline: After <first> of <count>, <second> may go, but not with <extra>
      Given Wild Turkey has the brown power "<deed>"
      And Alice holds Mallard, Osprey, Brant, Willet and Anhinga
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice <verb>s <first>
      Then Alice cannot <verb> <extra> and <second>
      And Alice can <verb> <second>

      Examples:
        | deed                             | verb    | count | first   | second | extra |
        | give up 2 cards from your hand   | discard | 2     | Mallard | Osprey | Brant |
        | tuck 2 cards from your hand here | tuck    | 2     | Mallard | Osprey | Brant |

    Scenario: After one of three, two may go together
      Given Wild Turkey has the brown power "give up 3 cards from your hand"
      And Alice holds Mallard, Osprey, Brant, Willet and Anhinga
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice discards Mallard
      Then Alice cannot discard Osprey, Brant and Willet
      And Alice can discard Osprey and Brant
