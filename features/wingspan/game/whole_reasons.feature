Feature: A refusal says no more than it needs to

  Rule: The word "only" is advised for too few, and never for none or too many

    Scenario Outline: <count> eggs where 2 are due
      Given Alice has Wild Turkey in forest
      When Alice chooses to lay eggs
      Then Alice cannot lay <count> eggs on Wild Turkey
      And the reason reads:
        """
        Alice must lay 2 eggs here, not <count>.<advice>
        """

      Examples:
        | count | advice |
        | 0     |        |
        | 3     |        |

    Scenario: A price cannot be paid in part
      Given Alice has Wild Turkey in forest
      And Alice has 2 seeds
      And Wild Turkey has the brown power "give up 2 seeds"
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Alice cannot discard 1 seed
      And the reason reads:
        """
        Alice must discard 2 food here, not 1.
        """

  Rule: "Only" may name all that is due, but not more, and not nothing

    Scenario: All of it
      Given Alice has Wild Turkey in forest
      When Alice chooses to lay eggs
      And Alice lays only 2 eggs on Wild Turkey
      Then Wild Turkey has 2 eggs

    Scenario: All of it, on a bird that has no room for it
      Given Alice has Wild Turkey and Spotted Owl in forest
      When Alice chooses to lay eggs
      Then Alice cannot lay only 2 eggs on Spotted Owl
      And the reason is "has room for 1 more"

  Rule: Nectar is mentioned only if it was offered

    Scenario: A wrong payment without nectar
      Given the game includes the Oceania expansion
      And Alice holds Hooded Warbler
      And Alice has 2 invertebrates and 2 fish
      When Alice chooses to play a bird
      Then Alice cannot play Hooded Warbler in forest paying 2 fish
      And the reason reads:
        """
        Hooded Warbler costs invertebrate + invertebrate, and 2 fish is not that price, even with two tokens standing in for one.
        """
