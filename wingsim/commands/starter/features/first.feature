Feature: Our first rules
  `wingsim steps` lists the sentences. Your own are in the steps folder.

  Scenario: Barn Owl catches a rodent
    Given Alice has Barn Owl in forest
    And the next roll is rodent
    When Alice chooses to gain food
    And Alice takes 1 fish from the birdfeeder
    And Alice activates Barn Owl
    Then Barn Owl has 1 cached rodent

  Scenario: Steps of our own
    When Alice goes fishing
    Then Alice is better fed than Bob
