Feature: Other ways to pay for a bird of prey
  Four hunters may be played on top of another bird for nothing, and four more may pay
  cards in place of rodents. Either way a card ends up behind the hunter, so opponents'
  pink birds see a bird played, a card tucked and a predator's success.

  Background:
    Given the game includes the European expansion

  @rule.E10
  Rule: A covered bird is only a tucked card

    Scenario: The covered bird's points and bonus are gone
      Given Alice has the bonus card Prairie Manager
      And Alice has Bobolink and Inca Dove in grassland
      And Alice holds Red Kite
      When Alice plays Red Kite on top of Bobolink
      Then Red Kite is in column 1
      And Alice scores 6 points from birds
      And Alice scores 0 points from bonus cards
      And Alice scores 1 point from tucked cards

    Scenario: Montagu's Harrier lives only in the grassland, wherever its prey could live
      Given Alice has Wild Turkey in forest
      And Alice has Bobolink in grassland
      And Bob has Inca Dove in grassland
      And Alice holds Montagu's Harrier
      Then Alice cannot play Montagu's Harrier on top of Wild Turkey
      And Alice cannot play Montagu's Harrier on top of Inca Dove
      And Alice can play Montagu's Harrier on top of Bobolink

    Scenario: No other bird may cover one, or take its place, even at its full price
      Given Alice has Bobolink in grassland
      And Alice holds Turkey Vulture
      Then Alice cannot play Turkey Vulture on top of Bobolink
      And Alice cannot play Turkey Vulture in place of Bobolink
      And Alice can play Turkey Vulture in forest

    @rule.E9
    Scenario: Over a sideways bird the hunter lies sideways too
      Given Alice has Grey Heron and Brant in wetland
      And Grey Heron lies sideways
      And Alice holds Eurasian Hobby
      When Alice plays Eurasian Hobby on top of Grey Heron
      Then Eurasian Hobby lies sideways
      And Brant is in column 3

    @unsettled
    Scenario: A full row is no obstacle
      Given Alice has Brant in wetland
      And Alice has 5 birds in wetland
      And Alice holds Common Buzzard
      When Alice plays Common Buzzard on top of Brant
      Then Common Buzzard is in column 1
      And Alice has 5 birds in wetland

    @rule.E12 @unsettled
    Scenario: The hunter covers the very Goldcrest that plays it, and the row goes on
      Given Alice has Northern Cardinal and Goldcrest in forest
      And Alice holds Common Buzzard and Mallard
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 seed from the birdfeeder
      And Alice activates Goldcrest
      And Alice plays Common Buzzard on top of Goldcrest
      And Alice activates Northern Cardinal
      Then Common Buzzard has Goldcrest tucked behind it
      And Alice has 1 fruit

    @unsettled
    Scenario: A brown bird that is covered before its turn never acts
      Given Alice has Northern Cardinal and Goldcrest in forest
      And Alice holds Common Buzzard and Mallard
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 seed from the birdfeeder
      And Alice activates Goldcrest
      And Alice plays Common Buzzard on top of Northern Cardinal
      Then Alice has no fruit
      And it is Bob's turn

  @rule.E11
  Rule: Cards pay for rodents, one for one, and never for eggs

    Scenario Outline: <bird> is one card short
      Given Alice holds <bird>
      And Alice holds <hand> cards
      Then Alice cannot play <bird> in <habitat>

      Examples: The hand includes the bird itself, which cannot pay
        | bird                   | habitat   | hand |
        | Bonelli's Eagle        | wetland   | 3    |
        | Eastern Imperial Eagle | grassland | 3    |
        | Northern Goshawk       | forest    | 2    |
        | Eurasian Sparrowhawk   | forest    | 1    |

    Scenario: The column's egg is still due, and a second card is refused
      Given Alice has Hooded Warbler in forest with 1 egg
      And Alice holds Eurasian Sparrowhawk, Mallard and Brant
      Then Alice cannot play Eurasian Sparrowhawk in forest paying Mallard and Brant
      When Alice plays Eurasian Sparrowhawk in forest paying Mallard
      Then Alice has no eggs
      And Alice holds Brant

    Scenario: One card cannot pay twice
      Given Alice holds Northern Goshawk, Mallard and Brant
      Then Alice cannot play Northern Goshawk in forest paying Mallard and Mallard
      When Alice plays Northern Goshawk in forest paying Mallard and Brant
      Then Northern Goshawk has 2 tucked cards

    Scenario: Cards buy no place in a full row
      Given Alice has Wild Turkey in grassland with 2 eggs
      And Alice has 5 birds in forest
      And Alice holds Eurasian Sparrowhawk and Mallard
      Then Alice cannot play Eurasian Sparrowhawk in forest paying Mallard

    Scenario: Cards pay for no other hunter
      Given Alice holds Common Buzzard, Barred Owl and Mallard
      Then Alice cannot play Common Buzzard in forest paying Mallard
      And Alice cannot play Barred Owl in forest paying Mallard

    @rule.R11
    Scenario: A card pays for one rodent, and two other tokens for the second
      Given Alice holds Northern Goshawk and Mallard
      And Alice has 2 fish
      When Alice plays Northern Goshawk in forest paying 2 fish and Mallard
      Then Northern Goshawk has 1 tucked card
      And Alice has no food

  @rule.E12
  Rule: Either way of paying is a play, a tuck and a catch

    Background:
      Given Bob has Turkey Vulture, European Goldfinch and Eastern Kingbird in forest
      And Alice has Hooded Warbler in forest with 1 egg
      And Alice holds Common Buzzard, Northern Goshawk, Mallard and Brant
      And Alice has 2 rodents

    @rule.R32 @unsettled
    Scenario Outline: Bob's three birds answer from left to right when Alice plays <play>
      When Alice plays <play>
      And Bob activates Turkey Vulture
      And Bob takes 1 fish from the birdfeeder
      And Bob activates European Goldfinch
      And Bob activates Eastern Kingbird
      Then Bob has 1 fish and 1 invertebrate
      And European Goldfinch has 1 tucked card
      And it is Bob's turn

      Examples:
        | play                                                   |
        | Common Buzzard on top of Hooded Warbler                |
        | Northern Goshawk in forest paying 1 rodent and Mallard |

    @unsettled
    Scenario: Two cards paid are one tuck and one catch
      When Alice plays Northern Goshawk in forest paying Mallard and Brant
      And Bob declines Turkey Vulture
      And Bob declines European Goldfinch
      And Bob declines Eastern Kingbird
      Then it is Bob's turn

    Scenario Outline: <bird> paid in food is only a play
      When Alice plays <bird> in forest paying <food>
      And Bob activates Eastern Kingbird
      Then Turkey Vulture was not triggered
      And European Goldfinch was not triggered

      Examples:
        | bird             | food      |
        | Common Buzzard   | 1 rodent  |
        | Northern Goshawk | 2 rodents |

  @rule.E12
  Rule: The printed cost is still the bird's cost

    Scenario: A bird that Downy Woodpecker plays may be paid for in cards
      Given Alice has Wild Turkey in grassland with 1 egg
      And Alice holds Downy Woodpecker, Eurasian Sparrowhawk and Mallard
      And Alice has 1 seed
      When Alice plays Downy Woodpecker in forest
      And Alice activates Downy Woodpecker
      And Alice plays Eurasian Sparrowhawk in forest paying Mallard
      Then Eurasian Sparrowhawk has Mallard tucked behind it
      And Alice has no eggs

    @unsettled
    Scenario: An eagle paid for in cards costs three food for a goal and a bonus card
      Given the round 1 goal is food cost of played birds
      And the goal board is blue
      And Alice has the bonus card Diet Specialist
      And Alice has Wild Turkey in grassland
      And Alice holds Bonelli's Eagle, Mallard, Brant and Osprey
      When Alice plays Bonelli's Eagle in forest paying Mallard, Brant and Osprey
      And the round ends
      Then Alice scores 5 points from the round 1 goal
      And Alice scores 3 points from bonus cards
