Feature: The log of a game
  The game reports each thing that happens: events mark its course, and effects
  are the changes on the table. The report's "What happened" and recorded games
  are written from this log, so it must be whole, and must invent nothing.

  Rule: The game and each round are announced once

    Scenario: From the deal to the first round
      Given the game starts at the deal
      And Alice is dealt Mallard, Osprey, Brant, Willet and Killdeer
      And Alice is dealt the bonus cards Falconer and Oologist
      And Bob is dealt the bonus cards Forester and Historian
      When Alice starts with Mallard and the bonus card Falconer, giving up 1 seed
      Then the event GAME_STARTED was emitted once
      And the event ROUND_STARTED was not emitted
      When Bob starts with no birds and the bonus card Forester
      Then the event ROUND_STARTED was emitted once
      And the effect DRAW_CARDS was emitted once
      And the effect DISCARD_FOOD was emitted once
      And the effect DISCARD_CARDS was emitted with:
        | player | cards                              | from revealed |
        | Alice  | Osprey, Brant, Willet and Killdeer | yes           |
      And the effect KEEP_BONUS_CARDS was emitted with:
        | player | kept     | discarded |
        | Alice  | Falconer | Oologist  |
        | Bob    | Forester | Historian |

    Scenario Outline: A scenario that begins in round <round> with <cubes> cubes each
      Given it is round <round>
      And each player has <cubes> action cubes left
      Then the event GAME_STARTED was emitted <game> times
      And the event ROUND_STARTED was emitted <rounds> times

      Examples:
        | round | cubes | game | rounds |
        | 1     | 8     | 1    | 1      |
        | 1     | 7     | 0    | 0      |
        | 2     | 7     | 0    | 1      |
        | 3     | 6     | 0    | 1      |
        | 4     | 5     | 0    | 1      |
        | 4     | 4     | 0    | 0      |

    Scenario: The end of a round
      Given each player has 1 action cube left
      And the round 1 goal is birds in forest
      And Alice has Wild Turkey in forest
      And the tray shows Mallard, Osprey and Brant
      And the deck starts with Willet, Anhinga and Blue Jay
      When Alice passes
      And Bob chooses to lay eggs
      Then the event TURN_STARTED was emitted with:
        | player | round | turn | action   |
        | Alice  | 1     | 1    | pass     |
        | Bob    | 1     | 2    | lay eggs |
      And the event TURN_ENDED was emitted twice
      And the effect SCORE_GOAL was emitted with:
        | player | round | goal            | count | points |
        | Alice  | 1     | birds in forest | 1     | 4      |
        | Bob    | 1     | birds in forest | 0     | 0      |
      And the effect CLEAR_TRAY was emitted with:
        | cards | Mallard, Osprey and Brant |
      And the effect REFILL_TRAY was emitted once
      And the event ROUND_ENDED was emitted with:
        | round | 1 |
      And the event ROUND_STARTED was emitted with:
        | round | 2 |
      And the event GAME_ENDED was not emitted
      When Bob passes
      Then the event TURN_STARTED was emitted with:
        | player | round | turn |
        | Bob    | 2     | 3    |

    Scenario: The end of the game, with no card left
      Given it is round 4
      And each player has 1 action cube left
      And the tray is empty
      And the deck is empty
      And Bob has 1 seed
      When the game ends
      Then the event GAME_ENDED was emitted with:
        | winners | Bob |
      And the event ROUND_STARTED was not emitted
      And the effect CLEAR_TRAY was not emitted
      And the effect REFILL_TRAY was not emitted

  Rule: Each action reports what it brought

    Scenario: Gaining food, with a reroll and a refill
      Given Alice has Wild Turkey in forest
      And Alice holds Mallard
      And the birdfeeder holds fruit
      And the next roll is 5 fish
      And the next roll is 4 seeds and 1 rodent
      When Alice chooses to gain food with the trade
      And Alice takes 1 fruit from the birdfeeder
      And Alice discards Mallard
      And Alice rerolls the birdfeeder
      And Alice takes 1 rodent from the birdfeeder
      Then the event HABITAT_ACTIVATED was emitted with:
        | habitat | forest |
      And the effect REFILL_BIRDFEEDER was emitted once
      And the effect REROLL_BIRDFEEDER was emitted once
      And the effect GAIN_FOOD was emitted twice
      And the effect DISCARD_CARDS was emitted with:
        | cards   | from revealed |
        | Mallard | no            |
      And the event FOOD_GAINED_FROM_HABITAT_ACTIVATION was emitted with:
        | food | fruit and rodent |
      And the event HANDLER_RESOLVED was emitted with:
        | handler | gainFoodHandler |

    Scenario: Laying eggs, with the trade
      Given Alice has Wild Turkey in grassland
      And Alice has 1 fish
      When Alice chooses to lay eggs with the trade
      And Alice discards 1 fish
      Then the effect LAY_EGGS was emitted twice
      And the event EGGS_LAID_FROM_HABITAT_ACTIVATION was emitted with:
        | player | count |
        | Alice  | 3     |

    Scenario: A declined trade changes nothing
      Given Alice has Wild Turkey in forest
      And Alice holds Mallard
      When Alice chooses to gain food with the trade
      And Alice takes 1 fish from the birdfeeder
      And Alice declines the trade
      Then the effect DISCARD_CARDS was not emitted

    Scenario: Drawing the deck's last card
      Given the deck holds only Mallard
      And the next reshuffle starts with Brant and Osprey
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then the effect DRAW_CARDS was emitted with:
        | cards   | source |
        | Mallard | deck   |
      And the effect RESHUFFLE_DECK was emitted with:
        | deck | cards            |
        | bird | Brant and Osprey |

    Scenario: Playing birds, for no egg and for one
      Given Alice holds Turkey Vulture and Mourning Dove
      And Alice has 1 seed
      When Alice plays Turkey Vulture in grassland
      Then the effect DISCARD_EGGS was not emitted
      When Bob passes
      And Alice chooses to lay eggs
      And Bob passes
      And Alice plays Mourning Dove in grassland
      Then the effect DISCARD_EGGS was emitted with:
        | birds | Turkey Vulture |
      And the event BIRD_PLAYED was emitted with:
        | bird           | column |
        | Turkey Vulture | 1      |
        | Mourning Dove  | 2      |

  Rule: Each power reports what it did

    Scenario: Two hunts
      Given Alice has Barn Owl and Barred Owl in forest
      And the deck starts with Trumpeter Swan
      And the next roll is rodent and rodent
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice activates Barred Owl
      And Alice activates Barn Owl
      Then the event PREDATOR_POWER_RESOLVED was emitted with:
        | bird       | predator type  | success |
        | Barred Owl | wingspan check | no      |
        | Barn Owl   | dice roll      | yes     |
      And the effect REVEAL_CARDS was emitted once
      And the effect DISCARD_CARDS was emitted with:
        | cards          | from revealed |
        | Trumpeter Swan | yes           |
      And the effect ROLL_DICE was emitted with:
        | faces | 2 rodents |
      And the effect CACHE_FOOD was emitted with:
        | food   | source |
        | rodent | supply |

    Scenario: A catch leaves nothing to discard
      Given Alice has Barred Owl in forest
      And the deck starts with Bushtit
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Barred Owl
      Then the effect TUCK_CARDS was emitted with:
        | cards   | source   |
        | Bushtit | revealed |
      And the effect DISCARD_CARDS was not emitted

    Scenario: A move, and gifts for everyone
      Given Alice has Osprey, Canvasback and Song Sparrow in wetland
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Song Sparrow
      And Alice moves Song Sparrow to forest
      And Alice activates Canvasback
      And Alice activates Osprey
      Then the effect MOVE_BIRD was emitted with:
        | from habitat | to habitat |
        | wetland      | forest     |
      And the effect ALL_PLAYERS_DRAW_CARDS was emitted once
      And the effect ALL_PLAYERS_DRAW_CARDS was emitted with:
        | count | 1 |
      And the effect ALL_PLAYERS_GAIN_FOOD was emitted with:
        | food | 1 fish |

    Scenario: A power is used, one is declined, and one has nothing to do
      Given Alice has Northern Cardinal, Carolina Chickadee and Pine Siskin in forest
      When Alice chooses to gain food
      And Alice takes no more
      And Alice declines Carolina Chickadee
      And Alice activates Northern Cardinal
      Then the effect ACTIVATE_POWER was emitted with:
        | player | bird               | activated | skip reason          |
        | Alice  | none               | yes       | none                 |
        | Alice  | Pine Siskin        | no        | resource unavailable |
        | Alice  | Carolina Chickadee | no        | none                 |
        | Alice  | Northern Cardinal  | yes       | none                 |
      And the effect GAIN_FOOD was emitted once
      And the event HANDLER_RESOLVED was emitted with:
        | player | bird              |
        | Alice  | Northern Cardinal |
      And the event HANDLER_RESOLVED was emitted twice

    Scenario: A tuck
      Given Alice has Bushtit in grassland
      And Alice holds Mallard
      When Alice chooses to lay eggs
      And Alice activates Bushtit
      Then the effect TUCK_CARDS was emitted with:
        | bird    | cards   | source |
        | Bushtit | Mallard | hand   |

    Scenario: A draft shows each card that is drawn
      Given Alice holds American Oystercatcher
      And Alice has 2 invertebrates
      When Alice plays American Oystercatcher in wetland
      And Alice activates American Oystercatcher
      And Alice draws 3 cards from the deck
      Then the effect REVEAL_CARDS was emitted 3 times
      And Alice is asked to pick a card

    Scenario: Bonus cards, through two reshuffles
      Given Alice holds California Condor and Whooping Crane
      And Alice has 3 seeds
      And the bonus deck holds only Forester and Oologist
      And the next bonus reshuffle starts with Falconer and Historian
      And the next bonus reshuffle starts with Oologist
      When Alice plays California Condor in forest
      And Alice activates California Condor
      And Alice keeps the bonus card Forester
      And Bob passes
      And Alice plays Whooping Crane in wetland
      And Alice activates Whooping Crane
      Then Alice is asked to keep a bonus card
      And the effect DRAW_BONUS_CARDS was emitted with:
        | cards                  |
        | Forester and Oologist  |
        | Falconer and Historian |
      And the effect RESHUFFLE_DECK was emitted with:
        | deck  | cards    |
        | bonus | Oologist |

  Rule: The expansions' new deeds are reported too

    Background:
      Given the game includes the European, Oceania and Asia expansions

    Scenario: Nectar is dealt out once the hands are chosen
      Given the game starts at the deal
      And Alice is dealt the bonus cards Falconer and Oologist
      And Bob is dealt the bonus cards Forester and Ecologist
      When Alice starts with no birds and the bonus card Falconer
      And Bob starts with no birds and the bonus card Forester
      Then the effect GAIN_FOOD was emitted with:
        | player | food   | source |
        | Alice  | nectar | supply |
        | Bob    | nectar | supply |

    Scenario: Nectar is spent on a bird, and the rest is lost with the round
      Given Alice holds Barn Owl
      And Alice has 3 nectar
      When Alice plays Barn Owl in wetland
      And the round ends
      Then the effect SPEND_NECTAR was emitted with:
        | player | habitat | count |
        | Alice  | wetland | 2     |
      And the effect SPEND_NECTAR was emitted once
      And the effect DISCARD_FOOD was emitted with:
        | player | food     |
        | Alice  | 2 nectar |
        | Alice  | 1 nectar |
      And the effect DISCARD_FOOD was emitted twice

    Scenario: A seed is spent from a cache
      Given Alice has Coal Tit in forest with 1 cached seed
      And Alice holds Mallard
      When Alice plays Mallard in wetland
      Then the effect UNCACHE_FOOD was emitted with:
        | player | bird     | food |
        | Alice  | Coal Tit | seed |
      And the effect DISCARD_FOOD was not emitted
      And the effect SPEND_NECTAR was not emitted

    Scenario: A theft
      Given Alice has Eurasian Jay in forest
      And Bob has 1 seed
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Eurasian Jay
      And Bob takes 1 fish from the birdfeeder
      Then the effect HAND_OVER_FOOD was emitted with:
        | player | to player | food |
        | Bob    | Alice     | seed |
      And the effect CACHE_FOOD was emitted with:
        | player | bird         | food | source |
        | Alice  | Eurasian Jay | seed | player |
      And the effect GAIN_FOOD was emitted with:
        | player | food | source     |
        | Bob    | fish | birdfeeder |
      And the effect GAIN_FOOD was emitted once

    Scenario: A card is given away
      Given Alice has Red Avadavat in wetland
      And Alice holds Mallard
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Red Avadavat
      And Alice gives away Mallard
      And Alice takes no more
      Then the effect DRAW_CARDS was emitted with:
        | player | cards   | source |
        | Bob    | Mallard | player |

    Scenario: A die is put out of the birdfeeder
      Given Alice has Parrot Crossbill in forest
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Parrot Crossbill
      And Alice names fish
      Then the effect REMOVE_DIE was emitted with:
        | player | faces |
        | Alice  | fish  |
      And the effect REFILL_BIRDFEEDER was not emitted

    Scenario: A bird is covered
      Given Alice has Hooded Warbler and Wild Turkey in forest
      And Wild Turkey has Mallard tucked behind it
      And Alice holds Red Kite
      When Alice plays Red Kite on top of Wild Turkey
      Then the effect REMOVE_BIRD was emitted with:
        | player | bird        |
        | Alice  | Wild Turkey |
      And the effect PLAY_BIRD was emitted with:
        | player | bird     | habitat |
        | Alice  | Red Kite | forest  |
      And the event BIRD_PLAYED was emitted with:
        | column | 2 |
      And the effect TUCK_CARDS was emitted with:
        | bird     | cards                   | source |
        | Red Kite | Wild Turkey and Mallard | mat    |
      And the event PREDATOR_POWER_RESOLVED was emitted with:
        | bird     | predator type | success |
        | Red Kite | other         | yes     |

    Scenario: A bird lies sideways, and is reported in its first column
      Given Alice holds Grey Heron
      And Alice has 2 fish
      When Alice plays Grey Heron sideways in wetland
      Then the event BIRD_PLAYED was emitted with:
        | bird       | column |
        | Grey Heron | 1      |
      And the event HANDLER_RESOLVED was emitted with:
        | player | bird       |
        | Alice  | Grey Heron |

    Scenario Outline: A power that only places its bird is reported as <outcome> when Alice plays <play>
      Given Alice has Wild Turkey in grassland
      And Alice holds Grey Heron, Common Buzzard, Eurasian Sparrowhawk and Mallard
      And Alice has 2 fish and 1 rodent
      When Alice plays <play>
      Then the effect ACTIVATE_POWER was emitted with:
        | bird   | activated   | skip reason |
        | <bird> | <activated> | none        |

      Examples:
        | bird                 | play                                           | outcome  | activated |
        | Grey Heron           | Grey Heron sideways in wetland                 | used     | yes       |
        | Grey Heron           | Grey Heron in wetland                          | declined | no        |
        | Common Buzzard       | Common Buzzard on top of Wild Turkey           | used     | yes       |
        | Eurasian Sparrowhawk | Eurasian Sparrowhawk in forest paying Mallard  | used     | yes       |
        | Eurasian Sparrowhawk | Eurasian Sparrowhawk in forest paying 1 rodent | declined | no        |

    Scenario Outline: For <goal>, beside a forest of <birds>, Greylag Goose's doubling is reported as <outcome>
      Given the round 1 goal is <goal>
      And Alice has Greylag Goose in wetland with 1 egg
      And Alice has <birds> birds in forest
      When the round ends
      Then the handler countDouble was <outcome>

      Examples:
        | goal             | birds | outcome |
        | birds in wetland | 1     | invoked |
        | birds in forest  | 1     | skipped |
        | eggs in wetland  | 1     | skipped |
        | birds in one row | 1     | invoked |
        | birds in one row | 3     | skipped |

    Scenario: A bird is replaced
      Given Alice has Wild Turkey in forest
      And Alice holds Southern Cassowary
      And Alice has 3 fruit
      When Alice plays Southern Cassowary in place of Wild Turkey
      And Alice declines Southern Cassowary
      Then the effect DISCARD_CARDS was emitted with:
        | cards       | from revealed |
        | Wild Turkey | no            |
      And the event PREDATOR_POWER_RESOLVED was not emitted

    Scenario: A bird is passed to a neighbour
      Given Alice has Spotted Dove in forest
      And Spotted Dove has Mallard tucked behind it
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Spotted Dove
      And Alice moves Spotted Dove to wetland
      And Alice takes no more
      Then the effect PASS_BIRD was emitted with:
        | player | bird         | to player | habitat |
        | Alice  | Spotted Dove | Bob       | wetland |
      And the effect REMOVE_BIRD was emitted once
      And the effect DISCARD_CARDS was emitted with:
        | cards   | from revealed |
        | Mallard | no            |

    Scenario: Cards are taken from the shuffled discards
      Given Alice has Australian Ibis in wetland
      And the next reshuffle starts with Mallard and Osprey
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Australian Ibis
      And Alice keeps Mallard
      Then the effect SHUFFLE_DISCARDS was emitted with:
        | cards | Mallard and Osprey |
      And the effect REVEAL_CARDS was emitted with:
        | cards              | source   |
        | Mallard and Osprey | discards |
      And the effect DRAW_CARDS was emitted with:
        | player | cards   | source   |
        | Alice  | Mallard | revealed |
      And the effect DISCARD_CARDS was emitted with:
        | cards  | from revealed |
        | Osprey | yes           |

    Scenario: A card is discarded from the tray
      Given Alice has Black Drongo in grassland
      And the tray shows Mallard, Osprey and Brant
      And the deck starts with Willet
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Black Drongo
      And Alice discards Osprey
      And Alice stops
      Then the effect DISCARD_CARDS was emitted with:
        | cards  | from revealed |
        | Osprey | yes           |
      And the effect REFILL_TRAY was emitted with:
        | cards | Willet |

    Scenario: Two risks are lost
      Given Alice has Forest Owlet and Eurasian Eagle-Owl in forest
      And the deck starts with Trumpeter Swan
      And the next roll is rodent and fish
      And the next roll is fish and fish
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Eurasian Eagle-Owl
      And Alice activates Forest Owlet
      And Alice continues
      Then the effect DISCARD_CARDS was emitted with:
        | cards          | from revealed |
        | Trumpeter Swan | yes           |
      And the effect UNCACHE_FOOD was emitted with:
        | bird         | food   |
        | Forest Owlet | rodent |
      And the event PREDATOR_POWER_RESOLVED was emitted with:
        | bird               | predator type  | success |
        | Eurasian Eagle-Owl | wingspan check | no      |
        | Forest Owlet       | dice roll      | no      |

    Scenario: A miss on the first roll takes nothing from the cache
      Given Alice has Forest Owlet in forest
      And the next roll is fish and fish
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Forest Owlet
      Then the effect UNCACHE_FOOD was not emitted

    Scenario Outline: Philippine Eagle's roll of <roll> is announced as <outcome>
      Given Alice has Philippine Eagle in forest
      And the bonus deck holds only Falconer
      And the next roll is <roll>
      When the round ends
      And Alice activates Philippine Eagle
      And Alice stops
      Then the event PREDATOR_POWER_RESOLVED was emitted with:
        | bird             | predator type | success   |
        | Philippine Eagle | dice roll     | <success> |

      Examples:
        | roll                 | outcome   | success |
        | 3 rodents and 2 fish | a success | yes     |
        | 2 rodents and 3 fish | a failure | no      |

    Scenario: A bonus card is given up
      Given Alice holds North Island Brown Kiwi
      And Alice has 2 invertebrates and 1 seed
      And Alice has the bonus card Falconer
      And the bonus deck starts with Forester
      When Alice plays North Island Brown Kiwi in forest
      And Alice activates North Island Brown Kiwi
      Then the effect DISCARD_BONUS_CARDS was emitted with:
        | player | cards    |
        | Alice  | Falconer |
      And Alice is asked to keep a bonus card

    Scenario: No draw is reported from an empty bonus deck
      Given Alice holds Corsican Nuthatch
      And Alice has 2 seeds
      And the bonus deck is empty
      When Alice plays Corsican Nuthatch in forest
      And Alice activates Corsican Nuthatch
      And Alice takes 1 fish from the birdfeeder
      Then the effect DRAW_BONUS_CARDS was not emitted
      And the effect KEEP_BONUS_CARDS was not emitted

    Scenario: A bonus card is copied
      Given Alice has Indian Vulture in grassland
      And Bob has the bonus card Falconer
      When the game ends
      And Alice activates Indian Vulture
      Then the effect COPY_BONUS_CARD was emitted with:
        | player | card     |
        | Alice  | Falconer |

    Scenario Outline: <bird>'s gift is not reported as one for everyone
      Given Alice has <bird> in wetland
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates <bird>
      And Alice takes no more
      Then the effect ALL_PLAYERS_DRAW_CARDS was not emitted

      Examples:
        | bird                  |
        | Savi's Warbler        |
        | Australasian Shoveler |

  Rule: Turns, rounds, actions and hunts are announced, and nothing else is taken for them

    Scenario: Alice gains food twice running
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Bob passes
      And Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      Then the handler gainFoodHandler was invoked 2 times

    Scenario: The action uses the forest and no other row
      Given Alice has Scaled Quail in grassland
      And Alice has Mallard in wetland
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      Then the event HABITAT_ACTIVATED was emitted with:
        | player | habitat |
        | Alice  | forest  |
      And the event FOOD_GAINED_FROM_HABITAT_ACTIVATION was emitted

    Scenario: An empty grassland gives two eggs
      Given Alice has Wild Turkey and House Wren in forest
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Wild Turkey
      Then the event EGGS_LAID_FROM_HABITAT_ACTIVATION was emitted

    Scenario Outline: Barn Owl, at home everywhere, is played in the <habitat>
      Given Alice holds Barn Owl
      And Alice has 2 rodents
      When Alice plays Barn Owl in <habitat>
      Then the event BIRD_PLAYED was emitted with:
        | player | bird     | habitat   | column |
        | Alice  | Barn Owl | <habitat> | 1      |

      Examples:
        | habitat   |
        | forest    |
        | grassland |
        | wetland   |

    Scenario: Brown powers stay quiet
      Given Alice has Northern Cardinal in forest
      And Northern Cardinal has 1 egg
      And Alice holds Blue-gray Gnatcatcher
      And Alice has 1 invertebrate
      When Alice plays Blue-gray Gnatcatcher in forest
      Then the event HABITAT_ACTIVATED was not emitted

    Scenario: The first player starts round 1, once everyone has chosen
      Given the game starts at the deal
      And Bob has the first-player token
      And Alice is dealt the bonus cards Falconer and Oologist
      And Bob is dealt the bonus cards Forester and Historian
      When Bob starts with no birds and the bonus card Forester
      Then the event ROUND_STARTED was not emitted
      When Alice starts with no birds and the bonus card Falconer
      Then the event ROUND_STARTED was emitted with:
        | round |
        | 1     |

    Scenario: Everyone starts with eight cubes, and a turn spends one of the player's own
      When Alice chooses to lay eggs
      Then the event TURN_STARTED was emitted with:
        | player | round | turn |
        | Alice  | 1     | 1    |
      And the event TURN_ENDED was emitted with:
        | player |
        | Alice  |

    Scenario: Play goes clockwise from the first player, wherever they sit
      Given a game with Alice, Bob, Carol, Dave and Erin
      When Dave passes
      And Erin passes
      And Alice passes
      And Bob passes
      And Carol passes
      Then the event TURN_STARTED was emitted with:
        | player | turn |
        | Carol  | 5    |

    Scenario: A round lasts until the last cube is spent
      Given each player has 2 action cubes left
      When Alice passes
      And Bob passes
      And Alice passes
      Then the event ROUND_ENDED was not emitted
      When Bob passes
      Then the event ROUND_ENDED was emitted with:
        | round |
        | 1     |
      And the event ROUND_STARTED was emitted with:
        | round |
        | 2     |

    Scenario: There is no fifth round
      Given it is round 4
      And each player has 1 action cube left
      When Alice passes
      And Bob passes
      Then the event GAME_ENDED was emitted

    Scenario: A move into the wetland is not a bird played there
      Given Alice has Song Sparrow in forest
      And Bob has Belted Kingfisher in wetland
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Song Sparrow
      And Alice moves Song Sparrow to wetland
      Then the event BIRD_PLAYED was not emitted

    @rule.R38
    Scenario Outline: A roll of <roll> is announced as <outcome>
      Given Alice has Barn Owl in forest
      And the next roll is <roll>
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Barn Owl
      Then the event PREDATOR_POWER_RESOLVED was emitted with:
        | player | bird     | success   |
        | Alice  | Barn Owl | <success> |

      Examples:
        | roll   | outcome   | success |
        | rodent | a success | yes     |
        | fish   | a failure | no      |

    Scenario: Alice declines Barn Owl
      Given Alice has Barn Owl in forest
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice declines Barn Owl
      Then the event PREDATOR_POWER_RESOLVED was not emitted
