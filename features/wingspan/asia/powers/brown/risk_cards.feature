@handler.riskCards
Feature: Hunting from the deck, at a risk
  Eurasian Eagle-Owl and Eurasian Marsh-Harrier turn over as many as three cards,
  one by one. If their owner stops while the wingspans add up to less than 110 cm,
  all are tucked. At 110 cm or more, all are lost.

  Background:
    Given the game includes the Asia expansion

  Rule: The wingspans together must stay under 110 cm

    @rule.A4
    Scenario Outline: <bird> turns three cards that add up to <sum>
      Given Alice has <bird> in <habitat>
      And the deck starts with <deck>
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      And Alice continues
      And Alice continues
      Then <bird> has <tucked> tucked cards
      And the discard pile holds <lost> cards
      And it is Bob's turn

      Examples: In the wetland, the action itself draws Osprey
        | bird                   | habitat | action     | collects                   | deck                                               | sum                | tucked | lost |
        | Eurasian Eagle-Owl     | forest  | gain food  | takes 1 seed               | Killdeer, American Robin and Carolina Wren         | 46 + 43 + 20 = 109 | 3      | 0    |
        | Eurasian Eagle-Owl     | forest  | gain food  | takes 1 seed               | Killdeer, Blue Jay and Pine Siskin                 | 46 + 41 + 23 = 110 | 0      | 3    |
        | Eurasian Marsh-Harrier | wetland | draw cards | draws 1 card from the deck | Osprey, Killdeer, American Robin and Carolina Wren | 46 + 43 + 20 = 109 | 3      | 0    |
        | Eurasian Marsh-Harrier | wetland | draw cards | draws 1 card from the deck | Osprey, Killdeer, Blue Jay and Pine Siskin         | 46 + 41 + 23 = 110 | 0      | 3    |

    @rule.A4
    Scenario: A first card of 114 cm ends the hunt
      Given Alice has Eurasian Eagle-Owl in forest
      And the deck starts with Brant and Bushtit
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Eurasian Eagle-Owl
      Then Eurasian Eagle-Owl has no tucked cards
      And the discard pile holds Brant
      And the deck starts with Bushtit
      And it is Bob's turn

  Rule: The owner may stop after any card

    @rule.A4
    Scenario: Alice stops at Mallard's 89 cm
      Given Alice has Eurasian Eagle-Owl in forest
      And the deck starts with Mallard and Bushtit
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Eurasian Eagle-Owl
      And Alice stops
      Then Eurasian Eagle-Owl has Mallard tucked behind it
      And Eurasian Eagle-Owl has 1 tucked card
      And the deck starts with Bushtit
      And Alice holds no cards
      And it is Bob's turn

    @rule.A4 @rule.E19
    Scenario Outline: <bird>'s catch rouses Bob's vulture
      Given Alice has <bird> in <habitat>
      And Bob has Turkey Vulture in forest
      And the deck starts with Mallard and Bushtit
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      And Alice stops
      Then <bird> has 1 tucked card
      And Bob is asked whether to activate Turkey Vulture

      Examples:
        | bird                   | habitat | action     | collects                   |
        | Eurasian Eagle-Owl     | forest  | gain food  | takes 1 seed               |
        | Eurasian Marsh-Harrier | wetland | draw cards | draws 1 card from the deck |
