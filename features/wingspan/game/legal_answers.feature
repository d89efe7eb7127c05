Feature: Nothing more is allowed
  Other features show single moves that are allowed or refused. These count every
  legal answer to a question, so that none can be missing and none added.

  @rule.R3
  Scenario: A starting hand
    # Keeping 0 to 5 birds for as many foods: 1 + 25 + 100 + 100 + 25 + 1, with either bonus card.
    Given the game starts at the deal
    Then Alice has 504 legal answers

  @rule.R5 @rule.R22
  Scenario: Three row actions, two trades and a bird to play
    Given Alice has Wild Turkey in forest
    And Alice has Trumpeter Swan in wetland
    And Alice holds Turkey Vulture
    Then Alice has 6 legal answers

  @rule.R13 @rule.R15
  Scenario Outline: Picks from <dice>
    Given the birdfeeder holds <dice>
    When Alice chooses to gain food
    Then Alice has <picks> legal answers

    Examples:
      | dice                             | picks |
      | seed, seed and fish              | 2     |
      | seed, seed and seed/invertebrate | 3     |
      | fish and fish                    | 2     |
      | seed/invertebrate                | 3     |

  @rule.R17
  Scenario Outline: Three eggs, when Hooded Warbler has room for <room> and Wild Turkey for 5
    Given Alice has Hooded Warbler in forest
    And Alice has Wild Turkey and Brown-headed Cowbird in grassland
    And Hooded Warbler has <eggs> eggs
    When Alice chooses to lay eggs
    Then Alice has <ways> legal answers

    Examples:
      | eggs | room | ways |
      | 0    | 3    | 4    |
      | 1    | 2    | 3    |
      | 2    | 1    | 2    |

  @rule.R22
  Scenario: A trade is paid with any food held, or declined
    Given Alice has Wild Turkey in grassland
    And Alice has 2 seeds and 1 fish
    When Alice chooses to lay eggs with the trade
    Then Alice has 3 legal answers

  @rule.R10 @rule.R11
  Scenario Outline: Paying for <bird>, <cost>, out of <food>
    Given Alice holds <bird>
    And Alice has <food>
    When Alice chooses to play a bird
    Then Alice has <ways> legal answers

    Examples:
      | bird           | cost                 | food                       | ways |
      | Mallard        | invertebrate or seed | 1 seed and 1 fish          | 2    |
      | Mallard        | invertebrate or seed | 1 seed and 2 fish          | 3    |
      | Brant          | seed and wild        | 1 seed, 1 fish and 1 fruit | 3    |
      | Anhinga        | two fish             | 2 fish and 2 seeds         | 4    |
      | Trumpeter Swan | two seeds and wild   | 3 seeds and 2 fish         | 5    |
      | Whooping Crane | three wild           | 2 seeds and 2 fish         | 2    |

  @rule.R9
  Scenario: Two rows, one of them for an egg from either bird
    Given Alice has Hooded Warbler in forest
    And Alice has Wild Turkey in grassland
    And Hooded Warbler has 1 egg
    And Wild Turkey has 2 eggs
    And Alice holds Killdeer
    And Alice has 1 seed
    When Alice chooses to play a bird
    Then Alice has 3 legal answers

  @rule.O2
  Scenario: With Oceania, three row actions, the forest's reset, its trade, and both
    Given the game includes the Oceania expansion
    And Alice has 3 birds in forest
    And Alice has Wild Turkey in grassland
    And Alice has 5 birds in wetland
    Then Alice has 6 legal answers

  @rule.O4
  Scenario Outline: Paying for <bird>, <cost>, with nectar among <food>
    Given the game includes the Oceania expansion
    And Alice holds <bird>
    And Alice has <food>
    When Alice chooses to play a bird
    Then Alice has <ways> legal answers

    Examples: Nectar pays any one icon, and is never one of two tokens
      | bird    | cost                 | food                         | ways |
      | Mallard | invertebrate or seed | 1 seed, 1 fish and 1 nectar  | 3    |
      | Anhinga | two fish             | 1 fish, 2 seeds and 2 nectar | 5    |

  @rule.E11
  Scenario: Either of two cards, or a rodent, pays for Eurasian Sparrowhawk
    Given the game includes the European expansion
    And Alice holds Eurasian Sparrowhawk, Mallard and Osprey
    And Alice has 1 rodent
    When Alice chooses to play a bird
    Then Alice has 3 legal answers

  @rule.R11 @rule.R27
  Scenario: A payment that meets both the full price and a lower one is one answer
    # Hooded Warbler shows two invertebrates. With the egg, 1 or 2 of them pay; without it, 2 do.
    Given the game includes the Asia expansion
    And Alice holds Small Minivet and Hooded Warbler
    And Alice has 3 invertebrates
    And Alice has King Rail in wetland with 1 egg
    When Alice plays Small Minivet in forest
    And Alice activates Small Minivet
    Then Alice has 3 legal answers

  @rule.M7
  Scenario: Up to five seeds, out of three: three, two, one or none
    Given the game includes the European expansion
    And Alice has House Sparrow in grassland
    And Alice has 3 seeds
    When the round ends
    And Alice activates House Sparrow
    Then Alice has 4 legal answers

  @rule.E1
  Scenario: Each of three teal powers may be the next to be used or declined
    Given the game includes the European expansion
    And Alice has Black Redstart, House Sparrow and Common Starling in grassland
    And Alice has 1 seed
    When the round ends
    Then Alice has 6 legal answers

  @rule.A2
  Scenario: Of three rodents and two fish, any may be rolled again, or none
    # 0 to 3 rodents with 0 to 2 fish: 4 × 3.
    Given the game includes the Asia expansion
    And Alice has Philippine Eagle in forest
    And the next roll is 3 rodents and 2 fish
    When the round ends
    And Alice activates Philippine Eagle
    Then Alice has 12 legal answers
