@handler.layEggOnBirdsWithNestType
Feature: An egg on every bird with one kind of nest
  On being played, four birds offer one egg to each of their owner's birds
  with a certain nest, in every row. The new bird counts, and so does any
  star nest. A bird that is full gets nothing.

  Rule: Each matching bird gets one egg

    Scenario Outline: <bird> lays in <nest> nests
      Given Alice has these birds:
        | bird                 | habitat |
        | Hooded Warbler       | forest  |
        | Prothonotary Warbler | forest  |
        | Trumpeter Swan       | wetland |
        | Great Egret          | wetland |
      And Alice holds <bird>
      And Alice has <cost>
      When Alice plays <bird> in grassland
      And Alice activates <bird>
      Then <match> has 1 egg
      And <bird> has 1 egg
      And Alice has 2 eggs
      And Alice has no food
      And Alice scores <total> points from birds

      Examples: The four birds already there are worth 31 points
        | bird                    | cost                        | nest     | match                | total |
        | Ash-throated Flycatcher | 2 invertebrates and 1 fruit | cavity   | Prothonotary Warbler | 35    |
        | Bobolink                | 1 invertebrate and 2 seeds  | ground   | Trumpeter Swan       | 35    |
        | Inca Dove               | 2 seeds                     | platform | Great Egret          | 33    |
        | Say's Phoebe            | 3 invertebrates             | bowl     | Hooded Warbler       | 36    |

    @rule.R18
    Scenario: Star nests count, in every row
      Given Alice has Red-eyed Vireo in forest
      And Alice has Atlantic Puffin in wetland
      And Alice holds Inca Dove
      And Alice has 2 seeds
      When Alice plays Inca Dove in grassland
      And Alice activates Inca Dove
      Then Red-eyed Vireo has 1 egg
      And Atlantic Puffin has 1 egg
      And Inca Dove has 1 egg

    @rule.R17
    Scenario: A full bird is left out, and its egg goes to no other
      Given Alice has these birds:
        | bird              | habitat | eggs |
        | American Woodcock | forest  | 2    |
        | Trumpeter Swan    | wetland | 1    |
      And Alice holds Bobolink
      And Alice has 1 invertebrate and 2 seeds
      When Alice plays Bobolink in grassland
      And Alice activates Bobolink
      Then American Woodcock has 2 eggs
      And Trumpeter Swan has 2 eggs
      And Bobolink has 1 egg

    Scenario: The egg that paid for the new bird makes room for another
      Given Alice has American Woodcock in grassland
      And American Woodcock has 2 eggs
      And Alice holds Bobolink
      And Alice has 1 invertebrate and 2 seeds
      When Alice plays Bobolink in grassland
      Then American Woodcock has 1 egg
      When Alice activates Bobolink
      Then American Woodcock has 2 eggs
      And Bobolink has 1 egg

    @rule.R18
    Scenario: A cowbird has no nest to lay in
      Given Alice has Bronzed Cowbird in grassland
      And Alice has Wild Turkey in forest
      And Wild Turkey has 1 egg
      And Alice holds Say's Phoebe
      And Alice has 3 invertebrates
      When Alice plays Say's Phoebe in grassland
      And Alice activates Say's Phoebe
      Then Bronzed Cowbird has no eggs
      And Say's Phoebe has 1 egg
      And Alice has 1 egg

  Rule: Opponents get nothing from it

    @rule.R33
    Scenario: An opponent's matching nest stays empty, and his cuckoo does not react
      Given Bob has Yellow-billed Cuckoo and Hooded Warbler in forest
      And Alice holds Say's Phoebe
      And Alice has 3 invertebrates
      When Alice plays Say's Phoebe in grassland
      And Alice activates Say's Phoebe
      Then Say's Phoebe has 1 egg
      And Bob has no eggs
      And Yellow-billed Cuckoo was not triggered
      And it is Bob's turn

  Rule: The power is optional
    It is never skipped: the new bird's own nest always matches and is empty.

    Scenario: Declining lays no egg
      Given Alice has Wild Turkey in forest
      And Alice holds Bobolink
      And Alice has 1 invertebrate and 2 seeds
      When Alice plays Bobolink in grassland
      And Alice declines Bobolink
      Then Bobolink was declined
      And Alice has no eggs
      And it is Bob's turn
