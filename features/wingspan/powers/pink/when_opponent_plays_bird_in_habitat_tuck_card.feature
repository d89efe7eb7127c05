@handler.whenOpponentPlaysBirdInHabitatTuckCard
Feature: Tucking a card when an opponent plays a bird
  Horned Lark watches the grassland. Each time an opponent plays a bird there,
  its owner may tuck one card from her hand behind it, though only once
  between two of her turns.

  Rule: A bird played in the grassland lets the lark tuck one hand card

    Background:
      Given Alice has Horned Lark in grassland

    Scenario Outline: Horned Lark tucks <tucked> and leaves <kept>
      Given Alice holds Mallard and Osprey
      And Bob holds Turkey Vulture
      When Bob plays Turkey Vulture in grassland
      And Alice activates Horned Lark
      And Alice tucks <tucked>
      Then Horned Lark has <tucked> tucked behind it
      And Alice holds <kept>
      And Alice holds 1 card
      And Alice scores 1 point from tucked cards
      And Alice scores 5 points from birds

      Examples:
        | tucked  | kept    |
        | Mallard | Osprey  |
        | Osprey  | Mallard |

    Scenario: The card must be one from the owner's hand
      Given Alice holds Mallard and Osprey
      And Bob holds Turkey Vulture and Brant
      And the tray shows Killdeer, Blue Jay and Bushtit
      When Bob plays Turkey Vulture in grassland
      And Alice activates Horned Lark
      Then Alice cannot tuck Brant
      And Alice cannot tuck Killdeer
      And Alice cannot tuck Mallard and Osprey

    @rule.R35
    Scenario Outline: A bird played in the <habitat> is ignored
      Given Alice holds Mallard
      And Bob holds Turkey Vulture
      When Bob plays Turkey Vulture in <habitat>
      Then Horned Lark was not triggered
      And Alice holds Mallard
      And it is Alice's turn

      Examples:
        | habitat |
        | forest  |
        | wetland |

    @rule.R35
    Scenario: A bird that moves to the grassland is ignored
      Given Alice holds Mallard
      And Bob has Song Sparrow in forest
      When Bob chooses to gain food
      And Bob takes 1 seed from the birdfeeder
      And Bob activates Song Sparrow
      And Bob moves Song Sparrow to grassland
      Then Horned Lark was not triggered
      And it is Alice's turn

    @rule.R28
    Scenario: The owner's own bird is ignored
      Given Horned Lark has 1 egg
      And Alice holds Turkey Vulture and Mallard
      When Alice plays Turkey Vulture in grassland
      Then Horned Lark was not triggered
      And Alice holds Mallard
      And it is Bob's turn

  Rule: The power is optional, and needs a card in hand

    Background:
      Given Alice has Horned Lark in grassland

    Scenario: Declining keeps the card
      Given Alice holds Mallard
      And Bob holds Turkey Vulture
      When Bob plays Turkey Vulture in grassland
      And Alice declines Horned Lark
      Then Horned Lark was declined
      And Horned Lark has no tucked cards
      And Alice holds Mallard

    Scenario: An empty hand has nothing to tuck, whatever the opponent holds
      Given Bob holds Turkey Vulture and Mallard
      When Bob plays Turkey Vulture in grassland
      Then Horned Lark was skipped
      And Horned Lark has no tucked cards
      And Bob holds Mallard
      And it is Alice's turn

  Rule: Among three players

    Background:
      Given a game with Alice, Bob and Carol
      And Alice has Horned Lark in grassland
      And Alice holds Mallard and Osprey
      And Bob holds Turkey Vulture
      And Carol holds Killdeer
      And Carol has 1 seed

    @rule.R28
    Scenario: Two opponents' birds bring one tuck
      When Bob plays Turkey Vulture in grassland
      And Alice activates Horned Lark
      And Alice tucks Mallard
      And Carol plays Killdeer in grassland
      Then it is Alice's turn
      And Horned Lark has 1 tucked card

    @rule.R30 @unsettled
    Scenario: Declining Bob's bird leaves the power for Carol's
      When Bob plays Turkey Vulture in grassland
      And Alice declines Horned Lark
      And Carol plays Killdeer in grassland
      And Alice activates Horned Lark
      And Alice tucks Osprey
      Then Horned Lark has 1 tucked card
