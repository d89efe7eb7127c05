@handler.scoreNeighboursBonusCard
Feature: Scoring a neighbour's bonus card
  When the game ends, these birds let their owner score one of a neighbour's bonus
  cards with her own birds. Greater Adjutant looks to the left, and Indian Vulture
  to the right. The neighbour scores the card as usual.

  Background:
    Given the game includes the Asia expansion

  Rule: One card of one neighbour, counted on the owner's mat

    @rule.A9 @rule.M6
    Scenario Outline: <bird> copies <neighbour>'s Falconer
      Given a game with Alice, Bob and Carol
      And Alice has <bird> in <habitat>
      And Alice has Barn Owl and Barred Owl in forest
      And <neighbour> has the bonus cards Falconer and Rodentologist
      And <neighbour> has Cooper's Hawk in forest
      And <other> has the bonus card Forester
      When the game ends
      And Alice activates <bird>
      Then Alice cannot name the bonus card Forester
      When Alice names the bonus card Falconer
      Then Alice scores 4 points from bonus cards
      And <neighbour> scores 4 points from bonus cards
      And the game is over

      Examples: Each of the three hunters is worth 2 points for either card
        | bird             | habitat   | neighbour | other |
        | Greater Adjutant | wetland   | Bob       | Carol |
        | Indian Vulture   | grassland | Carol     | Bob   |

    Scenario: The neighbour has no bonus card
      Given Alice has Greater Adjutant in wetland
      And Alice has the bonus card Omnivore Expert
      When the game ends
      Then Greater Adjutant was skipped
      And Alice scores 2 points from bonus cards
