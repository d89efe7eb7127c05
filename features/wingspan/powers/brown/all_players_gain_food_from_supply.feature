@handler.allPlayersGainFoodFromSupply
Feature: Food for everyone
  These birds give one token of their food, from the supply, to every player,
  their owner included. The owner alone decides whether the power runs. If it
  does, nobody is left out.

  Rule: Every player gains one token

    @rule.R42
    Scenario Outline: <bird> in <habitat> gives everyone <gain>
      Given Alice has <bird> in <habitat>
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      Then Alice has <gain>
      And Bob has <gain>
      And Bob has 1 food in total
      And Alice scores <points> points from birds

      Examples:
        | bird                      | points | gain           | habitat   | action     | collects                                 |
        | Baltimore Oriole          | 9      | 1 fruit        | forest    | gain food  | takes 1 rodent from the birdfeeder       |
        | Black-chinned Hummingbird | 4      | 1 fruit        | forest    | gain food  | takes 1 rodent from the birdfeeder       |
        | Black-chinned Hummingbird | 4      | 1 fruit        | grassland | lay eggs   | lays 2 eggs on Black-chinned Hummingbird |
        | Black-chinned Hummingbird | 4      | 1 fruit        | wetland   | draw cards | draws 1 card from the deck               |
        | Eastern Phoebe            | 3      | 1 invertebrate | forest    | gain food  | takes 1 rodent from the birdfeeder       |
        | Eastern Phoebe            | 3      | 1 invertebrate | grassland | lay eggs   | lays 2 eggs on Eastern Phoebe            |
        | Eastern Phoebe            | 3      | 1 invertebrate | wetland   | draw cards | draws 1 card from the deck               |
        | Osprey                    | 5      | 1 fish         | wetland   | draw cards | draws 1 card from the deck               |
        | Red Crossbill             | 6      | 1 seed         | forest    | gain food  | takes 1 rodent from the birdfeeder       |
        | Scissor-tailed Flycatcher | 8      | 1 invertebrate | grassland | lay eggs   | lays 2 eggs on Scissor-tailed Flycatcher |

    @rule.R42 @unsettled
    Scenario: Five players get one fish each, and nobody is left out
      Given a game with Alice, Bob, Carol, Dave and Erin
      And Carol has Osprey in wetland
      When Carol chooses to draw cards
      And Carol draws 1 card from the deck
      And Carol activates Osprey
      Then Alice has 1 fish
      And Bob has 1 fish
      And Carol has 1 fish
      And Dave has 1 fish
      And Erin has 1 fish
      And it is Dave's turn

    @rule.R15
    Scenario: The food is added to what each player has, and the dice stay put
      Given Alice has Eastern Phoebe in grassland
      And Bob has 2 invertebrates
      And the birdfeeder holds invertebrate and invertebrate
      When Alice chooses to lay eggs
      And Alice activates Eastern Phoebe
      Then Alice has 1 invertebrate
      And Bob has 3 invertebrates
      And the birdfeeder holds invertebrate and invertebrate

  Rule: Only the owner decides

    @rule.R8 @rule.R42
    Scenario: Alice declines Osprey for everyone
      Given Alice has Osprey in wetland
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      Then Alice is asked whether to activate Osprey
      When Alice declines Osprey
      Then Osprey was declined
      And Alice has no food
      And Bob has no food
      And it is Bob's turn

  Rule: The supply never runs out

    @rule.R1
    Scenario: A thousand fish are no obstacle
      Given Alice has Osprey in wetland
      And Alice has 1000 fish
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Osprey
      Then Alice has 1001 fish
      And Bob has 1 fish
