@rule.R51
Feature: What a player can see
  Whatever lies face up is known to all. Of the cards that lie face down, or in
  another player's hand, only the number is known.

  Rule: Food, mats, the tray and the discards are open to everyone
    So are the dice and all four goals.

    Scenario: An opponent's food and birds
      Given Bob has 2 seeds and 1 fish
      And Bob has Wild Turkey in forest
      And Alice has 1 seed
      Then Alice can see that Bob has 2 seeds
      And Bob can see that Alice has 1 seed
      And Alice can see Wild Turkey

    Scenario: The dice, and the goals of rounds still to come
      Given the birdfeeder holds fish and rodent
      And the round 4 goal is eggs in wetland
      Then Bob can see that the birdfeeder holds fish and rodent
      And Bob can see that the round 4 goal is eggs in wetland

    Scenario: The tray and every discarded bird
      Given the tray shows Mallard, Osprey and Brant
      And the discard pile holds Killdeer and Willet
      Then Alice can see Osprey
      And Bob can see Osprey
      And Alice can see Killdeer
      And Alice can see Willet

    Scenario: A card comes into view when it is played
      Given Alice holds Osprey
      And Alice has 1 fish
      Then Bob cannot see Osprey
      When Alice plays Osprey in wetland
      Then Bob can see Osprey

  @unsettled
  Rule: Hands, the deck, bonus cards and tucked cards show only their number

    Scenario: A hand is known to its holder alone
      Given Bob holds Mallard and Osprey
      Then Bob can see Mallard
      And Alice cannot see Mallard
      And Alice can see that Bob holds 2 cards

    Scenario: The top of the deck is seen only by the player who draws it
      Given the deck starts with Mallard
      Then Alice cannot see Mallard
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then Alice can see Mallard
      And Bob cannot see Mallard
      And Bob can see that Alice holds 1 card

    Scenario: A bonus card is known to its holder alone
      Given Bob has the bonus cards Falconer and Oologist
      And the bonus deck starts with Forester
      Then Bob can see the bonus card Falconer
      And Alice cannot see the bonus card Falconer
      And Alice can see that Bob has 2 bonus cards
      And Alice cannot see the bonus card Forester

    Scenario: Bonus cards are chosen in private and discarded face down
      Given Alice holds California Condor
      And the bonus deck starts with Falconer and Oologist
      When Alice plays California Condor in forest
      And Alice activates California Condor
      Then Alice can see the bonus card Oologist
      And Bob cannot see the bonus card Oologist
      When Alice keeps the bonus card Falconer
      Then Bob cannot see the bonus card Oologist
      And Bob cannot see the bonus card Falconer

    Scenario: A card tucked from the hand stays unknown
      Given Alice has Pine Siskin in forest
      And Alice holds Mallard
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Alice activates Pine Siskin
      And Alice tucks Mallard
      Then Bob can see that Pine Siskin has 1 tucked card
      And Bob cannot see Mallard

    Scenario: Cards tucked from the deck are unknown even to their owner
      Given Alice has Canada Goose in grassland
      And Alice has 1 seed
      And the deck starts with Mallard and Osprey
      When Alice chooses to lay eggs
      And Alice activates Canada Goose
      Then Alice can see that Canada Goose has 2 tucked cards
      And Alice cannot see Mallard
      And Bob cannot see Osprey

  @unsettled
  Rule: Everyone sees what is taken from the tray, and what a hunter catches

    Scenario: A pick from the tray
      Given the tray shows Mallard, Osprey and Brant
      When Alice chooses to draw cards
      And Alice draws Mallard from the tray
      Then Alice holds Mallard
      And Bob can see Mallard

    Scenario: A hunter's prey
      Given Alice has Barred Owl in forest
      And the deck starts with Bushtit and Mallard
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Barred Owl
      Then Barred Owl has Bushtit tucked behind it
      And Bob can see Bushtit
      And Bob cannot see Mallard

    Scenario: A pick from the tray is forgotten once it has been shuffled away
      Given Alice has Black Tern in wetland
      And the tray shows Mallard and Brant
      And the deck holds only Osprey
      And the next reshuffle starts with Willet, Anhinga and Mallard
      When Alice chooses to draw cards
      And Alice draws Mallard from the tray
      And Alice activates Black Tern
      And Alice draws Brant from the tray
      And Alice discards Mallard
      Then the deck starts with Mallard
      And Bob cannot see Mallard
      And Bob can see Brant
