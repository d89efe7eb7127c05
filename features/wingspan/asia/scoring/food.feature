Feature: Bonus cards for food
  Two of Asia's bonus cards count food tokens: Pellet Dissector the prey cached on
  birds, and Winter Feeder what is left in its holder's supply.

  Background:
    Given the game includes the Asia expansion

  Rule: Pellet Dissector counts cached fish and rodents together
    2 or 3 score 3 points; 4 or more score 6. Other caches and the supply do not
    count.

    @rule.A12
    Scenario Outline: Pellet Dissector with <fish> fish and <rodents> rodents cached
      Given Alice has the bonus card Pellet Dissector
      And Alice has Barn Owl in forest with <rodents> cached rodents
      And Alice has Anhinga in wetland with <fish> cached fish
      And Alice has Rook in grassland with 1 cached seed, 1 cached fruit and 1 cached invertebrate
      And Alice has 1 fish and 1 rodent
      Then Alice scores <points> points from bonus cards

      Examples:
        | fish | rodents | points |
        | 1    | 0       | 0      |
        | 1    | 1       | 3      |
        | 0    | 3       | 3      |
        | 3    | 1       | 6      |
        | 5    | 0       | 6      |

  Rule: Winter Feeder counts the food in its holder's supply
    4 to 6 score 4 points; 7 or more score 7. Cached food does not count.

    @rule.A12
    Scenario Outline: Winter Feeder with <food>
      Given Alice has the bonus card Winter Feeder
      And Alice has <food>
      And Alice has Blue Jay in forest with 1 cached seed
      And Bob has 2 seeds
      Then Alice scores <points> points from bonus cards

      Examples:
        | food                                         | points |
        | 3 seeds                                      | 0      |
        | 1 invertebrate, 1 fish, 1 fruit and 1 rodent | 4      |
        | 3 seeds and 3 fish                           | 4      |
        | 4 seeds and 3 fish                           | 7      |
        | 8 fruit                                      | 7      |

    @rule.A12 @rule.O8
    Scenario: Nectar is gone before Winter Feeder is scored
      Given the game includes the Oceania expansion
      And it is round 4
      And Alice has the bonus card Winter Feeder
      And Alice has 3 seeds and 2 nectar
      When the game ends
      Then Alice scores 0 points from bonus cards

    @rule.A12 @rule.E13
    Scenario: Nor do Coal Tit's seeds count, though they could be spent
      Given the game includes the European expansion
      And Alice has the bonus card Winter Feeder
      And Alice has 3 seeds
      And Alice has Coal Tit in forest with 2 cached seeds
      Then Alice scores 0 points from bonus cards
