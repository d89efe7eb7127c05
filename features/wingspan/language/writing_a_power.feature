Feature: Writing a power
  A designer writes a power as one line. These scenarios give such a line to Wild Turkey, which has no printed power.

  Rule: A line may be typed as people speak, and is printed in one way

    Scenario Outline: A way to type it: <what>
      Given Wild Turkey has the brown power "<typed>"
      Then the power of Wild Turkey reads "<printed>"

      Examples:
        | what                         | typed                                            | printed                                            |
        | Letter case does not matter  | DRAW 2 Cards.                                    | Draw 2 cards.                                      |
        | A number may be a word       | draw a card, then lay two eggs                   | Draw 1 card, then lay 2 eggs.                      |
        | Plurals are mended           | roll 1 dice; gain 2 seed from the supply         | Roll 1 die; gain 2 seeds from the supply.          |
        | One bonus card is singular   | draw 1 bonus cards                               | Draw 1 bonus card.                                 |
        | The feeder is the birdfeeder | reset the feeder                                 | Reset the birdfeeder.                              |
        | Foods may be listed          | gain 1 seed, fish or fruit from the supply       | Gain 1 seed, 1 fish or 1 fruit from the supply.    |
        | Each may have its amount     | gain 2 seeds, 2 fish or 2 fruit from the supply  | Gain 2 seeds, 2 fish or 2 fruit from the supply.   |
        | An open amount is plural     | give up any number of seed                       | Give up any number of seeds.                       |
        | So is one that looks back    | draw 1 card; gain that many seed from the supply | Draw 1 card; gain that many seeds from the supply. |

  Rule: A line that cannot be read is refused, with the place and the cause

    Scenario: A misspelt word gets the nearest one that fits
      Then the power "drwa 1 card" is refused
      And the reason reads:
        """
        The power, character 1: "drwa" does not fit here. Did you mean draw?
          drwa 1 card
          ^
        """

    Scenario: Of a long line, 40 characters are shown on each side
      Then the power "gain 2 seeds from the supply, then lay 3 eggs on this bird, then draw 2 crad from the deck, then gain 1 fish from the supply" is refused
      And the reason reads:
        """
        The power, character 73: "crad" does not fit here. Did you mean cards?
          en lay 3 eggs on this bird, then draw 2 crad from the deck, then gain 1 fish fro
                                                  ^
        """

    Scenario: A line that stops too soon is marked at its end
      Then the power "gain 1 seed from the." is refused
      And the reason reads:
        """
        The power, character 21: The power stops too soon. Choose from supply.
          gain 1 seed from the.
                              ^
        """

    Scenario: What could follow a whole power includes its end
      Then the power "reset the tray twice" is refused
      And the reason reads:
        """
        The power, character 16: "twice" does not fit here. Choose from ",", ".", ";", and, for, the end or to.
          reset the tray twice
                         ^
        """

    Scenario Outline: Another fault: <what>
      Then the power "<typed>" is refused
      And the reason is "character <character>:"
      And the reason is "<cause>"

      Examples:
        | what                              | typed                                             | character | cause                               |
        | A food is misspelt                | gain 1 sead from the supply                       | 8         | Did you mean seed                   |
        | The base game has no nectar       | steal 1 nectar from each neighbour                | 9         | does not fit here                   |
        | A number is missing               | roll many dice                                    | 6         | a number                            |
        | No dice were rolled               | draw 1 card; if any shows fish, lay 1 egg         | 17        | needs a roll from an earlier step   |
        | No player was chosen              | that player: draw 1 card                          | 1         | needs a player from an earlier step |
        | The second amount is larger       | gain 1 seed or 2 fish from the supply             | 6         | one amount for all                  |
        | The second amount is smaller      | gain 2 seeds or 1 fish from the supply            | 6         | one amount for all                  |
        | A choice of foods ends in no food | gain 1 seed or 1 food of any kind from the supply | 6         | one amount for all                  |
        | Bonus cards are left open         | draw up to 2 bonus cards                          | 1         | Bonus cards come in a fixed number  |

  Rule: A number is from 1 to 20, and a wingspan from 0 to 999

    Scenario Outline: "<typed>" is at the limit
      Given Wild Turkey has the brown power "<typed>"
      Then the power of Wild Turkey reads "<typed>."

      Examples:
        | typed                                              |
        | Draw 20 cards                                      |
        | Lay 1 egg on any bird with a wingspan over 0 cm    |
        | Lay 1 egg on any bird with a wingspan under 999 cm |

    Scenario Outline: "<typed>" is past the limit
      Then the power "<typed>" is refused
      And the reason is "This number must be from <range>"

      Examples:
        | typed                                               | range    |
        | draw 0 cards                                        | 1 to 20  |
        | draw 21 cards                                       | 1 to 20  |
        | draw 300 cards                                      | 1 to 20  |
        | lay 1 egg on any bird with a wingspan under 1000 cm | 0 to 999 |

  Rule: Steps lie within one another at most 6 deep

    Scenario: Six deep is read, however many steps stand side by side
      Given Wild Turkey has the brown power "you may you may you may you may you may draw 1 card; you may you may you may you may you may lay 1 egg"
      Then the power of Wild Turkey reads "You may you may you may you may you may draw 1 card; you may you may you may you may you may lay 1 egg."

    Scenario: Seven deep is refused, also after other steps
      Then the power "lay 1 egg; you may you may you may you may you may you may draw 1 card" is refused
      And the reason is "character 60: Steps may lie within one another 6 deep at most"

  Rule: A power has at most 120 words and marks

    Scenario: 120 are read
      Given Wild Turkey has the brown power "draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 2 bonus cards"
      Then the power of Wild Turkey reads "Draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 2 bonus cards."

    Scenario: The 121st is refused
      Then the power "draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; draw 1 card; lay 1 egg; draw" is refused
      And the reason is "character 389: A power may have at most 120 words and marks"
