Feature: Nectar as food
  Nectar is wild in a bird's cost, and nowhere else. A power that names a food
  wants that very food. A power that takes or gives any food takes or gives nectar too.

  Background:
    Given the game includes the Oceania expansion

  @rule.O4
  Rule: In a bird's cost, one nectar pays any one symbol

    Scenario Outline: <bird>, which costs <cost>, is paid for with <nectar> nectar
      Given Alice holds <bird>
      And Alice has 3 nectar
      When Alice plays <bird> in <row> paying <nectar> nectar
      Then Alice has <bird> in <row>
      And Alice has <left> nectar

      Examples:
        | bird                    | cost                  | row       | nectar | left |
        | Blue-gray Gnatcatcher   | an invertebrate       | forest    | 1      | 2    |
        | Budgerigar              | a seed                | forest    | 1      | 2    |
        | Osprey                  | a fish                | wetland   | 1      | 2    |
        | Many-Colored Fruit-Dove | a fruit               | forest    | 1      | 2    |
        | Barred Owl              | a rodent              | forest    | 1      | 2    |
        | American Crow           | any food              | forest    | 1      | 2    |
        | Song Sparrow            | one of three foods    | forest    | 1      | 2    |
        | New Holland Honeyeater  | a nectar              | grassland | 1      | 2    |
        | Wild Turkey             | two seeds and a fruit | forest    | 3      | 0    |

    Scenario: The player decides whether the nectar or the real food is paid
      Given Alice holds Hooded Warbler
      And Alice has 2 invertebrates and 1 nectar
      Then Alice can play Hooded Warbler in forest paying 2 invertebrates
      When Alice plays Hooded Warbler in forest paying 1 invertebrate and 1 nectar
      Then Alice has 1 invertebrate and no nectar

    Scenario: Of two wild symbols, a nectar pays one and a fish the other
      Given Alice holds Ring-billed Gull
      And Alice has 1 nectar and 3 fish
      Then Alice cannot play Ring-billed Gull in wetland paying 1 nectar
      And Alice cannot play Ring-billed Gull in wetland paying 1 nectar and 3 fish
      When Alice plays Ring-billed Gull in wetland paying 1 nectar and 1 fish
      Then Alice has 2 fish and no nectar

    Scenario: One nectar does not pay two symbols
      Given Alice holds Hooded Warbler
      And Alice has 1 nectar
      Then Alice cannot play Hooded Warbler in forest

  @rule.O4 @rule.R11
  Rule: A nectar symbol takes a nectar or two other tokens, and nectar is never one of a pair

    Scenario: Two tokens pay a nectar symbol, and no nectar is spent
      Given Alice holds New Holland Honeyeater
      And Alice has 1 fish and 1 fruit
      Then Alice cannot play New Holland Honeyeater in grassland paying 1 fruit
      When Alice plays New Holland Honeyeater in grassland paying 1 fish and 1 fruit
      Then Alice has no food
      And Alice has spent 0 nectar in grassland

    Scenario: Nectar cannot be overpaid to raise the count of what is spent
      Given Alice holds Osprey
      And Alice has 2 nectar and 1 seed
      Then Alice cannot play Osprey in wetland paying 2 nectar
      And Alice cannot play Osprey in wetland paying 1 nectar and 1 seed
      And Alice can play Osprey in wetland paying 1 nectar

    Scenario: A nectar pays one symbol while a pair pays another
      Given Alice holds Silvereye
      And Alice has 1 nectar and 2 rodents
      When Alice plays Silvereye in forest paying 1 nectar and 2 rodents
      Then Alice has no food
      And Alice has spent 1 nectar in forest

    Scenario: A nectar that pays one symbol does not also complete a pair for the other
      Alice can afford no bird, so the action itself is closed to her.

      Given Alice holds Anhinga
      And Alice has 1 nectar and 1 seed
      Then Alice cannot choose to play a bird

    Scenario: A slashed cost with nectar in it takes either food, and no other
      Given Alice holds Rufous-Banded Honeyeater
      And Alice has 1 invertebrate, 1 nectar and 1 seed
      Then Alice can play Rufous-Banded Honeyeater in forest paying 1 invertebrate
      And Alice can play Rufous-Banded Honeyeater in forest paying 1 nectar
      And Alice cannot play Rufous-Banded Honeyeater in forest paying 1 seed

  @rule.O5
  Rule: Nectar does not stand in for a food that a power names

    Scenario: Nectar is not a seed to discard
      Given Alice has Horsfield's Bushlark in grassland
      And Alice has Wild Turkey in forest
      And Alice has 2 nectar
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Wild Turkey
      Then Horsfield's Bushlark was skipped
      And Alice has 2 nectar

    Scenario: Nectar on a die is not a rodent
      Given Alice has Barn Owl in forest
      And the next roll is seed/nectar and fruit/nectar
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 invertebrate from the birdfeeder
      And Alice activates Barn Owl
      Then Barn Owl has no cached food

    Scenario: A neighbour's nectar is not an invertebrate
      Given Alice has Red-Capped Robin in forest
      And Bob has 2 nectar
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      Then Red-Capped Robin was skipped
      And Alice has no invertebrates

  @rule.O5
  Rule: Where a power takes or gives any food, nectar is one of the foods

    Scenario: Crimson Chat discards nectar
      Given Alice has Crimson Chat in grassland
      And Alice has 1 nectar and 1 fish
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Crimson Chat
      And Alice activates Crimson Chat
      And Alice discards 1 nectar
      Then Crimson Chat has 1 tucked card
      And Alice has 1 fish and no nectar

    Scenario: Lesser Frigatebird gives nectar
      Given Alice has Lesser Frigatebird in wetland with 1 egg
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Lesser Frigatebird
      And Alice discards 1 egg from Lesser Frigatebird
      And Alice takes 1 nectar from the supply
      Then Alice has 1 nectar

  @rule.O5 @unsettled
  Rule: A nectar symbol in a cost is no other food, and no wild symbol

    Scenario: Brown Falcon does not catch a bird that eats only nectar
      Given Alice has Brown Falcon in forest
      And the deck starts with Red Wattlebird
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Brown Falcon
      Then Brown Falcon has no tucked cards
      And the discard pile holds Red Wattlebird

    Scenario: Omnivore Expert counts the crow's wild symbol, and no nectar symbol
      Given Alice has the bonus card Omnivore Expert
      And Alice has American Crow, Red Wattlebird and Silvereye in forest
      Then Alice scores 2 points from bonus cards

    Scenario: Viticulturalist does not take nectar for fruit
      Given Alice has the bonus card Viticulturalist
      And Alice has Kea, Red Wattlebird and Silvereye in forest
      Then Alice scores 0 points from bonus cards
