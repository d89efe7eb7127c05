@handler.drawCards
Feature: Drawing extra cards
  Mallard draws one card whenever the wetland is used. Black-necked Stilt and
  Carolina Wren draw two, once, when they are played. Each card comes from the
  tray or the deck, and gaps in the tray stay open until the turn ends.

  Rule: Mallard draws one card

    @rule.R19
    Scenario Outline: Mallard draws <card> from the <source>
      Given Alice has Mallard in wetland
      And the tray shows Brant, Bobolink and King Rail
      And the deck starts with Wood Stork and Inca Dove
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Mallard
      And Alice draws <pick> from the <source>
      Then Alice holds Wood Stork and <card>
      And Alice holds 2 cards
      And Alice scores 0 points from birds

      Examples:
        | source | pick   | card      |
        | deck   | 1 card | Inca Dove |
        | tray   | Brant  | Brant     |

    @rule.R20
    Scenario: The gap left by the action is still open for Mallard
      Given Alice has Mallard in wetland
      And the tray shows Brant, Bobolink and King Rail
      And the deck starts with Wood Stork and Inca Dove
      When Alice chooses to draw cards
      And Alice draws Brant from the tray
      And Alice activates Mallard
      Then the tray shows Bobolink and King Rail
      And Alice cannot draw Wood Stork from the tray
      When Alice draws Bobolink from the tray
      Then the tray shows Wood Stork, Inca Dove and King Rail

    @rule.R21
    Scenario: With the deck and the discards gone, only the tray is left
      Given Alice has Mallard in wetland
      And the tray shows Brant, Bobolink and King Rail
      And the deck is empty
      When Alice chooses to draw cards
      And Alice draws Brant from the tray
      And Alice activates Mallard
      Then Alice cannot draw 1 card from the deck
      When Alice draws Bobolink from the tray
      Then Alice holds Brant and Bobolink
      And the tray shows King Rail

  Rule: The white birds draw two cards when played

    @rule.R19 @rule.R26
    Scenario Outline: <bird> draws <cards> cards
      Given Alice holds <bird>
      And Alice has <cost>
      When Alice plays <bird> in <habitat>
      And Alice activates <bird>
      And Alice draws <cards> cards from the deck
      Then Alice holds <cards> cards
      And Bob holds no cards
      And Alice scores <points> points from birds
      And it is Bob's turn

      Examples:
        | bird               | points | habitat | cost            | cards |
        | Black-necked Stilt | 4      | wetland | 2 invertebrates | 2     |
        | Carolina Wren      | 1      | forest  | 1 fruit         | 2     |

    @rule.R19 @rule.R20
    Scenario: Alice sees the first card before choosing where the second comes from
      Given Alice holds Carolina Wren
      And Alice has 1 fruit
      And the tray shows Brant, Bobolink and King Rail
      And the deck starts with Wood Stork and Inca Dove
      When Alice plays Carolina Wren in forest
      And Alice activates Carolina Wren
      And Alice draws 1 card from the deck
      Then Alice holds Wood Stork
      When Alice draws Brant from the tray
      Then the tray shows Inca Dove, Bobolink and King Rail

  Rule: The power is optional, and needs a card to draw

    @rule.R8
    Scenario: Alice declines Mallard
      Given Alice has Mallard in wetland
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice declines Mallard
      Then Mallard was declined
      And Alice holds 1 card

    @rule.R21 @rule.R23 @unsettled
    Scenario: The action took the last card in the game
      Given Alice has Mallard in wetland
      And the tray is empty
      And the deck holds only Brant
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then Mallard was skipped
      And Alice holds 1 card
      And it is Bob's turn
