@rule.R8
Feature: Taking less
  A player may take less of any gain than is due: from an action, from a power of
  their own, or as a share of another player's. A scenario says so in so many words,
  with "only" or "takes no more", so that a slip in counting is still caught. A cost
  is always paid in full.

  Rule: Part of an action's yield may be left

    Scenario: One of two eggs
      Given Alice has Wild Turkey in forest
      When Alice chooses to lay eggs
      Then Alice cannot lay 1 egg on Wild Turkey
      And the reason is "Alice must lay 2 eggs here, not 1. To lay less, say"
      And the reason is "only"
      And Alice cannot lay only 3 eggs on Wild Turkey
      And the reason is "Alice must lay 2 eggs here, not 3"
      And Alice cannot lay only 0 eggs on Wild Turkey
      And the reason is "Alice must lay 2 eggs here, not 0"
      When Alice lays only 1 egg on Wild Turkey
      Then Wild Turkey has 1 egg
      And it is Bob's turn

    Scenario: Fewer eggs must still fit their bird
      Given Alice has Wild Turkey and American Woodcock in forest
      And Wild Turkey has 5 eggs
      When Alice chooses to lay eggs
      Then Alice cannot lay only 1 egg on Wild Turkey
      And the reason is "at most 5 eggs"
      When Alice takes no more
      Then Alice has 5 eggs
      And it is Bob's turn

    Scenario: One of two dice
      Given Alice has Wild Turkey and American Woodcock in forest
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Alice takes no more
      Then Alice has 1 food in total
      And the birdfeeder holds 4 dice
      And it is Bob's turn

    Scenario: One of three cards
      Given Alice has Trumpeter Swan, Bald Eagle, Brant and Whooping Crane in wetland
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice takes no more
      Then Alice holds 1 card
      And it is Bob's turn

    Scenario: The row's powers still follow
      Given Alice has Northern Cardinal in forest
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Northern Cardinal
      Then Alice has 1 fruit
      And Alice has 1 food in total

  Rule: Part of a power's gain may be left

    Scenario: Two of Brown Pelican's three fish
      Given Alice holds Brown Pelican
      And Alice has 2 fish
      When Alice plays Brown Pelican in wetland
      And Alice activates Brown Pelican
      Then Alice cannot take 2 fish from the supply
      When Alice takes only 2 fish from the supply
      Then Alice has 2 fish

    Scenario: Carolina Chickadee's seed is left in the supply
      Given Alice has Carolina Chickadee in forest
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Alice activates Carolina Chickadee
      And Alice takes no more
      Then Carolina Chickadee has no cached food
      And Alice has no seeds
      And it is Bob's turn

    Scenario: A card is tucked without its egg
      Given Alice has Red-winged Blackbird in wetland
      And Alice holds Mallard
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Red-winged Blackbird
      And Alice tucks Mallard
      And Alice takes no more
      Then Red-winged Blackbird has 1 tucked card
      And Red-winged Blackbird has no eggs

    Scenario: Western Meadowlark's extra egg is left
      Given Alice has Western Meadowlark in grassland
      And Alice has Wild Turkey in forest
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Western Meadowlark
      And Alice lays 1 egg on Wild Turkey
      And Alice takes no more
      Then Alice has 1 egg
      And it is Bob's turn

    @rule.R44
    Scenario: A draw that is waived owes no discard
      Given Alice has Wood Duck in forest
      And Alice holds Mallard
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Alice activates Wood Duck
      And Alice takes no more
      Then Alice holds 1 card
      And it is Bob's turn

  @rule.R42
  Rule: A share of another player's power may be left

    Scenario: Bob leaves Osprey's fish
      Given Alice has Osprey in wetland
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Osprey
      And Bob takes no more
      Then Alice has 1 fish
      And Bob has no food

    Scenario: Every card of a draft is drawn, but Bob may leave his to the owner
      Given Alice holds American Oystercatcher
      And Alice has 2 invertebrates
      And the deck starts with Mallard, Osprey and Brant
      When Alice plays American Oystercatcher in wetland
      And Alice activates American Oystercatcher
      Then Alice cannot take no more
      And the reason is "These cards are for everyone, so all must be drawn"
      When Alice draws 3 cards from the deck
      And Alice picks Mallard
      And Bob takes no more
      Then Alice holds Mallard, Osprey and Brant
      And Bob holds no cards

  @rule.R16 @unsettled
  Rule: A reroll commits the player to one die

    Scenario: The die after the reroll is taken, and the next may be left
      Given Alice has Wild Turkey and American Woodcock in forest
      And the birdfeeder holds fish and fish
      And the next roll is seed, seed, fish, fruit and rodent
      When Alice chooses to gain food
      And Alice rerolls the birdfeeder
      Then Alice cannot take no more
      And the reason is "A reroll commits the player to a die"
      And Alice cannot take nothing from the birdfeeder
      And the reason is "and not after a reroll"
      When Alice takes 1 seed from the birdfeeder
      And Alice takes no more
      Then Alice has 1 food in total
