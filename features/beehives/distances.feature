Feature: Distances, wherever the hives stand

  Background:
    Given it is day 1 at 08:00

  Rule: A target within the radius is found, however far both are from the first hive

    Scenario Outline: 20 blocks further <direction>
      Given a hive A with 1000 bees
      And a hive B with 45000 bees, 60 blocks <direction> of hive A
      And an empty hive C, 80 blocks <direction> of hive A
      And hive B is 100% prepared to swarm
      When 9 hours pass
      Then the swarm is migrating to hive C

      Examples:
        | direction |
        | east      |
        | north     |

  Rule: Flowers make up for only so much distance

    Scenario: A bare hive at 5 blocks scores 31, and one with 2 flowers at 27 blocks scores 27
      Given a hive A with 45000 bees
      And hive A is 100% prepared to swarm
      And an empty hive B, 27 blocks east of hive A
      And hive B has 2 flowers nearby
      And an empty hive C, 5 blocks north of hive A
      When 9 hours pass
      Then the swarm is migrating to hive C

  Rule: A swarm takes the nearest free place that can bear it

    Scenario: Leaves within 3 blocks leave the places at 3 and 1 free
      Given a hive A with 45000 bees
      And hive A is 100% prepared to swarm
      And leaves fill every free block within 3 blocks of hive A
      When 1 hour passes
      Then the swarm is 3 blocks west and 1 block south of hive A

    Scenario: From a raised hive it drops to the ground, and does not hang in the air
      Given a hive A with 1000 bees
      And a hive B with 45000 bees, 10 blocks east and 2 blocks above hive A
      And a leaves block 20 blocks east and 2 blocks above hive A
      And hive B is 100% prepared to swarm
      When 1 hour passes
      Then the swarm is 10 blocks east of hive A
