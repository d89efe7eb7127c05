@check.10
Feature: Info texts
  Looking at a hive tells its population and how near it is to swarming. Looking at a swarm tells
  what it is doing, how many bees and possible homes it has, and how long it is until it picks one.

  Background:
    Given a hive A with 45000 bees

  Scenario: A hive is ready to swarm from 100% until the swarm starts
    When time passes until day 1 at 05:59
    Then the info of hive A does not show "Ready to swarm"
    When 1 minute passes
    Then the info of hive A reads:
      """
      Population: 45000
      Ready to swarm
      """
    When time passes until day 1 at 08:00
    Then the info of hive A reads:
      """
      Population: 45000
      """

  Scenario: A small hive shows only its population
    Given a hive B with 100 bees, 10 blocks east of hive A
    When 3 hours pass
    Then the info of hive B reads:
      """
      Population: 100
      """

  Scenario Outline: At <time> the swarm's info says <state>
    Given a hive B with 100 bees, 10 blocks east of hive A
    And an empty reed skep S, 20 blocks north of hive A
    And a hive Full with 500 bees, 5 blocks west of hive A
    And a hive Far with 100 bees, 36 blocks south of hive A
    When time passes until day 1 at <time>
    Then the info of the swarm reads:
      """
      State: <state>
      Population: <bees>
      Eligible targets: 2
      Hours until it picks: <hours>
      """

    Examples:
      | time  | state              | bees | hours |
      | 08:00 | BuildingSwarm      | 0    | 8     |
      | 09:30 | BuildingSwarm      | 4500 | 6.5   |
      | 11:00 | HangingOut         | 9000 | 5     |
      | 15:59 | HangingOut         | 9000 | 0.02  |
      | 17:00 | MigratingToNewHive | 4500 | 0     |

  Scenario Outline: On <time> a swarm that waits to retry has <hours> hours to go
    When time passes until <time>
    Then the info of the swarm reads:
      """
      State: HangingOut, waiting to retry
      Population: 2250
      Eligible targets: 0
      Hours until it picks: <hours>
      """

    Examples:
      | time           | hours |
      | day 1 at 16:00 | 16    |
      | day 2 at 09:00 | 0     |
