@handler.layOnRowWithoutEggs
Feature: Laying eggs in a row that has none
  When a round ends, Black Redstart and Lesser Whitethroat each let their owner pick
  one of her rows without a single egg. Every bird there gets one.

  Background:
    Given the game includes the European expansion
    And Alice has Hooded Warbler and Carolina Wren in forest
    And Alice has Trumpeter Swan, King Rail and Brant in wetland

  Rule: Any one row without eggs may be picked

    Scenario Outline: <bird> fills the <row>, as one egg rules out the forest
      Given Alice has <bird> and Wild Turkey in grassland
      And Carolina Wren has 1 egg
      When the round ends
      And Alice activates <bird>
      Then Alice cannot name forest
      When Alice names <row>
      Then <first> has 1 egg
      And <last> has 1 egg
      And Alice has <total> eggs
      And it is round 2

      Examples: The total includes Carolina Wren's egg
        | bird               | row       | first              | last        | total |
        | Black Redstart     | wetland   | Trumpeter Swan     | Brant       | 4     |
        | Black Redstart     | grassland | Black Redstart     | Wild Turkey | 3     |
        | Lesser Whitethroat | wetland   | Trumpeter Swan     | Brant       | 4     |
        | Lesser Whitethroat | grassland | Lesser Whitethroat | Wild Turkey | 3     |

    Scenario Outline: <bird> has only the forest left to fill
      Given Alice has <bird> in grassland with 1 egg
      And Brant has 1 egg
      When the round ends
      And Alice activates <bird>
      Then Hooded Warbler has 1 egg
      And Carolina Wren has 1 egg
      And Alice has 4 eggs

      Examples:
        | bird               |
        | Black Redstart     |
        | Lesser Whitethroat |

  Rule: With an egg in every row there is nothing to do

    Scenario: Each row has one egg
      Given Alice has Black Redstart and Lesser Whitethroat in grassland
      And Hooded Warbler has 1 egg
      And Black Redstart has 1 egg
      And Brant has 1 egg
      When the round ends
      Then Alice has 3 eggs
      And it is round 2
