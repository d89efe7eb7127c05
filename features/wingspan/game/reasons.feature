Feature: The referee's reasons
  A move that the rules forbid is refused, the game stays as it was, and the
  player is told why in the game's own words.

  Scenario: Choosing an action
    Given Alice has Wild Turkey and Hooded Warbler in forest
    Then Alice cannot pass
    And the reason is "There is no passing"
    And Alice cannot choose to gain food with the trade
    And the reason is "The forest offers no trade with 2 birds in it"
    And Alice cannot choose to play a bird
    And the reason is "Alice holds no bird that can be played now"
    And Alice cannot choose to play a bird with the trade
    And the reason is "Playing a bird has no trade"
    And Alice cannot choose to play a bird with the reset
    And the reason is "Playing a bird has no reset"

  Rule: A bird needs a row, food and eggs

    Background:
      Given Alice has Wild Turkey in grassland
      And Alice has Hooded Warbler, Blue Jay, Barred Owl, Pine Siskin and Bushtit in forest
      And Alice holds Killdeer, Mourning Dove, Bald Eagle and Trumpeter Swan
      And Alice has 2 seeds and 1 fruit

    Scenario Outline: No payment can put <bird> in the <habitat>
      Then Alice cannot play <bird> in <habitat>
      And the reason is "<reason>"

      Examples:
        | bird          | habitat   | reason                                                             |
        | Mallard       | wetland   | Alice does not hold Mallard                                        |
        | Killdeer      | forest    | Killdeer lives in the grassland or wetland, not in the forest      |
        | Mourning Dove | forest    | Alice's forest is full                                             |
        | Bald Eagle    | wetland   | costs fish + fish + rodent, but Alice has 2 seeds and 1 fruit      |
        | Killdeer      | grassland | The next column of the grassland costs 1 egg, but Alice has 0 eggs |

    Scenario: Just enough food, but no egg
      Given Alice has 1 seed and no fruit
      Then Alice cannot play Killdeer in grassland
      And the reason is "costs 1 egg, but Alice has 0 eggs"

    Scenario Outline: Killdeer is not paid with <payment>
      Given Wild Turkey has 1 egg
      And Blue Jay has 2 eggs
      Then Alice cannot play Killdeer in grassland paying <payment>
      And the reason is "<reason>"

      Examples:
        | payment                                                | reason                                         |
        | 1 invertebrate and 1 egg from Wild Turkey              | cannot pay 1 invertebrate out of 2 seeds       |
        | 1 fruit and 1 egg from Wild Turkey                     | costs invertebrate or seed, and 1 fruit is not |
        | 1 seed and 1 egg from Bushtit                          | Bushtit has 0 eggs, not 1                      |
        | 1 seed and 1 egg from Mallard                          | Mallard is not on Alice's mat                  |
        | 1 seed and no eggs                                     | costs 1 egg, not 0                             |
        | 1 seed, 1 egg from Wild Turkey and 1 egg from Blue Jay | costs 1 egg, not 2                             |

  Rule: Every other question has its own limits

    Scenario: An additional bird in the wrong row
      Given Alice holds Downy Woodpecker and Mourning Dove
      And Alice has Wild Turkey in grassland
      And Wild Turkey has 1 egg
      And Alice has 2 seeds
      When Alice plays Downy Woodpecker in forest
      And Alice activates Downy Woodpecker
      Then Alice cannot play Mourning Dove in wetland
      And the reason is "This additional bird must go in the forest"

    Scenario: A starting hand
      Given the game starts at the deal
      And Alice is dealt Mallard, Osprey, Brant, Willet and Killdeer
      And Alice is dealt the bonus cards Falconer and Oologist
      Then Alice cannot start with Blue Jay and the bonus card Falconer, giving up 1 seed
      And the reason is "leaves no Blue Jay to keep"
      And Alice cannot start with Mallard and Brant and the bonus card Falconer, giving up 2 seeds
      And the reason is "Alice cannot pay 2 seeds"
      And Alice cannot start with Mallard and Brant and the bonus card Falconer, giving up 1 seed
      And the reason is "Keeping 2 birds costs 2 food, not 1"

    Scenario: Dice
      Given the birdfeeder holds seed and fruit
      When Alice chooses to gain food
      Then Alice cannot take 1 invertebrate from the birdfeeder
      And the reason is "No die in the birdfeeder shows an invertebrate"
      And Alice cannot take 1 seed from the split die
      And the reason is "The birdfeeder holds seed and fruit"
      And Alice cannot reroll the birdfeeder
      And the reason is "only when all its dice show the same face"
      And Alice cannot take nothing from the birdfeeder
      And the reason is "Only a die that another player's power offers"
      And the reason is "To waive a gain, say"
      And Alice cannot take 1 seed and 1 fruit from the birdfeeder
      And the reason is "Alice has 1 die to take here, not 2"

    Scenario: A die for a power that names its food
      Given Alice has Indigo Bunting in grassland
      And the birdfeeder holds invertebrate and fish
      When Alice chooses to lay eggs
      And Alice activates Indigo Bunting
      Then Alice cannot take 1 fish from the birdfeeder
      And the reason is "This power takes invertebrate or fruit, not fish"
      And Alice cannot take 1 fruit from the birdfeeder
      And the reason is "No die in the birdfeeder shows a fruit"

    Scenario Outline: Laying <eggs>
      Given Alice has Wild Turkey and Hooded Warbler in forest
      And Hooded Warbler has 2 eggs
      When Alice chooses to lay eggs
      Then Alice cannot lay <eggs>
      And the reason is "<reason>"

      Examples:
        | eggs                     | reason                                                       |
        | 1 egg on Wild Turkey     | Alice must lay 2 eggs here, not 1                            |
        | 3 eggs on Wild Turkey    | Alice must lay 2 eggs here, not 3                            |
        | 2 eggs on Mallard        | Mallard is not on Alice's mat                                |
        | 2 eggs on Hooded Warbler | Hooded Warbler holds at most 3 eggs, and has room for 1 more |

    Scenario Outline: An egg that a power lays elsewhere, with room for <room> more
      Given Alice has Wild Turkey and Mourning Dove in forest
      And Wild Turkey has <eggs> eggs
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice activates Mourning Dove
      Then Alice cannot lay 1 egg on Wild Turkey
      And the reason is "This power lays on Mourning Dove"

      Examples:
        | eggs | room |
        | 4    | 1    |
        | 2    | 3    |

    Scenario: Paying an egg for food
      Given Alice has Wild Turkey and American Crow in grassland
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Wild Turkey and 1 egg on American Crow
      And Alice activates American Crow
      Then Alice cannot discard 1 egg from American Crow
      And the reason is "This egg must come from Wild Turkey, not from American Crow"
      And Alice cannot discard 2 eggs from Wild Turkey
      And the reason is "Alice must discard 1 egg here, not 2"
      And Alice cannot take 2 fish from the supply
      And the reason is "Alice must take 1 food here, not 2"

    Scenario: Paying a named food
      Given Alice has Canada Goose in grassland
      And Alice has 2 seeds and 1 fish
      When Alice chooses to lay eggs
      And Alice activates Canada Goose
      Then Alice cannot discard 1 fish
      And the reason is "This power is paid with seed, not fish"
      And Alice cannot discard 1 fruit
      And the reason is "Alice cannot pay 1 fruit out of 2 seeds and 1 fish"
      And Alice cannot discard 2 seeds
      And the reason is "Alice must discard 1 food here, not 2"

    Scenario: Tucking for a named food
      Given Alice has Dark-eyed Junco in grassland
      And Alice holds Mallard
      When Alice chooses to lay eggs
      And Alice activates Dark-eyed Junco
      Then Alice cannot tuck Brant
      And the reason is "Alice does not hold Brant"
      And Alice cannot decline the trade
      And the reason is "Only a trade can be declined here"
      And Alice cannot take 1 fish from the supply
      And the reason is "This gain is seed, not fish"

    Scenario: Drawing from a bare table
      Given the tray shows Mallard
      And the deck is empty
      When Alice chooses to draw cards
      Then Alice cannot draw Brant from the tray
      And the reason is "The tray does not show Brant"
      And Alice cannot draw 1 card from the deck
      And the reason is "No card can be drawn from the deck here"

    Scenario: A draw that must come from the deck
      Given Alice has Canvasback in wetland
      And the tray shows Mallard
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Canvasback
      Then Alice cannot draw Mallard from the tray
      And the reason is "This draw is from the deck only"

    Scenario: A draft
      Given Alice holds American Oystercatcher and Mallard
      And Alice has 2 invertebrates
      And the deck starts with Brant, Osprey and Willet
      When Alice plays American Oystercatcher in wetland
      And Alice activates American Oystercatcher
      And Alice draws 3 cards from the deck
      Then Alice cannot pick Mallard
      And the reason is "Mallard is not on offer: the choice is among Brant, Osprey and Willet"
      And Alice cannot pick Killdeer
      And the reason is "Killdeer is not on offer"

    Scenario: Bonus cards
      Given Alice holds California Condor
      And the bonus deck starts with Forester and Oologist
      When Alice plays California Condor in forest
      And Alice activates California Condor
      Then Alice cannot keep the bonus card Falconer
      And the reason is "Falconer is not on offer: the choice is among Forester and Oologist"

    @rule.R42 @unsettled
    Scenario: Who goes first
      Given Alice has Hermit Thrush in forest
      When Alice chooses to gain food
      And Alice takes 1 seed from the birdfeeder
      And Alice activates Hermit Thrush
      Then Alice cannot choose Alice to go first
      And the reason is "Alice gets nothing from this power"
      And Bob is asked to take food from the birdfeeder

    Scenario: Moving and repeating
      Given Alice has Mourning Dove, Gray Catbird and Song Sparrow in grassland
      When Alice chooses to lay eggs
      And Alice lays 3 eggs on Song Sparrow
      And Alice activates Song Sparrow
      Then Alice cannot move Song Sparrow to grassland
      And the reason is "Song Sparrow cannot move to the grassland"
      When Alice moves Song Sparrow to forest
      And Alice activates Gray Catbird
      Then Alice cannot repeat Song Sparrow
      And the reason is "Song Sparrow is not a bird in this row"
      And Alice is asked whether to activate Mourning Dove

  Rule: The expansions' mats and ways of playing a bird have their limits too

    Background:
      Given the game includes the European, Oceania and Asia expansions

    Scenario: A reset or a trade that the next slot does not show
      Given Alice has Common Blackbird in forest
      And Common Blackbird lies sideways
      And Alice has Wild Turkey in grassland
      And Alice has Mallard in wetland
      And Alice has 1 fish
      Then Alice cannot choose to gain food with the reset
      And the reason is "The forest offers no reset with 2 slots covered"
      And Alice cannot choose to gain food with the reset and the trade
      And the reason is "The forest offers no reset with 2 slots covered"
      And Alice cannot choose to lay eggs with the reset
      And the reason is "The grassland offers no reset with 1 bird in it"
      And Alice cannot choose to draw cards with the reset and the trade
      And the reason is "The wetland offers no trade with 1 bird in it"

    Scenario Outline: Alice cannot play <play>
      Given Alice has Wild Turkey, Hooded Warbler, Blue Jay and Barred Owl in forest
      And Wild Turkey has 2 eggs
      And Alice holds Common Blackbird, Mourning Dove, Red Kite, Bonelli's Eagle and Mallard
      And Alice has 1 invertebrate, 1 seed, 2 fruit and 2 rodents
      Then Alice cannot play <play>
      And the reason is "<reason>"

      Examples: Places
        | play                                | reason                                                                        |
        | Common Blackbird sideways in forest | Common Blackbird cannot lie sideways in the forest: two free slots are needed |
        | Mourning Dove sideways in wetland   | Mourning Dove cannot lie sideways in the wetland: no power allows it          |
        | Mourning Dove on top of Blue Jay    | Mourning Dove cannot be played on top of Blue Jay now                         |
        | Red Kite in place of Blue Jay       | Red Kite cannot be played in place of Blue Jay now                            |

      Examples: Payments
        | play                                                                      | reason                                                                              |
        | Red Kite on top of Blue Jay paying 1 rodent                               | Red Kite costs nothing on top of another bird                                       |
        | Mourning Dove in wetland paying Mallard                                   | Mallard cannot pay for Mourning Dove                                                |
        | Bonelli's Eagle in wetland paying 2 rodents and Osprey                    | Osprey cannot pay for Bonelli's Eagle                                               |
        | Bonelli's Eagle in wetland paying 1 rodent and Mallard                    | and 1 rodent and 1 card is not that price, even with two tokens standing in for one |
        | Bonelli's Eagle in wetland paying 2 rodents                               | and 2 rodents is not that price                                                     |
        | Bonelli's Eagle in wetland paying 2 rodents, 1 seed, Mallard and Red Kite | and 2 cards is not that price                                                       |

    Scenario: A sideways bird without its food
      Given Alice holds Grey Heron
      And Alice has 1 fish
      Then Alice cannot play Grey Heron sideways in wetland
      And the reason is "Grey Heron costs fish + fish, but Alice has 1 fish"

    Scenario: Nectar as one of two tokens
      Given Alice holds Mourning Dove
      And Alice has 1 nectar and 1 fish
      Then Alice cannot play Mourning Dove in forest paying 1 nectar and 1 fish
      And the reason is "standing in for one. Nectar is never one of the two"

    Scenario: A cache that may be spent counts among a player's food
      Given Alice has Coal Tit in forest with 1 cached seed
      And Alice holds Canada Goose
      And Alice has 2 fish
      Then Alice cannot play Canada Goose in wetland paying 2 seeds
      And the reason is "Alice cannot pay 2 seeds out of"
      And Alice cannot play Canada Goose in wetland paying 1 seed and 1 fish
      And the reason is "1 seed and 1 fish is not that price"

  Rule: The expansions' powers ask new questions, each with its own limits

    Background:
      Given the game includes the European, Oceania and Asia expansions

    Scenario: Which teal power comes next
      Given Alice has Black Redstart, Eurasian Magpie and Wild Turkey in grassland
      And Bob has 1 action cube on grassland
      When the round ends
      Then Alice cannot activate Wild Turkey
      And the reason is "The question is about Black Redstart or Eurasian Magpie, not Wild Turkey"

    Scenario: A choice of players
      Given a game with Alice, Bob and Carol
      And Alice has Eastern Whipbird in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Eastern Whipbird
      Then Alice cannot choose Alice
      And the reason is "Alice is not on offer: the choice is among Bob and Carol"
      And Alice cannot stop
      And the reason is "Only what a card says a player may do can be turned down here"

    Scenario: Caching on several birds
      Given Alice has Wild Turkey and Eurasian Nutcracker in forest
      And Alice has Mallard in wetland
      And Alice has 3 seeds
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Eurasian Nutcracker
      Then Alice cannot cache 1 fish on Mallard
      And the reason is "This power can cache seed on Wild Turkey or Eurasian Nutcracker now, not fish on Mallard"
      And Alice cannot cache 3 seeds on Wild Turkey
      And the reason is "Alice has 2 food to cache here, not 3"

    Scenario: Tucking behind several birds
      Given Alice has Trumpeter Swan, Bald Eagle and Mute Swan in wetland
      And Alice has Wild Turkey in forest
      And Alice holds Mallard, Osprey, Brant and Willet
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Mute Swan
      And Alice tucks Mallard behind Bald Eagle
      Then Alice cannot tuck Osprey behind Wild Turkey
      And the reason is "This card goes behind Trumpeter Swan or Mute Swan, not Wild Turkey"
      And Alice cannot tuck Osprey, Brant and Willet behind Mute Swan
      And the reason is "Alice has 2 cards to tuck here, not 3"

    Scenario: A draw that must suit the card
      Given Alice has Common Little Bittern in wetland
      And the tray shows Mallard, Wild Turkey and Killdeer
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Common Little Bittern
      Then Alice cannot draw Mallard from the tray
      And the reason is "This power draws Wild Turkey or Killdeer, not Mallard"

    Scenario Outline: Up to five seeds, out of three, are not <payment>
      Given Alice has House Sparrow in grassland
      And Alice has 3 seeds and 2 fish
      When the round ends
      And Alice activates House Sparrow
      Then Alice cannot discard <payment>
      And the reason is "<reason>"

      Examples:
        | payment            | reason                                     |
        | 4 seeds            | Alice may discard up to 3 food here, not 4 |
        | 1 fish             | This power is paid with seed, not fish     |
        | 2 fish             | This power is paid with seed, not fish     |
        | 2 seeds and 1 fish | This power is paid with seed, not fish     |
