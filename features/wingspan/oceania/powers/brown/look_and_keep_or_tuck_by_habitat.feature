@handler.lookAndKeepOrTuckByHabitat
Feature: Looking for a wetland bird
  Grey Teal looks at the top three cards of the deck. One that can live in the
  wetland goes into its owner's hand or behind the teal. The others are
  discarded.

  Background:
    Given the game includes the Oceania expansion

  Rule: One wetland bird of the three is saved

    Background:
      Given Alice has Grey Teal in wetland
      And Alice has Prothonotary Warbler in forest

    @unsettled
    Scenario: Alice keeps a bird that lives in the wetland among other places
      No ruling says whether the bird must live only in the wetland. Here any bird that can live
      there will do.

      Given the deck starts with Brant, Wild Turkey, Killdeer and Mallard
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Grey Teal
      Then Alice cannot keep Wild Turkey
      And Alice cannot keep Mallard
      When Alice keeps Killdeer
      Then Alice holds Killdeer
      And Alice holds 1 card
      And Grey Teal has no tucked cards
      And the discard pile holds Brant and Wild Turkey
      And the deck starts with Mallard
      And it is Bob's turn

    Scenario: Alice tucks one instead
      Given the deck starts with Brant, Wild Turkey and Osprey
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Grey Teal
      Then Alice cannot tuck Wild Turkey
      When Alice tucks Brant
      Then Grey Teal has Brant tucked behind it
      And Grey Teal has 1 tucked card
      And Alice holds no cards
      And the discard pile holds Wild Turkey and Osprey
      And it is Bob's turn

    Scenario: With no wetland bird, all three are discarded
      Given the deck starts with Blue Jay, Wild Turkey and Bobolink
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Grey Teal
      Then the discard pile holds Blue Jay, Wild Turkey and Bobolink
      And Alice holds no cards
      And Grey Teal has no tucked cards
      And it is Bob's turn
