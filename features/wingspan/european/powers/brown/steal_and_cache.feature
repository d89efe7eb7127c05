@handler.stealAndCache @rule.E7
Feature: Stealing a food to cache it
  Four birds each take one token of their own food from an opponent and cache it.
  The victim then takes any one die from the birdfeeder.

  Background:
    Given the game includes the European expansion
    And a game with Alice, Bob and Carol

  Rule: One token goes from the victim's supply onto the bird

    Scenario Outline: <bird> robs Carol of 1 <food>
      Given Alice has <bird> in <habitat>
      And Bob has 1 <food>
      And Carol has 2 <food>
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      And Alice chooses Carol
      And Carol takes 1 <die> from the birdfeeder
      Then <bird> has 1 cached <food>
      And Alice has no <food>
      And Carol has 1 <food> and 1 <die>
      And Bob's food is unchanged
      And the birdfeeder holds <left> dice
      And it is Bob's turn

      Examples:
        | bird              | food         | die          | left | habitat   | action     | collects                          |
        | Common Kingfisher | fish         | seed         | 4    | wetland   | draw cards | draws 1 card from the deck        |
        | Eurasian Jay      | seed         | fish         | 3    | forest    | gain food  | takes 1 fruit from the birdfeeder |
        | Little Owl        | rodent       | invertebrate | 3    | forest    | gain food  | takes 1 fruit from the birdfeeder |
        | Red-Backed Shrike | invertebrate | rodent       | 4    | grassland | lay eggs   | lays 2 eggs on Red-Backed Shrike  |

  Rule: No other food will do, and no theft means no die

    @unsettled
    Scenario Outline: <bird> finds no opponent with any <food>
      Given Alice has <bird> in <habitat>
      And Alice has 1 <food>
      And Bob has <other food>
      When Alice chooses to <action>
      And Alice <collects>
      Then <bird> was skipped
      And Bob's food is unchanged
      And it is Bob's turn

      Examples:
        | bird              | food         | other food                                   | habitat   | action     | collects                          |
        | Common Kingfisher | fish         | 1 invertebrate, 1 seed, 1 fruit and 1 rodent | wetland   | draw cards | draws 1 card from the deck        |
        | Eurasian Jay      | seed         | 1 invertebrate, 1 fish, 1 fruit and 1 rodent | forest    | gain food  | takes 1 fruit from the birdfeeder |
        | Little Owl        | rodent       | 1 invertebrate, 1 seed, 1 fish and 1 fruit   | forest    | gain food  | takes 1 fruit from the birdfeeder |
        | Red-Backed Shrike | invertebrate | 1 seed, 1 fish, 1 fruit and 1 rodent         | grassland | lay eggs   | lays 2 eggs on Red-Backed Shrike  |
