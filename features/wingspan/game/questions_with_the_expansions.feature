Feature: Questions with the expansions

  Scenario: Eggs from a teal power are laid in time for the round goal
    Given the game includes the European expansion
    And Alice has Dunnock in forest
    And Bob has Mallard in wetland
    And the round 1 goal is eggs in forest
    And Bob has 2 action cubes on grassland
    When Alice passes
    And Bob chooses to lay eggs
    And the round ends
    And Alice activates Dunnock
    Then Dunnock has 3 eggs
    And Alice scores 4 points from the round 1 goal

  Scenario: A copied hunt tucks its catch behind the bird that copies
    Given the game includes the Oceania expansion
    And Alice has Tūī in forest
    And Bob has Cooper's Hawk in forest
    And Bob has Barn Owl in forest
    And the deck starts with Mourning Dove
    When Alice chooses to gain food
    And Alice takes 1 fish from the birdfeeder
    And Alice takes 1 rodent from the birdfeeder
    And Alice activates Tūī
    And Alice chooses Cooper's Hawk
    Then Tūī has 1 tucked card
    And Bob's mat is unchanged

  Scenario: A bird that lies sideways opens the third column at once
    Given the game includes the European expansion
    And Alice holds Common Blackbird
    And Alice has 1 invertebrate
    And Alice has 2 fruit
    When Alice plays Common Blackbird sideways in forest paying 1 invertebrate and 2 fruit
    And Bob passes
    And Alice chooses to gain food
    And Alice takes 1 fish from the birdfeeder
    And Alice takes 1 rodent from the birdfeeder
    Then Alice has 0 invertebrates, 1 fish, 0 fruit and 1 rodent
    And it is Bob's turn

  Scenario: Nectar that paid for a bird scores at the end, and nectar that was kept does not
    Given the game includes the Oceania expansion
    And Alice holds Barn Owl
    And Alice has 2 nectar
    And Bob has 5 nectar
    When Alice plays Barn Owl in forest paying 2 nectar
    And the game ends
    Then Alice scores 5 points from nectar
    And Bob scores 0 points
