Feature: Copying a white power
  Rose-Ringed Parakeet borrows the white power of a neighbour's bird. Whatever the
  power says of its own bird and its own player now means the parakeet and its
  owner. A power that changes how a bird is placed is borrowed before the parakeet
  is paid for.

  Background:
    Given the game includes the Asia expansion

  Rule: The power works as the parakeet's own

    @rule.A7
    Scenario: Desert Finch's eggs go on the parakeet, for Alice's birds
      Given Alice holds Rose-Ringed Parakeet
      And Alice has 1 seed
      And Alice has Inca Dove in grassland with 1 egg
      And Bob has Desert Finch in grassland
      And Bob has 4 birds in grassland
      When Alice plays Rose-Ringed Parakeet in grassland
      And Alice activates Rose-Ringed Parakeet
      And Alice chooses Desert Finch
      Then Rose-Ringed Parakeet has 1 egg
      And Desert Finch has no eggs

    @rule.A7
    Scenario: Great Blue Heron's extra bird goes to the wetland, where no parakeet lives
      Given Alice holds Rose-Ringed Parakeet and Barn Swallow
      And Alice has 1 fruit and 1 invertebrate
      And Bob has Great Blue Heron in wetland
      When Alice plays Rose-Ringed Parakeet in grassland
      And Alice activates Rose-Ringed Parakeet
      Then Alice cannot play Barn Swallow in grassland
      When Alice plays Barn Swallow in wetland
      Then Alice has Barn Swallow in wetland

    @rule.A7 @unsettled
    Scenario: House Wren's row means the parakeet's row
      Given Alice holds Rose-Ringed Parakeet and Mourning Dove
      And Alice has 1 fruit and 1 seed
      And Alice has King Rail in wetland with 1 egg
      And Bob has House Wren in forest
      When Alice plays Rose-Ringed Parakeet in grassland paying 1 fruit
      And Alice activates Rose-Ringed Parakeet
      Then Alice cannot play Mourning Dove in forest
      When Alice plays Mourning Dove in grassland
      Then Alice has Rose-Ringed Parakeet and Mourning Dove in grassland

  Rule: A way of being placed can be copied, in the row that it names

    @rule.A7 @rule.E8 @unsettled
    Scenario: Common Blackbird lets it lie sideways in the forest only
      Given the game includes the European expansion
      And Alice holds Rose-Ringed Parakeet
      And Alice has 1 seed
      And Bob has Common Blackbird in forest
      Then Alice cannot play Rose-Ringed Parakeet sideways in grassland
      When Alice plays Rose-Ringed Parakeet sideways in forest
      Then Rose-Ringed Parakeet lies sideways
      And it is Bob's turn

    @rule.A7 @rule.E8
    Scenario: Grey Heron is of no use to it
      Given the game includes the European expansion
      And Alice holds Rose-Ringed Parakeet
      And Alice has 1 seed
      And Bob has Grey Heron in wetland
      Then Alice cannot play Rose-Ringed Parakeet sideways in forest
      And Alice cannot play Rose-Ringed Parakeet sideways in wetland
      And Alice can play Rose-Ringed Parakeet in forest

    @rule.A7 @rule.E10 @unsettled
    Scenario: Red Kite lets it cover a bird for free
      Given the game includes the European expansion
      And Alice holds Rose-Ringed Parakeet
      And Alice has Wild Turkey in grassland
      And Bob has Red Kite in grassland
      When Alice plays Rose-Ringed Parakeet on top of Wild Turkey
      Then Rose-Ringed Parakeet has Wild Turkey tucked behind it
      And Alice has 1 bird
      And it is Bob's turn

    @rule.A7 @rule.E10 @unsettled
    Scenario: A parakeet that has covered a bird copies nothing more
      Given the game includes the European expansion
      And Alice holds Rose-Ringed Parakeet
      And Alice has Wild Turkey in grassland
      And Bob has Red Kite and American Goldfinch in grassland
      When Alice plays Rose-Ringed Parakeet on top of Wild Turkey
      Then Alice has no food
      And it is Bob's turn

    @rule.A7 @rule.E11 @unsettled
    Scenario: Eurasian Sparrowhawk is of no use, as the parakeet costs no rodent
      Given the game includes the European expansion
      And Alice holds Rose-Ringed Parakeet and Mallard
      And Alice has 1 seed
      And Bob has Eurasian Sparrowhawk in forest
      Then Alice cannot play Rose-Ringed Parakeet in forest paying Mallard
      And Alice can play Rose-Ringed Parakeet in forest paying 1 seed
