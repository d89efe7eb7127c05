@handler.everyoneMayTuckAndCache
Feature: Everyone may tuck and cache in the forest
  Great Hornbill makes each player two offers: to tuck one card from their hand,
  and to cache one of their own fruit. Both go on birds in that player's forest,
  and a player may take up either, both or neither.

  Background:
    Given the game includes the Asia expansion

  Rule: The two offers are separate

    @rule.A10 @rule.E20
    Scenario: Alice does both, on different birds
      Given Alice has Wild Turkey and Great Hornbill in forest
      And Alice holds Mallard and Osprey
      And Alice has 2 fruit
      When Alice chooses to gain food
      And Alice takes 1 rodent and 1 fish from the birdfeeder
      And Alice activates Great Hornbill
      And Alice tucks Mallard behind Wild Turkey
      And Alice caches 1 fruit on Great Hornbill
      Then Wild Turkey has 1 tucked card
      And Great Hornbill has 1 cached fruit
      And Alice holds 1 card
      And Alice has 1 fruit
      And it is Bob's turn

    @rule.A10
    Scenario Outline: Bob only <does>
      Given Alice has Great Hornbill in forest
      And Bob has Hooded Warbler in forest
      And Bob holds Mallard
      And Bob has 1 fruit
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Great Hornbill
      And Bob <first>
      And Bob <second>
      Then Hooded Warbler has <tucked>
      And Hooded Warbler has <cached>
      And it is Bob's turn

      Examples:
        | does   | first         | second                           | tucked          | cached         |
        | tucks  | tucks Mallard | declines                         | 1 tucked card   | no cached food |
        | caches | declines      | caches 1 fruit on Hooded Warbler | no tucked cards | 1 cached fruit |

  Rule: Only forest birds, and only fruit

    Scenario: Bob has no forest bird, and Carol has neither card nor fruit
      Given a game with Alice, Bob and Carol
      And Alice has Great Hornbill in forest
      And Alice holds Osprey
      And Bob has Bobolink in grassland
      And Bob has King Rail in wetland
      And Bob holds Mallard
      And Bob has 1 fruit
      And Carol has Wild Turkey in forest
      And Carol has 1 invertebrate, 1 seed, 1 fish and 1 rodent
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Great Hornbill
      And Alice tucks Osprey
      Then Bob's mat is unchanged
      And Carol's mat is unchanged
      And it is Bob's turn
