@handler.rollForNestsInRow
Feature: A die for each bird with eggs
  Desert Wheatear rolls one die for each bird with an egg in its owner's
  grassland, and White-Browed Tit-Warbler does so for the forest. More dice widen
  the choice, but she gains just one token, from the supply.

  Background:
    Given the game includes the Asia expansion

  Rule: One token of a food that was rolled

    @rule.A2
    Scenario: Two grassland birds have eggs, so Desert Wheatear rolls two dice
      Given Alice has Inca Dove, Bobolink and Desert Wheatear in grassland
      And Alice has Wild Turkey in forest with 1 egg
      And the next roll is fish and fruit
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Inca Dove and 1 egg on Desert Wheatear
      And Alice activates Desert Wheatear
      Then Alice cannot take 1 seed from the supply
      When Alice takes 1 fruit from the supply
      Then Alice has 1 fruit
      And Alice has 1 food in total
      And the birdfeeder is unchanged
      And it is Bob's turn

    @rule.A2
    Scenario: Two forest birds have eggs, so White-Browed Tit-Warbler rolls two dice
      Given Alice has Wild Turkey, Hooded Warbler and White-Browed Tit-Warbler in forest
      And Wild Turkey has 2 eggs
      And White-Browed Tit-Warbler has 1 egg
      And Alice has Bobolink in grassland with 1 egg
      And the next roll is fruit and seed/invertebrate
      When Alice chooses to gain food
      And Alice takes 1 rodent and 1 fish from the birdfeeder
      And Alice activates White-Browed Tit-Warbler
      And Alice takes 1 invertebrate from the supply
      Then Alice has 1 invertebrate
      And Alice has 3 food in total
      And the birdfeeder holds 3 dice
      And it is Bob's turn

    Scenario: Two dice that show fruit give one fruit
      Given Alice has Wild Turkey in forest with 1 egg
      And Alice has White-Browed Tit-Warbler in forest with 1 egg
      And the next roll is fruit and fruit
      When Alice chooses to gain food
      And Alice takes 1 rodent and 1 fish from the birdfeeder
      And Alice activates White-Browed Tit-Warbler
      Then Alice has 1 fruit
      And it is Bob's turn

  Rule: Without an egg in the row there is no roll

    Scenario Outline: <bird> has no egg in its row
      Given Alice has <bird> in <habitat>
      And Alice has King Rail in wetland with 1 egg
      When Alice chooses to <action>
      And Alice takes no more
      Then <bird> was skipped
      And Alice has no food

      Examples:
        | bird                     | habitat   | action    |
        | Desert Wheatear          | grassland | lay eggs  |
        | White-Browed Tit-Warbler | forest    | gain food |
