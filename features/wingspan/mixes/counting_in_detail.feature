Feature: Counting in detail

  Background:
    Given the game includes the European, Oceania and Asia expansions

  Rule: A row has five kinds of nest at most, the star included

    Scenario Outline: Five birds score <points>
      Given Alice has the bonus card Forest Population Monitor
      And Alice has <birds> in forest
      Then Alice scores <points> points from bonus cards

      Examples:
        | birds                                                                       | points |
        | Wild Turkey, Hooded Warbler, Carolina Wren, Bell's Vireo and Red-eyed Vireo | 8      |
        | Wild Turkey, Hooded Warbler, Carolina Wren, Spotted Owl and Bell's Vireo    | 5      |

  Rule: A nest is full only when it has no room at all

    Scenario: Five nests with one egg each, one of them not full
      Given Alice has the bonus card Avian Theriogenologist
      And Alice has these birds:
        | bird              | habitat   | eggs |
        | Spotted Owl       | forest    | 1    |
        | California Condor | forest    | 1    |
        | Atlantic Puffin   | wetland   | 1    |
        | Bald Eagle        | wetland   | 1    |
        | House Wren        | grassland | 3    |
      Then Alice scores no points from bonus cards

  Rule: A bird that counts double is skipped where the goal does not count it

    Scenario Outline: "<goal>" does not count it
      Given the round 1 goal is <goal>
      And Alice has Cetti's Warbler in wetland
      And Alice has Wild Turkey, Hooded Warbler and Carolina Wren in forest
      When the round ends
      Then Cetti's Warbler was skipped

      Examples:
        | goal             |
        | birds in one row |
        | cards in hand    |

  Rule: Nectar's places are shared among those who spent any

    Scenario: A player who spent none is behind one who spent one
      Given Alice has spent 1 nectar in forest
      Then Alice scores 5 points from nectar

  Rule: A round without a goal leaves a cube for every later round

    Scenario: No goal in round 2 gives 7 cubes in round 3
      Given it is round 2
      And the round 2 goal is no goal
      When the round ends
      Then Alice has 7 action cubes left
