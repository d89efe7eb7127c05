@handler.payFoodToPlay @rule.E5
Feature: Paying a food to play a wetland bird
  For one token of any food, Common Moorhen lets its owner play a bird into her
  wetland. That bird still costs its own food and eggs.

  Background:
    Given the game includes the European expansion
    And Alice has Common Moorhen in wetland with 2 eggs

  Rule: The discard comes on top of the bird's full cost

    Scenario Outline: Alice discards 1 <food> and plays Osprey
      Given Alice holds Osprey and Willet
      And Alice has 2 fish and 2 <food>
      And the deck starts with Blue Jay
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Common Moorhen
      And Alice discards 1 <food>
      And Alice plays Osprey in wetland paying 1 fish and 1 egg from Common Moorhen
      Then Alice has Common Moorhen and Osprey in wetland
      And Alice has 1 fish and 1 <food>
      And Alice has 1 egg
      And it is Bob's turn

      Examples:
        | food         |
        | invertebrate |
        | seed         |
        | fruit        |
        | rodent       |

    Scenario: The bird must go into the wetland
      Given Alice holds American Crow and Osprey
      And Alice has 2 fish
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Common Moorhen
      Then Alice has 1 fish
      And Alice cannot play American Crow in forest
      And Alice cannot play American Crow in grassland
      And Alice can play American Crow in wetland

  Rule: The discard must leave enough to pay for a bird

    Scenario: One fish cannot pay both the moorhen and Osprey
      Given Alice holds Osprey
      And Alice has 1 fish
      And the deck starts with Blue Jay
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then Common Moorhen was skipped
      And Alice has 1 fish

    Scenario: The fish is needed for Osprey, so the seed goes
      Given Alice holds Osprey
      And Alice has 1 fish and 1 seed
      And the deck starts with Blue Jay
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Common Moorhen
      And Alice plays Osprey in wetland paying 1 fish and 1 egg from Common Moorhen
      Then Alice has no food
      And Osprey is in column 2
