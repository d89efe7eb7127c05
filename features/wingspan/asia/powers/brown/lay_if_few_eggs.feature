@handler.layIfFewEggs
Feature: An egg for a mat with few eggs
  Red Junglefowl lays one egg on itself, as long as its owner has no more than
  five eggs on her whole mat.

  Background:
    Given the game includes the Asia expansion

  Rule: Eggs in all three rows are counted

    Scenario: Five eggs are few enough, whatever Bob has
      Given Alice has Wild Turkey in forest with 2 eggs
      And Alice has Red Junglefowl in forest
      And Alice has Bobolink and Inca Dove in grassland
      And Inca Dove has 3 eggs
      And Bob has King Rail in wetland with 6 eggs
      When Alice chooses to gain food
      And Alice takes 1 rodent and 1 fish from the birdfeeder
      And Alice activates Red Junglefowl
      Then Red Junglefowl has 1 egg
      And Alice has 6 eggs
      And it is Bob's turn

    Scenario: Six eggs are too many, its own included
      Given Alice has Red Junglefowl in forest with 1 egg
      And Alice has Inca Dove in grassland with 3 eggs
      And Alice has Brant and King Rail in wetland
      And King Rail has 2 eggs
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      Then Red Junglefowl was skipped
      And Alice has 6 eggs
