@check.9
Feature: Where a swarm settles
  A swarm takes a free block within 5 blocks of its hive. It likes the side of a wood block best,
  then the side of any other solid block, and failing those the ground. Among equals it takes the
  nearest; among those, the lowest, then the westernmost and then the southernmost.

  Background:
    Given it is day 1 at 08:00
    And a hive A with 45000 bees
    And hive A is 100% prepared to swarm

  Scenario: Wood is preferred, even to nearer stone
    Given a stone block 2 blocks west of hive A
    And a wood block 4 blocks east of hive A
    When 1 minute passes
    Then the swarm hangs on a wood block
    And the swarm is 3 blocks east of hive A

  Scenario: Stone is preferred to the ground
    Given a stone block 4 blocks north of hive A
    When 1 minute passes
    Then the swarm hangs on a stone block
    And the swarm is 3 blocks north of hive A

  Scenario: With nothing to hang on, it sits on the ground beside its hive
    When 1 minute passes
    Then the swarm sits on the ground
    And the swarm is 1 block west of hive A

  Scenario Outline: There is no solid face on <neighbour>
    Given <neighbour>, 1 block west of hive A
    When 1 minute passes
    Then the swarm sits on the ground
    And the swarm is 1 block south of hive A

    Examples:
      | neighbour              |
      | a leaves block         |
      | a fence block          |
      | a hive B with 100 bees |
      | an empty reed skep S   |

  Scenario: Of two wood blocks it takes the nearer
    Given a wood block 4 blocks west of hive A
    And a wood block 3 blocks east of hive A
    When 1 minute passes
    Then the swarm is 2 blocks east of hive A

  Scenario Outline: With wood <way>, the swarm <rests>
    Given a wood block <way> of hive A
    When 1 minute passes
    Then the swarm <rests>

    Examples: The swarm's own block must be within 5 blocks, in a straight line
      | way                              | rests                 |
      | 6 blocks east                    | hangs on a wood block |
      | 6 blocks west                    | hangs on a wood block |
      | 6 blocks north                   | hangs on a wood block |
      | 6 blocks south                   | hangs on a wood block |
      | 7 blocks east                    | sits on the ground    |
      | 4 blocks east and 4 blocks north | hangs on a wood block |
      | 5 blocks east and 4 blocks north | sits on the ground    |

  Scenario Outline: Height counts towards the 5 blocks: with wood <way> its hive, the swarm <rests>
    Given a wood block <way> hive A
    When 1 minute passes
    Then the swarm <rests>

    Examples: The swarm hangs level with the wood
      | way                              | rests                                      |
      | 4 blocks east and 4 blocks above | is 3 blocks east and 4 blocks above hive A |
      | 5 blocks east and 4 blocks above | sits on the ground                         |
      | 1 block north and 5 blocks above | is 5 blocks above hive A                   |
      | 1 block north and 6 blocks above | sits on the ground                         |

  Scenario: Of two blocks that are equally near, it takes the lower
    Given a wood block 4 blocks west and 4 blocks above hive A
    And a wood block 5 blocks east and 3 blocks above hive A
    When 1 minute passes
    Then the swarm is 4 blocks east and 3 blocks above hive A

  Scenario: A block that has been removed holds no swarm, and its place is free
    Given a wood block 1 block west of hive A
    When the beekeeper removes the wood block 1 block west of hive A
    And 1 minute passes
    Then the swarm sits on the ground
    And the swarm is 1 block west of hive A
    And the step "the beekeeper removes the wood block 1 block west of hive A" is refused with "There is no wood block to remove: the swarm of hive A is in that place."

  Scenario: A hive that has been removed leaves its place free
    Given an empty hive B, 1 block west of hive A
    When the beekeeper removes hive B
    And 1 minute passes
    Then the swarm is 1 block west of hive A

  Scenario: A hive that is put somewhere else frees its old place, and takes the new one
    Given an empty hive B, 1 block south of hive A
    And hive B stands 1 block west of hive A
    When 1 minute passes
    Then the swarm is 1 block south of hive A

  Scenario: Wood that is overgrown on every side is of no use
    Given a wood block 2 blocks east of hive A
    And leaves fill every free block within 3 blocks of hive A
    And a stone block 5 blocks south of hive A
    When 1 minute passes
    Then the swarm hangs on a stone block
    And the swarm is 4 blocks south of hive A

  Scenario: With no free block there is no swarm, and the cooldown starts
    Given leaves fill every free block within 5 blocks of hive A
    When 3 hours pass
    Then there is no swarm
    And hive A has 45000 bees
    And hive A may next swarm on day 4 at 08:00

  Scenario: Two swarms never share a block, and the hive placed first chooses first
    Given a wood block 3 blocks east of hive A
    And a hive B with 45000 bees, 1 block east of hive A
    And hive B is 100% prepared to swarm
    When 1 minute passes
    Then the swarm of hive A is 2 blocks east of hive A
    And the swarm of hive B is 3 blocks east and 1 block south of hive A

  Scenario: A swarm that has gone frees its block
    Given a wood block 3 blocks east of hive A
    When time passes until day 5 at 08:00
    Then the second swarm is 2 blocks east of hive A
