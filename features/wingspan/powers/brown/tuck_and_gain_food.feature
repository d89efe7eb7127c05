@handler.tuckAndGainFood
Feature: Tucking a card to gain food
  These flocking birds take one card from their owner's hand, which is tucked
  behind them for a point. She then gains the bird's own food from the supply,
  to spend as she likes.

  Rule: One card buys one token of the bird's food

    @rule.R24
    Scenario Outline: <bird> in <habitat> tucks for <gain>
      Given Alice has <bird> in <habitat>
      And Alice holds Brant and Bobolink
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      And Alice tucks Brant
      Then Alice has <gain>
      And <bird> has Brant tucked behind it
      And Alice holds 1 card
      And Alice scores <points> points from birds

      Examples:
        | bird            | points | gain           | habitat   | action    | collects                           |
        | Cedar Waxwing   | 3      | 1 fruit        | forest    | gain food | takes 1 rodent from the birdfeeder |
        | Cedar Waxwing   | 3      | 1 fruit        | grassland | lay eggs  | lays 2 eggs on Cedar Waxwing       |
        | Dark-eyed Junco | 3      | 1 seed         | forest    | gain food | takes 1 rodent from the birdfeeder |
        | Dark-eyed Junco | 3      | 1 seed         | grassland | lay eggs  | lays 2 eggs on Dark-eyed Junco     |
        | Pine Siskin     | 3      | 1 seed         | forest    | gain food | takes 1 rodent from the birdfeeder |
        | Vaux's Swift    | 2      | 1 invertebrate | forest    | gain food | takes 1 rodent from the birdfeeder |

    @rule.R24
    Scenario: The food comes after the tuck and is not up to the player
      Given Alice has Cedar Waxwing in grassland
      And Alice holds Brant and Bobolink
      When Alice chooses to lay eggs
      And Alice activates Cedar Waxwing
      Then Alice has no food
      When Alice tucks Bobolink
      Then Alice cannot take 1 seed from the supply
      And Alice has 1 fruit
      And Cedar Waxwing has no cached food
      And the birdfeeder holds 5 dice

    @rule.R23
    Scenario: The seed can be spent by the next bird in the row
      Given Alice has Canada Goose and Dark-eyed Junco in grassland
      And Alice holds Brant
      When Alice chooses to lay eggs
      And Alice lays 3 eggs on Canada Goose
      And Alice activates Dark-eyed Junco
      And Alice activates Canada Goose
      Then Dark-eyed Junco has 1 tucked card
      And Canada Goose has 2 tucked cards
      And Alice has no food

    @rule.R23
    Scenario: In the other order the seed comes too late
      Given Alice has Dark-eyed Junco and Canada Goose in grassland
      And Alice holds Brant
      When Alice chooses to lay eggs
      And Alice lays 3 eggs on Canada Goose
      And Alice activates Dark-eyed Junco
      Then Alice has 1 seed
      And Canada Goose was skipped
      And it is Bob's turn

  Rule: The power is optional, and no card means no food

    @rule.R8 @rule.R24
    Scenario: Alice declines Cedar Waxwing
      Given Alice has Cedar Waxwing in grassland
      And Alice holds Brant
      When Alice chooses to lay eggs
      And Alice declines Cedar Waxwing
      Then Cedar Waxwing was declined
      And Alice holds Brant
      And Alice has no food

    @rule.R24
    Scenario: Alice's hand is empty, though Bob's is not
      Given Alice has Cedar Waxwing in grassland
      And Bob holds Brant
      When Alice chooses to lay eggs
      Then Cedar Waxwing was skipped
      And Alice has no food
      And it is Bob's turn
