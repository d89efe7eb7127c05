@handler.tuckAndGainFoodOfChoice
Feature: Tucking a card to gain a choice of food
  Pygmy Nuthatch takes one card from its owner's hand, which is tucked behind it
  for a point. She then gains either one invertebrate or one seed from the
  supply, to spend as she likes.

  Rule: One card buys one invertebrate or one seed

    @rule.R24
    Scenario Outline: Pygmy Nuthatch tucks for 1 <food>
      Given Alice has Pygmy Nuthatch in forest
      And Alice holds Brant and Bobolink
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Pygmy Nuthatch
      And Alice tucks Brant
      And Alice takes 1 <food> from the supply
      Then Alice has 1 <food> and no <other>
      And Pygmy Nuthatch has Brant tucked behind it
      And Alice scores 2 points from birds

      Examples:
        | food         | other         |
        | invertebrate | seeds         |
        | seed         | invertebrates |

    Scenario: Alice cannot have another food, or both
      Given Alice has Pygmy Nuthatch in forest
      And Alice holds Brant
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Pygmy Nuthatch
      Then Alice cannot take 1 fruit from the supply
      And Alice cannot take 1 invertebrate and 1 seed from the supply
      When Alice takes 1 seed from the supply
      Then Alice has 2 food in total
      And Pygmy Nuthatch has no cached food

    @rule.R24
    Scenario: The card is gone before the food is chosen
      Given Alice has Pygmy Nuthatch in forest
      And Alice holds Brant and Bobolink
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice activates Pygmy Nuthatch
      And Alice tucks Bobolink
      Then Alice is asked to take food from the supply
      And Alice does not hold Bobolink
      When Alice takes 1 seed from the supply
      Then the birdfeeder holds invertebrate, seed, fish and fruit

  Rule: The power is optional, and no card means no food

    @rule.R8 @rule.R24
    Scenario: Alice declines Pygmy Nuthatch
      Given Alice has Pygmy Nuthatch in forest
      And Alice holds Brant
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      And Alice declines Pygmy Nuthatch
      Then Pygmy Nuthatch was declined
      And Alice holds Brant
      And Alice has 1 food in total

    @rule.R24
    Scenario: Alice's hand is empty
      Given Alice has Pygmy Nuthatch in forest
      When Alice chooses to gain food
      And Alice takes 1 rodent from the birdfeeder
      Then Pygmy Nuthatch was skipped
      And Alice has 1 food in total
      And it is Bob's turn
