@handler.tuckForCubesAndDraw @rule.E4
Feature: Tucking and drawing for an opponent's action cubes
  The owner picks an opponent and may tuck one card from her hand for each cube on
  one of his rows. She then draws as many as she tucked. Greater Flamingo is brown
  and looks at his wetland so far. Hooded Crow is teal and looks at his grassland.

  Background:
    Given the game includes the European expansion
    And a game with Alice, Bob and Carol
    And Alice holds Mallard, Brant, Osprey and Willet

  Rule: Greater Flamingo counts the cubes on an opponent's wetland

    Background:
      Given Alice has Greater Flamingo and Trumpeter Swan in wetland
      And Bob has 3 action cubes on grassland

    Scenario: Carol's two cubes allow two tucks, and then two draws
      Given Bob has 1 action cube on wetland
      And Carol has 2 action cubes on wetland
      And the tray shows Blue Jay, Bobolink and Bushtit
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Greater Flamingo
      Then Alice cannot choose Alice
      When Alice chooses Carol
      And Alice tucks Mallard and Brant
      And Alice draws Blue Jay from the tray
      And Alice draws 1 card from the deck
      Then Greater Flamingo has 2 tucked cards
      And Alice holds 6 cards
      And it is Bob's turn

    Scenario: One tuck out of a possible three draws one card
      Given Bob has 3 action cubes on wetland
      And Carol has 1 action cube on wetland
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Greater Flamingo
      And Alice chooses Bob
      And Alice tucks Mallard
      And Alice stops
      And Alice draws 1 card from the deck
      Then Greater Flamingo has 1 tucked card
      And Alice holds 6 cards
      And it is Bob's turn

    Scenario: The only wetland cube is Alice's own
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      Then Greater Flamingo was skipped
      And it is Bob's turn

  Rule: Hooded Crow counts the cubes on an opponent's grassland when the round ends

    Background:
      Given Alice has Hooded Crow and Trumpeter Swan in wetland
      And Bob has 3 action cubes on wetland

    Scenario: Carol's two cubes let the crow tuck two cards and draw two
      Given Bob has 1 action cube on grassland
      And Carol has 2 action cubes on grassland
      And the tray shows Blue Jay, Bobolink and Bushtit
      When the round ends
      And Alice activates Hooded Crow
      And Alice chooses Carol
      And Alice tucks Mallard and Brant
      And Alice draws Blue Jay from the tray
      And Alice draws 1 card from the deck
      Then Hooded Crow has 2 tucked cards
      And Alice holds 4 cards
      And it is round 2

    Scenario: The crow tucks one card of a possible three, and draws one
      Given Bob has 3 action cubes on grassland
      And Carol has 1 action cube on grassland
      When the round ends
      And Alice activates Hooded Crow
      And Alice chooses Bob
      And Alice tucks Mallard
      And Alice stops
      And Alice draws 1 card from the deck
      Then Hooded Crow has 1 tucked card
      And Alice holds 4 cards
      And it is round 2

    Scenario: The only grassland cubes are Alice's own
      Given Alice has 2 action cubes on grassland
      When the round ends
      Then Hooded Crow was not activated
      And it is round 2
