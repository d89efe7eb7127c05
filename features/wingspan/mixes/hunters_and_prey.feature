Feature: Hunters and prey from different boxes
  No bird of the base game has a wingspan of exactly 50, 75 or 100 cm. The expansions
  have such birds, and they are too large for a hunter that takes prey under that size.
  An expansion's hunter is a predator like any other, so its catch feeds a vulture.

  Background:
    Given the game includes the European and Oceania expansions

  Rule: Prey of exactly the hunter's limit escapes

    @rule.R36
    Scenario Outline: <hunter> lets <prey> go, at <size> cm
      Given Alice has <hunter> in <habitat>
      And the deck starts with <prey>
      When Alice chooses to <action>
      And Alice takes no more
      And Alice activates <hunter>
      Then <prey> has a wingspan of <size> cm
      And <hunter> has no tucked cards
      And the discard pile holds <prey>

      Examples:
        | hunter              | habitat   | action     | prey             | size |
        | Greater Roadrunner  | grassland | lay eggs   | Red Knot         | 50   |
        | Barred Owl          | forest    | gain food  | Galah            | 75   |
        | Cooper's Hawk       | forest    | gain food  | Galah            | 75   |
        | Red-shouldered Hawk | forest    | gain food  | Galah            | 75   |
        | Red-tailed Hawk     | forest    | gain food  | Galah            | 75   |
        | Northern Harrier    | wetland   | draw cards | Galah            | 75   |
        | Swainson's Hawk     | grassland | lay eggs   | Galah            | 75   |
        | Golden Eagle        | grassland | lay eggs   | Australian Raven | 100  |
        | Great Horned Owl    | forest    | gain food  | Australian Raven | 100  |
        | Peregrine Falcon    | grassland | lay eggs   | Australian Raven | 100  |

    @rule.R36
    Scenario: Greater Roadrunner catches Wrybill, at 49 cm
      Given Alice has Greater Roadrunner in grassland
      And the deck starts with Wrybill
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Greater Roadrunner
      Then Greater Roadrunner has Wrybill tucked behind it

  @rule.E19
  Rule: A bird without the predator icon is no hunter

    Scenario: Hooded Merganser cannot repeat Emu, but Gray Catbird can
      Given Alice has Gray Catbird, Hooded Merganser and Emu in wetland
      And the birdfeeder holds seed/nectar, fish and rodent
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice declines Emu
      And Alice activates Gray Catbird
      Then Hooded Merganser was skipped
      And Alice has 1 seed

  Rule: A catch by one of Oceania's hunters wakes a vulture

    Background:
      Given Bob has Turkey Vulture in forest

    @rule.E19
    Scenario Outline: <hunter> finds <prey> on the deck
      Given Alice has <hunter> in wetland
      And the deck starts with <prey>
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates <hunter>
      And Bob activates Turkey Vulture
      And Bob takes 1 fish from the birdfeeder
      Then Bob has 1 fish

      Examples:
        | hunter             | prey     |
        | Brown Falcon       | Barn Owl |
        | Grey Butcherbird   | Bushtit  |
        | Little Penguin     | Osprey   |
        | Wedge-Tailed Eagle | Osprey   |

    @rule.E19
    Scenario: Tawny Frogmouth finds a rodent in the birdfeeder
      Given Alice has Tawny Frogmouth in wetland
      And the next roll is rodent, fish, fish, fish and fish
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Tawny Frogmouth
      And Bob activates Turkey Vulture
      And Bob takes 1 fish from the birdfeeder
      Then Tawny Frogmouth has 1 cached rodent
      And Bob has 1 fish
