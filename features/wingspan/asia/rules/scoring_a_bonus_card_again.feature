Feature: Scoring a bonus card early, or a neighbour's
  Great Indian Bustard and Red-Crowned Crane turn what a bonus card is worth right
  now into cached food. Greater Adjutant and Indian Vulture score a neighbour's
  bonus card at the end of the game, with their own owner's birds.

  Background:
    Given the game includes the Asia expansion

  Rule: A card is valued with the new bird on the mat, before any token is placed

    @rule.A8 @unsettled
    Scenario: The bustard's own wild symbol counts for Omnivore Expert
      Given Alice holds Great Indian Bustard
      And Alice has 3 seeds
      And Alice has the bonus card Omnivore Expert
      When Alice plays Great Indian Bustard in grassland
      And Alice activates Great Indian Bustard
      Then Great Indian Bustard has 2 cached seeds
      And Alice scores 2 points from cached food
      And Alice scores 2 points from bonus cards

    @rule.A8 @unsettled
    Scenario: Visionary Leader counts the five cards now in hand
      Given Alice holds Great Indian Bustard
      And Alice holds 6 cards
      And Alice has 3 seeds
      And Alice has the bonus card Visionary Leader
      When Alice plays Great Indian Bustard in grassland
      And Alice activates Great Indian Bustard
      Then Great Indian Bustard has 4 cached seeds

    @rule.A8 @unsettled
    Scenario: The crane's own fish do not raise Pellet Dissector from 3 points to 6
      Given Alice holds Red-Crowned Crane
      And Alice has 1 invertebrate and 2 seeds
      And Alice has the bonus card Pellet Dissector
      And Alice has Barn Owl in forest with 2 cached rodents
      When Alice plays Red-Crowned Crane in wetland
      And Alice activates Red-Crowned Crane
      And Alice takes 3 fish from the supply
      Then Red-Crowned Crane has 3 cached fish
      And Alice does not have the bonus card Pellet Dissector
      And it is Bob's turn

  Rule: A neighbour's card is copied, not taken

    @rule.A9
    Scenario: With two players, both birds may pick the same card
      Given Alice has Indian Vulture in grassland
      And Alice has Greater Adjutant in wetland
      And Alice has Barn Owl in forest
      And Bob has the bonus card Falconer
      When the game ends
      And Alice activates Indian Vulture
      And Alice activates Greater Adjutant
      Then Alice scores 4 points from bonus cards
      And Bob has the bonus card Falconer
      And Bob scores 0 points from bonus cards

    @rule.A9 @unsettled
    Scenario: The copy is valued at final scoring, after the tailorbird's egg
      Given Alice has Greater Adjutant in wetland
      And Alice has Common Tailorbird in forest
      And Alice has Wild Turkey in forest with 3 eggs
      And Bob has the bonus card Breeding Manager
      When the game ends
      And Alice activates Greater Adjutant
      And Alice activates Common Tailorbird
      And Alice chooses Wild Turkey
      Then Wild Turkey has 4 eggs
      And Alice scores 1 point from bonus cards

    @rule.A9 @unsettled
    Scenario: A copy cannot be copied
      Given a game with Alice, Bob and Carol
      And it is round 4
      And Alice has the first-player token
      And Alice has Greater Adjutant in wetland
      And Bob has the bonus card Falconer
      And Bob has Indian Vulture in grassland
      And Bob has Barn Owl in forest
      When the game ends
      And Alice activates Greater Adjutant
      Then Indian Vulture was skipped
      And Alice has no bonus cards
      And Bob scores 2 points from bonus cards

  @rule.A9 @rule.R51
  Rule: The neighbour's bonus cards are shown to the bird's owner alone

    Scenario: Alice sees Bob's cards, and Carol does not
      Given a game with Alice, Bob and Carol
      And Alice has Greater Adjutant in wetland
      And Bob has the bonus cards Falconer and Oologist
      And Carol has the bonus card Forester
      When the game ends
      Then Alice cannot see the bonus card Oologist
      When Alice activates Greater Adjutant
      Then Alice is asked to choose a bonus card
      And Alice can see the bonus cards Falconer and Oologist
      And Alice cannot see the bonus card Forester
      And Carol cannot see the bonus card Oologist
