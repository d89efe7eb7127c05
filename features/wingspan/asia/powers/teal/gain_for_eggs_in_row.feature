@handler.gainForEggsInRow
Feature: Food for a row's eggs
  When a round ends, these birds bring one invertebrate or seed for every three
  eggs in a row: the forest for Eurasian Treecreeper, the grassland for Oriental
  Magpie-Robin. Their owner may cache as many as two of the new tokens on them.

  Background:
    Given the game includes the Asia expansion

  Rule: One token for each full three eggs

    @rule.M8
    Scenario Outline: <bird> with <eggs> eggs in the <row>
      Given Alice has House Wren in <row> with <eggs> eggs
      And Alice has <bird> in <row>
      And Alice has King Rail in wetland with 3 eggs
      When the round ends
      And Alice activates <bird>
      And Alice takes 1 <food> from the supply
      And Alice stops
      Then Alice has 1 <food>
      And Alice has 1 food in total
      And <bird> has no cached food
      And it is round 2

      Examples:
        | bird                  | row       | eggs | food         |
        | Eurasian Treecreeper  | forest    | 3    | invertebrate |
        | Eurasian Treecreeper  | forest    | 5    | seed         |
        | Oriental Magpie-Robin | grassland | 3    | invertebrate |
        | Oriental Magpie-Robin | grassland | 5    | seed         |

    Scenario Outline: Two eggs in the <row> are too few for <bird>
      Given Alice has <bird> in <row> with 2 eggs
      And Alice has Wild Turkey in <other row> with 3 eggs
      And Alice has 1 seed
      When the round ends
      Then <bird> was skipped
      And Alice's food is unchanged

      Examples:
        | bird                  | row       | other row |
        | Eurasian Treecreeper  | forest    | grassland |
        | Oriental Magpie-Robin | grassland | forest    |

    Scenario: Oriental Magpie-Robin counts the grassland even from the forest
      Given Alice has Oriental Magpie-Robin in forest
      And Alice has Inca Dove in grassland with 3 eggs
      When the round ends
      And Alice activates Oriental Magpie-Robin
      And Alice takes 1 seed from the supply
      And Alice stops
      Then Alice has 1 seed
      And it is round 2

  Rule: Two of the new tokens may be cached

    Scenario Outline: Nine eggs bring <bird> three tokens, of which two are cached
      Given Alice has House Wren in <row> with 5 eggs
      And Alice has Wild Turkey in <row> with 4 eggs
      And Alice has <bird> in <row>
      When the round ends
      And Alice activates <bird>
      And Alice takes 2 invertebrates and 1 seed from the supply
      And Alice caches 1 invertebrate and 1 seed on <bird>
      Then <bird> has 1 cached invertebrate and 1 cached seed
      And Alice has 1 invertebrate
      And Alice has 1 food in total
      And it is round 2

      Examples:
        | bird                  | row       |
        | Eurasian Treecreeper  | forest    |
        | Oriental Magpie-Robin | grassland |

    Scenario: Older food cannot be cached
      Given Alice has Eurasian Treecreeper in forest with 3 eggs
      And Alice has 2 seeds
      When the round ends
      And Alice activates Eurasian Treecreeper
      And Alice takes 1 invertebrate from the supply
      Then Alice cannot cache 1 seed on Eurasian Treecreeper
      When Alice caches 1 invertebrate on Eurasian Treecreeper
      Then Alice has 2 seeds
      And it is round 2
