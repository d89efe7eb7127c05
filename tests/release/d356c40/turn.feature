@recorded
Feature: Recorded game 7 for 3 players
  The expectations here come from the engine, not from the rulebook.

  # Played by Alice (random), Bob (random) and Carol (random).
  Scenario: Turn 40
    Given a game with Alice, Bob and Carol
    And it is round 2
    And Alice has the first-player token
    And it is Alice's turn
    And the goal board is green
    And the round 1 goal is eggs in forest
    And the round 2 goal is cavity nesting birds with eggs
    And the round 3 goal is bowl nesting birds with eggs
    And the round 4 goal is eggs in platform nests
    And Alice has 2 action cubes left
    And Alice scored 0 points from the round 1 goal
    And Alice has 1 seed
    And Alice holds Purple Gallinule, Hermit Thrush, Swainson's Hawk, Northern Cardinal and Chimney Swift
    And Alice has the bonus card Falconer
    And Alice has Barred Owl in forest
    And Alice has Osprey in wetland
    And Osprey has 2 eggs
    And Bob has 2 action cubes left
    And Bob scored 1 point from the round 1 goal
    And Bob has 1 fish
    And Bob holds Prothonotary Warbler, Common Loon, Spotted Sandpiper, Cooper's Hawk and California Quail
    And Bob has the bonus card Oologist
    And Bob has Yellow-rumped Warbler in forest
    And Bob has Brown-headed Cowbird in grassland
    And Yellow-rumped Warbler has 4 eggs
    And Carol has 2 action cubes left
    And Carol scored 4 points from the round 1 goal
    And Carol has 1 seed
    And Carol holds Horned Lark
    And Carol has the bonus card Photographer
    And Carol has Violet-green Swallow and White-breasted Nuthatch in forest
    And Carol has Grasshopper Sparrow in grassland
    And Violet-green Swallow has 3 eggs
    And Violet-green Swallow has Cassin's Finch tucked behind it
    And White-breasted Nuthatch has 1 egg
    And the birdfeeder holds fish, fish and fish
    And the tray shows Blue-winged Warbler, Acorn Woodpecker and Fish Crow

    # Round 2, turn 40
    When Alice chooses to lay eggs
    And Alice lays 2 eggs on Barred Owl
    Then Barred Owl has 2 eggs
    And Alice has 1 action cube left
    And it is Bob's turn
