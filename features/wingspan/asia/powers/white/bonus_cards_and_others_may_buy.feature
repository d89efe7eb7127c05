@handler.bonusCardsAndOthersMayBuy
Feature: A bonus card, which the others may buy too
  Whoever plays Crested Ibis or Spoon-Billed Sandpiper draws two bonus cards and
  keeps one. Each opponent may then do the same, for a price of any two among
  their food, eggs and cards.

  Background:
    Given the game includes the Asia expansion

  Rule: The owner's card is free, and an opponent's costs two things

    @rule.A10
    Scenario Outline: After <bird>, Bob pays <first> and <second>
      Given Alice holds <bird>
      And Alice has <cost>
      And Bob has Wild Turkey in forest with 2 eggs
      And Bob has 1 seed and 2 fish
      And Bob holds Mallard and Osprey
      And the bonus deck starts with Falconer, Oologist, Forester and Anatomist
      When Alice plays <bird> in wetland
      And Alice activates <bird>
      And Alice keeps the bonus card Oologist
      And Bob discards <first>
      And Bob discards <second>
      And Bob keeps the bonus card Anatomist
      Then Alice has 1 bonus card
      And Bob has 1 bonus card
      And the bonus discard pile holds 2 cards
      And Bob has <food> food in total
      And Bob has <eggs> eggs
      And Bob holds <cards> cards
      And it is Bob's turn

      Examples:
        | bird                   | cost                      | first                  | second                 | food | eggs | cards |
        | Crested Ibis           | 1 invertebrate and 2 fish | 1 fish                 | 1 egg from Wild Turkey | 2    | 1    | 2     |
        | Crested Ibis           | 1 invertebrate and 2 fish | Mallard                | Osprey                 | 3    | 2    | 0     |
        | Crested Ibis           | 1 invertebrate and 2 fish | 1 seed                 | 1 fish                 | 1    | 2    | 2     |
        | Spoon-Billed Sandpiper | 1 invertebrate and 1 seed | 1 fish                 | Mallard                | 2    | 2    | 1     |
        | Spoon-Billed Sandpiper | 1 invertebrate and 1 seed | 1 egg from Wild Turkey | 1 egg from Wild Turkey | 3    | 0    | 2     |
        | Spoon-Billed Sandpiper | 1 invertebrate and 1 seed | Mallard                | 1 seed                 | 2    | 2    | 1     |

    @rule.A10
    Scenario Outline: After <bird>, Bob declines and Carol has only one thing to pay
      Given a game with Alice, Bob and Carol
      And Alice holds <bird>, Osprey and Willet
      And Alice has <cost>
      And Bob has 2 seeds
      And Carol has 1 seed
      And the bonus deck starts with Falconer and Oologist
      When Alice plays <bird> in wetland
      And Alice activates <bird>
      And Alice keeps the bonus card Falconer
      And Bob declines
      Then Bob has no bonus cards
      And Carol has no bonus cards
      And Carol has 1 seed
      And it is Bob's turn

      Examples:
        | bird                   | cost                      |
        | Crested Ibis           | 1 invertebrate and 2 fish |
        | Spoon-Billed Sandpiper | 1 invertebrate and 1 seed |

    @rule.O6
    Scenario: Nectar that Bob pays goes to his wetland
      Given the game includes the Oceania expansion
      And Alice holds Spoon-Billed Sandpiper
      And Alice has 1 invertebrate and 1 seed
      And Bob has 2 nectar
      And the bonus deck starts with Falconer, Oologist, Forester and Anatomist
      When Alice plays Spoon-Billed Sandpiper in wetland
      And Alice activates Spoon-Billed Sandpiper
      And Alice keeps the bonus card Falconer
      And Bob accepts
      And Bob keeps the bonus card Forester
      Then Bob has spent 2 nectar in wetland
      And Alice has spent 0 nectar in wetland
