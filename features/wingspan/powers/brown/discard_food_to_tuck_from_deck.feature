@handler.discardFoodToTuckFromDeck
Feature: Paying food to tuck cards from the deck
  These flocking birds take one token of their own food, a seed or a fish, and
  tuck the top two cards of the deck. Each tucked card is worth a point. The
  cards are not looked at, so their size does not matter and this is no hunt.

  Rule: One token of the named food tucks two cards

    @rule.R24
    Scenario Outline: <bird> in <habitat> pays a <food>
      Given Alice has <bird> in <habitat>
      And Alice has 2 seeds and 2 fish
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      Then <bird> has <tucked> tucked cards
      And Alice has 1 <food>
      And Alice has 3 food in total
      And Alice scores <points> points from birds
      And it is Bob's turn

      Examples:
        | bird                         | points | food | tucked | habitat   | action     | collects                     |
        | American White Pelican       | 5      | fish | 2      | wetland   | draw cards | draws 1 card from the deck   |
        | Black-bellied Whistling-Duck | 2      | seed | 2      | wetland   | draw cards | draws 1 card from the deck   |
        | Canada Goose                 | 3      | seed | 2      | grassland | lay eggs   | lays 2 eggs on Canada Goose  |
        | Canada Goose                 | 3      | seed | 2      | wetland   | draw cards | draws 1 card from the deck   |
        | Double-crested Cormorant     | 3      | fish | 2      | wetland   | draw cards | draws 1 card from the deck   |
        | Sandhill Crane               | 5      | seed | 2      | grassland | lay eggs   | lays 1 egg on Sandhill Crane |
        | Sandhill Crane               | 5      | seed | 2      | wetland   | draw cards | draws 1 card from the deck   |

    @rule.R11 @rule.R24
    Scenario: Alice cannot pay with other food, or pay twice
      Given Alice has Canada Goose in grassland
      And Alice has 2 seeds and 2 fish
      When Alice chooses to lay eggs
      And Alice activates Canada Goose
      Then Alice cannot discard 1 fish
      And Alice cannot discard 2 fish
      And Alice cannot discard 2 seeds
      When Alice discards 1 seed
      Then Canada Goose has 2 tucked cards
      And Alice has 1 seed and 2 fish

    @rule.R19 @rule.R51
    Scenario: The cards come unseen from the top of the deck
      Given Alice has Canada Goose in grassland
      And Alice has 1 seed
      And the tray shows Brant, Bobolink and King Rail
      And the deck starts with Wood Stork, Inca Dove and Bald Eagle
      When Alice chooses to lay eggs
      And Alice activates Canada Goose
      Then Canada Goose has Wood Stork and Inca Dove tucked behind it
      And Bob cannot see Wood Stork
      And the deck starts with Bald Eagle
      And the tray shows Brant, Bobolink and King Rail

    @rule.R23
    Scenario: A fish gained earlier in the row can pay
      Given Alice has American White Pelican and Osprey in wetland
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Osprey
      And Alice activates American White Pelican
      Then American White Pelican has 2 tucked cards
      And Alice has no food
      And Alice holds 2 cards

    @rule.R38
    Scenario: Tucking from the deck is no catch for a vulture
      Given Alice has Canada Goose in grassland
      And Alice has 1 seed
      And Bob has Turkey Vulture in forest
      When Alice chooses to lay eggs
      And Alice activates Canada Goose
      Then Canada Goose has 2 tucked cards
      And Turkey Vulture was not triggered
      And it is Bob's turn

  Rule: The deck may run out

    @rule.R21
    Scenario: The discards are shuffled for the second card
      Given Alice has Canada Goose in grassland
      And Alice has 1 seed
      And the deck holds only Brant
      And the discard pile holds Bobolink and King Rail
      And the next reshuffle starts with King Rail
      When Alice chooses to lay eggs
      And Alice activates Canada Goose
      Then Canada Goose has Brant and King Rail tucked behind it
      And the discard pile is empty

    @rule.R21 @unsettled
    Scenario: With no discards, the last card is tucked alone
      Given Alice has Canada Goose in grassland
      And Alice has 1 seed
      And the deck holds only Brant
      When Alice chooses to lay eggs
      And Alice activates Canada Goose
      Then Canada Goose has 1 tucked card
      And Alice has no food
      And the tray shows 3 cards

    @rule.R21 @unsettled
    Scenario: With cards only in the tray, Alice keeps her seed
      Given Alice has Canada Goose in grassland
      And Alice has 1 seed
      And the deck is empty
      When Alice chooses to lay eggs
      Then Canada Goose was skipped
      And Alice has 1 seed
      And the tray shows 3 cards

  Rule: The power is optional, and nothing can stand in for its food

    @rule.R8 @rule.R24
    Scenario: Alice declines Canada Goose
      Given Alice has Canada Goose in grassland
      And Alice has 1 seed
      When Alice chooses to lay eggs
      And Alice declines Canada Goose
      Then Canada Goose was declined
      And Canada Goose has no tucked cards
      And Alice has 1 seed

    @rule.R11 @rule.R24
    Scenario: Two other tokens do not make a seed
      Given Alice has Canada Goose in grassland
      And Alice has 2 fish and 2 fruit
      When Alice chooses to lay eggs
      Then Canada Goose was skipped
      And Canada Goose has no tucked cards
      And Alice has 4 food in total

    @rule.R12 @rule.R24
    Scenario: A cached seed cannot pay
      Given Alice has Canada Goose in grassland
      And Canada Goose has 1 cached seed
      When Alice chooses to lay eggs
      Then Canada Goose was skipped
      And Canada Goose has 1 cached seed
      And Canada Goose has no tucked cards
