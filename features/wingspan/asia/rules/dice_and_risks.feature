Feature: Rolling any dice, and pushing your luck
  Many Asian birds roll a set number of dice. These rolls leave the birdfeeder as
  it is, so they work even when all five dice are inside. A split face counts as
  either of its foods, and one roll never gives more than one token. Six predators
  may try up to three times, with dice or with cards, and lose the whole hunt's
  catch if they try once too often.

  Background:
    Given the game includes the Asia expansion

  Rule: A power's own dice never touch the birdfeeder

    @rule.A2 @unsettled
    Scenario: The kestrel hunts beside a full birdfeeder
      Given Alice has Eurasian Kestrel in wetland
      And the birdfeeder holds seed, seed, fish, fruit and invertebrate
      And the next roll is rodent, rodent and fruit
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Eurasian Kestrel
      Then Eurasian Kestrel has 1 cached rodent
      And the birdfeeder holds seed, seed, fish, fruit and invertebrate

    @rule.A2 @unsettled
    Scenario: Rodents in the birdfeeder are no help
      Given Alice has Eurasian Kestrel in wetland
      And the birdfeeder holds rodent and rodent
      And the next roll is seed, fish and fruit
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Eurasian Kestrel
      Then Eurasian Kestrel has no cached food
      And the birdfeeder holds rodent and rodent

    @rule.A2 @rule.O3 @unsettled
    Scenario: With Oceania, its dice are the ones rolled
      Given the game includes the Oceania expansion
      And Alice has Olive-Backed Sunbird in grassland
      And the next roll is fruit/nectar
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Olive-Backed Sunbird
      And Alice accepts
      And Alice takes 1 nectar from the supply
      And Bob declines
      Then Alice has 1 nectar
      And the birdfeeder is unchanged

  Rule: A missed roll loses only what this hunt has cached

    @rule.A3
    Scenario: Two older fish survive a miss on the third roll
      Given Alice has Purple Heron in wetland with 2 cached fish
      And the next roll is fish and seed
      And the next roll is invertebrate and seed
      And the next roll is rodent and seed
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Purple Heron
      And Alice continues
      And Alice continues
      Then Purple Heron has 2 cached fish
      And Purple Heron has 2 cached food in total

    @rule.A3 @unsettled
    Scenario Outline: Both kinds of prey show, and Alice picks the <food>
      Given Alice has Purple Heron in wetland
      And the next roll is fish and invertebrate
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Purple Heron
      And Alice names <food>
      And Alice stops
      Then Purple Heron has 1 cached <food>
      And Purple Heron has 1 cached food in total

      Examples:
        | food         |
        | fish         |
        | invertebrate |

    @rule.A3 @rule.E19 @unsettled
    Scenario: A catch that is lost again does not feed Bob's vulture
      Given Alice has Purple Heron in wetland
      And Bob has Turkey Vulture in forest
      And the next roll is fish and seed
      And the next roll is seed and seed
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Purple Heron
      And Alice continues
      Then Turkey Vulture was not triggered
      And it is Bob's turn

    @rule.A3 @rule.E19 @unsettled
    Scenario: A catch that is kept feeds the vulture when the hunt is over
      Given Alice has Purple Heron in wetland
      And Bob has Turkey Vulture in forest
      And the next roll is fish and seed
      And the next roll is fish and seed
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Purple Heron
      And Alice continues
      And Alice stops
      And Bob activates Turkey Vulture
      And Bob takes 1 seed from the birdfeeder
      Then Purple Heron has 2 cached fish
      And Bob has 1 food in total
      And it is Bob's turn

  Rule: Cards are lost when their wingspans reach 110 cm

    @rule.A4
    Scenario: 89 + 46 cm lose both new cards, but not the older tucks
      Given Alice has Eurasian Eagle-Owl in forest with 2 tucked cards
      And the deck starts with Mallard, Killdeer and Bushtit
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Eurasian Eagle-Owl
      And Alice continues
      Then Eurasian Eagle-Owl has 2 tucked cards
      And the discard pile holds Mallard and Killdeer
      And the deck starts with Bushtit

    @rule.A4 @rule.O13
    Scenario: A flightless bird adds nothing to 109 cm
      Given the game includes the Oceania expansion
      And Alice has Eurasian Eagle-Owl in forest
      And the deck starts with Northern Harrier and Emu
      When Alice chooses to gain food
      And Alice takes 1 rodent and 1 fish from the birdfeeder
      And Alice activates Eurasian Eagle-Owl
      And Alice continues
      And Alice stops
      Then Eurasian Eagle-Owl has Northern Harrier and Emu tucked behind it

    @rule.A4 @rule.O13
    Scenario: A flightless bird does not save 66 and 44 cm, which make 110
      Given the game includes the Oceania expansion
      And Alice has Eurasian Eagle-Owl in forest
      And the deck starts with Willet, Emu and Asian Emerald Dove
      When Alice chooses to gain food
      And Alice takes 1 rodent and 1 fish from the birdfeeder
      And Alice activates Eurasian Eagle-Owl
      And Alice continues
      And Alice continues
      Then Eurasian Eagle-Owl has no tucked cards
      And the discard pile holds Willet, Emu and Asian Emerald Dove
