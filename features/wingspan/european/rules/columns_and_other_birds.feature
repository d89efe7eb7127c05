@rule.E20
Feature: Columns, and things placed on other birds
  A column is the three slots at one position: forest, grassland and wetland. Where a
  power says so, any bird can take a tucked card or a cached food, and it scores as
  usual. "Each bird" means one apiece, and no nest takes more eggs than its limit.

  Background:
    Given the game includes the European expansion

  Rule: A column goes by position, not by the ends of the rows

    Scenario: The partridge in column 1 serves the first bird of two longer rows
      Given Alice has Hooded Warbler and Carolina Wren in forest
      And Alice has Red-Legged Partridge in grassland
      And Alice has Brant, King Rail and Trumpeter Swan in wetland
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Red-Legged Partridge
      And Alice activates Red-Legged Partridge
      Then Hooded Warbler has 1 egg
      And Brant has 1 egg
      And Alice has 5 eggs

  Rule: A bird's own power has no say in what is placed on it

    Scenario: Hooded Warbler, which has no power, takes a card and a seed
      Given Alice has Hooded Warbler, Eurasian Nutcracker and Common Chaffinch in forest
      And Alice holds Mallard
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice activates Common Chaffinch
      And Alice tucks Mallard behind Hooded Warbler
      And Alice activates Eurasian Nutcracker
      And Alice caches 1 seed on Hooded Warbler
      Then Alice scores 1 point from tucked cards
      And Alice scores 1 point from cached food

    Scenario: A card behind Cedar Waxwing does not set off its power
      Given Alice has Cedar Waxwing and Common Chaffinch in forest
      And Alice holds Mallard
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice activates Common Chaffinch
      And Alice tucks Mallard behind Cedar Waxwing
      Then Alice has no fruit
      And it is Bob's turn

  Rule: Egg limits hold

    Scenario: Common Cuckoo has no nest for Black Redstart's egg
      Given Alice has Black Redstart and Common Cuckoo in grassland
      When the round ends
      And Alice activates Black Redstart
      Then Black Redstart has 1 egg
      And Common Cuckoo has no eggs
