Feature: A hive's hourly upkeep
  On every full hour a hive that is not empty lives by the weather. When it is warm, each flower
  nearby brings 2 bees and 1 gram of honey. When it is cold, the hive eats 10 grams of feed, or
  loses 20 bees if it has none.

  Rule: Warm hours bring bees and honey

    Scenario: Upkeep comes on the full hour, and not in between
      Given it is day 1 at 07:00
      And a hive A with 1000 bees
      And hive A has 3 flowers nearby
      And hive A has 100 grams of feed
      When 59 minutes pass
      Then hive A has 1000 bees
      When 1 minute passes
      Then hive A has 1006 bees
      When 9 hours pass
      Then hive A has 1060 bees
      And hive A has 30 grams of honey
      And hive A has 100 grams of feed
      And 60 bees were gained by growth
      And 1000 bees were gained by placing

    Scenario: Without flowers nothing grows
      Given a hive A with 1000 bees
      When 1 day passes
      Then hive A has 1000 bees
      And hive A has no grams of honey

    Scenario: Bees stop at the maximum, and honey does not
      Given a hive A with 49,975 bees
      And hive A has 5 flowers nearby
      When 5 hours pass
      Then hive A has 50,000 bees
      And hive A has 25 grams of honey

    Scenario: With the most flowers, the smallest colony fills its hive in three hours
      Given it is day 1 at 07:00
      And a hive A with 500 bees
      And hive A has 10,000 flowers nearby
      When 3 hours pass
      Then hive A has 50,000 bees
      And hive A has 30,000 grams of honey

    Scenario: Lowering the maximum stops growth, and kills no bees
      Given a hive A with 2000 bees
      And hive A has 5 flowers nearby
      When the beekeeper types "/beehives MaxBeePopulation 1000"
      And 5 hours pass
      Then hive A has 2000 bees

  Rule: Cold hours cost feed, and then bees

    Scenario Outline: <feed> grams of feed and <hours> cold hours leave <left> grams and <bees> bees
      Given the temperature is 5 degrees
      And a hive A with 1000 bees
      And hive A has 5 flowers nearby
      And hive A has <feed> grams of feed
      When <hours> hours pass
      Then hive A has <left> grams of feed
      And hive A has <bees> bees
      And hive A has no grams of honey

      Examples:
        | feed | hours | left | bees |
        | 100  | 3     | 70   | 1000 |
        | 30   | 3     | 0    | 1000 |
        | 30   | 5     | 0    | 960  |
        | 21   | 5     | 0    | 960  |
        | 0    | 5     | 0    | 900  |

    Scenario: Only the temperature on the hour counts
      Given a hive A with 1000 bees
      And hive A has 1 flower nearby
      And the temperature is 5 degrees
      When 59 minutes pass
      And the temperature is 20 degrees
      And 60 minutes pass
      And the temperature is 5 degrees
      And 1 minute passes
      Then 2 bees were gained by growth
      And 20 bees were lost to cold

  Rule: An empty hive has no upkeep

    Scenario Outline: At <degrees> degrees, <before> bees become <after> in a day
      Given the temperature is <degrees> degrees
      And a hive A with <before> bees
      And hive A has 1 flower nearby
      When 1 day passes
      Then hive A has <after> bees

      Examples:
        | degrees | before | after |
        | 20      | 499    | 499   |
        | 20      | 500    | 548   |
        | 5       | 499    | 499   |
        | 5       | 500    | 480   |
        | 5       | 599    | 499   |
        | 5       | 600    | 480   |

    Scenario: Where no hive counts as empty, the cold takes the last bee and no more
      Given the beekeeper types "/beehives BeehiveConsideredEmptyBelowPopulation 0"
      And the temperature is 5 degrees
      And a hive A with 50 bees
      When 1 day passes
      Then hive A has no bees
      And 50 bees were lost to cold

  Rule: The four rates are settings

    Scenario Outline: Rates of <born>, <honey>, <eaten> and <lost> over 2 warm hours and 4 cold ones
      Given the beekeeper types:
        """
        /beehives BeesPerFlowerPerHour <born>
        /beehives HoneyGramsPerFlowerPerHour <honey>
        /beehives FeedGramsPerColdHour <eaten>
        /beehives BeesLostPerColdHour <lost>
        """
      And a hive A with 1000 bees
      And hive A has 3 flowers nearby
      And hive A has 50 grams of feed
      When 2 hours pass
      And the temperature is 5 degrees
      And 4 hours pass
      Then hive A has <bees> bees
      And hive A has <stored> grams of honey
      And hive A has <feed> grams of feed

      Examples:
        | born | honey | eaten | lost | bees | stored | feed |
        | 7    | 5     | 25    | 3    | 1036 | 30     | 0    |
        | 0    | 0     | 0     | 3    | 1000 | 0      | 50   |
        | 1    | 1     | 50    | 0    | 1006 | 6      | 0    |

  Rule: Unless a scenario says otherwise, it is 20 degrees

    Scenario Outline: With warmth from <threshold> degrees, an hour leaves <bees> bees
      Given the beekeeper types "/beehives MaxTemperatureGrowth <threshold>"
      And a hive A with 1000 bees
      When 1 hour passes
      Then hive A has <bees> bees

      Examples:
        | threshold | bees |
        | 20        | 1000 |
        | 21        | 980  |
