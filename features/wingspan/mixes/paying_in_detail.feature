Feature: Paying in detail

  Background:
    Given the game includes the European, Oceania and Asia expansions

  Rule: A player is asked where a token comes from for as long as there is a choice

    Scenario: Three seeds, out of two in the supply and two in a cache
      Given Alice has Coal Tit in forest with 2 cached seeds
      And Alice has 2 seeds
      And Trumpeter Swan has the brown power "give up 3 seeds"
      And Alice has Trumpeter Swan in wetland
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Trumpeter Swan
      And Alice spends 1 seed from the supply
      And Alice spends 1 seed from the supply
      Then Alice cannot spend 1 seed from the supply
      When Alice spends 1 seed from Coal Tit
      Then Coal Tit has 1 cached seed
      And Alice has no food

    Scenario: Four seeds out of five leave a choice to the last
      Given Alice has Coal Tit in forest with 2 cached seeds
      And Alice has 3 seeds
      And Trumpeter Swan has the brown power "give up 4 seeds"
      And Alice has Trumpeter Swan in wetland
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Trumpeter Swan
      And Alice spends 1 seed from the supply
      And Alice spends 1 seed from the supply
      And Alice spends 1 seed from Coal Tit
      And Alice spends 1 seed from the supply
      Then Coal Tit has 1 cached seed
      And Alice has no food

    Scenario: Where every token must pay, nothing is asked
      Given Alice has Coal Tit in forest with 1 cached seed
      And Alice has 1 seed
      And Trumpeter Swan has the brown power "give up 2 seeds"
      And Alice has Trumpeter Swan in wetland
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Trumpeter Swan
      Then Coal Tit has no cached food
      And it is Bob's turn

  Rule: A player who has said how to pay for a trade must pay

    Scenario: The payment can no longer be declined
      Given Alice has Wild Turkey in forest
      And Alice has 1 seed and 1 fish
      And Alice holds Mallard
      When Alice chooses to lay eggs with the trade
      And Alice lays 1 egg on Wild Turkey
      And Alice chooses "food"
      Then Alice cannot decline the trade

  Rule: A bird is placed in an unusual way only by its own power

    Scenario: An ordinary bird goes neither on top of another nor in its place
      Given Alice has Wild Turkey in forest with 1 egg
      And Alice holds California Condor
      When Alice chooses to play a bird
      Then Alice cannot play California Condor on top of Wild Turkey paying 1 egg
      And Alice cannot play California Condor in place of Wild Turkey paying 1 egg
      And Alice cannot play California Condor sideways in forest paying 1 egg

    Scenario: A copy of a white power does not reach a brown one
      Given Hooded Warbler has the brown power "this bird may be played for free on top of one of yours, which is emptied and tucked here"
      And Bob has Hooded Warbler in forest
      And Alice has Wild Turkey in forest
      And Alice holds Rose-Ringed Parakeet
      Then Alice cannot choose to play a bird

  Rule: "Up to" offers each smaller number once

    Scenario: Up to three seeds
      Given Alice has Wild Turkey in forest
      And Alice has 3 seeds
      And Wild Turkey has the brown power "give up at most 3 seeds"
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Alice has 4 legal answers

    Scenario: Up to two seeds
      Given Alice has Wild Turkey in forest
      And Alice has 3 seeds
      And Wild Turkey has the brown power "give up at most 2 seeds"
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Alice has 3 legal answers

  Rule: Tokens that must all pay are spent without a question

    Scenario: Three seeds, out of two in the supply and one in a cache
      Given Alice has Coal Tit in forest with 1 cached seed
      And Alice has 2 seeds
      And Trumpeter Swan has the brown power "give up 3 seeds"
      And Alice has Trumpeter Swan in wetland
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Trumpeter Swan
      Then Coal Tit has no cached food
      And it is Bob's turn

  Rule: A trade takes one card, and only the food that it names

    Scenario: Two cards are too many
      Given Alice holds Mallard, Osprey and Brant
      When Alice chooses to gain food with the trade
      And Alice takes 1 fish from the birdfeeder
      Then Alice cannot discard Mallard and Osprey

    Scenario: The wetland's trade takes nectar, and no fish
      Given Alice has 2 nectar and 2 fish
      When Alice chooses to draw cards with the trade
      And Alice draws 1 card from the deck
      Then Alice cannot discard 1 fish
      And Alice can discard 1 nectar
