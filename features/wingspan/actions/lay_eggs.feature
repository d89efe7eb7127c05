@handler.layEggsHandler
Feature: Laying eggs
  Eggs score a point each and pay for later birds. The action belongs to the
  grassland: the more birds live there, the more eggs a player lays.

  @rule.R6
  Rule: The grassland gives two eggs, three from the second bird on, and four from the fourth

    Scenario: An empty grassland gives two eggs
      Given Alice has Wild Turkey and House Wren in forest
      When Alice chooses to lay eggs
      Then Alice is asked to lay 2 eggs
      When Alice lays 2 eggs on Wild Turkey
      Then Wild Turkey has 2 eggs
      And House Wren has no eggs
      And it is Bob's turn

    Scenario Outline: A grassland of <count> gives <eggs> eggs
      Given Alice has <birds> in grassland
      And Alice has King Rail in wetland
      When Alice chooses to lay eggs
      Then Alice cannot lay <more> eggs on King Rail
      When Alice lays <eggs> eggs on King Rail
      Then Alice has <eggs> eggs
      And it is Bob's turn

      Examples:
        | count | birds                                                         | eggs | more |
        | 1     | Wild Turkey                                                   | 2    | 3    |
        | 2     | Wild Turkey and Bobolink                                      | 3    | 4    |
        | 3     | Wild Turkey, Bobolink and Inca Dove                           | 3    | 4    |
        | 4     | Wild Turkey, Bobolink, Inca Dove and House Wren               | 4    | 5    |
        | 5     | Wild Turkey, Bobolink, Inca Dove, House Wren and Bell's Vireo | 4    | 5    |

    @rule.R8
    Scenario: Every egg that fits must be laid
      Given Alice has Wild Turkey and Bobolink in grassland
      When Alice chooses to lay eggs
      Then Alice cannot lay 2 eggs on Wild Turkey
      And Alice cannot lay 1 egg on Wild Turkey and 1 egg on Bobolink

  @rule.R17
  Rule: Eggs go on any of the player's birds, up to each bird's limit
    They may be spread over several rows or heaped on one bird. Eggs that fit
    nowhere are lost.

    Scenario: Eggs are spread over all three rows
      Given Alice has Hooded Warbler in forest
      And Alice has Wild Turkey and Bobolink in grassland
      And Alice has King Rail in wetland
      When Alice chooses to lay eggs
      And Alice lays 1 egg on Hooded Warbler, 1 egg on Bobolink and 1 egg on King Rail
      Then Hooded Warbler has 1 egg
      And Bobolink has 1 egg
      And King Rail has 1 egg
      And Wild Turkey has no eggs

    Scenario: A bird is filled to its limit and no further
      Given Alice has Wild Turkey and Bobolink in grassland
      And Bobolink has 1 egg
      When Alice chooses to lay eggs
      Then Alice cannot lay 3 eggs on Bobolink
      When Alice lays 2 eggs on Bobolink and 1 egg on Wild Turkey
      Then Bobolink has 3 eggs
      And Wild Turkey has 1 egg

    Scenario: A full bird takes no egg
      Given Alice has Trumpeter Swan, King Rail and Brant in wetland
      And Trumpeter Swan has 2 eggs
      When Alice chooses to lay eggs
      Then Alice cannot lay 1 egg on Trumpeter Swan and 1 egg on King Rail

    Scenario: An egg that fits nowhere is lost
      Given Alice has Wild Turkey in grassland
      And Wild Turkey has 4 eggs
      When Alice chooses to lay eggs
      Then Alice cannot lay 2 eggs on Wild Turkey
      When Alice lays 1 egg on Wild Turkey
      Then Wild Turkey has 5 eggs
      And it is Bob's turn

    Scenario: Neither an opponent's bird nor a bird in hand takes eggs
      Given Alice has Wild Turkey and House Wren in forest
      And Alice holds Mallard
      And Bob has King Rail in wetland
      When Alice chooses to lay eggs
      Then Alice cannot lay 2 eggs on King Rail
      And Alice cannot lay 2 eggs on Mallard

  @rule.R18
  Rule: Any kind of nest takes eggs, but a cowbird has none

    Scenario: A star nest takes eggs like any other
      Given Alice has Bell's Vireo and Hooded Warbler in forest
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Bell's Vireo
      Then Bell's Vireo has 2 eggs

    Scenario Outline: <cowbird> holds no eggs
      Given Alice has <cowbird> in grassland
      And Alice has Wild Turkey in forest
      When Alice chooses to lay eggs
      Then Alice cannot lay 1 egg on <cowbird> and 1 egg on Wild Turkey
      When Alice lays 2 eggs on Wild Turkey
      Then <cowbird> has no eggs

      Examples:
        | cowbird              |
        | Bronzed Cowbird      |
        | Brown-headed Cowbird |

  @rule.R5 @unsettled
  Rule: The action may be chosen even if no egg can be laid

    Scenario: A player without birds spends the turn for nothing
      When Alice chooses to lay eggs
      Then Alice has no eggs
      And Alice has 7 action cubes left
      And it is Bob's turn

    Scenario: Every nest is full
      Given Alice has Trumpeter Swan in wetland
      And Trumpeter Swan has 2 eggs
      When Alice chooses to lay eggs
      Then Trumpeter Swan has 2 eggs
      And it is Bob's turn

  @rule.R22
  Rule: With one, three or five birds in the grassland, any one food buys one more egg
    The trade comes after the usual eggs and before any brown power, and can be
    made once.

    @rule.R6
    Scenario Outline: A grassland of <count> trades a <food> for an egg
      Given Alice has <birds> in grassland
      And Alice has King Rail in wetland
      And Alice has 2 <food>
      When Alice chooses to lay eggs with the trade
      And Alice lays <eggs> eggs on King Rail
      And Alice discards 1 <food>
      And Alice lays 1 egg on Wild Turkey
      Then Wild Turkey has 1 egg
      And Alice has 1 <food>
      And it is Bob's turn

      Examples:
        | count | birds                                                         | eggs | food   |
        | 1     | Wild Turkey                                                   | 2    | seed   |
        | 3     | Wild Turkey, Bobolink and Inca Dove                           | 3    | fish   |
        | 5     | Wild Turkey, Bobolink, Inca Dove, House Wren and Bell's Vireo | 4    | rodent |

    @rule.R6
    Scenario: An empty grassland offers no trade
      Given Alice has Wild Turkey in forest
      And Alice has King Rail in wetland
      And Alice has 1 seed
      Then Alice cannot choose to lay eggs with the trade
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Wild Turkey
      Then Alice has 1 seed

    @rule.R6
    Scenario Outline: A grassland of <count> offers no trade
      Given Alice has <birds> in grassland
      And Alice has 1 seed
      Then Alice cannot choose to lay eggs with the trade
      When Alice chooses to lay eggs
      And Alice lays <eggs> eggs on Wild Turkey
      Then Alice has 1 seed

      Examples:
        | count | birds                                           | eggs |
        | 2     | Wild Turkey and Bobolink                        | 3    |
        | 4     | Wild Turkey, Bobolink, Inca Dove and House Wren | 4    |

    Scenario: The trade is declined after the usual eggs
      Given Alice has Wild Turkey in grassland
      And Alice has 1 seed
      When Alice chooses to lay eggs with the trade
      And Alice lays 2 eggs on Wild Turkey
      Then Alice is asked to discard food
      When Alice declines the trade
      Then Wild Turkey has 2 eggs
      And Alice has 1 seed
      And it is Bob's turn

    @rule.R11
    Scenario: The price is exactly one token that the player has
      Given Alice has Wild Turkey in grassland
      And Alice has 2 seeds
      When Alice chooses to lay eggs with the trade
      And Alice lays 2 eggs on Wild Turkey
      Then Alice cannot discard 2 seeds
      And Alice cannot discard 1 fish
      When Alice discards 1 seed
      Then Alice cannot lay 2 eggs on Wild Turkey

    @rule.R12
    Scenario: Cached food buys no egg
      Given Alice has Wild Turkey in grassland
      And Wild Turkey has 1 cached seed
      When Alice chooses to lay eggs with the trade
      And Alice lays 2 eggs on Wild Turkey
      Then it is Bob's turn
      And Wild Turkey has 2 eggs
      And Wild Turkey has 1 cached seed

    @rule.R17
    Scenario: The traded egg needs room too
      Given Alice has Bell's Vireo in grassland
      And Alice has King Rail in wetland
      And Alice has 1 fruit
      When Alice chooses to lay eggs with the trade
      And Alice lays 2 eggs on Bell's Vireo
      And Alice discards 1 fruit
      Then Alice cannot lay 1 egg on Bell's Vireo
      When Alice lays 1 egg on King Rail
      Then Alice has 3 eggs

    @rule.R6
    Scenario: Brown powers wait for the traded egg
      Given Alice has Scaled Quail in grassland
      And Alice has 1 seed
      When Alice chooses to lay eggs with the trade
      And Alice lays 2 eggs on Scaled Quail
      And Alice discards 1 seed
      And Alice lays 1 egg on Scaled Quail
      Then Alice is asked whether to activate Scaled Quail
      And Scaled Quail has 3 eggs
