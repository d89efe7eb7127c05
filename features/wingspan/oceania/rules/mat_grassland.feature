@rule.O2
Feature: The grassland on the Oceania mat
  The grassland gives 1, 2, 2, 2, 3 or 4 eggs with none to five of its slots covered.
  With 0, 2 or 4 covered, a card from the hand or any food buys one more egg
  afterwards. With 3 covered, that trade may be made twice.

  The eggs that a new bird costs are as on the base mat.

  Background:
    Given the game includes the Oceania expansion
    And Alice has Wild Turkey in forest

  Rule: The number of covered slots sets the eggs and the trades

    Scenario Outline: With <birds> in the grassland, <payment> buys one more egg
      Given Alice has <birds> in grassland
      And Alice has 2 fish
      And Alice holds Mallard and Osprey
      When Alice chooses to lay eggs with the trade
      And Alice lays <eggs> eggs on Wild Turkey
      And Alice discards <payment>
      And Alice lays 1 egg on Wild Turkey
      Then Alice has <total> eggs
      And Alice has <fish> fish
      And Alice holds <cards> cards
      And it is Bob's turn

      Examples:
        | birds   | eggs | payment | total | fish | cards |
        | 0 birds | 1    | 1 fish  | 2     | 1    | 2     |
        | 0 birds | 1    | Mallard | 2     | 2    | 1     |
        | 2 birds | 2    | 1 fish  | 3     | 1    | 2     |
        | 2 birds | 2    | Mallard | 3     | 2    | 1     |
        | 4 birds | 3    | 1 fish  | 4     | 1    | 2     |
        | 4 birds | 3    | Mallard | 4     | 2    | 1     |

    Scenario Outline: With <birds> in the grassland, there are <eggs> eggs and no trade
      Given Alice has <birds> in grassland
      And Alice has 2 fish
      And Alice holds Mallard
      Then Alice cannot choose to lay eggs with the trade
      When Alice chooses to lay eggs
      And Alice lays <eggs> eggs on Wild Turkey
      Then Alice has <eggs> eggs
      And it is Bob's turn

      Examples:
        | birds   | eggs |
        | 1 bird  | 2    |
        | 5 birds | 4    |

  Rule: With 3 slots covered there are two trades, each a choice of its own

    Scenario Outline: <first> and then <second> buy two more eggs, and no third
      Given Alice has 3 birds in grassland
      And Alice has 3 fish
      And Alice holds Mallard, Osprey and Brant
      When Alice chooses to lay eggs with the trade
      And Alice lays 2 eggs on Wild Turkey
      And Alice discards <first>
      And Alice lays 1 egg on Wild Turkey
      And Alice discards <second>
      And Alice lays 1 egg on Wild Turkey
      Then Alice has 4 eggs
      And Alice has <fish> fish
      And Alice holds <cards> cards
      And it is Bob's turn

      Examples:
        | first   | second  | fish | cards |
        | 1 fish  | 1 fish  | 1    | 3     |
        | 1 fish  | Mallard | 2    | 2     |
        | Mallard | 1 fish  | 2    | 2     |
        | Mallard | Osprey  | 3    | 1     |

    Scenario: Declining the first trade declines both
      Given Alice has 3 birds in grassland
      And Alice has 2 fish
      When Alice chooses to lay eggs with the trade
      And Alice lays 2 eggs on Wild Turkey
      And Alice declines the trade
      Then Alice has 2 eggs
      And Alice has 2 fish
      And it is Bob's turn

    Scenario: The second trade may be declined
      Given Alice has 3 birds in grassland
      And Alice has 2 fish
      When Alice chooses to lay eggs with the trade
      And Alice lays 2 eggs on Wild Turkey
      And Alice discards 1 fish
      And Alice lays 1 egg on Wild Turkey
      And Alice declines the trade
      Then Alice has 3 eggs
      And Alice has 1 fish
      And it is Bob's turn

  @rule.R9
  Rule: The five columns cost 0, 1, 1, 2 and 2 eggs

    Scenario Outline: A bird in column <column>
      Given Wild Turkey has 3 eggs
      And Alice has <birds> in grassland
      And Alice holds Budgerigar
      And Alice has 1 seed
      When Alice plays Budgerigar in grassland
      Then Budgerigar is in column <column>
      And Wild Turkey has <left> eggs

      Examples:
        | birds   | column | left |
        | 0 birds | 1      | 3    |
        | 1 bird  | 2      | 2    |
        | 2 birds | 3      | 2    |
        | 3 birds | 4      | 1    |
        | 4 birds | 5      | 1    |

    Scenario: There is no sixth column
      Given Wild Turkey has 3 eggs
      And Alice has 5 birds in grassland
      And Alice holds Budgerigar
      And Alice has 1 seed
      Then Alice cannot play Budgerigar in grassland
      And Alice can play Budgerigar in forest
