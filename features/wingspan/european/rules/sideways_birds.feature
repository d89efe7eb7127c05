Feature: Birds that lie sideways
  Common Blackbird, European Roller, Grey Heron and Long-Tailed Tit may cover two slots.
  Whatever goes by slots sees two: the row's yield, the next bird's egg cost, a full
  row and the columns. Whatever counts birds sees one.

  Background:
    Given the game includes the European expansion

  @rule.E8
  Rule: The bird pays for its left slot, and the next bird goes after both

    Background:
      Given Alice has Wild Turkey in grassland with 5 eggs
      And Alice holds Grey Heron and Turkey Vulture
      And Alice has 2 fish

    Scenario: The heron pays 1 egg for column 2, and the vulture 2 for column 4
      Given Alice has Brant in wetland
      When Alice plays Grey Heron sideways in wetland
      Then Wild Turkey has 4 eggs
      When Bob passes
      And Alice plays Turkey Vulture in wetland
      Then Turkey Vulture is in column 4
      And Wild Turkey has 2 eggs

    @rule.E9 @unsettled
    Scenario: Across columns 4 and 5 the heron fills a row of four birds
      Given Alice has 3 birds in wetland
      When Alice plays Grey Heron sideways in wetland
      And Bob passes
      Then Wild Turkey has 3 eggs
      And Alice cannot play Turkey Vulture in wetland

    @unsettled
    Scenario: Alice may leave the heron upright, and is not asked again
      When Alice plays Grey Heron in wetland
      And Bob passes
      And Alice plays Turkey Vulture in wetland
      Then Grey Heron stands upright
      And Turkey Vulture is in column 2

    Scenario: A bird without that power always stands upright
      Then Alice cannot play Turkey Vulture sideways in forest
      And Alice can play Turkey Vulture in forest

    @rule.R27
    Scenario: A bird that a power plays may lie sideways too
      Given Alice holds Great Blue Heron
      And Alice has 1 invertebrate
      And Alice has 3 fish
      When Alice plays Great Blue Heron in wetland
      And Alice activates Great Blue Heron
      And Alice plays Grey Heron sideways in wetland
      Then Grey Heron lies sideways
      And Wild Turkey has 4 eggs

  @rule.E9
  Rule: A row pays by the slots that are covered

    Scenario: One sideways bird in the forest yields two dice
      Given Alice has Long-Tailed Tit in forest
      And Long-Tailed Tit lies sideways
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 seed from the birdfeeder
      Then Alice has 2 food in total
      And it is Bob's turn

    Scenario: Two birds over three slots yield three eggs and the trade
      Given Alice has European Roller and Wild Turkey in grassland
      And European Roller lies sideways
      And Alice has 1 fish
      When Alice chooses to lay eggs with the trade
      And Alice lays 3 eggs on Wild Turkey
      And Alice discards 1 fish
      And Alice lays 1 egg on European Roller
      Then Alice has 4 eggs

    @rule.R25 @unsettled
    Scenario: A moving bird finds no room in a row of three birds over five slots
      Given Alice has Common Blackbird, Long-Tailed Tit and Hooded Warbler in forest
      And Common Blackbird lies sideways
      And Long-Tailed Tit lies sideways
      And Alice has Song Sparrow in grassland
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Song Sparrow
      And Alice activates Song Sparrow
      Then Song Sparrow is in wetland

    @rule.R25 @unsettled
    Scenario: A bird that moves in goes after both slots, and the heron stays as it lies
      Given Alice has Grey Heron in wetland
      And Grey Heron lies sideways
      And Alice has Song Sparrow in forest
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Alice activates Song Sparrow
      And Alice moves Song Sparrow to wetland
      Then Grey Heron lies sideways
      And Song Sparrow is in column 3

    @unsettled
    Scenario: Great Crested Grebe finds two empty slots beside the heron
      Given Alice has Grey Heron and Great Crested Grebe in wetland
      And Grey Heron lies sideways
      And the deck starts with Mallard, Brant, Osprey, Willet and Killdeer
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Great Crested Grebe
      And Alice draws 2 cards from the deck
      And Alice keeps Willet
      Then the deck starts with Killdeer

  @rule.E9
  Rule: It is one bird, in two columns

    Background:
      Given Alice has Common Blackbird in forest
      And Common Blackbird lies sideways

    Scenario Outline: The blackbird towards the goal <goal>
      Given the round 1 goal is <goal>
      And the goal board is blue
      And Alice has Bobolink and Inca Dove in grassland
      And Alice has Brant and King Rail in wetland
      When the round ends
      Then Alice scores <count> points from the round 1 goal

      Examples:
        | goal            | count |
        | birds in forest | 1     |
        | filled columns  | 2     |

    @unsettled
    Scenario: Ecologist sees a forest of one bird
      Given Alice has the bonus card Ecologist
      And Alice has Bobolink and Inca Dove in grassland
      And Alice has Brant and King Rail in wetland
      Then Alice scores 2 points from bonus cards

    @unsettled
    Scenario: Hermit Thrush finds that Alice has fewer forest birds than Bob's two
      Given Bob has Hermit Thrush and Hooded Warbler in forest
      When Bob chooses to gain food
      And Bob takes 1 fish and 1 seed from the birdfeeder
      And Bob activates Hermit Thrush
      And Alice takes 1 fruit from the birdfeeder
      Then Bob has 2 food in total
      And it is Alice's turn

    @unsettled
    Scenario: An egg for each bird is one egg for the blackbird
      Given Alice has Lesser Whitethroat in forest
      When the round ends
      And Alice activates Lesser Whitethroat
      Then Common Blackbird has 1 egg

    @rule.E20 @unsettled
    Scenario Outline: Red-Legged Partridge in column <column> lays on the blackbird
      Given Alice has <birds> in grassland
      And Alice has Hooded Warbler in forest
      When Alice chooses to lay eggs
      And Alice lays 3 eggs on Wild Turkey
      And Alice activates Red-Legged Partridge
      Then Common Blackbird has 1 egg
      And Hooded Warbler has no eggs

      Examples:
        | column | birds                                |
        | 1      | Red-Legged Partridge and Wild Turkey |
        | 2      | Wild Turkey and Red-Legged Partridge |
