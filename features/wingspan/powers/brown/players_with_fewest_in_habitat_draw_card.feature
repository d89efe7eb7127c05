@handler.playersWithFewestInHabitatDrawCard
Feature: A card for whoever has the fewest wetland birds
  American Bittern and Common Loon give one card, from the tray or the deck, to
  the player with the fewest birds in the wetland, or to all who tie for fewest.
  The bird itself counts, and so does an empty wetland. Tied players draw
  clockwise from the owner.

  Rule: Only the players with the fewest wetland birds draw

    @rule.R42 @rule.R43
    Scenario Outline: <bird> gives Alice a card when Bob has more wetland birds
      Given Alice has <bird> in <habitat>
      And Bob has Trumpeter Swan and Osprey in <habitat>
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates <bird>
      And Alice draws 1 card from the deck
      Then Alice holds 2 cards
      And Bob holds no cards
      And Alice scores <points> points from birds
      And it is Bob's turn

      Examples:
        | bird             | points | habitat |
        | American Bittern | 7      | wetland |
        | Common Loon      | 6      | wetland |

    @rule.R42 @rule.R43 @unsettled
    Scenario: Bob's empty wetland is the fewest, whatever is in his forest
      Given Alice has Common Loon in wetland
      And Bob has Hooded Warbler and Wild Turkey in forest
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Common Loon
      And Bob draws 1 card from the deck
      Then Bob holds 1 card
      And Alice holds 1 card
      And it is Bob's turn

  Rule: Tied players draw clockwise from the owner, with no refill in between

    @rule.R19 @rule.R20 @rule.R43
    Scenario: The loon ties Alice with Bob, who finds the tray picked over
      Given Alice has Common Loon in wetland
      And Bob has Trumpeter Swan in wetland
      And the tray shows Brant, Bobolink and King Rail
      When Alice chooses to draw cards
      And Alice draws Brant from the tray
      And Alice activates Common Loon
      And Alice draws Bobolink from the tray
      Then the tray shows King Rail
      And Bob cannot draw Bobolink from the tray
      When Bob draws King Rail from the tray
      Then Bob holds King Rail
      And the tray shows 3 cards

    @rule.R43 @rule.R42 @unsettled
    Scenario: Bob owns the bird, so Carol draws before Alice
      Given a game with Alice, Bob and Carol
      And Bob has American Bittern in wetland
      And the deck starts with Brant, Bobolink and King Rail
      When Bob chooses to draw cards
      And Bob draws 1 card from the deck
      And Bob activates American Bittern
      And Carol draws 1 card from the deck
      And Alice draws 1 card from the deck
      Then Carol holds Bobolink
      And Alice holds King Rail
      And Bob holds 1 card

  Rule: The power is optional, and needs a card to draw

    @rule.R8 @rule.R42
    Scenario: Alice declines Common Loon rather than help Bob
      Given Alice has Common Loon in wetland
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice declines Common Loon
      Then Common Loon was declined
      And Bob holds no cards
      And it is Bob's turn

    @rule.R21 @unsettled
    Scenario: The action took the last card in the game
      Given Alice has Common Loon in wetland
      And the tray is empty
      And the deck holds only Brant
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then Common Loon was skipped
      And Bob holds no cards
