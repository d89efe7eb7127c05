@handler.drawCardsHandler
Feature: Drawing cards
  New birds come from the three face-up cards of the tray or from the top of the
  deck. The action belongs to the wetland: the more birds live there, the more
  cards a player draws.

  @rule.R6
  Rule: The wetland gives one card, two from the second bird on, and three from the fourth

    Scenario: An empty wetland gives one card
      Given the deck starts with Mallard and Osprey
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then Alice holds Mallard
      And Alice holds 1 card
      And Bob holds no cards
      And the deck starts with Osprey
      And it is Bob's turn

    Scenario Outline: A wetland of <count> gives <cards>
      Given Alice has <birds> in wetland
      When Alice chooses to draw cards
      And Alice draws <cards> from the deck
      Then Alice holds <cards>
      And it is Bob's turn

      Examples:
        | count | birds                                                    | cards   |
        | 1     | King Rail                                                | 1 card  |
        | 2     | King Rail and Brant                                      | 2 cards |
        | 3     | King Rail, Brant and Wood Stork                          | 2 cards |
        | 4     | King Rail, Brant, Wood Stork and Bald Eagle              | 3 cards |
        | 5     | King Rail, Brant, Wood Stork, Bald Eagle and Great Egret | 3 cards |

  @rule.R19
  Rule: Each card comes from the tray or the deck, as the player likes
    A hand may grow to any size.

    Scenario: A card is taken from the tray
      Given the tray shows Mallard, Osprey and Killdeer
      When Alice chooses to draw cards
      And Alice draws Osprey from the tray
      Then Alice holds Osprey
      And Alice holds 1 card
      And the tray does not show Osprey

    Scenario: A draw from the deck leaves the tray alone
      Given the tray shows Mallard, Osprey and Killdeer
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then the tray shows Mallard, Osprey and Killdeer
      And it is Bob's turn

    Scenario: No card can be picked out of the deck or the discards
      Given the tray shows Mallard, Osprey and Killdeer
      And the deck starts with Barn Owl
      And the discard pile holds Blue Jay
      When Alice chooses to draw cards
      Then Alice cannot draw Barn Owl from the tray
      And Alice cannot draw Blue Jay from the tray

    Scenario: A player sees one card before choosing where the next comes from
      Given Alice has King Rail and Brant in wetland
      And the tray shows Mallard, Osprey and Killdeer
      And the deck starts with Barn Owl
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then Alice can see Barn Owl
      And Alice is asked to draw cards
      When Alice draws Mallard from the tray
      Then Alice holds Barn Owl and Mallard

    Scenario: There is no hand limit
      Given Alice holds 20 cards
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then Alice holds 21 cards
      And it is Bob's turn

  @rule.R20
  Rule: Gaps in the tray are filled only when the turn ends

    Scenario: A gap stays open between two draws
      Given Alice has King Rail and Brant in wetland
      And the tray shows Mallard, Osprey and Killdeer
      And the deck starts with Barn Owl and Blue Jay
      When Alice chooses to draw cards
      And Alice draws Mallard from the tray
      Then the tray shows Osprey and Killdeer
      And Alice cannot draw Barn Owl from the tray
      When Alice draws 1 card from the deck
      Then Alice holds Mallard and Barn Owl
      And the tray shows Blue Jay, Osprey and Killdeer

    Scenario: An emptied tray gets three new cards
      Given Alice has King Rail, Brant, Wood Stork and Bald Eagle in wetland
      And the tray shows Mallard, Osprey and Killdeer
      And the deck starts with Barn Owl, Blue Jay, Bushtit and Willet
      When Alice chooses to draw cards
      And Alice draws Mallard, Osprey and Killdeer from the tray
      Then the tray shows Barn Owl, Blue Jay and Bushtit
      And the deck starts with Willet
      And it is Bob's turn

    @rule.R6
    Scenario: The gap is still there while brown powers are used
      Given Alice has Mallard in wetland
      And the tray shows Brant, Osprey and Killdeer
      And the deck starts with Barn Owl
      When Alice chooses to draw cards
      And Alice draws Brant from the tray
      Then the tray shows Osprey and Killdeer
      When Alice declines Mallard
      Then the tray shows Barn Owl, Osprey and Killdeer

    Scenario: A card that an opponent took is replaced at the end of the active player's turn
      Given Alice has Mallard and Common Loon in wetland
      And the tray shows Brant, Osprey and Killdeer
      And the deck starts with Willet, Bushtit and Barn Owl
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Common Loon
      And Bob draws Osprey from the tray
      Then the tray shows Brant and Killdeer
      When Alice declines Mallard
      Then the tray shows Brant, Barn Owl and Killdeer

  @rule.R22
  Rule: With one, three or five birds in the wetland, an egg buys one more card
    The trade comes after the usual cards and before any brown power, and can be
    made once. The egg may come from any of the player's birds.

    @rule.R6
    Scenario Outline: A wetland of <count> trades an egg for a card
      Given Alice has <birds> in wetland
      And King Rail has 2 eggs
      When Alice chooses to draw cards with the trade
      And Alice draws <cards> from the deck
      And Alice discards 1 egg from King Rail
      And Alice draws 1 card from the deck
      Then Alice holds <total> cards
      And King Rail has 1 egg
      And it is Bob's turn

      Examples:
        | count | birds                                                    | cards   | total |
        | 1     | King Rail                                                | 1 card  | 2     |
        | 3     | King Rail, Brant and Wood Stork                          | 2 cards | 3     |
        | 5     | King Rail, Brant, Wood Stork, Bald Eagle and Great Egret | 3 cards | 4     |

    @rule.R6
    Scenario: An empty wetland offers no trade
      Given Alice has Wild Turkey in forest
      And Alice has Bobolink in grassland
      And Wild Turkey has 1 egg
      Then Alice cannot choose to draw cards with the trade
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then Wild Turkey has 1 egg

    @rule.R6
    Scenario Outline: A wetland of <count> offers no trade
      Given Alice has <birds> in wetland
      And King Rail has 1 egg
      Then Alice cannot choose to draw cards with the trade
      When Alice chooses to draw cards
      And Alice draws <cards> from the deck
      Then King Rail has 1 egg

      Examples:
        | count | birds                                       | cards   |
        | 2     | King Rail and Brant                         | 2 cards |
        | 4     | King Rail, Brant, Wood Stork and Bald Eagle | 3 cards |

    @rule.R20
    Scenario: An egg from another row buys a card from what is left in the tray
      Given Alice has King Rail in wetland
      And Alice has Wild Turkey in forest
      And Wild Turkey has 1 egg
      And the tray shows Mallard, Osprey and Killdeer
      When Alice chooses to draw cards with the trade
      And Alice draws Mallard from the tray
      And Alice discards 1 egg from Wild Turkey
      Then the tray shows Osprey and Killdeer
      When Alice draws Osprey from the tray
      Then Alice holds Mallard and Osprey
      And Wild Turkey has no eggs

    Scenario: The trade is declined once the first card is seen
      Given Alice has King Rail in wetland
      And King Rail has 1 egg
      When Alice chooses to draw cards with the trade
      And Alice draws 1 card from the deck
      Then Alice is asked to discard eggs
      When Alice declines the trade
      Then Alice holds 1 card
      And King Rail has 1 egg
      And it is Bob's turn

    Scenario: The price is exactly one of the player's own eggs
      Given Alice has these birds:
        | bird        | habitat | eggs |
        | King Rail   | wetland | 2    |
        | Wild Turkey | forest  |      |
      And Bob has Brant in wetland
      And Brant has 1 egg
      When Alice chooses to draw cards with the trade
      And Alice draws 1 card from the deck
      Then Alice cannot discard 2 eggs from King Rail
      And Alice cannot discard 1 egg from Wild Turkey
      And Alice cannot discard 1 egg from Brant

    Scenario: No egg, no extra card
      Given Alice has King Rail in wetland
      When Alice chooses to draw cards with the trade
      And Alice draws 1 card from the deck
      Then it is Bob's turn
      And Alice holds 1 card

    @rule.R6
    Scenario: Brown powers wait for the traded card
      Given Alice has Mallard in wetland
      And Mallard has 1 egg
      When Alice chooses to draw cards with the trade
      And Alice draws 1 card from the deck
      And Alice discards 1 egg from Mallard
      And Alice draws 1 card from the deck
      Then Alice is asked whether to activate Mallard
      And Alice holds 2 cards
