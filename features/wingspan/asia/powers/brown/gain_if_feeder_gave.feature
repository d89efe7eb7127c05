@handler.gainIfFeederGave
Feature: A fruit for an invertebrate from the birdfeeder
  Verditer Flycatcher gives its owner one fruit from the supply on a turn in which
  she takes an invertebrate from the birdfeeder. It gives at most one a turn.

  Background:
    Given the game includes the Asia expansion

  Rule: The invertebrate must come from the birdfeeder, this turn

    Scenario Outline: Alice takes <dice>
      Given Alice has Wild Turkey and Verditer Flycatcher in forest
      And the birdfeeder holds invertebrate, invertebrate, fish, seed and rodent
      When Alice chooses to gain food
      And Alice takes <dice> from the birdfeeder
      And Alice activates Verditer Flycatcher
      Then Alice has 1 fruit
      And Alice has 3 food in total
      And it is Bob's turn

      Examples:
        | dice                      |
        | 1 invertebrate and 1 fish |
        | 2 invertebrates           |

    Scenario: An invertebrate from the supply, or from an earlier turn, earns nothing
      Given Alice has Verditer Flycatcher and Blue-gray Gnatcatcher in forest
      And Alice has 1 invertebrate
      When Alice chooses to gain food
      And Alice takes 1 rodent and 1 fish from the birdfeeder
      And Alice activates Blue-gray Gnatcatcher
      And Alice activates Verditer Flycatcher
      Then Alice has 2 invertebrates
      And Alice has no fruit
      And it is Bob's turn

    Scenario: The invertebrate may come after the flycatcher is activated
      Given Alice has American Redstart and Verditer Flycatcher in forest
      When Alice chooses to gain food
      And Alice takes 1 rodent and 1 fish from the birdfeeder
      And Alice activates Verditer Flycatcher
      And Alice activates American Redstart
      And Alice takes 1 invertebrate from the birdfeeder
      Then Alice has 1 fruit
      And it is Bob's turn

    @rule.R8
    Scenario: The fruit may be left
      Given Alice has Verditer Flycatcher in forest
      When Alice chooses to gain food
      And Alice takes 1 invertebrate from the birdfeeder
      And Alice activates Verditer Flycatcher
      And Alice takes no more
      Then Alice has no fruit
      And it is Bob's turn

  Rule: One fruit a turn

    @rule.R39
    Scenario: Repeating the power adds nothing
      Given Alice has Gray Catbird and Verditer Flycatcher in forest
      When Alice chooses to gain food
      And Alice takes 1 invertebrate and 1 fish from the birdfeeder
      And Alice activates Verditer Flycatcher
      Then Alice has 1 fruit
      And it is Bob's turn
