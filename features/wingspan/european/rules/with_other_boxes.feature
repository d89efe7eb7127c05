Feature: European cards with the other boxes
  Where a European card takes or gives any food, Oceania's nectar is one of the foods.
  Where it names a food, nectar will not do. The European goals and bonus cards see
  the other boxes' birds like any others.

  Background:
    Given the game includes the European, Oceania and Asia expansions

  @rule.O5
  Rule: Nectar is "any food", but never a named one

    @rule.E7 @unsettled
    Scenario: Black-Headed Gull steals nectar, and Common Kingfisher cannot
      Given Alice has Black-Headed Gull and Common Kingfisher in wetland
      And Bob has 2 nectar
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Black-Headed Gull
      And Bob takes 1 rodent from the birdfeeder
      Then Common Kingfisher was skipped
      And Alice has 1 nectar
      And Bob has 1 nectar

    @rule.M4
    Scenario Outline: <bird> eats the nectar that was about to be lost
      Given Alice has <bird> in grassland
      And Alice has 2 nectar
      When the round ends
      And Alice activates <bird>
      And Alice discards 2 nectar
      Then <bird> has 2 tucked cards
      And Alice has spent 2 nectar in grassland

      Examples:
        | bird                   |
        | Common Starling        |
        | Eurasian Collared-Dove |

    @unsettled
    Scenario: Common Swift and House Sparrow leave it
      Given Alice has Common Swift and House Sparrow in grassland
      And Alice has 2 nectar
      When the round ends
      Then Alice scores 0 points from tucked cards
      And Alice has no food

    @unsettled
    Scenario: European Robin gains a second nectar
      Given Alice has European Robin in forest
      When Alice chooses to gain food
      And Alice takes 1 nectar from the fruit/nectar die
      And Alice takes 1 fish from the birdfeeder
      And Alice activates European Robin
      And Alice takes 1 nectar from the supply
      Then Alice has 2 nectar and 1 fish

    @unsettled
    Scenario: Bluethroat names nectar for everyone
      Given Alice has Bluethroat in wetland
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Bluethroat
      And Alice names nectar
      Then Alice has 1 nectar
      And Bob has 1 nectar

  Rule: Goals and bonus cards reach across the boxes

    Background:
      Given the goal board is blue

    @rule.E21 @unsettled
    Scenario: Eastern Rosella's two nectar icons are part of its food cost
      Given the round 1 goal is food cost of played birds
      And Alice has Eastern Rosella in forest
      When the round ends
      Then Alice scores 3 points from the round 1 goal

    @rule.E14
    Scenario: Greylag Goose is two beaks pointing left, and the woodpecker none
      Given the round 1 goal is beak pointing left
      And Alice has Greylag Goose in wetland
      And Alice has Eurasian Green Woodpecker in forest
      When the round ends
      Then Alice scores 2 points from the round 1 goal

    @rule.E21
    Scenario: A yellow power is not a white one
      Given the round 1 goal is white and no powers
      And Alice has Black Swan and Brant in wetland
      When the round ends
      Then Alice scores 1 point from the round 1 goal

    @rule.E22 @unsettled
    Scenario: Yellow is Ethologist's fifth colour
      Given Alice has the bonus card Ethologist
      And Alice has Brant, Snow Bunting, Mallard, Ruff and Black Swan in wetland
      Then Alice scores 10 points from bonus cards

    @rule.E13
    Scenario Outline: Winter Feeder with 3 fish, <loose> loose seeds and 3 on Coal Tit
      Given Alice has the bonus card Winter Feeder
      And Alice has Coal Tit in forest with 3 cached seeds
      And Alice has 3 fish and <loose> seeds
      Then Alice scores <points> points from bonus cards

      Examples:
        | loose | points |
        | 0     | 0      |
        | 2     | 4      |
