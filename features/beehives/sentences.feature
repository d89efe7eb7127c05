Feature: A tour of the beehive sentences
  Every sentence about bees is used here once, to copy from. A scenario starts on day 1 at 00:00, at
  20 degrees, with the default settings, and with no flowers, feed or honey.

  Scenario: A swarm moves house
    Given it is day 1 at 07:00
    And a hive A with 45000 bees
    And hive A is 100% prepared to swarm
    And a hive B with 100 bees, 10 blocks east of hive A
    And hive B has 6 flowers nearby
    And hive B has a feed frame
    And a wood block 3 blocks east of hive A
    Then hive B is open to swarms
    And the info of hive A shows "Ready to swarm"
    When time passes until day 1 at 08:00
    And 90 minutes pass
    Then the swarm is building
    And the swarm plans to take 9000 bees
    And the swarm has 4500 bees
    And hive A has 40500 bees
    And the swarm hangs on a wood block
    And the swarm is 2 blocks east of hive A
    And the info of the swarm shows "Population: 4500"
    When 90 minutes pass
    Then the swarm is hanging out
    And the info of the swarm reads:
      """
      State: HangingOut
      Population: 9000
      Eligible targets: 1
      Hours until it picks: 5
      """
    When 5 hours pass
    Then the swarm is migrating to hive B
    When time passes until day 2 at 08:00
    Then it is day 2 at 08:00
    And the swarm has settled in hive B
    And there is no swarm
    And hive A has sent out 1 swarm
    And hive A may next swarm on day 4 at 08:00

  Scenario: A skep is populated while nobody is there
    Given a hive A with 45000 bees
    And an empty reed skep S, 5 blocks north of hive A
    And an empty papyrus skep T facing west, 6 blocks south of hive A
    When the area is unloaded
    And 1 day passes
    And the area is loaded again
    Then skep S is "game:skep-reed-populated-north"
    And skep S is populated
    And skep T is empty
    And the chat is empty
    And the step "the area is loaded again" is refused with "The area is already loaded"

  Scenario: Homes that are put up too late
    Given a hive A with 45000 bees
    And leaves fill every free block within 2 blocks of hive A
    When 3 hours pass
    Then hive A is 50% prepared to swarm
    When 5 hours pass
    And a wood block 3 blocks east of hive A
    Then the swarm sits on the ground
    When time passes until day 2 at 12:00
    And a hive B with 100 bees, 10 blocks east of hive A
    And an empty reed skep S, 5 blocks north of hive A
    And an empty papyrus skep T facing west, 6 blocks south of hive A
    Then the swarm has dispersed
    When the beekeeper removes hive B
    Then 100 bees were lost to removal

  Scenario: Weather and stores
    Given the temperature is 5 degrees
    And a hive A with 1000 bees
    And hive A has 3 flowers nearby
    And hive A has 100 grams of feed
    When 2 hours pass
    And the temperature is 20 degrees
    And 10 hours pass
    And the temperature is 5 degrees
    And 1 hour passes
    Then hive A has 30 grams of honey
    And hive A has 70 grams of feed
    And 60 bees were gained by growth

  Scenario: Commands and the wrench
    Given a hive A with 1000 bees
    And the beekeeper looks at hive A
    And the beekeeper types "/beehives BeehiveRadius 35"
    And the beekeeper types:
      """
      /beehives setPopulation 200
      """
    Then the chat reads:
      """
      BeehiveRadius is now 35.
      The population of hive A is now 200 bees.
      """
    When the beekeeper looks at hive A
    And the beekeeper types "/beehives BeehiveRadius 35"
    And the beekeeper types:
      """
      /beehives setPopulation 45000
      """
    And the beekeeper uses a wrench on hive A
    Then the chat shows "BeehiveRadius is now 35"
    And the info of hive A reads:
      """
      Population: 45000
      Swarming is disabled on this beehive.
      """
    And swarming is disabled on hive A

  Scenario: A high block, and one that is taken away
    Given a hive A with 45000 bees
    And an empty hive B, 10 blocks east of hive A
    And a wood block 3 blocks east of hive A
    And a stone block 4 blocks north and 2 blocks above hive A
    When the beekeeper removes the wood block 3 blocks east of hive A
    And time passes until day 1 at 11:00
    Then the swarm hangs on a stone block
    And the swarm is 3 blocks north and 2 blocks above hive A
    And the swarm has at least 9000 bees
    And hive B is empty
    And the step "a wood block 1 block below hive A" is refused with "under the ground"
    And the step "the beekeeper removes the wood block 3 blocks east of hive A" is refused with "no wood block"
    When 6 hours pass
    Then the swarm is migrating

  Scenario: Height counts towards a distance
    The skep is 30 blocks along the ground, but 50 in a straight line, and a swarm flies 35.

    Given a hive A with 45000 bees
    And an empty skep S, 30 blocks east and 40 blocks above hive A
    When time passes until day 1 at 11:00
    Then the info of the swarm shows "Eligible targets: 0"
    When an empty hive B, 10 blocks east of hive A
    Then the info of the swarm shows "Eligible targets: 1"

  Scenario: Waiting for a swarm, and following it
    Given a hive A with 45000 bees
    And no empty hive or skep is within range of hive A
    When time passes until hive A swarms
    Then it is day 1 at 08:00
    And hive A is on cooldown
    When an empty hive B, 10 blocks east of hive A
    Then hive B has received no swarm
    And hive B is not on cooldown
    When 10 hours pass
    Then hive B has received 1 swarm
    And the swarm has not dispersed

  Scenario: A hive whose swarming is off from the start
    Given a hive A with 45000 bees
    And swarming is disabled on hive A
    When 2 days pass
    Then hive A has sent out no swarm

  Scenario: A hive is put somewhere else
    Given a hive A with 45000 bees
    And an empty hive B, 500 blocks east of hive A
    And hive B stands 12 blocks east of hive A
    When 2 days pass
    Then hive B is populated

  Scenario: What a long absence costs
    Given a hive A with 1000 bees
    When the area is unloaded
    And 300 days pass
    And the area is loaded again
    Then hive A has been worked out 2 times
