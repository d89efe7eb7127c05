@handler.siftTrayForHabitat
Feature: Sifting the tray for a grassland bird
  Black Drongo lets its owner throw out any of the tray's cards and deal new ones
  at once. If a bird that she threw out can live in the grassland, the drongo lays
  one egg on itself.

  Background:
    Given the game includes the Asia expansion

  Rule: A grassland bird among the discards earns one egg

    Scenario Outline: Alice discards only <card>, of the <home>
      Given Alice has Inca Dove and Black Drongo in grassland
      And Alice has 2 birds in forest
      And the tray shows <card>, Mallard and Bobolink
      And the deck starts with Painted Bunting
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Black Drongo
      And Alice discards <card>
      And Alice stops
      Then Black Drongo has <eggs>
      And Alice has <eggs>
      And the tray shows Painted Bunting, Mallard and Bobolink
      And the discard pile holds <card>
      And it is Bob's turn

      Examples: Grassland birds that stay in the tray, or are dealt into it, earn nothing
        | card       | home                  | eggs    |
        | Dickcissel | grassland             | 1 egg   |
        | Killdeer   | grassland and wetland | 1 egg   |
        | Osprey     | wetland               | no eggs |
        | Blue Jay   | forest                | no eggs |

    Scenario: Two grassland birds among three discards still earn one egg
      Given Alice has Black Drongo in grassland
      And the tray shows Mallard, Dickcissel and Bobolink
      And the deck starts with Osprey, Willet and Brant
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Black Drongo
      And Alice discards Mallard, Dickcissel and Bobolink
      Then Black Drongo has 1 egg
      And the tray shows Osprey, Willet and Brant
      And Alice holds no cards
      And it is Bob's turn

  Rule: The new cards are dealt at once

    @rule.A11
    Scenario: The tray is full again before the next bird acts
      Given Alice has Scaled Quail and Black Drongo in grassland
      And the tray shows Mallard, Osprey and Willet
      And the deck starts with Brant
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Black Drongo
      And Alice discards Osprey
      And Alice stops
      Then the tray shows Mallard, Brant and Willet
      And Alice is asked whether to activate Scaled Quail

    @rule.M7
    Scenario: Discarding nothing earns nothing
      Given Alice has Black Drongo in grassland
      And the tray shows Killdeer, Dickcissel and Bobolink
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Black Drongo
      And Alice stops
      Then the tray is unchanged
      And Black Drongo has no eggs
      And it is Bob's turn
