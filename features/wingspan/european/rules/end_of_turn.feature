Feature: Pink powers and the end of a turn
  Some things wait until a turn's brown powers are done. First the active player settles
  her own affairs, in any order: cards to keep one of, and discards that she owes. Then
  opponents' pink birds take the dice and cards that they have waited for. Only then is
  the tray refilled.

  Background:
    Given the game includes the European expansion

  @rule.E16
  Rule: A bird that follows the gain-food action sees the dice left at the end

    Background:
      Given a game with Alice, Bob and Carol
      And Alice has Eurasian Tree Sparrow in grassland

    @unsettled
    Scenario: Bob's Great Tit rolls a seed into a birdfeeder that had none
      Given Bob has Great Tit in forest
      And the birdfeeder holds fish, fruit and rodent
      And the next roll is seed, fish, fish, fruit and rodent
      When Bob chooses to gain food
      And Bob takes 1 fish from the birdfeeder
      And Bob activates Great Tit
      And Bob takes 1 fruit from the birdfeeder
      And Alice activates Eurasian Tree Sparrow
      And Alice takes 1 seed from the birdfeeder
      Then Alice has 1 seed
      And it is Carol's turn

    @rule.R30 @unsettled
    Scenario: With no seed after Bob's turn, the sparrow is still ready after Carol's
      Given Carol has Great Tit in forest
      And the birdfeeder holds fish, fruit and rodent
      And the next roll is seed, fish, fish, fruit and rodent
      When Bob chooses to gain food
      And Bob takes 1 fish from the birdfeeder
      And Carol chooses to gain food
      And Carol takes 1 fruit from the birdfeeder
      And Carol activates Great Tit
      And Carol takes 1 fruit from the birdfeeder
      And Alice activates Eurasian Tree Sparrow
      And Alice takes 1 seed from the birdfeeder
      Then Alice has 1 seed

    @rule.R15
    Scenario: Alice rerolls a lone die and finds a seed
      Given the birdfeeder holds fish and fruit
      And the next roll is seed, fish, fish, fruit and rodent
      When Bob chooses to gain food
      And Bob takes 1 fish from the birdfeeder
      And Alice activates Eurasian Tree Sparrow
      And Alice rerolls the birdfeeder
      And Alice takes 1 seed from the birdfeeder
      Then Alice has 1 seed

    @unsettled
    Scenario: A reroll that finds no seed uses the sparrow up
      Given Carol has Great Tit in forest
      And the birdfeeder holds fish and fruit
      And the next roll is fish, fish, fruit, fruit and rodent
      And the next roll is seed, seed, seed, fruit and rodent
      When Bob chooses to gain food
      And Bob takes 1 fish from the birdfeeder
      And Alice activates Eurasian Tree Sparrow
      And Alice rerolls the birdfeeder
      And Carol chooses to gain food
      And Carol takes 1 fish from the birdfeeder
      And Carol activates Great Tit
      And Carol takes 1 fruit from the birdfeeder
      Then it is Alice's turn
      And Alice has no food

    @rule.R30 @unsettled
    Scenario: Passing up the reroll keeps the sparrow ready
      Given the birdfeeder holds fish and fruit
      And the next roll is seed, fish, fish, fruit and rodent
      When Bob chooses to gain food
      And Bob takes 1 fish from the birdfeeder
      And Alice declines Eurasian Tree Sparrow
      And Carol chooses to gain food
      And Carol takes 1 fruit from the birdfeeder
      Then Alice is asked whether to activate Eurasian Tree Sparrow

  @rule.E17
  Rule: A bird that follows a tuck answers any player but its owner

    Background:
      Given a game with Alice, Bob and Carol
      And Alice has European Goldfinch in forest
      And Carol has Horned Lark in grassland
      And Carol holds Mallard

    @unsettled
    Scenario: Carol's tuck in Bob's turn counts
      Given Bob holds Turkey Vulture
      When Bob plays Turkey Vulture in grassland
      And Carol activates Horned Lark
      And Alice activates European Goldfinch
      Then European Goldfinch has 1 tucked card
      And it is Carol's turn

    @rule.R28
    Scenario: Carol's tuck in Alice's own turn does not
      Given Alice holds Turkey Vulture
      When Alice plays Turkey Vulture in grassland
      And Carol activates Horned Lark
      Then Horned Lark has 1 tucked card
      And European Goldfinch was not triggered

    @unsettled
    Scenario: Snow Bunting ignores its owner's tuck, but answers the goldfinch's
      Given Carol has Snow Bunting in wetland
      And Carol holds Brant
      And Bob holds Turkey Vulture
      When Bob plays Turkey Vulture in grassland
      And Carol activates Horned Lark
      And Carol tucks Mallard
      Then Snow Bunting was not triggered
      When Alice activates European Goldfinch
      And Carol activates Snow Bunting
      And Carol tucks Brant
      And Carol draws 1 card from the deck
      Then Snow Bunting has Brant tucked behind it

  @rule.E17
  Rule: Snow Bunting draws after the active player's affairs, and before the refill

    @rule.M5
    Scenario: Alice finds the gap that Bob left in the tray
      Given Alice has Snow Bunting in grassland
      And Alice holds Mallard
      And Bob has Black Tern and Double-crested Cormorant in wetland
      And Bob has 1 fish
      And the tray shows Blue Jay, Bobolink and Bushtit
      When Bob chooses to draw cards
      And Bob draws Blue Jay and Bobolink from the tray
      And Bob activates Double-crested Cormorant
      And Alice activates Snow Bunting
      And Alice tucks Mallard
      And Bob activates Black Tern
      And Bob draws 1 card from the deck
      And Bob discards Blue Jay
      Then the tray shows Bushtit
      When Alice draws Bushtit from the tray
      Then the tray shows 3 cards

  @rule.E18
  Rule: The active player orders her own affairs

    Background:
      Given the deck starts with Mallard, Brant, Osprey, Willet, Killdeer, Anhinga, Bushtit and Bobolink

    @rule.R44
    Scenario: Alice keeps a card first, and may then give it up to Black Tern
      Given Alice has Great Crested Grebe and Black Tern in wetland
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Black Tern
      And Alice draws 1 card from the deck
      And Alice activates Great Crested Grebe
      And Alice draws 3 cards from the deck
      And Alice keeps Killdeer
      And Alice discards Killdeer
      Then Alice holds Mallard, Brant and Osprey
      And Alice holds 3 cards

    @rule.R44
    Scenario: Alice may as well discard first, and keep a card afterwards
      Given Alice has Great Crested Grebe and Black Tern in wetland
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Black Tern
      And Alice draws 1 card from the deck
      And Alice activates Great Crested Grebe
      And Alice draws 3 cards from the deck
      And Alice discards Mallard
      And Alice keeps Killdeer
      Then Alice holds Brant, Osprey and Killdeer
      And Alice holds 3 cards

    @rule.R44
    Scenario: With an empty hand Alice lets the discard lapse first, and then keeps a card
      Given Alice has Common Chiffchaff, Great Crested Grebe and Black Tern in wetland
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Black Tern
      And Alice draws 1 card from the deck
      And Alice activates Great Crested Grebe
      And Alice draws 2 cards from the deck
      And Alice activates Common Chiffchaff
      And Alice tucks Mallard behind Black Tern
      And Alice tucks Brant behind Great Crested Grebe
      And Alice tucks Osprey behind Common Chiffchaff
      And Alice chooses "discard from the hand"
      And Alice keeps Killdeer
      Then Alice holds Killdeer
      And it is Bob's turn

    @rule.E10
    Scenario: The card is still kept when a hunter has covered the grebe meanwhile
      Given Alice has Common Moorhen and Great Crested Grebe in wetland
      And Alice holds Red Kite
      And Alice has 1 fruit
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Great Crested Grebe
      And Alice draws 3 cards from the deck
      And Alice activates Common Moorhen
      And Alice plays Red Kite on top of Great Crested Grebe
      And Alice keeps Willet
      Then Alice holds Mallard, Brant and Willet
      And Alice holds 3 cards

    @unsettled
    Scenario: Two birds make two piles, and one card is kept from each
      Given Alice has Great Crested Grebe and Wilson's Storm Petrel in wetland
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Wilson's Storm Petrel
      And Alice draws 3 cards from the deck
      And Alice activates Great Crested Grebe
      And Alice draws 3 cards from the deck
      And Alice keeps Osprey
      Then Alice cannot keep Willet
      When Alice keeps Bushtit
      Then Alice holds Mallard, Brant, Osprey and Bushtit
      And Alice holds 4 cards
