Feature: Copies of other boxes' powers
  Tūī, Superb Lyrebird and Common Myna use a neighbour's brown power as if it were
  their own. That puts powers on birds, and in rows, that they were not printed for.

  Background:
    Given the game includes the European, Oceania and Asia expansions

  @rule.O14
  Rule: "This bird", "this row" and "this column" are the copier's

    @rule.E7
    Scenario: A copied theft robs the owner of the original, and caches on Tūī
      Given Alice has Tūī in forest
      And Bob has Eurasian Jay in forest
      And Bob has 1 seed
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      And Bob takes 1 invertebrate from the birdfeeder
      Then Tūī has 1 cached seed
      And Eurasian Jay has no cached food
      And Bob has 1 invertebrate and no seeds

    Scenario: Common Myna fills its own column, and not the partridge's
      Given Alice has Hooded Warbler and Blue-winged Warbler in forest
      And Alice has Wild Turkey and Common Myna in grassland
      And Bob has Red-Legged Partridge in grassland
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Wild Turkey
      And Alice activates Common Myna
      Then Common Myna has 1 egg
      And Blue-winged Warbler has 1 egg
      And Hooded Warbler has no eggs
      And Bob has no eggs

    Scenario Outline: Grandala's power looks for an egg laid on Common Myna: <case>
      Given Alice has Wild Turkey and Common Myna in grassland
      And Bob has Grandala in grassland with 1 egg
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on <bird>
      And <then>
      Then Common Myna has <tucked> tucked cards

      Examples:
        | case          | bird        | then                        | tucked |
        | there is one  | Common Myna | Alice activates Common Myna | 1      |
        | there is none | Wild Turkey | Alice ends the turn         | 0      |

    Scenario: A copied raven takes its egg from any bird but the copier
      Given Alice has Wild Turkey and Tūī in forest
      And Tūī has 1 egg
      And Bob has Common Raven in forest with 2 eggs
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      Then Tūī was skipped

    @rule.A3
    Scenario: A copied push of luck loses only what it cached on the copier this time
      Given Alice has Tūī in forest with 2 cached rodents
      And Bob has Forest Owlet in forest with 1 cached rodent
      And the next roll is rodent and fish
      And the next roll is fish and fruit/nectar
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      And Alice continues
      Then Tūī has 2 cached rodents
      And Forest Owlet has 1 cached rodent

    @rule.A6
    Scenario: A copied gift of the bird gives Tūī away
      Given Alice has Tūī in forest with 1 egg
      And Bob has Spotted Dove in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      And Alice moves Tūī to wetland
      And Alice draws 3 cards from the deck
      Then Bob has Tūī in wetland
      And Bob has Spotted Dove in forest
      And Tūī has no eggs
      And Alice has no birds

    @rule.E5
    Scenario: A copied Goldcrest plays a bird in Alice's forest
      Given Alice has Tūī in forest with 1 egg
      And Alice holds Barred Owl and Mallard
      And Bob has Goldcrest in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      Then Alice cannot discard Barred Owl
      When Alice discards Mallard
      And Alice plays Barred Owl in forest
      Then Alice has Tūī and Barred Owl in forest
      And Barred Owl was not triggered

    @rule.O6
    Scenario: A copied Rainbow Lorikeet spends Alice's nectar on Alice's mat
      Given Alice has Tūī in forest
      And Alice has 1 nectar
      And Bob has Rainbow Lorikeet in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      And Alice takes 1 invertebrate and 1 fruit from the birdfeeder
      Then Alice has spent 1 nectar in forest
      And Bob has spent 0 nectar in forest

    Scenario: A copied look to the right is a look to the right of Alice
      Given a game with Alice, Bob and Carol
      And Alice has Tūī in forest
      And Bob has Pesquet's Parrot in forest
      And Carol has 1 nectar
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      Then Alice has 1 nectar

    Scenario: Verditer Flycatcher's power, copied, pays for an invertebrate that Alice takes later
      Given Alice has American Redstart and Tūī in forest
      And Bob has Verditer Flycatcher in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      And Alice activates American Redstart
      And Alice takes 1 invertebrate from the birdfeeder
      Then Alice has 1 fruit
      And Bob has no food

  @rule.O14 @rule.E13
  Rule: A copied Coal Tit opens the copier's cache for one turn

    Scenario: The seed is spent in the same turn
      Given Alice has Cockatiel and Tūī in forest
      And Bob has Coal Tit in forest
      And the tray shows Mallard, Osprey and Brant
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      And Alice activates Cockatiel
      And Alice tucks Mallard
      Then Tūī has no cached food
      And Cockatiel has 1 tucked card

    Scenario: By the next turn it is an ordinary cache
      Given Alice has Tūī in forest
      And Alice holds Budgerigar
      And Bob has Coal Tit in forest
      When Alice chooses to gain food
      And Alice takes 1 fish from the birdfeeder
      And Alice takes no more
      And Alice activates Tūī
      And Bob passes
      Then Tūī has 1 cached seed
      And Alice cannot play Budgerigar in wetland

    Scenario: Seeds that were cached earlier are open too
      Given Alice has Peaceful Dove and Tūī in forest
      And Tūī has 2 cached seeds
      And Bob has Coal Tit in forest with 3 cached seeds
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      And Alice activates Peaceful Dove
      And Alice discards 3 seeds
      Then Peaceful Dove has 3 eggs
      And Tūī has no cached food
      And Coal Tit has 3 cached seeds

  @rule.O15
  Rule: Copies and repeats chain, and every chain ends

    @unsettled
    Scenario: Common Myna copies a repeat, and repeats a bird of its own row
      Given Alice has Scaly-Breasted Munia and Common Myna in grassland
      And Bob has Northern Mockingbird in grassland
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Common Myna
      And Alice activates Common Myna
      And Alice chooses "from the deck"
      And Alice declines Scaly-Breasted Munia
      Then Scaly-Breasted Munia has 1 tucked card
      And Common Myna has no tucked cards

    Scenario: A repeat is not worth copying into a row with nothing to repeat
      Given Alice has Common Myna in grassland
      And Bob has Gray Catbird and Wild Turkey in grassland
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Common Myna
      Then Common Myna was skipped

    @unsettled
    Scenario: A repeat of a copy of a copy: the seed lands on the first copier
      Given a game with Alice, Bob and Carol
      And Alice has Tūī and Gray Catbird in forest
      And Bob has Superb Lyrebird in forest
      And Carol has Carolina Chickadee in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Gray Catbird
      And Alice activates Tūī
      Then Tūī has 2 cached seeds
      And Gray Catbird has no cached food
      And Bob's mat is unchanged
      And Carol's mat is unchanged

    @unsettled
    Scenario: A copied repeat reaches Alice's other copier, which acts for itself
      Given a game with Alice, Bob and Carol
      And Alice has Superb Lyrebird and Tūī in forest
      And Bob has Gray Catbird in forest
      And Carol has Carolina Chickadee in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      And Alice declines Superb Lyrebird
      Then Superb Lyrebird has 1 cached seed
      And Tūī has no cached food

    Scenario: Two copiers, two repeaters and nothing to copy or repeat but each other
      Given Alice has Tūī and Gray Catbird in forest
      And Bob has Superb Lyrebird and Northern Mockingbird in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      Then Gray Catbird was skipped
      And Tūī was skipped
      And it is Bob's turn

    @rule.E19
    Scenario: A catch through a repeat of a copy is one catch for a vulture
      Given Alice has Tūī and Gray Catbird in forest
      And Bob has Barred Owl and Turkey Vulture in forest
      And the deck starts with Bushtit
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Gray Catbird
      And Bob declines Turkey Vulture
      Then Tūī has Bushtit tucked behind it
      And Alice is asked whether to activate Tūī

    @rule.R44 @unsettled
    Scenario: A draw, copied twice, owes two discards
      Given Alice has Tūī and Gray Catbird in forest
      And Bob has Wood Duck in forest
      And the deck starts with Mallard, Osprey, Brant and Willet
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Gray Catbird
      And Alice draws 2 cards from the deck
      And Alice activates Tūī
      And Alice draws 2 cards from the deck
      And Alice discards Mallard
      And Alice discards Brant
      Then Alice holds 2 cards
      And it is Bob's turn

    @rule.A6 @unsettled
    Scenario: A bird that was passed to Bob can be copied there in the same turn
      Given Alice has Tūī and Blue Rock-Thrush in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Blue Rock-Thrush
      And Alice moves Blue Rock-Thrush to forest
      And Alice draws 3 cards from the deck
      And Alice activates Tūī
      And Alice moves Tūī to grassland
      And Alice draws 3 cards from the deck
      Then Alice holds 6 cards
      And Bob has Blue Rock-Thrush and Tūī on the mat

  @rule.O14
  Rule: A copier that has moved takes its power along

    @rule.O6
    Scenario: From the wetland, a copied Rainbow Lorikeet still spends on the forest
      Given Alice has Tūī in forest
      And Alice has 1 nectar
      And Bob has Song Sparrow and Rainbow Lorikeet in forest
      When Alice chooses to gain food
      And Alice takes 1 invertebrate and 1 fruit from the birdfeeder
      And Alice activates Tūī
      And Alice chooses Song Sparrow
      And Alice moves Tūī to wetland
      And Bob passes
      And Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Tūī
      And Alice chooses Rainbow Lorikeet
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      Then Alice has spent 1 nectar in forest
      And Alice has spent 0 nectar in wetland

    Scenario: From the wetland, "this habitat" is the wetland
      Given Alice has Wild Turkey and Tūī in forest
      And Alice has Trumpeter Swan in wetland
      And Bob has Song Sparrow and Common Chaffinch in forest
      And the deck starts with Mallard and Osprey
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      And Alice chooses Song Sparrow
      And Alice moves Tūī to wetland
      And Bob passes
      And Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Tūī
      And Alice chooses Common Chaffinch
      Then Alice cannot tuck Mallard behind Wild Turkey
      When Alice tucks Mallard behind Trumpeter Swan
      And Alice tucks Osprey behind Tūī
      Then Alice scores 2 points from tucked cards

    @rule.E5
    Scenario: From the wetland, a copied Goldcrest still plays in the forest
      Given Alice has Tūī in forest
      And Bob has Song Sparrow and Goldcrest in forest
      And Alice has 1 nectar
      And the deck starts with Budgerigar and Osprey
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      And Alice moves Tūī to wetland
      And Bob passes
      And Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Tūī
      And Alice chooses Goldcrest
      And Alice discards Osprey
      And Alice plays Budgerigar in forest paying 1 nectar
      Then Alice has spent 1 nectar in forest
      And Alice has spent 0 nectar in wetland

    @rule.O15 @unsettled
    Scenario: In Bob's grassland, Tūī can be copied by Common Myna, which then looks in Bob's forest
      Given it is Bob's turn
      And Alice has Song Sparrow in forest
      And Alice has Common Myna in grassland
      And Bob has Carolina Chickadee and Tūī in forest
      When Bob chooses to gain food
      And Bob takes 1 fish and 1 rodent from the birdfeeder
      And Bob activates Tūī
      And Bob moves Tūī to grassland
      And Bob declines Carolina Chickadee
      And Alice chooses to lay eggs
      And Alice lays 2 eggs on Common Myna
      And Alice activates Common Myna
      Then Common Myna has 1 cached seed

  @rule.O14
  Rule: A copy keeps its own memory of the turn

    @rule.E13
    Scenario: Two copiers of Coal Tit each open their own cache
      Given Alice has Peaceful Dove, Superb Lyrebird and Tūī in forest
      And Bob has Coal Tit in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      And Alice activates Superb Lyrebird
      And Alice activates Peaceful Dove
      And Alice discards 2 seeds
      Then Peaceful Dove has 2 eggs
      And Alice scores 0 points from cached food

    @rule.E13
    Scenario: A copied Coal Tit does not open the cache of the bird that repeated the copy
      Given Alice has Peaceful Dove, Tūī and Gray Catbird in forest
      And Gray Catbird has 2 cached seeds
      And Bob has Coal Tit in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Gray Catbird
      And Alice repeats Tūī
      And Alice declines Tūī
      And Alice activates Peaceful Dove
      Then Alice cannot discard 2 seeds
      When Alice discards 1 seed
      Then Tūī has no cached food
      And Gray Catbird has 2 cached seeds

    @rule.A6 @rule.E13
    Scenario: Tūī's open cache is lost when Tūī is passed to Bob
      Given Alice has Peaceful Dove, Gray Catbird and Tūī in forest
      And Bob has Coal Tit and Spotted Dove in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      And Alice chooses Coal Tit
      And Alice activates Gray Catbird
      And Alice repeats Tūī
      And Alice chooses Spotted Dove
      And Alice moves Tūī to forest
      And Alice draws 3 cards from the deck
      Then Peaceful Dove was skipped
      And Tūī has no cached food
      And Bob has Tūī in forest

    @rule.M8
    Scenario: A copied European Robin looks at Alice's gains, and not at Bob's
      Given Alice has Tūī and Eastern Whipbird in forest
      And Bob has European Robin in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Eastern Whipbird
      And Alice takes no more
      And Alice activates Tūī
      Then Alice cannot take 1 seed from the supply
      And Alice can take 1 fish from the supply
