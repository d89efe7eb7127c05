@rule.R21
Feature: Reshuffles and empty piles
  A deck that runs out is made anew from its shuffled discards. Birds and bonus
  cards each have their own deck and their own discard pile.

  Rule: The discards become the new deck, and the tray stays as it is

    Scenario: A draw carries on into the reshuffled discards
      Given Alice has King Rail and Brant in wetland
      And the tray shows Killdeer, Willet and Bushtit
      And the deck holds only Mallard
      And the discard pile holds Osprey, Barn Owl and Blue Jay
      And the next reshuffle starts with Barn Owl and Blue Jay
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      Then Alice holds Mallard and Barn Owl
      And the deck starts with Blue Jay and Osprey
      And the discard pile is empty
      And the tray shows Killdeer, Willet and Bushtit

    Scenario: Nothing is reshuffled while a card is left
      Given the deck holds only Mallard and Brant
      And the discard pile holds Osprey and Barn Owl
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then the deck holds 1 card
      And the discard pile holds 2 cards

    @unsettled
    Scenario: The reshuffle comes as soon as the last card leaves
      Given the deck holds only Mallard
      And the discard pile holds Osprey and Barn Owl
      And the bonus discard pile holds Falconer
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then the deck holds 2 cards
      And the discard pile is empty
      And the bonus discard pile holds Falconer

    @unsettled
    Scenario: A card discarded after the deck ran out is reshuffled when a card is needed
      Given the deck is empty
      And Alice has Wild Turkey in forest
      And Alice holds Mallard
      When Alice chooses to gain food with the trade
      And Alice takes 1 seed from the birdfeeder
      And Alice discards Mallard
      And Alice takes 1 fish from the birdfeeder
      Then the deck is empty
      When Bob chooses to draw cards
      And Bob draws 1 card from the deck
      Then Bob holds Mallard

    Scenario: The tray is refilled across a reshuffle
      Given Alice has King Rail and Brant in wetland
      And the tray shows Killdeer, Willet and Bushtit
      And the deck holds only Mallard
      And the discard pile holds Osprey and Barn Owl
      And the next reshuffle starts with Barn Owl
      When Alice chooses to draw cards
      And Alice draws Killdeer and Willet from the tray
      Then the tray shows Mallard, Barn Owl and Bushtit
      And the deck holds 1 card

    @rule.R7
    Scenario: A tray discarded at the end of a round can come straight back
      Given the tray shows Killdeer, Willet and Bushtit
      And the deck holds only Mallard
      And the next reshuffle starts with Bushtit and Killdeer
      When the round ends
      Then the tray shows Mallard, Bushtit and Killdeer
      And the deck starts with Willet

  @unsettled
  Rule: With the deck and the discards both empty, a player takes what there is and loses the rest

    Scenario: After the deck's last card, the next must come from the tray
      Given Alice has King Rail and Brant in wetland
      And the tray shows Killdeer, Willet and Bushtit
      And the deck holds only Mallard
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then Alice cannot draw 1 card from the deck
      When Alice draws Willet from the tray
      Then Alice holds Mallard and Willet

    Scenario: Only the tray is left to draw from
      Given the tray shows Killdeer, Willet and Bushtit
      And the deck is empty
      When Alice chooses to draw cards
      Then Alice cannot draw 1 card from the deck
      When Alice draws Willet from the tray
      Then the tray shows Killdeer and Bushtit
      And it is Bob's turn

    Scenario: Three cards are due and only one exists
      Given Alice has King Rail, Brant, Wood Stork and Bald Eagle in wetland
      And the tray is empty
      And the deck holds only Mallard
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then it is Bob's turn
      And Alice holds 1 card
      And the tray is empty

    @rule.R20
    Scenario: A gap in the tray waits for a card that can fill it
      Given the tray shows Killdeer, Willet and Bushtit
      And the deck is empty
      And Bob has Wild Turkey in forest
      And Bob holds Mallard
      When Alice chooses to draw cards
      And Alice draws Willet from the tray
      And Bob chooses to gain food with the trade
      And Bob takes 1 seed from the birdfeeder
      And Bob discards Mallard
      And Bob takes 1 fish from the birdfeeder
      Then the tray shows Killdeer, Mallard and Bushtit

  Rule: Bonus cards are reshuffled apart from the birds

    Background:
      Given Alice holds California Condor

    Scenario: The second bonus card comes from the reshuffled bonus discards
      Given the bonus deck holds only Falconer
      And the bonus discard pile holds Oologist and Forester
      And the next bonus reshuffle starts with Forester
      And the discard pile holds Mallard
      When Alice plays California Condor in forest
      And Alice activates California Condor
      Then Alice cannot keep the bonus card Oologist
      When Alice keeps the bonus card Forester
      Then the bonus deck holds 1 card
      And the bonus discard pile holds Falconer
      And the discard pile holds Mallard

    @unsettled
    Scenario: With no bonus card left anywhere, none is drawn
      Given the bonus deck is empty
      When Alice plays California Condor in forest
      Then California Condor was skipped
      And Alice has no bonus cards
      And it is Bob's turn

  @rule.R21 @unsettled
  Rule: A draw takes what the tray and the deck have between them

    Scenario Outline: Three cards are due, with <tray> in the tray and <deck> in the deck
      Given Alice has Trumpeter Swan, Bald Eagle, Brant and Whooping Crane in wetland
      And the tray shows <tray>
      And the deck holds only <deck>
      When Alice chooses to draw cards
      And Alice draws <tray> from the tray
      Then Alice holds <cards> cards
      And it is Bob's turn

      Examples:
        | tray               | deck               | cards |
        | Mallard            | Osprey             | 2     |
        | Mallard and Willet | Osprey and Anhinga | 3     |
