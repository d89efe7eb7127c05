@handler.allPlayersLayEggOnNestType
Feature: An egg for everyone with the right nest
  These birds let every player lay one egg on a bird of their own with the named
  nest; a star nest matches too. The owner lays first, the others follow
  clockwise, and then the owner lays an extra egg on a second such bird. A player
  with no matching bird that has room is passed over.

  Rule: Each bird names its own nest

    @rule.R42 @rule.R43
    Scenario Outline: <bird> gives eggs to <nest> nests
      Given Alice has <bird> in <habitat>
      And Alice has <second bird> in wetland
      And Bob has Hooded Warbler, Prothonotary Warbler and Wild Turkey in forest
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      And Alice lays 1 egg on <bird>
      And Bob lays 1 egg on <Bob's bird>
      And Alice lays 1 egg on <second bird>
      Then <second bird> has 1 egg
      And Bob has 1 egg
      And Alice scores <points> points from birds

      Examples: The points are those of both of Alice's birds: 4 + 0, 4 + 3 and 2 + 0
        | bird                | nest   | second bird  | points | Bob's bird           | habitat   | action    | collects                           |
        | Lazuli Bunting      | bowl   | Song Sparrow | 4      | Hooded Warbler       | grassland | lay eggs  | lays 2 eggs on Lazuli Bunting      |
        | Pileated Woodpecker | cavity | Tree Swallow | 7      | Prothonotary Warbler | forest    | gain food | takes 1 rodent from the birdfeeder |
        | Western Meadowlark  | ground | Mallard      | 2      | Wild Turkey          | grassland | lay eggs  | lays 2 eggs on Western Meadowlark  |

    @rule.R18 @rule.R43
    Scenario: Bob may pick a star nest, but not another nest or Alice's bird
      Given Alice has Pileated Woodpecker in forest
      And Bob has Prothonotary Warbler, Hooded Warbler and Red-eyed Vireo in forest
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Pileated Woodpecker
      Then Bob cannot lay 1 egg on Hooded Warbler
      And Bob cannot lay 1 egg on Pileated Woodpecker
      And Bob cannot lay 2 eggs on Red-eyed Vireo
      When Bob lays 1 egg on Red-eyed Vireo
      Then Red-eyed Vireo has 1 egg
      And Prothonotary Warbler has no eggs

  Rule: The owner's two eggs go on different birds

    Scenario: The extra egg cannot join the first or go on another nest
      Given Alice has Pileated Woodpecker in forest
      And Alice has Tree Swallow, Black Tern and Mallard in wetland
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Pileated Woodpecker
      And Alice lays 1 egg on Tree Swallow
      Then Alice cannot lay 1 egg on Tree Swallow
      And Alice cannot lay 1 egg on Mallard
      When Alice lays 1 egg on Black Tern
      Then Alice has 2 eggs
      And it is Bob's turn

    Scenario: One matching bird means one egg, and Bob never gets an extra
      Given Alice has Pileated Woodpecker in forest
      And Bob has Prothonotary Warbler and House Wren in forest
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Pileated Woodpecker
      And Bob lays 1 egg on House Wren
      Then Pileated Woodpecker has 1 egg
      And Bob has 1 egg
      And it is Bob's turn

  Rule: Players lay one by one, and those without room are passed over

    @rule.R43
    Scenario: Bob owns the bird, so Carol lays before Alice
      Given a game with Alice, Bob and Carol
      And Bob has Pileated Woodpecker in forest
      And Carol has Prothonotary Warbler and House Wren in forest
      And Alice has Tree Swallow and Wood Duck in wetland
      When Bob chooses to gain food
      And Bob takes 1 seed from the birdfeeder
      And Bob activates Pileated Woodpecker
      And Bob lays 1 egg on Pileated Woodpecker
      And Carol lays 1 egg on House Wren
      And Alice lays 1 egg on Wood Duck
      Then House Wren has 1 egg
      And Wood Duck has 1 egg

    @rule.R17 @rule.R43
    Scenario: Bob's only matching bird is full, and Carol still lays
      Given a game with Alice, Bob and Carol
      And Alice has Pileated Woodpecker in forest
      And Bob has Prothonotary Warbler and Hooded Warbler in forest
      And Prothonotary Warbler has 4 eggs
      And Carol has House Wren in forest
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Pileated Woodpecker
      Then Bob has 4 eggs
      And House Wren has 1 egg

    @rule.R42 @unsettled
    Scenario: Alice may run the power though only Bob has room
      Given Alice has Pileated Woodpecker in forest
      And Pileated Woodpecker has 2 eggs
      And Bob has House Wren in forest
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Pileated Woodpecker
      Then House Wren has 1 egg
      And Alice has 2 eggs
      And it is Bob's turn

  Rule: The power is optional, and needs room somewhere

    @rule.R8 @rule.R42
    Scenario: Alice declines Pileated Woodpecker for everyone
      Given Alice has Pileated Woodpecker in forest
      And Bob has House Wren in forest
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice declines Pileated Woodpecker
      Then Pileated Woodpecker was declined
      And Alice has no eggs
      And Bob has no eggs

    @rule.R17 @rule.R18
    Scenario: Nobody has room in a cavity nest
      Given Alice has Pileated Woodpecker in forest
      And Pileated Woodpecker has 2 eggs
      And Bob has Wild Turkey and Bronzed Cowbird in grassland
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      Then Pileated Woodpecker was skipped
      And Bob has no eggs
