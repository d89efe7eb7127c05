@handler.playOnTop @rule.E10
Feature: Playing a hunter on top of another bird
  Four birds of prey may be played for nothing, onto a bird that their owner already
  has. That bird becomes a tucked card, and its eggs and cached food are lost.

  Background:
    Given the game includes the European expansion

  Rule: The hunter takes the slot for no food and no eggs

    Scenario Outline: <bird> covers Bushtit in the <habitat>
      Given Alice has Barn Owl in <habitat> with 1 egg
      And Alice has Bushtit in <habitat> with 2 eggs, 1 cached seed and 2 tucked cards
      And Alice holds <bird>
      And Alice has 1 fish
      When Alice plays <bird> on top of Bushtit
      Then Alice has Barn Owl and <bird> in <habitat>
      And <bird> has Bushtit tucked behind it
      And <bird> has 3 tucked cards
      And Alice has 1 egg
      And Alice scores 0 points from cached food
      And Alice scores 9 points from birds
      And Alice's food is unchanged
      And it is Bob's turn

      Examples: Barn Owl is worth 5 points and each hunter 4
        | bird              | habitat   |
        | Common Buzzard    | forest    |
        | Eurasian Hobby    | wetland   |
        | Montagu's Harrier | grassland |
        | Red Kite          | wetland   |

    Scenario Outline: <bird> may cover a bird in any of the three rows
      Given Alice has Hooded Warbler in forest
      And Alice has Bobolink in grassland
      And Alice has Brant in wetland
      And Alice holds <bird>
      Then Alice can play <bird> on top of Hooded Warbler
      And Alice can play <bird> on top of Bobolink
      When Alice plays <bird> on top of Brant
      Then <bird> is in wetland

      Examples:
        | bird           |
        | Common Buzzard |
        | Eurasian Hobby |
        | Red Kite       |

  Rule: The hunter may also be played like any other bird

    Scenario Outline: <bird> takes an empty slot for <cost>
      Given Alice has Wild Turkey in grassland with 1 egg
      And Alice holds <bird>
      And Alice has <cost>
      When Alice plays <bird> in grassland
      Then Alice has Wild Turkey and <bird> in grassland
      And <bird> has no tucked cards
      And Alice has no food
      And Alice has no eggs

      Examples:
        | bird              | cost                        |
        | Common Buzzard    | 1 rodent                    |
        | Eurasian Hobby    | 1 invertebrate and 1 rodent |
        | Montagu's Harrier | 2 rodents                   |
        | Red Kite          | 1 rodent and 1 fish         |
