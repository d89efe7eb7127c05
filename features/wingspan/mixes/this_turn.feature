Feature: Powers that remember the turn
  European Robin, Verditer Flycatcher and Grandala ask what has happened in this turn,
  and the grebes leave something for its end. Any box's birds can supply the answer.

  Background:
    Given the game includes the European, Oceania and Asia expansions

  @rule.M8 @unsettled
  Rule: European Robin takes any food that reached its owner's supply in this turn

    Scenario: A theft by a bird that Goldcrest has just played
      Given Alice has European Robin and Goldcrest in forest
      And Goldcrest has 1 egg
      And Alice holds Rose-Ringed Parakeet and Mallard
      And Alice has 1 seed
      And Bob has Eurasian Hoopoe in grassland
      And Bob has 1 invertebrate
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Goldcrest
      And Alice discards Mallard
      And Alice plays Rose-Ringed Parakeet in forest paying 1 seed
      And Alice activates Rose-Ringed Parakeet
      And Bob takes 1 fruit from the supply
      And Alice activates European Robin
      Then Alice cannot take 1 fruit from the supply
      And Alice cannot take 1 seed from the supply
      When Alice takes 1 invertebrate from the supply
      Then Alice has 2 invertebrates

    Scenario: Nectar that has already been spent
      Given Alice has European Robin and Rainbow Lorikeet in forest
      When Alice chooses to gain food
      And Alice takes 1 nectar from the seed/nectar die
      And Alice takes 1 fish from the birdfeeder
      And Alice activates Rainbow Lorikeet
      And Alice takes 1 rodent and 1 invertebrate from the birdfeeder
      And Alice activates European Robin
      And Alice takes 1 nectar from the supply
      Then Alice has 1 nectar
      And Alice has spent 1 nectar in forest

    Scenario: Not a die that went straight to a cache
      Given Alice has European Robin and Common Green Magpie in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Common Green Magpie
      And Alice caches the food
      And Alice activates European Robin
      Then Alice cannot take 1 invertebrate from the supply
      And Alice can take 1 fish from the supply

    Scenario: Not a gift from Bob's turn
      Given Alice has European Robin in forest
      And Bob has Silvereye in wetland
      When Bob chooses to draw cards
      And Bob draws 2 cards from the deck
      And Bob activates Silvereye
      And Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates European Robin
      Then Alice cannot take 1 nectar from the supply
      And Alice can take 1 fish from the supply

    @rule.E1
    Scenario: Not what a teal power gave as the last round ended
      Given Bob has European Robin and European Honey Buzzard in forest
      And the next roll is invertebrate, fish, fish, rodent and rodent
      And Alice has the first-player token
      When the round ends
      And Bob activates European Honey Buzzard
      And Bob chooses to gain food
      And Bob takes 1 fish and 1 rodent from the birdfeeder
      And Bob activates European Robin
      Then Bob has 1 invertebrate
      And Bob cannot take 1 invertebrate from the supply
      And Bob can take 1 fish from the supply

  Rule: Verditer Flycatcher wants an invertebrate that its owner gained from the birdfeeder

    Scenario: A hummingbird's die will do
      Given Alice has Anna's Hummingbird and Verditer Flycatcher in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Verditer Flycatcher
      And Alice activates Anna's Hummingbird
      And Alice chooses Alice to go first
      And Alice takes 1 invertebrate from the birdfeeder
      And Bob takes 1 fruit from the birdfeeder
      Then Alice has 1 fruit

    Scenario: Bob's die will not
      Given Alice has Anna's Hummingbird and Verditer Flycatcher in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Verditer Flycatcher
      And Alice activates Anna's Hummingbird
      And Alice chooses Bob to go first
      And Bob takes 1 invertebrate from the birdfeeder
      And Alice takes 1 seed from the birdfeeder
      Then Alice has no fruit
      And Bob has no fruit

    @rule.M8 @unsettled
    Scenario: Nor will one that Willow Tit caches, or one from the supply
      Given Alice has Blue-gray Gnatcatcher, Willow Tit and Verditer Flycatcher in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Verditer Flycatcher
      And Alice activates Willow Tit
      And Alice takes 1 invertebrate from the birdfeeder
      And Alice activates Blue-gray Gnatcatcher
      Then Alice has no fruit
      And Willow Tit has 1 cached invertebrate

    Scenario: Gray Catbird gets no second fruit from it
      Given Alice has Gray Catbird and Verditer Flycatcher in forest
      When Alice chooses to gain food
      And Alice takes 1 invertebrate and 1 fish from the birdfeeder
      And Alice activates Verditer Flycatcher
      Then Alice has 1 fruit
      And Gray Catbird was skipped

    @rule.R23 @unsettled
    Scenario: Its fruit comes in time for European Robin
      No ruling says when the fruit comes if the invertebrate is taken later. Here it comes as
      soon as that power ends.

      Given Alice has European Robin, American Redstart and Verditer Flycatcher in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Verditer Flycatcher
      And Alice activates American Redstart
      And Alice takes 1 invertebrate from the birdfeeder
      And Alice activates European Robin
      And Alice takes 1 fruit from the supply
      Then Alice has 2 fruit

  Rule: Grandala wants an egg that was laid on it in this turn

    Scenario: Another bird's power may lay it
      Given Alice has Grandala and Green Pheasant in grassland
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Green Pheasant
      And Alice activates Green Pheasant
      And Alice lays 1 egg on Grandala
      And Alice activates Grandala
      Then Grandala has 1 tucked card

    Scenario: It may have been spent since
      Given Alice has Grandala and Killdeer in grassland
      When Alice chooses to lay eggs
      And Alice lays 1 egg on Grandala and 1 egg on Killdeer
      And Alice activates Killdeer
      And Alice discards 1 egg from Grandala
      And Alice draws 2 cards from the deck
      And Alice activates Grandala
      Then Grandala has 1 tucked card
      And Grandala has no eggs

    Scenario: A cuckoo's egg from Bob's turn is too old
      Given Alice has Grandala in grassland
      And Alice has Common Cuckoo and Barn Owl in forest
      And Bob has Wild Turkey in forest
      When Bob chooses to lay eggs
      And Bob lays 1 egg on Wild Turkey
      And Alice activates Common Cuckoo
      And Alice chooses to lay eggs
      And Alice lays 2 eggs on Barn Owl
      Then Grandala has 1 egg
      And Grandala was skipped

    @rule.E1
    Scenario: So is an egg from the end of the last round
      Given Bob has Grandala and Black Redstart in grassland
      And Alice has the first-player token
      When the round ends
      And Bob activates Black Redstart
      And Bob chooses to lay eggs
      And Bob lays 2 eggs on Black Redstart
      Then Grandala has 1 egg
      And Grandala was skipped

  @rule.E18
  Rule: A grebe's cards are out of reach until the turn ends

    Scenario: Eurasian Coot cannot tuck one, and Australian Ibis cannot find one among the discards
      Given Alice has Australian Ibis, Eurasian Coot and Great Crested Grebe in wetland
      And the deck starts with Wild Turkey, Kea, Mallard and Osprey
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Great Crested Grebe
      And Alice draws 2 cards from the deck
      And Alice activates Eurasian Coot
      Then Alice cannot tuck Mallard
      When Alice tucks Wild Turkey
      And Alice tucks Kea
      And Alice keeps Osprey
      Then Australian Ibis was skipped
      And Alice holds 1 card

    @rule.R39 @unsettled
    Scenario: Repeated, it makes two piles, and one card is kept from each
      Given Alice has Gray Catbird, Trumpeter Swan and Great Crested Grebe in wetland
      And the deck starts with Wild Turkey, Kea, Mallard, Osprey, Brant and Willet
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Great Crested Grebe
      And Alice draws 2 cards from the deck
      And Alice activates Gray Catbird
      And Alice draws 2 cards from the deck
      And Alice keeps Willet
      Then Alice cannot keep Brant
      When Alice keeps Mallard
      Then Alice holds 4 cards

    @rule.R44
    Scenario: A discard that is owed may be paid with the card that is kept
      Given Alice has Black Tern, Trumpeter Swan and Great Crested Grebe in wetland
      And the deck starts with Wild Turkey, Kea, Mallard, Osprey and Brant
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Great Crested Grebe
      And Alice draws 2 cards from the deck
      And Alice activates Black Tern
      And Alice draws 1 card from the deck
      And Alice keeps Mallard
      And Alice discards Mallard
      Then Alice holds Wild Turkey, Kea and Brant
      And Alice holds 3 cards
