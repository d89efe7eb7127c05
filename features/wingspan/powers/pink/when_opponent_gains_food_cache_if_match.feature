@handler.whenOpponentGainsFoodCacheIfMatch
Feature: Caching a rodent when an opponent takes one
  Loggerhead Shrike answers an opponent's gain-food action if its dice gave
  at least one rodent: the shrike may cache one rodent from the supply. The
  opponent loses nothing. It works once between two of the owner's turns.

  Rule: A rodent among the action's dice is answered with one cached rodent

    Scenario Outline: Loggerhead Shrike in <habitat> caches a rodent
      Given Alice has Loggerhead Shrike in <habitat>
      When Bob chooses to gain food
      And Bob takes 1 rodent from the birdfeeder
      And Alice activates Loggerhead Shrike
      Then Loggerhead Shrike has 1 cached rodent
      And Alice has no food
      And Bob has 1 rodent
      And the birdfeeder holds invertebrate, seed, fish and fruit
      And Alice scores 3 points from birds
      And Alice scores 1 point from cached food

      Examples:
        | habitat   |
        | grassland |
        | wetland   |

    Scenario Outline: Taking <dice> is answered once
      Given Alice has Loggerhead Shrike in grassland
      And Bob has Wild Turkey and Hooded Warbler in forest
      And the birdfeeder holds rodent, rodent, seed, fish and fruit
      When Bob chooses to gain food
      And Bob takes <dice> from the birdfeeder
      And Alice activates Loggerhead Shrike
      Then Loggerhead Shrike has 1 cached rodent
      And Bob has <dice>
      And it is Alice's turn

      Examples:
        | dice                |
        | 2 rodents           |
        | 1 rodent and 1 seed |
        | 1 seed and 1 rodent |

  Rule: No other food, and no other rodent, counts

    Background:
      Given Alice has Loggerhead Shrike in grassland

    Scenario Outline: Taking <food> is ignored
      When Bob chooses to gain food
      And Bob takes <food> from the birdfeeder
      Then Loggerhead Shrike was not triggered
      And it is Alice's turn

      Examples:
        | food           |
        | 1 invertebrate |
        | 1 seed         |
        | 1 fish         |
        | 1 fruit        |

    Scenario: A rodent that the opponent already had is ignored
      Given Bob has 1 rodent
      When Bob chooses to gain food
      And Bob takes 1 seed from the birdfeeder
      Then Loggerhead Shrike was not triggered
      And it is Alice's turn

    @rule.R34
    Scenario: A hunter's rodent is ignored
      Given Bob has Barn Owl in forest
      And the next roll is rodent
      When Bob chooses to gain food
      And Bob takes 1 seed from the birdfeeder
      And Bob activates Barn Owl
      Then Barn Owl has 1 cached rodent
      And Loggerhead Shrike was not triggered

    @rule.R34
    Scenario: A rodent die taken during another action is ignored
      Given Bob has Anna's Hummingbird in wetland
      When Bob chooses to draw cards
      And Bob draws 1 card from the deck
      And Bob activates Anna's Hummingbird
      And Bob chooses Bob to go first
      And Bob takes 1 rodent from the birdfeeder
      And Alice takes 1 seed from the birdfeeder
      Then Loggerhead Shrike was not triggered
      And it is Alice's turn

    @rule.R28
    Scenario: The owner's own rodent is ignored
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      Then Loggerhead Shrike was not triggered
      And it is Bob's turn

  Rule: The power is optional
    It is never skipped, because the supply does not run out.

    Scenario: Declining caches nothing
      Given Alice has Loggerhead Shrike in grassland
      When Bob chooses to gain food
      And Bob takes 1 rodent from the birdfeeder
      And Alice declines Loggerhead Shrike
      Then Loggerhead Shrike was declined
      And Loggerhead Shrike has no cached food
      And it is Alice's turn

  Rule: Among three players

    Background:
      Given a game with Alice, Bob and Carol
      And Alice has Loggerhead Shrike in grassland
      And the birdfeeder holds rodent, rodent, seed, fish and fruit

    @rule.R28
    Scenario: Two opponents' rodents bring one cached rodent
      When Bob chooses to gain food
      And Bob takes 1 rodent from the birdfeeder
      And Alice activates Loggerhead Shrike
      And Carol chooses to gain food
      And Carol takes 1 rodent from the birdfeeder
      Then it is Alice's turn
      And Loggerhead Shrike has 1 cached rodent

    Scenario: Bob's seed leaves the power for Carol's rodent
      When Bob chooses to gain food
      And Bob takes 1 seed from the birdfeeder
      And Carol chooses to gain food
      And Carol takes 1 rodent from the birdfeeder
      And Alice activates Loggerhead Shrike
      Then Loggerhead Shrike has 1 cached rodent
