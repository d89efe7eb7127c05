Feature: Too late, or just in time
  What a beekeeper can still change once things are under way.

  Scenario: The wrench does not call back a swarm that has started
    Given a hive A with 45000 bees
    And an empty hive B, 10 blocks east of hive A
    When time passes until day 1 at 08:00
    And the beekeeper uses a wrench on hive A
    And time passes until day 1 at 11:00
    And time passes until day 1 at 16:00
    And time passes until day 1 at 18:00
    Then swarming is disabled on hive A
    And the swarm of hive A has settled in hive B
    And hive B has 9000 bees

  Scenario: A skep put out in the evening saves the small swarm, 5% of 45000, next morning
    Given a hive A with 45000 bees
    When time passes until day 1 at 08:00
    And time passes until day 1 at 11:00
    And time passes until day 1 at 16:00
    And an empty skep B, 10 blocks east of hive A
    And time passes until day 2 at 08:00
    And time passes until day 2 at 10:00
    Then the swarm of hive A has settled in skep B
    And skep B has 2250 bees

  Scenario: Feed for 10 cold hours leaves 14 in which 20 bees die each hour
    Given a hive A with 45000 bees
    And hive A has 100 grams of feed
    And the temperature is 5 degrees
    When 1 day passes
    Then hive A has 0 grams of feed
    And hive A has 44720 bees
    And there is no swarm
