@handler.discardEggToGainFood
Feature: Paying an egg for food
  Crows, ravens and Black-crowned Night-Heron turn an egg into food of their
  owner's choice from the supply: two tokens for a raven, one for the others.
  The egg must come from another of her birds, in any row.

  Rule: One egg buys the bird's amount of any food

    @rule.R24
    Scenario Outline: <bird> in <habitat> turns an egg into <gain>
      Given Alice has <bird> in <habitat>
      And Alice has Song Sparrow in <other row>
      And Song Sparrow has 2 eggs
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      And Alice discards 1 egg from Song Sparrow
      And Alice takes <gain> from the supply
      Then Alice has <gain>
      And Song Sparrow has 1 egg
      And Alice scores <points> points from birds

      Examples: Song Sparrow is worth no points
        | bird                      | points | gain    | habitat   | other row | action     | collects                           |
        | American Crow             | 4      | 1 fruit | forest    | wetland   | gain food  | takes 1 rodent from the birdfeeder |
        | American Crow             | 4      | 1 seed  | grassland | wetland   | lay eggs   | lays 2 eggs on American Crow       |
        | American Crow             | 4      | 1 fish  | wetland   | forest    | draw cards | draws 1 card from the deck         |
        | Black-crowned Night-Heron | 9      | 1 fish  | wetland   | forest    | draw cards | draws 1 card from the deck         |
        | Chihuahuan Raven          | 4      | 2 seeds | grassland | wetland   | lay eggs   | lays 2 eggs on Chihuahuan Raven    |
        | Common Raven              | 5      | 2 fruit | forest    | wetland   | gain food  | takes 1 rodent from the birdfeeder |
        | Common Raven              | 5      | 2 seeds | grassland | wetland   | lay eggs   | lays 2 eggs on Common Raven        |
        | Common Raven              | 5      | 2 fish  | wetland   | forest    | draw cards | draws 1 card from the deck         |
        | Fish Crow                 | 6      | 1 fruit | forest    | wetland   | gain food  | takes 1 rodent from the birdfeeder |
        | Fish Crow                 | 6      | 1 seed  | grassland | wetland   | lay eggs   | lays 2 eggs on Fish Crow           |
        | Fish Crow                 | 6      | 1 fish  | wetland   | forest    | draw cards | draws 1 card from the deck         |

    @rule.R8
    Scenario: A raven takes exactly two tokens, which may differ
      Given Alice has Common Raven in wetland
      And Alice has Wild Turkey in grassland
      And Wild Turkey has 1 egg
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Common Raven
      Then Alice cannot take 1 rodent from the supply
      And Alice cannot take 3 rodents from the supply
      When Alice takes 1 rodent and 1 invertebrate from the supply
      Then Alice has 1 rodent and 1 invertebrate
      And the birdfeeder holds 5 dice

    @rule.R34 @unsettled
    Scenario: A raven's rodents do not feed Loggerhead Shrike
      Given Alice has Common Raven in forest
      And Alice has Wild Turkey in grassland
      And Wild Turkey has 1 egg
      And Bob has Loggerhead Shrike in grassland
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Common Raven
      And Alice takes 2 rodents from the supply
      Then Loggerhead Shrike was not triggered
      And it is Bob's turn

  Rule: The egg comes from another of the owner's birds

    @rule.R24
    Scenario: Alice cannot pay with the crow's own egg, Bob's egg or two eggs
      Given Alice has these birds:
        | bird           | habitat   | eggs |
        | American Crow  | forest    | 1    |
        | Wild Turkey    | grassland | 2    |
        | Trumpeter Swan | wetland   | 1    |
      And Bob has Hooded Warbler in forest
      And Hooded Warbler has 1 egg
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates American Crow
      Then Alice cannot discard 1 egg from American Crow
      And Alice cannot discard 1 egg from Hooded Warbler
      And Alice cannot discard 2 eggs from Wild Turkey
      When Alice discards 1 egg from Trumpeter Swan
      And Alice takes 1 fish from the supply
      Then Trumpeter Swan has no eggs
      And Alice has 3 eggs

    @rule.R23
    Scenario: An egg laid this turn can pay
      Given Alice has Chihuahuan Raven and Wild Turkey in grassland
      When Alice chooses to lay eggs
      And Alice lays 3 eggs on Wild Turkey
      And Alice activates Chihuahuan Raven
      And Alice discards 1 egg from Wild Turkey
      And Alice takes 2 fish from the supply
      Then Wild Turkey has 2 eggs
      And Alice has 2 fish

    @rule.R39
    Scenario: In a repeat the repeater's egg can pay, and the crow's still cannot
      Given Alice has Fish Crow and Gray Catbird in grassland
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Fish Crow and 1 egg on Gray Catbird
      And Alice activates Gray Catbird
      And Alice repeats Fish Crow
      Then Alice cannot discard 1 egg from Fish Crow
      When Alice discards 1 egg from Gray Catbird
      And Alice takes 1 fruit from the supply
      Then Alice has 1 fruit
      And Gray Catbird has no eggs
      And Fish Crow was skipped

  Rule: The power is optional, and no egg means no food

    @rule.R8 @rule.R24
    Scenario: Alice declines American Crow
      Given Alice has American Crow and Wild Turkey in grassland
      When Alice chooses to lay eggs
      And Alice lays 3 eggs on Wild Turkey
      And Alice declines American Crow
      Then American Crow was declined
      And Wild Turkey has 3 eggs
      And Alice has no food

    @rule.R24
    Scenario Outline: The only eggs are on <bird> itself
      Given Alice has <bird> in <habitat>
      And <bird> has <eggs> eggs
      When Alice chooses to <action>
      And Alice <collects>
      Then <bird> was skipped
      And <bird> has 2 eggs
      And it is Bob's turn

      Examples:
        | bird                      | eggs | habitat   | action     | collects                           |
        | American Crow             | 2    | forest    | gain food  | takes 1 rodent from the birdfeeder |
        | Black-crowned Night-Heron | 2    | wetland   | draw cards | draws 1 card from the deck         |
        | Chihuahuan Raven          | 0    | grassland | lay eggs   | lays 2 eggs on Chihuahuan Raven    |
        | Common Raven              | 2    | forest    | gain food  | takes 1 rodent from the birdfeeder |
        | Fish Crow                 | 2    | forest    | gain food  | takes 1 rodent from the birdfeeder |
