Feature: Oceania birds with powers known from other boxes
  These birds use a power that the base game or another expansion also has, with
  a food, a nest, a number or a moment of their own.

  Background:
    Given the game includes the Oceania expansion

  @handler.afterForestTurnTakeFood
  Rule: Australian Owlet-Nightjar takes an invertebrate once an opponent's gain-food turn ends

    Background:
      Given Alice has Australian Owlet-Nightjar in wetland

    @rule.E16
    Scenario: Alice takes one of the two that Bob left
      Given the birdfeeder holds invertebrate, invertebrate, fish, rodent and fruit/nectar
      When Bob chooses to gain food
      And Bob takes 1 fish from the birdfeeder
      And Alice activates Australian Owlet-Nightjar
      Then Alice has 1 invertebrate
      And Alice has 1 food in total
      And the birdfeeder holds invertebrate, rodent and fruit/nectar
      And it is Alice's turn

    @rule.E16
    Scenario: Bob's brown bird takes the only invertebrate first
      Given Bob has Great Crested Flycatcher in forest
      When Bob chooses to gain food
      And Bob takes 1 fish and 1 rodent from the birdfeeder
      And Bob activates Great Crested Flycatcher
      Then Bob has 1 invertebrate
      And Australian Owlet-Nightjar was skipped
      And Alice has no food

    Scenario: Another action is no trigger
      When Bob chooses to lay eggs
      Then Australian Owlet-Nightjar was not triggered
      And it is Alice's turn

  @handler.drawBonusCardsAndKeep
  Rule: Kākāpō draws four bonus cards when the game ends, and keeps one

    @rule.O10
    Scenario: The fourth card is kept, in time to score
      Given Alice has Kākāpō and Barred Owl in forest
      And the bonus deck starts with Forester, Oologist, Historian and Falconer
      When the game ends
      And Alice activates Kākāpō
      Then Alice is offered 4 bonus cards
      When Alice keeps the bonus card Falconer
      Then Alice has 1 bonus card
      And the bonus discard pile holds Forester, Oologist and Historian
      And Alice scores 2 points from bonus cards
      And the game is over

  @handler.layEggOnBirdsWithNestType
  Rule: Three birds lay in every nest of their own kind when the game ends

    @rule.O10 @rule.R18
    Scenario Outline: <bird> lays in each <nest> nest and each star
      Given Alice has <bird> in <habitat>
      And Alice has Hooded Warbler, Wild Turkey and Bushtit in forest
      And Alice has Inca Dove and House Wren in grassland
      And Bob has Brant and Osprey in wetland
      When the game ends
      And Alice activates <bird>
      Then <bird> has 1 egg
      And <host> has 1 egg
      And Bushtit has 1 egg
      And Alice has 3 eggs
      And Bob has no eggs
      And the game is over

      Examples:
        | bird                    | habitat   | nest     | host        |
        | Little Pied Cormorant   | wetland   | platform | Inca Dove   |
        | Malleefowl              | grassland | ground   | Wild Turkey |
        | Orange-Footed Scrubfowl | forest    | ground   | Wild Turkey |

  @handler.gainFoodFromFeederIfAvailable
  Rule: New Holland Honeyeater takes one nectar from the birdfeeder

    @rule.O3
    Scenario: Alice picks one of two split dice
      Given Alice has New Holland Honeyeater in grassland
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates New Holland Honeyeater
      And Alice takes 1 nectar from the fruit/nectar die
      Then Alice has 1 nectar
      And Alice has 1 food in total
      And the birdfeeder holds invertebrate, fish, rodent and seed/nectar
      And it is Bob's turn

    Scenario: With no nectar showing there is nothing to take
      Given Alice has New Holland Honeyeater in grassland
      And the birdfeeder holds seed/invertebrate, fish and rodent
      When Alice chooses to lay eggs
      And Alice takes no more
      Then New Holland Honeyeater was skipped
      And Alice has no food

  @handler.allPlayersGainFoodFromSupply
  Rule: Silvereye gives every player one nectar

    @rule.M6
    Scenario: Alice, Bob and Carol gain one each
      Given a game with Alice, Bob and Carol
      And Alice has Silvereye in forest
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Silvereye
      Then Alice has 1 nectar
      And Alice has 1 food in total
      And Bob has 1 nectar
      And Carol has 1 nectar
      And the birdfeeder is unchanged
      And it is Bob's turn
