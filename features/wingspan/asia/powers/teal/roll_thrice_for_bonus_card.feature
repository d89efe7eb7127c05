@handler.rollThriceForBonusCard
Feature: Three rodents for a bonus card
  When a round ends, Philippine Eagle rolls all five dice. Its owner may then
  reroll any of them, twice. If she finishes with three rodents or more, she draws
  two bonus cards and keeps one. Either way, the birdfeeder is rolled afresh.

  Background:
    Given the game includes the Asia expansion

  Rule: Three rodents are needed

    @rule.A2
    Scenario: Three rodents come at once
      Given Alice has Philippine Eagle in forest
      And the bonus deck starts with Falconer, Oologist and Forester
      And the next roll is rodent, rodent, rodent, seed and fish
      And the next roll is fish, fish, seed, seed and fruit
      When the round ends
      And Alice activates Philippine Eagle
      And Alice stops
      Then Alice cannot keep the bonus card Forester
      When Alice keeps the bonus card Oologist
      Then Alice has 1 bonus card
      And the bonus discard pile holds Falconer
      And the birdfeeder holds fish, fish, seed, seed and fruit
      And Alice has no food
      And it is round 2

    Scenario: Rodents are set aside between the rolls, and four also win
      Given Alice has Philippine Eagle in forest
      And the bonus deck starts with Falconer and Oologist
      And the next roll is rodent, invertebrate, fruit, seed and fish
      And the next roll is rodent, seed, seed and fish
      And the next roll is rodent, rodent and fish
      When the round ends
      And Alice activates Philippine Eagle
      And Alice rerolls invertebrate, fruit, seed and fish
      And Alice rerolls seed, seed and fish
      And Alice keeps the bonus card Falconer
      Then Alice has the bonus card Falconer
      And it is round 2

    @rule.A2
    Scenario: Two rodents after the third roll win nothing, and the birdfeeder is still reset
      Given Alice has Philippine Eagle in forest
      And the birdfeeder holds seed and fish
      And the next roll is rodent, rodent, fruit, seed and fish
      And the next roll is fruit
      And the next roll is fruit
      And the next roll is invertebrate, invertebrate, seed, seed and fruit
      When the round ends
      And Alice activates Philippine Eagle
      And Alice rerolls fish
      And Alice rerolls seed
      Then Alice has no bonus cards
      And the birdfeeder holds invertebrate, invertebrate, seed, seed and fruit
      And it is round 2
