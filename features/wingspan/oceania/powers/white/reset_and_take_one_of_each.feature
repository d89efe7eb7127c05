@handler.resetAndTakeOneOfEach
Feature: Taking one of each food from a new birdfeeder
  On being played, Masked Lapwing rolls all five dice into the birdfeeder. Its
  owner gains one token of each food that shows, and the dice used leave the
  birdfeeder.

  Background:
    Given the game includes the Oceania expansion

  Rule: Each food that shows gives one token

    Background:
      Given Alice holds Masked Lapwing
      And Alice has 1 seed

    @rule.E15
    Scenario: Three fish and two rodents give one of each
      Given the next roll is fish, fish, fish, rodent and rodent
      When Alice plays Masked Lapwing in grassland
      And Alice activates Masked Lapwing
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      Then Alice has 1 fish and 1 rodent
      And Alice has 2 food in total
      And the birdfeeder holds fish, fish and rodent
      And it is Bob's turn

    @rule.O3 @unsettled
    Scenario: One split die gives both its foods, nectar included
      Given the next roll is fruit/nectar, fish, fish, fish and fish
      When Alice plays Masked Lapwing in grassland
      And Alice activates Masked Lapwing
      And Alice takes 1 fish, 1 fruit and 1 nectar from the birdfeeder
      Then Alice has 1 fruit, 1 nectar and 1 fish
      And Alice has 3 food in total
      And the birdfeeder holds fish, fish and fish
      And it is Bob's turn

    @rule.O3 @unsettled
    Scenario: All six foods can show at once
      Given the next roll is fruit/nectar, seed/invertebrate, fish, rodent and rodent
      When Alice plays Masked Lapwing in wetland
      And Alice activates Masked Lapwing
      And Alice takes 1 invertebrate, 1 seed, 1 fish, 1 fruit, 1 rodent and 1 nectar from the birdfeeder
      Then Alice has 1 invertebrate, 1 seed, 1 fish, 1 fruit, 1 rodent and 1 nectar
      And the birdfeeder holds rodent
      And it is Bob's turn

    Scenario: Five dice alike allow no reroll
      Given the next roll is fish, fish, fish, fish and fish
      When Alice plays Masked Lapwing in wetland
      And Alice activates Masked Lapwing
      Then Alice has 1 fish
      And Alice has 1 food in total
      And the birdfeeder holds 4 dice
      And it is Bob's turn

    @rule.O3 @unsettled
    Scenario: Alice picks the die for the invertebrate
      Given the next roll is invertebrate, seed/invertebrate, fish, fish and fish
      When Alice plays Masked Lapwing in wetland
      And Alice activates Masked Lapwing
      And Alice takes 1 invertebrate from the split die
      And Alice takes 1 seed and 1 fish from the birdfeeder
      Then Alice has 1 invertebrate, 1 seed and 1 fish
      And the birdfeeder holds invertebrate, fish and fish
      And it is Bob's turn

    @rule.R8
    Scenario: A food that Alice leaves keeps its die in the birdfeeder
      Given the next roll is fish, fish, rodent, rodent and invertebrate
      When Alice plays Masked Lapwing in wetland
      And Alice activates Masked Lapwing
      And Alice takes 1 fish from the birdfeeder
      And Alice takes no more
      Then Alice has 1 food in total
      And the birdfeeder holds fish, rodent, rodent and invertebrate
      And it is Bob's turn
