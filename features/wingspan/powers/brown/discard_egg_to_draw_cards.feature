@handler.discardEggToDrawCards
Feature: Paying an egg for two cards
  Franklin's Gull and Killdeer turn one egg into two cards. The egg may come
  from any of their owner's birds, themselves included, and each card from the
  tray or the deck.

  Rule: One egg buys two cards

    @rule.R24
    Scenario Outline: <bird> in <habitat> pays with its own egg
      Given Alice has <bird> in <habitat>
      And <bird> has <eggs> eggs
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      And Alice discards 1 egg from <bird>
      And Alice draws <cards> cards from the deck
      Then <bird> has 1 egg
      And Alice holds <hand> cards
      And Alice scores <points> points from birds

      Examples:
        | bird            | points | cards | habitat   | eggs | action     | collects                       | hand |
        | Franklin's Gull | 3      | 2     | grassland | 0    | lay eggs   | lays 2 eggs on Franklin's Gull | 2    |
        | Franklin's Gull | 3      | 2     | wetland   | 2    | draw cards | draws 1 card from the deck     | 3    |
        | Killdeer        | 1      | 2     | grassland | 0    | lay eggs   | lays 2 eggs on Killdeer        | 2    |
        | Killdeer        | 1      | 2     | wetland   | 2    | draw cards | draws 1 card from the deck     | 3    |

    @rule.R19 @rule.R20 @rule.R23
    Scenario: An egg just laid buys one card from the tray and one from the deck
      Given Alice has Killdeer in grassland
      And the tray shows Brant, Bobolink and King Rail
      And the deck starts with Wood Stork and Inca Dove
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Killdeer
      And Alice activates Killdeer
      And Alice draws Brant from the tray
      And Alice draws 1 card from the deck
      Then Alice holds Brant and Wood Stork
      And the tray shows Inca Dove, Bobolink and King Rail

    @rule.R24
    Scenario: The egg is paid first, from a bird in any row that has one
      Given Alice has Killdeer in grassland
      And Alice has Hooded Warbler in forest
      And Alice has Trumpeter Swan in wetland
      When Alice chooses to lay eggs
      And Alice lays 1 egg on Killdeer and 1 egg on Hooded Warbler
      And Alice activates Killdeer
      Then Alice is asked to discard eggs
      And Alice cannot discard 1 egg from Trumpeter Swan
      When Alice discards 1 egg from Hooded Warbler
      And Alice draws 2 cards from the deck
      Then Hooded Warbler has no eggs
      And Killdeer has 1 egg

    @rule.R21 @unsettled
    Scenario: With one card left in the game, the egg buys only that one
      Given Alice has Killdeer in grassland
      And the tray is empty
      And the deck holds only Brant
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Killdeer
      And Alice activates Killdeer
      And Alice draws 1 card from the deck
      Then Alice holds 1 card
      And Killdeer has 1 egg
      And it is Bob's turn

    @rule.R21 @unsettled
    Scenario: With no card left at all, Alice keeps her egg
      Given Alice has Killdeer in grassland
      And the tray is empty
      And the deck is empty
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Killdeer
      Then Killdeer was skipped
      And Killdeer has 2 eggs

  Rule: The power is optional, and no egg means no cards

    @rule.R8 @rule.R24
    Scenario: Alice declines Killdeer
      Given Alice has Killdeer in grassland
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Killdeer
      And Alice declines Killdeer
      Then Killdeer was declined
      And Killdeer has 2 eggs
      And Alice holds no cards

    @rule.R23 @rule.R24
    Scenario: The bird on the right spends the last egg, so the next is skipped
      Given Alice has Franklin's Gull and Killdeer in wetland
      And Franklin's Gull has 1 egg
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Killdeer
      And Alice discards 1 egg from Franklin's Gull
      And Alice draws 2 cards from the deck
      Then Franklin's Gull was skipped
      And Alice holds 4 cards
      And it is Bob's turn
