@rule.E19
Feature: Predators of every colour
  The predator icon makes a predator, whatever the colour of its power, and likewise
  the flocking icon. A hunt succeeds when it ends with a catch, and is one success
  however large the catch.

  Background:
    Given the game includes the European expansion

  Rule: Bonus cards go by the icon

    Scenario: Falconer pays 2 each for two white predators and a brown one, and nothing for a thief
      Given Alice has the bonus card Falconer
      And Alice has Red Kite, Northern Goshawk and Little Owl in forest
      And Alice has Eleonora's Falcon in wetland
      Then Alice scores 6 points from bonus cards

    Scenario: Bird Counter pays 2 each for a brown, a pink and a teal flocking bird
      Given Alice has the bonus card Bird Counter
      And Alice has Mute Swan, Snow Bunting, Ruff and Greylag Goose in wetland
      Then Alice scores 6 points from bonus cards

  Rule: Hooded Merganser repeats only brown predators

    Scenario: Neither a white predator nor a thief can be repeated
      Given Alice has Red Kite, Common Kingfisher and Hooded Merganser in wetland
      And Bob has 1 fish
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice declines Common Kingfisher
      Then Hooded Merganser was skipped

    @rule.R39
    Scenario: Northern Gannet dives twice
      Given Alice has Northern Gannet and Hooded Merganser in wetland
      And the birdfeeder holds seed, seed and fruit
      And the next roll is fish and fish
      And the next roll is fish and rodent
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Hooded Merganser
      And Alice activates Northern Gannet
      Then Northern Gannet has 3 cached fish

  Rule: A catch is a success for opponents' pink birds

    Background:
      Given Bob has Turkey Vulture in forest
      And the birdfeeder holds seed, seed and fruit

    @unsettled
    Scenario Outline: Eleonora's Falcon rolls a rodent with <eggs> eggs in its nest
      Given Alice has Eleonora's Falcon in wetland
      And Eleonora's Falcon has <eggs> eggs
      And the next roll is rodent and fish
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Eleonora's Falcon
      And Bob activates Turkey Vulture
      And Bob takes 1 fruit from the birdfeeder
      Then Eleonora's Falcon has 2 eggs
      And Bob has 1 fruit

      Examples:
        | eggs |
        | 1    |
        | 2    |

    @unsettled
    Scenario: Two fish for Northern Gannet are one success
      Given Alice has Northern Gannet in wetland
      And the next roll is fish and fish
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Northern Gannet
      And Bob declines Turkey Vulture
      Then it is Bob's turn

    Scenario Outline: <bird> misses
      Given Alice has <bird> in wetland
      And the next roll is seed and fruit
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates <bird>
      Then Turkey Vulture was not triggered

      Examples:
        | bird              |
        | Eleonora's Falcon |
        | Northern Gannet   |
