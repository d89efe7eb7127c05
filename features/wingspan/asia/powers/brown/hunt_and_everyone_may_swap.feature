@handler.huntAndEveryoneMaySwap
Feature: A hunt, then food for a card for everyone
  Rhinoceros Auklet rolls two dice for a fish, and Sri Lanka Frogmouth one die for
  an invertebrate. A match caches one token. Hit or miss, each player may then
  give up one card for one token of that food.

  Background:
    Given the game includes the Asia expansion

  Rule: The hunt and the exchange do not depend on each other

    @rule.A2 @rule.A10
    Scenario Outline: Rhinoceros Auklet rolls <roll>
      Given Alice has King Rail and Rhinoceros Auklet in wetland
      And Alice has 2 birds in forest
      And Alice holds Mallard
      And Bob holds Osprey and Willet
      And the next roll is <roll>
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Rhinoceros Auklet
      And Alice discards Mallard
      And Bob discards Osprey
      Then Rhinoceros Auklet has <catch>
      And Alice has 1 fish
      And Bob has 1 fish
      And Alice holds 2 cards
      And Bob holds 1 card
      And it is Bob's turn

      Examples:
        | roll                         | catch          |
        | fish and seed                | 1 cached fish  |
        | fish and fish                | 1 cached fish  |
        | seed/invertebrate and rodent | no cached food |

    @rule.A2 @rule.A10
    Scenario Outline: Sri Lanka Frogmouth rolls <roll>
      Given Alice has Wild Turkey and Sri Lanka Frogmouth in forest
      And Alice has 2 birds in wetland
      And Alice holds Mallard and Brant
      And Bob holds Osprey and Willet
      And the next roll is <roll>
      When Alice chooses to gain food
      And Alice takes 1 rodent and 1 fish from the birdfeeder
      And Alice activates Sri Lanka Frogmouth
      And Alice discards Mallard
      And Bob discards Osprey
      Then Sri Lanka Frogmouth has <catch>
      And Alice has 1 invertebrate
      And Bob has 1 invertebrate
      And Alice holds 1 card
      And Bob holds 1 card
      And it is Bob's turn

      Examples:
        | roll              | catch                 |
        | invertebrate      | 1 cached invertebrate |
        | seed/invertebrate | 1 cached invertebrate |
        | seed              | no cached food        |

  Rule: No card, no food

    @rule.A10
    Scenario Outline: At <bird>'s offer, Bob declines and Carol has no card
      Given a game with Alice, Bob and Carol
      And Alice has <bird> in <habitat>
      And Bob holds Osprey
      And the next roll is <roll>
      When Alice chooses to <action>
      And Alice takes no more
      And Alice activates <bird>
      And Bob declines
      Then Bob holds Osprey
      And Bob has no food
      And Carol has no food
      And it is Bob's turn

      Examples:
        | bird                | habitat | action     | roll            |
        | Rhinoceros Auklet   | wetland | draw cards | fruit and fruit |
        | Sri Lanka Frogmouth | forest  | gain food  | fruit           |

    @rule.R8
    Scenario: The food that a card has paid for may still be left
      Given Alice has Sri Lanka Frogmouth in forest
      And Bob holds Osprey
      And the next roll is fruit
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Sri Lanka Frogmouth
      And Bob discards Osprey
      And Bob takes no more
      Then Bob has no food
      And Bob holds no cards

  Rule: Only the roll is a hunt

    @rule.E19
    Scenario Outline: <bird>'s catch rouses Bob's vulture
      Given Alice has <bird> in <habitat>
      And Bob has Turkey Vulture in forest
      And the next roll is <roll>
      When Alice chooses to <action>
      And Alice takes no more
      And Alice activates <bird>
      Then Bob is asked whether to activate Turkey Vulture

      Examples:
        | bird                | habitat | action     | roll           |
        | Rhinoceros Auklet   | wetland | draw cards | fish and fruit |
        | Sri Lanka Frogmouth | forest  | gain food  | invertebrate   |

    @rule.E19 @unsettled
    Scenario: Food from the exchange is no catch
      Given Alice has Sri Lanka Frogmouth in forest
      And Alice holds Mallard
      And Bob has Turkey Vulture in forest
      And the next roll is fish
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Sri Lanka Frogmouth
      And Alice discards Mallard
      Then Alice has 1 invertebrate
      And Turkey Vulture was not triggered
