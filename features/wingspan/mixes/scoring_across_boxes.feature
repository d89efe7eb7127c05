Feature: One box's birds under another's goals and bonus cards
  Goals and bonus cards read what is printed on a bird, whichever box it came from.

  Background:
    Given the game includes the European, Oceania and Asia expansions

  @rule.E14 @rule.O19
  Rule: A bird that counts double does so in Oceania's goals for birds, and in no others

    Scenario Outline: <bird> and the goal <goal>
      Given the goal board is blue
      And the round 1 goal is <goal>
      And Alice has <bird> in <row>
      When the round ends
      Then Alice scores <count> points from the round 1 goal

      Examples:
        | bird                      | row     | goal                         | count |
        | Cetti's Warbler           | wetland | beak pointing left           | 2     |
        | Cetti's Warbler           | wetland | beak pointing right          | 0     |
        | Eurasian Green Woodpecker | forest  | beak pointing right          | 2     |
        | Greylag Goose             | wetland | beak pointing left           | 2     |
        | Cetti's Warbler           | wetland | birds worth 3 points or less | 0     |
        | Cetti's Warbler           | wetland | invertebrate in food costs   | 1     |
        | Greylag Goose             | wetland | fruit and seed in food costs | 3     |

    Scenario: Playing it takes one cube
      Given the goal board is blue
      And the round 1 goal is cubes on play a bird
      And Alice holds Cetti's Warbler
      And Alice has 2 nectar
      When Alice plays Cetti's Warbler in wetland
      And the round ends
      Then Alice scores 1 point from the round 1 goal

    Scenario: It is one bird in a run, and one for a power that counts birds
      Given Alice has the bonus card Wetland Data Analyst
      And Alice has Cetti's Warbler and Common Sandpiper in wetland
      And Cetti's Warbler has 1 egg
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Common Sandpiper
      And Alice draws 1 card from the deck
      Then Alice holds 3 cards
      And Alice scores 0 points from bonus cards

  @rule.O19
  Rule: Birds with two heads, or no beak to see

    Scenario Outline: <bird> and the goal beak pointing <side>
      Given the goal board is blue
      And the round 1 goal is beak pointing <side>
      And Alice has <bird> in <row>
      When the round ends
      Then Alice scores <count> points from the round 1 goal

      Examples:
        | bird                | row     | side  | count |
        | Little Grebe        | wetland | left  | 1     |
        | Little Grebe        | wetland | right | 1     |
        | Great Crested Grebe | wetland | left  | 1     |
        | Great Crested Grebe | wetland | right | 0     |
        | Little Owl          | forest  | left  | 0     |
        | Little Owl          | forest  | right | 0     |

  @rule.E21 @rule.E22
  Rule: Yellow is a colour of its own

    @unsettled
    Scenario: Ethologist finds five colours in one row
      Given Alice has the bonus card Ethologist
      And Alice has Wild Turkey, Barn Owl, Spangled Drongo, Brambling and Malleefowl in forest
      Then Alice scores 10 points from bonus cards

    Scenario Outline: A yellow bird is not among the <goal>
      Given the goal board is blue
      And the round 1 goal is <goal>
      And Alice has Malleefowl, Kea and Tūī in forest
      When the round ends
      Then Alice scores 1 point from the round 1 goal

      Examples:
        | goal                |
        | white and no powers |
        | brown powers        |

  @rule.E19
  Rule: Predators of every colour and box are predators

    Scenario: Falconer pays for a white, a pink, a teal and a brown one
      Given Alice has the bonus card Falconer
      And Alice has Red Kite, Sacred Kingfisher, Philippine Eagle and Barn Owl in forest
      Then Alice scores 8 points from bonus cards

    Scenario: Griffon Vulture counts them on Bob's mat
      Given Alice has Griffon Vulture in grassland
      And Bob has Red Kite, Sacred Kingfisher, Brown Falcon and Tūī in forest
      When the round ends
      And Alice activates Griffon Vulture
      And Alice chooses Bob
      Then Griffon Vulture has 3 cached rodents

  @rule.E10
  Rule: A bird that has left the mat counts for nothing

    @rule.O20
    Scenario: A covered Emu is a tucked card, and no longer bridges a run
      Given Alice has the bonus card Forest Data Analyst
      And Alice has Bushtit, Emu and Barn Owl in forest
      And Alice holds Red Kite
      Then Alice scores 3 points from bonus cards
      When Alice plays Red Kite on top of Emu
      Then Alice scores 0 points from bonus cards

    @rule.E12 @rule.O19 @unsettled
    Scenario: The hawk on top counts its printed cost, though nothing was paid
      Given the goal board is blue
      And the round 1 goal is rodent and fish in food costs
      And Alice has Bald Eagle in wetland
      And Alice holds Red Kite
      When Alice plays Red Kite on top of Bald Eagle
      And the round ends
      Then Alice scores 1 point from the round 1 goal

    @rule.A6 @unsettled
    Scenario: A passed bird counts for the beak goal of its new owner
      Given the goal board is blue
      And the round 1 goal is beak pointing right
      And Alice has Spotted Dove in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Spotted Dove
      And Alice moves Spotted Dove to wetland
      And Alice draws 3 cards from the deck
      And the round ends
      Then Alice scores 0 points from the round 1 goal
      And Bob scores 1 point from the round 1 goal

  Rule: Asia's birds score and copy Oceania's bonus cards

    @rule.A8 @unsettled
    Scenario: Great Indian Bustard completes the run that it scores
      Given Alice has the bonus card Grassland Data Analyst
      And Alice has Bushtit and Emu in grassland
      And Emu has 1 egg
      And Alice holds Great Indian Bustard
      And Alice has 3 nectar
      When Alice plays Great Indian Bustard in grassland
      And Alice activates Great Indian Bustard
      Then Great Indian Bustard has 3 cached seeds

    @rule.A9
    Scenario: Indian Vulture's platform completes the set for Bob's Mechanical Engineer
      Given it is round 4
      And Alice has Song Sparrow, Barn Owl, Killdeer and Indian Vulture in grassland
      And Bob has the bonus card Mechanical Engineer
      When the game ends
      And Alice activates Indian Vulture
      Then Alice scores 3 points from bonus cards
      And Bob scores 0 points from bonus cards

    @rule.A4 @rule.O13
    Scenario: Flightless birds add nothing to a harrier's total
      Given Alice has Eurasian Marsh-Harrier in wetland
      And the deck starts with Brant, Willet, Emu, Northern Harrier and Kākāpō
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Eurasian Marsh-Harrier
      And Alice continues
      And Alice continues
      Then Eurasian Marsh-Harrier has 3 tucked cards
