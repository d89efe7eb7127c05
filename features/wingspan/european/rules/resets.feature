@rule.E15
Feature: Resetting the birdfeeder and the tray
  To reset the birdfeeder, roll all five dice into it, whatever it shows. To reset the
  tray, discard what is left in it and deal three new cards. After that, taking a die
  or a card follows the usual rules.

  Background:
    Given the game includes the European expansion

  Rule: A reset rolls all five dice, inside the birdfeeder or not

    Background:
      Given Alice has European Bee-Eater in grassland
      And the birdfeeder holds invertebrate and fish

    @rule.R13
    Scenario: Two unlike dice become five, and a split die gives only the food named
      Given the next roll is seed/invertebrate, seed, fish, fruit and rodent
      When Alice chooses to lay eggs
      And Alice activates European Bee-Eater
      Then Alice has 1 invertebrate and no seeds
      And the birdfeeder holds seed, fish, fruit and rodent

    Scenario: The reset is offered although no die shows the food beforehand
      Given Alice has Hawfinch in forest
      And the next roll is seed, fish, fish, fruit and rodent
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Hawfinch
      Then Alice has 1 seed
      And the birdfeeder holds fish, fish, fruit and rodent

    @rule.R15 @unsettled
    Scenario: A reset that shows five fish may be rerolled
      Given the next roll is fish, fish, fish, fish and fish
      And the next roll is invertebrate, seed, seed, fruit and rodent
      When Alice chooses to lay eggs
      And Alice activates European Bee-Eater
      And Alice rerolls the birdfeeder
      And Alice takes 1 invertebrate from the birdfeeder
      Then Alice has 1 invertebrate
      And the birdfeeder holds seed, seed, fruit and rodent

  Rule: A reset deals a full tray

    @rule.R20 @unsettled
    Scenario: An empty tray is reset, and the card then taken leaves a gap until the turn ends
      Given Alice has Mallard, White Stork, Brant and King Rail in wetland
      And the tray shows Blue Jay, Bobolink and Bushtit
      And the deck starts with Osprey, Willet, Killdeer and Anhinga
      When Alice chooses to draw cards
      And Alice draws Blue Jay, Bobolink and Bushtit from the tray
      And Alice activates White Stork
      And Alice draws Willet from the tray
      Then the tray shows Osprey and Killdeer
      When Alice declines Mallard
      Then the tray shows Osprey, Anhinga and Killdeer
