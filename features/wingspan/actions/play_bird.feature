Feature: Playing a bird
  A bird goes from the hand to the mat, where it scores its points and stays for
  the rest of the game. It costs the food on its card and the eggs of its column.

  @rule.R9 @handler.playBirdHandler
  Rule: A bird takes the first free space of a habitat that it can live in
    A row has five spaces. Playing a bird sets off no brown power, not even its own.

    Scenario: The first bird of the game
      Given Alice holds Hooded Warbler and Mallard
      And Alice has 3 invertebrates and 1 fish
      When Alice chooses to play a bird
      Then Alice is asked to play a bird
      When Alice plays Hooded Warbler in forest
      Then Hooded Warbler is in column 1
      And Alice has 1 invertebrate and 1 fish
      And Alice does not hold Hooded Warbler
      And Alice holds Mallard
      And it is Bob's turn

    Scenario Outline: Barn Owl, at home everywhere, is played in the <habitat>
      Given Alice holds Barn Owl
      And Alice has 2 rodents
      When Alice plays Barn Owl in <habitat>
      Then Barn Owl is in <habitat>
      And Alice has 1 bird
      And Bob has no birds

      Examples:
        | habitat   |
        | forest    |
        | grassland |
        | wetland   |

    Scenario: A bird cannot live in a habitat that its card does not show
      Given Alice holds Osprey
      And Alice has 1 fish
      Then Alice cannot play Osprey in forest
      And Alice cannot play Osprey in grassland
      When Alice plays Osprey in wetland
      Then Osprey is in wetland

    Scenario: Only a card in the player's own hand can be played
      Given Alice holds Osprey
      And Bob holds Willet
      And the tray shows Snowy Egret, Mallard and Brant
      And Alice has 1 fish
      Then Alice cannot play Willet in wetland
      And Alice cannot play Snowy Egret in wetland
      When Alice plays Osprey in wetland
      Then Bob holds Willet

    Scenario: A full row takes no sixth bird, and gives none up
      Given Alice has Wild Turkey, House Wren, Spotted Owl, Bell's Vireo and Carolina Wren in forest
      And Wild Turkey has 5 eggs
      And Alice holds Barn Owl
      And Alice has 2 rodents
      Then Alice cannot play Barn Owl in forest
      When Alice plays Barn Owl in wetland
      Then Alice has 5 birds in forest
      And Wild Turkey has 5 eggs

    Scenario: Brown powers stay quiet
      Given Alice has Northern Cardinal in forest
      And Northern Cardinal has 1 egg
      And Alice holds Blue-gray Gnatcatcher
      And Alice has 1 invertebrate
      When Alice plays Blue-gray Gnatcatcher in forest
      Then Alice has Northern Cardinal and Blue-gray Gnatcatcher in forest
      And Alice has no food
      And it is Bob's turn

  @rule.R9 @handler.playBirdHandler
  Rule: The five columns cost 0, 1, 1, 2 and 2 eggs
    The eggs may come from any of the player's birds, in any row.

    Scenario: The first column is free however full the other rows are
      Given Alice has Wild Turkey and House Wren in forest
      And Wild Turkey has 1 egg
      And Alice holds Osprey
      And Alice has 1 fish
      Then Alice cannot play Osprey in wetland paying 1 fish and 1 egg from Wild Turkey
      When Alice plays Osprey in wetland
      Then Wild Turkey has 1 egg

    Scenario Outline: Column <column> costs <price>
      Given Alice has <birds> in wetland
      And King Rail has 3 eggs
      And Alice holds Osprey
      And Alice has 1 fish
      Then Alice cannot play Osprey in wetland paying 1 fish and no eggs from King Rail
      And Alice cannot play Osprey in wetland paying 1 fish and <wrong> from King Rail
      When Alice plays Osprey in wetland paying 1 fish and <price> from King Rail
      Then Osprey is in column <column>
      And King Rail has <left>

      Examples:
        | column | birds                                       | price  | wrong  | left   |
        | 2      | King Rail                                   | 1 egg  | 2 eggs | 2 eggs |
        | 3      | King Rail and Brant                         | 1 egg  | 2 eggs | 2 eggs |
        | 4      | King Rail, Brant and Wood Stork             | 2 eggs | 1 egg  | 1 egg  |
        | 5      | King Rail, Brant, Wood Stork and Bald Eagle | 2 eggs | 3 eggs | 1 egg  |

    Scenario: Two eggs come from birds in two other rows
      Given Alice has King Rail, Brant and Wood Stork in wetland
      And Alice has these birds:
        | bird        | habitat   | eggs |
        | Wild Turkey | forest    | 1    |
        | Bobolink    | grassland | 1    |
      And Alice holds Osprey
      And Alice has 1 fish
      Then Alice cannot play Osprey in wetland paying 1 fish and 2 eggs from Wild Turkey
      When Alice plays Osprey in wetland paying 1 fish, 1 egg from Wild Turkey and 1 egg from Bobolink
      Then Alice has no eggs
      And Osprey is in column 4

    Scenario: One egg short, the bird has to go elsewhere
      Given Alice has King Rail, Brant and Wood Stork in wetland
      And King Rail has 1 egg
      And Alice holds Barn Owl
      And Alice has 5 rodents
      Then Alice cannot play Barn Owl in wetland
      When Alice plays Barn Owl in forest
      Then King Rail has 1 egg

    Scenario: An opponent's egg pays for nothing
      Given Alice has King Rail in wetland
      And King Rail has 1 egg
      And Bob has Brant in wetland
      And Brant has 1 egg
      And Alice holds Osprey
      And Alice has 1 fish
      Then Alice cannot play Osprey in wetland paying 1 fish and 1 egg from Brant
      When Alice plays Osprey in wetland
      Then King Rail has no eggs
      And Brant has 1 egg

  @rule.R10 @handler.playBirdHandler
  Rule: The food cost is paid exactly
    Foods joined by a plus are all due. Foods with a slash between them are
    alternatives, and one token pays. A wild symbol takes any one token.

    Scenario Outline: Wild Turkey costs two seeds and a fruit, not <payment>
      Given Alice holds Wild Turkey
      And Alice has 3 seeds, 2 fruit and 1 fish
      Then Alice cannot play Wild Turkey in forest paying <payment>
      When Alice plays Wild Turkey in forest paying 2 seeds and 1 fruit
      Then Alice has 1 seed, 1 fruit and 1 fish

      Examples:
        | payment            |
        | 2 seeds            |
        | 1 seed and 1 fruit |
        | 3 seeds            |
        | 1 seed and 2 fruit |
        | 2 seeds and 1 fish |

    Scenario Outline: Song Sparrow takes an invertebrate, a seed or a fruit, and is paid with one <food>
      Given Alice holds Song Sparrow
      And Alice has 1 invertebrate, 1 seed, 1 fruit and 1 fish
      Then Alice cannot play Song Sparrow in forest paying 1 fish
      When Alice plays Song Sparrow in forest paying 1 <food>
      Then Alice has no <food>
      And Alice has 3 food in total

      Examples:
        | food         |
        | invertebrate |
        | seed         |
        | fruit        |

    Scenario Outline: American Crow's wild symbol is paid with one <food>
      Given Alice holds American Crow
      And Alice has 1 <food>
      When Alice plays American Crow in forest
      Then American Crow is in forest
      And Alice has no food

      Examples:
        | food         |
        | invertebrate |
        | seed         |
        | fish         |
        | fruit        |
        | rodent       |

    Scenario Outline: American Coot costs a seed and a wild symbol, and is paid with <payment>
      Given Alice holds American Coot
      And Alice has 2 seeds, 1 fish and 1 rodent
      Then Alice cannot play American Coot in wetland paying 1 seed
      And Alice cannot play American Coot in wetland paying 1 fish and 1 rodent
      When Alice plays American Coot in wetland paying <payment>
      Then Alice has <left>

      Examples:
        | payment           | left                |
        | 2 seeds           | 1 fish and 1 rodent |
        | 1 seed and 1 fish | 1 seed and 1 rodent |

    Scenario: Only food that the player has can be paid
      Given Alice holds Mallard
      And Alice has 1 seed
      And Bob has 1 invertebrate
      Then Alice cannot play Mallard in wetland paying 1 invertebrate
      When Alice plays Mallard in wetland
      Then Alice has no food
      And Bob has 1 invertebrate

    Scenario: A bird that costs no food accepts none
      Given Alice holds Turkey Vulture
      And Alice has 1 seed
      Then Alice cannot play Turkey Vulture in forest paying 1 seed
      When Alice plays Turkey Vulture in forest
      Then Alice has 1 seed

    Scenario: A bird that costs no food still costs its column's egg
      Given Alice has Wild Turkey in forest
      And Wild Turkey has 1 egg
      And Alice holds Black Vulture
      When Alice plays Black Vulture in forest
      Then Wild Turkey has no eggs
      And Black Vulture is in column 2

  @rule.R11 @handler.playBirdHandler
  Rule: Any two tokens may stand in for one food of a bird's cost
    The two need not be alike, and the exchange may be made for every food in the
    cost. It is for playing birds only: powers and trades do not accept it.

    Scenario Outline: Osprey's fish is replaced by <payment>
      Given Alice holds Osprey
      And Alice has <payment>
      When Alice plays Osprey in wetland paying <payment>
      Then Osprey is in wetland
      And Alice has no food

      Examples:
        | payment             |
        | 2 seeds             |
        | 1 seed and 1 rodent |

    Scenario: One token is too few and three are too many
      Given Alice holds Osprey
      And Alice has 3 seeds
      Then Alice cannot play Osprey in wetland paying 1 seed
      And Alice cannot play Osprey in wetland paying 3 seeds
      When Alice plays Osprey in wetland paying 2 seeds
      Then Alice has 1 seed

    Scenario Outline: Wild Turkey's two seeds and a fruit are paid with <payment>
      Given Alice holds Wild Turkey
      And Alice has <payment>
      Then Alice cannot play Wild Turkey in forest paying <too little>
      When Alice plays Wild Turkey in forest paying <payment>
      Then Alice has no food

      Examples:
        | payment            | too little         |
        | 2 seeds and 2 fish | 2 seeds and 1 fish |
        | 4 seeds            | 3 seeds            |
        | 1 fruit and 4 fish | 1 fruit and 3 fish |
        | 6 fish             | 5 fish             |

    Scenario: Two tokens replace a named food, and one pays the wild symbol
      Given Alice holds American Coot
      And Alice has 4 fish
      Then Alice cannot play American Coot in wetland paying 2 fish
      And Alice cannot play American Coot in wetland paying 4 fish
      When Alice plays American Coot in wetland paying 3 fish
      Then Alice has 1 fish

    @unsettled
    Scenario: Two tokens replace a choice of foods
      Given Alice holds Mallard
      And Alice has 3 fish
      Then Alice cannot play Mallard in wetland paying 3 fish
      When Alice plays Mallard in wetland paying 2 fish
      Then Alice has 1 fish

    @unsettled
    Scenario: A player who has the right food may keep it and pay two others
      Given Alice holds Osprey
      And Alice has 1 fish and 2 seeds
      When Alice plays Osprey in wetland paying 2 seeds
      Then Alice has 1 fish and no seeds

    @unsettled
    Scenario: Two tokens are never wasted on a wild symbol
      Given Alice holds American Crow
      And Alice has 2 seeds
      Then Alice cannot play American Crow in forest paying 2 seeds
      When Alice plays American Crow in forest paying 1 seed
      Then Alice has 1 seed

    Scenario: An additional bird may be paid for in the same way
      Given Alice has Wild Turkey in grassland
      And Wild Turkey has 1 egg
      And Alice holds Downy Woodpecker and Barred Owl
      And Alice has 1 seed and 2 fish
      When Alice plays Downy Woodpecker in forest paying 1 seed
      And Alice activates Downy Woodpecker
      And Alice plays Barred Owl in forest paying 2 fish and 1 egg from Wild Turkey
      Then Alice has Downy Woodpecker and Barred Owl in forest
      And Alice has no food

  @rule.R12 @handler.playBirdHandler
  Rule: Cached food is never spent, and a tucked card never comes back

    Scenario: A cached seed does not pay for a bird
      Given Alice has Blue Jay in forest
      And Blue Jay has 2 cached seeds
      And Alice holds Mallard
      And Alice has 1 invertebrate
      Then Alice cannot play Mallard in wetland paying 1 seed
      When Alice plays Mallard in wetland
      Then Blue Jay has 2 cached seeds
      And Alice has no food

    Scenario: A tucked bird cannot be played
      Given Alice has Barred Owl in forest
      And Barred Owl has Willet tucked behind it
      And Alice holds Osprey
      And Alice has 1 fish
      Then Alice cannot play Willet in wetland
      When Alice plays Osprey in wetland
      Then Barred Owl has Willet tucked behind it

  @rule.R5
  Rule: The action can be chosen only with a bird that can be placed and paid for in full

    Scenario: An empty hand
      Given Alice has 3 seeds
      Then Alice cannot choose to play a bird

    @rule.R10 @rule.R11
    Scenario Outline: <food> cannot pay for <bird>
      Given Alice holds <bird>
      And Alice has <food>
      Then Alice cannot choose to play a bird

      Examples:
        | bird           | food    |
        | Osprey         | 1 seed  |
        | Mallard        | 1 fish  |
        | American Coot  | 1 seed  |
        | American Coot  | 2 fish  |
        | Wild Turkey    | 3 seeds |
        | Whooping Crane | 2 fish  |

    @rule.R9 @rule.R10
    Scenario: No egg for the second column, though the bird needs no food
      Given Alice has Wild Turkey in forest
      And Alice holds Black Vulture
      And Alice has 2 seeds
      Then Alice cannot choose to play a bird

    @rule.R9
    Scenario: The bird's only habitat is full
      Given Alice has King Rail, Brant, Wood Stork, Bald Eagle and Great Egret in wetland
      And King Rail has 3 eggs
      And Alice holds Osprey
      And Alice has 1 fish
      Then Alice cannot choose to play a bird

    @rule.R12
    Scenario: All the player's food is cached
      Given Alice has Blue Jay in forest
      And Blue Jay has 2 cached seeds
      And Alice holds Mallard
      Then Alice cannot choose to play a bird

    @rule.R22 @handler.playBirdHandler
    Scenario: Playing a bird takes one cube and comes with no trade
      Given Alice holds Osprey and Barred Owl
      And Alice has 1 fish and 1 rodent
      Then Alice cannot choose to play a bird with the trade
      When Alice plays Osprey in wetland
      Then Alice has 7 action cubes left
      And Alice holds Barred Owl
      And it is Bob's turn
