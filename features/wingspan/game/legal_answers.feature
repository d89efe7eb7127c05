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
