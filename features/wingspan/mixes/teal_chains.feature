Feature: Chains at the end of a round, and of the game
  A player orders their own teal powers, so one can feed the next, and a bird that one
  of them plays may join in. Yellow powers do the same. Pink powers answer none of it.

  Background:
    Given the game includes the European, Oceania and Asia expansions

  @rule.E1
  Rule: One teal power pays for the next

    @rule.O6 @unsettled
    Scenario: Gray Wagtail's nectar becomes Common Starling's cards, and points for nectar
      Given Alice has Common Starling and Gray Wagtail in grassland
      And Alice has 1 action cube on play a bird
      And Alice has 1 action cube on forest
      And Alice has 1 action cube on grassland
      And Alice has 1 action cube on wetland
      When the round ends
      And Alice activates Gray Wagtail
      And Alice takes 2 nectar from the supply
      And Alice activates Common Starling
      And Alice discards 2 nectar
      Then Common Starling has 2 tucked cards
      And Alice has spent 2 nectar in grassland

    @unsettled
    Scenario: Eggs from Europe make food in Asia, which a crow caches
      Given Alice has House Crow, Eurasian Treecreeper and Lesser Whitethroat in forest
      When the round ends
      And Alice activates Lesser Whitethroat
      And Alice activates Eurasian Treecreeper
      And Alice takes 1 seed from the supply
      And Alice stops
      And Alice activates House Crow
      And Alice caches 1 seed on House Crow
      Then Alice has 3 eggs
      And House Crow has 1 cached seed
      And it is round 2

    Scenario: A card that Alice gives away is in time for Bob's teal power
      Given Alice has the first-player token
      And Alice has Mandarin Duck in wetland
      And Bob has Ruff in wetland
      And the deck starts with Mallard, Osprey, Brant, Willet and Emu
      When the round ends
      And Alice activates Mandarin Duck
      And Alice keeps Mallard
      And Alice tucks Osprey
      And Alice gives away Emu
      And Bob activates Ruff
      And Bob tucks Emu
      And Bob draws 1 card from the deck
      Then Ruff has Emu tucked behind it

    @rule.E13
    Scenario: Seeds from Coal Tit feed House Sparrow
      Given Alice has Coal Tit in forest with 3 cached seeds
      And Alice has House Sparrow in grassland
      When the round ends
      And Alice activates House Sparrow
      And Alice discards 3 seeds
      Then House Sparrow has 3 tucked cards
      And Coal Tit has no cached food

  @rule.E6
  Rule: A bird that a teal power plays joins what is left of the round's end

    Scenario: Nectar buys an Asian teal bird, whose own power follows
      Given Alice has White Wagtail in wetland
      And Alice holds Gray Wagtail
      And Alice has 2 nectar
      And Alice has 1 action cube on play a bird
      And Alice has 1 action cube on forest
      And Alice has 1 action cube on grassland
      And Alice has 1 action cube on wetland
      When the round ends
      And Alice activates White Wagtail
      And Alice plays Gray Wagtail in forest
      And Alice activates Gray Wagtail
      And Alice takes 2 fish from the supply
      Then Alice has spent 2 nectar in forest
      And Alice has 2 fish
      And it is round 2

    Scenario: A teal bird plays a teal bird, which plays a third
      Given Alice has White Wagtail in wetland
      And Alice holds Yellowhammer and Killdeer
      And Alice has 3 nectar
      And Alice has 1 action cube on play a bird
      And Alice has 1 action cube on forest
      And Alice has 1 action cube on grassland
      And Alice has 1 action cube on wetland
      When the round ends
      And Alice activates White Wagtail
      And Alice plays Yellowhammer in forest
      And Alice activates Yellowhammer
      And Alice plays Killdeer in grassland
      Then Alice has 3 birds
      And Alice has spent 2 nectar in forest
      And Alice has spent 1 nectar in grassland

    @rule.M4
    Scenario: A yellow bird played in round 4 has its turn after the goal
      Given it is round 4
      And Alice has Yellowhammer in forest
      And Alice holds Spotless Crake
      And Alice has 1 nectar
      And Alice has 1 action cube on play a bird
      And Alice has 1 action cube on forest
      And Alice has 1 action cube on grassland
      And Alice has 1 action cube on wetland
      When the game ends
      And Alice activates Yellowhammer
      And Alice plays Spotless Crake in wetland
      And Alice activates Spotless Crake
      Then Spotless Crake has 1 egg
      And Alice scores 5 points from nectar

    @rule.E10 @unsettled
    Scenario: A teal bird that is covered before it is used is never used
      Given Alice has Yellowhammer and Brambling in forest
      And Alice holds Red Kite
      And Alice has 1 action cube on play a bird
      And Alice has 1 action cube on forest
      And Alice has 1 action cube on grassland
      And Alice has 1 action cube on wetland
      When the round ends
      And Alice activates Yellowhammer
      And Alice plays Red Kite on top of Brambling
      Then Alice holds no cards
      And it is round 2

    @rule.E4 @rule.O19 @unsettled
    Scenario: The bird that it plays adds no cube for the goal
      Given the goal board is blue
      And the round 1 goal is cubes on play a bird
      And Alice has Yellowhammer in forest
      And Alice holds Killdeer
      And Alice has 1 seed
      And Alice has 1 action cube on play a bird
      And Alice has 1 action cube on forest
      And Alice has 1 action cube on grassland
      And Alice has 1 action cube on wetland
      When the round ends
      And Alice activates Yellowhammer
      And Alice plays Killdeer in grassland
      Then Alice scores 1 point from the round 1 goal

    @rule.O18 @unsettled
    Scenario: A round with no goal still has its teal powers
      Given the round 1 goal is no goal
      And Alice has Wild Turkey and Fire-Fronted Serin in forest
      When the round ends
      And Alice activates Fire-Fronted Serin
      Then Fire-Fronted Serin has 1 egg

  @rule.E2 @unsettled
  Rule: Oriental Bay-Owl sends out the hunters of every box, and nobody answers

    Scenario: Three hunts in three rows, with a vulture and a goldfinch looking on
      Given Alice has Oriental Bay-Owl and Barred Owl in forest
      And Alice has Eurasian Kestrel in grassland
      And Alice has Rufous Night-Heron in wetland
      And Bob has Turkey Vulture and European Goldfinch in forest
      And the deck starts with Mallard and Bushtit
      And the next roll is rodent, fish and fish
      When the round ends
      And Alice activates Oriental Bay-Owl
      And Alice activates Rufous Night-Heron
      And Alice activates Eurasian Kestrel
      And Alice activates Barred Owl
      Then Alice scores 2 points from tucked cards
      And Eurasian Kestrel has 1 cached rodent
      And Turkey Vulture was not triggered
      And European Goldfinch was not triggered

    Scenario: Neither a copier nor Hooded Merganser is a hunter to send
      Given Alice has Oriental Bay-Owl and Tūī in forest
      And Alice has Hooded Merganser and Common Buzzard in wetland
      And Bob has Barred Owl in forest
      When the round ends
      Then Oriental Bay-Owl was not activated
      And it is round 2

    Scenario: A teal gain of nectar does not wake Spangled Drongo
      Given Alice has Gray Wagtail in forest
      And Alice has 1 action cube on play a bird
      And Alice has 1 action cube on forest
      And Alice has 1 action cube on grassland
      And Alice has 1 action cube on wetland
      And Bob has Spangled Drongo in forest
      When the round ends
      And Alice activates Gray Wagtail
      And Alice takes 2 nectar from the supply
      Then Spangled Drongo was not triggered
      And it is round 2

  @rule.O11
  Rule: A bird that a yellow power plays is too late for the teal powers

    Scenario: Its own teal power is lost
      Given it is round 4
      And Alice has Gould's Finch in grassland
      And Alice holds Brambling
      And Alice has 1 invertebrate and 1 seed
      When the game ends
      And Alice activates Gould's Finch
      And Alice plays Brambling in forest
      Then Brambling was not triggered
      And the game is over

    @rule.E10 @unsettled
    Scenario: It may cover the yellow bird that played it
      Given it is round 4
      And Alice has Gould's Finch in grassland
      And Alice holds Red Kite
      And Bob has European Goldfinch in forest
      When the game ends
      And Alice activates Gould's Finch
      And Alice plays Red Kite on top of Gould's Finch
      Then Alice scores 4 points from birds
      And Alice scores 1 point from tucked cards
      And European Goldfinch was not triggered

    @unsettled
    Scenario: A yellow bird that Southern Cassowary replaces is never used
      Given it is round 4
      And Alice has Gould's Finch in grassland
      And Alice has Malleefowl in forest
      And Alice holds Southern Cassowary
      And Alice has 3 fruit
      When the game ends
      And Alice activates Gould's Finch
      And Alice plays Southern Cassowary in place of Malleefowl
      And Alice activates Southern Cassowary
      Then Southern Cassowary has 4 eggs
      And the game is over

    @rule.A9 @unsettled
    Scenario: A copied bonus card counts a bird that is played after the copy
      Given it is round 4
      And Alice has Indian Vulture and Gould's Finch in grassland
      And Alice holds Barred Owl
      And Alice has 1 rodent
      And Bob has the bonus card Falconer
      When the game ends
      And Alice activates Indian Vulture
      And Alice activates Gould's Finch
      And Alice plays Barred Owl in forest
      Then Alice scores 2 points from bonus cards

    @rule.A9 @unsettled
    Scenario: Bob may copy the card that Alice's Kākāpō has just drawn
      Given it is round 4
      And Alice has the first-player token
      And Alice has Kākāpō in forest
      And Bob has Greater Adjutant and Anhinga in wetland
      And the bonus deck starts with Falconer, Oologist, Forester and Ecologist
      When the game ends
      And Alice activates Kākāpō
      And Alice keeps the bonus card Falconer
      And Bob activates Greater Adjutant
      Then Bob scores 2 points from bonus cards

  @rule.A9 @unsettled
  Rule: Bonus cards change hands to the very end

    Scenario: Alice's copy outlives the card, which Bob's kiwi then discards
      Given it is round 4
      And Alice has the first-player token
      And Alice has Indian Vulture and Barn Owl in grassland
      And Bob has the bonus card Falconer
      And Bob has Gould's Finch in grassland
      And Bob holds North Island Brown Kiwi
      And Bob has 2 invertebrates and 1 seed
      And the bonus deck starts with Forester, Oologist, Ecologist and Bird Counter
      When the game ends
      And Alice activates Indian Vulture
      And Bob activates Gould's Finch
      And Bob plays North Island Brown Kiwi in forest
      And Bob activates North Island Brown Kiwi
      And Bob keeps the bonus cards Forester and Oologist
      Then Alice scores 2 points from bonus cards
      And Bob does not have the bonus card Falconer

    @rule.A8
    Scenario: A copy is no card for Great Indian Bustard to score
      Given it is round 4
      And Alice has Indian Vulture and Gould's Finch in grassland
      And Gould's Finch has 1 egg
      And Alice has Barn Owl in forest
      And Alice holds Great Indian Bustard
      And Alice has 3 seeds
      And Bob has the bonus card Falconer
      When the game ends
      And Alice activates Indian Vulture
      And Alice activates Gould's Finch
      And Alice plays Great Indian Bustard in grassland
      Then Great Indian Bustard has no cached food
      And the game is over

    Scenario: A copied Winter Feeder counts the supply that Australian Raven leaves
      Given it is round 4
      And Alice has Greater Adjutant and Australian Raven in wetland
      And Alice has 7 fish
      And Bob has the bonus card Winter Feeder
      When the game ends
      And Alice activates Greater Adjutant
      And Alice activates Australian Raven
      And Alice caches 3 fish on Australian Raven
      And Alice stops
      Then Alice scores 4 points from bonus cards
      And Alice scores 3 points from cached food

    @rule.O8
    Scenario: Nectar from a yellow chain is in the supply for Winter Feeder
      Given it is round 4
      And Alice has the bonus card Winter Feeder
      And Alice has Gould's Finch in grassland
      And Alice holds Masked Lapwing
      And Alice has 1 seed
      And the next roll is fish, rodent, fruit/nectar, fruit/nectar and fish
      When the game ends
      And Alice activates Gould's Finch
      And Alice plays Masked Lapwing in wetland
      And Alice activates Masked Lapwing
      And Alice takes 1 fish, 1 rodent, 1 fruit and 1 nectar from the birdfeeder
      Then Alice has 1 nectar
      And Alice scores 4 points from bonus cards

  @rule.A5 @unsettled
  Rule: Eggs over a bird's limit are eggs like any other

    Scenario: A yellow power finds an overfilled nest full, and counts all that is in it
      Given it is round 4
      And Alice has Wild Turkey in forest
      And Bob has Asian Koel, Pacific Black Duck, Spotless Crake and Bald Eagle in wetland
      And Bald Eagle has 1 egg
      When Alice chooses to lay eggs
      And Alice lays 1 egg on Wild Turkey
      And Bob activates Asian Koel
      And the game ends
      And Bob activates Spotless Crake
      And Bob activates Pacific Black Duck
      Then Bald Eagle has 2 eggs
      And Pacific Black Duck has 3 eggs

    Scenario: Blyth's Hornbill tucks two cards for the extra egg too
      Given Alice has Wild Turkey in forest
      And Bob has Asian Koel and Bell's Vireo in grassland
      And Bell's Vireo has 2 eggs
      And Bob holds Blyth's Hornbill
      And Bob has 3 nectar
      When Alice chooses to lay eggs
      And Alice lays 1 egg on Wild Turkey
      And Bob activates Asian Koel
      And Bob plays Blyth's Hornbill in forest
      And Bob activates Blyth's Hornbill
      Then Blyth's Hornbill has 6 tucked cards
