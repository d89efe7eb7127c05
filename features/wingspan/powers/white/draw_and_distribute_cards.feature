@handler.drawAndDistributeCards
Feature: Drawing cards to share out
  On being played, American Oystercatcher lets its owner draw one card more
  than there are players, from the tray or the deck. The owner picks one and
  passes the rest clockwise. Each player picks one, and the last card goes
  back to the owner.

  Rule: One card more than there are players is drawn

    Scenario Outline: <players> share <drawn> cards
      Given a game with <players>
      And Alice holds American Oystercatcher
      And Alice has 2 invertebrates
      When Alice plays American Oystercatcher in wetland
      And Alice activates American Oystercatcher
      And Alice draws <drawn> cards from the deck
      Then Alice is asked to pick a card
      And Alice is offered <drawn> birds
      And Alice has no food
      And Alice scores 5 points from birds

      Examples:
        | players                        | drawn |
        | Alice and Bob                  | 3     |
        | Alice, Bob and Carol           | 4     |
        | Alice, Bob, Carol and Dan      | 5     |
        | Alice, Bob, Carol, Dan and Eve | 6     |

    @rule.R19 @rule.R20
    Scenario: Cards may come from the tray, which is refilled after the sharing
      Given Alice holds American Oystercatcher
      And Alice has 2 invertebrates
      And the tray shows Mallard, Osprey and Brant
      And the deck starts with Killdeer, Blue Jay and Bushtit
      When Alice plays American Oystercatcher in wetland
      And Alice activates American Oystercatcher
      And Alice draws Mallard and Osprey from the tray
      And Alice draws 1 card from the deck
      And Alice picks Killdeer
      Then the tray shows Brant
      When Bob picks Osprey
      Then Alice holds Killdeer and Mallard
      And the tray shows Brant, Blue Jay and Bushtit

    @rule.R21
    Scenario: The last card to share comes from the reshuffled discards
      Given Alice holds American Oystercatcher
      And Alice has 2 invertebrates
      And the tray is empty
      And the deck holds only Mallard and Osprey
      And the discard pile holds Brant and Killdeer
      And the next reshuffle starts with Killdeer
      When Alice plays American Oystercatcher in wetland
      And Alice activates American Oystercatcher
      And Alice draws 3 cards from the deck
      And Alice picks Killdeer
      And Bob picks Mallard
      Then Alice holds Killdeer and Osprey

    Scenario: The tray alone can supply the cards
      Given Alice holds American Oystercatcher
      And Alice has 2 invertebrates
      And the tray shows Mallard, Osprey and Brant
      And the deck is empty
      When Alice plays American Oystercatcher in wetland
      And Alice activates American Oystercatcher
      Then Alice cannot draw 1 card from the deck
      When Alice draws Mallard, Osprey and Brant from the tray
      And Alice picks Brant
      And Bob picks Mallard
      Then Alice holds Brant and Osprey

  @rule.R43
  Rule: The owner picks first, the others clockwise, and the owner gets the last card

    Scenario: Two players
      Given Alice holds American Oystercatcher
      And Alice has 2 invertebrates
      And the deck starts with Mallard, Osprey and Brant
      When Alice plays American Oystercatcher in wetland
      And Alice activates American Oystercatcher
      And Alice draws 3 cards from the deck
      And Alice picks Osprey
      And Bob picks Brant
      Then Alice holds Osprey and Mallard
      And Alice holds 2 cards
      And Bob holds Brant
      And Bob holds 1 card
      And it is Bob's turn

    Scenario: The cards go round from the owner's seat
      Given a game with Carol, Alice and Bob
      And Alice holds American Oystercatcher
      And Alice has 2 invertebrates
      And the deck starts with Mallard, Osprey, Brant and Killdeer
      When Alice plays American Oystercatcher in wetland
      And Alice activates American Oystercatcher
      And Alice draws 4 cards from the deck
      And Alice picks Killdeer
      And Bob picks Mallard
      And Carol picks Brant
      Then Alice holds Killdeer and Osprey
      And Bob holds Mallard
      And Carol holds Brant

    Scenario: Only a card that is passed on can be picked
      Given Alice holds American Oystercatcher
      And Alice has 2 invertebrates
      And Bob holds Killdeer
      And the deck starts with Mallard, Osprey and Brant
      When Alice plays American Oystercatcher in wetland
      And Alice activates American Oystercatcher
      And Alice draws 3 cards from the deck
      And Alice picks Osprey
      Then Bob is offered 2 birds
      And Bob cannot pick Osprey
      And Bob cannot pick Killdeer

    @rule.R51 @unsettled
    Scenario: A player sees only the cards that reach him
      Given Alice holds American Oystercatcher
      And Alice has 2 invertebrates
      And the deck starts with Mallard, Osprey and Brant
      When Alice plays American Oystercatcher in wetland
      And Alice activates American Oystercatcher
      And Alice draws 3 cards from the deck
      Then Bob cannot see Mallard
      When Alice picks Osprey
      Then Bob is asked to pick a card
      And Bob can see Mallard
      And Bob cannot see Osprey

  @rule.R21 @unsettled
  Rule: With too few cards, the late seats miss out

    Background:
      Given a game with Alice, Bob and Carol
      And Alice holds American Oystercatcher
      And Alice has 2 invertebrates
      And the tray is empty

    Scenario: Three cards for three players leave none over
      Given the deck holds only Mallard, Osprey and Brant
      When Alice plays American Oystercatcher in wetland
      And Alice activates American Oystercatcher
      And Alice draws 3 cards from the deck
      And Alice picks Osprey
      And Bob picks Brant
      Then Carol holds Mallard
      And Alice holds 1 card

    Scenario: Two cards do not reach the third player
      Given the deck holds only Mallard and Osprey
      When Alice plays American Oystercatcher in wetland
      And Alice activates American Oystercatcher
      And Alice draws 2 cards from the deck
      And Alice picks Osprey
      Then Bob holds Mallard
      And Carol holds no cards
      And Alice holds 1 card
      And it is Bob's turn

    Scenario: With no card anywhere there is nothing to share
      Given the deck is empty
      When Alice plays American Oystercatcher in wetland
      Then American Oystercatcher was skipped
      And it is Bob's turn

  @rule.R21 @unsettled
  Rule: The tray's cards and the deck's count together

    Scenario: One card from each reaches two of three players
      Given a game with Alice, Bob and Carol
      And Alice holds American Oystercatcher
      And Alice has 2 invertebrates
      And the tray shows Mallard
      And the deck holds only Osprey
      When Alice plays American Oystercatcher in wetland
      And Alice activates American Oystercatcher
      And Alice draws Mallard from the tray
      And Alice picks Osprey
      Then Alice holds Osprey
      And Bob holds Mallard
      And Carol holds no cards

  Rule: The power is optional

    @rule.R42
    Scenario: Declining gives nobody a card
      Given Alice holds American Oystercatcher
      And Alice has 2 invertebrates
      When Alice plays American Oystercatcher in wetland
      And Alice declines American Oystercatcher
      Then American Oystercatcher was declined
      And Alice holds no cards
      And Bob holds no cards
      And it is Bob's turn
