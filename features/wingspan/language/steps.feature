Feature: Steps that no printed card uses in this way

  Background:
    Given Alice has Wild Turkey in forest

  Rule: A choice of foods may repeat its amount

    Scenario: Either food may be taken
      Given Wild Turkey has the brown power "gain 2 seeds or 2 fish from the supply"
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Alice cannot take 2 fruit from the supply
      And Alice can take 2 seeds from the supply
      When Alice takes 2 fish from the supply
      Then Alice has 2 fish

  Rule: A hunter's catch is no question, unless there is something to choose

    Scenario: One food is caught whole
      Given Wild Turkey has the brown power "hunt: gain 2 fish from the supply"
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice tries to take only 1 fish from the supply
      Then the move is rejected
      And Alice has 2 fish

    Scenario Outline: <catch> is asked
      Given Wild Turkey has the brown power "hunt: gain <catch> from the supply"
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice takes 1 fish from the supply
      Then Alice has 1 fish

      Examples:
        | catch            |
        | 1 fish or rodent |
        | up to 2 fish     |

    Scenario: A new tray is no catch
      Given Wild Turkey has the brown power "hunt: reset the tray"
      And Bob has Turkey Vulture in wetland
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Turkey Vulture was not triggered

  Rule: "Up to" lets the player stop

    Scenario: A draw
      Given Wild Turkey has the brown power "draw up to 3 cards from the deck"
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice draws 1 card from the deck
      And Alice stops
      Then Alice holds 1 card
      And it is Bob's turn

    Scenario: A tuck from the deck
      Given Wild Turkey has the brown power "tuck up to 3 cards from the deck here"
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice chooses Wild Turkey
      And Alice stops
      Then Wild Turkey has 1 tucked card
      And it is Bob's turn

    Scenario: A cache from the supply
      Given Wild Turkey has the brown power "cache up to 2 seeds from the supply on any bird"
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice caches 1 seed on Wild Turkey
      And Alice stops
      Then Wild Turkey has 1 cached seed

  Rule: Cards from the deck may be tucked behind birds of the player's choice

    Scenario: Both go behind one bird
      Given Wild Turkey has the brown power "tuck 2 cards from the deck behind any bird"
      And Alice has Trumpeter Swan in wetland
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice chooses Trumpeter Swan
      And Alice chooses Trumpeter Swan
      Then Trumpeter Swan has 2 tucked cards
      And Wild Turkey has no tucked cards

    Scenario: Different birds get one each
      Given Wild Turkey has the brown power "tuck 2 cards from the deck behind different birds"
      And Alice has Trumpeter Swan in wetland
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice chooses Trumpeter Swan
      Then Trumpeter Swan has 1 tucked card
      And Wild Turkey has 1 tucked card
      And it is Bob's turn

  Rule: A test may narrow "this bird"

    Scenario Outline: With <before> eggs, it ends with <after>
      Given Wild Turkey has the brown power "lay 1 egg on this bird with eggs; draw 1 card from the deck"
      And Wild Turkey has <before> eggs
      And Alice has Trumpeter Swan in wetland with 1 egg
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Wild Turkey has <after> eggs
      And Trumpeter Swan has 1 egg

      Examples:
        | before | after |
        | 0      | 0     |
        | 1      | 2     |

  Rule: A bird's neighbours are found by row and column

    Scenario: A bird in the fourth column touches the third and the one below
      Given Hooded Warbler has the brown power "lay 1 egg on each of your birds touching this bird"
      And Alice has House Wren, Carolina Wren and Hooded Warbler in forest
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Hooded Warbler
      Then Carolina Wren has 1 egg
      And Alice has 1 egg

    Scenario Outline: "<test>" from the grassland's second column
      Given Bobolink has the brown power "lay 1 egg on each of your other birds <test>"
      And Alice has Inca Dove and Bobolink in grassland
      And Alice has Trumpeter Swan in wetland
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Bobolink
      Then Inca Dove has 1 egg
      And Alice has 1 egg

      Examples:
        | test                  |
        | left of this bird     |
        | in this row or column |

  Rule: A second risk starts afresh

    Scenario: The cards shown earlier do not count toward its span
      Given Wild Turkey has the brown power "show 1 card from the deck; discard them; show up to 1 cards from the deck, one at a time, and tuck them all here if they span under 50 cm together, or else discard them"
      And the deck starts with Trumpeter Swan and House Wren
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Wild Turkey has House Wren tucked behind it

  Rule: A power may watch what the base game keeps no track of

    Scenario: The tray's slots
      Given Wild Turkey has the brown power "take the middle card of the tray; refill the tray; take the middle card of the tray"
      And the tray shows Mallard, Osprey and Brant
      And the deck starts with Willet
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Alice holds Osprey and Willet

    Scenario: Another player's cubes
      Given Wild Turkey has the brown power "choose another player. For each of their cubes on the grassland, lay 1 egg"
      And Bob has 2 action cubes on grassland
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Wild Turkey has 2 eggs
      And Bob has 2 action cubes on grassland

    Scenario: The player's own cubes
      Given Wild Turkey has the brown power "if you have a cube on every action, lay 1 egg"
      And Alice has 1 action cube on grassland
      And Alice has 1 action cube on wetland
      And Alice has 1 action cube on play a bird
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Wild Turkey has 1 egg
      And Alice has 1 action cube on forest

  Rule: A discount needs no expansion

    Scenario: The bird's one food is left unpaid
      Given Wild Turkey has the brown power "play another bird, for 1 invertebrate or 1 egg less"
      And Alice holds House Wren
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice plays House Wren in grassland
      Then Alice has House Wren in grassland

    Scenario: Of two eggs, one is left unpaid
      Given Wild Turkey has the brown power "play another bird, for 1 fish or 1 egg less"
      And Alice has Hooded Warbler and Carolina Wren in forest
      And Wild Turkey has 2 eggs
      And Alice holds Spotted Owl
      And Alice has 2 rodents
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Alice cannot play Spotted Owl in forest paying 2 rodents and no eggs
      When Alice plays Spotted Owl in forest paying 2 rodents and 1 egg
      And Alice declines Spotted Owl
      Then Wild Turkey has 1 egg

    Scenario Outline: <less> eggs less in a column that costs 2 leaves <due> to pay
      Given Wild Turkey has the brown power "play another bird in this row, for <less> eggs less"
      And Alice has Hooded Warbler and Carolina Wren in forest
      And Wild Turkey has <due> eggs
      And Alice holds California Condor
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      And Alice plays California Condor in forest
      And Alice declines California Condor
      Then Wild Turkey has no eggs

      Examples:
        | less | due |
        | 1    | 1   |
        | 2    | 0   |

    Scenario: Of three wild icons, one is left unpaid
      Given Wild Turkey has the brown power "play another bird, for 1 fish or 1 egg less"
      And Alice holds Whooping Crane
      And Alice has 2 seeds
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Alice cannot play Whooping Crane in wetland paying 1 seed
      When Alice plays Whooping Crane in wetland paying 2 seeds
      And Alice declines Whooping Crane
      Then Alice has no food

  Rule: Cards pay only for the icons of their food

    Scenario: A wild icon still takes a token
      Given Trumpeter Swan has the white power "hand cards may pay for this bird's seed icons, one for each, and are tucked here"
      And Alice holds Trumpeter Swan, Mallard, Osprey and Brant
      And Alice has 1 fish
      When Alice chooses to play a bird
      Then Alice cannot play Trumpeter Swan in wetland paying Mallard, Osprey, Brant and no food
      When Alice plays Trumpeter Swan in wetland paying Mallard, Osprey and 1 fish
      Then Trumpeter Swan has 2 tucked cards
      And Alice has no food

  Rule: A cache pays only with its own food

    Scenario: A cached seed stands in for no fish or rodent
      Given Wild Turkey has the brown power "any seed cached here may be spent"
      And Wild Turkey has 2 cached seeds
      And Alice has 2 fish and 2 rodents
      And Trumpeter Swan has the brown power "give up 1 fish and give up 1 rodent"
      And Alice has Trumpeter Swan in wetland
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Trumpeter Swan
      Then Alice has 1 fish and 1 rodent
      And Wild Turkey has 2 cached seeds
      And it is Bob's turn

    Scenario: Nor does a cached fish stand in for a seed
      Given Wild Turkey has the brown power "any fish cached here may be spent"
      And Wild Turkey has 2 cached fish
      And Alice has 2 seeds
      And Trumpeter Swan has the brown power "give up 1 seed"
      And Alice has Trumpeter Swan in wetland
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Trumpeter Swan
      Then Alice has 1 seed
      And Wild Turkey has 2 cached fish
      And it is Bob's turn

  Rule: A sideways bird that moves stands upright

    Scenario: It covers one slot of its new row
      Given the game includes the European expansion
      And Wild Turkey has the brown power "this bird may lie sideways across two slots of your forest, for the first one's eggs; while this bird is last in its row, move it to another row"
      And Wild Turkey lies sideways
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Wild Turkey is in grassland
      And Wild Turkey stands upright

  @rule.R8
  Rule: Only a gain can be waived

    Scenario Outline: "<power>" is no gain
      Given Wild Turkey has the brown power "<power>"
      And Alice holds Mallard and Osprey
      And Alice has 1 seed and 1 fish
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Alice cannot take no more
      And the reason is "Only a gain can be waived"

      Examples:
        | power                                     |
        | tuck 1 card from your hand here           |
        | give up 1 card from your hand             |
        | give up 1 food of any kind                |
        | cache 1 food of any kind of your own here |

    Scenario: What a card only allows is stopped instead
      Given Wild Turkey has the brown power "cache up to 2 seeds from the supply on any bird"
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Wild Turkey
      Then Alice cannot take no more
      And Alice can stop

  Rule: A power that has no line in the language is repeated like any other

    Scenario: It is a brown power
      Given the game includes the Asia expansion
      And Wild Turkey has the brown power "use another brown power in this row again"
      And Alice has Verditer Flycatcher in forest
      When Alice chooses to gain food
      And Alice takes no more
      And Alice declines Verditer Flycatcher
      And Alice activates Wild Turkey
      Then Verditer Flycatcher was activated

    Scenario: It is no hunt
      Given the game includes the Asia expansion
      And Wild Turkey has the brown power "let a predator in this row hunt again"
      And Alice has Verditer Flycatcher in forest
      When Alice chooses to gain food
      And Alice takes no more
      And Alice declines Verditer Flycatcher
      Then Wild Turkey was skipped
