@rule.O2
Feature: The wetland on the Oceania mat
  The wetland gives 1, 2, 2, 2, 3 or 4 cards with none to five of its slots covered.
  With 1 or 3 covered, a player may first pay any food to discard the tray and deal
  three new cards. With 0, 2, 3 or 4 covered, an egg or a nectar buys one more card
  after the others. Both are voluntary.

  Background:
    Given the game includes the Oceania expansion
    And Alice has Wild Turkey in forest
    And the tray shows Mallard, Osprey and Brant

  Rule: The number of covered slots sets the cards and the options

    Scenario Outline: With <birds> in the wetland, <payment> buys one more card
      Given Alice has <birds> in wetland
      And Wild Turkey has 2 eggs
      And Alice has 2 nectar
      Then Alice cannot choose to draw cards with the reset
      When Alice chooses to draw cards with the trade
      And Alice draws <cards> cards from the deck
      And Alice discards <payment>
      And Alice draws Mallard from the tray
      Then Alice holds <total> cards
      And Alice has <eggs> eggs
      And Alice has <nectar> nectar
      And it is Bob's turn

      Examples:
        | birds   | cards | payment                | total | eggs | nectar |
        | 0 birds | 1     | 1 egg from Wild Turkey | 2     | 1    | 2      |
        | 0 birds | 1     | 1 nectar               | 2     | 2    | 1      |
        | 2 birds | 2     | 1 egg from Wild Turkey | 3     | 1    | 2      |
        | 2 birds | 2     | 1 nectar               | 3     | 2    | 1      |
        | 4 birds | 3     | 1 egg from Wild Turkey | 4     | 1    | 2      |
        | 4 birds | 3     | 1 nectar               | 4     | 2    | 1      |

    Scenario: With 1 bird, a reset comes before 2 cards, and there is no trade
      Given Alice has 1 bird in wetland
      And Wild Turkey has 1 egg
      And Alice has 2 fish
      And the deck starts with Emu, Galah and Kea
      Then Alice cannot choose to draw cards with the trade
      When Alice chooses to draw cards with the reset
      And Alice discards 1 fish
      Then the tray shows Emu, Galah and Kea
      And the discard pile holds Mallard, Osprey and Brant
      When Alice draws Emu and Kea from the tray
      Then Alice holds 2 cards
      And Alice has 1 fish
      And it is Bob's turn

    Scenario: With 3 birds, a reset comes before 2 cards, and a trade after them
      Given Alice has 3 birds in wetland
      And Wild Turkey has 2 eggs
      And Alice has 1 fish
      And the deck starts with Emu, Galah and Kea
      When Alice chooses to draw cards with the reset and the trade
      And Alice discards 1 fish
      And Alice draws Emu and Kea from the tray
      And Alice discards 1 egg from Wild Turkey
      And Alice draws Galah from the tray
      Then Alice holds 3 cards
      And Alice has no food
      And Alice has 1 egg
      And it is Bob's turn

    Scenario: A full wetland gives 4 cards and no option
      Given Alice has 5 birds in wetland
      And Wild Turkey has 1 egg
      And Alice has 1 nectar
      Then Alice cannot choose to draw cards with the reset
      And Alice cannot choose to draw cards with the trade
      When Alice chooses to draw cards
      And Alice draws 4 cards from the deck
      Then Alice holds 4 cards
      And it is Bob's turn

    Scenario: Both options may be declined
      Given Alice has 3 birds in wetland
      And Alice has 1 nectar
      When Alice chooses to draw cards with the reset and the trade
      And Alice declines the reset
      And Alice draws 2 cards from the deck
      And Alice declines the trade
      Then the tray is unchanged
      And Alice has 1 nectar
      And it is Bob's turn

  Rule: Of the foods, only nectar buys a card

    Scenario: Five other foods and no egg leave no trade to offer
      Given Alice has 1 invertebrate, 1 seed, 1 fish, 1 fruit and 1 rodent
      When Alice chooses to draw cards with the trade
      And Alice draws 1 card from the deck
      Then it is Bob's turn

    Scenario: A fish is refused where a nectar or an egg would do
      Given Alice has 1 fish and 1 nectar
      And Wild Turkey has 1 egg
      When Alice chooses to draw cards with the trade
      And Alice draws 1 card from the deck
      Then Alice cannot discard 1 fish
      And Alice can discard 1 nectar
