@handler.huntByHabitat
Feature: Hunting a wetland bird
  Rufous Night-Heron turns up the top card of the deck. A bird that can live in
  the wetland is tucked behind it, and any other is discarded.

  Background:
    Given the game includes the Oceania expansion

  Rule: The prey must be able to live in the wetland

    Scenario Outline: <prey>, of <homes>, is caught
      Given Alice has Rufous Night-Heron in wetland
      And Alice has Prothonotary Warbler in forest
      And the deck starts with <prey> and Mallard
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Rufous Night-Heron
      Then Rufous Night-Heron has <prey> tucked behind it
      And Rufous Night-Heron has 1 tucked card
      And the deck starts with Mallard
      And it is Bob's turn

      Examples:
        | prey           | homes              |
        | Trumpeter Swan | the wetland alone  |
        | Song Sparrow   | all three habitats |

    Scenario: Wild Turkey, of forest and grassland, escapes
      Given Alice has Rufous Night-Heron in wetland
      And the deck starts with Wild Turkey
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Rufous Night-Heron
      Then Rufous Night-Heron has no tucked cards
      And the discard pile holds Wild Turkey
      And Alice holds no cards
