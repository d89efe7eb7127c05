Feature: Finding a new home
  When it has hung out, a swarm looks for an empty hive or skep within 35 blocks of the hive that it
  came from. Each gets a score, and the highest wins:

    (1 - distance / 36) × (1 + flowers), doubled by a filled frame or a feed frame

  Here the swarm starts at 08:00 and picks at 16:00.

  Background:
    Given a hive A with 45000 bees

  Rule: A hive is open to swarms while it has fewer than 500 bees

    @check.1
    Scenario: 499 bees are few enough, and 500 are not
      Given a hive B with 1000 bees, 10 blocks east of hive A
      And the beekeeper looks at hive B
      When the beekeeper types:
        """
        /beehives BeehiveConsideredEmptyBelowPopulation 500
        /beehives setPopulation 499
        """
      Then hive B is open to swarms
      When the beekeeper types "/beehives setPopulation 500"
      Then hive B is not open to swarms

    @check.1
    Scenario Outline: With a threshold of <threshold>, a swarm beside a hive of <bees> bees is <state>
      Given the beekeeper types "/beehives BeehiveConsideredEmptyBelowPopulation <threshold>"
      And a hive B with <bees> bees, 10 blocks east of hive A
      When time passes until day 1 at 16:00
      Then the swarm is <state>

      Examples:
        | threshold | bees | state               |
        | 500       | 0    | migrating to hive B |
        | 500       | 499  | migrating to hive B |
        | 500       | 500  | hanging out         |
        | 500       | 501  | hanging out         |
        | 2000      | 1999 | migrating to hive B |
        | 0         | 0    | hanging out         |

    @check.1
    Scenario: A swarm never returns to its own hive
      When time passes until day 1 at 12:00
      And the beekeeper looks at hive A
      And the beekeeper types "/beehives setPopulation 0"
      And time passes until day 2 at 12:00
      Then hive A is open to swarms
      And the swarm has dispersed

  Rule: The radius is a straight line from the swarm's hive, and includes its edge

    @check.6
    Scenario Outline: With a radius of <radius> and a hive <way>, the swarm is <state>
      Given the beekeeper types "/beehives BeehiveRadius <radius>"
      And a hive B with 100 bees, <way> of hive A
      When time passes until day 1 at 16:00
      Then the swarm is <state>

      Examples:
        | radius | way                                | state               |
        | 35     | 35 blocks east                     | migrating to hive B |
        | 35     | 35 blocks west                     | migrating to hive B |
        | 35     | 35 blocks north                    | migrating to hive B |
        | 35     | 35 blocks south                    | migrating to hive B |
        | 35     | 36 blocks east                     | hanging out         |
        | 35     | 36 blocks west                     | hanging out         |
        | 35     | 21 blocks west and 28 blocks south | migrating to hive B |
        | 35     | 35 blocks east and 1 block north   | hanging out         |
        | 100    | 100 blocks east                    | migrating to hive B |
        | 1      | 1 block north                      | migrating to hive B |
        | 0      | 1 block north                      | hanging out         |

    @check.6
    Scenario Outline: Height counts too: with a radius of 7 and a hive <way>, the swarm is <state>
      Given the beekeeper types "/beehives BeehiveRadius 7"
      And a hive B with 100 bees, <way> hive A
      When time passes until day 1 at 16:00
      Then the swarm is <state>

      Examples:
        | way                               | state               |
        | 7 blocks above                    | migrating to hive B |
        | 8 blocks above                    | hanging out         |
        | 3 blocks north and 6 blocks above | migrating to hive B |
        | 5 blocks east and 5 blocks above  | hanging out         |
        | 5 blocks south and 5 blocks above | hanging out         |

    @check.6
    Scenario Outline: Between two hives off the ground, only the difference in height counts
      Given the beekeeper types "/beehives BeehiveRadius 7"
      And a hive B with 45000 bees, 100 blocks east and 3 blocks above hive A
      And a hive C with 100 bees, <way> hive B
      When time passes until day 1 at 16:00
      Then the swarm of hive B is <state>

      Examples:
        | way                              | state               |
        | 7 blocks above                   | migrating to hive C |
        | 6 blocks east and 3 blocks below | migrating to hive C |
        | 7 blocks east and 2 blocks below | hanging out         |

    @check.6
    Scenario Outline: Each hive has its own radius, <way> of the first as well
      Given a hive B with 45000 bees, <way> of hive A
      And a hive C with 100 bees, <onward> of hive B
      When time passes until day 1 at 16:00
      Then the swarm of hive B is migrating to hive C
      And the swarm of hive A is hanging out

      Examples:
        | way                                  | onward                             |
        | 200 blocks east and 305 blocks north | 21 blocks east and 28 blocks north |
        | 200 blocks west and 305 blocks south | 21 blocks west and 28 blocks south |
        | 180 blocks east and 305 blocks south | 35 blocks west                     |

  Rule: The highest score wins

    @check.6
    Scenario: A little farther, with more flowers and a frame, beats near and bare
      Given a hive B with 100 bees, 10 blocks east of hive A
      And hive B has 2 flowers nearby
      And a hive C with 100 bees, 12 blocks west of hive A
      And hive C has 6 flowers nearby
      And hive C has a filled frame
      When time passes until day 1 at 18:00
      Then hive C has 9124 bees
      And hive B has 100 bees

    @check.6
    Scenario Outline: <why>
      Given a hive B with 100 bees, <B away> blocks east of hive A
      And hive B has <B flowers> flowers nearby
      And a hive C with 100 bees, <C away> blocks west of hive A
      And hive C has <C flowers> flowers nearby
      When time passes until day 1 at 16:00
      Then the swarm is migrating to hive <winner>

      Examples: Scores are given in 36ths
        | why                                          | B away | B flowers | C away | C flowers | winner |
        | Distance alone decides, 25 to 26             | 11     | 0         | 10     | 0         | C      |
        | Flowers alone decide, 156 to 182             | 10     | 5         | 10     | 6         | C      |
        | A flower outweighs the distance, 26 to 28    | 10     | 0         | 22     | 1         | C      |
        | The distance outweighs a flower, 26 to 24    | 10     | 0         | 24     | 1         | B      |
        | A tie at 26 goes to the nearer, placed first | 10     | 0         | 23     | 1         | B      |
        | A tie at 26 goes to the nearer, placed last  | 23     | 1         | 10     | 0         | C      |
        | A full tie goes to the one placed first      | 10     | 3         | 10     | 3         | B      |
        | Flowers count at the very edge, 26 to 27     | 10     | 0         | 35     | 26        | C      |

    @check.6
    Scenario Outline: Of two equal hives, hive <winner> wins when hive C has <stores>
      Given a hive B with 100 bees, 10 blocks east of hive A
      And a hive C with 100 bees, 10 blocks west of hive A
      And hive C has <stores>
      When time passes until day 1 at 16:00
      Then the swarm is migrating to hive <winner>

      Examples:
        | stores              | winner |
        | a feed frame        | C      |
        | a filled frame      | C      |
        | 1 gram of feed      | C      |
        | no grams of feed    | B      |
        | 999 grams of honey  | B      |
        | 1000 grams of honey | C      |
        | 1001 grams of honey | C      |

    @check.6
    Scenario Outline: Frames double a score, once: <bare> for the bare hive against 2 × <framed>
      Given a hive B with 100 bees, <B away> blocks east of hive A
      And a hive C with 100 bees, <C away> blocks west of hive A
      And hive C has a feed frame
      And hive C has a filled frame
      When time passes until day 1 at 16:00
      Then the swarm is migrating to hive <winner>

      Examples: Scores are given in 36ths
        | B away | bare | C away | framed | winner |
        | 3      | 33   | 19     | 17     | C      |
        | 2      | 34   | 19     | 17     | B      |

    @check.6
    Scenario: The choice is made at the end of hanging out, not before
      Given a hive B with 100 bees, 10 blocks east of hive A
      When time passes until day 1 at 15:59
      And a hive C with 100 bees, 9 blocks west of hive A
      And 1 minute passes
      And a hive D with 100 bees, 2 blocks north of hive A
      And 2 hours pass
      Then the swarm has settled in hive C

  Rule: An empty skep is a home too

    @check.7
    Scenario Outline: A <straw> skep facing <facing> is exchanged as the migration starts
      Given an empty <straw> skep S facing <facing>, 5 blocks north of hive A
      When time passes until day 1 at 15:59
      Then skep S is "game:skep-<straw>-empty-<facing>"
      And skep S is open to swarms
      And the info of the swarm shows "Eligible targets: 1"
      When 1 minute passes
      Then the swarm is migrating to skep S
      And skep S is "game:skep-<straw>-populated-<facing>"
      And skep S is not open to swarms
      And skep S has no bees

      Examples:
        | straw   | facing |
        | reed    | north  |
        | papyrus | west   |

    @check.7
    Scenario: A skep counts the bees that enter, and has no upkeep
      Given an empty reed skep S, 5 blocks north of hive A
      And skep S has 10 flowers nearby
      When time passes until day 1 at 17:00
      Then skep S has 4500 bees
      When 1 day passes
      And the temperature is 0 degrees
      And 1 day passes
      Then skep S has 9000 bees

    @check.7
    Scenario: A populated skep takes no second swarm, however few its bees
      Given the beekeeper types "/beehives SwarmPopulationPercentage 1%"
      And an empty reed skep S, 5 blocks north of hive A
      When time passes until day 6 at 12:00
      Then skep S has 450 bees
      And the second swarm has dispersed

    @check.7
    Scenario Outline: With <flowers> by the skep, a slightly nearer hive <outcome>
      Given an empty reed skep S, 11 blocks north of hive A
      And skep S has <flowers> nearby
      And a hive B with 100 bees, 10 blocks east of hive A
      When time passes until day 1 at 16:00
      Then the swarm is migrating to <winner>
      And skep S is "game:skep-reed-<skep>-north"

      Examples:
        | flowers    | outcome | winner | skep      |
        | no flowers | wins    | hive B | empty     |
        | a flower   | loses   | skep S | populated |
