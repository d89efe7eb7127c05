Feature: Catching up after the area was unloaded
  While the beekeeper is away the clock and the weather go on, but the area stands still. Loading it
  again catches up, to exactly what would have happened with the beekeeper watching.

  Background:
    Given it is day 1 at 07:00
    And a hive A with 45000 bees
    And hive A is 100% prepared to swarm

  Rule: A swarm is neither missed nor made up

    @check.12
    Scenario: A swarm that was due at 08:00 has started at 08:00
      Given hive A has 10 flowers nearby
      When the area is unloaded
      And time passes until day 1 at 09:30
      Then there is no swarm
      And hive A has 45000 bees
      And hive A has no grams of honey
      When the area is loaded again
      Then the swarm plans to take 2251 bees
      And the swarm has 1125 bees
      And hive A has 43915 bees
      And hive A has 20 grams of honey

    @check.12
    Scenario: Back at 07:59, there is no swarm yet
      When the area is unloaded
      And 59 minutes pass
      And the area is loaded again
      Then there is no swarm
      And hive A is 100% prepared to swarm

    @check.12
    Scenario: A cold morning brings no swarm, though it is warm on leaving and on return
      Given hive A has 10 flowers nearby
      And hive A has 25 grams of feed
      When the area is unloaded
      And the temperature is 5 degrees
      And time passes until day 1 at 12:00
      And the temperature is 20 degrees
      And 3 hours pass
      Then hive A has 25 grams of feed
      And hive A is 100% prepared to swarm
      When the area is loaded again
      Then hive A has sent out no swarms
      And hive A has no grams of feed
      And hive A has 45020 bees
      And hive A has 30 grams of honey
      And hive A is 66% prepared to swarm

    @check.12
    Scenario: A warm morning brings a swarm, though it is cold on return
      When the area is unloaded
      And 1 hour passes
      And the temperature is 5 degrees
      And 1 hour passes
      And the area is loaded again
      Then the swarm has 750 bees
      And hive A has 44230 bees

    @check.12
    Scenario: The weather reaches the area only when it is loaded
      Given a hive B with 45000 bees, 10 blocks east of hive A
      When the area is unloaded
      And the temperature is 5 degrees
      Then the info of hive B shows "Bees are preparing to swarm"
      When the area is loaded again
      Then the info of hive B does not show "Bees are preparing to swarm"

  Rule: A swarm carries on from any phase

    @check.13
    Scenario Outline: Away from 09:00 to <back>, while the swarm builds
      Given a hive B with 100 bees, 10 blocks east of hive A
      When time passes until day 1 at 09:00
      And the area is unloaded
      And time passes until day 1 at <back>
      Then the swarm has 3000 bees
      And hive A has 42000 bees
      When the area is loaded again
      Then the swarm is <state>
      And the swarm has <swarm> bees
      And hive A has <left> bees

      Examples:
        | back  | state       | swarm | left  |
        | 10:00 | building    | 6000  | 39000 |
        | 10:59 | building    | 8950  | 36050 |
        | 11:00 | hanging out | 9000  | 36000 |
        | 13:00 | hanging out | 9000  | 36000 |

    @check.14
    Scenario Outline: Away from 11:00 to <back>, while the swarm hangs out
      Given a hive B with 100 bees, 10 blocks east of hive A
      When time passes until day 1 at 11:00
      And the area is unloaded
      And time passes until day 1 at <back>
      Then the swarm is hanging out
      And the info of the swarm shows "Hours until it picks: 5"
      And hive B has 100 bees
      When the area is loaded again
      Then the swarm <state>
      And hive B has <arrived> bees

      Examples:
        | back  | state                  | arrived |
        | 15:59 | is hanging out         | 100     |
        | 16:00 | is migrating to hive B | 100     |
        | 17:00 | is migrating to hive B | 4600    |
        | 20:00 | has settled in hive B  | 9100    |

    @check.15
    Scenario Outline: Away from 16:30 to <back>, while the swarm migrates
      Given a hive B with 100 bees, 10 blocks east of hive A
      When time passes until day 1 at 16:30
      And the area is unloaded
      And time passes until day 1 at <back>
      Then the swarm has 6750 bees
      And hive B has 2350 bees
      When the area is loaded again
      Then hive B has <arrived> bees
      And <swarm>

      Examples:
        | back  | arrived | swarm                   |
        | 17:30 | 6850    | the swarm has 2250 bees |
        | 17:59 | 9025    | the swarm has 75 bees   |
        | 18:00 | 9100    | there is no swarm       |
        | 23:00 | 9100    | there is no swarm       |

  Rule: A swarm's whole life can pass unseen

    @check.16
    Scenario Outline: Away from <left>, a skep is populated and the cooldown counts from 08:00
      Given an empty reed skep S, 5 blocks north of hive A
      When time passes until day 1 at <left>
      And the area is unloaded
      And 2 days pass
      Then hive A has 45000 bees
      And skep S is "game:skep-reed-empty-north"
      When the area is loaded again
      Then the swarm has settled in skep S
      And skep S is "game:skep-reed-populated-north"
      And skep S has 9000 bees
      And hive A has 36000 bees
      And hive A may next swarm on day 4 at 08:00

      Examples:
        | left  |
        | 07:59 |
        | 08:00 |

    @check.16
    Scenario: A year away holds every swarm that the hive could afford
      When the area is unloaded
      And 365 days pass
      Then hive A has sent out no swarms
      When the area is loaded again
      # Swarms of 2250, 2137 and 2030 bees start on days 1, 5 and 9.
      Then hive A has sent out 3 swarms
      And the third swarm has dispersed
      And hive A has 38583 bees
      And hive A may next swarm on day 12 at 08:00

  Rule: The retry takes place unseen as well

    @check.17
    Scenario Outline: With no home, on return at <back> next day the swarm <state>
      When time passes until day 1 at 16:00
      And the area is unloaded
      And time passes until day 2 at <back>
      Then the swarm has 2250 bees
      When the area is loaded again
      Then the swarm <state>
      And <lost> bees were lost to dispersal

      Examples:
        | back  | state          | lost |
        | 11:59 | is hanging out | no   |
        | 12:00 | has dispersed  | 2250 |
        | 20:00 | has dispersed  | 2250 |

    @check.17
    Scenario: A home put up before leaving is taken at 08:00 next day
      When time passes until day 1 at 17:00
      And a hive B with 100 bees, 10 blocks east of hive A
      And the area is unloaded
      And time passes until day 2 at 09:00
      Then hive B has 100 bees
      When the area is loaded again
      Then the swarm is migrating to hive B
      And hive B has 1225 bees

  Rule: With debugUnload, the chat tells what was caught up on

    @check.18
    Scenario: A start, each swarm event, each change of population, and an end
      Given a hive B with 100 bees, 10 blocks east of hive A
      And the beekeeper types "/beehives debugUnload true"
      When the area is unloaded
      And 1 day passes
      Then the chat does not show "Catch-up"
      When the area is loaded again
      Then the chat reads:
        """
        debugUnload is true.
        Catch-up started: from day 1 at 07:00 to day 2 at 07:00.
        On day 1 at 08:00 the swarm of hive A started building, to take 9000 bees.
        On day 1 at 11:00 the swarm of hive A started hanging out with 9000 bees.
        On day 1 at 16:00 the swarm of hive A started migrating to hive B.
        On day 1 at 18:00 the swarm of hive A settled in hive B.
        Population of hive A: 45000 to 36000 (-9000).
        Population of hive B: 100 to 9100 (+9000).
        Catch-up finished: 4 swarm events.
        """

    @check.18
    Scenario: Each absence tells only what it missed
      Given the beekeeper types "/beehives debugUnload true"
      When time passes until day 1 at 12:05
      And the area is unloaded
      And time passes until day 1 at 20:00
      And the area is loaded again
      And the area is unloaded
      And 1 day passes
      And the area is loaded again
      Then the chat reads:
        """
        debugUnload is true.
        Catch-up started: from day 1 at 12:05 to day 1 at 20:00.
        On day 1 at 16:00 the swarm of hive A found no target, and will retry on day 2 at 08:00.
        Population of hive A: 42750 to 42750 (+0).
        Catch-up finished: 1 swarm event.
        Catch-up started: from day 1 at 20:00 to day 2 at 20:00.
        On day 2 at 12:00 the swarm of hive A dispersed with 2250 bees.
        Population of hive A: 42750 to 42750 (+0).
        Catch-up finished: 1 swarm event.
        """

    @check.18
    Scenario: Swarms that did not appear are told too
      Given the beekeeper types "/beehives SwarmPopulationPercentageWhenNoBeehivesAvailable 0"
      And leaves fill every free block within 5 blocks of hive A
      And a hive B with 100 bees, 10 blocks east of hive A
      And a hive C with 45000 bees, 100 blocks east of hive A
      And hive C is 100% prepared to swarm
      When the area is unloaded
      And the beekeeper types "/beehives debugUnload true"
      And 2 hours pass
      And the area is loaded again
      Then the chat shows "On day 1 at 08:00 hive A skipped a swarm for want of a free block."
      And the chat shows "On day 1 at 08:00 hive C skipped a swarm that would have had no bees."

    @check.18
    Scenario: Unless asked, catching up is silent
      When the area is unloaded
      And 1 day passes
      And the area is loaded again
      Then the chat is empty

    @check.18
    Scenario: debugUnload false switches the messages off again
      Given the beekeeper types:
        """
        /beehives debugUnload TRUE
        /beehives debugUnload
        /beehives debugUnload false
        /beehives debugUnload
        """
      When the area is unloaded
      And 1 day passes
      And the area is loaded again
      Then the chat reads:
        """
        debugUnload is true.
        debugUnload is true.
        debugUnload is false.
        debugUnload is false.
        """
