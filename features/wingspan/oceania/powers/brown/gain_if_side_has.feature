@handler.gainIfSideHas
Feature: Gaining what a neighbour has
  Three birds look at the supply of one neighbour. If their food is there, the
  owner gains one from the general supply, and the neighbour loses nothing. The
  player on the left is the next to play, and the one on the right the last.

  Background:
    Given the game includes the Oceania expansion

  Rule: Only the supply of the neighbour on one side matters

    Background:
      Given a game with Alice, Bob and Carol

    @rule.M6 @rule.O16 @unsettled
    Scenario Outline: <bird> finds <food> on the <side>
      Given Alice has <bird> in forest
      And <neighbour> has 1 <food>
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates <bird>
      Then Alice has 1 <food>
      And Alice has 1 food in total
      And <neighbour> has 1 <food>
      And the birdfeeder is unchanged
      And it is Bob's turn

      Examples:
        | bird             | food         | side  | neighbour |
        | Kererū           | nectar       | left  | Bob       |
        | Pesquet's Parrot | nectar       | right | Carol     |
        | Red-Capped Robin | invertebrate | left  | Bob       |

    @rule.M6
    Scenario Outline: <bird> ignores <food> that Alice and <other> have
      Given Alice has <bird> in forest
      And Alice has 1 <food>
      And <other> has 1 <food>
      And <neighbour> has <instead>
      When Alice chooses to gain food
      And Alice takes no more
      Then <bird> was skipped
      And Alice's food is unchanged

      Examples:
        | bird             | food         | other | neighbour | instead  |
        | Kererū           | nectar       | Carol | Bob       | 1 fruit  |
        | Pesquet's Parrot | nectar       | Bob   | Carol     | 1 fruit  |
        | Red-Capped Robin | invertebrate | Carol | Bob       | 1 nectar |
