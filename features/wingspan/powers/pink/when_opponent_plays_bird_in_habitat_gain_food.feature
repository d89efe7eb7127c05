@handler.whenOpponentPlaysBirdInHabitatGainFood
Feature: Gaining food when an opponent plays a bird
  Belted Kingfisher earns a fish when an opponent plays a bird in the wetland,
  and Eastern Kingbird an invertebrate when one is played in the forest. The
  token comes from the supply, once between two of the owner's turns.

  Rule: A bird played in the watched habitat earns one token

    Scenario Outline: <bird>, living in <home>, watches the <watched>
      Given Alice has <bird> in <home>
      And Bob holds Turkey Vulture
      When Bob plays Turkey Vulture in <watched>
      And Alice activates <bird>
      Then Alice has 1 <food>
      And Alice has 1 food in total
      And <bird> has no cached food
      And Bob has no food
      And the birdfeeder holds 5 dice
      And Alice scores <points> points from birds

      Examples:
        | bird              | home      | watched | food         | points |
        | Belted Kingfisher | wetland   | wetland | fish         | 4      |
        | Eastern Kingbird  | forest    | forest  | invertebrate | 2      |
        | Eastern Kingbird  | grassland | forest  | invertebrate | 2      |
        | Eastern Kingbird  | wetland   | forest  | invertebrate | 2      |

    @rule.R35
    Scenario Outline: <bird>, living in <home>, ignores the <other>
      Given Alice has <bird> in <home>
      And Bob holds Turkey Vulture
      When Bob plays Turkey Vulture in <other>
      Then <bird> was not triggered
      And Alice has no food
      And it is Alice's turn

      Examples:
        | bird              | home      | other     |
        | Belted Kingfisher | wetland   | forest    |
        | Belted Kingfisher | wetland   | grassland |
        | Eastern Kingbird  | grassland | grassland |
        | Eastern Kingbird  | wetland   | wetland   |

    Scenario: Using the wetland is not playing a bird there
      Given Alice has Belted Kingfisher in wetland
      And Bob has Trumpeter Swan in wetland
      When Bob chooses to draw cards
      And Bob draws 1 card from the deck
      Then Belted Kingfisher was not triggered
      And it is Alice's turn

    @rule.R28
    Scenario: The owner's own bird earns nothing
      Given Alice has Eastern Kingbird in grassland
      And Alice holds Turkey Vulture
      When Alice plays Turkey Vulture in forest
      Then Eastern Kingbird was not triggered
      And Alice has no food
      And it is Bob's turn

    @rule.R27 @rule.R28
    Scenario: Two birds in one turn pay once
      Given Alice has Eastern Kingbird in grassland
      And Bob has Wild Turkey in grassland
      And Wild Turkey has 1 egg
      And Bob holds Downy Woodpecker and Turkey Vulture
      And Bob has 1 fruit
      When Bob plays Downy Woodpecker in forest
      And Alice activates Eastern Kingbird
      And Bob activates Downy Woodpecker
      And Bob plays Turkey Vulture in forest
      Then it is Alice's turn
      And Alice has 1 invertebrate

  Rule: The power is optional
    It is never skipped, because the supply does not run out.

    Scenario: Declining gains nothing
      Given Alice has Belted Kingfisher in wetland
      And Bob holds Turkey Vulture
      When Bob plays Turkey Vulture in wetland
      And Alice declines Belted Kingfisher
      Then Belted Kingfisher was declined
      And Alice has no food
      And it is Alice's turn

  Rule: Among three players

    Background:
      Given a game with Alice, Bob and Carol
      And Alice has Belted Kingfisher in wetland
      And Bob holds Turkey Vulture

    Scenario: Each bird answers its own habitat, whoever plays there
      Given Bob has Eastern Kingbird in grassland
      And Carol holds Black Vulture
      When Bob plays Turkey Vulture in wetland
      And Alice activates Belted Kingfisher
      And Carol plays Black Vulture in forest
      And Bob activates Eastern Kingbird
      Then Alice has 1 fish
      And Bob has 1 invertebrate
      And Carol has no food

    @rule.R28
    Scenario: Two opponents' birds bring one fish
      Given Carol holds Mallard
      And Carol has 1 seed
      When Bob plays Turkey Vulture in wetland
      And Alice activates Belted Kingfisher
      And Carol plays Mallard in wetland
      Then it is Alice's turn
      And Alice has 1 fish
