Feature: Preparing to swarm
  A crowded hive needs six warm hours to get ready for a swarm. It prepares only while it is warm,
  it holds more than 80% of the most bees possible, its cooldown is over and the wrench has not
  disabled it. At any other time its progress drains away, just as fast as it grew.

  Background:
    Given a hive A with 45000 bees

  Rule: Progress climbs evenly in warm weather

    @check.2b
    Scenario Outline: After <span> the hive is <percent>% prepared
      When <span> pass
      Then hive A is <percent>% prepared to swarm

      Examples:
        | span                   | percent |
        | 3 minutes              | 0       |
        | 4 minutes              | 1       |
        | 90 minutes             | 25      |
        | 3 hours                | 50      |
        | 5 hours and 59 minutes | 99      |
        | 6 hours                | 100     |
        | 7 hours                | 100     |

    @check.2b
    Scenario Outline: Warm means 10 degrees or more, so <degrees> degrees give <percent>%
      Given the temperature is <degrees> degrees
      When 3 hours pass
      Then hive A is <percent>% prepared to swarm

      Examples:
        | degrees | percent |
        | -10     | 0       |
        | 9.9     | 0       |
        | 10      | 50      |

    @check.2b
    Scenario: MaxTemperatureGrowth says what counts as warm
      Given the beekeeper types "/beehives MaxTemperatureGrowth 20.5"
      When 3 hours pass
      Then hive A is 0% prepared to swarm
      When the temperature is 21 degrees
      And 3 hours pass
      Then hive A is 50% prepared to swarm

    @check.2b
    Scenario: PreSwarmDurationHours says how long it takes
      Given the beekeeper types "/beehives PreSwarmDurationHours 2.5"
      When 30 minutes pass
      Then hive A is 20% prepared to swarm
      When 2 hours pass
      Then hive A is 100% prepared to swarm

    @check.2b
    Scenario: A change of duration keeps the progress made so far
      When 3 hours pass
      And the beekeeper types "/beehives PreSwarmDurationHours 4"
      And 1 hour passes
      Then hive A is 75% prepared to swarm

    @check.2b
    Scenario: The info says that the bees are preparing
      When 3 hours pass
      Then the info of hive A reads:
        """
        Population: 45000
        Bees are preparing to swarm
        """

    @check.2b
    Scenario Outline: At verbosity <level> the info gives the percentage too
      Given the beekeeper types "/beehives BlockInfoVerbosity <level>"
      Then the info of hive A shows "Bees are preparing to swarm (0%)"
      When 3 hours pass
      Then the info of hive A reads:
        """
        Population: 45000
        Bees are preparing to swarm (50%)
        """

      Examples:
        | level |
        | 2     |
        | 3     |

    @check.2b
    Scenario Outline: Preparing starts in the hour in which growth takes <before> bees over the requirement
      Given a hive B with <before> bees, 10 blocks east of hive A
      And hive B has <flowers> nearby
      When 9 hours pass
      Then hive B has <after> bees
      And hive B is 50% prepared to swarm

      Examples: Each passes 40000 bees at 06:00
        | before | flowers     | after |
        | 39990  | 1 flower    | 40008 |
        | 39900  | 10 flowers  | 40080 |
        | 37001  | 250 flowers | 41501 |

    @check.2b
    Scenario: Preparing starts again when the cooldown ends
      Given hive A is 100% prepared to swarm
      When time passes until day 4 at 08:00
      Then hive A is 0% prepared to swarm
      When 90 minutes pass
      Then hive A is 25% prepared to swarm

  Rule: Progress drains in the cold

    @check.2c
    Scenario Outline: From 50%, <span> of cold leave <percent>%
      When 3 hours pass
      And the temperature is 9 degrees
      And <span> pass
      Then hive A is <percent>% prepared to swarm

      Examples:
        | span                   | percent |
        | 90 minutes             | 25      |
        | 2 hours and 56 minutes | 1       |
        | 3 hours                | 0       |
        | 10 hours               | 0       |

    @check.2c
    Scenario: What a cold spell takes must be made up before the swarm starts
      When time passes until day 1 at 07:00
      Then hive A is 100% prepared to swarm
      When the temperature is 5 degrees
      And 90 minutes pass
      Then hive A is 75% prepared to swarm
      And the info of hive A shows "Bees are preparing to swarm"
      When the temperature is 20 degrees
      And time passes until day 1 at 09:59
      Then hive A is 99% prepared to swarm
      And there is no swarm
      When 1 minute passes
      Then the swarm is building

    @check.2c
    Scenario: A hive with no progress stops preparing as soon as it is cold
      Then the info of hive A shows "Bees are preparing to swarm"
      When the temperature is 9 degrees
      Then the info of hive A does not show "Bees are preparing to swarm"

    @check.2c
    Scenario: Progress also drains in a hive that has become too small
      When 3 hours pass
      And the beekeeper looks at hive A
      And the beekeeper types "/beehives setPopulation 40000"
      And 90 minutes pass
      Then hive A is 25% prepared to swarm

  Rule: The wrench switches swarming off and on

    @check.2d
    Scenario: A disabled hive says so, and does not swarm though all else is right
      Given it is day 1 at 08:00
      And hive A is 100% prepared to swarm
      When the beekeeper uses a wrench on hive A
      Then the info of hive A reads:
        """
        Population: 45000
        Swarming is disabled on this beehive.
        """
      When 90 minutes pass
      Then hive A is 75% prepared to swarm
      When 5 days pass
      Then hive A has sent out no swarms
      And hive A has 45000 bees

    @check.2d
    Scenario: A second use lets the hive prepare and swarm again
      When the beekeeper uses a wrench on hive A
      And 3 hours pass
      And the beekeeper uses a wrench on hive A
      Then the info of hive A does not show "Swarming is disabled on this beehive."
      When time passes until day 1 at 08:59
      Then there is no swarm
      When 1 minute passes
      Then the swarm is building

    @check.2d
    Scenario: The wrench acts on one hive, and does not call back a swarm
      Given a hive B with 45000 bees, 10 blocks east of hive A
      When the beekeeper uses a wrench on hive B
      And time passes until day 1 at 09:00
      And the beekeeper uses a wrench on hive A
      And 2 hours pass
      Then the swarm of hive A has 2250 bees
      And hive B has sent out no swarms
