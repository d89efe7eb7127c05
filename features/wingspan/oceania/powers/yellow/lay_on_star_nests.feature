@handler.layOnStarNests
Feature: Laying in every star nest
  When the game ends, Red-Backed Fairywren lays one egg on each of its owner's
  birds with a star nest, itself included. Other nests get none.

  Background:
    Given the game includes the Oceania expansion

  Rule: Only printed star nests get an egg

    @rule.O10
    Scenario: Three stars get an egg each, and the four other nests none
      Given Alice has Red-Backed Fairywren in grassland
      And Alice has Bushtit, Hooded Warbler and Wild Turkey in forest
      And Alice has Atlantic Puffin, Wood Duck and Osprey in wetland
      And Bob has Red-eyed Vireo in forest
      When the game ends
      And Alice activates Red-Backed Fairywren
      Then Red-Backed Fairywren has 1 egg
      And Bushtit has 1 egg
      And Atlantic Puffin has 1 egg
      And Alice has 3 eggs
      And Bob has no eggs
      And the game is over

    Scenario: A full nest's egg is lost
      Given Alice has Red-Backed Fairywren in grassland
      And Alice has Atlantic Puffin in wetland with 1 egg
      When the game ends
      And Alice activates Red-Backed Fairywren
      Then Red-Backed Fairywren has 1 egg
      And Alice has 2 eggs
