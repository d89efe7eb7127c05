Feature: Copying a neighbour's brown power
  Tūī copies a brown power in the forest of the player on its owner's left, and
  Superb Lyrebird one in the forest of the player on the right. The copier acts as if
  the power were printed on it. This is not a repeat, in which the other bird acts.

  Background:
    Given the game includes the Oceania expansion

  @rule.O14
  Rule: The gains and the costs are the copier's, and the original is untouched

    Scenario Outline: <copier> copies from the player on the <side>
      Given a game with Alice, Bob and Carol
      And Alice has <copier> in forest
      And Bob has Northern Cardinal in forest
      And Carol has Spotted Towhee in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates <copier>
      Then Alice has <gain>
      And Bob has no food
      And Carol has no food

      Examples:
        | copier          | side  | gain                 |
        | Tūī             | left  | 1 fruit and no seeds |
        | Superb Lyrebird | right | 1 seed and no fruit  |

    Scenario: The card comes from Alice's hand, and the card and the egg go to Tūī
      Given Alice has Tūī in forest
      And Alice holds Mallard
      And Bob has Bushtit in forest
      And Bob holds Osprey
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      Then Tūī has Mallard tucked behind it
      And Tūī has 1 egg
      And Bob's mat is unchanged
      And Bob's hand is unchanged

    Scenario: The copier's own egg limit holds
      Given Alice has Superb Lyrebird in forest with 1 egg
      And Bob has Mourning Dove in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      Then Superb Lyrebird was skipped
      And Mourning Dove has no eggs

    Scenario: Only a brown power, and only in the forest
      Given Alice has Tūī in forest
      And Bob has Cassin's Finch, Northern Cardinal and Blue-gray Gnatcatcher in forest
      And Bob has Spotted Towhee in grassland
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      Then Alice cannot choose Cassin's Finch
      And Alice cannot choose Spotted Towhee
      When Alice chooses Blue-gray Gnatcatcher
      Then Alice has 1 invertebrate and no fruit

  @rule.O14
  Rule: A copy has all the consequences of the power

    Scenario: A copied draw owes its discard at the end of the turn
      Given Alice has Northern Cardinal and Tūī in forest
      And Bob has Wood Duck in forest
      And the deck starts with Mallard and Osprey
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      And Alice draws 2 cards from the deck
      And Alice activates Northern Cardinal
      And Alice discards Osprey
      Then Alice holds 1 card
      And it is Bob's turn

    Scenario: A copied move takes Tūī out of the forest, and Forester still counts it
      Given Alice has the bonus card Forester
      And Alice has Hooded Warbler, Cassin's Finch and Tūī in forest
      And Bob has Song Sparrow and Cerulean Warbler in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      And Alice moves Tūī to wetland
      Then Tūī is in wetland
      And Song Sparrow is in forest
      And Alice scores 4 points from bonus cards

    Scenario: From the wetland, Tūī still copies in the neighbour's forest
      Given Alice has Tūī in forest
      And Bob has Song Sparrow and Northern Cardinal in forest
      And Bob has Mallard in wetland
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      And Alice chooses Song Sparrow
      And Alice moves Tūī to wetland
      And Bob passes
      And Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Tūī
      Then Alice cannot choose Mallard
      When Alice chooses Northern Cardinal
      Then Alice has 1 fruit

    Scenario: A copied hunt that succeeds feeds a vulture
      Given Alice has Tūī in forest
      And Bob has Barred Owl and Turkey Vulture in forest
      And the deck starts with Bushtit
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      And Bob activates Turkey Vulture
      And Bob takes 1 invertebrate from the birdfeeder
      Then Tūī has Bushtit tucked behind it
      And Bob has 1 invertebrate

  @rule.O15
  Rule: Repeating a copier repeats the copying

    Scenario: The second copy may be of another power
      Given Alice has Gray Catbird and Tūī in forest
      And Bob has Northern Cardinal and Carolina Chickadee in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      And Alice chooses Northern Cardinal
      And Alice activates Gray Catbird
      And Alice chooses Carolina Chickadee
      Then Alice has 1 fruit
      And Tūī has 1 cached seed
      And Gray Catbird has no cached food

    Scenario: A copier is no predator for Falconer, whatever it has copied
      Given Alice has the bonus card Falconer
      And Alice has Tūī in forest
      And Bob has Barred Owl in forest
      And the deck starts with Bushtit
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      Then Tūī has 1 tucked card
      And Alice scores 0 points from bonus cards

    Scenario: Hooded Merganser cannot repeat a copier that could copy a hunt
      Given Alice has Tūī in forest
      And Alice has Hooded Merganser in wetland
      And Bob has Song Sparrow and Barred Owl in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      And Alice chooses Song Sparrow
      And Alice moves Tūī to wetland
      And Bob passes
      And Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Tūī
      And Alice chooses Barred Owl
      Then Hooded Merganser was skipped
      And it is Bob's turn

  @rule.O15 @unsettled
  Rule: A copier may copy a repeat, or another copier

    Scenario: A copied repeat works in the copier's row
      Given Alice has Carolina Chickadee and Tūī in forest
      And Bob has Gray Catbird in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      And Alice activates Carolina Chickadee
      Then Carolina Chickadee has 2 cached seeds
      And Tūī has no cached food

    Scenario: A copied copy looks to the right of Alice, and not of Bob
      Given a game with Alice, Bob and Carol
      And Alice has Tūī in forest
      And Bob has Superb Lyrebird in forest
      And Carol has Carolina Chickadee in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      Then Tūī has 1 cached seed
      And Superb Lyrebird has no cached food

  @rule.O15
  Rule: No card's power comes twice in one chain of copies and repeats

    Scenario: Two copiers with only each other to copy do nothing
      Given Alice has Tūī in forest
      And Bob has Superb Lyrebird in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      Then Tūī was skipped
      And it is Bob's turn

    Scenario: A copied repeat cannot go back to the repeater that began the chain
      Given Alice has Northern Cardinal, Spotted Towhee, Tūī and Gray Catbird in forest
      And Bob has Northern Mockingbird in forest
      When Alice chooses to gain food
      And Alice takes 1 fish, 1 rodent and 1 invertebrate from the birdfeeder
      And Alice activates Gray Catbird
      And Alice repeats Tūī
      Then Alice cannot repeat Gray Catbird
      And Alice cannot repeat Tūī
      And Alice can repeat Northern Cardinal
