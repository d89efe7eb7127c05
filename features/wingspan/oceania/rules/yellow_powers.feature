Feature: When yellow powers are used
  A yellow power is used once, when the game ends: after the last goal has been
  scored, and before the final count. Its owner chooses the order of their own
  birds, and may leave any of them unused.

  Background:
    Given the game includes the Oceania expansion
    And it is round 4

  @rule.O10
  Rule: Yellow powers come after the last goal and before the final count

    Scenario: Spotless Crake's eggs score as eggs, but miss the goal
      Given the round 4 goal is eggs in wetland
      And Alice has Spotless Crake and Trumpeter Swan in wetland
      And Bob has Mallard in wetland with 1 egg
      When the game ends
      And Alice activates Spotless Crake
      Then Alice scores 0 points from the round 4 goal
      And Bob scores 7 points from the round 4 goal
      And Alice scores 2 points from eggs
      And the game is over

    Scenario: A yellow power's egg counts for a bonus card
      Given Alice has the bonus card Breeding Manager
      And Alice has Malleefowl in forest with 3 eggs
      When the game ends
      And Alice activates Malleefowl
      Then Alice scores 1 point from bonus cards

    Scenario: Neither a row's action nor playing the bird uses the power
      Given Alice holds Spotless Crake
      And Alice has 1 seed
      When Alice plays Spotless Crake in wetland
      And Bob passes
      And Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      Then Spotless Crake was not triggered
      And it is Bob's turn

  @rule.O10
  Rule: The owner chooses the order, and each power works once

    Scenario Outline: <first> and then <second>
      Pacific Black Duck lays an egg for every two in the wetland, so it gains by waiting.

      Given Alice has Pacific Black Duck and Spotless Crake in wetland
      And Spotless Crake has 2 eggs
      When the game ends
      And Alice activates <first>
      And Alice activates <second>
      Then Pacific Black Duck has <eggs> eggs
      And the game is over

      Examples:
        | first              | second             | eggs |
        | Pacific Black Duck | Spotless Crake     | 2    |
        | Spotless Crake     | Pacific Black Duck | 3    |

    Scenario: One power is declined, and the other used
      Given Alice has Spotless Crake in wetland
      And Alice has Australasian Pipit in grassland
      When the game ends
      And Alice declines Spotless Crake
      And Alice activates Australasian Pipit
      Then Alice has no eggs
      And Australasian Pipit has 1 tucked card
      And the game is over

    @unsettled
    Scenario: A bird with nothing to do yet waits for one that gives it something
      Given Alice has Pacific Black Duck and Spotless Crake in wetland
      When the game ends
      And Alice activates Spotless Crake
      And Alice activates Pacific Black Duck
      Then Pacific Black Duck has 2 eggs

  @rule.O10 @unsettled
  Rule: The players go clockwise from whoever began round 4

    Scenario: Bob began the round, so he uses both his birds before Carol, and Alice is last
      Given a game with Alice, Bob and Carol
      And Bob has the first-player token
      And Alice has Malleefowl in forest
      And Bob has Spotless Crake and Black Swan in wetland
      And Carol has Splendid Fairywren in forest
      When the game ends
      And Bob activates Black Swan
      Then Bob is asked whether to activate Spotless Crake
      When Bob activates Spotless Crake
      And Carol activates Splendid Fairywren
      And Alice activates Malleefowl
      Then the game is over

    Scenario: A bird that a yellow power plays wakes no pink power
      Given Alice has Gould's Finch in grassland
      And Alice holds Hooded Warbler
      And Alice has 2 invertebrates
      And Bob has Eastern Kingbird in forest
      When the game ends
      And Alice activates Gould's Finch
      And Alice plays Hooded Warbler in forest
      Then Eastern Kingbird was not triggered
      And the game is over

  @rule.O11
  Rule: A bird that is played at the end of the game may use a white or a yellow power, and no other

    Scenario: A white power works, and the new bird scores
      Given Alice has Gould's Finch in grassland
      And Alice holds Brown Pelican
      And Alice has 2 fish
      When the game ends
      And Alice activates Gould's Finch
      And Alice plays Brown Pelican in wetland
      And Alice activates Brown Pelican
      Then Alice has 3 fish
      And Alice scores 7 points from birds

    Scenario: A brown power does not
      Given Alice has Gould's Finch in grassland
      And Alice holds Mourning Dove
      And Alice has 1 seed
      When the game ends
      And Alice activates Gould's Finch
      And Alice plays Mourning Dove in forest
      Then Mourning Dove was not triggered
      And the game is over

    @unsettled
    Scenario: A new yellow power joins those that are still to be used
      Given Alice has Gould's Finch in grassland
      And Alice has Orange-Footed Scrubfowl in forest
      And Alice holds Spotless Crake
      And Alice has 1 seed
      When the game ends
      And Alice activates Gould's Finch
      And Alice plays Spotless Crake in wetland
      And Alice activates Orange-Footed Scrubfowl
      And Alice activates Spotless Crake
      Then Spotless Crake has 2 eggs
      And the game is over

    @rule.O8
    Scenario: The nectar is gone by then, so a nectar symbol costs two tokens
      Given Alice has Gould's Finch in grassland
      And Alice holds Silvereye
      And Alice has 1 nectar, 1 invertebrate and 2 fish
      When the game ends
      And Alice activates Gould's Finch
      Then Alice cannot play Silvereye in forest paying 1 invertebrate and 1 nectar
      When Alice plays Silvereye in forest paying 1 invertebrate and 2 fish
      Then Alice scores 0 points from nectar
