Feature: The log in detail
  Programs that follow a game rely on the log to tell each change once, and nothing that did not happen.

  Rule: The log marks the start of a game and of a round only if nobody has moved yet

    Scenario: At the deal, the game has started but its first round has not
      Given the game starts at the deal
      Then the event GAME_STARTED was emitted with:
        | players       |
        | Alice and Bob |
      And the event ROUND_STARTED was not emitted

    Scenario: A later round is no start of the game
      Given it is round 2
      Then the event ROUND_STARTED was emitted 1 time
      And the event GAME_STARTED was not emitted

    Scenario: A round that is under way is not announced
      Given Bob has 7 action cubes left
      Then the event ROUND_STARTED was not emitted
      And the event GAME_STARTED was not emitted

  Rule: Turns are numbered from 1, and a bird's column too

    Scenario: The first turn of a game
      When Alice passes
      Then the event TURN_STARTED was emitted with:
        | player | round | turn |
        | Alice  | 1     | 1    |
      And the event TURN_ENDED was emitted 1 time
      And Bob has 8 action cubes left

    Scenario: A bird in the fourth column
      Given Alice has Wild Turkey, Hooded Warbler and Carolina Wren in forest
      And Wild Turkey has 2 eggs
      And Alice holds California Condor
      When Alice plays California Condor in forest
      And Alice declines California Condor
      Then the event BIRD_PLAYED was emitted with:
        | bird              | column |
        | California Condor | 4      |

    Scenario: A sideways bird is in the first of its two columns
      Given the game includes the European expansion
      And Alice holds Common Blackbird
      And Alice has 3 invertebrates and 3 fruit
      When Alice plays Common Blackbird sideways in forest paying 1 invertebrate and 2 fruit
      Then the event BIRD_PLAYED was emitted with:
        | bird             | column |
        | Common Blackbird | 1      |

  Rule: A change of nothing is not logged

    Scenario: A bird in the first column costs no eggs
      Given Alice holds California Condor
      When Alice plays California Condor in forest
      And Alice declines California Condor
      Then the effect DISCARD_EGGS was not emitted

    Scenario: An empty tray is neither cleared nor refilled
      Given the tray is empty
      And the deck is empty
      When the round ends
      Then the effect CLEAR_TRAY was not emitted
      And the effect REFILL_TRAY was not emitted
