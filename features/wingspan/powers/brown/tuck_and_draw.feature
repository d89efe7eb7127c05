@handler.tuckAndDraw
Feature: Tucking a card to draw a card
  These flocking birds take one card from their owner's hand, which is tucked
  behind them for a point. She then draws one card from the tray or the deck.
  The tuck comes first, so the new card cannot pay for itself.

  Rule: One card is tucked, then one is drawn

    @rule.R24
    Scenario Outline: <bird> in <habitat> tucks and draws
      Given Alice has <bird> in <habitat>
      And Alice holds Brant and Bobolink
      When Alice chooses to <action>
      And Alice <collects>
      And Alice activates <bird>
      And Alice tucks Brant
      And Alice draws 1 card from the deck
      Then <bird> has 1 tucked card
      And Alice holds <hand> cards
      And Alice scores <points> points from birds

      Examples:
        | bird                  | points | habitat   | action     | collects                            | hand |
        | American Coot         | 3      | wetland   | draw cards | draws 1 card from the deck          | 3    |
        | American Robin        | 1      | forest    | gain food  | takes 1 rodent from the birdfeeder  | 2    |
        | American Robin        | 1      | grassland | lay eggs   | lays 2 eggs on American Robin       | 2    |
        | Barn Swallow          | 1      | grassland | lay eggs   | lays 2 eggs on Barn Swallow         | 2    |
        | Barn Swallow          | 1      | wetland   | draw cards | draws 1 card from the deck          | 3    |
        | House Finch           | 3      | forest    | gain food  | takes 1 rodent from the birdfeeder  | 2    |
        | House Finch           | 3      | grassland | lay eggs   | lays 2 eggs on House Finch          | 2    |
        | House Finch           | 3      | wetland   | draw cards | draws 1 card from the deck          | 3    |
        | Purple Martin         | 2      | grassland | lay eggs   | lays 2 eggs on Purple Martin        | 2    |
        | Purple Martin         | 2      | wetland   | draw cards | draws 1 card from the deck          | 3    |
        | Ring-billed Gull      | 4      | wetland   | draw cards | draws 1 card from the deck          | 3    |
        | Tree Swallow          | 3      | wetland   | draw cards | draws 1 card from the deck          | 3    |
        | Violet-green Swallow  | 3      | forest    | gain food  | takes 1 rodent from the birdfeeder  | 2    |
        | Violet-green Swallow  | 3      | grassland | lay eggs   | lays 2 eggs on Violet-green Swallow | 2    |
        | Violet-green Swallow  | 3      | wetland   | draw cards | draws 1 card from the deck          | 3    |
        | Yellow-rumped Warbler | 1      | forest    | gain food  | takes 1 rodent from the birdfeeder  | 2    |

    @rule.R19 @rule.R24
    Scenario: The card that Alice is about to draw cannot be the one tucked
      Given Alice has American Robin in grassland
      And Alice holds Wood Stork and Inca Dove
      And the tray shows Brant, Bobolink and King Rail
      When Alice chooses to lay eggs
      And Alice activates American Robin
      Then Alice is asked to tuck a card
      And Alice cannot tuck Brant
      When Alice tucks Wood Stork
      And Alice draws Brant from the tray
      Then American Robin has Wood Stork tucked behind it
      And Alice holds Inca Dove and Brant
      And Alice does not hold Wood Stork

    @rule.R23
    Scenario: The card drawn by one bird is tucked behind the next
      Given Alice has Purple Martin and American Robin in grassland
      And Alice holds Brant
      And the deck starts with Bobolink and King Rail
      When Alice chooses to lay eggs
      And Alice lays 3 eggs on American Robin
      And Alice activates American Robin
      And Alice draws 1 card from the deck
      And Alice activates Purple Martin
      And Alice draws 1 card from the deck
      Then American Robin has Brant tucked behind it
      And Purple Martin has Bobolink tucked behind it
      And Alice holds King Rail

    @rule.R21 @unsettled
    Scenario: With nothing left to draw, the tuck still earns its point
      Given Alice has American Robin in grassland
      And Alice holds Brant
      And the tray is empty
      And the deck is empty
      When Alice chooses to lay eggs
      And Alice activates American Robin
      And Alice tucks Brant
      Then Alice scores 1 point from tucked cards
      And Alice holds no cards
      And it is Bob's turn

  Rule: The power is optional, and no tuck means no draw

    @rule.R8 @rule.R24
    Scenario: Alice declines American Robin
      Given Alice has American Robin in grassland
      And Alice holds Brant
      When Alice chooses to lay eggs
      And Alice declines American Robin
      Then American Robin was declined
      And American Robin has no tucked cards
      And Alice holds Brant
      And Alice holds 1 card

    @rule.R12 @rule.R24
    Scenario: Alice's hand is empty, and tucked cards cannot be used again
      Given Alice has American Robin in grassland
      And American Robin has 2 tucked cards
      When Alice chooses to lay eggs
      Then American Robin was skipped
      And American Robin has 2 tucked cards
      And Alice holds no cards
