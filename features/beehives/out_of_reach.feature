Feature: What is out of the beekeeper's reach

  Background:
    Given a hive A with 1000 bees
    And an empty hive B, 10 blocks east of hive A

  Rule: Nothing about a hive changes while its area is unloaded

    Scenario Outline: "<step>" is refused
      When the area is unloaded
      Then the step "<step>" is refused with "The area is unloaded"

      Examples:
        | step                                   |
        | hive B stands 12 blocks east of hive A |
        | hive A has 6 flowers nearby            |
        | hive A has 100 grams of feed           |
        | hive A has 100 grams of honey          |
        | hive A is 50% prepared to swarm        |
        | the beekeeper uses a wrench on hive A  |
        | the beekeeper removes hive B           |

  Rule: The past cannot be changed

    Scenario: The clock is not set once time has passed
      When 1 hour passes
      Then the step "it is day 5 at 00:00" is refused with "The clock cannot be set"

  Rule: A hive cannot be moved onto another, nor be overfilled

    Scenario: A hive that is moved leaves its place free, and takes the new one
      Given hive B stands 12 blocks east of hive A
      And a wood block 10 blocks east of hive A
      Then the step "a stone block 12 blocks east of hive A" is refused with "hive B is in that place"

    Scenario: A hive may be put where it stands
      Given hive B stands 10 blocks east of hive A
      Then the step "a stone block 10 blocks east of hive A" is refused with "hive B is in that place"

    Scenario: A new hive holds no more than the maximum
      Then the step "a hive C with 50001 bees, 5 blocks north of hive A" is refused with "must be from 0 to 50000"
