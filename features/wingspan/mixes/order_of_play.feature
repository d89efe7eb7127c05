Feature: The order of a turn, and of a round's end
  Each box adds steps of its own to a turn and to the end of a round. With all of
  them on the table, this is how they fit together.

  Background:
    Given the game includes the European, Oceania and Asia expansions

  @rule.M4
  Rule: A round ends with teal powers, then the loss of nectar, then the goal
    After that the tray is replaced and the first-player token passes. In round 4
    the yellow powers come in their place, and then the final count.

    Scenario: A teal power spends nectar, the rest is lost, and the goal counts what is left
      Given the goal board is blue
      And the round 1 goal is food in supply
      And Alice has Common Starling in grassland
      And Alice has 3 nectar and 1 fish
      When the round ends
      And Alice activates Common Starling
      And Alice discards 2 nectar
      Then Common Starling has 2 tucked cards
      And Alice has spent 2 nectar in grassland
      And Alice scores 1 point from the round 1 goal

    Scenario: In round 4, teal eggs are in time for the goal and yellow eggs are not
      Given it is round 4
      And the goal board is blue
      And the round 4 goal is eggs in wetland
      And Alice has Spotless Crake and Black Stork in wetland
      When the game ends
      And Alice activates Black Stork
      And Alice activates Spotless Crake
      Then Alice scores 1 point from the round 4 goal
      And Alice scores 3 points from eggs

    Scenario: Everyone's teal powers come before anyone's yellow ones
      Given it is round 4
      And Alice has the first-player token
      And Alice has Spotless Crake in wetland
      And Bob has Wild Turkey and Fire-Fronted Serin in forest
      When the game ends
      And Bob activates Fire-Fronted Serin
      And Alice activates Spotless Crake
      Then the game is over

    Scenario: Yellow powers wait for round 4
      Given it is round 3
      And Alice has Spotless Crake in wetland
      When the round ends
      Then Spotless Crake was not triggered
      And it is round 4

    @unsettled
    Scenario: The yellow powers find the tray as the last turn left it
      Given it is round 4
      And the tray shows Mallard, Osprey and Killdeer
      And Alice has Gould's Finch in grassland
      And Alice holds Brant
      And Alice has 2 seeds
      When the game ends
      And Alice activates Gould's Finch
      And Alice plays Brant in wetland
      And Alice activates Brant
      Then Alice holds Mallard, Osprey and Killdeer

  @rule.M5
  Rule: A row's action has eight steps
    They are the reset, the yield, the trades, pink answers, brown powers, what the
    player owes at the end of the turn, pink powers that wait for it, and the tray's refill.

    Scenario: One forest action with all eight
      Given Alice has Wood Duck, Hooded Warbler and Wild Turkey in forest
      And Alice has 1 seed
      And Alice holds Killdeer
      And Bob has Loggerhead Shrike and Eurasian Tree Sparrow in grassland
      And the tray shows Mallard, Osprey and Brant
      And the next roll is fish, fish, rodent, invertebrate and seed/nectar
      When Alice chooses to gain food with the reset and the trade
      And Alice discards 1 seed
      And Alice takes 2 fish from the birdfeeder
      And Alice discards Killdeer
      And Alice takes 1 rodent from the birdfeeder
      And Bob activates Loggerhead Shrike
      And Alice activates Wood Duck
      And Alice draws Mallard and Osprey from the tray
      And Alice discards Osprey
      Then the tray shows Brant
      When Bob activates Eurasian Tree Sparrow
      Then Bob has 1 seed
      And the tray shows 3 cards
      And it is Bob's turn

    Scenario: Alice's discard is owed before Snow Bunting draws, and the tray still has its gaps
      Given Alice has Common Yellowthroat and Eurasian Coot in wetland
      And Bob has Snow Bunting in grassland
      And Bob holds Killdeer
      And the tray shows Mallard, Osprey and Brant
      When Alice chooses to draw cards
      And Alice draws Mallard and Osprey from the tray
      And Alice activates Eurasian Coot
      And Alice tucks Mallard
      And Alice stops
      And Bob activates Snow Bunting
      And Alice activates Common Yellowthroat
      And Alice draws 2 cards from the deck
      And Alice discards Osprey
      Then the tray shows Brant
      When Bob draws Brant from the tray
      Then the tray shows 3 cards
