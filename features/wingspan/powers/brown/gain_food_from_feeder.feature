@handler.gainFoodFromFeeder
Feature: Taking any die from the birdfeeder
  American Redstart takes one more die, whatever it shows. The birdfeeder works
  as usual: matching dice may be rerolled first, and it is refilled the moment
  it is empty, so there is always a die to take.

  Rule: Any one die may be taken

    @rule.R13
    Scenario Outline: American Redstart takes <food> from <die>
      Given Alice has American Redstart in forest
      And the birdfeeder holds <face>, <other> and <other>
      When Alice chooses to gain food
      And Alice takes 1 <other> from the birdfeeder
      And Alice activates American Redstart
      And Alice takes 1 <food> from <die>
      Then Alice has 1 <food> and 1 <other>
      And the birdfeeder holds <other>
      And Alice scores 4 points from birds
      And it is Bob's turn

      Examples:
        | face              | food         | die            | other  |
        | invertebrate      | invertebrate | the birdfeeder | rodent |
        | seed              | seed         | the birdfeeder | rodent |
        | fish              | fish         | the birdfeeder | rodent |
        | fruit             | fruit        | the birdfeeder | rodent |
        | rodent            | rodent       | the birdfeeder | fish   |
        | seed/invertebrate | seed         | the split die  | rodent |
        | seed/invertebrate | invertebrate | the split die  | rodent |

    @rule.R8 @rule.R15
    Scenario: Alice must take one of the mixed dice that are there
      Given Alice has American Redstart in forest
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates American Redstart
      Then Alice cannot take 1 rodent from the birdfeeder
      And Alice cannot take nothing from the birdfeeder
      And Alice cannot reroll the birdfeeder
      When Alice takes 1 fish from the birdfeeder
      Then the birdfeeder holds invertebrate, seed and fruit

    @rule.R15
    Scenario: Matching dice are rerolled first
      Given Alice has American Redstart in forest
      And the birdfeeder holds seed, seed and rodent
      And the next roll is fish, fruit, fruit, seed and rodent
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates American Redstart
      And Alice rerolls the birdfeeder
      And Alice takes 1 fish from the birdfeeder
      Then Alice has 1 fish and 1 rodent
      And the birdfeeder holds fruit, fruit, seed and rodent

    @rule.R14 @rule.R23 @rule.R37
    Scenario: Taking the last die leaves a later hunter nothing to roll
      Given Alice has Barn Owl and American Redstart in forest
      And the birdfeeder holds seed, fish and fruit
      And the next roll is rodent, rodent, seed, fish and fruit
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice activates American Redstart
      And Alice takes 1 fruit from the birdfeeder
      Then the birdfeeder holds rodent, rodent, seed, fish and fruit
      And Barn Owl was skipped
      And it is Bob's turn

  Rule: The power is optional

    @rule.R8
    Scenario: Alice declines American Redstart
      Given Alice has American Redstart in forest
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice declines American Redstart
      Then American Redstart was declined
      And Alice has 1 food in total
      And the birdfeeder holds 4 dice
