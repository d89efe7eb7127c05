@handler.payWithCards @rule.E11
Feature: Paying for a hunter with cards
  Four birds of prey cost only rodents. Any of those may be paid with another card
  from the hand, which is tucked behind the new bird.

  Background:
    Given the game includes the European expansion

  Rule: One card stands in for one rodent

    Scenario Outline: <bird> is paid for wholly in cards
      Given Alice holds <bird>, Mallard, Brant, Osprey and Willet
      When Alice plays <bird> in <habitat> paying <cards>
      Then <bird> has <cards> tucked behind it
      And <bird> has <tucked> tucked cards
      And Alice holds <left> cards
      And it is Bob's turn

      Examples:
        | bird                   | habitat   | cards                     | tucked | left |
        | Bonelli's Eagle        | wetland   | Mallard, Brant and Osprey | 3      | 1    |
        | Eastern Imperial Eagle | grassland | Mallard, Brant and Osprey | 3      | 1    |
        | Northern Goshawk       | forest    | Mallard and Brant         | 2      | 2    |
        | Eurasian Sparrowhawk   | forest    | Mallard                   | 1      | 3    |

  Rule: Cards and food can be mixed

    Scenario Outline: Bonelli's Eagle is paid for with <payment>
      Given Alice holds Bonelli's Eagle, Mallard and Brant
      And Alice has 3 rodents
      When Alice plays Bonelli's Eagle in forest paying <payment>
      Then Bonelli's Eagle has <tucked> tucked cards
      And Alice has <tucked> rodents
      And it is Bob's turn

      Examples:
        | payment                     | tucked |
        | 1 rodent, Mallard and Brant | 2      |
        | 2 rodents and Mallard       | 1      |
        | 3 rodents                   | 0      |
