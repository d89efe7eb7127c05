@handler.copyWhitePower
Feature: Copying a neighbour's white power
  When Rose-Ringed Parakeet is played, it uses the white power of any one bird on
  a neighbour's mat, as though that power were its own.

  Background:
    Given the game includes the Asia expansion

  Rule: Any white bird of either neighbour

    @rule.A7 @rule.M6
    Scenario Outline: Alice copies <original>
      Given a game with Alice, Bob, Carol and Dave
      And Alice holds Rose-Ringed Parakeet
      And Alice has 1 fruit
      And Alice has Carolina Wren in forest
      And Bob has American Goldfinch in grassland
      And Bob has Northern Cardinal in forest
      And Carol has Inca Dove in grassland
      And Dave has Brown Pelican in wetland
      When Alice plays Rose-Ringed Parakeet in grassland
      And Alice activates Rose-Ringed Parakeet
      Then Alice cannot choose Inca Dove
      And Alice cannot choose Northern Cardinal
      And Alice cannot choose Carolina Wren
      When Alice chooses <original>
      Then Alice has <food>
      And Bob has no food
      And Dave has no food
      And it is Bob's turn

      Examples:
        | original           | food    |
        | American Goldfinch | 3 seeds |
        | Brown Pelican      | 3 fish  |

    @rule.A7
    Scenario: Bob has no white bird
      Given Alice holds Rose-Ringed Parakeet
      And Alice has 1 fruit
      And Bob has Northern Cardinal and Wild Turkey in forest
      When Alice plays Rose-Ringed Parakeet in forest
      Then Rose-Ringed Parakeet was skipped
      And it is Bob's turn
