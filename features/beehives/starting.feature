@check.2
Feature: Starting a swarm
  A swarm starts at the first moment of a morning, from 08:00 to 11:59, at which the hive is fully
  prepared and still meets every condition for preparing. Its size is settled then, the hive's
  progress returns to nothing, and a cooldown of three days begins.

  Rule: Only in the morning

    Scenario: Nothing at 07:59, a swarm at 08:00
      Given a hive A with 45000 bees
      When time passes until day 1 at 07:59
      Then hive A is 100% prepared to swarm
      And there is no swarm
      When 1 minute passes
      Then the swarm is building
      And hive A is 0% prepared to swarm

    Scenario Outline: A hive that is ready at <ready> swarms on <start>
      Given it is day 1 at <ready>
      And a hive A with 45000 bees
      And hive A is 100% prepared to swarm
      When time passes until day 2 at 09:00
      Then hive A has sent out 1 swarm
      And hive A may next swarm on <three days later>

      Examples:
        | ready | start          | three days later |
        | 07:59 | day 1 at 08:00 | day 4 at 08:00   |
        | 08:00 | day 1 at 08:00 | day 4 at 08:00   |
        | 09:00 | day 1 at 09:00 | day 4 at 09:00   |
        | 11:59 | day 1 at 11:59 | day 4 at 11:59   |
        | 12:00 | day 2 at 08:00 | day 5 at 08:00   |
        | 23:59 | day 2 at 08:00 | day 5 at 08:00   |

    Scenario: A hive that misses the morning stays ready until the next
      Given it is day 3 at 06:00
      And a hive A with 45000 bees
      When time passes until day 4 at 07:59
      Then hive A is 100% prepared to swarm
      And hive A has sent out no swarms
      When 1 minute passes
      Then the swarm is building

  Rule: Only above the required population

    Scenario Outline: With <percent>% of <maximum> required, <bees> bees make <swarms>
      Given the beekeeper types:
        """
        /beehives PopulationPercentRequirementForSwarm <percent>
        /beehives MaxBeePopulation <maximum>
        """
      And it is day 1 at 08:00
      And a hive A with <bees> bees
      And hive A is 100% prepared to swarm
      When 1 minute passes
      Then hive A has sent out <swarms>

      Examples:
        | percent | maximum | bees  | swarms    |
        | 80      | 50000   | 40000 | no swarms |
        | 80      | 50000   | 40001 | 1 swarm   |
        | 50      | 1001    | 500   | no swarms |
        | 50      | 1001    | 501   | 1 swarm   |
        | 50      | 1002    | 501   | no swarms |
        | 50      | 1002    | 502   | 1 swarm   |
        | 100     | 50000   | 50000 | no swarms |

  Rule: Only when fully prepared, and warm

    Scenario: A hive at 99% waits for the last percent
      Given it is day 1 at 09:00
      And a hive A with 45000 bees
      And hive A is 99% prepared to swarm
      When 3 minutes pass
      Then there is no swarm
      When 1 minute passes
      Then the swarm is building

    Scenario: A ready hive does not swarm on a cold morning
      Given it is day 1 at 08:00
      And the temperature is 9 degrees
      And a hive A with 45000 bees
      And hive A is 100% prepared to swarm
      When 4 hours pass
      Then hive A has sent out no swarms

  Rule: Only after the cooldown

    Scenario: The next swarm needs three days of rest, six hours of preparing, and a morning
      Given a hive A with 50000 bees
      When time passes until day 5 at 07:59
      Then hive A has sent out 1 swarm
      When 1 minute passes
      Then hive A has sent out 2 swarms
      And the swarm plans to take 2375 bees
      And hive A may next swarm on day 8 at 08:00

    Scenario: SwarmCooldownDays says how long the rest is
      Given the beekeeper types "/beehives SwarmCooldownDays 0.5"
      And a hive A with 45000 bees
      When time passes until day 1 at 23:00
      Then hive A may next swarm on day 1 at 20:00
      And hive A is 50% prepared to swarm

  Rule: With a home in reach, the swarm is a share of the hive, rounded down

    Scenario Outline: <share> of 45009 bees is <planned>
      Given the beekeeper types "/beehives SwarmPopulationPercentage <share>"
      And a hive A with 45009 bees
      And a hive B with 100 bees, 10 blocks east of hive A
      When time passes until day 1 at 08:00
      Then the swarm plans to take <planned> bees

      Examples:
        | share | planned |
        | 0.2   | 9001    |
        | 35%   | 15753   |
        | 1     | 45009   |

    Scenario: The hour's growth comes before the swarm's start
      Given a hive A with 45000 bees
      And hive A has 50 flowers nearby
      And a hive B with 100 bees, 10 blocks east of hive A
      When time passes until day 1 at 08:00
      Then hive A has 45800 bees
      And the swarm plans to take 9160 bees
