@handler.payClutchToTuck
Feature: Trading a whole clutch for tucked cards
  On being played, Blyth's Hornbill can empty one of its owner's cavity nests.
  It tucks two cards from the deck for each egg lost.

  Background:
    Given the game includes the Oceania expansion

  Rule: Every egg in one cavity nest becomes two tucked cards

    Background:
      Given Alice holds Blyth's Hornbill
      And Alice has 3 fruit

    Scenario: Three eggs are six cards
      Given Alice has House Wren in grassland with 3 eggs
      And Alice has Wild Turkey in grassland with 2 eggs
      And Alice has Wood Duck in wetland with 1 egg
      When Alice plays Blyth's Hornbill in forest
      And Alice activates Blyth's Hornbill
      Then Alice cannot choose Wild Turkey
      When Alice chooses House Wren
      Then Blyth's Hornbill has 6 tucked cards
      And House Wren has no eggs
      And Wood Duck has 1 egg
      And Wild Turkey has 2 eggs
      And it is Bob's turn

    @rule.R18 @unsettled
    Scenario: A star nest will do
      No ruling says whether a star nest qualifies. Here it does, as it does elsewhere.

      Given Alice has Bushtit in wetland with 1 egg
      When Alice plays Blyth's Hornbill in forest
      And Alice activates Blyth's Hornbill
      Then Blyth's Hornbill has 2 tucked cards
      And Bushtit has no eggs

    Scenario: With no egg in a cavity nest, nothing is tucked
      Given Alice has House Wren in grassland
      And Alice has Wild Turkey in grassland with 2 eggs
      When Alice plays Blyth's Hornbill in forest
      Then Blyth's Hornbill was skipped
      And Blyth's Hornbill has no tucked cards
