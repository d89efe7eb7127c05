@handler.repeatPredatorPowerInHabitat
Feature: Repeating a hunt
  Hooded Merganser makes one predator in its row hunt once more, with the dice or
  from the deck. The catch goes to the hunter, which may sit on either side and
  still has its own hunt. The merganser itself is no predator.

  Rule: Either kind of hunter hunts again and keeps the catch

    @rule.R37 @rule.R39
    Scenario Outline: Anhinga's second roll is <roll>
      Given Alice has Hooded Merganser and Anhinga in wetland
      And the birdfeeder holds seed, seed, fruit and rodent
      And the next roll is fish
      And the next roll is <roll>
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Anhinga
      And Alice activates Hooded Merganser
      And Alice repeats Anhinga
      Then Anhinga has <catch> cached fish
      And Hooded Merganser has no cached food

      Examples:
        | roll   | catch |
        | fish   | 2     |
        | rodent | 1     |

    @rule.R36 @rule.R39
    Scenario: A hunter to the left is repeated first and still has its own hunt
      Given Alice has Northern Harrier and Hooded Merganser in wetland
      And the deck starts with Brant, King Rail, Bobolink and Inca Dove
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Hooded Merganser
      And Alice repeats Northern Harrier
      And Alice activates Northern Harrier
      Then Northern Harrier has Bobolink and Inca Dove tucked behind it
      And Hooded Merganser has no tucked cards
      And it is Bob's turn

    @rule.R39
    Scenario: Alice picks one of two hunters
      Given Alice has Hooded Merganser, Golden Eagle and Northern Harrier in wetland
      And the deck starts with Brant, King Rail and Mallard
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice declines Northern Harrier
      And Alice declines Golden Eagle
      And Alice activates Hooded Merganser
      And Alice repeats Golden Eagle
      Then Golden Eagle has Mallard tucked behind it
      And Northern Harrier was not activated

    @rule.R38 @unsettled
    Scenario: A repeated catch feeds Bob's vulture
      Given Alice has Hooded Merganser and Northern Harrier in wetland
      And Bob has Turkey Vulture in forest
      And the deck starts with Brant, King Rail and Bobolink
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice declines Northern Harrier
      And Alice activates Hooded Merganser
      And Bob activates Turkey Vulture
      And Bob takes 1 fish from the birdfeeder
      Then Bob has 1 fish

  Rule: Only a predator in the same row can be chosen

    @rule.R38 @rule.R39
    Scenario Outline: Hooded Merganser cannot repeat <bird>, <reason>
      Given Alice has Loggerhead Shrike, Turkey Vulture, Hooded Merganser, Osprey and Northern Harrier in wetland
      And Alice has Barred Owl in forest
      When Alice chooses to draw cards
      And Alice draws 3 cards from the deck
      And Alice declines Northern Harrier
      And Alice declines Osprey
      And Alice activates Hooded Merganser
      Then Alice cannot repeat <bird>
      When Alice repeats Northern Harrier
      Then Northern Harrier was activated 1 time

      Examples:
        | bird              | reason                         |
        | Hooded Merganser  | which is itself                |
        | Osprey            | which is brown but no predator |
        | Loggerhead Shrike | which caches but does not hunt |
        | Turkey Vulture    | which only scavenges           |
        | Barred Owl        | which hunts in another row     |

    @rule.R38
    Scenario: Falconer counts the hunter but not the merganser
      Given Alice has Hooded Merganser and Northern Harrier in wetland
      And Alice has the bonus card Falconer
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice declines Northern Harrier
      And Alice activates Hooded Merganser
      Then Hooded Merganser was activated
      And Alice scores 2 points from bonus cards
      And Alice scores 8 points from birds

  Rule: The repeat is optional, and needs a hunter that can hunt

    @rule.R8
    Scenario: Alice declines Hooded Merganser
      Given Alice has Hooded Merganser and Northern Harrier in wetland
      And the deck starts with Brant, King Rail, Bobolink and Inca Dove
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Northern Harrier
      And Alice declines Hooded Merganser
      Then Hooded Merganser was declined
      And Northern Harrier has 1 tucked card
      And the deck starts with Inca Dove

    @rule.R39
    Scenario: The only predators are in another row or on Bob's mat
      Given Alice has Hooded Merganser in wetland
      And Alice has Barred Owl in forest
      And Bob has Northern Harrier in wetland
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then Hooded Merganser was skipped
      And Alice scores 8 points from birds
      And it is Bob's turn

    @rule.R37
    Scenario: The only hunter has no dice to roll
      Given Alice has Anhinga and Hooded Merganser in wetland
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      Then Hooded Merganser was skipped
      And Anhinga was skipped
      And it is Bob's turn
