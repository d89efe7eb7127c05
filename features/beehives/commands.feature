@check.11
Feature: The /beehives commands
  The chat commands change a setting, show one, or set a hive's population. Letter case does not
  matter. A bad command changes nothing, and the chat says what was wrong with it.

  Background:
    Given a hive A with 1000 bees

  Rule: setPopulation changes the hive in sight, at once

    Scenario: Down to 200 and up to 45000
      Given a hive B with 700 bees, 10 blocks east of hive A
      When the beekeeper looks at hive A
      And the beekeeper types "/beehives setPopulation 200"
      Then hive A has 200 bees
      And the chat shows "The population of hive A is now 200 bees."
      When the beekeeper types "/beehives setPopulation 45000"
      Then hive A has 45000 bees
      And hive B has 700 bees

    Scenario Outline: setPopulation <typed> leaves <bees> bees
      When the beekeeper looks at hive A
      And the beekeeper types "/beehives setPopulation <typed>"
      Then the chat reads:
        """
        <reply>
        """
      And hive A has <bees> bees

      Examples:
        | typed  | bees  | reply                                                               |
        | 0      | 0     | The population of hive A is now 0 bees.                             |
        | 1      | 1     | The population of hive A is now 1 bee.                              |
        | 50,000 | 50000 | The population of hive A is now 50000 bees.                         |
        | 50001  | 1000  | 50001 is out of range: a hive's population must be from 0 to 50000. |
        | -1     | 1000  | -1 is out of range: a hive's population must be from 0 to 50000.    |
        | 2.5    | 1000  | setPopulation takes a whole number, not "2.5".                      |
        | many   | 1000  | setPopulation takes a whole number, not "many".                     |

    Scenario: It needs a hive in sight
      When the beekeeper types "/beehives setPopulation 200"
      Then the chat reads:
        """
        There is no hive in sight: look at a hive before using setPopulation.
        """
      And hive A has 1000 bees

    Scenario: From afar, the reason given is the unloaded area
      When the area is unloaded
      And the beekeeper types "/beehives setPopulation 200"
      Then the chat shows "The area is unloaded"

    Scenario: A skep is not a hive
      Given an empty reed skep S, 5 blocks north of hive A
      When the beekeeper looks at skep S
      And the beekeeper types "/beehives setPopulation 200"
      Then the chat shows "There is no hive in sight"
      And skep S has no bees

    Scenario: A hive is out of sight once it is removed
      Given a hive B with 700 bees, 10 blocks east of hive A
      When the beekeeper looks at hive A
      And the beekeeper removes hive B
      And the beekeeper types "/beehives setPopulation 200"
      Then hive A has 200 bees
      When the beekeeper removes hive A
      And the beekeeper types "/beehives setPopulation 300"
      Then the chat shows "There is no hive in sight"

  Rule: Settings are listed, shown and set

    Scenario: The bare command lists the defaults
      When the beekeeper types "/beehives"
      Then the chat reads:
        """
        BeehiveRadius is 35.
        MaxBeePopulation is 50000.
        BeehiveConsideredEmptyBelowPopulation is 500.
        PopulationPercentRequirementForSwarm is 80.
        SwarmPopulationPercentage is 0.2.
        SwarmPopulationPercentageWhenNoBeehivesAvailable is 5.
        MaxTemperatureGrowth is 10.
        PreSwarmDurationHours is 6.
        MigrationPhaseDurationHours is 2.
        SwarmCooldownDays is 3.
        BlockInfoVerbosity is 1.
        BeesPerFlowerPerHour is 2.
        HoneyGramsPerFlowerPerHour is 1.
        FeedGramsPerColdHour is 10.
        BeesLostPerColdHour is 20.
        """

    Scenario: A block of commands can be pasted in
      When the beekeeper types:
        """
        /beehives BeehiveRadius 35
        /beehives MaxBeePopulation 50000
        /beehives BeehiveConsideredEmptyBelowPopulation 500
        /beehives PopulationPercentRequirementForSwarm 80
        /beehives SwarmPopulationPercentage 0.2
        /beehives MaxTemperatureGrowth 10
        """
      Then the chat reads:
        """
        BeehiveRadius is now 35.
        MaxBeePopulation is now 50000.
        BeehiveConsideredEmptyBelowPopulation is now 500.
        PopulationPercentRequirementForSwarm is now 80.
        SwarmPopulationPercentage is now 0.2.
        MaxTemperatureGrowth is now 10.
        """

    Scenario Outline: <typed> is understood
      When the beekeeper types "/BeeHives <typed>"
      And the beekeeper types "/beehives <setting>"
      Then the chat reads:
        """
        <setting> is now <value>.
        <setting> is <value>.
        """

      Examples:
        | typed                                                | setting                                          | value  |
        | beehiveradius 12                                     | BeehiveRadius                                    | 12     |
        | MaxBeePopulation 120,000                             | MaxBeePopulation                                 | 120000 |
        | TemperatureOptimal -2.5                              | MaxTemperatureGrowth                             | -2.5   |
        | SwarmCooldownDays 1,000                              | SwarmCooldownDays                                | 1000   |
        | SwarmPopulationPercentage 0,125                      | SwarmPopulationPercentage                        | 0.125  |
        | SwarmPopulationPercentage .50                        | SwarmPopulationPercentage                        | 0.5    |
        | SwarmPopulationPercentage 30%                        | SwarmPopulationPercentage                        | 0.3    |
        | SwarmPopulationPercentage 12,5 %                     | SwarmPopulationPercentage                        | 0.125  |
        | SwarmPopulationPercentageWhenNoBeehivesAvailable 20% | SwarmPopulationPercentageWhenNoBeehivesAvailable | 20     |
        | SwarmPopulationPercentageWhenNoBeehivesAvailable 2,5 | SwarmPopulationPercentageWhenNoBeehivesAvailable | 2.5    |
        | PopulationPercentRequirementForSwarm 75%             | PopulationPercentRequirementForSwarm             | 75     |

  Rule: A bad command changes nothing, and names the cause

    Scenario Outline: A share of <typed> is refused
      When the beekeeper types "/beehives SwarmPopulationPercentage <typed>"
      And the beekeeper types "/beehives SwarmPopulationPercentage"
      Then the chat reads:
        """
        <typed> is out of range: SwarmPopulationPercentage must be from 0 to 1. <advice>
        SwarmPopulationPercentage is 0.2.
        """

      Examples: A number that would do as a percentage gets both spellings
        | typed | advice                                 |
        | 20    | It is a share, so write 0.2 or 20%.    |
        | 1.5   | It is a share, so write 0.015 or 1.5%. |
        | 100   | It is a share, so write 1 or 100%.     |
        | 101   |                                        |
        | 120%  |                                        |
        | -0.2  |                                        |

    Scenario Outline: <command> is refused
      When the beekeeper types "<command>"
      Then the chat reads:
        """
        <reply>
        """
      When the beekeeper types "/beehives"
      Then the chat shows "BeehiveRadius is 35."
      And the chat shows "SwarmCooldownDays is 3."

      Examples:
        | command                          | reply                                                       |
        | /beehive BeehiveRadius 10        | Unknown command "/beehive". Did you mean /beehives?         |
        | /beehives BehiveRadios 10        | Unknown setting "BehiveRadios". Did you mean BeehiveRadius? |
        | /beehives SETPOPULATON 10        | Unknown setting "SETPOPULATON". Did you mean setPopulation? |
        | /beehives BeehiveRadius 10.5     | BeehiveRadius takes a whole number, not "10.5".             |
        | /beehives BeehiveRadius 10 20    | BeehiveRadius takes a whole number, not "10 20".            |
        | /beehives SwarmCooldownDays soon | SwarmCooldownDays takes a number, not "soon".               |
        | /beehives SwarmCooldownDays 5%   | SwarmCooldownDays takes a number, not "5%".                 |
        | /beehives SwarmCooldownDays NaN  | SwarmCooldownDays takes a number, not "NaN".                |
        | /beehives debugUnload yes        | debugUnload takes true or false, not "yes".                 |

    Scenario Outline: <command> is refused while the area is unloaded
      When the beekeeper looks at hive A
      And the area is unloaded
      And the beekeeper types "/beehives <command>"
      And the area is loaded again
      And the beekeeper types "/beehives BeehiveRadius"
      Then the chat reads:
        """
        The area is unloaded, and nothing in it can change until it is loaded again.
        BeehiveRadius is 35.
        """
      And hive A has 1000 bees

      Examples:
        | command           |
        | setPopulation 200 |
        | BeehiveRadius 10  |

  Rule: A command has at most 200 characters, and is one of /beehives

    Scenario: 200 characters are read
      When the beekeeper types "/beehives BeehiveRadius 00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000040"
      Then the chat shows "BeehiveRadius is now 40"

    Scenario: 201 are not
      When the beekeeper types "/beehives BeehiveRadius 000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000040"
      Then the chat shows "the limit is 200 characters"

    Scenario: Another mod's command is not obeyed
      When the beekeeper types "/hives BeehiveRadius 40"
      Then the chat shows "Did you mean /beehives?"

  Rule: A setting takes both ends of its range, and nothing beyond

    Scenario Outline: The ends of <setting>
      When the beekeeper types "/beehives <setting> <least>"
      And the beekeeper types "/beehives <setting> <most>"
      And the beekeeper types "/beehives <setting> -1"
      Then the chat shows "<setting> is now <least>."
      And the chat shows "<setting> is now <most>."
      And the chat shows "must be from <least> to <most>."

      Examples:
        | setting                              | least | most  |
        | PopulationPercentRequirementForSwarm | 0     | 100   |
        | PreSwarmDurationHours                | 0.1   | 10000 |
        | SwarmCooldownDays                    | 0     | 10000 |
