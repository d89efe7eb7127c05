@handler.huntAllInFeeder
Feature: Catching all of one food in a new birdfeeder
  Grey Shrikethrush hunts rodents and White-Faced Heron fish. Each rolls all
  five dice into the birdfeeder and takes every die with its prey. The owner
  caches any number of those tokens on the bird, and keeps the rest.

  Background:
    Given the game includes the Oceania expansion

  Rule: Every matching die is taken, to keep or to cache

    @rule.E15
    Scenario Outline: <bird> catches three, and Alice caches them all
      Given Alice has <bird> in <habitat>
      And Alice has 1 <prey>
      And Alice has Wild Turkey in grassland
      And the next roll is <prey>, <prey>, <prey>, <other> and invertebrate
      When Alice chooses to <action>
      And Alice takes no more
      And Alice activates <bird>
      Then Alice cannot cache 1 <prey> on Wild Turkey
      When Alice caches 3 <prey> on <bird>
      Then <bird> has 3 cached <prey>
      And Alice has 1 <prey>
      And the birdfeeder holds <other> and invertebrate
      And it is Bob's turn

      Examples:
        | bird              | habitat | action     | prey   | other  |
        | Grey Shrikethrush | forest  | gain food  | rodent | fish   |
        | White-Faced Heron | wetland | draw cards | fish   | rodent |

    Scenario Outline: <bird> catches two, and Alice caches one
      Given Alice has <bird> in <habitat>
      And the next roll is fish, fish, rodent, rodent and invertebrate
      When Alice chooses to <action>
      And Alice takes no more
      And Alice activates <bird>
      And Alice caches 1 <prey> on <bird>
      And Alice stops
      Then <bird> has 1 cached <prey>
      And Alice has 1 <prey>
      And Alice has 1 food in total

      Examples:
        | bird              | habitat | action     | prey   |
        | Grey Shrikethrush | forest  | gain food  | rodent |
        | White-Faced Heron | wetland | draw cards | fish   |

    @rule.E19 @unsettled
    Scenario: A catch that is all kept is still a success
      Given Alice has Grey Shrikethrush in forest
      And Bob has Turkey Vulture in forest
      And the next roll is fish, fish, rodent, rodent and invertebrate
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Grey Shrikethrush
      And Alice stops
      And Bob activates Turkey Vulture
      And Bob takes 1 fish from the birdfeeder
      Then Alice has 2 rodents
      And Grey Shrikethrush has no cached food
      And Bob has 1 fish

    @rule.E15
    Scenario: With no prey showing, the new dice stay and nothing is cached
      Given Alice has Grey Shrikethrush in forest
      And Alice has 1 rodent
      And the next roll is fish, fish, fish, seed/nectar and invertebrate
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Grey Shrikethrush
      Then Alice's food is unchanged
      And Grey Shrikethrush has no cached food
      And the birdfeeder holds fish, fish, fish, seed/nectar and invertebrate
      And it is Bob's turn
