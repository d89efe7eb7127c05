@handler.lookAtCardAndTuckIfWingspanUnder
Feature: Hunting from the deck
  Ten predators hunt the top card of the deck. If its wingspan is below the
  hunter's limit of 50, 75 or 100 cm, it is tucked behind the hunter for a point.
  Otherwise it is discarded. It never reaches a hand, and the tray is never hunted.

  Rule: Only prey below the hunter's limit is caught
    No bird measures exactly 50, 75 or 100 cm, so these are the nearest on each side.

    @rule.R36 @rule.R38
    Scenario Outline: <bird> in <habitat>, limit <limit> cm, catches <prey> at <span> cm
      Given Alice has <bird> in <habitat>
      And Alice has the bonus card Falconer
      And the tray shows Brant, Bobolink and Inca Dove
      And the deck starts with <prey>
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      Then <bird> has <prey> tucked behind it
      And Alice scores <points> points from birds
      And Alice scores 2 points from bonus cards

      Examples:
        | bird                | points | limit | prey                | span | habitat   | action     | collects                           |
        | Barred Owl          | 3      | 75    | Pileated Woodpecker | 74   | forest    | gain food  | takes 1 rodent from the birdfeeder |
        | Cooper's Hawk       | 3      | 75    | Pileated Woodpecker | 74   | forest    | gain food  | takes 1 rodent from the birdfeeder |
        | Golden Eagle        | 8      | 100   | American Crow       | 99   | grassland | lay eggs   | lays 1 egg on Golden Eagle         |
        | Golden Eagle        | 8      | 100   | American Crow       | 99   | wetland   | draw cards | draws Brant from the tray          |
        | Great Horned Owl    | 8      | 100   | American Crow       | 99   | forest    | gain food  | takes 1 rodent from the birdfeeder |
        | Greater Roadrunner  | 7      | 50    | Steller's Jay       | 48   | grassland | lay eggs   | lays 2 eggs on Greater Roadrunner  |
        | Northern Harrier    | 3      | 75    | Pileated Woodpecker | 74   | grassland | lay eggs   | lays 2 eggs on Northern Harrier    |
        | Northern Harrier    | 3      | 75    | Pileated Woodpecker | 74   | wetland   | draw cards | draws Brant from the tray          |
        | Peregrine Falcon    | 5      | 100   | American Crow       | 99   | grassland | lay eggs   | lays 2 eggs on Peregrine Falcon    |
        | Peregrine Falcon    | 5      | 100   | American Crow       | 99   | wetland   | draw cards | draws Brant from the tray          |
        | Red-shouldered Hawk | 3      | 75    | Pileated Woodpecker | 74   | forest    | gain food  | takes 1 rodent from the birdfeeder |
        | Red-tailed Hawk     | 5      | 75    | Pileated Woodpecker | 74   | forest    | gain food  | takes 1 rodent from the birdfeeder |
        | Red-tailed Hawk     | 5      | 75    | Pileated Woodpecker | 74   | grassland | lay eggs   | lays 2 eggs on Red-tailed Hawk     |
        | Red-tailed Hawk     | 5      | 75    | Pileated Woodpecker | 74   | wetland   | draw cards | draws Brant from the tray          |
        | Swainson's Hawk     | 5      | 75    | Pileated Woodpecker | 74   | grassland | lay eggs   | lays 2 eggs on Swainson's Hawk     |

    @rule.R36
    Scenario Outline: <bird>, limit <limit> cm, misses <prey> at <span> cm
      Given Alice has <bird> in <habitat>
      And the deck starts with <prey>
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      Then <bird> has no tucked cards
      And the discard pile holds <prey>
      And Alice holds no cards

      Examples:
        | bird                | limit | prey        | span | habitat   | action    | collects                           |
        | Barred Owl          | 75    | Wood Duck   | 76   | forest    | gain food | takes 1 rodent from the birdfeeder |
        | Cooper's Hawk       | 75    | Wood Duck   | 76   | forest    | gain food | takes 1 rodent from the birdfeeder |
        | Golden Eagle        | 100   | Spotted Owl | 102  | grassland | lay eggs  | lays 1 egg on Golden Eagle         |
        | Great Horned Owl    | 100   | Spotted Owl | 102  | forest    | gain food | takes 1 rodent from the birdfeeder |
        | Greater Roadrunner  | 50    | King Rail   | 51   | grassland | lay eggs  | lays 2 eggs on Greater Roadrunner  |
        | Northern Harrier    | 75    | Wood Duck   | 76   | grassland | lay eggs  | lays 2 eggs on Northern Harrier    |
        | Peregrine Falcon    | 100   | Spotted Owl | 102  | grassland | lay eggs  | lays 2 eggs on Peregrine Falcon    |
        | Red-shouldered Hawk | 75    | Wood Duck   | 76   | forest    | gain food | takes 1 rodent from the birdfeeder |
        | Red-tailed Hawk     | 75    | Wood Duck   | 76   | forest    | gain food | takes 1 rodent from the birdfeeder |
        | Swainson's Hawk     | 75    | Wood Duck   | 76   | grassland | lay eggs  | lays 2 eggs on Swainson's Hawk     |

  Rule: A hunt takes the top card of the deck and no other

    @rule.R36
    Scenario: Small birds in the tray or deeper in the deck are safe
      Given Alice has Swainson's Hawk in grassland
      And the tray shows Bushtit, Bobolink and Inca Dove
      And the deck starts with Trumpeter Swan and House Wren
      When Alice chooses to lay eggs
      And Alice activates Swainson's Hawk
      Then Swainson's Hawk has no tucked cards
      And the tray shows Bushtit, Bobolink and Inca Dove
      And the deck starts with House Wren
      And it is Bob's turn

    @rule.R23 @rule.R36
    Scenario: The hunter on the right meets the top card, the next the card below
      Given Alice has Great Horned Owl and Barred Owl in forest
      And the deck starts with Wood Duck and Mallard
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice activates Barred Owl
      And Alice activates Great Horned Owl
      Then Barred Owl has no tucked cards
      And the discard pile holds Wood Duck
      And Great Horned Owl has Mallard tucked behind it

    @rule.R21 @rule.R36
    Scenario: An empty deck is made anew from the discards
      Given Alice has Swainson's Hawk in grassland
      And the deck is empty
      And the discard pile holds Brant and Bobolink
      And the next reshuffle starts with Bobolink
      When Alice chooses to lay eggs
      And Alice activates Swainson's Hawk
      Then Swainson's Hawk has Bobolink tucked behind it
      And the deck holds 1 card
      And the discard pile is empty

    @rule.R21 @rule.R36 @unsettled
    Scenario: The last card escapes, too late to join the reshuffle
      Given Alice has Swainson's Hawk in grassland
      And the deck holds only Trumpeter Swan
      And the discard pile holds Brant and Bobolink
      When Alice chooses to lay eggs
      And Alice activates Swainson's Hawk
      Then the deck holds 2 cards
      And the discard pile holds Trumpeter Swan
      And the discard pile holds 1 card

  Rule: A tucked card is a success, which vultures notice

    @rule.R31 @rule.R38
    Scenario: The prey is tucked before Bob's vulture reacts
      Given Alice has Swainson's Hawk in grassland
      And Bob has Turkey Vulture in forest
      And the deck starts with Bobolink
      When Alice chooses to lay eggs
      And Alice activates Swainson's Hawk
      Then Swainson's Hawk has 1 tucked card
      And the discard pile is empty
      When Bob activates Turkey Vulture
      And Bob takes 1 fish from the birdfeeder
      Then Bob has 1 fish

    @rule.R38
    Scenario: A miss leaves the vulture hungry
      Given Alice has Swainson's Hawk in grassland
      And Bob has Turkey Vulture in forest
      And the deck starts with Trumpeter Swan
      When Alice chooses to lay eggs
      And Alice activates Swainson's Hawk
      Then the discard pile holds Trumpeter Swan
      And Turkey Vulture was not triggered
      And it is Bob's turn

  Rule: The hunt is optional, and needs a card to look at

    @rule.R8
    Scenario: Alice declines Swainson's Hawk
      Given Alice has Swainson's Hawk in grassland
      And the deck starts with Bobolink
      When Alice chooses to lay eggs
      And Alice declines Swainson's Hawk
      Then Swainson's Hawk was declined
      And Swainson's Hawk has no tucked cards
      And the deck starts with Bobolink

    @rule.R21 @rule.R36 @unsettled
    Scenario: With no deck and no discards, a full tray is no help
      Given Alice has Swainson's Hawk in grassland
      And Bob has Turkey Vulture in forest
      And the tray shows Bushtit, Bobolink and Inca Dove
      And the deck is empty
      When Alice chooses to lay eggs
      Then Swainson's Hawk was skipped
      And Turkey Vulture was not triggered
      And the tray shows Bushtit, Bobolink and Inca Dove
