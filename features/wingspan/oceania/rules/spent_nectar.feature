Feature: Spending nectar, and losing it
  Nectar that a player spends stays on their mat, beside the row that it was spent
  on, and the rows pay points at the end of the game. Nectar that is not spent does
  not keep: it is discarded when each round ends.

  Background:
    Given the game includes the Oceania expansion

  @rule.O6
  Rule: Nectar paid for a bird goes to the row that the bird enters

    Scenario Outline: Silvereye enters the <row>
      Given Alice holds Silvereye
      And Alice has 2 nectar
      When Alice plays Silvereye in <row>
      Then Alice has spent <forest> nectar in forest
      And Alice has spent <grassland> nectar in grassland
      And Alice has spent <wetland> nectar in wetland
      And Bob has spent 0 nectar in <row>

      Examples:
        | row       | forest | grassland | wetland |
        | forest    | 2      | 0         | 0       |
        | grassland | 0      | 2         | 0       |
        | wetland   | 0      | 0         | 2       |

    Scenario: Spent nectar adds up, and outlasts the round
      Given Alice has spent 2 nectar in forest
      And Alice holds Budgerigar
      And Alice has 1 nectar
      When Alice plays Budgerigar in forest
      And the round ends
      Then Alice has spent 3 nectar in forest

    Scenario: Spent nectar cannot be spent again
      Given Alice has spent 2 nectar in forest
      And Alice holds Budgerigar
      Then Alice cannot play Budgerigar in forest

    Scenario: The nectar stays in its row when the bird moves away
      Given Alice holds Song Sparrow
      And Alice has 1 nectar
      When Alice plays Song Sparrow in forest
      And Bob passes
      And Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Song Sparrow
      And Alice moves Song Sparrow to wetland
      Then Alice has spent 1 nectar in forest
      And Alice has spent 0 nectar in wetland

  @rule.O6
  Rule: Nectar paid for an option of the mat, or for a brown power, goes to the row that is used

    Scenario: The forest's reset
      Given Alice has 1 bird in forest
      And Alice has 1 nectar
      And the next roll is fish, fish, rodent, rodent and invertebrate
      When Alice chooses to gain food with the reset
      And Alice discards 1 nectar
      And Alice takes 2 fish from the birdfeeder
      Then Alice has spent 1 nectar in forest

    Scenario: The grassland's trade, though the egg is laid in the forest
      Given Alice has Wild Turkey in forest
      And Alice has 1 nectar
      When Alice chooses to lay eggs with the trade
      And Alice lays 1 egg on Wild Turkey
      And Alice discards 1 nectar
      And Alice lays 1 egg on Wild Turkey
      Then Alice has spent 1 nectar in grassland
      And Alice has spent 0 nectar in forest

    Scenario: The wetland's reset and its trade
      Given Alice has 3 birds in wetland
      And Alice has 2 nectar
      When Alice chooses to draw cards with the reset and the trade
      And Alice discards 1 nectar
      And Alice draws 2 cards from the deck
      And Alice discards 1 nectar
      And Alice draws 1 card from the deck
      Then Alice has spent 2 nectar in wetland

    Scenario: Kelp Gull's discards, of which only the nectar stays on the mat
      Given Alice has Kelp Gull in wetland
      And Alice has 2 nectar and 1 fish
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Kelp Gull
      And Alice discards 2 nectar and 1 fish
      And Alice draws 3 cards from the deck
      Then Alice has spent 2 nectar in wetland

  @rule.O6 @unsettled
  Rule: Nectar paid for any other power goes to the row where its bird stands

    Scenario Outline: Kea, played in the <row>, takes one nectar for its cost and one for its power
      Given Alice holds Kea
      And Alice has 1 fruit and 2 nectar
      And the bonus deck starts with Falconer and Oologist
      When Alice plays Kea in <row> paying 1 fruit and 1 nectar
      And Alice activates Kea
      And Alice discards 1 nectar
      And Alice keeps the bonus card Oologist
      Then Alice has spent 2 nectar in <row>

      Examples:
        | row       |
        | forest    |
        | grassland |

  @rule.O6 @unsettled
  Rule: Nectar may be spent even when what it buys is lost

    Scenario: The grassland's trade, with no room for the egg
      Given Alice has Wild Turkey in forest with 4 eggs
      And Alice has 1 nectar
      When Alice chooses to lay eggs with the trade
      And Alice lays 1 egg on Wild Turkey
      And Alice discards 1 nectar
      Then Alice has spent 1 nectar in grassland
      And Alice has 5 eggs
      And it is Bob's turn

    Scenario: The wetland's trade, with no card left to draw
      Given Alice has 1 nectar
      And the deck is empty
      And the tray is empty
      When Alice chooses to draw cards with the trade
      And Alice discards 1 nectar
      Then Alice has spent 1 nectar in wetland
      And Alice holds no cards

    Scenario: Crimson Chat, with no card left to tuck
      Given Alice has Crimson Chat in grassland
      And Alice has 1 nectar
      And the deck is empty
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Crimson Chat
      And Alice activates Crimson Chat
      Then Alice has spent 1 nectar in grassland
      And Crimson Chat has no tucked cards

  @rule.O7
  Rule: Nectar that is given away or lost is not spent

    Scenario: Red-Winged Parrot's gift, which its receiver may spend
      Given Alice has Red-Winged Parrot in wetland
      And Alice has 1 nectar
      And Bob holds Osprey
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Red-Winged Parrot
      And Alice lays 2 eggs on Red-Winged Parrot
      And Bob plays Osprey in wetland paying 1 nectar
      Then Alice has spent 0 nectar in wetland
      And Bob has spent 1 nectar in wetland

    Scenario: Nectar that is left when the round ends
      Given Alice has 3 nectar
      When the round ends
      Then Alice has no nectar
      And Alice has spent 0 nectar in forest
      And Alice has spent 0 nectar in grassland
      And Alice has spent 0 nectar in wetland

  @rule.O8
  Rule: Unspent nectar is discarded at the end of every round

    Scenario Outline: Everyone's nectar goes after round <round>, and no other food does
      Given it is round <round>
      And Alice has 2 nectar and 1 fruit
      And Bob has 1 nectar and 2 seeds
      When the round ends
      Then Alice has no nectar and 1 fruit
      And Bob has no nectar and 2 seeds

      Examples:
        | round |
        | 1     |
        | 2     |
        | 3     |
        | 4     |

    Scenario: Nectar keeps from turn to turn
      When Alice chooses to gain food
      And Alice takes 1 nectar from the fruit/nectar die
      And Bob passes
      Then it is Alice's turn
      And Alice has 1 nectar

    @rule.O7 @unsettled
    Scenario: Cached nectar stays, and scores like any cache
      Given Alice has Wild Turkey in forest with 2 cached nectar
      When the game ends
      Then Wild Turkey has 2 cached nectar
      And Alice scores 2 points from cached food
      And Alice scores 0 points from nectar

    Scenario: It is gone before Australian Raven could cache it
      Given it is round 4
      And Alice has Australian Raven in forest
      And Alice has 3 nectar
      When the game ends
      Then Australian Raven has no cached food
      And the game is over

    @rule.R50
    Scenario: It breaks no tie
      Given it is round 4
      And Alice has 3 nectar
      And Bob has 1 seed
      When the game ends
      Then Bob wins

    @unsettled @rule.O11
    Scenario: Nectar that is gained during the yellow powers is kept, and may be used
      Given it is round 4
      And Alice has Gould's Finch and Grey-Headed Mannikin in grassland
      And Alice holds Red Wattlebird and Osprey
      And Alice has Bushtit in forest with 1 egg
      And Alice has 4 rodents
      When the game ends
      And Alice activates Gould's Finch
      And Alice plays Red Wattlebird in forest paying 4 rodents and 1 egg from Bushtit
      And Alice activates Red Wattlebird
      Then Alice has 1 nectar
      When Alice activates Grey-Headed Mannikin
      And Alice plays Osprey in wetland paying 1 nectar
      Then Alice has spent 1 nectar in wetland
      And Alice scores 5 points from nectar
