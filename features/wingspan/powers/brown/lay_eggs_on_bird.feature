@handler.layEggsOnBird
Feature: Laying an extra egg
  These birds lay one egg whenever their row is used. The quails, Northern
  Bobwhite and Mourning Dove lay it on themselves. The sparrows lay it on any of
  their owner's birds, in any row. No bird goes over its egg limit.

  Rule: Some birds lay only on themselves

    Scenario Outline: <bird> in <habitat> lays on itself
      Given Alice has <bird> in <habitat>
      And Alice has Song Sparrow in <other row>
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      Then Alice cannot lay 1 egg on Song Sparrow
      And <bird> has 1 egg
      And Alice scores <points> points from birds
      And it is Bob's turn

      Examples: Song Sparrow is worth no points
        | bird              | points | habitat   | other row | action     | collects                           |
        | California Quail  | 3      | forest    | wetland   | gain food  | takes 1 rodent from the birdfeeder |
        | California Quail  | 3      | grassland | wetland   | lay eggs   | lays 2 eggs on Song Sparrow        |
        | Mourning Dove     | 0      | forest    | wetland   | gain food  | takes 1 rodent from the birdfeeder |
        | Mourning Dove     | 0      | grassland | wetland   | lay eggs   | lays 2 eggs on Song Sparrow        |
        | Mourning Dove     | 0      | wetland   | forest    | draw cards | draws 1 card from the deck         |
        | Northern Bobwhite | 5      | grassland | wetland   | lay eggs   | lays 2 eggs on Song Sparrow        |
        | Scaled Quail      | 0      | grassland | wetland   | lay eggs   | lays 2 eggs on Song Sparrow        |

    @rule.R17
    Scenario Outline: <bird> is full at <limit> eggs, though another bird has room
      Given Alice has <bird> in grassland
      And <bird> has <limit> eggs
      And Alice has Wild Turkey in forest
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Wild Turkey
      Then <bird> was skipped
      And <bird> has <limit> eggs
      And Wild Turkey has 2 eggs

      Examples:
        | bird              | limit |
        | California Quail  | 6     |
        | Mourning Dove     | 5     |
        | Northern Bobwhite | 6     |
        | Scaled Quail      | 6     |

    @rule.R17
    Scenario: The egg fills the last free place
      Given Alice has Scaled Quail in grassland
      And Scaled Quail has 3 eggs
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Scaled Quail
      And Alice activates Scaled Quail
      Then Scaled Quail has 6 eggs

  Rule: The sparrows lay on any of their owner's birds that has room

    @rule.R17
    Scenario Outline: <bird> in <habitat> lays on a bird in another row
      Given Alice has <bird> in <habitat>
      And Alice has Mallard in wetland
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      And Alice lays 1 egg on Mallard
      Then Mallard has 1 egg
      And Alice scores <points> points from birds
      And it is Bob's turn

      Examples: Mallard is worth no points
        | bird                | points | habitat   | action    | collects                           |
        | Baird's Sparrow     | 3      | grassland | lay eggs  | lays 2 eggs on Baird's Sparrow     |
        | Cassin's Sparrow    | 3      | grassland | lay eggs  | lays 2 eggs on Cassin's Sparrow    |
        | Chipping Sparrow    | 1      | forest    | gain food | takes 1 rodent from the birdfeeder |
        | Chipping Sparrow    | 1      | grassland | lay eggs  | lays 2 eggs on Chipping Sparrow    |
        | Grasshopper Sparrow | 2      | grassland | lay eggs  | lays 2 eggs on Grasshopper Sparrow |

    @rule.R17
    Scenario: A sparrow may choose itself, for one egg only
      Given Alice has Chipping Sparrow in forest
      And Alice has Wild Turkey in grassland
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Chipping Sparrow
      Then Alice cannot lay 2 eggs on Chipping Sparrow
      When Alice lays 1 egg on Chipping Sparrow
      Then Chipping Sparrow has 1 egg
      And Wild Turkey has no eggs

    @rule.R8 @rule.R17 @rule.R18
    Scenario: A full bird, a cowbird and Bob's bird cannot take the egg
      Given Alice has Baird's Sparrow and Bronzed Cowbird in grassland
      And Alice has Hooded Warbler in forest
      And Bob has Wild Turkey in grassland
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Baird's Sparrow and 1 egg on Hooded Warbler
      And Alice activates Baird's Sparrow
      Then Alice cannot lay 1 egg on Baird's Sparrow
      And Alice cannot lay 1 egg on Bronzed Cowbird
      And Alice cannot lay 1 egg on Wild Turkey
      When Alice lays 1 egg on Hooded Warbler
      Then Hooded Warbler has 2 eggs

    @rule.R17 @rule.R23
    Scenario: The bird on the right fills the last place, so the next is skipped
      Given Alice has Baird's Sparrow and Cassin's Sparrow in grassland
      When Alice chooses to lay eggs
      And Alice lays 1 egg on Baird's Sparrow and 2 eggs on Cassin's Sparrow
      And Alice activates Cassin's Sparrow
      And Alice lays 1 egg on Baird's Sparrow
      Then Baird's Sparrow was skipped
      And Alice has 4 eggs
      And it is Bob's turn

  Rule: The power is optional, and is not the lay-eggs action

    @rule.R8
    Scenario: Alice declines Scaled Quail
      Given Alice has Scaled Quail in grassland
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Scaled Quail
      And Alice declines Scaled Quail
      Then Scaled Quail was declined
      And Scaled Quail has 2 eggs

    @rule.R33
    Scenario: An egg laid in the forest does not wake Bob's cuckoo
      Given Alice has Mourning Dove in forest
      And Bob has Yellow-billed Cuckoo and Hooded Warbler in forest
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Mourning Dove
      Then Mourning Dove has 1 egg
      And Yellow-billed Cuckoo was not triggered
      And it is Bob's turn

  Rule: A sparrow that may lay on any bird may lay on itself

    Scenario Outline: <bird> is the only bird on the mat
      Given Alice has <bird> in grassland
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates <bird>
      Then <bird> has 1 egg

      Examples:
        | bird                |
        | Baird's Sparrow     |
        | Cassin's Sparrow    |
        | Grasshopper Sparrow |
