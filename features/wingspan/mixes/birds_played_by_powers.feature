Feature: Birds played in the middle of things
  Powers in every box play another bird, and some birds cover or replace another when
  they are played. Together they can change a row while it is being used.

  Background:
    Given the game includes the European, Oceania and Asia expansions

  @rule.E10 @rule.E12
  Rule: A power that names a row holds a covering bird to that row

    Scenario: Australian Reed Warbler's extra bird may cover a wetland bird only
      Given Alice has Wild Turkey in forest
      And Alice holds Australian Reed Warbler and Red Kite
      And Alice has 1 invertebrate
      When Alice plays Australian Reed Warbler in wetland
      And Alice activates Australian Reed Warbler
      Then Alice cannot play Red Kite on top of Wild Turkey
      When Alice plays Red Kite on top of Australian Reed Warbler
      Then Red Kite is in wetland

    @rule.O11
    Scenario: Magpie-Lark's two eggs are paid even for a bird that covers another
      Given it is round 4
      And Alice has Wild Turkey in forest with 2 eggs
      And Alice has Magpie-Lark in grassland
      And Alice holds Montagu's Harrier
      When the game ends
      And Alice activates Magpie-Lark
      And Alice plays Montagu's Harrier on top of Magpie-Lark
      Then Alice has no eggs
      And Montagu's Harrier has 1 tucked card

    @rule.E8 @rule.O11
    Scenario: Magpie-Lark plays a roller sideways, with no egg for its slots
      Given it is round 4
      And Alice has Wild Turkey in forest with 2 eggs
      And Alice has Killdeer, Bobolink and Magpie-Lark in grassland
      And Alice holds European Roller
      And Alice has 1 invertebrate and 1 rodent
      When the game ends
      And Alice activates Magpie-Lark
      And Alice plays European Roller sideways in grassland
      Then European Roller lies sideways
      And the game is over

    @rule.E11 @rule.O12
    Scenario: Grey Warbler's discount and Northern Goshawk's cards leave nothing else to pay
      Given Alice holds Grey Warbler, Northern Goshawk, Mallard and Osprey
      And Alice has 1 seed
      When Alice plays Grey Warbler in forest
      And Alice activates Grey Warbler
      And Alice plays Northern Goshawk in forest paying Mallard and Osprey
      Then Northern Goshawk has 2 tucked cards

    @rule.E5 @unsettled
    Scenario: A full forest does not stop Goldcrest from bringing in Southern Cassowary
      Given Alice has Hooded Warbler, Wild Turkey, Kea, Malleefowl and Goldcrest in forest
      And Alice holds Southern Cassowary and Mallard
      When Alice chooses to gain food
      And Alice takes 1 nectar from the seed/nectar die
      And Alice takes 1 fruit, 1 fish and 1 rodent from the birdfeeder
      And Alice activates Goldcrest
      And Alice discards Mallard
      And Alice plays Southern Cassowary in place of Kea paying 1 nectar, 1 fruit and 1 fish
      And Alice activates Southern Cassowary
      Then Southern Cassowary is in column 3
      And Alice has spent 1 nectar in forest

  @rule.E10 @unsettled
  Rule: The row goes on from where it was, without the birds that have gone

    Scenario: A brown bird that Southern Cassowary replaces is not visited, but the next one is
      Given Alice has Northern Cardinal, Spotted Towhee and Goldcrest in forest
      And Alice holds Southern Cassowary and Mallard
      And Alice has 2 nectar
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Goldcrest
      And Alice discards Mallard
      And Alice plays Southern Cassowary in place of Spotted Towhee paying 2 nectar and 1 fish
      And Alice declines Southern Cassowary
      And Alice activates Northern Cardinal
      Then Alice has 1 fruit and no seeds
      And it is Bob's turn

    @rule.O14
    Scenario: Tūī copies Goldcrest and is covered by the bird that it plays
      Given Alice has Northern Cardinal and Tūī in forest
      And Alice holds Red Kite and Mallard
      And Bob has Goldcrest in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      And Alice discards Mallard
      And Alice plays Red Kite on top of Tūī
      And Alice activates Northern Cardinal
      Then Red Kite has Tūī tucked behind it
      And it is Bob's turn

    @rule.R39
    Scenario: Gray Catbird repeats Goldcrest, and is covered in mid-repeat
      Given Alice has Northern Cardinal, Goldcrest and Gray Catbird in forest
      And Alice holds Red Kite and Mallard
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Gray Catbird
      And Alice repeats Goldcrest
      And Alice discards Mallard
      And Alice plays Red Kite on top of Gray Catbird
      And Alice activates Northern Cardinal
      Then Goldcrest was activated 1 time
      And it is Bob's turn

    @rule.R44
    Scenario: A covered Wood Duck's discard is still owed
      Given Alice has Goldcrest and Wood Duck in forest
      And Alice holds Red Kite
      And the deck starts with Mallard and Osprey
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Wood Duck
      And Alice draws 2 cards from the deck
      And Alice activates Goldcrest
      And Alice discards Mallard
      And Alice plays Red Kite on top of Wood Duck
      Then Alice holds no cards
      And the discard pile holds Mallard and Osprey

    @rule.E18
    Scenario: A covered grebe's cards still come at the end of the turn
      Given Alice has Common Moorhen and Great Crested Grebe in wetland
      And Alice holds Red Kite
      And Alice has 1 nectar
      And the deck starts with Wild Turkey, Kea, Mallard, Osprey and Brant
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Great Crested Grebe
      And Alice draws 3 cards from the deck
      And Alice activates Common Moorhen
      And Alice plays Red Kite on top of Great Crested Grebe
      And Alice keeps Osprey
      Then Alice holds 3 cards
      And the discard pile holds Mallard and Brant

    @rule.R39
    Scenario: A repeater may repeat the brown bird that has just been played
      Given Alice has Gray Catbird and Goldcrest in forest
      And Goldcrest has 1 egg
      And Alice holds Carolina Chickadee and Mallard
      And Alice has 1 seed
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Goldcrest
      And Alice discards Mallard
      And Alice plays Carolina Chickadee in forest paying 1 seed
      And Alice activates Gray Catbird
      Then Carolina Chickadee has 1 cached seed
      And it is Bob's turn

    @rule.A6 @rule.R25
    Scenario: A mover becomes rightmost when the bird beside it is passed away
      Given Alice has Song Sparrow and Spotted Dove in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Spotted Dove
      And Alice moves Spotted Dove to forest
      And Alice draws 3 cards from the deck
      And Alice activates Song Sparrow
      And Alice moves Song Sparrow to wetland
      Then Alice has no birds in forest
