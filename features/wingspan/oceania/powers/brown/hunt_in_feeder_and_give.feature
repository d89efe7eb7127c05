@handler.huntInFeederAndGive
Feature: Catching a rodent to give away
  Black-Shouldered Kite rolls all five dice into the birdfeeder and takes one
  rodent. Its owner keeps it, or hands it to an opponent and lays up to three
  eggs on the kite.

  Background:
    Given the game includes the Oceania expansion

  Rule: The rodent is kept, or given away for eggs

    @rule.E15
    Scenario: Alice gives it to Carol and lays three eggs
      Given a game with Alice, Bob and Carol
      And Alice has Black-Shouldered Kite in grassland
      And Alice has Wild Turkey in forest
      And the next roll is rodent, rodent, fish, fish and invertebrate
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Black-Shouldered Kite
      And Alice accepts
      And Alice chooses Carol
      Then Alice cannot lay 3 eggs on Wild Turkey
      When Alice lays 3 eggs on Black-Shouldered Kite
      Then Black-Shouldered Kite has 3 eggs
      And Alice has no food
      And Carol has 1 rodent
      And Bob has no food
      And the birdfeeder holds rodent, fish, fish and invertebrate
      And it is Bob's turn

    Scenario: Alice keeps it and lays nothing
      Given Alice has Black-Shouldered Kite in grassland
      And the next roll is rodent, rodent, fish, fish and invertebrate
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Black-Shouldered Kite
      And Alice declines
      Then Alice has 1 rodent
      And Bob has no food
      And Black-Shouldered Kite has no eggs
      And it is Bob's turn

    Scenario: A rodent that Alice already had cannot be the gift
      Given Alice has Black-Shouldered Kite in grassland
      And Alice has 1 rodent
      And Bob has Turkey Vulture in forest
      And the next roll is fish, fish, fish, seed/nectar and invertebrate
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Black-Shouldered Kite
      Then Alice's food is unchanged
      And Black-Shouldered Kite has no eggs
      And Turkey Vulture was not triggered
      And it is Bob's turn

  Rule: The hunt has succeeded, whoever ends up with the rodent

    @rule.E19 @unsettled
    Scenario: Bob's vulture answers a catch that was given to him
      Given Alice has Black-Shouldered Kite in grassland
      And Bob has Turkey Vulture in forest
      And the next roll is rodent, rodent, fish, fish and invertebrate
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Black-Shouldered Kite
      And Alice accepts
      And Alice lays only 1 egg on Black-Shouldered Kite
      And Bob activates Turkey Vulture
      And Bob takes 1 fish from the birdfeeder
      Then Bob has 1 rodent and 1 fish
      And Black-Shouldered Kite has 1 egg

  Rule: The limit is the power's, not only the nest's

    @rule.O14
    Scenario: Common Myna copies the power, and lays three eggs in a nest for four
      Given the game includes the Asia expansion
      And Alice has Common Myna in grassland
      And Bob has Black-Shouldered Kite in grassland
      And the next roll is rodent, rodent, fish, fish and invertebrate
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Common Myna
      And Alice accepts
      Then Alice cannot lay 4 eggs on Common Myna
      When Alice lays 3 eggs on Common Myna
      Then Common Myna has 3 eggs
      And Bob has 1 rodent

    @rule.M7
    Scenario: Alice lays one egg where three would fit
      Given Alice has Black-Shouldered Kite in grassland
      And the next roll is rodent, rodent, fish, fish and invertebrate
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Black-Shouldered Kite
      And Alice accepts
      And Alice lays 1 egg on Black-Shouldered Kite
      Then Black-Shouldered Kite has 1 egg
      And Bob has 1 rodent
