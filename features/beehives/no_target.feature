Feature: A swarm with nowhere to go
  With no home in reach a hive sends out a smaller swarm, 5% of its bees. A swarm that finds no home
  at 16:00 hangs on, takes the first to open next morning from 08:00 to 11:59, and disperses at noon.

  Background:
    Given a hive A with 45000 bees

  Rule: The swarm gets one more morning

    @check.8
    Scenario: It hangs on until the next noon, and then disperses
      When time passes until day 1 at 16:00
      Then the swarm is hanging out
      When time passes until day 2 at 11:59
      Then the swarm is hanging out
      And the swarm has 2250 bees
      When 1 minute passes
      Then the swarm has dispersed
      And there is no swarm
      And 2250 bees were lost to dispersal
      And hive A has 42750 bees

    @check.8
    Scenario: A home that appears in the evening has to wait for 08:00
      When time passes until day 1 at 16:01
      And a hive B with 100 bees, 10 blocks east of hive A
      And time passes until day 2 at 07:59
      Then the swarm is hanging out
      When 1 minute passes
      Then the swarm is migrating to hive B
      When 2 hours pass
      Then hive B has 2350 bees

    @check.8
    Scenario Outline: A home that appears at <time> is taken at once
      When time passes until day 2 at <time>
      And an empty reed skep S, 5 blocks north of hive A
      And 1 hour passes
      Then the swarm is migrating to skep S
      And skep S has 1125 bees

      Examples:
        | time  |
        | 08:00 |
        | 09:17 |
        | 11:59 |

    @check.8
    Scenario: A home that appears at 12:00 is too late
      When time passes until day 2 at 12:00
      And an empty reed skep S, 5 blocks north of hive A
      And 1 hour passes
      Then the swarm has dispersed
      And skep S is "game:skep-reed-empty-north"

    @check.8
    Scenario Outline: The cold empties a hive of <bees> bees at <emptied>, and <outcome>
      Given a hive B with <bees> bees, 10 blocks east of hive A
      When time passes until day 2 at 07:00
      And the temperature is 0 degrees
      And time passes until day 2 at 12:00
      Then <outcome>
      And hive B has <at noon> bees

      Examples:
        | bees | emptied | outcome                          | at noon |
        | 559  | 10:00   | the swarm has settled in hive B  | 2709    |
        | 560  | 11:00   | the swarm is migrating to hive B | 1585    |
        | 580  | 12:00   | the swarm has dispersed          | 480     |

    @check.8
    Scenario: A full-sized swarm whose home has gone retries too
      Given a hive B with 100 bees, 10 blocks east of hive A
      When time passes until day 1 at 12:00
      And the beekeeper removes hive B
      And time passes until day 2 at 12:00
      Then the swarm has dispersed
      And 9000 bees were lost to dispersal

  Rule: A size of 0 means no swarm at all

    @check.19
    Scenario: No swarm appears, but the cooldown starts as if one had
      Given the beekeeper types "/beehives SwarmPopulationPercentageWhenNoBeehivesAvailable 0"
      When time passes until day 1 at 07:59
      Then hive A may next swarm on day 1 at 00:00
      When 1 minute passes
      Then there is no swarm
      And hive A may next swarm on day 4 at 08:00
      And hive A is 0% prepared to swarm
      When time passes until day 5 at 08:00
      Then hive A may next swarm on day 8 at 08:00
      And hive A has 45000 bees
      And hive A has sent out no swarms

    @check.19
    Scenario: The setting has no say when there is a home
      Given the beekeeper types "/beehives SwarmPopulationPercentageWhenNoBeehivesAvailable 0"
      And a hive B with 100 bees, 10 blocks east of hive A
      When time passes until day 1 at 08:00
      Then the swarm plans to take 9000 bees

  Rule: Any other size is a percentage of the hive

    @check.20
    Scenario Outline: <percent> percent make a swarm of <planned>, which ends by dispersing
      Given the beekeeper types "/beehives SwarmPopulationPercentageWhenNoBeehivesAvailable <percent>"
      When time passes until day 1 at 08:00
      Then the swarm plans to take <planned> bees
      When time passes until day 2 at 12:00
      Then the swarm has dispersed
      And hive A has <left> bees

      Examples:
        | percent | planned | left  |
        | 5       | 2250    | 42750 |
        | 0.2     | 90      | 44910 |
        | 0.004   | 1       | 44999 |
        | 100     | 45000   | 0     |

    @check.20
    Scenario: A small swarm stays small when a home turns up
      When time passes until day 1 at 08:01
      And a hive B with 100 bees, 10 blocks east of hive A
      And time passes until day 1 at 18:00
      Then hive B has 2350 bees
