@handler.gainFoodFromFeederIfAvailable
Feature: Taking a particular food from the birdfeeder
  These birds take one die that shows their food. Where a bird lists two foods,
  its owner picks among all the dice that show either. If the dice in the
  birdfeeder all match, she may reroll first.

  Rule: Only a listed food can be taken

    Scenario Outline: <bird> in <habitat> takes <food> but not <not listed>
      Given Alice has <bird> in <habitat>
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      Then Alice cannot take 1 <not listed> from the birdfeeder
      When Alice takes 1 <food> from the birdfeeder
      Then Alice has 1 <food>
      And Alice scores <points> points from birds
      And it is Bob's turn

      Examples: The first or only food listed
        | bird                     | points | food         | not listed   | habitat   | action    | collects                           |
        | Great Crested Flycatcher | 5      | invertebrate | seed         | forest    | gain food | takes 1 rodent from the birdfeeder |
        | Indigo Bunting           | 5      | invertebrate | seed         | forest    | gain food | takes 1 rodent from the birdfeeder |
        | Indigo Bunting           | 5      | invertebrate | seed         | grassland | lay eggs  | lays 2 eggs on Indigo Bunting      |
        | Rose-breasted Grosbeak   | 6      | seed         | invertebrate | forest    | gain food | takes 1 rodent from the birdfeeder |
        | Western Tanager          | 6      | invertebrate | seed         | forest    | gain food | takes 1 rodent from the birdfeeder |

      Examples: The second food listed
        | bird                   | points | food  | not listed | habitat   | action    | collects                           |
        | Indigo Bunting         | 5      | fruit | fish       | forest    | gain food | takes 1 rodent from the birdfeeder |
        | Indigo Bunting         | 5      | fruit | fish       | grassland | lay eggs  | lays 2 eggs on Indigo Bunting      |
        | Rose-breasted Grosbeak | 6      | fruit | fish       | forest    | gain food | takes 1 rodent from the birdfeeder |
        | Western Tanager        | 6      | fruit | fish       | forest    | gain food | takes 1 rodent from the birdfeeder |

    @rule.R13
    Scenario Outline: The split die gives <bird> <listed> only
      Given Alice has <bird> in forest
      And the birdfeeder holds seed/invertebrate, fish and rodent
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates <bird>
      Then Alice cannot take 1 <not listed> from the split die
      When Alice takes 1 <listed> from the split die
      Then Alice has 1 <listed>
      And the birdfeeder holds fish

      Examples:
        | bird                   | listed       | not listed   |
        | Western Tanager        | invertebrate | seed         |
        | Rose-breasted Grosbeak | seed         | invertebrate |

    @rule.R13
    Scenario: Alice may take the split die and leave the plain one
      Given Alice has Great Crested Flycatcher in forest
      And the birdfeeder holds invertebrate, seed/invertebrate and rodent
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Great Crested Flycatcher
      Then Alice cannot reroll the birdfeeder
      When Alice takes 1 invertebrate from the split die
      Then Alice has 1 invertebrate
      And the birdfeeder holds invertebrate

  Rule: Matching dice may be rerolled, whether or not the food is showing

    @rule.R15 @rule.R16 @unsettled
    Scenario: After a reroll Alice must take a die that qualifies
      Given Alice has Western Tanager in forest
      And the birdfeeder holds fish, fish and rodent
      And the next roll is fruit, seed, seed, fish and rodent
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Western Tanager
      And Alice rerolls the birdfeeder
      Then Alice cannot take nothing from the birdfeeder
      When Alice takes 1 fruit from the birdfeeder
      Then Alice has 1 fruit
      And the birdfeeder holds seed, seed, fish and rodent

    @rule.R15
    Scenario: Alice rerolls a fruit away and gets nothing
      Given Alice has Western Tanager in forest
      And the birdfeeder holds fruit and rodent
      And the next roll is seed, seed, fish, fish and rodent
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Western Tanager
      And Alice rerolls the birdfeeder
      Then Alice has 1 food in total
      And the birdfeeder holds seed, seed, fish, fish and rodent
      And it is Bob's turn

    @rule.R16 @unsettled
    Scenario: Five matching dice may be rerolled again
      Given Alice has Western Tanager in forest
      And the birdfeeder holds fish and rodent
      And the next roll is seed, seed, seed, seed and seed
      And the next roll is invertebrate, seed, seed, fish and rodent
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Western Tanager
      And Alice rerolls the birdfeeder
      And Alice rerolls the birdfeeder
      And Alice takes 1 invertebrate from the birdfeeder
      Then Alice has 1 invertebrate

    @rule.R16 @unsettled
    Scenario: Five matching dice that do not qualify need not be rerolled again
      Given Alice has Western Tanager in forest
      And the birdfeeder holds fish and rodent
      And the next roll is seed, seed, seed, seed and seed
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Western Tanager
      And Alice rerolls the birdfeeder
      And Alice takes nothing from the birdfeeder
      Then Alice has 1 food in total
      And the birdfeeder holds 5 seeds

  Rule: The power is optional, and needs its food or a reroll

    @rule.R8
    Scenario: Alice declines Western Tanager
      Given Alice has Western Tanager in forest
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice declines Western Tanager
      Then Western Tanager was declined
      And the birdfeeder holds invertebrate, seed, fish and fruit

    @rule.R15 @rule.R23
    Scenario: The action took the only invertebrate and the other dice are mixed
      Given Alice has Great Crested Flycatcher in forest
      When Alice chooses to gain food
      And Alice takes 1 invertebrate from the birdfeeder
      Then Great Crested Flycatcher was skipped
      And Alice has 1 food in total
      And it is Bob's turn
