Feature: Several swarms at once
  Swarms go their own ways, but a home takes one swarm at a time. When two want it in the same
  minute, the older swarm chooses first; of two that are equally old, the one from the hive placed first.

  Background:
    Given a hive A with 45000 bees

  Scenario: Two swarms do not share a home
    Given a hive B with 50000 bees, 4 blocks east of hive A
    And a hive Near with no bees, 10 blocks east of hive A
    And a hive Far with no bees, 20 blocks east of hive A
    When time passes until day 1 at 16:00
    Then there are 2 swarms
    And the swarm of hive A is migrating to hive Near
    And the swarm of hive B is migrating to hive Far
    When 2 hours pass
    Then hive Near has 9000 bees
    And hive Far has 10000 bees

  Scenario: The older swarm gets the only home, and the other disperses
    Given it is day 1 at 03:00
    And a hive B with 50000 bees, 4 blocks east of hive A
    And hive B is 100% prepared to swarm
    When time passes until day 1 at 18:00
    And an empty reed skep S, 5 blocks west of hive A
    And time passes until day 2 at 12:00
    Then the swarm of hive B has settled in skep S
    And the swarm of hive A has dispersed

  Scenario: A home that a swarm is moving into does not make the next swarm a large one
    Given the beekeeper types:
      """
      /beehives MigrationPhaseDurationHours 1000
      /beehives SwarmPopulationPercentage 0.1
      """
    And a hive B with no bees, 10 blocks east of hive A
    When time passes until day 5 at 08:00
    Then hive B is open to swarms
    And the second swarm of hive A plans to take 2025 bees

  Scenario: A home that is still empty after one swarm takes the next in the same minute
    Given the beekeeper types "/beehives SwarmPopulationPercentageWhenNoBeehivesAvailable 0.4"
    And a hive B with 50000 bees, 4 blocks east of hive A
    When time passes until day 1 at 18:00
    And a hive C with no bees, 10 blocks east of hive A
    And time passes until day 2 at 11:00
    Then the swarm of hive A has settled in hive C
    And the swarm of hive B is migrating to hive C
    And hive C has 280 bees

  Scenario: An older swarm takes a home in the minute in which a younger one has left it still empty
    Given the beekeeper types "/beehives SwarmPopulationPercentageWhenNoBeehivesAvailable 0.4"
    And a hive B with 50000 bees, 40 blocks east of hive A
    When time passes until day 1 at 18:00
    And a hive C with no bees, 10 blocks east of hive B
    And time passes until day 2 at 09:00
    And the beekeeper types "/beehives BeehiveRadius 50"
    And time passes until day 2 at 11:00
    Then the swarm of hive B has settled in hive C
    And the swarm of hive A is migrating to hive C
    And hive C has 290 bees

  Scenario: A hive that its own swarm empties is open to another from that minute
    Given a hive B with 1000 bees, 10 blocks east of hive A
    When time passes until day 1 at 18:00
    And the beekeeper looks at hive B
    And the beekeeper types:
      """
      /beehives setPopulation 45000
      /beehives SwarmPopulationPercentageWhenNoBeehivesAvailable 100
      """
    And time passes until day 2 at 11:59
    Then the swarm of hive B has 45000 bees
    And the swarm of hive A is migrating to hive B
    # Hive B drops from 500 bees to 250 at 10:59, so half of the 2250 have arrived an hour later.
    And hive B has 1125 bees

  Scenario: One hive can build two swarms at once
    Given the beekeeper types:
      """
      /beehives SwarmCooldownDays 0
      /beehives PreSwarmDurationHours 2
      """
    When time passes until day 1 at 10:30
    Then the first swarm of hive A has 1875 bees
    And the second swarm of hive A plans to take 2175 bees
    And the second swarm of hive A has 362 bees
    And hive A has 42763 bees
    When time passes until day 1 at 14:00
    Then the first swarm of hive A has 2250 bees
    And the second swarm of hive A has 2175 bees
    And hive A has 40575 bees
