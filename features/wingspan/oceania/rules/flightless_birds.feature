@rule.O13
Feature: Flightless birds
  Emu, Kākāpō, Little Penguin, North Island Brown Kiwi and Southern Cassowary have
  no wingspan. Such a bird meets every condition on wingspans, even two that
  contradict each other.

  Background:
    Given the game includes the Oceania expansion

  Rule: A flightless bird is both small and large

    Scenario: The five of them fill both wingspan bonus cards at once
      Each card pays 3 for five birds.

      Given Alice has the bonus cards Passerine Specialist and Large Bird Specialist
      And Alice has Emu, Kākāpō, North Island Brown Kiwi and Southern Cassowary in forest
      And Alice has Little Penguin in wetland
      Then Alice scores 6 points from bonus cards

    Scenario: Emu gets an egg as a bird over 100 cm, and another as a bird under 30 cm
      Given it is round 4
      And Alice has Emu and Splendid Fairywren in forest
      And Alice has Black Swan in wetland
      When the game ends
      And Alice activates Black Swan
      And Alice activates Splendid Fairywren
      Then Emu has 2 eggs
      And Black Swan has 1 egg
      And Splendid Fairywren has 1 egg

    Scenario: A cuckoo that wants a small host takes Emu
      Given Alice has Wild Turkey in forest
      And Bob has Horsfield's Bronze-Cuckoo and Emu in forest
      When Alice chooses to lay eggs
      And Alice lays 1 egg on Wild Turkey
      And Bob activates Horsfield's Bronze-Cuckoo
      Then Emu has 1 egg

  Rule: Every hunter that goes by wingspan catches a flightless bird

    Scenario Outline: <hunter>, which takes prey <limit>, catches <prey>
      Given Alice has <hunter> in forest
      And the deck starts with <prey>
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates <hunter>
      Then <hunter> has <prey> tucked behind it

      Examples:
        | hunter             | limit       | prey                    |
        | Grey Butcherbird   | under 40 cm | Emu                     |
        | Barred Owl         | under 75 cm | Southern Cassowary      |
        | Wedge-Tailed Eagle | over 65 cm  | North Island Brown Kiwi |
        | Wedge-Tailed Eagle | over 65 cm  | Little Penguin          |

    Scenario: Rufous Owl finds one in the tray
      Given Alice has Rufous Owl in forest
      And the tray shows Osprey, Kākāpō and Mallard
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Rufous Owl
      Then Rufous Owl has Kākāpō tucked behind it
