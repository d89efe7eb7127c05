Feature: Playing a bird through a brown or a teal power
  Common Moorhen, Goldcrest and Short-Toed Treecreeper play a bird in the middle of a
  row's action, for a discard. Moltoni's Warbler, White Wagtail and Yellowhammer play
  one at the end of a round. Either way the new bird costs the usual food and eggs, and
  may use its white power.

  Background:
    Given the game includes the European expansion

  @rule.E5
  Rule: A bird played by a brown power is played like any other

    Background:
      Given Alice has Goldcrest in forest with 2 eggs

    @rule.R31
    Scenario: Bob's pink power answers the play, and then the white power works
      Given Alice holds Carolina Wren and Mallard
      And Bob has Eastern Kingbird in grassland
      When Alice chooses to gain food
      And Alice takes 1 fruit from the birdfeeder
      And Alice activates Goldcrest
      And Alice plays Carolina Wren in forest
      And Bob activates Eastern Kingbird
      And Alice activates Carolina Wren
      And Alice draws 2 cards from the deck
      Then Bob has 1 invertebrate
      And Alice holds 2 cards

    @rule.R11
    Scenario: Two tokens stand in for a food that Alice lacks
      Given Alice holds Barred Owl and Mallard
      And Alice has 1 fish
      When Alice chooses to gain food
      And Alice takes 1 fruit from the birdfeeder
      And Alice activates Goldcrest
      And Alice plays Barred Owl in forest paying 1 fish, 1 fruit and 1 egg from Goldcrest
      Then Barred Owl is in column 2
      And Alice has no food

    @unsettled
    Scenario: The new bird brings no second die, and its brown power waits for another turn
      Given Alice holds Blue-gray Gnatcatcher and Mallard
      When Alice chooses to gain food
      And Alice takes 1 invertebrate from the birdfeeder
      And Alice activates Goldcrest
      And Alice plays Blue-gray Gnatcatcher in forest
      Then Blue-gray Gnatcatcher was not triggered
      And Alice has no food
      And it is Bob's turn

    Scenario: A full row leaves nothing to discard for
      Given Alice has 5 birds in forest
      And Alice holds Turkey Vulture and Mallard
      When Alice chooses to gain food
      And Alice takes 1 fruit, 1 fish and 1 seed from the birdfeeder
      Then Goldcrest was skipped
      And Alice holds 2 cards

  @rule.E6
  Rule: A bird played by a teal power is in time for the rest of the round's end

    Background:
      Given Alice has White Wagtail in grassland
      And Alice has 1 action cube on play a bird
      And Alice has 1 action cube on forest
      And Alice has 1 action cube on grassland
      And Alice has 1 action cube on wetland

    Scenario: Brown Pelican gains its fish and wins the goal
      Given the round 1 goal is birds in wetland
      And Alice holds Brown Pelican
      And Alice has 2 fish
      When the round ends
      And Alice activates White Wagtail
      And Alice plays Brown Pelican in wetland
      And Alice activates Brown Pelican
      Then Alice has 3 fish
      And Alice scores 4 points from the round 1 goal

    Scenario: A new teal bird joins those still to be used, and may go before them
      Given Alice has Ruff in wetland
      And Alice holds Lesser Whitethroat and Mallard
      And Alice has 1 invertebrate and 1 fruit
      When the round ends
      And Alice activates White Wagtail
      And Alice plays Lesser Whitethroat in forest
      And Alice activates Lesser Whitethroat
      And Alice names forest
      Then Lesser Whitethroat has 1 egg
      And Alice is asked whether to activate Ruff

    Scenario: Without the egg for the second column there is no play
      Given Alice holds Brown-headed Cowbird
      And Alice has 1 seed
      When the round ends
      Then Alice holds Brown-headed Cowbird
      And it is round 2

    @rule.E10 @unsettled
    Scenario: A teal bird that is covered before its turn is never used
      Given Alice has Lesser Whitethroat in forest
      And Alice holds Red Kite
      When the round ends
      And Alice activates White Wagtail
      And Alice plays Red Kite on top of Lesser Whitethroat
      Then Alice has no eggs
      And it is round 2

    Scenario: One such bird plays another, which plays a third
      Given Alice holds Yellowhammer and Turkey Vulture
      And Alice has 2 seeds
      When the round ends
      And Alice activates White Wagtail
      And Alice plays Yellowhammer in forest
      And Alice activates Yellowhammer
      And Alice plays Turkey Vulture in wetland
      Then Alice has 3 birds
      And it is round 2
