@handler.gainFoodHandler
Feature: Gaining food
  Food comes from the five dice in the birdfeeder. The action belongs to the
  forest: the more birds live there, the more dice a player takes.

  @rule.R6
  Rule: The forest gives one die, two from the second bird on, and three from the fourth

    Scenario: An empty forest gives one die
      Given the birdfeeder holds invertebrate, seed, fish, fruit and rodent
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      Then Alice has 1 fish
      And Alice has 1 food in total
      And Bob has no food
      And the birdfeeder holds invertebrate, seed, fruit and rodent
      And it is Bob's turn

    Scenario Outline: A forest of <count> gives <food>
      Given Alice has <birds> in forest
      And the birdfeeder holds seed, seed, seed, seed and fish
      When Alice chooses to gain food
      And Alice takes <food> from the birdfeeder
      Then Alice has <food>
      And the birdfeeder holds <left> dice
      And it is Bob's turn

      Examples:
        | count | birds                                                                | food    | left |
        | 1     | Wild Turkey                                                          | 1 seed  | 4    |
        | 2     | Wild Turkey and House Wren                                           | 2 seeds | 3    |
        | 3     | Wild Turkey, House Wren and Spotted Owl                              | 2 seeds | 3    |
        | 4     | Wild Turkey, House Wren, Spotted Owl and Bell's Vireo                | 3 seeds | 2    |
        | 5     | Wild Turkey, House Wren, Spotted Owl, Bell's Vireo and Carolina Wren | 3 seeds | 2    |

    Scenario: Birds in other rows and on other mats add no dice
      Given Alice has Wild Turkey and Bobolink in grassland
      And Alice has King Rail and Brant in wetland
      And Bob has House Wren and Spotted Owl in forest
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      Then Alice has 1 food in total
      And it is Bob's turn

    @rule.R8
    Scenario: A player cannot stop short of the dice that are due
      Given Alice has Wild Turkey and House Wren in forest
      When Alice chooses to gain food
      Then Alice cannot take nothing from the birdfeeder
      When Alice takes 1 seed from the birdfeeder
      Then Alice cannot take nothing from the birdfeeder

  @rule.R13
  Rule: A die gives one token of the food it shows, and stays out of the birdfeeder
    Dice are taken one by one. Five faces show one food each. The sixth is
    split between seed and invertebrate, and gives whichever the player prefers.

    Scenario Outline: The <food> die gives one <food>
      Given the birdfeeder holds invertebrate, seed, fish, fruit and rodent
      And Alice has 1 <food>
      When Alice chooses to gain food
      And Alice takes 1 <food> from the birdfeeder
      Then Alice has 2 <food>
      And Alice has 2 food in total
      And the birdfeeder holds <left>

      Examples:
        | food         | left                                 |
        | invertebrate | seed, fish, fruit and rodent         |
        | seed         | invertebrate, fish, fruit and rodent |
        | fish         | invertebrate, seed, fruit and rodent |
        | fruit        | invertebrate, seed, fish and rodent  |
        | rodent       | invertebrate, seed, fish and fruit   |

    Scenario Outline: The split die is taken as one <food>
      Given the birdfeeder holds seed/invertebrate, seed and invertebrate
      When Alice chooses to gain food
      And Alice takes 1 <food> from the split die
      Then Alice has 1 <food>
      And Alice has 1 food in total
      And the birdfeeder holds seed and invertebrate

      Examples:
        | food         |
        | seed         |
        | invertebrate |

    Scenario: A food that no die shows cannot be taken
      Given the birdfeeder holds seed/invertebrate and fruit
      When Alice chooses to gain food
      Then Alice cannot take 1 fish from the birdfeeder
      And Alice cannot take 1 rodent from the birdfeeder

    Scenario: One die cannot be taken twice
      Given Alice has Wild Turkey and House Wren in forest
      And the birdfeeder holds seed/invertebrate, fish and fruit
      When Alice chooses to gain food
      And Alice takes 1 seed from the split die
      Then Alice cannot take 1 invertebrate from the birdfeeder
      When Alice takes 1 fruit from the birdfeeder
      Then Alice has 1 seed and 1 fruit
      And the birdfeeder holds fish

    Scenario: The next player finds the birdfeeder as it was left
      Given the birdfeeder holds seed, fish and fruit
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Bob chooses to gain food
      Then the birdfeeder holds seed and fruit
      And Bob cannot take 1 fish from the birdfeeder

  @rule.R14
  Rule: An empty birdfeeder is refilled at once with all five dice

    Scenario: The turn's last pick empties the birdfeeder
      Given the birdfeeder holds fish
      And the next roll is seed, seed, fruit, rodent and seed/invertebrate
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      Then Alice has 1 food in total
      And the birdfeeder holds seed, seed, fruit, rodent and seed/invertebrate
      And it is Bob's turn

    Scenario: The birdfeeder runs out between two picks
      Given Alice has Wild Turkey and House Wren in forest
      And the birdfeeder holds fish
      And the next roll is seed, seed, fruit, rodent and rodent
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Alice takes 1 rodent from the birdfeeder
      Then Alice has 1 fish and 1 rodent
      And the birdfeeder holds seed, seed, fruit and rodent

    Scenario: One die left is not an empty birdfeeder
      Given the birdfeeder holds fish and fruit
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      Then the birdfeeder holds fruit
      And it is Bob's turn

  @rule.R15
  Rule: Dice that all show one face may be rerolled before a pick
    All five dice are rolled, those outside the birdfeeder too. A single die
    always qualifies. The split face counts as a face of its own.

    Scenario Outline: A birdfeeder with <dice> may be rerolled
      Given the birdfeeder holds <dice>
      And the next roll is rodent, rodent, fruit, fruit and seed
      When Alice chooses to gain food
      And Alice rerolls the birdfeeder
      And Alice takes 1 rodent from the birdfeeder
      Then Alice has 1 rodent
      And Alice has 1 food in total
      And the birdfeeder holds rodent, fruit, fruit and seed

      Examples:
        | dice                                    |
        | fish                                    |
        | fish and fish                           |
        | fish, fish, fish, fish and fish         |
        | seed/invertebrate                       |
        | seed/invertebrate and seed/invertebrate |

    Scenario Outline: A birdfeeder with <dice> may not be rerolled
      Given the birdfeeder holds <dice>
      When Alice chooses to gain food
      Then Alice cannot reroll the birdfeeder

      Examples:
        | dice                               |
        | fish and fruit                     |
        | fish, fish, fish, fish and rodent  |
        | seed and seed/invertebrate         |
        | invertebrate and seed/invertebrate |

    Scenario: Nobody has to reroll
      Given the birdfeeder holds fish and fish
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      Then Alice has 1 fish
      And the birdfeeder holds fish
      And it is Bob's turn

    Scenario: A first pick can leave dice that may be rerolled
      Given Alice has Wild Turkey and House Wren in forest
      And the birdfeeder holds seed, fish and fish
      And the next roll is rodent, fruit, fruit, seed and seed
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice rerolls the birdfeeder
      And Alice takes 1 rodent from the birdfeeder
      Then Alice has 1 seed and 1 rodent
      And the birdfeeder holds fruit, fruit, seed and seed

  @rule.R16 @unsettled
  Rule: A reroll may be repeated only if it shows five of a kind, and a die must then be taken

    Scenario: Five of a kind are rerolled again
      Given the birdfeeder holds fish
      And the next roll is seed, seed, seed, seed and seed
      And the next roll is rodent, fruit, fruit, seed and seed
      When Alice chooses to gain food
      And Alice rerolls the birdfeeder
      And Alice rerolls the birdfeeder
      And Alice takes 1 rodent from the birdfeeder
      Then Alice has 1 food in total
      And the birdfeeder holds fruit, fruit, seed and seed

    Scenario: Four of a kind must be lived with
      Given the birdfeeder holds fish
      And the next roll is seed, seed, seed, seed and fruit
      When Alice chooses to gain food
      And Alice rerolls the birdfeeder
      Then Alice cannot reroll the birdfeeder
      And Alice cannot take 1 fish from the birdfeeder
      And Alice cannot take nothing from the birdfeeder

  @rule.R22
  Rule: With one, three or five birds in the forest, a card buys one more die
    The trade comes after the usual dice and before any brown power, and can be
    made once. The player may look at what is left and think better of it.

    @rule.R6
    Scenario Outline: A forest of <count> trades a card for a die
      Given Alice has <birds> in forest
      And Alice holds Mallard and Osprey
      And the birdfeeder holds seed, seed, seed, fish and fruit
      When Alice chooses to gain food with the trade
      And Alice takes <food> from the birdfeeder
      And Alice discards Mallard
      And Alice takes 1 fish from the birdfeeder
      Then Alice has <food> and 1 fish
      And Alice holds 1 card
      And the discard pile holds Mallard
      And it is Bob's turn

      Examples:
        | count | birds                                                                | food    |
        | 1     | Wild Turkey                                                          | 1 seed  |
        | 3     | Wild Turkey, House Wren and Spotted Owl                              | 2 seeds |
        | 5     | Wild Turkey, House Wren, Spotted Owl, Bell's Vireo and Carolina Wren | 3 seeds |

    @rule.R6
    Scenario: An empty forest offers no trade
      Given Alice has Wild Turkey in grassland
      And Alice has King Rail in wetland
      And Alice holds Mallard
      Then Alice cannot choose to gain food with the trade
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      Then Alice holds Mallard

    @rule.R6
    Scenario Outline: A forest of <count> offers no trade
      Given Alice has <birds> in forest
      And Alice holds Mallard
      Then Alice cannot choose to gain food with the trade
      When Alice chooses to gain food
      And Alice takes <food> from the birdfeeder
      Then Alice holds Mallard

      Examples:
        | count | birds                                                 | food                       |
        | 2     | Wild Turkey and House Wren                            | 1 seed and 1 fish          |
        | 4     | Wild Turkey, House Wren, Spotted Owl and Bell's Vireo | 1 seed, 1 fish and 1 fruit |

    Scenario: The trade is declined after the first die
      Given Alice has Wild Turkey in forest
      And Alice holds Mallard
      When Alice chooses to gain food with the trade
      And Alice takes 1 seed from the birdfeeder
      Then Alice is asked to discard a card
      When Alice declines the trade
      Then Alice holds Mallard
      And Alice has 1 food in total
      And it is Bob's turn

    Scenario: An empty hand buys no die
      Given Alice has Wild Turkey in forest
      When Alice chooses to gain food with the trade
      And Alice takes 1 seed from the birdfeeder
      Then Alice has 1 food in total
      And it is Bob's turn

    @rule.R12
    Scenario: Only a card in the player's own hand pays for the die
      Given Alice has Wild Turkey in forest
      And Wild Turkey has Brant tucked behind it
      And Alice holds Mallard
      And Bob holds Osprey
      When Alice chooses to gain food with the trade
      And Alice takes 1 seed from the birdfeeder
      Then Alice cannot discard Brant
      And Alice cannot discard Osprey
      And Alice cannot discard Wild Turkey

    @rule.R15
    Scenario: The traded die may follow a reroll
      Given Alice has Wild Turkey in forest
      And Alice holds Mallard
      And the birdfeeder holds seed and fish
      And the next roll is rodent, fruit, fruit, seed and seed
      When Alice chooses to gain food with the trade
      And Alice takes 1 seed from the birdfeeder
      And Alice discards Mallard
      And Alice rerolls the birdfeeder
      And Alice takes 1 rodent from the birdfeeder
      Then Alice has 1 seed and 1 rodent

    @rule.R6
    Scenario: Brown powers wait for the trade
      Given Alice has Northern Cardinal in forest
      And Alice holds Mallard
      When Alice chooses to gain food with the trade
      And Alice takes 1 seed from the birdfeeder
      And Alice discards Mallard
      And Alice takes 1 fish from the birdfeeder
      Then Alice is asked whether to activate Northern Cardinal

  @rule.R5
  Rule: Gaining food is a whole turn, and can be chosen again on the next

    Scenario: Alice gains food twice running
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Bob passes
      And Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      Then Alice has 1 seed and 1 fish
      And Alice has 6 action cubes left
      And it is Bob's turn

    Scenario: The action uses the forest and no other row
      Given Alice has Scaled Quail in grassland
      And Alice has Mallard in wetland
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      Then Scaled Quail was not activated
      And Mallard was not activated
      And it is Bob's turn
