@handler.siftTrayForPredator
Feature: Sifting the tray for a predator
  Red-Wattled Lapwing lets its owner throw out any of the tray's cards and deal
  new ones at once. If she threw out a predator, the lapwing lays one egg on
  itself.

  Background:
    Given the game includes the Asia expansion

  Rule: A predator among the discards earns one egg

    @unsettled
    Scenario Outline: Alice discards only <card>
      Sources differ on whether the predator must also live in the grassland. Here only its icon
      matters.

      Given Alice has Inca Dove and Red-Wattled Lapwing in grassland
      And Alice has 2 birds in forest
      And the tray shows <card>, Mallard and Barn Owl
      And the deck starts with Golden Eagle
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Red-Wattled Lapwing
      And Alice discards <card>
      And Alice stops
      Then Red-Wattled Lapwing has <eggs>
      And Alice has <eggs>
      And the tray shows Golden Eagle, Mallard and Barn Owl
      And the discard pile holds <card>
      And it is Bob's turn

      Examples: Only the predator symbol matters, not where the bird lives
        | card       | eggs    |
        | Barred Owl | 1 egg   |
        | Bobolink   | no eggs |
        | Bushtit    | no eggs |

    Scenario: Two predators among three discards still earn one egg
      Given Alice has Red-Wattled Lapwing in grassland
      And the tray shows Mallard, Barn Owl and Golden Eagle
      And the deck starts with Osprey, Willet and Brant
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Red-Wattled Lapwing
      And Alice discards Mallard, Barn Owl and Golden Eagle
      Then Red-Wattled Lapwing has 1 egg
      And the tray shows Osprey, Willet and Brant
      And Alice holds no cards
      And it is Bob's turn
