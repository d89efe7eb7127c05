Feature: Other players, and birds side by side
  Many Oceania powers share a gain with one other player, look at what a neighbour
  has, or reach the birds around their own.

  Background:
    Given the game includes the Oceania expansion
    And a game with Alice, Bob and Carol

  @rule.O16 @unsettled
  Rule: Any opponent may be chosen, even one who cannot benefit

    Scenario: Carol has no nest for Brolga's egg, and Alice draws all the same
      Given Alice has Brolga in wetland
      And Bob has Wild Turkey in forest
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Brolga
      Then Alice cannot choose Alice
      When Alice chooses Carol
      And Alice draws 2 cards from the deck
      Then Alice holds 4 cards
      And Bob has no eggs

    @rule.R8
    Scenario: Bob waives his share, and Alice keeps hers
      Given Alice has Eastern Whipbird in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Eastern Whipbird
      And Alice chooses Bob
      And Bob takes no more
      Then Alice has 1 seed
      And Bob has no food

  @rule.O16 @unsettled
  Rule: A power that asks what a neighbour has only looks at their supply

    Scenario: Bob keeps the nectar that Kererū sees
      Given Alice has Kererū in forest
      And Bob has 1 nectar
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Kererū
      Then Alice has 1 nectar
      And Bob has 1 nectar

    Scenario: Nectar that is cached or spent is not in the supply
      Given Alice has Kererū in forest
      And Bob has Wild Turkey in forest with 1 cached nectar
      And Bob has spent 1 nectar in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      Then Kererū was skipped

  @rule.O17
  Rule: Adjacent birds touch along an edge, and the grassland lies between the other rows

    Scenario: Pūkeko reaches left, right and up, but not across a corner or a row
      Given Alice has Hooded Warbler and Blue-winged Warbler in forest
      And Alice has American Woodcock, Wild Turkey and Bobolink in grassland
      And Alice has Trumpeter Swan, Pūkeko, Brant and King Rail in wetland
      When Alice chooses to draw cards
      And Alice draws 3 cards from the deck
      And Alice activates Pūkeko
      Then Alice can lay 1 egg on Trumpeter Swan
      And Alice can lay 1 egg on Brant
      And Alice can lay 1 egg on Wild Turkey
      And Alice cannot lay 1 egg on King Rail
      And Alice cannot lay 1 egg on American Woodcock
      And Alice cannot lay 1 egg on Bobolink
      And Alice cannot lay 1 egg on Blue-winged Warbler

    Scenario: An empty grassland does not bring the forest closer
      Given Alice has Hooded Warbler in forest
      And Alice has Pūkeko in wetland
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      Then Pūkeko was skipped
