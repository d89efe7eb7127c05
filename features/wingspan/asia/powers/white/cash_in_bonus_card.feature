@handler.cashInBonusCard
Feature: Cashing in a bonus card
  When Red-Crowned Crane is played, its owner picks one of her bonus cards. The
  crane caches as much food as that card is worth now, of any kinds. She then
  discards the card and draws a new one.

  Background:
    Given the game includes the Asia expansion

  Rule: The card becomes cached food, and is replaced

    @rule.A8
    Scenario: Falconer, worth 4 points, becomes four tokens
      Given Alice holds Red-Crowned Crane
      And Alice has 1 invertebrate and 2 seeds
      And Alice has the bonus cards Falconer and Oologist
      And Alice has Barn Owl and Barred Owl in forest
      And Alice has King Rail in wetland with 1 egg
      And the bonus deck starts with Forester
      When Alice plays Red-Crowned Crane in wetland
      And Alice activates Red-Crowned Crane
      And Alice names the bonus card Falconer
      And Alice takes 2 fish, 1 fruit and 1 rodent from the supply
      Then Red-Crowned Crane has 2 cached fish, 1 cached fruit and 1 cached rodent
      And Alice has no food
      And Alice has the bonus cards Oologist and Forester
      And the bonus discard pile holds Falconer
      And Alice has 2 bonus cards
      And it is Bob's turn

    @rule.A8 @rule.O5
    Scenario: With Oceania, the tokens may be nectar
      Given the game includes the Oceania expansion
      And Alice holds Red-Crowned Crane
      And Alice has 1 invertebrate and 2 seeds
      And Alice has the bonus card Omnivore Expert
      When Alice plays Red-Crowned Crane in wetland
      And Alice activates Red-Crowned Crane
      And Alice takes 2 nectar from the supply
      Then Red-Crowned Crane has 2 cached nectar
      And Alice has no food

    @rule.A8 @unsettled
    Scenario: A worthless card can be swapped too
      Given Alice holds Red-Crowned Crane
      And Alice has 1 invertebrate and 2 seeds
      And Alice has the bonus card Oologist
      And the bonus deck starts with Forester
      When Alice plays Red-Crowned Crane in wetland
      And Alice activates Red-Crowned Crane
      Then Red-Crowned Crane has no cached food
      And Alice has the bonus card Forester
      And Alice has 1 bonus card
      And it is Bob's turn

    Scenario: Without a card to give up, none is drawn
      Given Alice holds Red-Crowned Crane
      And Alice has 1 invertebrate and 2 seeds
      When Alice plays Red-Crowned Crane in wetland
      Then Red-Crowned Crane was skipped
      And Alice has no bonus cards
