@handler.playAnywhere
Feature: Playing one last bird
  When the game ends, Gould's Finch lets its owner play one bird in any row, at
  its full cost in food and eggs. The new bird's white or yellow power can be
  used.

  Background:
    Given the game includes the Oceania expansion

  Rule: One bird is played at full cost

    @rule.O11
    Scenario Outline: Song Sparrow enters the <habitat> for a seed and an egg
      Given Alice has Gould's Finch in forest with 2 eggs
      And Alice has Bobolink in grassland
      And Alice has Brant in wetland
      And Alice holds Song Sparrow and Turkey Vulture
      And Alice has 2 seeds
      When the game ends
      And Alice activates Gould's Finch
      And Alice plays Song Sparrow in <habitat>
      Then Song Sparrow is in <habitat>
      And Alice has 1 seed
      And Alice has 1 egg
      And Alice holds Turkey Vulture
      And the game is over

      Examples:
        | habitat   |
        | forest    |
        | grassland |
        | wetland   |

    @rule.O8 @rule.O11
    Scenario: Nectar cannot pay, as it is already gone
      Given Alice has Gould's Finch in forest
      And Alice holds Mallard
      And Alice has 1 nectar
      When the game ends
      Then Gould's Finch was not activated
      And Alice holds Mallard
      And the game is over

  Rule: The new bird's power works, but pink birds sleep

    @rule.O10 @rule.O11
    Scenario: A white power is used
      Given Alice has Gould's Finch in forest
      And Alice holds Brown Pelican
      And Alice has 2 fish
      And Bob has Belted Kingfisher in wetland
      When the game ends
      And Alice activates Gould's Finch
      And Alice activates Brown Pelican
      Then Alice has 3 fish
      And Belted Kingfisher was not triggered
      And the game is over

    @rule.O11 @unsettled
    Scenario: A yellow power joins those still to be used
      Given Alice has Gould's Finch in forest
      And Alice holds Spotless Crake
      And Alice has 1 seed
      When the game ends
      And Alice activates Gould's Finch
      And Alice activates Spotless Crake
      Then Spotless Crake has 1 egg
      And the game is over
