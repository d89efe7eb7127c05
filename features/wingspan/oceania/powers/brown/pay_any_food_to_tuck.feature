@handler.payAnyFoodToTuck
Feature: Paying any food to tuck a card
  For one token of any food, nectar included, Crimson Chat tucks the top card of
  the deck.

  Background:
    Given the game includes the Oceania expansion

  Rule: One token buys one tucked card

    @rule.O5 @rule.O6
    Scenario Outline: Alice pays 1 <food>
      Given Alice has Crimson Chat in grassland
      And Alice has Prothonotary Warbler in forest
      And Alice has 2 fish and 2 nectar
      And the deck starts with Brant
      When Alice chooses to lay eggs
      And Alice takes no more
      And Alice activates Crimson Chat
      And Alice discards 1 <food>
      Then Crimson Chat has Brant tucked behind it
      And Crimson Chat has 1 tucked card
      And Alice has 1 <food>
      And Alice has 3 food in total
      And Alice has spent <spent> nectar in grassland
      And it is Bob's turn

      Examples:
        | food   | spent |
        | fish   | 0     |
        | nectar | 1     |

    @rule.R12
    Scenario: Cached food cannot pay
      Given Alice has Crimson Chat in grassland with 1 cached seed
      When Alice chooses to lay eggs
      And Alice takes no more
      Then Crimson Chat was skipped
      And Crimson Chat has no tucked cards
