@handler.stealFromNeighbours
Feature: Robbing both neighbours
  Whoever plays Eurasian Hoopoe takes one invertebrate from the player on each
  side of her. A neighbour who was robbed may take any one food from the supply
  instead.

  Background:
    Given the game includes the Asia expansion

  Rule: Each neighbour loses one invertebrate, and picks a food

    @rule.M6 @unsettled
    Scenario: Bob and Dave are robbed, but not Carol across the table
      Given a game with Alice, Bob, Carol and Dave
      And Alice holds Eurasian Hoopoe
      And Alice has 2 invertebrates and 1 rodent
      And Bob has 2 invertebrates
      And Carol has 1 invertebrate
      And Dave has 1 invertebrate
      When Alice plays Eurasian Hoopoe in grassland
      And Alice activates Eurasian Hoopoe
      And Bob takes 1 fish from the supply
      And Dave takes 1 fruit from the supply
      Then Alice has 2 invertebrates
      And Bob has 1 invertebrate and 1 fish
      And Carol's food is unchanged
      And Dave has 1 food in total
      And Eurasian Hoopoe has no cached food
      And it is Bob's turn

    Scenario: A neighbour without an invertebrate loses and gains nothing
      Given a game with Alice, Bob and Carol
      And Alice holds Eurasian Hoopoe
      And Alice has 2 invertebrates and 1 rodent
      And Bob has 1 seed
      And Bob has Wild Turkey in forest with 1 cached invertebrate
      And Carol has 1 invertebrate
      When Alice plays Eurasian Hoopoe in grassland
      And Alice activates Eurasian Hoopoe
      And Carol declines
      Then Alice has 1 invertebrate
      And Bob's food is unchanged
      And Carol has no food
      And it is Bob's turn

    @rule.M6
    Scenario: A lone opponent is robbed once
      Given Alice holds Eurasian Hoopoe
      And Alice has 2 invertebrates and 1 rodent
      And Bob has 2 invertebrates
      When Alice plays Eurasian Hoopoe in grassland
      And Alice activates Eurasian Hoopoe
      And Bob takes 1 seed from the supply
      Then Alice has 1 invertebrate
      And Bob has 1 invertebrate and 1 seed
      And it is Bob's turn
