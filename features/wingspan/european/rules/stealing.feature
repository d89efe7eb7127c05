@rule.E7
Feature: Stealing food
  A thief takes one token from the supply of one opponent, who cannot refuse. The
  victim then takes any one die from the birdfeeder, under the usual rules for it.
  Cached food is safe, and a theft is not a hunt.

  Background:
    Given the game includes the European expansion
    And Alice has Little Owl in grassland

  Rule: The thief picks among the opponents who have the food

    @unsettled
    Scenario: Bob has no rodent, so he cannot be picked
      Given a game with Alice, Bob, Carol and Dave
      And Bob has 1 fish
      And Carol has 1 rodent
      And Dave has 1 rodent
      When Alice chooses to lay eggs
      And Alice activates Little Owl
      Then Alice cannot choose Bob
      And Alice can choose Carol
      And Alice can choose Dave

    @unsettled
    Scenario: A cached rodent is out of reach
      Given Bob has Barn Owl in forest with 2 cached rodents
      When Alice chooses to lay eggs
      Then Little Owl was skipped
      And Barn Owl has 2 cached rodents

  Rule: The victim takes a die as from any birdfeeder

    Background:
      Given Bob has 1 rodent

    Scenario: Bob takes the very food that he lost
      When Alice chooses to lay eggs
      And Alice activates Little Owl
      And Bob takes 1 rodent from the birdfeeder
      Then Bob has 1 rodent
      And Little Owl has 1 cached rodent

    @rule.R15
    Scenario: Bob rerolls two dice that are alike
      Given the birdfeeder holds fish and fish
      And the next roll is fruit, seed, seed, fish and rodent
      When Alice chooses to lay eggs
      And Alice activates Little Owl
      And Bob rerolls the birdfeeder
      And Bob takes 1 fruit from the birdfeeder
      Then Bob has 1 fruit and no rodents

    @rule.R8
    Scenario: Bob may waive the die, but the rodent is gone
      When Alice chooses to lay eggs
      And Alice activates Little Owl
      And Bob takes nothing from the birdfeeder
      Then Bob has no food
      And Little Owl has 1 cached rodent

  Rule: Theft is not a hunt

    @unsettled
    Scenario: Turkey Vulture ignores the owl's rodent
      Given Bob has 1 rodent
      And Bob has Turkey Vulture in forest
      When Alice chooses to lay eggs
      And Alice activates Little Owl
      And Bob takes 1 fish from the birdfeeder
      Then Turkey Vulture was not triggered
      And it is Bob's turn
