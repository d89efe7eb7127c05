@handler.allPlayersDrawCardsFromDeck
Feature: A card for everyone
  These wetland birds deal one card from the deck to every player, starting with
  their owner and going clockwise. The tray cannot be used. The owner alone
  decides whether the power runs.

  Rule: Every player draws one card from the deck, clockwise from the owner

    @rule.R42 @rule.R43
    Scenario Outline: <bird> deals one card each
      Given Alice has <bird> in <habitat>
      And the deck starts with Brant, Bobolink and King Rail
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates <bird>
      Then Alice holds Brant and Bobolink
      And Bob holds King Rail
      And Bob holds 1 card
      And Alice scores <points> points from birds

      Examples:
        | bird              | points | habitat |
        | Canvasback        | 4      | wetland |
        | Northern Shoveler | 7      | wetland |
        | Purple Gallinule  | 7      | wetland |
        | Spotted Sandpiper | 5      | wetland |
        | Wilson's Snipe    | 5      | wetland |

    @rule.R43
    Scenario: The deal starts at the owner's seat and goes round the table
      Given a game with Alice, Bob and Carol
      And Bob has Canvasback in wetland
      And the deck starts with Brant, Bobolink, King Rail and Inca Dove
      When Bob chooses to draw cards
      And Bob draws 1 card from the deck
      And Bob activates Canvasback
      Then Bob holds Brant and Bobolink
      And Carol holds King Rail
      And Alice holds Inca Dove
      And it is Carol's turn

    @rule.R19 @rule.R20
    Scenario: Nobody draws from the tray, and its gap is filled only afterwards
      Given Alice has Canvasback in wetland
      And the tray shows Brant, Bobolink and King Rail
      And the deck starts with Wood Stork, Inca Dove and Bald Eagle
      When Alice chooses to draw cards
      And Alice draws Brant from the tray
      And Alice activates Canvasback
      Then Alice holds Brant and Wood Stork
      And Bob holds Inca Dove
      And the tray shows Bald Eagle, Bobolink and King Rail

  Rule: The deck may run out midway

    @rule.R21 @rule.R43
    Scenario: Bob's card comes from the reshuffled discards
      Given Alice has Canvasback in wetland
      And the deck holds only Brant and Bobolink
      And the discard pile holds King Rail and Inca Dove
      And the next reshuffle starts with Inca Dove
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Canvasback
      Then Alice holds Brant and Bobolink
      And Bob holds Inca Dove
      And the discard pile is empty

    @rule.R21 @rule.R43 @unsettled
    Scenario: With no discards, the last seat misses out
      Given a game with Alice, Bob and Carol
      And Alice has Canvasback in wetland
      And the deck holds only Brant, Bobolink and King Rail
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Canvasback
      Then Bob holds King Rail
      And Carol holds no cards
      And the tray shows 3 cards

  Rule: The power is optional, and needs a card in the deck or the discards

    @rule.R8 @rule.R42
    Scenario: Alice declines Canvasback for everyone
      Given Alice has Canvasback in wetland
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice declines Canvasback
      Then Canvasback was declined
      And Alice holds 1 card
      And Bob holds no cards

    @rule.R21 @unsettled
    Scenario: Only the tray has cards
      Given Alice has Canvasback in wetland
      And the deck holds only Brant
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then Canvasback was skipped
      And Bob holds no cards
      And the tray shows 3 cards
