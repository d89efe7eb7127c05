@handler.whenOpponentPredatorSucceedsGainFood
Feature: Scavenging after an opponent's hunt
  The two vultures and Black-billed Magpie answer an opponent's successful
  hunt: their owner may take any one die from the birdfeeder. It works once
  between two of the owner's turns, straight after the catch.

  Rule: A catch earns one die

    Scenario Outline: <bird> takes a <food> after Barred Owl's catch
      Given Alice has <bird> in <habitat>
      And Bob has Barred Owl in forest
      And the deck starts with Bushtit
      When Bob chooses to gain food
      And Bob takes 1 seed from the birdfeeder
      And Bob activates Barred Owl
      And Alice activates <bird>
      And Alice takes 1 <food> from the birdfeeder
      Then Alice has 1 <food>
      And the birdfeeder holds <left>
      And Alice scores <points> points from birds
      And it is Alice's turn

      Examples:
        | bird                | habitat   | food   | left                           | points |
        | Black-billed Magpie | grassland | fruit  | invertebrate, fish and rodent  | 3      |
        | Black Vulture       | forest    | rodent | invertebrate, fish and fruit   | 2      |
        | Turkey Vulture      | wetland   | fish   | invertebrate, fruit and rodent | 1      |

    @rule.R38
    Scenario: A dice hunter's catch counts, and is cached before the vulture is asked
      Given Alice has Turkey Vulture in forest
      And Bob has Anhinga in wetland
      And the birdfeeder holds seed, fruit, fruit and rodent
      And the next roll is fish
      When Bob chooses to draw cards
      And Bob draws 1 card from the deck
      And Bob activates Anhinga
      Then Anhinga has 1 cached fish
      And Alice is asked whether to activate Turkey Vulture

  Rule: The die is taken by the birdfeeder's usual rules

    Background:
      Given Alice has Turkey Vulture in forest
      And Bob has Northern Harrier in grassland
      And Northern Harrier has 2 eggs
      And the deck starts with Bushtit

    @rule.R13 @rule.R15
    Scenario: Only a food that shows can be taken, and mixed dice stay as they are
      Given the birdfeeder holds seed/invertebrate and fruit
      When Bob chooses to lay eggs
      And Bob activates Northern Harrier
      And Alice activates Turkey Vulture
      Then Alice cannot take 1 fish from the birdfeeder
      And Alice cannot reroll the birdfeeder
      And Alice cannot take nothing from the birdfeeder
      When Alice takes 1 invertebrate from the split die
      Then Alice has 1 invertebrate
      And Bob has no food

    @rule.R15
    Scenario: Matching dice may be rerolled first
      Given the birdfeeder holds fruit and fruit
      And the next roll is fish, seed, seed, rodent and rodent
      When Bob chooses to lay eggs
      And Bob activates Northern Harrier
      And Alice activates Turkey Vulture
      And Alice rerolls the birdfeeder
      And Alice takes 1 fish from the birdfeeder
      Then Alice has 1 fish
      And the birdfeeder holds seed, seed, rodent and rodent

    Scenario: Declining takes no die
      When Bob chooses to lay eggs
      And Bob activates Northern Harrier
      And Alice declines Turkey Vulture
      Then Turkey Vulture was declined
      And Alice has no food
      And the birdfeeder holds 5 dice

  Rule: Nothing but an opponent's successful hunt counts
    The power is never skipped, because the birdfeeder is never empty.

    Background:
      Given Alice has Turkey Vulture in wetland

    Scenario: A card hunter misses
      Given Bob has Barred Owl in forest
      And the deck starts with Trumpeter Swan
      When Bob chooses to gain food
      And Bob takes 1 seed from the birdfeeder
      And Bob activates Barred Owl
      Then Turkey Vulture was not triggered
      And it is Alice's turn

    Scenario: A dice hunter misses
      Given Bob has Barn Owl in forest
      And the next roll is fish
      When Bob chooses to gain food
      And Bob takes 1 seed from the birdfeeder
      And Bob activates Barn Owl
      Then Turkey Vulture was not triggered
      And it is Alice's turn

    Scenario: A hunter does not hunt
      Given Bob has Barred Owl in forest
      And the deck starts with Bushtit
      When Bob chooses to gain food
      And Bob takes 1 seed from the birdfeeder
      And Bob declines Barred Owl
      Then Turkey Vulture was not triggered
      And it is Alice's turn

    @rule.R38
    Scenario: Birds that cache or tuck without hunting are no predators
      Given Bob has Carolina Chickadee and American Robin in forest
      And Bob holds Mallard
      When Bob chooses to gain food
      And Bob takes 1 seed and 1 fish from the birdfeeder
      And Bob activates American Robin
      And Bob tucks Mallard
      And Bob draws 1 card from the deck
      And Bob activates Carolina Chickadee
      Then Turkey Vulture was not triggered
      And it is Alice's turn

    @rule.R28
    Scenario: The owner's own hunter succeeds
      Given Alice has Barred Owl in forest
      And the deck starts with Bushtit
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Barred Owl
      Then Barred Owl has 1 tucked card
      And Turkey Vulture was not triggered
      And it is Bob's turn

  Rule: Each scavenger takes its own die, once

    Background:
      Given a game with Alice, Bob and Carol
      And Alice has Black Vulture in forest
      And Bob has Northern Harrier in grassland
      And Northern Harrier has 2 eggs
      And the deck starts with Bushtit and Blue Jay

    @rule.R32
    Scenario: Carol, on Bob's left, gets the only fish before Alice
      Given Carol has Turkey Vulture in forest
      When Bob chooses to lay eggs
      And Bob activates Northern Harrier
      And Carol activates Turkey Vulture
      And Carol takes 1 fish from the birdfeeder
      And Alice activates Black Vulture
      Then Alice cannot take 1 fish from the birdfeeder
      When Alice takes 1 seed from the birdfeeder
      Then Carol has 1 fish
      And Alice has 1 seed

    @rule.R28
    Scenario: One owner's two scavengers take a die each
      Given Alice has Black-billed Magpie in grassland
      When Bob chooses to lay eggs
      And Bob activates Northern Harrier
      And Alice activates Black Vulture
      And Alice takes 1 fish from the birdfeeder
      And Alice activates Black-billed Magpie
      And Alice takes 1 seed from the birdfeeder
      Then Alice has 1 fish and 1 seed

    @rule.R28
    Scenario: A second opponent's catch brings no second die
      Given Carol has Barred Owl in forest
      When Bob chooses to lay eggs
      And Bob activates Northern Harrier
      And Alice activates Black Vulture
      And Alice takes 1 fish from the birdfeeder
      And Carol chooses to gain food
      And Carol takes 1 seed from the birdfeeder
      And Carol activates Barred Owl
      Then Barred Owl has 1 tucked card
      And it is Alice's turn
      And Alice has 1 food in total
