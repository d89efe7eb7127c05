Feature: A swarm's three phases
  A swarm builds up beside its hive for three hours, hangs out for five, and then takes two more to
  migrate into its new home. Here a swarm of 9000 bees starts at 08:00.

  Background:
    Given it is day 1 at 08:00
    And a hive A with 45000 bees
    And hive A is 100% prepared to swarm
    And a hive B with 100 bees, 10 blocks east of hive A

  Rule: Bees leave little by little

    @check.3
    Scenario Outline: At <time> the swarm has <swarm> bees
      When time passes until day 1 at <time>
      Then the swarm is <state>
      And the swarm has <swarm> bees
      And hive A has <left> bees

      Examples:
        | time  | state       | swarm | left  |
        | 08:00 | building    | 0     | 45000 |
        | 08:01 | building    | 50    | 44950 |
        | 09:30 | building    | 4500  | 40500 |
        | 10:59 | building    | 8950  | 36050 |
        | 11:00 | hanging out | 9000  | 36000 |

    @check.3
    Scenario: Fractions of a bee are rounded down, yet none is left behind
      Given the beekeeper types "/beehives SwarmPopulationPercentage 0.005"
      When 3 minutes pass
      Then the swarm has 3 bees
      When 1 minute passes
      Then the swarm has 5 bees
      When time passes until day 1 at 11:00
      Then the swarm has 225 bees

    @check.3
    Scenario Outline: The hive's upkeep goes on, hour by hour, while its swarm builds: <feed> grams of feed
      Given hive A has <feed> grams of feed
      When 1 minute passes
      And the temperature is 5 degrees
      And time passes until day 1 at 11:00
      Then the swarm has 9000 bees
      And hive A has no grams of feed
      And hive A has <bees> bees

      Examples: Of three cold hours, each one without feed costs 20 bees
        | feed | bees  |
        | 10   | 35960 |
        | 20   | 35980 |

    @check.3
    Scenario: If the hive runs short, the swarm gets what is left
      When 1 hour passes
      And the beekeeper looks at hive A
      And the beekeeper types "/beehives setPopulation 1000"
      And 2 hours pass
      Then hive A has no bees
      And the swarm has 4000 bees
      When 6 hours pass
      Then hive B has 2100 bees

    @check.3
    Scenario: If the hive is removed, the swarm goes on with the bees that it has
      When 1 hour passes
      And the beekeeper removes hive A
      And 9 hours pass
      Then the swarm of hive A has settled in hive B
      And hive B has 3100 bees
      And 42000 bees were lost to removal

  Rule: The swarm then rests for five hours

    @check.4
    Scenario: It keeps its place and its bees from 11:00 to 15:59
      When time passes until day 1 at 11:00
      Then the swarm is hanging out
      And the swarm is 1 block west of hive A
      When time passes until day 1 at 15:59
      Then the swarm is hanging out
      And the swarm is 1 block west of hive A
      And the swarm has 9000 bees
      And hive B has 100 bees
      When 1 minute passes
      Then the swarm is migrating to hive B

    @check.4
    Scenario: The cold neither harms nor delays it
      When time passes until day 1 at 11:00
      And the temperature is -5 degrees
      And 5 hours pass
      Then the swarm has 9000 bees
      And the swarm is migrating to hive B

  Rule: Bees arrive little by little

    @check.5
    Scenario Outline: At <time> the new home has <arrived> bees
      When time passes until day 1 at <time>
      Then the swarm is migrating to hive B
      And the swarm has <swarm> bees
      And hive B has <arrived> bees

      Examples:
        | time  | swarm | arrived |
        | 16:00 | 9000  | 100     |
        | 16:01 | 8925  | 175     |
        | 17:00 | 4500  | 4600    |
        | 17:59 | 75    | 9025    |

    @check.5
    Scenario: With the last bee, the swarm is gone
      When time passes until day 1 at 18:00
      Then there is no swarm
      And the swarm has settled in hive B
      And hive B has 9100 bees
      And hive A has 36000 bees

    @check.5
    Scenario: MigrationPhaseDurationHours says how long it takes
      Given the beekeeper types "/beehives MigrationPhaseDurationHours 3.5"
      When time passes until day 1 at 16:01
      Then hive B has 142 bees
      When time passes until day 1 at 19:29
      Then the swarm has 43 bees
      When 1 minute passes
      Then there is no swarm
      And hive B has 9100 bees

    @check.5
    Scenario: Arriving bees count for that hour's upkeep
      Given hive B has 10 flowers nearby
      When time passes until day 1 at 18:00
      Then hive B has 9140 bees
      And hive B has 20 grams of honey

    @check.5
    Scenario: A home that fills past the requirement starts preparing in that minute
      When time passes until day 1 at 16:00
      And the beekeeper looks at hive B
      And the beekeeper types "/beehives setPopulation 38951"
      # At 75 bees a minute, hive B reaches 40001 at 16:14.
      And time passes until day 1 at 19:13
      Then hive B is 49% prepared to swarm
      When 1 minute passes
      Then hive B is 50% prepared to swarm

  Rule: No bee is unaccounted for when a migration is disturbed

    @check.5
    Scenario: A home that is filled meanwhile stays the target, and the surplus is lost
      When time passes until day 1 at 17:00
      And the beekeeper looks at hive B
      And the beekeeper types "/beehives setPopulation 49000"
      Then the swarm is migrating to hive B
      When 1 hour passes
      Then there is no swarm
      And hive B has 50000 bees
      And 3500 bees were lost to overflow
      And 44400 bees were gained by setPopulation

    @check.5
    Scenario: A home that is removed takes its bees along, and the rest retry next morning
      When time passes until day 1 at 17:00
      And the beekeeper removes hive B
      And a hive C with no bees, 10 blocks east of hive A
      Then 4600 bees were lost to removal
      When time passes until day 2 at 07:59
      Then the swarm is hanging out
      And the swarm has 4500 bees
      When 61 minutes pass
      Then the swarm is migrating to hive C
      And hive C has 2250 bees

    @check.5
    Scenario: With no other home, the rest disperse
      When time passes until day 1 at 17:00
      And the beekeeper removes hive B
      And time passes until day 2 at 12:00
      Then the swarm has dispersed
      And 4500 bees were lost to dispersal
