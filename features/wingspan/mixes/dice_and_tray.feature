Feature: One birdfeeder and one tray for all the boxes
  Resets, rolls and picks from the tray come from every box, and each leaves the
  table as the next bird finds it.

  Background:
    Given the game includes the European, Oceania and Asia expansions

  @rule.E15 @rule.R37
  Rule: A dice hunter rolls whatever a reset has left outside the birdfeeder

    Scenario: After Bullfinch's reset, Barn Owl has one die to roll
      Given Alice has Barn Owl and Bullfinch in forest
      And the next roll is fruit/nectar, fish, fish, rodent and rodent
      And the next roll is rodent
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Bullfinch
      And Alice activates Barn Owl
      Then Alice has 1 fruit and no nectar
      And Barn Owl has 1 cached rodent

    @rule.A2 @unsettled
    Scenario: After a fruitless reset it has none, but an Asian hunter rolls all the same
      Given Alice has Eurasian Kestrel, Barn Owl and Hawfinch in forest
      And the next roll is fruit/nectar, fish, fish, rodent and rodent
      And the next roll is rodent, seed/nectar and fish
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Hawfinch
      And Alice activates Eurasian Kestrel
      Then Barn Owl was skipped
      And Eurasian Kestrel has 1 cached rodent
      And the birdfeeder holds fruit/nectar, fish, fish, rodent and rodent

    Scenario: A die that Parrot Crossbill removes gives nobody its nectar
      Given Alice has Parrot Crossbill in forest
      And Bob has Spangled Drongo in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Parrot Crossbill
      And Alice names fruit/nectar
      Then Alice has 1 seed and no nectar
      And Spangled Drongo was not triggered
      And the birdfeeder holds invertebrate and seed/nectar

  @rule.E16
  Rule: The pink birds that wait for the end of the turn share what is left

    @rule.O3 @unsettled
    Scenario: Carol's sparrow finds the die that Bob's oriole leaves
      Given a game with Alice, Bob and Carol
      And Bob has Eurasian Golden Oriole in forest
      And Carol has Eurasian Tree Sparrow in forest
      And the birdfeeder holds fish, rodent, seed/nectar and fruit/nectar
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Bob activates Eurasian Golden Oriole
      And Carol activates Eurasian Tree Sparrow
      Then Bob has 1 fruit and no nectar
      And Carol has 1 seed and no nectar
      And the birdfeeder holds rodent

    @rule.M4
    Scenario: After the round's last turn they come before the teal powers
      Given Alice has 1 action cube left
      And Bob has 0 action cubes left
      And Bob has Eurasian Tree Sparrow and House Sparrow in grassland
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Bob activates Eurasian Tree Sparrow
      And Bob activates House Sparrow
      And Bob discards 1 seed
      Then House Sparrow has 1 tucked card
      And it is round 2

    @unsettled
    Scenario: A kingfisher's catch feeds a vulture, whose nectar wakes a drongo
      Given a game with Alice, Bob and Carol
      And Bob has Sacred Kingfisher and Spangled Drongo in forest
      And Carol has Turkey Vulture in forest
      And the birdfeeder holds fish, rodent, seed/nectar and fruit/nectar
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Bob activates Sacred Kingfisher
      And Carol activates Turkey Vulture
      And Carol takes 1 nectar from the seed/nectar die
      And Bob activates Spangled Drongo
      Then Bob has 1 rodent and 1 nectar
      And it is Bob's turn

  @rule.A11
  Rule: The tray keeps its gaps and its slots

    @rule.O2
    Scenario: The mat's reset deals a new middle card for Yellow Bittern
      Given Alice has Yellow Bittern in wetland
      And Alice has 1 fish
      And the deck starts with Emu, Galah and Kea
      When Alice chooses to draw cards with the reset
      And Alice discards 1 fish
      And Alice draws Emu and Kea from the tray
      And Alice activates Yellow Bittern
      Then Alice holds Emu, Galah and Kea

    Scenario: Budgerigar empties the middle slot, and Yellow Bittern finds nothing
      Given Alice has Yellow Bittern and Budgerigar in wetland
      And the tray shows Mallard, Bushtit and Osprey
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Budgerigar
      Then Yellow Bittern was skipped

    Scenario: Australian Ibis finds the cards that a reset has discarded
      Given Alice has Australian Ibis and White Stork in wetland
      And the tray shows Mallard, Bushtit and Osprey
      And the deck starts with Emu, Galah and Kea
      When Alice chooses to draw cards
      And Alice draws Mallard and Osprey from the tray
      And Alice activates White Stork
      And Alice draws Emu from the tray
      And Alice activates Australian Ibis
      And Alice keeps Bushtit
      Then Alice holds Mallard, Osprey, Emu and Bushtit

    @rule.E3 @unsettled
    Scenario: The gap that a teal hunt leaves is filled before Bob's teal powers
      Given Alice has the first-player token
      And Alice has Oriental Bay-Owl and Rufous Owl in forest
      And Bob has Ruff in wetland
      And Bob holds Killdeer
      And the tray shows Mallard, Bushtit and Osprey
      And the deck starts with Emu
      When the round ends
      And Alice activates Oriental Bay-Owl
      And Alice activates Rufous Owl
      And Bob activates Ruff
      And Bob tucks Killdeer
      And Bob draws Emu from the tray
      Then Rufous Owl has Bushtit tucked behind it
      And Bob holds Emu

  @rule.E19
  Rule: Hooded Merganser gives any brown hunter a second hunt of its own

    @rule.A3
    Scenario: Brahminy Kite's second hunt fails, and its first catch is safe
      Given Alice has Hooded Merganser and Brahminy Kite in wetland
      And the next roll is fish, seed/nectar and seed/nectar
      And the next roll is fish, seed/nectar and seed/nectar
      And the next roll is invertebrate, seed/nectar and seed/nectar
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Brahminy Kite
      And Alice stops
      And Alice activates Hooded Merganser
      And Alice continues
      Then Brahminy Kite has 1 cached fish

    Scenario: Great Cormorant takes out the fish that it has just caught
      Given Alice has Hooded Merganser and Great Cormorant in wetland
      And Bob has Turkey Vulture in forest
      And the next roll is fish and rodent
      And the next roll is rodent and rodent
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Great Cormorant
      And Bob declines Turkey Vulture
      And Alice activates Hooded Merganser
      And Alice accepts
      Then Alice has 1 fish
      And Great Cormorant has no cached food
      And it is Bob's turn

  @rule.R21 @unsettled
  Rule: A power that needs cards takes those that are left, and is skipped when there are none

    Scenario Outline: <bird> finds no card in the tray, the deck or the discards
      Given Alice has <bird> in wetland
      And the tray is empty
      And the deck is empty
      When Alice chooses to draw cards
      Then <bird> was skipped
      And it is Bob's turn

      Examples:
        | bird                   |
        | Audouin's Gull         |
        | Great Crested Grebe    |
        | Savi's Warbler         |
        | White Stork            |
        | Australasian Shoveler  |
        | Green Pygmy-Goose      |
        | Grey Teal              |
        | Little Penguin         |
        | Musk Duck              |
        | Rufous Night-Heron     |
        | Eurasian Marsh-Harrier |
        | Little Egret           |

    @rule.A4
    Scenario: Eurasian Marsh-Harrier shows the last card, and cannot go on
      Given Alice has Eurasian Marsh-Harrier in wetland
      And the deck holds only Bushtit
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Eurasian Marsh-Harrier
      Then Eurasian Marsh-Harrier has Bushtit tucked behind it
      And it is Bob's turn
