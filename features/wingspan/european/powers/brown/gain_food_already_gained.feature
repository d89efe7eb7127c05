@handler.gainFoodAlreadyGained
Feature: One more of a food gained this turn
  European Robin gives its owner one token from the supply. It must be of a kind
  that has already reached her own supply in this turn.

  Background:
    Given the game includes the European expansion

  Rule: Food from the action and from earlier birds qualifies

    Scenario: The one die that Alice took settles it, whatever she had before
      Given Alice has European Robin in forest
      And Alice has 1 seed
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Alice activates European Robin
      Then Alice has 2 fish and 1 seed
      And the birdfeeder holds 4 dice
      And it is Bob's turn

    Scenario: Northern Cardinal's fruit joins the two dice as a choice
      Given Alice has European Robin and Northern Cardinal in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Northern Cardinal
      And Alice activates European Robin
      Then Alice can take 1 rodent from the supply
      And Alice cannot take 1 seed from the supply
      When Alice takes 1 fruit from the supply
      Then Alice has 2 fruit, 1 fish and 1 rodent

    @unsettled
    Scenario: A seed counts though it has been spent since
      No ruling says whether the food must still be held. Here it need not be.

      Given Alice has European Robin and Eurasian Nutcracker in forest
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice activates Eurasian Nutcracker
      And Alice caches 1 seed on European Robin
      And Alice activates European Robin
      And Alice takes 1 seed from the supply
      Then Alice has 1 seed and 1 fish

  Rule: Other food does not

    @rule.M8 @unsettled
    Scenario: A seed that went straight to a cache was never gained
      Given Alice has European Robin and Carolina Chickadee in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Carolina Chickadee
      And Alice activates European Robin
      Then Alice cannot take 1 seed from the supply

    Scenario: The last turn's food is forgotten
      Given Alice has European Robin in forest
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Alice declines European Robin
      And Bob passes
      And Alice chooses to gain food
      And Alice takes no more
      Then European Robin was skipped
      And Alice has 1 food in total
