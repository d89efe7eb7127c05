@handler.huntSmallAndCache
Feature: Hunting a small bird, with a rodent besides
  Grey Butcherbird turns up the top card of the deck. Under 40 cm, the card is
  tucked and a rodent from the supply is cached too. Otherwise the card is
  discarded, and there is no rodent.

  Background:
    Given the game includes the Oceania expansion

  Rule: Only prey under 40 cm is caught

    Scenario: White-Backed Woodpecker, at 39 cm, is caught
      Given the game includes the European expansion
      And Alice has Grey Butcherbird in forest
      And Alice has Prothonotary Warbler in wetland
      And the deck starts with White-Backed Woodpecker and House Wren
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Grey Butcherbird
      Then Grey Butcherbird has White-Backed Woodpecker tucked behind it
      And Grey Butcherbird has 1 cached rodent
      And Grey Butcherbird has 1 cached food in total
      And Alice has no food
      And the deck starts with House Wren
      And it is Bob's turn

    Scenario: Common Sandpiper, at 40 cm, escapes
      Given the game includes the Asia expansion
      And Alice has Grey Butcherbird in forest
      And the deck starts with Common Sandpiper
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Grey Butcherbird
      Then Grey Butcherbird has no tucked cards
      And Grey Butcherbird has no cached food
      And the discard pile holds Common Sandpiper

    @rule.O13
    Scenario: Even Emu is caught, being flightless
      Given Alice has Grey Butcherbird in forest
      And the deck starts with Emu
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Grey Butcherbird
      Then Grey Butcherbird has Emu tucked behind it
      And Grey Butcherbird has 1 cached rodent
