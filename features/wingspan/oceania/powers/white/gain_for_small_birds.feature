@handler.gainForSmallBirds
Feature: Nectar for each small forest bird
  On being played, Red Wattlebird gains one nectar from the supply for each bird
  under 49 cm in its owner's forest. It measures 49 cm, so it does not count
  itself.

  Background:
    Given the game includes the Oceania expansion

  Rule: Only forest birds under 49 cm count

    Background:
      Given Alice holds Red Wattlebird
      And Alice has 2 nectar
      And Alice has Bobolink in grassland with 2 eggs

    @rule.O13
    Scenario: Steller's Jay at 48 cm, Hooded Warbler at 18 cm and flightless Emu make three
      Given Alice has Steller's Jay, Hooded Warbler, Emu and Wild Turkey in forest
      When Alice plays Red Wattlebird in forest
      And Alice activates Red Wattlebird
      Then Alice has 3 nectar
      And Alice has 3 food in total
      And Bob has no food
      And it is Bob's turn

    Scenario: Its own 49 cm earns nothing
      Given Bob has Hooded Warbler in forest
      When Alice plays Red Wattlebird in forest
      Then Red Wattlebird was skipped
      And Alice has no food
