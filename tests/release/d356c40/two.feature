Feature: One pass and one failure
  Scenario: A right count
    Given Alice has 1 seed
    Then Alice has 1 seed

  Scenario: A wrong count
    Given Alice has 1 seed
    Then Alice has 2 seeds
