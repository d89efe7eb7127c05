@handler.whenOpponentLaysEggsLayEggOnNestType
Feature: Laying an egg when an opponent does
  Five pink birds answer an opponent's lay-eggs action: their owner may put
  one egg on a bird of her own with a certain nest, or a star nest. Like every
  pink power, it works once between two of the owner's turns.

  Rule: One egg goes on one of the owner's birds with the right nest

    Scenario Outline: <bird> lays in a <nest> nest
      Given Alice has Hooded Warbler, Prothonotary Warbler and American Woodcock in forest
      And Alice has <bird> in <habitat>
      And Bob has Wild Turkey in grassland
      When Bob chooses to lay eggs
      And Bob lays 2 eggs on Wild Turkey
      And Alice activates <bird>
      Then <host> has 1 egg
      And Alice has 1 egg
      And Bob has 2 eggs
      And Alice scores <total> points from birds

      Examples: The three hosts are worth 24 points
        | bird                 | habitat   | nest   | host                 | total |
        | American Avocet      | wetland   | ground | American Woodcock    | 30    |
        | Barrow's Goldeneye   | wetland   | cavity | Prothonotary Warbler | 29    |
        | Bronzed Cowbird      | grassland | bowl   | Hooded Warbler       | 29    |
        | Brown-headed Cowbird | grassland | bowl   | Hooded Warbler       | 27    |
        | Yellow-billed Cuckoo | forest    | bowl   | Hooded Warbler       | 29    |

    @rule.R18
    Scenario: The owner chooses the nest, and a star nest will do
      Given Alice has Bronzed Cowbird in grassland
      And Alice has Hooded Warbler and Red-eyed Vireo in forest
      When Bob chooses to lay eggs
      And Alice activates Bronzed Cowbird
      And Alice lays 1 egg on Red-eyed Vireo
      Then Red-eyed Vireo has 1 egg
      And Hooded Warbler has no eggs
      And it is Alice's turn

    Scenario Outline: The cowbird cannot lay <what>
      Given Alice has Bronzed Cowbird in grassland
      And Alice has Hooded Warbler, Red-eyed Vireo, Wild Turkey and Blue Jay in forest
      And Blue Jay has 2 eggs
      And Bob has Blue-winged Warbler in forest
      When Bob chooses to lay eggs
      And Bob lays 2 eggs on Blue-winged Warbler
      And Alice activates Bronzed Cowbird
      Then Alice cannot lay <eggs>

      Examples:
        | what                      | eggs                                                |
        | in another kind of nest   | 1 egg on Wild Turkey                                |
        | in a full nest            | 1 egg on Blue Jay                                   |
        | on itself, having no nest | 1 egg on Bronzed Cowbird                            |
        | two eggs                  | 2 eggs on Hooded Warbler                            |
        | in two nests              | 1 egg on Hooded Warbler and 1 egg on Red-eyed Vireo |

    Scenario: An opponent's nest is no place for the egg
      Given Alice has Yellow-billed Cuckoo, Hooded Warbler and Red-eyed Vireo in forest
      And Bob has Northern Cardinal in forest
      When Bob chooses to lay eggs
      And Bob lays 2 eggs on Northern Cardinal
      And Alice activates Yellow-billed Cuckoo
      Then Alice cannot lay 1 egg on Northern Cardinal

    Scenario Outline: <bird> cannot choose itself, though its nest matches
      Given Alice has <bird> and Belted Kingfisher in wetland
      When Bob chooses to lay eggs
      And Alice activates <bird>
      Then Alice cannot lay 1 egg on <bird>
      When Alice lays 1 egg on Belted Kingfisher
      Then <bird> has no eggs
      And Belted Kingfisher has 1 egg

      Examples:
        | bird               |
        | American Avocet    |
        | Barrow's Goldeneye |

  Rule: Only an opponent's lay-eggs action counts

    Background:
      Given Alice has Yellow-billed Cuckoo and Hooded Warbler in forest

    @rule.R28
    Scenario: The owner's own action does not count
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Hooded Warbler
      Then Yellow-billed Cuckoo was not triggered
      And Alice has 2 eggs
      And it is Bob's turn

    Scenario: An opponent's other action does not count
      When Bob chooses to draw cards
      And Bob draws 1 card from the deck
      Then Yellow-billed Cuckoo was not triggered
      And Alice has no eggs
      And it is Alice's turn

  Rule: The power is optional, and needs a nest with room

    Scenario: Declining lays no egg
      Given Alice has Yellow-billed Cuckoo and Hooded Warbler in forest
      When Bob chooses to lay eggs
      And Alice declines Yellow-billed Cuckoo
      Then Yellow-billed Cuckoo was declined
      And Alice has no eggs
      And it is Alice's turn

    Scenario: The only matching nest is full
      Given Alice has Yellow-billed Cuckoo and Hooded Warbler in forest
      And Hooded Warbler has 3 eggs
      When Bob chooses to lay eggs
      Then Yellow-billed Cuckoo was skipped
      And Alice has 3 eggs
      And it is Alice's turn

    Scenario: The only matching nest is the avocet's own
      Given Alice has American Avocet in wetland
      And Alice has Hooded Warbler in forest
      When Bob chooses to lay eggs
      Then American Avocet was skipped
      And Alice has no eggs

    @rule.R30 @unsettled
    Scenario: Finding no room does not spend the power
      Given a game with Alice, Bob and Carol
      And Alice has Yellow-billed Cuckoo in forest
      When Bob chooses to lay eggs
      And Carol chooses to lay eggs
      Then Yellow-billed Cuckoo was skipped 2 times

  Rule: Among three players

    Background:
      Given a game with Alice, Bob and Carol
      And Alice has Yellow-billed Cuckoo and Hooded Warbler in forest

    @rule.R32 @unsettled
    Scenario: Carol, on Bob's left, lays before Alice
      Given Carol has American Avocet and Trumpeter Swan in wetland
      When Bob chooses to lay eggs
      And Carol activates American Avocet
      Then Trumpeter Swan has 1 egg
      And Hooded Warbler has no eggs
      When Alice activates Yellow-billed Cuckoo
      Then Hooded Warbler has 1 egg
      And it is Carol's turn

    @rule.R28
    Scenario: Two opponents' actions bring one egg
      When Bob chooses to lay eggs
      And Alice activates Yellow-billed Cuckoo
      And Carol chooses to lay eggs
      Then it is Alice's turn
      And Hooded Warbler has 1 egg
