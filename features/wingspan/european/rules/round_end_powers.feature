Feature: Teal powers and the end of a round
  A teal power is used once in every round, after the last turn and before the goal
  is scored. The player who began the round goes first, and uses all her teal birds in
  any order she likes. Then the tray's gaps are filled, and the next player clockwise
  does the same. Pink powers sleep through all of this.

  Some powers count action cubes. A cube stays on the action that was chosen with it
  until the round's goal has been scored.

  Background:
    Given the game includes the European expansion

  @rule.E1
  Rule: Teal powers come after the last turn and before the goal

    Scenario: Black Redstart waits for Bob's last turn, and its egg wins the goal
      Given the round 1 goal is eggs in grassland
      And each player has 1 action cube left
      And Alice has Black Redstart in grassland
      When Alice chooses to lay eggs
      And Alice takes no more
      Then it is Bob's turn
      And Black Redstart was not triggered
      When Bob passes
      And Alice activates Black Redstart
      Then Alice scores 4 points from the round 1 goal

    Scenario: Common Goldeneye works once in round 3, and again before the game is scored
      Given it is round 3
      And Alice has Common Goldeneye and Wood Duck in wetland
      When the round ends
      And Alice activates Common Goldeneye
      And the round ends
      And Alice activates Common Goldeneye
      Then the game is over
      And Alice scores 2 points from eggs

  @rule.E1
  Rule: Players go in turn order, and each orders her own birds

    @unsettled
    Scenario: Bob began the round, so he uses both his birds before Carol and Alice
      Given a game with Alice, Bob and Carol
      And it is Bob's turn
      And Alice has Black Redstart in grassland
      And Bob has Lesser Whitethroat and European Honey Buzzard in forest
      And Carol has Common Goldeneye and Wood Duck in wetland
      When the round ends
      And Bob activates Lesser Whitethroat
      Then Bob is asked whether to activate European Honey Buzzard
      When Bob declines European Honey Buzzard
      Then Carol is asked whether to activate Common Goldeneye
      When Carol activates Common Goldeneye
      And Alice activates Black Redstart
      Then it is round 2

    Scenario: Lesser Whitethroat goes first, while the row has no eggs
      Given Alice has Common Goldeneye, Lesser Whitethroat and Carolina Wren in forest
      When the round ends
      And Alice activates Lesser Whitethroat
      And Alice activates Common Goldeneye
      Then Common Goldeneye has 2 eggs
      And Alice has 4 eggs

    @unsettled
    Scenario: Common Goldeneye goes first, and its egg spoils the row
      Given Alice has Common Goldeneye, Lesser Whitethroat and Carolina Wren in forest
      When the round ends
      And Alice activates Common Goldeneye
      Then Alice has 1 egg
      And it is round 2

    @unsettled
    Scenario: Common Swift has nothing to eat until the honey buzzard has fed
      Given Alice has Common Swift in grassland
      And Alice has European Honey Buzzard in forest
      And the next roll is invertebrate, invertebrate, seed, fish and fruit
      When the round ends
      And Alice activates European Honey Buzzard
      And Alice activates Common Swift
      And Alice discards 2 invertebrates
      Then Common Swift has 2 tucked cards

  @rule.E2
  Rule: Nothing at the end of a round wakes a pink power

    Scenario: Ruff's tuck goes unanswered
      Given Alice has Ruff in wetland
      And Alice holds Mallard
      And Bob has European Goldfinch in forest
      When the round ends
      And Alice activates Ruff
      And Alice tucks Mallard
      And Alice draws 1 card from the deck
      Then European Goldfinch was not triggered
      And it is round 2

    @unsettled
    Scenario: A hunter played by Yellowhammer is no play, tuck or catch for Bob's birds
      Given Alice has Yellowhammer and Hooded Warbler in forest
      And Alice holds Common Buzzard
      And Alice has 1 action cube on play a bird
      And Alice has 1 action cube on forest
      And Alice has 1 action cube on grassland
      And Alice has 1 action cube on wetland
      And Bob has Eastern Kingbird, European Goldfinch and Turkey Vulture in forest
      When the round ends
      And Alice activates Yellowhammer
      And Alice plays Common Buzzard on top of Hooded Warbler
      Then Eastern Kingbird was not triggered
      And European Goldfinch was not triggered
      And Turkey Vulture was not triggered

  @rule.E3
  Rule: The tray is refilled between players

    @unsettled
    Scenario: The gap that Ruff leaves is filled for Bob, but not for Alice's next bird
      Given Alice has Ruff and Black Redstart in grassland
      And Alice holds Mallard
      And Bob has Lesser Whitethroat in forest
      And the tray shows Blue Jay, Bobolink and Bushtit
      And the deck starts with Osprey
      When the round ends
      And Alice activates Ruff
      And Alice tucks Mallard
      And Alice draws Blue Jay from the tray
      Then the tray shows Bobolink and Bushtit
      When Alice activates Black Redstart
      Then Bob is asked whether to activate Lesser Whitethroat
      And the tray shows Osprey, Bobolink and Bushtit

  @rule.E4
  Rule: Each cube stays on its action for the round

    Scenario: Bob lays eggs twice, and Dunnock counts those cubes in that round only
      Given each player has 3 action cubes left
      And Alice has Dunnock in forest
      When Alice passes
      And Bob chooses to lay eggs
      And Alice passes
      And Bob chooses to lay eggs
      And Alice passes
      And Bob chooses to gain food
      And Bob takes 1 fish from the birdfeeder
      Then Bob has 2 action cubes on grassland
      And Bob has 1 action cube on forest
      When Alice activates Dunnock
      Then Dunnock has 2 eggs
      And Bob has 0 action cubes on grassland

    Scenario: A moving bird leaves the cube behind
      Given Alice has Song Sparrow in grassland
      When Alice chooses to lay eggs
      And Alice activates Song Sparrow
      And Alice moves Song Sparrow to wetland
      Then Alice has 1 action cube on grassland
      And Alice has 0 action cubes on wetland

    Scenario: Playing a bird puts the cube on that action, not on the bird's row
      Given Alice holds Turkey Vulture
      When Alice plays Turkey Vulture in forest
      Then Alice has 1 action cube on play a bird
      And Alice has 0 action cubes on forest

    @unsettled
    Scenario: A bird that Goldcrest plays adds no cube
      Given Alice has Goldcrest in forest with 1 egg
      And Alice holds Turkey Vulture and Mallard
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Alice activates Goldcrest
      And Alice plays Turkey Vulture in forest
      Then Alice has 1 action cube on forest
      And Alice has 0 action cubes on play a bird
