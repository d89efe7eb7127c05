@handler.drawBonusCardsAndKeep
Feature: Drawing new bonus cards
  On being played, fifteen birds let their owner look at the top two bonus
  cards and keep one. The other is discarded. Bonus cards already held stay.

  Rule: Two cards are drawn and one of them is kept

    Scenario Outline: <bird> brings a bonus card
      Given Alice holds <bird>
      And Alice has <cost>
      And the bonus deck starts with Falconer and Oologist
      When Alice plays <bird> in <habitat>
      And Alice activates <bird>
      Then Alice is offered 2 bonus cards
      When Alice keeps the bonus card Oologist
      Then Alice has 1 bonus card
      And Alice has no food
      And Alice scores <points> points from birds

      Examples:
        | bird                       | habitat   | cost                               | points |
        | Atlantic Puffin            | wetland   | 3 fish                             | 8      |
        | Bell's Vireo               | grassland | 2 invertebrates                    | 4      |
        | California Condor          | forest    | no food                            | 1      |
        | Cassin's Finch             | forest    | 1 seed and 1 fruit                 | 4      |
        | Cerulean Warbler           | forest    | 1 invertebrate and 1 seed          | 4      |
        | Chestnut-collared Longspur | grassland | 1 invertebrate and 2 seeds         | 5      |
        | Greater Prairie-Chicken    | grassland | 1 invertebrate and 2 seeds         | 5      |
        | King Rail                  | wetland   | 1 invertebrate, 1 fish and 1 fruit | 4      |
        | Painted Bunting            | grassland | 1 invertebrate and 2 seeds         | 5      |
        | Red-cockaded Woodpecker    | forest    | 1 invertebrate and 1 fruit         | 4      |
        | Roseate Spoonbill          | wetland   | 1 invertebrate, 1 seed and 1 fish  | 6      |
        | Spotted Owl                | forest    | 2 rodents                          | 5      |
        | Sprague's Pipit            | grassland | 1 invertebrate and 1 seed          | 3      |
        | Whooping Crane             | wetland   | 1 seed, 1 fruit and 1 rodent       | 6      |
        | Wood Stork                 | wetland   | 1 fish, 1 rodent and 1 seed        | 6      |

    Scenario Outline: Keeping <kept> discards <other>
      Given Alice holds California Condor
      And the bonus deck starts with Falconer and Oologist
      When Alice plays California Condor in forest
      And Alice activates California Condor
      And Alice keeps the bonus card <kept>
      Then Alice has the bonus card <kept>
      And Alice does not have the bonus card <other>
      And the bonus discard pile holds <other>
      And the bonus deck holds 24 cards
      And Bob has no bonus cards

      Examples:
        | kept     | other    |
        | Falconer | Oologist |
        | Oologist | Falconer |

    Scenario: The choice is between the two new cards, and the old one stays
      Given Alice holds California Condor
      And Alice has the bonus card Forester
      And the bonus deck starts with Falconer, Oologist and Historian
      When Alice plays California Condor in forest
      And Alice activates California Condor
      Then Alice cannot keep the bonus card Forester
      And Alice cannot keep the bonus card Historian
      When Alice keeps the bonus card Falconer
      Then Alice has the bonus cards Forester and Falconer
      And Alice has 2 bonus cards

    Scenario: The new card scores for birds played before it
      Given Alice has Barred Owl and Barn Owl in forest
      And Alice holds California Condor
      And the bonus deck starts with Falconer and Oologist
      When Alice plays California Condor in wetland
      And Alice activates California Condor
      And Alice keeps the bonus card Falconer
      Then Alice scores 4 points from bonus cards

    @rule.R51 @unsettled
    Scenario: An opponent sees neither card
      Given Alice holds California Condor
      And the bonus deck starts with Falconer and Oologist
      When Alice plays California Condor in forest
      And Alice activates California Condor
      And Alice keeps the bonus card Falconer
      Then Alice can see the bonus card Falconer
      And Bob cannot see the bonus card Falconer
      And Bob cannot see the bonus card Oologist

  @rule.R21
  Rule: The bonus deck can run out

    Background:
      Given Alice holds California Condor

    Scenario: The second card comes from the reshuffled discards
      Given the bonus deck holds only Falconer
      And the bonus discard pile holds Oologist, Forester and Historian
      And the next bonus reshuffle starts with Forester
      When Alice plays California Condor in forest
      And Alice activates California Condor
      Then Alice cannot keep the bonus card Oologist
      When Alice keeps the bonus card Forester
      Then the bonus deck holds 2 cards
      And the bonus discard pile holds Falconer

    @unsettled
    Scenario: Discards alone are enough to draw from
      Given the bonus deck is empty
      And the bonus discard pile holds Oologist and Forester
      When Alice plays California Condor in forest
      And Alice activates California Condor
      Then Alice is offered 2 bonus cards
      When Alice keeps the bonus card Forester
      Then Alice has the bonus card Forester
      And Alice has 1 bonus card

    @unsettled
    Scenario: The last bonus card of all is kept
      Given the bonus deck holds only Falconer
      When Alice plays California Condor in forest
      And Alice activates California Condor
      Then Alice has the bonus card Falconer
      And Alice has 1 bonus card
      And it is Bob's turn

    Scenario: With no bonus card left there is nothing to draw
      Given the bonus deck is empty
      When Alice plays California Condor in forest
      Then California Condor was skipped
      And Alice has no bonus cards
      And it is Bob's turn

  Rule: The power is optional

    Scenario: Declining draws no bonus card
      Given Alice holds California Condor
      When Alice plays California Condor in forest
      And Alice declines California Condor
      Then California Condor was declined
      And Alice has no bonus cards
      And the bonus deck holds 26 cards
