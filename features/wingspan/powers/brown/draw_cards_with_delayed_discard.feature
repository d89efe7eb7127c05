@handler.drawCardsWithDelayedDiscard
Feature: Drawing now and discarding later
  These water birds draw one or two cards, from the tray or the deck. In return
  their owner owes one discard, of any card in her hand, at the end of the turn.
  Until then the cards are hers to use, and a debt she cannot pay is forgotten.

  Rule: One discard is owed, whether one card was drawn or two

    @rule.R44
    Scenario Outline: <bird> in <habitat> draws <cards> and discards one
      Given Alice has <bird> in <habitat>
      And Alice holds Brant
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      And Alice draws <cards> from the deck
      And Alice discards Brant
      Then Alice holds <hand> cards
      And Alice scores <points> points from birds
      And it is Bob's turn

      Examples:
        | bird                   | points | cards   | habitat | action     | collects                           | hand |
        | Black Tern             | 4      | 1 card  | wetland | draw cards | draws 1 card from the deck         | 2    |
        | Clark's Grebe          | 5      | 1 card  | wetland | draw cards | draws 1 card from the deck         | 2    |
        | Common Yellowthroat    | 1      | 2 cards | wetland | draw cards | draws 1 card from the deck         | 3    |
        | Forster's Tern         | 4      | 1 card  | wetland | draw cards | draws 1 card from the deck         | 2    |
        | Pied-billed Grebe      | 0      | 2 cards | wetland | draw cards | draws 1 card from the deck         | 3    |
        | Red-breasted Merganser | 3      | 2 cards | wetland | draw cards | draws 1 card from the deck         | 3    |
        | Ruddy Duck             | 0      | 2 cards | wetland | draw cards | draws 1 card from the deck         | 3    |
        | Wood Duck              | 4      | 2 cards | forest  | gain food  | takes 1 rodent from the birdfeeder | 2    |
        | Wood Duck              | 4      | 2 cards | wetland | draw cards | draws 1 card from the deck         | 3    |

    @rule.R19 @rule.R44
    Scenario: A card just taken from the tray may be discarded, but not one left there
      Given Alice has Wood Duck in forest
      And the tray shows Brant, Bobolink and King Rail
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Wood Duck
      And Alice draws Brant and Bobolink from the tray
      Then Alice cannot discard King Rail
      When Alice discards Brant
      Then Alice holds Bobolink
      And Alice does not hold Brant
      And the discard pile holds Brant

    @rule.R21 @rule.R44 @unsettled
    Scenario: The discard is owed even if the cards ran out halfway
      Given Alice has Wood Duck in forest
      And Alice holds Bobolink
      And the tray is empty
      And the deck holds only Brant
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Wood Duck
      And Alice draws 1 card from the deck
      And Alice discards Bobolink
      Then Alice holds Brant
      And Alice holds 1 card

  Rule: Debts are paid after the last brown power and before the tray is refilled

    @rule.R23 @rule.R44
    Scenario: A card drawn by a later bird can pay the debt
      Given Alice has Mallard and Black Tern in wetland
      And the tray shows Brant, Bobolink and King Rail
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Black Tern
      And Alice draws 1 card from the deck
      And Alice activates Mallard
      And Alice draws Brant from the tray
      And Alice discards Brant
      Then Alice holds 3 cards

    @rule.R20 @rule.R44 @unsettled
    Scenario: Alice discards without seeing the new tray
      Given Alice has Black Tern in wetland
      And the tray shows Brant, Bobolink and King Rail
      When Alice chooses to draw cards
      And Alice draws Brant from the tray
      And Alice activates Black Tern
      And Alice draws Bobolink from the tray
      Then Alice is asked to discard a card
      And the tray shows King Rail
      When Alice discards Brant
      Then the tray shows 3 cards

    @rule.R44 @unsettled
    Scenario: Two birds owe two discards
      Given Alice has Clark's Grebe and Black Tern in wetland
      And Alice holds Brant and Bobolink
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Black Tern
      And Alice draws 1 card from the deck
      And Alice activates Clark's Grebe
      And Alice draws 1 card from the deck
      And Alice discards Brant
      And Alice discards Bobolink
      Then Alice holds 4 cards
      And it is Bob's turn

    @rule.R39 @rule.R44 @unsettled
    Scenario: A repeat owes a discard of its own
      Given Alice has Gray Catbird and Black Tern in wetland
      And Alice holds Brant and Bobolink
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Black Tern
      And Alice draws 1 card from the deck
      And Alice activates Gray Catbird
      And Alice repeats Black Tern
      And Alice draws 1 card from the deck
      And Alice discards Brant
      And Alice discards Bobolink
      Then Alice holds 4 cards
      And it is Bob's turn

    @rule.R44 @unsettled
    Scenario: Alice tucks her whole hand, and the debt is gone for good
      Given Alice has Pine Siskin, Vaux's Swift and Wood Duck in forest
      And the deck starts with Brant and Bobolink
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Wood Duck
      And Alice draws 2 cards from the deck
      And Alice activates Vaux's Swift
      And Alice tucks Brant
      And Alice activates Pine Siskin
      And Alice tucks Bobolink
      Then it is Bob's turn
      When Bob chooses to draw cards
      And Bob draws 1 card from the deck
      And Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then Alice holds 1 card
      And the discard pile is empty

  Rule: The power is optional, and drawing nothing owes nothing

    @rule.R8 @rule.R44
    Scenario: Alice declines Black Tern
      Given Alice has Black Tern in wetland
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice declines Black Tern
      Then Black Tern was declined
      And Alice holds 1 card
      And the discard pile is empty
      And it is Bob's turn

    @rule.R21 @rule.R44
    Scenario: There is no card left to draw
      Given Alice has Wood Duck in forest
      And Alice holds Brant
      And the tray is empty
      And the deck is empty
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      Then Wood Duck was skipped
      And Alice holds Brant
      And it is Bob's turn
