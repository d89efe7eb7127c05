@handler.huntForCostIcons
Feature: Fishing in the costs of five cards
  Little Penguin turns up five cards from the deck and discards them. For each
  fish icon in their food costs, it caches a fish from the supply.

  Background:
    Given the game includes the Oceania expansion

  Rule: Every fish icon on the five cards is a cached fish

    Background:
      Given Alice has Little Penguin in wetland
      And Alice has Prothonotary Warbler in forest

    Scenario: Osprey's one fish and Atlantic Puffin's three make four
      Given the deck starts with Osprey, Wild Turkey, Barred Owl, Hooded Warbler, Atlantic Puffin and Anhinga
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Little Penguin
      Then Little Penguin has 4 cached fish
      And Little Penguin has no tucked cards
      And Alice has no food
      And Alice holds no cards
      And the discard pile holds 5 cards
      And the deck starts with Anhinga
      And it is Bob's turn

    @unsettled
    Scenario: A fish in a slashed cost counts, and a wild icon does not
      No ruling says how slashed costs and wild icons count. Here each printed fish counts, and
      nothing else.

      Given the deck starts with Willet, Whooping Crane, Barred Owl, Hooded Warbler and Wild Turkey
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Little Penguin
      Then Little Penguin has 1 cached fish

    @rule.E19
    Scenario: Five cards without a fish are a failed hunt
      Given Bob has Turkey Vulture in forest
      And the deck starts with Blue Jay, Bobolink, Barred Owl, Hooded Warbler and Wild Turkey
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Little Penguin
      Then Little Penguin has no cached food
      And the discard pile holds 5 cards
      And Turkey Vulture was not triggered
