@handler.huntByCost
Feature: Hunting a card by what it eats
  Brown Falcon turns up the top card of the deck, and catches it if its food
  cost shows an invertebrate or a rodent. A catch is tucked behind the falcon,
  and a miss is discarded.

  Background:
    Given the game includes the Oceania expansion

  Rule: The prey must cost an invertebrate or a rodent

    Scenario Outline: <prey>, which costs <cost>, is caught
      Given Alice has Brown Falcon in forest
      And Alice has Prothonotary Warbler in wetland
      And the deck starts with <prey> and House Wren
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Brown Falcon
      Then Brown Falcon has <prey> tucked behind it
      And Brown Falcon has 1 tucked card
      And the deck starts with House Wren
      And it is Bob's turn

      Examples:
        | prey           | cost              |
        | Hooded Warbler | two invertebrates |
        | Barred Owl     | a rodent          |

    @unsettled
    Scenario: One food of a slashed cost is enough
      No ruling says whether a food in a slashed cost counts. Here it does.

      Given Alice has Brown Falcon in forest
      And the deck starts with Mallard
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Brown Falcon
      Then Brown Falcon has Mallard tucked behind it

    @rule.O5 @unsettled
    Scenario Outline: <prey>, which costs <cost>, escapes
      Given Alice has Brown Falcon in forest
      And the deck starts with <prey>
      When Alice chooses to gain food
      And Alice takes no more
      And Alice activates Brown Falcon
      Then Brown Falcon has no tucked cards
      And the discard pile holds <prey>
      And Alice holds no cards

      Examples:
        | prey            | cost                  |
        | Common Loon     | a fish and any food   |
        | Eastern Rosella | a seed and two nectar |
        | Cedar Waxwing   | two fruit             |
