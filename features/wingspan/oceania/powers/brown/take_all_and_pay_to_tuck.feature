@handler.takeAllAndPayToTuck
Feature: Fishing a new birdfeeder for tucked cards
  Black Noddy rolls all five dice into the birdfeeder and takes every fish. Each
  of those fish can be kept, or given up to tuck a card from the deck.

  Background:
    Given the game includes the Oceania expansion

  Rule: Each fish caught is kept or turned into a tucked card

    Background:
      Given Alice has Black Noddy in wetland
      And Alice has Prothonotary Warbler in forest
      And Alice has 2 fish

    @rule.E15
    Scenario: Of three fish, Alice gives up two
      Given the next roll is fish, fish, fish, rodent and invertebrate
      And the deck starts with Brant and Bobolink
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Black Noddy
      Then Alice cannot discard 4 fish
      When Alice discards 2 fish
      Then Alice has 3 fish
      And Black Noddy has Brant and Bobolink tucked behind it
      And Black Noddy has 2 tucked cards
      And the birdfeeder holds rodent and invertebrate
      And it is Bob's turn

    Scenario: Alice keeps the whole catch
      Given the next roll is fish, fish, rodent, rodent and invertebrate
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Black Noddy
      And Alice stops
      Then Alice has 4 fish
      And Black Noddy has no tucked cards

    @rule.E15
    Scenario: Without a catch, older fish buy nothing
      Given the next roll is rodent, rodent, rodent, seed/nectar and invertebrate
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Black Noddy
      Then Alice's food is unchanged
      And Black Noddy has no tucked cards
      And the birdfeeder holds rodent, rodent, rodent, seed/nectar and invertebrate
      And it is Bob's turn

    @rule.R14 @unsettled
    Scenario: Five fish empty the birdfeeder, and the refill gives no more
      No ruling says whether fish in a refilled birdfeeder are taken too. Here they stay.

      Given the next roll is fish, fish, fish, fish and fish
      And the next roll is fish, fish, rodent, rodent and rodent
      When Alice chooses to draw cards
      And Alice takes no more
      And Alice activates Black Noddy
      And Alice takes 5 fish from the birdfeeder
      And Alice discards 5 fish
      Then Black Noddy has 5 tucked cards
      And Alice has 2 fish
      And the birdfeeder holds fish, fish, rodent, rodent and rodent
      And it is Bob's turn
