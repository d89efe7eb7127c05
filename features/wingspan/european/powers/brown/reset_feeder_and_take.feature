@handler.resetFeederAndTake @rule.E15
Feature: A fresh birdfeeder and a die from it
  Four birds roll all five dice into the birdfeeder and then take one. Great Tit
  takes any die. Hawfinch wants a seed, European Bee-Eater an invertebrate, and
  Bullfinch a seed or a fruit.

  Background:
    Given the game includes the European expansion

  Rule: One die of the bird's food is taken from the new roll

    Scenario Outline: <bird> takes 1 <food>
      Given Alice has <bird> in forest
      And the next roll is seed, seed, fruit, fish and invertebrate
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates <bird>
      And Alice takes 1 <food> from the birdfeeder
      Then Alice has 1 rodent and 1 <food>
      And Alice has 2 food in total
      And the birdfeeder holds <left>
      And it is Bob's turn

      Examples:
        | bird      | food         | left                               |
        | Bullfinch | seed         | seed, fruit, fish and invertebrate |
        | Bullfinch | fruit        | seed, seed, fish and invertebrate  |
        | Hawfinch  | seed         | seed, fruit, fish and invertebrate |
        | Great Tit | fish         | seed, seed, fruit and invertebrate |
        | Great Tit | invertebrate | seed, seed, fruit and fish         |

    Scenario: European Bee-Eater takes one invertebrate of two
      Given Alice has European Bee-Eater in grassland
      And the next roll is invertebrate, invertebrate, seed, fish and rodent
      When Alice chooses to lay eggs
      And Alice activates European Bee-Eater
      And Alice takes 1 invertebrate from the birdfeeder
      Then Alice has 1 invertebrate
      And the birdfeeder holds invertebrate, seed, fish and rodent
      And it is Bob's turn

    Scenario: Great Tit may have any of the five foods
      Given Alice has Great Tit in forest
      And the next roll is invertebrate, seed, fish, fruit and rodent
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Great Tit
      Then Alice can take 1 seed from the birdfeeder
      And Alice can take 1 fruit from the birdfeeder
      And Alice can take 1 rodent from the birdfeeder

  Rule: A roll without that food gives nothing, and the new dice stay

    Scenario Outline: <bird> rolls away the food that it wanted
      Given Alice has <bird> in forest
      And the next roll is <roll>
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates <bird>
      Then Alice has 1 food in total
      And the birdfeeder holds <roll>
      And it is Bob's turn

      Examples:
        | bird      | roll                                         |
        | Bullfinch | invertebrate, fish, fish, rodent and rodent  |
        | Hawfinch  | invertebrate, fruit, fish, rodent and rodent |

    Scenario: European Bee-Eater rolls every food but its own
      Given Alice has European Bee-Eater in grassland
      And the next roll is seed, fruit, fish, rodent and rodent
      When Alice chooses to lay eggs
      And Alice activates European Bee-Eater
      Then Alice has no food
      And the birdfeeder holds seed, fruit, fish, rodent and rodent
      And it is Bob's turn
