Feature: Time passes from event to event
  A long absence must not stall the game. So a hive is worked out when a span of time begins, when it ends, and in
  between only at the minutes when the hive changes course.

  Background:
    Given it is day 1 at 08:00

  Rule: A steady hive is left alone

    Scenario: A hive that prepares to swarm
      Given a hive A with 45000 bees
      When 3 hours pass
      Then hive A has been worked out 2 times
      And hive A is 50% prepared to swarm

    Scenario: A hive that grows, and is still too small to swarm
      Given a hive A with 39000 bees
      And hive A has 10 flowers nearby
      When 50 hours pass
      Then hive A has been worked out 2 times
      And hive A has 40000 bees

  Rule: Each threshold costs one stop

    Scenario: One bee short of swarming, the next hour's growth is enough
      Given a hive A with 40000 bees
      And hive A has 10 flowers nearby
      When 4 hours pass
      Then hive A has been worked out 3 times
      And hive A is 50% prepared to swarm

    Scenario: A hive that is just big enough to swarm stops when it is full
      Given a hive A with 40001 bees
      And hive A has 100 flowers nearby
      And swarming is disabled on hive A
      When 60 hours pass
      Then hive A has been worked out 3 times
      And hive A has 50000 bees

    Scenario: A cold hive stops when it has become empty
      Given a hive A with 545 bees
      And the beekeeper types "/beehives BeesLostPerColdHour 5"
      And the temperature is 0 degrees
      When 12 hours pass
      Then hive A has been worked out 3 times
      And hive A has 495 bees

  Rule: While bees leave or arrive, a hive stops at each full hour and at each threshold

    Scenario: A small swarm leaves it big enough to swarm
      Given a hive A with 45000 bees
      And hive A is 100% prepared to swarm
      When 3 hours pass
      Then hive A has been worked out 4 times
      And hive A has 42750 bees

    Scenario: A large swarm takes it below that size at 09:40
      Given a hive A with 45000 bees
      And hive A is 100% prepared to swarm
      And an empty hive B, 10 blocks east of hive A
      When 3 hours pass
      Then hive A has been worked out 5 times
      And hive A has 36000 bees

    Scenario: A hive that starts at the very threshold crosses it in the first minute
      Given a hive A with 40001 bees
      And hive A is 100% prepared to swarm
      When 3 hours pass
      Then hive A has been worked out 5 times
      And hive A has 38001 bees

  Rule: Unusual settings do not stall the clock

    Scenario: A hive that could never be big enough to swarm stops once it is full
      Given a hive A with 49800 bees
      And hive A has 100 flowers nearby
      And the beekeeper types "/beehives PopulationPercentRequirementForSwarm 100"
      When 5 hours pass
      Then hive A has been worked out 3 times
      And hive A has 50000 bees

    Scenario: A hive that never counts as empty runs out of bees for its swarm
      Given a hive A with 45000 bees
      And hive A is 100% prepared to swarm
      And the beekeeper types "/beehives BeehiveConsideredEmptyBelowPopulation 0"
      And the beekeeper looks at hive A
      When 1 hour passes
      And the beekeeper types "/beehives setPopulation 0"
      And 2 hours pass
      Then the swarm has 750 bees
      And hive A has no bees

    Scenario: A migration of two days is half done after one
      Given a hive A with 45000 bees
      And hive A is 100% prepared to swarm
      And an empty hive B, 10 blocks east of hive A
      And the beekeeper types "/beehives MigrationPhaseDurationHours 48"
      When time passes until day 2 at 16:00
      Then hive B has 4500 bees
