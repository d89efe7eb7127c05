@handler.tuckAndTakeDie
Feature: Tucking a card for a die
  White-Crested Laughingthrush takes one card from its owner's hand. She then
  takes an invertebrate, a seed or a fruit from the birdfeeder.

  Background:
    Given the game includes the Asia expansion

  Rule: The tuck earns one die of three foods

    @rule.R24
    Scenario Outline: Alice takes 1 <food>
      Given Alice has Wild Turkey and White-Crested Laughingthrush in forest
      And Alice has 2 birds in wetland
      And Alice holds Mallard and Osprey
      When Alice chooses to gain food
      And Alice takes 1 rodent and 1 fish from the birdfeeder
      And Alice activates White-Crested Laughingthrush
      And Alice tucks Mallard
      And Alice takes 1 <food> from the birdfeeder
      Then White-Crested Laughingthrush has 1 tucked card
      And Alice has 1 <food>
      And the birdfeeder holds 2 dice
      And Alice holds Osprey
      And it is Bob's turn

      Examples:
        | food         |
        | invertebrate |
        | seed         |
        | fruit        |

    Scenario: With only fish and rodents showing, the tuck brings no food
      Given Alice has White-Crested Laughingthrush in forest
      And Alice holds Mallard
      And the birdfeeder holds fish, rodent and rodent
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates White-Crested Laughingthrush
      Then White-Crested Laughingthrush has 1 tucked card
      And Alice has 1 food in total
      And it is Bob's turn

    @rule.R24
    Scenario: No card, no die
      Given Alice has White-Crested Laughingthrush in forest
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      Then White-Crested Laughingthrush was skipped
      And Alice has 1 food in total
