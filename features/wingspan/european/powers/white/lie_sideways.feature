@handler.lieSideways @rule.E8
Feature: Lying across two slots
  Four birds may be played sideways, so that they cover two slots of their row. They
  cost the eggs of the left one, and the row's action grows as if by two birds.

  Background:
    Given the game includes the European expansion
    And Alice has 1 invertebrate, 1 seed, 2 fish, 2 fruit and 1 rodent

  Rule: The bird pays for the left slot and covers the next as well

    Scenario Outline: <bird> covers columns 1 and 2 for no eggs
      Given Alice holds <bird> and Turkey Vulture
      When Alice plays <bird> sideways in <habitat>
      And Bob passes
      And Alice chooses to lay eggs
      And Alice lays <eggs> eggs on <bird>
      And Bob passes
      And Alice plays Turkey Vulture in <habitat>
      Then <bird> lies sideways
      And Turkey Vulture is in column 3
      And Alice has 2 birds in <habitat>

      Examples:
        | bird             | habitat   | eggs |
        | Common Blackbird | forest    | 2    |
        | Long-Tailed Tit  | forest    | 2    |
        | European Roller  | grassland | 2    |
        | Grey Heron       | wetland   | 2    |

    Scenario Outline: <bird> covers columns 3 and 4 for one egg, not two
      Given Alice has Barn Owl in <habitat> with 3 eggs
      And Alice has Bushtit in <habitat>
      And Alice holds <bird>
      When Alice plays <bird> sideways in <habitat>
      Then <bird> lies sideways
      And Alice has 2 eggs
      And Alice has <left> food in total
      And it is Bob's turn

      Examples:
        | bird             | habitat   | left |
        | Common Blackbird | forest    | 4    |
        | Long-Tailed Tit  | forest    | 5    |
        | European Roller  | grassland | 5    |
        | Grey Heron       | wetland   | 5    |

  Rule: In the last column there is no room to lie down

    Scenario: Grey Heron stands upright as the fifth bird
      Given Alice has 4 birds in wetland
      And Alice has Wild Turkey in forest with 2 eggs
      And Alice holds Grey Heron
      Then Alice cannot play Grey Heron sideways in wetland
      When Alice plays Grey Heron in wetland
      Then Grey Heron stands upright
      And Grey Heron is in column 5
      And Alice has no eggs
