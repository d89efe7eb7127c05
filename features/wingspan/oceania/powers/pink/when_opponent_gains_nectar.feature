@handler.whenOpponentGainsNectar
Feature: Gaining nectar when an opponent does
  When another player gains nectar, Spangled Drongo's owner gains one nectar
  from the supply.

  Background:
    Given the game includes the Oceania expansion

  Rule: Another player's nectar brings one nectar

    Background:
      Given Alice has Spangled Drongo in forest

    Scenario: Bob takes two nectar from the dice, and Alice gains one
      Given Bob has Wild Turkey in forest
      And the birdfeeder holds fruit/nectar, fruit/nectar, fish and rodent
      When Bob chooses to gain food
      And Bob takes 2 nectar from the birdfeeder
      And Alice activates Spangled Drongo
      Then Alice has 1 nectar
      And Alice has 1 food in total
      And Bob has 2 nectar
      And it is Alice's turn

    Scenario: The other half of a split die is no nectar
      When Bob chooses to gain food
      And Bob takes 1 fruit from the birdfeeder
      Then Spangled Drongo was not triggered
      And Alice has no food

    @rule.M8 @unsettled
    Scenario: Nectar from a power counts, in any action
      Given Bob has Rufous-Banded Honeyeater in wetland
      And Bob has 1 invertebrate
      When Bob chooses to draw cards
      And Bob takes no more
      And Bob activates Rufous-Banded Honeyeater
      And Alice activates Spangled Drongo
      Then Alice has 1 nectar
      And Bob has 1 nectar

    @rule.R28
    Scenario: Nectar that Bob gains on Alice's turn does not count
      Given Alice has Silvereye in wetland
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Silvereye
      Then Spangled Drongo was not triggered
      And Alice has 1 nectar
      And Bob has 1 nectar

    @rule.M8 @unsettled
    Scenario: Nectar that Bob gives to Carol is Carol's gain
      Given a game with Alice, Bob and Carol
      And Bob has Red-Winged Parrot in wetland
      And Bob has 1 nectar
      When Bob chooses to draw cards
      And Bob takes no more
      And Bob activates Red-Winged Parrot
      And Bob chooses Carol
      And Bob lays 2 eggs on Red-Winged Parrot
      And Alice activates Spangled Drongo
      Then Alice has 1 nectar
      And Carol has 1 nectar

    @rule.M8
    Scenario: Nectar that Bob gives to Alice herself does not count
      Given Bob has Red-Winged Parrot in wetland
      And Bob has 1 nectar
      When Bob chooses to draw cards
      And Bob takes no more
      And Bob activates Red-Winged Parrot
      And Bob lays 2 eggs on Red-Winged Parrot
      Then Spangled Drongo was not triggered
      And Alice has 1 nectar
