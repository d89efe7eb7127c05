Feature: An edited card
  Scenario: American Goldfinch gives 5 seeds and is worth 8 points
    Given Alice holds American Goldfinch
    And Alice has 2 seeds
    When Alice plays American Goldfinch in grassland
    And Alice activates American Goldfinch
    Then Alice has 5 seeds
    And Alice scores 8 points from birds
