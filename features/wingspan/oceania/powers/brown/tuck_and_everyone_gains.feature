@handler.tuckAndEveryoneGains
Feature: Tucking a card to feed everyone
  Two cockatoos tuck one card from their owner's hand. Every player then gains
  one token from the supply.

  Background:
    Given the game includes the Oceania expansion

  Rule: No card, no food

    Scenario Outline: <bird> gives everyone 1 <food>
      Given a game with Alice, Bob and Carol
      And Alice has <bird> in forest
      And Alice has Prothonotary Warbler in wetland
      And Alice holds Brant and Mallard
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates <bird>
      And Alice tucks Brant
      Then <bird> has Brant tucked behind it
      And Alice holds 1 card
      And Alice has 1 <food>
      And Bob has 1 <food>
      And Carol has 1 <food>
      And the birdfeeder is unchanged
      And it is Bob's turn

      Examples:
        | bird                      | food   |
        | Major Mitchell's Cockatoo | seed   |
        | Sulphur-Crested Cockatoo  | nectar |

    @rule.R24
    Scenario Outline: With an empty hand, <bird> feeds nobody
      Given Alice has <bird> in forest
      When Alice chooses to gain food
      And Alice takes no more
      Then <bird> was skipped
      And Alice has no food
      And Bob has no food

      Examples:
        | bird                      |
        | Major Mitchell's Cockatoo |
        | Sulphur-Crested Cockatoo  |
