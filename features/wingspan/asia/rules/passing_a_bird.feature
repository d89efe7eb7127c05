Feature: Passing a bird to a neighbour
  Blue Rock-Thrush and Spotted Dove can change hands. Only the card travels, to
  the first free slot of whichever row the giver picks. The neighbour cannot
  refuse it and pays nothing, and from then on the bird is theirs.

  Background:
    Given the game includes the Asia expansion

  Rule: Only the card travels

    @rule.A6
    Scenario: Its eggs, food and tucked card are discarded
      Given Alice has Spotted Dove in forest with 2 eggs and 1 cached seed
      And Spotted Dove has Mallard tucked behind it
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Spotted Dove
      And Alice moves Spotted Dove to grassland
      And Alice draws 3 cards from the deck
      Then Bob has Spotted Dove in grassland
      And Spotted Dove has no eggs
      And Spotted Dove has no cached food
      And Spotted Dove has no tucked cards
      And the discard pile holds Mallard
      And Alice has no seeds

  Rule: The giver picks any row with room

    @rule.A6
    Scenario: Bob's wetland is full, so the dove joins his grassland
      Given Alice has Spotted Dove in forest
      And Bob has 5 birds in wetland
      And Bob has 3 birds in grassland
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Spotted Dove
      Then Alice cannot move Spotted Dove to wetland
      And Alice can move Spotted Dove to forest
      When Alice moves Spotted Dove to grassland
      And Alice draws 3 cards from the deck
      Then Bob has 4 birds in grassland
      And Spotted Dove is in column 4

  Rule: It is a move, and no bird is played

    @rule.A6 @unsettled
    Scenario: Bob pays no egg, and Carol's kingfisher does not stir
      Given a game with Alice, Bob and Carol
      And Alice has Blue Rock-Thrush in forest
      And Bob has King Rail in wetland with 1 egg
      And Carol has Belted Kingfisher in wetland
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Blue Rock-Thrush
      And Alice moves Blue Rock-Thrush to wetland
      And Alice draws 3 cards from the deck
      Then Bob has 1 egg
      And Belted Kingfisher was not triggered
      And it is Bob's turn

    @rule.A6 @unsettled
    Scenario: The giver's row carries on, and the neighbour may send the bird back
      Given Alice has Northern Cardinal and Spotted Dove in forest
      When Alice chooses to gain food
      And Alice takes 1 rodent and 1 fish from the birdfeeder
      And Alice activates Spotted Dove
      And Alice moves Spotted Dove to wetland
      And Alice draws 3 cards from the deck
      And Alice activates Northern Cardinal
      And Bob chooses to draw cards
      And Bob draws 1 card from the deck
      And Bob activates Spotted Dove
      And Bob moves Spotted Dove to grassland
      And Bob draws 3 cards from the deck
      Then Alice has 1 fruit
      And Alice has Spotted Dove in grassland
      And Bob holds 4 cards
