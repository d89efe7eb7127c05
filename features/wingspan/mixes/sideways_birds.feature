@rule.E9
Feature: Sideways birds among the other boxes
  A sideways bird covers two slots and is one bird. Whatever goes by slots or columns
  sees it twice, and whatever counts birds sees it once.

  Background:
    Given the game includes the European, Oceania and Asia expansions

  @rule.O2
  Rule: The Oceania mat goes by slots

    Scenario: One sideways bird covers two, so there is a trade and no reset
      Given Alice has Common Blackbird in forest
      And Common Blackbird lies sideways
      And Alice holds Mallard
      And Alice has 1 seed
      Then Alice cannot choose to gain food with the reset
      When Alice chooses to gain food with the trade
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice discards Mallard
      And Alice takes 1 invertebrate from the birdfeeder
      Then Alice has 4 food in total

    Scenario: Three birds fill a forest, which gives four dice
      Given Alice has Common Blackbird, Long-Tailed Tit and Wild Turkey in forest
      And Common Blackbird lies sideways
      And Long-Tailed Tit lies sideways
      When Alice chooses to gain food
      And Alice takes 1 fish, 1 rodent, 1 invertebrate and 1 fruit from the birdfeeder
      Then Alice has 4 food in total
      And it is Bob's turn

    @rule.O12
    Scenario: A discount comes off the left slot's eggs
      Given Alice has Wild Turkey in forest with 1 egg
      And Alice holds Grey Warbler and Long-Tailed Tit
      And Alice has 3 nectar
      When Alice plays Grey Warbler in forest
      And Alice activates Grey Warbler
      And Alice plays Long-Tailed Tit sideways in forest
      Then Long-Tailed Tit lies sideways
      And Alice has no eggs

    @rule.A6 @unsettled
    Scenario: A row that two sideways birds help to fill has no room for a passed bird
      Given Alice has Spotted Dove in forest
      And Bob has Common Blackbird, Long-Tailed Tit and Wild Turkey in forest
      And Common Blackbird lies sideways
      And Long-Tailed Tit lies sideways
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Spotted Dove
      Then Alice cannot move Spotted Dove to forest
      And Alice can move Spotted Dove to wetland

  @unsettled
  Rule: It is in both its columns, and touches whatever touches either slot

    @rule.O17
    Scenario: Pūkeko reaches a roller from under its right half
      Given Alice has European Roller and Wild Turkey in grassland
      And European Roller lies sideways
      And Alice has Turkey Vulture and Pūkeko in wetland
      And Turkey Vulture has 1 egg
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Pūkeko
      Then European Roller has 1 egg
      And Wild Turkey has no eggs

    Scenario: Asian Emerald Dove lays on it from either column
      Given Alice has Wild Turkey in forest with 1 egg
      And Alice has Grey Heron and Trumpeter Swan in wetland
      And Grey Heron lies sideways
      And Alice holds Asian Emerald Dove
      And Alice has 3 nectar
      When Alice plays Asian Emerald Dove in forest
      And Alice activates Asian Emerald Dove
      Then Grey Heron has 2 eggs
      And Trumpeter Swan has no eggs

    Scenario: Australian Magpie takes one egg from it, and not two
      Given it is round 4
      And Alice has European Roller and Australian Magpie in grassland
      And European Roller lies sideways
      And European Roller has 2 eggs
      When the game ends
      And Alice activates Australian Magpie
      Then European Roller has 1 egg
      And Australian Magpie has 2 cached seeds

    Scenario: Black Stork lays on the sideways bird to its left
      Given Alice has Grey Heron, Black Stork and Trumpeter Swan in wetland
      And Grey Heron lies sideways
      When the round ends
      And Alice activates Black Stork
      Then Grey Heron has 1 egg
      And Trumpeter Swan has 1 egg

    Scenario: It joins Common Tailorbird's group across a corner
      Given it is round 4
      And Alice has Common Tailorbird in forest
      And Alice has European Roller in grassland
      And European Roller lies sideways
      And Alice has Osprey and Wood Duck in wetland
      When the game ends
      And Alice activates Common Tailorbird
      And Alice chooses Wood Duck
      Then Common Tailorbird has 1 egg
      And European Roller has 1 egg
      And Wood Duck has 1 egg
      And Osprey has no eggs

  @unsettled
  Rule: Powers that count or serve birds take it once

    Scenario: Fire-Fronted Serin has one bird to its left
      Given Alice has Common Blackbird and Fire-Fronted Serin in forest
      And Common Blackbird lies sideways
      When the round ends
      And Alice activates Fire-Fronted Serin
      Then Fire-Fronted Serin has 1 egg

    Scenario: Australasian Pipit tucks one card behind it
      Given it is round 4
      And Alice has European Roller and Australasian Pipit in grassland
      And European Roller lies sideways
      When the game ends
      And Alice activates Australasian Pipit
      Then European Roller has 1 tucked card

    Scenario: Red Wattlebird finds one small bird
      Given Alice has Long-Tailed Tit in forest with 1 egg
      And Long-Tailed Tit lies sideways
      And Alice holds Red Wattlebird
      And Alice has 2 nectar
      When Alice plays Red Wattlebird in forest
      And Alice activates Red Wattlebird
      Then Alice has 1 nectar

    Scenario: Southern Cassowary takes over both slots
      Given Alice has Common Blackbird and Wild Turkey in forest
      And Common Blackbird lies sideways
      And Alice holds Southern Cassowary
      And Alice has 3 fruit
      When Alice plays Southern Cassowary in place of Common Blackbird
      And Alice activates Southern Cassowary
      Then Southern Cassowary lies sideways
      And Wild Turkey is in column 3

  Rule: Bonus cards for runs see one bird, and those for columns see two slots

    @unsettled
    Scenario Outline: <card>: <case>
      Given Alice has the bonus card <card>
      And Alice has <birds> in forest
      And Common Blackbird lies sideways
      Then Alice scores <points> points from bonus cards

      Examples:
        | card                | case                        | birds                                               | points |
        | Forest Data Analyst | two birds are no run        | Bushtit and Common Blackbird                        | 0      |
        | Forest Data Analyst | four birds fill the row     | Bushtit, Common Blackbird, Barn Owl and Wild Turkey | 5      |
        | Forest Ranger       | it does not tie with itself | Bushtit, Common Blackbird and Barn Owl              | 3      |

    @rule.A12 @rule.O20 @unsettled
    Scenario: A sideways star is one nest for a Population Monitor and for Mechanical Engineer
      Three kinds of nest score 3, and make no set.
      Given Alice has the bonus cards Forest Population Monitor and Mechanical Engineer
      And Alice has Long-Tailed Tit, Barn Owl and Wild Turkey in forest
      And Long-Tailed Tit lies sideways
      Then Alice scores 3 points from bonus cards

    @rule.O20
    Scenario: For Site Selection Expert, a sideways star is a ground nest in one column and a cavity in the next
      Given Alice has the bonus card Site Selection Expert
      And Alice has Long-Tailed Tit in forest
      And Long-Tailed Tit lies sideways
      And Alice has Killdeer and House Wren in grassland
      And Alice has Mallard and Wood Duck in wetland
      Then Alice scores 6 points from bonus cards

    @rule.O20
    Scenario: It shifts the birds after it into other columns
      Given Alice has the bonus card Site Selection Expert
      And Alice has Common Blackbird and Wild Turkey in forest
      And Common Blackbird lies sideways
      And Alice has Barn Owl, House Wren and Killdeer in grassland
      Then Alice scores 1 point from bonus cards

    @rule.E22 @unsettled
    Scenario: Behaviorist finds its white power beside yellow and teal, and beside pink and brown
      Given Alice has the bonus card Behaviorist
      And Alice has Common Blackbird in forest
      And Common Blackbird lies sideways
      And Alice has Australasian Pipit and Pheasant Coucal in grassland
      And Alice has Black Stork and Mallard in wetland
      Then Alice scores 6 points from bonus cards

    @rule.O19
    Scenario Outline: It counts once for <goal>
      Given the goal board is blue
      And the round 1 goal is <goal>
      And Alice has Long-Tailed Tit in forest
      And Long-Tailed Tit lies sideways
      When the round ends
      Then Alice scores 1 point from the round 1 goal

      Examples:
        | goal                         |
        | beak pointing right          |
        | birds worth 3 points or less |
        | invertebrate in food costs   |
