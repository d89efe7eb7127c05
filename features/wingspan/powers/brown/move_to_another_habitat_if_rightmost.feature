@handler.moveToAnotherHabitatIfRightmost
Feature: Moving to another habitat
  While one of these birds is the last in its row, it may move to the first free
  slot of another row. The move is free, the bird takes everything on it along,
  and it does not count as playing a bird. The turn carries on in the old row.

  Rule: The last bird of a row may move to either other row

    @rule.R25
    Scenario Outline: <bird>, alone in <habitat>, moves to <new row>
      Given Alice has <bird> in <habitat>
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      And Alice moves <bird> to <new row>
      Then <bird> is in <new row>
      And Alice has no birds in <habitat>
      And Alice scores <points> points from birds
      And it is Bob's turn

      Examples:
        | bird                  | points | habitat   | new row   | action     | collects                             |
        | Bewick's Wren         | 4      | forest    | grassland | gain food  | takes 1 rodent from the birdfeeder   |
        | Bewick's Wren         | 4      | grassland | wetland   | lay eggs   | lays 2 eggs on Bewick's Wren         |
        | Bewick's Wren         | 4      | wetland   | forest    | draw cards | draws 1 card from the deck           |
        | Blue Grosbeak         | 4      | forest    | grassland | gain food  | takes 1 rodent from the birdfeeder   |
        | Blue Grosbeak         | 4      | grassland | wetland   | lay eggs   | lays 2 eggs on Blue Grosbeak         |
        | Blue Grosbeak         | 4      | wetland   | forest    | draw cards | draws 1 card from the deck           |
        | Chimney Swift         | 3      | forest    | wetland   | gain food  | takes 1 rodent from the birdfeeder   |
        | Chimney Swift         | 3      | grassland | forest    | lay eggs   | lays 2 eggs on Chimney Swift         |
        | Chimney Swift         | 3      | wetland   | grassland | draw cards | draws 1 card from the deck           |
        | Common Nighthawk      | 3      | forest    | wetland   | gain food  | takes 1 rodent from the birdfeeder   |
        | Common Nighthawk      | 3      | grassland | forest    | lay eggs   | lays 2 eggs on Common Nighthawk      |
        | Common Nighthawk      | 3      | wetland   | grassland | draw cards | draws 1 card from the deck           |
        | Lincoln's Sparrow     | 3      | forest    | wetland   | gain food  | takes 1 rodent from the birdfeeder   |
        | Lincoln's Sparrow     | 3      | grassland | forest    | lay eggs   | lays 2 eggs on Lincoln's Sparrow     |
        | Lincoln's Sparrow     | 3      | wetland   | grassland | draw cards | draws 1 card from the deck           |
        | Song Sparrow          | 0      | forest    | grassland | gain food  | takes 1 rodent from the birdfeeder   |
        | Song Sparrow          | 0      | grassland | wetland   | lay eggs   | lays 2 eggs on Song Sparrow          |
        | Song Sparrow          | 0      | wetland   | forest    | draw cards | draws 1 card from the deck           |
        | White-crowned Sparrow | 2      | forest    | grassland | gain food  | takes 1 rodent from the birdfeeder   |
        | White-crowned Sparrow | 2      | grassland | wetland   | lay eggs   | lays 2 eggs on White-crowned Sparrow |
        | White-crowned Sparrow | 2      | wetland   | forest    | draw cards | draws 1 card from the deck           |
        | Yellow-breasted Chat  | 5      | forest    | wetland   | gain food  | takes 1 rodent from the birdfeeder   |
        | Yellow-breasted Chat  | 5      | grassland | forest    | lay eggs   | lays 2 eggs on Yellow-breasted Chat  |
        | Yellow-breasted Chat  | 5      | wetland   | grassland | draw cards | draws 1 card from the deck           |

    @rule.R25 @unsettled
    Scenario: The bird takes the first free slot and pays no egg for it
      Given Alice has Song Sparrow in forest
      And Alice has Wild Turkey and American Woodcock in grassland
      And Wild Turkey has 2 eggs
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Song Sparrow
      And Alice moves Song Sparrow to grassland
      Then Song Sparrow is in column 3
      And Wild Turkey has 2 eggs
      And Alice has 1 seed

    @rule.R25 @unsettled
    Scenario: Eggs, cached food and tucked cards go along
      Given Alice has these birds:
        | bird         | habitat | eggs | cached | tucked |
        | Song Sparrow | forest  | 2    | 1 seed | 3      |
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Alice activates Song Sparrow
      And Alice moves Song Sparrow to wetland
      Then Song Sparrow has 2 eggs
      And Song Sparrow has 1 cached seed
      And Song Sparrow has 3 tucked cards

    @rule.R25
    Scenario: The bird cannot stay in its row or enter a full one, but may fill one
      Given Alice has Song Sparrow in forest
      And Alice has Wild Turkey, Bobolink, Inca Dove, Killdeer and Dickcissel in grassland
      And Alice has Trumpeter Swan, Brant, King Rail and Wood Stork in wetland
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Song Sparrow
      Then Alice cannot move Song Sparrow to forest
      And Alice cannot move Song Sparrow to grassland
      When Alice moves Song Sparrow to wetland
      Then Alice has 5 birds in wetland

  Rule: The turn carries on in the old row

    @rule.R23 @rule.R25 @unsettled
    Scenario: The old row continues and nothing activates in the new one
      Given Alice has Northern Cardinal and Song Sparrow in forest
      And Alice has Mallard in wetland
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice activates Song Sparrow
      And Alice moves Song Sparrow to wetland
      And Alice activates Northern Cardinal
      Then Song Sparrow was activated 1 time
      And Mallard was not activated
      And it is Bob's turn

    @rule.R23 @rule.R25 @unsettled
    Scenario: A mover that has just become the last in its row may follow
      Given Alice has Chimney Swift and Song Sparrow in forest
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice activates Song Sparrow
      And Alice moves Song Sparrow to wetland
      And Alice activates Chimney Swift
      And Alice moves Chimney Swift to wetland
      Then Alice has Song Sparrow and Chimney Swift in wetland
      And Alice has no birds in forest

    @rule.R6 @rule.R25
    Scenario: The bird counts for its old row this turn and its new row the next
      Given Alice has Hooded Warbler and Song Sparrow in forest
      And Alice has Trumpeter Swan in wetland
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice activates Song Sparrow
      And Alice moves Song Sparrow to wetland
      And Bob passes
      And Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice declines Song Sparrow
      Then Alice has 2 food in total
      And Alice holds 2 cards

    @rule.R25 @rule.R35
    Scenario: A move into the wetland is not a bird played there
      Given Alice has Song Sparrow in forest
      And Bob has Belted Kingfisher in wetland
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Song Sparrow
      And Alice moves Song Sparrow to wetland
      Then Belted Kingfisher was not triggered
      And it is Bob's turn

  Rule: The move is optional, and needs a clear way out and somewhere to go

    @rule.R8 @rule.R25
    Scenario: A mover that stays blocks the mover to its left
      Given Alice has Chimney Swift and Song Sparrow in forest
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice declines Song Sparrow
      Then Song Sparrow was declined
      And Chimney Swift was skipped
      And Alice has Chimney Swift and Song Sparrow in forest

    @rule.R25
    Scenario Outline: A bird with <power> blocks the move
      Given Alice has Song Sparrow and <blocker> in forest
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      Then Song Sparrow was skipped
      And Song Sparrow is in forest
      And it is Bob's turn

      Examples:
        | blocker        | power         |
        | Hooded Warbler | no power      |
        | House Wren     | a white power |
        | Black Vulture  | a pink power  |

    @rule.R25
    Scenario: Both other rows are full
      Given Alice has Song Sparrow in forest
      And Alice has Wild Turkey, Bobolink, Inca Dove, Killdeer and Dickcissel in grassland
      And Alice has Trumpeter Swan, Brant, King Rail, Wood Stork and Osprey in wetland
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      Then Song Sparrow was skipped
      And Song Sparrow is in forest
