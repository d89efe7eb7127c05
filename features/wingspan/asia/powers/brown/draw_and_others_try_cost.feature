@handler.drawAndOthersTryCost
Feature: A card for the owner, and small eaters for the others
  Plumbeous Redstart gives its owner the deck's top card. Each opponent then turns
  over one card too, but keeps it only if its cost shows an invertebrate or a
  seed.

  Background:
    Given the game includes the Asia expansion

  Rule: The owner keeps any card, and the others only one with the right cost

    Scenario: Bob turns an invertebrate eater, and Carol a seed eater
      Given a game with Alice, Bob and Carol
      And Alice has Plumbeous Redstart in wetland
      And the deck starts with Willet, Osprey, Hooded Warbler, Inca Dove and Brant
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Plumbeous Redstart
      Then Alice holds Osprey
      And Alice holds 2 cards
      And Bob holds Hooded Warbler
      And Carol holds Inca Dove
      And the deck starts with Brant
      And it is Bob's turn

    @unsettled
    Scenario Outline: Bob loses <card>, which costs <cost>
      No ruling says what becomes of a card that does not qualify. Here it is discarded.

      Given Alice has Plumbeous Redstart in wetland
      And the deck starts with Willet, Osprey and <card>
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Plumbeous Redstart
      Then Bob holds no cards
      And the discard pile holds <card>
      And it is Bob's turn

      Examples:
        | card          | cost              |
        | Bald Eagle    | fish and a rodent |
        | Cedar Waxwing | fruit             |
        | American Crow | any one food      |
