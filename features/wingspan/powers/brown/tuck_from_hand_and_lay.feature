@handler.tuckFromHandAndLay
Feature: Tucking a card to lay an egg
  These flocking birds take one card from their owner's hand, which is tucked
  behind them for a point, and then lay one egg on themselves. White-throated
  Swift alone may lay it on any of her birds. The egg is laid if it fits; if it
  does not, the tuck is still allowed.

  Rule: The egg goes on the bird that took the card

    @rule.R24
    Scenario Outline: <bird> in <habitat> tucks and lays on itself
      Given Alice has <bird> in <habitat>
      And Alice has Song Sparrow in <other row>
      And Alice holds Brant
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      And Alice tucks Brant
      Then Alice cannot lay 1 egg on Song Sparrow
      And <bird> has 1 egg
      And <bird> has 1 tucked card
      And Alice scores <points> points from birds

      Examples: Song Sparrow is worth no points
        | bird                    | points | habitat   | other row | action     | collects                           |
        | Brewer's Blackbird      | 3      | grassland | wetland   | lay eggs   | lays 2 eggs on Song Sparrow        |
        | Bushtit                 | 2      | forest    | wetland   | gain food  | takes 1 rodent from the birdfeeder |
        | Bushtit                 | 2      | grassland | wetland   | lay eggs   | lays 2 eggs on Song Sparrow        |
        | Bushtit                 | 2      | wetland   | forest    | draw cards | draws 1 card from the deck         |
        | Common Grackle          | 3      | forest    | wetland   | gain food  | takes 1 rodent from the birdfeeder |
        | Common Grackle          | 3      | grassland | wetland   | lay eggs   | lays 2 eggs on Song Sparrow        |
        | Common Grackle          | 3      | wetland   | forest    | draw cards | draws 1 card from the deck         |
        | Dickcissel              | 4      | grassland | wetland   | lay eggs   | lays 2 eggs on Song Sparrow        |
        | Red-winged Blackbird    | 2      | grassland | wetland   | lay eggs   | lays 2 eggs on Song Sparrow        |
        | Red-winged Blackbird    | 2      | wetland   | forest    | draw cards | draws 1 card from the deck         |
        | Yellow-headed Blackbird | 4      | wetland   | forest    | draw cards | draws 1 card from the deck         |

    @rule.R17 @rule.R24
    Scenario: A full bird still tucks, and its egg is lost
      Given Alice has Common Grackle in forest
      And Common Grackle has 3 eggs
      And Alice has Wild Turkey in grassland
      And Alice holds Brant
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Common Grackle
      Then Common Grackle has Brant tucked behind it
      And Alice has 3 eggs
      And it is Bob's turn

    @rule.R23
    Scenario: The card drawn by the action can be tucked
      Given Alice has Bushtit in wetland
      And the deck starts with Brant
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Bushtit
      And Alice tucks Brant
      Then Bushtit has 1 egg
      And Alice holds no cards

  Rule: White-throated Swift lays on any of its owner's birds

    @rule.R17 @rule.R24
    Scenario Outline: White-throated Swift lays on <chosen>
      Given Alice has White-throated Swift in grassland
      And Alice has Mallard in wetland
      And Alice holds Brant
      When Alice chooses to lay eggs
      And Alice lays 1 egg on White-throated Swift and 1 egg on Mallard
      And Alice activates White-throated Swift
      And Alice lays 1 egg on <chosen>
      Then <chosen> has 2 eggs
      And White-throated Swift has Brant tucked behind it
      And Alice scores 2 points from birds

      Examples: Mallard is worth no points
        | chosen               |
        | White-throated Swift |
        | Mallard              |

    @rule.R8 @rule.R17
    Scenario: The swift's egg cannot go on a full bird or on Bob's
      Given Alice has White-throated Swift in grassland
      And Alice has Hooded Warbler in forest
      And Bob has Wild Turkey in grassland
      And Alice holds Brant
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on White-throated Swift
      And Alice activates White-throated Swift
      And Alice tucks Brant
      Then Alice cannot lay 1 egg on White-throated Swift
      And Alice cannot lay 1 egg on Wild Turkey
      And Hooded Warbler has 1 egg

    @rule.R24
    Scenario: The swift tucks even when no bird has room
      Given Alice has White-throated Swift in grassland
      And Alice holds Brant
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on White-throated Swift
      And Alice activates White-throated Swift
      Then White-throated Swift has 1 tucked card
      And White-throated Swift has 2 eggs
      And it is Bob's turn

  Rule: The power is optional, and no tuck means no egg

    @rule.R8 @rule.R24
    Scenario: Alice declines Dickcissel
      Given Alice has Dickcissel in grassland
      And Alice holds Brant
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Dickcissel
      And Alice declines Dickcissel
      Then Dickcissel was declined
      And Dickcissel has 2 eggs
      And Alice holds Brant

    @rule.R23 @rule.R24
    Scenario: The bird on the right takes the only card, so the next is skipped
      Given Alice has Bushtit and Common Grackle in forest
      And Alice holds Brant
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice activates Common Grackle
      Then Common Grackle has 1 egg
      And Bushtit was skipped
      And Bushtit has no eggs
