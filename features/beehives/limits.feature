Feature: Limits and refusals
  The limits lie far beyond any real apiary. What goes past one, or makes no sense, is refused at
  once, with the reason, and changes nothing.

  Background:
    Given it is day 2 at 07:00
    And a hive A with 1000 bees

  Scenario Outline: <setting> goes from <lowest> to <highest>
    When the beekeeper types:
      """
      /beehives <setting> <lowest>
      /beehives <setting> <highest>
      /beehives <setting> <too low>
      /beehives <setting> <too high>
      /beehives <setting>
      """
    Then the chat reads:
      """
      <setting> is now <lowest>.
      <setting> is now <highest>.
      <too low> is out of range: <setting> must be from <lowest> to <highest>.
      <too high> is out of range: <setting> must be from <lowest> to <highest>.
      <setting> is <highest>.
      """

    Examples:
      | setting                                          | too low | lowest | highest  | too high |
      | BeehiveRadius                                    | -1      | 0      | 10000    | 10001    |
      | MaxBeePopulation                                 | 0       | 1      | 10000000 | 10000001 |
      | BeehiveConsideredEmptyBelowPopulation            | -1      | 0      | 10000000 | 10000001 |
      | PopulationPercentRequirementForSwarm             | -0.1    | 0      | 100      | 100.1    |
      | SwarmPopulationPercentage                        | -1%     | 0      | 1        | 101%     |
      | SwarmPopulationPercentageWhenNoBeehivesAvailable | -0.1    | 0      | 100      | 100.1    |
      | MaxTemperatureGrowth                             | -100.1  | -100   | 100      | 100.1    |
      | PreSwarmDurationHours                            | 0.09    | 0.1    | 10000    | 10001    |
      | MigrationPhaseDurationHours                      | 0.09    | 0.1    | 10000    | 10001    |
      | SwarmCooldownDays                                | -0.1    | 0      | 10000    | 10001    |
      | BlockInfoVerbosity                               | 0       | 1      | 100      | 101      |
      | BeesPerFlowerPerHour                             | -1      | 0      | 10000    | 10001    |
      | HoneyGramsPerFlowerPerHour                       | -1      | 0      | 10000    | 10001    |
      | FeedGramsPerColdHour                             | -1      | 0      | 10000    | 10001    |
      | BeesLostPerColdHour                              | -1      | 0      | 10000    | 10001    |

  Scenario: A command may have 200 characters, and no more
    When the beekeeper types:
      """
      /beehives BeehiveRadius 00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000012
      /beehives BeehiveRadius 000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000123
      """
    Then the chat reads:
      """
      BeehiveRadius is now 12.
      That command is too long: the limit is 200 characters.
      """

  Scenario: The clock runs to the end of day 40000, and no further
    When time passes until day 40000 at 23:59
    Then the step "1 minute passes" is refused with "That is too much time: the clock stops at the end of day 40000."
    And the step "999,999,999 days pass" is refused with "That is too much time"
    And it is day 40000 at 23:59

  Scenario Outline: "<step>" is refused
    Then the step "<step>" is refused with "<reason>"

    Examples: Time and weather
      | step                                 | reason                                                          |
      | time passes until day 2 at 06:59     | The clock cannot go back: it is already day 2 at 07:00.         |
      | time passes until day 0 at 08:00     | 0 is out of range: the day must be from 1 to 40000.             |
      | time passes until day 40001 at 08:00 | 40001 is out of range: the day must be from 1 to 40000.         |
      | time passes until day 3 at 24:00     | 24 is out of range: the hour must be from 0 to 23.              |
      | time passes until day 3 at 08:60     | 60 is out of range: the minute must be from 0 to 59.            |
      | the temperature is 101 degrees       | 101 is out of range: the temperature must be from -100 to 100.  |
      | the temperature is -101 degrees      | -101 is out of range: the temperature must be from -100 to 100. |
      | the area is loaded again             | The area is already loaded.                                     |

    Examples: Hives and blocks
      | step                                              | reason                                                      |
      | a hive B with 50001 bees, 2 blocks east of hive A | a hive's population must be from 0 to 50000.                |
      | a hive a with 100 bees, 2 blocks east of hive A   | There is already a hive a.                                  |
      | a hive B with 100 bees, 0 blocks east of hive A   | There is no room for hive B: hive A is in that place.       |
      | a wood block 0 blocks east of hive A              | There is no room for a wood block: hive A is in that place. |
      | hive A has 10001 flowers nearby                   | the number of flowers must be from 0 to 10000.              |
      | hive A has 1000001 grams of feed                  | the grams of feed must be from 0 to 1000000.                |
      | hive A has 1000001 grams of honey                 | the grams of honey must be from 0 to 1000000.               |
      | hive A is 101% prepared to swarm                  | the percentage must be from 0 to 100.                       |

  Scenario: A misspelt name gets the nearest right one
    Given a hive Orchard with 100 bees, 10 blocks east of hive A
    Then the step "the beekeeper looks at hive Orchid" is refused with "There is no hive Orchid. Did you mean hive Orchard?"

  Scenario: A removed hive can no longer be named
    When the beekeeper removes hive A
    Then the step "the beekeeper looks at hive A" is refused with "There is no hive A. There are no hives or skeps."

  Scenario Outline: While the area is unloaded, "<step>" is refused
    When the area is unloaded
    Then the step "<step>" is refused with "The area is unloaded, and nothing in it can change until it is loaded again."

    Examples:
      | step                                                         |
      | the area is unloaded                                         |
      | a hive B with 100 bees, 2 blocks east of hive A              |
      | an empty reed skep S, 2 blocks east of hive A                |
      | a wood block 2 blocks east of hive A                         |
      | the beekeeper uses a wrench on hive A                        |
      | the beekeeper removes hive A                                 |
      | the beekeeper removes the wood block 2 blocks east of hive A |
