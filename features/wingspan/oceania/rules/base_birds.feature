@rule.O21
Feature: Base birds in an Oceania game
  The birds of the base game need no new text. Those that give or take any food now
  have a sixth to choose from, and those that name a food keep to it.

  Background:
    Given the game includes the Oceania expansion

  Rule: A power that gives any food, or any die, may give nectar

    Scenario Outline: <bird> turns an egg into <nectar> nectar
      Given Alice has <bird> in grassland
      And Alice has Wild Turkey in forest
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Wild Turkey
      And Alice activates <bird>
      And Alice takes <nectar> nectar from the supply
      Then Alice has <nectar> nectar
      And Wild Turkey has 1 egg

      Examples:
        | bird             | nectar |
        | Common Raven     | 2      |
        | Chihuahuan Raven | 2      |
        | American Crow    | 1      |
        | Fish Crow        | 1      |

    @unsettled
    Scenario: American Redstart's die
      Given Alice has American Redstart in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates American Redstart
      And Alice takes 1 nectar from the fruit/nectar die
      Then Alice has 1 nectar

    @unsettled
    Scenario: Each player's die from a hummingbird
      Given Alice has Anna's Hummingbird in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Anna's Hummingbird
      And Alice chooses Bob to go first
      And Bob takes 1 nectar from the fruit/nectar die
      And Alice takes 1 nectar from the seed/nectar die
      Then Alice has 1 nectar
      And Bob has 1 nectar

  @unsettled
  Rule: Green Heron trades for nectar, and nectar that it trades away is spent

    Scenario Outline: <old> for <new>
      Given Alice has Green Heron in wetland
      And Alice has 1 <old>
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Green Heron
      And Alice takes 1 <new> from the supply
      Then Alice has 1 <new> and no <old>
      And Alice has spent <spent> nectar in wetland

      Examples:
        | old    | new    | spent |
        | fish   | nectar | 0     |
        | nectar | fish   | 1     |

    Scenario: Nectar cannot be traded for nectar
      Given Alice has Green Heron in wetland
      And Alice has 1 nectar
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Green Heron
      Then Alice cannot take 1 nectar from the supply

  @unsettled
  Rule: A power that names a food uses the split faces, and never gives nectar

    Scenario: Western Tanager takes fruit from the fruit/nectar die
      Given Alice has Western Tanager in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Western Tanager
      Then Alice cannot take 1 nectar from the fruit/nectar die
      When Alice takes 1 fruit from the birdfeeder
      Then the birdfeeder holds invertebrate and seed/nectar

    Scenario: Northern Flicker takes every invertebrate, and leaves the nectar faces
      Given Alice holds Northern Flicker
      And Alice has 1 nectar
      And the birdfeeder holds invertebrate, seed/invertebrate, seed/nectar and fruit/nectar
      When Alice plays Northern Flicker in forest
      And Alice activates Northern Flicker
      Then Alice has 2 invertebrates and no nectar
      And the birdfeeder holds seed/nectar and fruit/nectar

    Scenario: Nectar does not feed Canada Goose
      Given Alice has Canada Goose in wetland
      And Alice has 1 nectar
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      Then Canada Goose was skipped
      And Alice has 1 nectar

    Scenario: A dice hunter rolls the Oceania dice
      Given Alice has Barn Owl in forest
      And the next roll is fruit/nectar and rodent
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 invertebrate from the birdfeeder
      And Alice activates Barn Owl
      Then Barn Owl has 1 cached rodent
      And Barn Owl has 1 cached food in total

  @unsettled
  Rule: Food Web Expert wants birds that eat invertebrates and nothing else

    Scenario: The gnatcatcher counts, and two birds that also take nectar do not
      Given Alice has the bonus card Food Web Expert
      And Alice has Blue-gray Gnatcatcher, Rufous-Banded Honeyeater and Silvereye in forest
      Then Alice scores 2 points from bonus cards
