@handler.tuckFromTrayByCost
Feature: Tucking an invertebrate eater from the tray
  Green Bee-Eater tucks one card straight from the tray. It must be a bird whose
  cost shows an invertebrate.

  Background:
    Given the game includes the Asia expansion

  Rule: One tray card with an invertebrate in its cost

    Scenario: Alice picks one of two such cards
      Given Alice has Wild Turkey and Green Bee-Eater in forest
      And Alice has 2 birds in wetland
      And the tray shows Hooded Warbler, Osprey and Bobolink
      When Alice chooses to gain food
      And Alice takes 1 rodent and 1 fish from the birdfeeder
      And Alice activates Green Bee-Eater
      Then Alice cannot tuck Osprey
      When Alice tucks Hooded Warbler
      Then Green Bee-Eater has 1 tucked card
      And the tray does not show Hooded Warbler
      And the tray includes Bobolink
      And Alice holds no cards
      And it is Bob's turn

    @unsettled
    Scenario: Mallard's choice of an invertebrate or a seed counts
      No ruling says whether a food in a slashed cost counts. Here it does.

      Given Alice has Green Bee-Eater in forest
      And the tray shows Osprey, Mallard and Inca Dove
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Green Bee-Eater
      Then Green Bee-Eater has Mallard tucked behind it

    @unsettled
    Scenario: A wild symbol does not count, nor a card in hand
      No ruling says whether a wild symbol counts as the food. Here it does not.

      Given Alice has Green Bee-Eater in forest
      And Alice holds Hooded Warbler
      And the tray shows American Crow, Wild Turkey and Bald Eagle
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      Then Green Bee-Eater was skipped
      And the tray is unchanged
