@handler.layOnTouchingNests
Feature: An egg for each bird in a patch of like nests
  When the game ends, Common Tailorbird's owner picks one group of her birds that
  touch edge to edge and share a kind of nest. Each bird of the group gets one
  egg.

  Background:
    Given the game includes the Asia expansion

  Rule: The group may have any shape, but corners do not join it

    @rule.O17
    Scenario: Three bowls and the tailorbird's star bend round a corner
      Given Alice has these birds:
        | bird                | habitat   |
        | Common Tailorbird   | forest    |
        | Hooded Warbler      | forest    |
        | Carolina Wren       | forest    |
        | Inca Dove           | grassland |
        | Painted Bunting     | grassland |
        | Say's Phoebe        | grassland |
        | Common Yellowthroat | wetland   |
      When the game ends
      And Alice activates Common Tailorbird
      And Alice chooses Painted Bunting
      Then Common Tailorbird has 1 egg
      And Hooded Warbler has 1 egg
      And Painted Bunting has 1 egg
      And Say's Phoebe has 1 egg
      And Alice has 4 eggs
      And the game is over

    @unsettled
    Scenario: The group need not include the tailorbird, and a full bird still links it
      No ruling says whether the group must hold the tailorbird, or whether a full nest breaks
      it. Here neither is so.

      Given Alice has Common Tailorbird in forest
      And Alice has King Rail, Wood Stork and Great Egret in wetland
      And Wood Stork has 2 eggs
      When the game ends
      And Alice activates Common Tailorbird
      And Alice chooses King Rail
      Then King Rail has 1 egg
      And Great Egret has 1 egg
      And Alice has 4 eggs

    @unsettled
    Scenario: A star nest does not join two kinds of nest
      No ruling says whether a star nest can be two kinds at once. Here it takes the group's one
      kind.

      Given Alice has Hooded Warbler, Common Tailorbird and Wild Turkey in forest
      When the game ends
      And Alice activates Common Tailorbird
      And Alice chooses Wild Turkey
      Then Wild Turkey has 1 egg
      And Common Tailorbird has 1 egg
      And Hooded Warbler has no eggs
