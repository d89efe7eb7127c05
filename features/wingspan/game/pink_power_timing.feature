Feature: When pink powers work
  A pink power answers something that an opponent does. Each pink bird can be
  used once between two of its owner's turns, and the game stops for it at a
  fixed moment: after the thing that it answers, before the opponent's next power.

  In these scenarios a player without birds often chooses to lay eggs. That
  lays nothing, but it is enough to set off a cuckoo or a cowbird.

  @rule.R28
  Rule: Each pink bird works once between its owner's turns, and never during them

    Scenario: A used power is not offered to the next opponent
      Given a game with Alice, Bob and Carol
      And Alice has Yellow-billed Cuckoo and Hooded Warbler in forest
      When Bob chooses to lay eggs
      And Alice activates Yellow-billed Cuckoo
      And Carol chooses to lay eggs
      Then it is Alice's turn
      And Hooded Warbler has 1 egg

    Scenario: It works again after its owner's turn
      Given Alice has Yellow-billed Cuckoo and Hooded Warbler in forest
      When Bob chooses to lay eggs
      And Alice activates Yellow-billed Cuckoo
      And Alice passes
      And Bob chooses to lay eggs
      And Alice activates Yellow-billed Cuckoo
      Then Hooded Warbler has 2 eggs

    Scenario: One bird's use does not spend another's
      Given Alice has Yellow-billed Cuckoo and Hooded Warbler in forest
      And Alice has Bronzed Cowbird in grassland
      And Yellow-billed Cuckoo has used its power
      When Bob chooses to lay eggs
      And Alice activates Bronzed Cowbird
      Then Yellow-billed Cuckoo was not triggered
      And Hooded Warbler has 1 egg

    Scenario: The owner's own action does not set it off
      Given Alice has Yellow-billed Cuckoo and Hooded Warbler in forest
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Hooded Warbler
      Then Yellow-billed Cuckoo was not triggered
      And it is Bob's turn

    Scenario: Activating its row does not run it
      Given Alice has Yellow-billed Cuckoo and Hooded Warbler in forest
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      Then Yellow-billed Cuckoo was not activated
      And it is Bob's turn

    Scenario: It works after its owner's last turn of the game
      Given Alice has Yellow-billed Cuckoo and Hooded Warbler in forest
      And it is round 4
      And each player has 1 action cube left
      When Alice passes
      And Bob chooses to lay eggs
      Then the game is not over
      When Alice activates Yellow-billed Cuckoo
      Then the game is over
      And Alice scores 1 point from eggs

  @rule.R29 @unsettled
  Rule: Only the start of its owner's turn makes a pink bird ready again

    Scenario: A new round does not ready it
      Given Alice has Yellow-billed Cuckoo and Hooded Warbler in forest
      And each player has 1 action cube left
      When Alice passes
      And Bob chooses to lay eggs
      And Alice activates Yellow-billed Cuckoo
      Then it is round 2
      When Bob chooses to lay eggs
      Then it is Alice's turn
      And Hooded Warbler has 1 egg

    Scenario: An unused power carries over into the new round
      Given Alice has Yellow-billed Cuckoo and Hooded Warbler in forest
      And each player has 1 action cube left
      When the round ends
      Then it is round 2
      When Bob chooses to lay eggs
      And Alice activates Yellow-billed Cuckoo
      Then Hooded Warbler has 1 egg

    Scenario: Unused powers do not pile up
      Given a game with Alice, Bob and Carol
      And Alice has Yellow-billed Cuckoo and Hooded Warbler in forest
      When Bob passes
      And Carol passes
      And Alice passes
      And Bob chooses to lay eggs
      And Alice activates Yellow-billed Cuckoo
      And Carol chooses to lay eggs
      Then it is Alice's turn
      And Hooded Warbler has 1 egg

    Scenario: Any action of the owner readies it, in any row
      Given Alice has Yellow-billed Cuckoo and Hooded Warbler in forest
      And Yellow-billed Cuckoo has used its power
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Bob chooses to lay eggs
      And Alice activates Yellow-billed Cuckoo
      Then Hooded Warbler has 1 egg

    Scenario: A bird just played is ready for the next opponent
      Given Alice has Hooded Warbler in forest
      And Alice holds Brown-headed Cowbird
      And Alice has 1 seed
      When Alice plays Brown-headed Cowbird in grassland
      And Bob chooses to lay eggs
      And Alice activates Brown-headed Cowbird
      Then Hooded Warbler has 1 egg

    Scenario: A pink bird still in the hand does nothing
      Given Alice has Hooded Warbler in forest
      And Alice holds Brown-headed Cowbird
      When Bob chooses to lay eggs
      Then it is Alice's turn
      And Hooded Warbler has no eggs

  @rule.R30 @unsettled
  Rule: A power that is declined, or can do nothing, is not spent

    Scenario: Declined for one opponent, it is offered for the next
      Given a game with Alice, Bob and Carol
      And Alice has Yellow-billed Cuckoo and Hooded Warbler in forest
      When Bob chooses to lay eggs
      And Alice declines Yellow-billed Cuckoo
      And Carol chooses to lay eggs
      And Alice activates Yellow-billed Cuckoo
      Then Hooded Warbler has 1 egg

    Scenario: Declined for one catch, it is offered for the next in the same turn
      Given Alice has Turkey Vulture in forest
      And Bob has Barred Owl and Cooper's Hawk in forest
      And the deck starts with Bushtit and Blue Jay
      When Bob chooses to gain food
      And Bob takes 1 seed and 1 fish from the birdfeeder
      And Bob activates Cooper's Hawk
      And Alice declines Turkey Vulture
      And Bob activates Barred Owl
      Then Alice is asked whether to activate Turkey Vulture

    Scenario: Used for one catch, it is not offered for the next
      Given Alice has Turkey Vulture in forest
      And Bob has Barred Owl and Cooper's Hawk in forest
      And the deck starts with Bushtit and Blue Jay
      When Bob chooses to gain food
      And Bob takes 1 seed and 1 fish from the birdfeeder
      And Bob activates Cooper's Hawk
      And Alice activates Turkey Vulture
      And Alice takes 1 fruit from the birdfeeder
      And Bob activates Barred Owl
      Then it is Alice's turn
      And Alice has 1 food in total

    Scenario: A lark that had no card to tuck is offered once it has one
      Given a game with Alice, Bob, Carol and Dan
      And Alice has Horned Lark in grassland
      And Bob holds Turkey Vulture
      And Carol has Canvasback in wetland
      And Dan holds Killdeer
      And Dan has 1 seed
      When Bob plays Turkey Vulture in grassland
      Then Horned Lark was skipped
      When Carol chooses to draw cards
      And Carol draws 1 card from the deck
      And Carol activates Canvasback
      And Dan plays Killdeer in grassland
      And Alice activates Horned Lark
      Then Horned Lark has 1 tucked card

  @rule.R31
  Rule: A pink power comes after what it answers, and before the opponent's next power

    Scenario: After the action's eggs, before the brown powers
      Given Alice has Yellow-billed Cuckoo and Hooded Warbler in forest
      And Bob has Northern Bobwhite in grassland
      When Bob chooses to lay eggs
      And Bob lays 2 eggs on Northern Bobwhite
      Then Alice is asked whether to activate Yellow-billed Cuckoo
      And Northern Bobwhite has 2 eggs
      When Alice activates Yellow-billed Cuckoo
      Then Bob is asked whether to activate Northern Bobwhite

    Scenario: After all the action's dice, before the brown powers
      Given Alice has Loggerhead Shrike in grassland
      And Bob has Wild Turkey and Northern Cardinal in forest
      When Bob chooses to gain food
      And Bob takes 1 rodent from the birdfeeder
      Then Bob is asked to take food from the birdfeeder
      When Bob takes 1 seed from the birdfeeder
      And Alice activates Loggerhead Shrike
      Then Bob is asked whether to activate Northern Cardinal

    @unsettled
    Scenario: After the trade
      Given Alice has Yellow-billed Cuckoo and Hooded Warbler in forest
      And Bob has Wild Turkey in grassland
      And Bob has 1 fish
      When Bob chooses to lay eggs with the trade
      And Bob lays 2 eggs on Wild Turkey
      And Bob discards 1 fish
      And Bob lays 1 egg on Wild Turkey
      Then Alice is asked whether to activate Yellow-billed Cuckoo
      And Wild Turkey has 3 eggs

    Scenario: After the hunt, before the next brown bird
      Given Alice has Turkey Vulture in forest
      And Bob has Northern Cardinal and Barred Owl in forest
      And the deck starts with Bushtit
      When Bob chooses to gain food
      And Bob takes 1 seed and 1 fish from the birdfeeder
      And Bob activates Barred Owl
      Then Barred Owl has 1 tucked card
      When Alice activates Turkey Vulture
      And Alice takes 1 fruit from the birdfeeder
      Then Bob is asked whether to activate Northern Cardinal

    @unsettled
    Scenario: After the bird is placed, before its white power
      Given Alice has Belted Kingfisher in wetland
      And Bob holds Brown Pelican
      And Bob has 2 fish
      When Bob plays Brown Pelican in wetland
      Then Brown Pelican is in wetland
      And Bob has no food
      When Alice activates Belted Kingfisher
      Then Bob is asked whether to activate Brown Pelican

  @rule.R32
  Rule: Opponents answer clockwise from the active player's left

    Scenario Outline: After a catch by Bob at a table of <seats>, <first> is asked first
      Given a game with <seats>
      And <first> has Turkey Vulture in wetland
      And <second> has Black Vulture in forest
      And Bob has Barred Owl in forest
      And the deck starts with Bushtit
      When Bob chooses to gain food
      And Bob takes 1 seed from the birdfeeder
      And Bob activates Barred Owl
      And <first> declines Turkey Vulture
      Then <second> is asked whether to activate Black Vulture

      Examples:
        | seats                | first | second |
        | Bob, Alice and Carol | Alice | Carol  |
        | Alice, Bob and Carol | Carol | Alice  |
        | Alice, Carol and Bob | Alice | Carol  |

    @unsettled
    Scenario: The order is the same for other pink powers, whoever began the round
      Given a game with Alice, Bob and Carol
      And Alice has Yellow-billed Cuckoo and Hooded Warbler in forest
      And Carol has American Avocet and Trumpeter Swan in wetland
      When Alice passes
      And Bob chooses to lay eggs
      Then Carol is asked whether to activate American Avocet
      When Carol activates American Avocet
      Then Alice is asked whether to activate Yellow-billed Cuckoo

    Scenario: One owner's birds answer from forest to wetland, and left to right
      Given Alice has American Avocet in wetland
      And Alice has Brown-headed Cowbird and Bronzed Cowbird in grassland
      And Alice has Bushtit and Yellow-billed Cuckoo in forest
      When Bob chooses to lay eggs
      And Alice activates Yellow-billed Cuckoo
      And Alice activates Brown-headed Cowbird
      And Alice activates Bronzed Cowbird
      And Alice activates American Avocet
      Then Bushtit has 4 eggs
      And it is Alice's turn

  @rule.R33
  Rule: It is the lay-eggs action that sets off a cuckoo, not the eggs

    Background:
      Given Alice has Yellow-billed Cuckoo and Hooded Warbler in forest

    @unsettled
    Scenario: The action counts though every nest is full
      Given Bob has American Woodcock in grassland
      And American Woodcock has 2 eggs
      When Bob chooses to lay eggs
      And Alice activates Yellow-billed Cuckoo
      Then Hooded Warbler has 1 egg
      And Bob has 2 eggs

    Scenario: An egg laid by a brown power during another action does not count
      Given Bob has Mourning Dove in forest
      When Bob chooses to gain food
      And Bob takes 1 seed from the birdfeeder
      And Bob activates Mourning Dove
      Then Mourning Dove has 1 egg
      And Yellow-billed Cuckoo was not triggered
      And it is Alice's turn

    Scenario: A brown power's egg during the action is no second chance
      Given Bob has Northern Bobwhite in grassland
      When Bob chooses to lay eggs
      And Bob lays 2 eggs on Northern Bobwhite
      And Alice declines Yellow-billed Cuckoo
      And Bob activates Northern Bobwhite
      Then it is Alice's turn
      And Hooded Warbler has no eggs

  @rule.R34 @unsettled
  Rule: Loggerhead Shrike counts the action's dice, with the traded one, and no other rodent

    Background:
      Given Alice has Loggerhead Shrike in grassland

    Scenario Outline: A rodent from <which> counts
      Given Bob has Wild Turkey in forest
      And Bob holds Mallard
      When Bob chooses to gain food with the trade
      And Bob takes 1 <first> from the birdfeeder
      And Bob discards Mallard
      And Bob takes 1 <traded> from the birdfeeder
      And Alice activates Loggerhead Shrike
      Then Loggerhead Shrike has 1 cached rodent

      Examples:
        | which                    | first  | traded |
        | the traded die           | seed   | rodent |
        | the die before the trade | rodent | seed   |

    Scenario: A rodent die taken by a brown power does not count
      Given Bob has American Redstart in forest
      When Bob chooses to gain food
      And Bob takes 1 seed from the birdfeeder
      And Bob activates American Redstart
      And Bob takes 1 rodent from the birdfeeder
      Then Loggerhead Shrike was not triggered
      And it is Alice's turn

    Scenario: A raven's rodents do not count
      Given Bob has Common Raven in forest
      And Bob has Wild Turkey in grassland
      And Wild Turkey has 1 egg
      When Bob chooses to gain food
      And Bob takes 1 seed from the birdfeeder
      And Bob activates Common Raven
      And Bob discards 1 egg from Wild Turkey
      And Bob takes 2 rodents from the supply
      Then Loggerhead Shrike was not triggered
      And it is Alice's turn

  @rule.R35
  Rule: A bird is played in the row where it lands, and moving is not playing

    Background:
      Given Alice has Belted Kingfisher in wetland
      And Alice has Eastern Kingbird in grassland

    Scenario Outline: A bird of forest and wetland, played in the <habitat>
      Given Bob holds Prothonotary Warbler
      And Bob has 2 invertebrates and 1 seed
      When Bob plays Prothonotary Warbler in <habitat>
      And Alice activates <answers>
      Then <ignores> was not triggered
      And Alice has 1 <food>
      And it is Alice's turn

      Examples:
        | habitat | answers           | food         | ignores           |
        | forest  | Eastern Kingbird  | invertebrate | Belted Kingfisher |
        | wetland | Belted Kingfisher | fish         | Eastern Kingbird  |

    Scenario: A bird moves from the forest to the wetland
      Given Bob has Song Sparrow in forest
      When Bob chooses to gain food
      And Bob takes 1 seed from the birdfeeder
      And Bob activates Song Sparrow
      And Bob moves Song Sparrow to wetland
      Then Belted Kingfisher was not triggered
      And Eastern Kingbird was not triggered
      And it is Alice's turn
