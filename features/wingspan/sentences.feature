Feature: A tour of the Wingspan sentences
  Every sentence that a Wingspan scenario can use is shown here at work.
  To write a scenario of your own, start from the one that is nearest.

  Rule: A scenario states a position, and can check any part of it

    Scenario: The seats, the round and the goal
      Given a game with Alice, Bob and Carol
      And it is round 3
      And it is Bob's turn
      And Bob has the first-player token
      And each player has 1 action cube left
      And Carol has 2 action cubes left
      And the round 3 goal is birds in forest
      And the goal board is blue
      And the random seed is 7
      Then it is round 3
      And it is Bob's turn
      And Bob has the first-player token
      And Carol has 2 action cubes left
      And the round 3 goal is birds in forest
      And Carol can see that the round 3 goal is birds in forest
      And the goal birds in forest shares its tile with eggs in forest
      And the goals come from 4 different tiles
      And the goal board is blue

    Scenario: Birds on a mat
      Given Alice has Wild Turkey and Killdeer in grassland
      And Wild Turkey has 2 eggs
      And Wild Turkey has 1 cached seed
      And Wild Turkey has 2 tucked cards
      And Killdeer has Bushtit tucked behind it
      Then Alice has Wild Turkey and Killdeer in grassland
      And Alice has 2 birds
      And Alice has 2 birds in grassland
      And Alice has 2 eggs
      And Alice has Killdeer on the mat
      And Alice does not have Killdeer in forest
      And Wild Turkey has 1 cached food in total
      And Killdeer is in grassland
      And Killdeer is in column 2
      And Wild Turkey has 2 eggs
      And Wild Turkey has 1 cached seed
      And Wild Turkey has 2 tucked cards
      And Killdeer has Bushtit tucked behind it
      And Wild Turkey has room for 3 eggs
      And Wild Turkey has a ground nest
      And Wild Turkey has a wingspan of 135 cm
      And Bob can see that Wild Turkey has 2 tucked cards

    Scenario: Birds in fewer words, and counts that need not be exact
      Given the game is played without Common Raven and Chihuahuan Raven
      And Alice has Barn Owl in forest with 2 eggs, 1 cached rodent and 3 tucked cards
      And Bob has 2 birds in wetland
      And Bob has 1 egg
      Then Barn Owl has at least 2 eggs
      And Barn Owl has at most 2 eggs
      And Barn Owl has more than 0 cached rodents
      And Barn Owl has 3 tucked cards
      And Bob has 2 birds in wetland
      And Bob has fewer than 1 seed
      And Bob has 1 egg
      # 180, less 2 left out, 3 on mats, 3 tucked and 3 in the tray
      And the deck holds 169 cards

    Scenario: Food and cards, and who can see them
      Given Alice has 2 seeds and 1 fish
      And Alice holds Mallard and Osprey
      And Alice holds 3 cards
      And Alice has the bonus card Falconer
      And the tray shows Willet, Anhinga and Brant
      Then Alice has 2 seeds and 1 fish
      And Alice has 3 food in total
      And Alice holds Mallard and Osprey
      And Alice does not hold Brant
      And Alice holds 3 cards
      And Alice has the bonus card Falconer
      And Alice does not have the bonus card Oologist
      And Alice has 1 bonus card
      And Alice can see the bonus card Falconer
      And Bob cannot see Mallard
      And Bob can see that Alice holds 3 cards
      And Bob can see that Alice has 1 bonus card
      And Bob can see that Alice has 2 seeds

    Scenario: The middle of the table
      Given the birdfeeder holds seed, seed and seed/invertebrate
      And the tray shows Willet, Anhinga and Brant
      And the deck starts with Blue Jay and Wood Duck
      And the deck continues with Green Heron
      And the discard pile holds Inca Dove
      And the bonus discard pile holds Historian
      Then the birdfeeder holds seed, seed and seed/invertebrate
      And the birdfeeder holds 3 dice
      And Bob can see that the birdfeeder holds seed, seed and seed/invertebrate
      And the tray shows Willet, Anhinga and Brant
      And the tray shows 3 cards
      And the tray includes Brant
      And the tray does not show Mallard
      And the deck starts with Blue Jay and Wood Duck
      And the discard pile holds Inca Dove
      And the discard pile holds 1 card
      And the bonus discard pile holds Historian
      And the bonus discard pile holds 1 card

    Scenario: A table without cards
      Given the tray is empty
      And the deck is empty
      And the bonus deck is empty
      Then the tray is empty
      And the deck is empty
      And the discard pile is empty
      And the bonus deck holds no cards

  Rule: Each move is one step

    Scenario: The deal
      Given the game starts at the deal
      And Alice is dealt Mallard, Osprey, Brant, Willet and Killdeer
      And Alice is dealt the bonus cards Falconer and Oologist
      Then Alice is offered 5 birds
      And Alice is offered 2 bonus cards
      When Alice starts with Mallard and Osprey and the bonus card Falconer, giving up 1 seed and 1 fish
      Then Bob is asked to choose a starting hand

    Scenario: Gaining food, with the trade and a power
      Given Alice has Acorn Woodpecker in forest
      And Alice holds Mallard
      And the birdfeeder holds seed, seed, seed/invertebrate and fruit
      When Alice chooses to gain food with the trade
      Then Alice cannot take 1 fish from the birdfeeder
      And the reason is "No die in the birdfeeder shows a fish"
      And the reason reads:
        """
        No die in the birdfeeder shows a fish.
        """
      When Alice takes 1 seed from the birdfeeder
      And Alice discards Mallard
      And Alice takes 1 seed from the split die
      Then Alice is asked whether to activate Acorn Woodpecker
      And Alice has 2 legal answers
      And the power of Acorn Woodpecker reads "Take 1 seed from the birdfeeder; keep it or cache it here."
      When Alice activates Acorn Woodpecker
      And Alice caches the food
      Then Acorn Woodpecker has 1 cached seed

    Scenario: Trying out a power that no card has
      Given Wild Turkey has the brown power "draw 1 card, then lay 1 egg"
      And Alice has Wild Turkey in forest
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Alice activates Wild Turkey
      And Alice draws 1 card from the deck
      Then Wild Turkey has 1 egg
      And the power "drwa 1 card" is refused
      And the reason is "Did you mean draw"

    Scenario: Saying no
      Given Alice has Acorn Woodpecker in forest
      And Alice holds Mallard
      And the birdfeeder holds seed, seed and fish
      When Alice chooses to gain food with the trade
      And Alice takes 1 seed from the birdfeeder
      And Alice declines the trade
      And Alice declines Acorn Woodpecker
      And Bob passes
      Then Acorn Woodpecker was not activated
      And it is Alice's turn

    Scenario: What is allowed, and a refusal in two steps
      Given Alice has 1 fish
      And the birdfeeder holds fish, fish and seed
      When Alice chooses to gain food
      Then Alice can take 1 seed from the birdfeeder
      And 2 dice in the birdfeeder show fish
      When Alice tries to reroll the birdfeeder
      Then the move is rejected
      And the birdfeeder is unchanged
      When Alice takes 1 fish
      Then the move is accepted
      When Alice ends the turn
      And Alice tries to choose to draw cards
      Then the move is rejected
      And the reason is "It is not Alice's turn"
      And Alice has gained 1 fish
      And Alice has 2 fish
      And Alice has gained no cards
      And Bob's hand is unchanged
      And the tray is unchanged
      When Bob tries to choose to lay eggs
      Then the move is accepted
      And Bob has 7 action cubes left

    Scenario: A reroll
      Given Alice has Acorn Woodpecker in forest
      And the birdfeeder holds fruit
      And the next roll is seed, seed, seed, fish and fish
      When Alice chooses to gain food
      And Alice rerolls the birdfeeder
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Acorn Woodpecker
      And Alice keeps the food
      Then Alice has 2 seeds

    Scenario: Laying eggs and spending one
      Given Alice has Wild Turkey and Common Raven in grassland
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Wild Turkey and 1 egg on Common Raven
      And Alice activates Common Raven
      And Alice discards 1 egg from Wild Turkey
      And Alice takes 1 fish and 1 fruit from the supply
      Then Alice has 1 fish and 1 fruit

    Scenario: Paying for a bird
      Given Alice has Wild Turkey in grassland
      And Wild Turkey has 2 eggs
      And Alice holds Killdeer
      And Alice has 1 seed and 1 invertebrate
      When Alice plays Killdeer in grassland paying 1 seed and 1 egg from Wild Turkey
      Then Alice has 1 invertebrate and no seeds

    Scenario: Drawing, tucking and paying with food
      Given Alice has Canada Goose and American Coot in wetland
      And Alice has 1 seed
      And the tray shows Mallard
      When Alice chooses to draw cards
      And Alice draws Mallard from the tray
      And Alice draws 1 card from the deck
      And Alice activates American Coot
      And Alice tucks Mallard
      And Alice activates Canada Goose
      And Alice discards 1 seed
      Then Canada Goose has 2 tucked cards

    Scenario: A draft
      Given Alice holds American Oystercatcher
      And Alice has 2 invertebrates
      And the tray shows Mallard
      When Alice plays American Oystercatcher in wetland
      And Alice activates American Oystercatcher
      And Alice draws Mallard from the tray
      And Alice draws 2 cards from the deck
      And Alice picks Mallard
      Then Bob is asked to pick a card

    Scenario: A die for everyone
      Given Alice has Anna's Hummingbird in grassland
      When Alice chooses to lay eggs
      And Alice activates Anna's Hummingbird
      And Alice chooses Bob to go first
      And Bob takes nothing from the birdfeeder
      And Alice takes 1 seed from the birdfeeder
      Then Bob has no food

    Scenario: Moving and repeating
      Given Alice has Barn Owl, Gray Catbird and Song Sparrow in grassland
      And the birdfeeder holds seed and fruit
      And the next roll is fish, fish and rodent
      And the next roll is fish, fish and fish
      When Alice chooses to lay eggs
      And Alice lays 3 eggs on Barn Owl
      And Alice activates Song Sparrow
      And Alice moves Song Sparrow to wetland
      And Alice activates Gray Catbird
      And Alice repeats Barn Owl
      And Alice activates Barn Owl
      Then Barn Owl was activated 2 times
      And Barn Owl has 1 cached rodent

  Rule: The order of the cards can be stated, after a reshuffle too

    Scenario: A short deck
      Given the deck holds only Blue Jay
      And the discard pile holds Inca Dove
      And the next reshuffle starts with Wood Duck
      Then the deck holds 1 card
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then the deck starts with Wood Duck and Inca Dove

    Scenario: Stacked bonus cards
      Given Alice holds California Condor
      And the bonus deck starts with Forester and Oologist
      When Alice plays California Condor in forest
      And Alice activates California Condor
      And Alice keeps the bonus card Oologist
      Then the bonus discard pile holds Forester

    Scenario: A short bonus deck
      Given Alice holds California Condor
      And the bonus deck holds only Forester
      And the bonus discard pile holds Historian
      And the next bonus reshuffle starts with Falconer
      Then the bonus deck holds 1 card
      When Alice plays California Condor in forest
      And Alice activates California Condor
      And Alice keeps the bonus card Falconer
      Then Alice has the bonus card Falconer

  Rule: Scores can be checked at any time, and the winner at the end

    Scenario: Points so far
      Given it is round 2
      And Alice scored 4 points from the round 1 goal
      And Alice has Barn Owl in forest
      And Barn Owl has 1 egg
      And Alice has the bonus card Falconer
      When the scores are counted
      Then Alice scores 4 points from the round 1 goal
      And Alice scores 2 points from bonus cards
      And Alice scores 12 points

    Scenario: A round that is cut short
      Given it is round 2
      And the round goal is birds in forest
      And each player has 1 action cube left
      And Alice has Barn Owl in forest
      When Alice takes 1 fish from the birdfeeder
      And Alice declines the power
      And the round ends
      Then Alice scores 5 points from the round goal

    Scenario: A round that its last move has ended
      Given each player has 1 action cube left
      When Alice chooses to lay eggs
      And Bob chooses to lay eggs
      And the round ends
      Then it is round 2
      When the round ends
      And the round ends
      Then it is round 4
      And the game is not over

    Scenario: A winner
      Given it is round 4
      And each player has 1 action cube left
      And the round 4 goal is birds in wetland
      And Alice has Trumpeter Swan in wetland
      And Bob has these birds:
        | bird       | habitat | eggs | cached   | tucked |
        | Barred Owl | forest  | 1    |          | 2      |
        | Barn Owl   | forest  |      | 1 rodent |        |
      When the game ends
      Then the game is over
      And Alice wins
      And Bob does not win

    Scenario: A shared win
      Given it is round 4
      When the game ends
      Then Alice and Bob share the win

  Rule: Handlers, events and effects can be checked by their technical names

    Scenario: What playing a bird sets off
      Given Bob has Belted Kingfisher in wetland
      And Belted Kingfisher has used its power
      And Alice holds Brant
      And Alice has 2 seeds
      And the tray is empty
      When Alice plays Brant in wetland
      Then Belted Kingfisher was not triggered
      And the handler playBirdHandler was invoked
      And the handler layEggsHandler was not invoked
      And the handler drawFaceUpCardsFromTray was skipped
      And the event BIRD_PLAYED was emitted 1 time
      And the event ROUND_ENDED was not emitted
      And the event BIRD_PLAYED was emitted with:
        | player | bird  | habitat |
        | Alice  | Brant | wetland |
      And the effect PLAY_BIRD was emitted
      And the effect REROLL_BIRDFEEDER was not emitted
      And the effect DISCARD_FOOD was emitted with:
        | player | Alice   |
        | food   | 2 seeds |

    Scenario: Taking less than is due
      When Alice chooses to gain food
      And Alice takes no more
      Then Alice has no food

  Rule: The expansions add to what a position holds

    Scenario: Cubes, spent nectar and a bird that lies sideways
      Given the game includes the European and Oceania expansions
      And Bob has 2 action cubes on grassland
      And Alice has spent 2 nectar in forest
      And Alice has Common Blackbird in forest
      And Common Blackbird lies sideways
      And Alice has Killdeer in grassland
      Then Common Blackbird lies sideways
      And Killdeer stands upright
      And Alice has spent 2 nectar in forest
      And Bob has 2 action cubes on grassland

    Scenario: Turning down the reset of the birdfeeder
      Given the game includes the Oceania expansion
      And Alice has 1 bird in forest
      And Alice has 1 seed
      When Alice chooses to gain food with the reset
      And Alice declines the reset
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      Then Alice has 1 seed, 1 fish and 1 rodent

    Scenario: Playing one bird over another
      Given the game includes the European expansion
      And Alice has Mallard in wetland
      And Alice holds Common Buzzard
      When Alice plays Common Buzzard on top of Mallard
      Then Common Buzzard has Mallard tucked behind it

    Scenario: Paying from a cache and from the supply
      Given the game includes the European expansion
      And Alice has Coal Tit in forest
      And Coal Tit has 2 cached seeds
      And Alice has 2 seeds
      And Alice holds Canada Goose
      When Alice plays Canada Goose in grassland
      And Alice spends 1 seed from Coal Tit
      And Alice spends 1 seed from the supply
      Then Coal Tit has 1 cached seed
      And Alice has 1 seed

  Rule: An expansion's power may ask for a player, a bird, a food or a deed

    Background:
      Given the game includes the European, Oceania and Asia expansions

    Scenario: Tucking behind another bird, and stopping early
      Given Alice has Barn Swallow and Common Chaffinch in grassland
      And Alice holds Mallard and Brant
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Common Chaffinch
      And Alice tucks Mallard behind Barn Swallow
      And Alice stops
      And Alice declines Barn Swallow
      Then Barn Swallow has 1 tucked card
      And Alice holds Brant

    Scenario: Keeping one card and giving away another
      Given a game with Alice, Bob and Carol
      And Alice has Mandarin Duck in wetland
      And the deck starts with Mallard, Brant, Osprey, Willet and Anhinga
      When the round ends
      And Alice activates Mandarin Duck
      And Alice keeps Brant
      And Alice tucks Osprey
      And Alice gives away Mallard
      And Alice chooses Bob
      Then Alice holds Brant
      And Bob holds Mallard

    Scenario: Keeping a card that was only looked at
      Given Alice has Green Pygmy-Goose in wetland
      And the deck starts with Mallard and Brant
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Green Pygmy-Goose
      And Alice keeps Mallard
      Then Alice holds Mallard
      And Bob holds Brant

    Scenario: Naming a food
      Given Alice has Bluethroat in grassland
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Bluethroat
      And Alice names fish
      Then Bob has 1 fish

    Scenario: Choosing a power to copy
      Given Alice has Common Myna in grassland
      And Bob has Spotted Towhee and Baird's Sparrow in grassland
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Common Myna
      And Alice chooses Spotted Towhee
      Then Alice has 1 seed

    Scenario: Naming a bonus card
      Given it is round 4
      And Alice has Greater Adjutant in wetland
      And Alice has Barn Owl in forest
      And Bob has the bonus cards Falconer and Oologist
      When the game ends
      And Alice activates Greater Adjutant
      And Alice names the bonus card Falconer
      Then Alice scores 2 points from bonus cards

    Scenario: Choosing a deed by its words
      Given Alice has Musk Duck in wetland
      And the deck starts with Mallard, Anhinga and Barn Owl
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Musk Duck
      And Alice chooses "reset the tray"
      Then Alice holds Mallard

    Scenario Outline: Bob <answer> an offer
      Given Alice has Zebra Dove in grassland
      And Bob has Mallard in wetland
      And Bob has 1 seed
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Zebra Dove
      And Bob <answer>
      Then Mallard has <eggs> eggs

      Examples:
        | answer   | eggs |
        | accepts  | 1    |
        | declines | 0    |

    Scenario: Taking a risk
      Given Alice has White-Throated Kingfisher in grassland
      And the next roll is fish
      And the next roll is rodent
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates White-Throated Kingfisher
      And Alice continues
      And Alice stops
      Then White-Throated Kingfisher has 2 cached food in total

    Scenario: Caching on another bird
      Given Alice has Eurasian Magpie in grassland
      And Alice has Mallard in wetland
      And Bob has 2 action cubes on grassland
      When the round ends
      And Alice activates Eurasian Magpie
      And Alice caches 2 seeds on Mallard
      Then Mallard has 2 cached seeds

  Rule: A power may roll dice of its own

    Scenario: Rolling some dice again
      Given the game includes the Asia expansion
      And Alice has Philippine Eagle in forest
      And the next roll is rodent, rodent, seed, fish and invertebrate
      When the round ends
      And Alice activates Philippine Eagle
      And Alice rerolls seed and fish
      Then Alice is asked to choose dice to reroll

    Scenario: A row's eggs, and eggs laid one at a time
      Given Alice has Wild Turkey and Blue Jay in forest
      And Bob has 3 eggs in wetland
      When Alice chooses to lay eggs
      And Alice lays 1 egg on Wild Turkey, with more to come
      And Alice lays 1 egg on Blue Jay
      Then Wild Turkey has 1 egg
      And Alice has 2 eggs in forest
      And Bob has 3 eggs in wetland

    Scenario: Saying what a player does not have
      Given Alice has Wild Turkey in forest
      And Alice has no other birds
      And Bob has no bonus cards
      Then Alice has 1 bird
      And Bob has 0 bonus cards
