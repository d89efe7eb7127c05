@handler.dropDieAndGain
Feature: Knocking a die out of the birdfeeder
  Parrot Crossbill takes any one die out of the birdfeeder, for no food. Its owner
  then gains a seed from the supply, whatever the die showed.

  Background:
    Given the game includes the European expansion
    And Alice has Parrot Crossbill in forest

  Rule: The die gives nothing, and the seed comes regardless

    Scenario Outline: The <die> die is removed
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Parrot Crossbill
      And Alice names <die>
      Then Alice has 1 rodent and 1 seed
      And Alice has 2 food in total
      And the birdfeeder holds <left>
      And it is Bob's turn

      Examples:
        | die  | left                         |
        | fish | invertebrate, seed and fruit |
        | seed | invertebrate, fish and fruit |

    Scenario: Any die may go, and a split die is a face of its own
      Given the birdfeeder holds rodent, rodent, invertebrate, fruit and seed/invertebrate
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Parrot Crossbill
      And Alice names seed/invertebrate
      Then the birdfeeder holds rodent, invertebrate and fruit
      And Alice has 1 seed and no invertebrates

  Rule: Removing a die is not taking food

    @rule.R15 @unsettled
    Scenario: Two dice alike bring no offer of a reroll
      No ruling says whether removing a die allows the usual reroll. Here it does not, since the
      die gives no food.

      Given the birdfeeder holds rodent, fish and fish
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Parrot Crossbill
      Then the birdfeeder holds fish
      And it is Bob's turn

    @rule.R14 @unsettled
    Scenario: Removing the last die refills the birdfeeder
      No ruling says whether a die that is only removed can empty the birdfeeder. Here it is
      refilled as usual.

      Given the birdfeeder holds rodent and fish
      And the next roll is fruit, fruit, fish, fish and rodent
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Parrot Crossbill
      Then the birdfeeder holds fruit, fruit, fish, fish and rodent
      And Alice has 1 seed and no fish
