@handler.stealAnyFood @rule.E7
Feature: Stealing any food
  Black-Headed Gull takes one token of any kind from an opponent, and its owner may
  spend it like any other. The victim makes up the loss with a die of his choice.

  Background:
    Given the game includes the European expansion
    And a game with Alice, Bob and Carol
    And Alice has Black-Headed Gull in wetland

  Rule: One token changes hands, and the victim takes one die

    Scenario Outline: The gull steals 1 <food> and Carol takes 1 <die>
      Given Carol has 2 <food>
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Black-Headed Gull
      And Carol takes 1 <die> from the birdfeeder
      Then Alice has 1 <food>
      And Alice has 1 food in total
      And Black-Headed Gull has no cached food
      And Carol has 1 <food> and 1 <die>
      And Bob has no food
      And the birdfeeder holds 4 dice
      And it is Bob's turn

      Examples:
        | food         | die          |
        | invertebrate | seed         |
        | seed         | fish         |
        | fish         | fruit        |
        | fruit        | rodent       |
        | rodent       | invertebrate |

    @unsettled
    Scenario: The thief picks both the victim and the token
      Given Bob has 1 fish and 1 fruit
      And Carol has 1 seed
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Black-Headed Gull
      And Alice chooses Bob
      Then Alice cannot name seed
      When Alice names fruit
      And Bob takes 1 rodent from the birdfeeder
      Then Alice has 1 fruit
      And Bob has 1 fish, 1 rodent and no fruit
      And Carol's food is unchanged

  Rule: With nothing to steal, nobody gets a die

    @unsettled
    Scenario: Only Alice herself has food
      Given Alice has 1 fish
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then Black-Headed Gull was skipped
      And the birdfeeder is unchanged
      And it is Bob's turn
