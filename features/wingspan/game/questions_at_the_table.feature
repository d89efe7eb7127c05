Feature: Questions at the table
  Each of these is a question that comes up in play, and whose answer takes more than one rule.

  Scenario: A repeated hunt catches twice, but feeds a vulture only once
    Given Alice has American Kestrel in grassland
    And Alice has Northern Mockingbird in grassland
    And Bob has Turkey Vulture in wetland
    And the birdfeeder holds seed, fish, fruit and invertebrate
    And the next roll is rodent
    And the next roll is rodent and fish
    When Alice chooses to lay eggs
    And Alice lays 3 eggs on Northern Mockingbird
    And Alice activates Northern Mockingbird
    And Alice repeats American Kestrel
    And Bob activates Turkey Vulture
    And Bob takes 1 seed from the birdfeeder
    And Alice activates American Kestrel
    Then American Kestrel has 2 cached rodents
    And Bob has 1 seed
    And it is Bob's turn

  Scenario: Eggs laid with the last cube count for the round goal
    Given the round 1 goal is eggs in grassland
    And each player has 1 action cube left
    And Alice has Wild Turkey in grassland
    And Bob has House Wren in grassland
    And House Wren has 1 egg
    When Alice chooses to lay eggs
    And Alice lays 2 eggs on Wild Turkey
    And Bob passes
    Then Alice scores 4 points from the round 1 goal
    And Bob scores 1 point from the round 1 goal

  Scenario: An egg paid for a bird turns first place into a tie, worth (4 + 1) / 2 rounded down
    Given the round 1 goal is eggs in grassland
    And Alice has Wild Turkey in grassland
    And Wild Turkey has 2 eggs
    And Bob has House Wren in grassland
    And House Wren has 1 egg
    And Alice holds Killdeer
    And Alice has 1 seed
    When Alice plays Killdeer in grassland paying 1 seed and 1 egg from Wild Turkey
    And the round ends
    Then Alice scores 2 points from the round 1 goal
    And Bob scores 2 points from the round 1 goal

  Scenario: A raven may spend an egg that was laid in the same turn
    Given Alice has Common Raven in grassland
    And Alice has Wild Turkey in forest
    When Alice chooses to lay eggs
    And Alice lays 2 eggs on Wild Turkey
    And Alice activates Common Raven
    And Alice discards 1 egg from Wild Turkey
    And Alice takes 2 fish from the supply
    Then Alice has 2 fish
    And Wild Turkey has 1 egg

  Scenario: Whoever a hummingbird lets start can take the only fish
    Given a game with Alice, Bob and Carol
    And Alice has Ruby-throated Hummingbird in forest
    When Alice chooses to gain food
    And Alice takes 1 seed from the birdfeeder
    And Alice activates Ruby-throated Hummingbird
    And Alice chooses Carol to go first
    And Carol takes 1 fish from the birdfeeder
    Then Carol has 1 fish
    And Alice cannot take 1 fish from the birdfeeder

  Scenario: A hunter scores 5 as a bird and 2 for Falconer without ever hunting
    Given Alice has the bonus card Falconer
    And Alice holds American Kestrel
    And Alice has 1 invertebrate
    And Alice has 1 rodent
    When Alice plays American Kestrel in grassland paying 1 invertebrate and 1 rodent
    Then Alice scores 2 points from bonus cards
    And Alice scores 7 points

  Scenario: With the points level, food from the last turn wins the game and a card does not
    Given it is round 4
    And each player has 1 action cube left
    When Alice chooses to gain food
    And Alice takes 1 fruit from the birdfeeder
    And Bob chooses to draw cards
    And Bob draws 1 card from the deck
    Then Alice scores 0 points
    And Bob scores 0 points
    And Alice wins
