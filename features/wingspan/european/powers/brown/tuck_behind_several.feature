@handler.tuckBehindSeveral @rule.E20
Feature: Tucking a card behind each bird of a row
  Common Chaffinch and Common Chiffchaff let their owner tuck cards from her hand
  behind the birds of their row, themselves included, but only one behind each.

  Background:
    Given the game includes the European expansion
    And Alice holds Mallard, Brant, Osprey, Willet, Killdeer and Bushtit

  Rule: Up to five birds take one card each

    Scenario Outline: <bird> serves a full forest, and no card is drawn
      Given Alice has <bird>, Wild Turkey, Hooded Warbler, Spotted Owl and Carolina Wren in forest
      When Alice chooses to gain food
      And Alice takes 1 seed, 1 fish and 1 fruit from the birdfeeder
      And Alice activates <bird>
      And Alice tucks Mallard behind <bird>
      And Alice tucks Brant behind Wild Turkey
      And Alice tucks Osprey behind Hooded Warbler
      And Alice tucks Willet behind Spotted Owl
      And Alice tucks Killdeer behind Carolina Wren
      Then Alice scores 5 points from tucked cards
      And Carolina Wren has Killdeer tucked behind it
      And Alice holds 1 card
      And it is Bob's turn

      Examples:
        | bird              |
        | Common Chaffinch  |
        | Common Chiffchaff |

  Rule: The birds are those of the row where it stands, and the owner may stop early

    Scenario: Common Chaffinch in the grassland
      Given Alice has Common Chaffinch, Wild Turkey and Bobolink in grassland
      And Alice has Hooded Warbler in forest
      When Alice chooses to lay eggs
      And Alice lays 3 eggs on Wild Turkey
      And Alice activates Common Chaffinch
      And Alice tucks Mallard behind Wild Turkey
      Then Alice cannot tuck Brant behind Wild Turkey
      And Alice cannot tuck Brant behind Hooded Warbler
      When Alice stops
      Then Wild Turkey has 1 tucked card
      And Alice holds 5 cards
      And it is Bob's turn

    Scenario: Common Chiffchaff in the wetland
      Given Alice has Common Chiffchaff, King Rail and Trumpeter Swan in wetland
      And Alice has Hooded Warbler in forest
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Common Chiffchaff
      And Alice tucks Mallard behind King Rail
      Then Alice cannot tuck Brant behind King Rail
      And Alice cannot tuck Brant behind Hooded Warbler
      When Alice stops
      Then King Rail has 1 tucked card
      And Alice holds 7 cards
      And it is Bob's turn
