@handler.payFoodToTuckAsMany
Feature: Turning spare food into tucked cards
  When a round ends, these four birds let their owner discard up to five tokens, and
  tuck a card from the deck for each. Common Swift takes invertebrates and House
  Sparrow seeds. Common Starling and Eurasian Collared-Dove take any food.

  Background:
    Given the game includes the European expansion

  Rule: Each token buys one card from the deck, up to five

    Background:
      Given Alice holds Killdeer
      And the deck starts with Mallard, Brant, Osprey, Willet, Anhinga and Bushtit

    Scenario Outline: <bird> takes five tokens of six
      Given Alice has <bird> and Wild Turkey in grassland
      And Alice has <food>
      When the round ends
      And Alice activates <bird>
      Then Alice cannot discard <food>
      When Alice discards <paid>
      Then <bird> has Mallard, Brant, Osprey, Willet and Anhinga tucked behind it
      And <bird> has 5 tucked cards
      And Alice has 1 food in total
      And Alice's hand is unchanged
      And it is round 2

      Examples:
        | bird                   | food                                                  | paid                                                 |
        | Common Swift           | 6 invertebrates                                       | 5 invertebrates                                      |
        | House Sparrow          | 6 seeds                                               | 5 seeds                                              |
        | Common Starling        | 1 invertebrate, 2 seeds, 1 fish, 1 fruit and 1 rodent | 1 invertebrate, 1 seed, 1 fish, 1 fruit and 1 rodent |
        | Eurasian Collared-Dove | 1 invertebrate, 2 seeds, 1 fish, 1 fruit and 1 rodent | 1 invertebrate, 1 seed, 1 fish, 1 fruit and 1 rodent |

    Scenario Outline: <bird> takes one token of three
      Given Alice has <bird> in grassland
      And Alice has 3 <food>
      When the round ends
      And Alice activates <bird>
      And Alice discards 1 <food>
      Then <bird> has 1 tucked card
      And Alice has 2 <food>
      And it is round 2

      Examples:
        | bird                   | food         |
        | Common Swift           | invertebrate |
        | House Sparrow          | seed         |
        | Common Starling        | fish         |
        | Eurasian Collared-Dove | rodent       |

    @rule.M7
    Scenario: Alice thinks better of it and discards nothing
      Given Alice has House Sparrow in grassland
      And Alice has 3 seeds
      When the round ends
      And Alice activates House Sparrow
      And Alice stops
      Then House Sparrow has no tucked cards
      And Alice has 3 seeds

  Rule: A bird that names a food takes no other

    Scenario Outline: <bird> has no use for the other four foods
      Given Alice has <bird> in grassland
      And Alice has <food>, 1 fish, 1 fruit and 1 rodent
      When the round ends
      Then <bird> has no tucked cards
      And Alice's food is unchanged
      And it is round 2

      Examples:
        | bird          | food           |
        | Common Swift  | 1 seed         |
        | House Sparrow | 1 invertebrate |
