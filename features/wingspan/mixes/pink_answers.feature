Feature: Pink powers and the other boxes' birds
  A pink power waits for something that another player does. The other boxes bring
  new ways to tuck a card, to catch prey, to play a bird and to gain nectar.

  Background:
    Given the game includes the European, Oceania and Asia expansions

  @rule.M8 @unsettled
  Rule: Spangled Drongo answers any other player's nectar, on an opponent's turn

    @rule.R31
    Scenario: Nectar from the action's dice is answered before the brown powers
      Given Alice has Northern Cardinal in forest
      And Bob has Spangled Drongo in forest
      When Alice chooses to gain food
      And Alice takes 1 nectar from the fruit/nectar die
      And Alice takes 1 nectar from the seed/nectar die
      And Bob activates Spangled Drongo
      And Alice activates Northern Cardinal
      Then Bob has 1 nectar

    @rule.E7
    Scenario: Bob loses a nectar to a thief, and his drongo answers her gain
      Given Alice has Black-Headed Gull in wetland
      And Bob has 1 nectar
      And Bob has Spangled Drongo in forest
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Black-Headed Gull
      And Bob takes 1 fish from the birdfeeder
      And Bob activates Spangled Drongo
      Then Alice has 1 nectar
      And Bob has 1 nectar

    Scenario: Its owner's own gain is not answered, even on Alice's turn
      Given Alice has Eurasian Jay in forest
      And Bob has 1 seed
      And Bob has Spangled Drongo in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Eurasian Jay
      And Bob takes 1 nectar from the fruit/nectar die
      Then Spangled Drongo was not triggered
      And it is Bob's turn

    @rule.R28
    Scenario: Nor is Bob's gain on its owner's turn
      Given Alice has Spangled Drongo and Silvereye in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Silvereye
      Then Spangled Drongo was not triggered
      And Alice has 1 nectar
      And Bob has 1 nectar

    Scenario: Nectar that goes straight to a cache is not gained
      Given Alice has the bonus card Omnivore Expert
      And Alice holds Red-Crowned Crane
      And Alice has 1 invertebrate and 2 seeds
      And Bob has Spangled Drongo in forest
      When Alice plays Red-Crowned Crane in wetland
      And Alice activates Red-Crowned Crane
      And Alice takes 2 nectar from the supply
      Then Spangled Drongo was not triggered
      And Red-Crowned Crane has 2 cached nectar

    Scenario: A vulture's nectar wakes a third player's drongo
      Given a game with Alice, Bob and Carol
      And Alice has Barred Owl in forest
      And Bob has Turkey Vulture in forest
      And Carol has Spangled Drongo in forest
      And the deck starts with Bushtit
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Barred Owl
      And Bob activates Turkey Vulture
      And Bob takes 1 nectar from the fruit/nectar die
      And Carol activates Spangled Drongo
      Then Carol has 1 nectar

    @rule.O21
    Scenario: A raven's nectar is answered like any other
      Given Alice has Wild Turkey and Common Raven in forest
      And Wild Turkey has 1 egg
      And Bob has Spangled Drongo in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Common Raven
      And Alice takes 2 nectar from the supply
      And Bob activates Spangled Drongo
      Then Bob has 1 nectar

  @rule.E17
  Rule: European Goldfinch and Snow Bunting answer a tuck from any box

    Scenario Outline: <bird> tucks <source>
      Given Alice has <bird> in forest
      And Bob has European Goldfinch in forest
      And the tray shows Bushtit, Osprey and Mallard
      And the deck starts with Killdeer
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates <bird>
      And Bob activates European Goldfinch
      Then European Goldfinch has 1 tucked card
      And it is Bob's turn

      Examples:
        | bird       | source                 |
        | Budgerigar | from the tray          |
        | Rufous Owl | its prey from the tray |
        | Barred Owl | its prey from the deck |

    @rule.O14
    Scenario: A card that a copier tucks is answered
      Given Alice has Tūī in forest
      And Bob has Budgerigar and European Goldfinch in forest
      And the tray shows Bushtit, Osprey and Mallard
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Tūī
      And Bob activates European Goldfinch
      Then Tūī has Bushtit tucked behind it
      And European Goldfinch has 1 tucked card

    @rule.A10 @unsettled
    Scenario: Carol's tuck in Alice's offer to everyone wakes Bob's goldfinch
      Given a game with Alice, Bob and Carol
      And Alice has Great Hornbill in forest
      And Bob has European Goldfinch in grassland
      And Carol has Wild Turkey in forest
      And Carol holds Mallard
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Great Hornbill
      And Carol accepts
      And Bob activates European Goldfinch
      Then Wild Turkey has 1 tucked card
      And European Goldfinch has 1 tucked card

    @unsettled
    Scenario: Horned Lark's pink tuck wakes a third player's goldfinch
      Given a game with Alice, Bob and Carol
      And Alice holds Killdeer
      And Alice has 1 seed
      And Bob has Horned Lark in grassland
      And Bob holds Mallard
      And Carol has European Goldfinch in forest
      When Alice plays Killdeer in grassland
      And Bob activates Horned Lark
      And Carol activates European Goldfinch
      Then European Goldfinch has 1 tucked card

    @unsettled
    Scenario: The goldfinch's own tuck wakes a bunting that let the first one pass
      Given a game with Alice, Bob and Carol
      And Alice has Budgerigar in forest
      And the tray shows Bushtit, Osprey and Mallard
      And Bob has Snow Bunting in grassland
      And Bob holds Killdeer
      And Carol has European Goldfinch in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Budgerigar
      And Bob declines Snow Bunting
      And Carol activates European Goldfinch
      And Bob activates Snow Bunting
      And Bob draws Osprey from the tray
      Then Snow Bunting has Killdeer tucked behind it
      And Bob holds Osprey

    @rule.A4
    Scenario: Cards that a harrier turns up and loses were never tucked
      Given Alice has Eurasian Marsh-Harrier in wetland
      And Bob has European Goldfinch and Turkey Vulture in forest
      And the deck starts with Brant, Willet, Mallard and Osprey
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Eurasian Marsh-Harrier
      And Alice continues
      Then European Goldfinch was not triggered
      And Turkey Vulture was not triggered
      And it is Bob's turn

    @unsettled
    Scenario: Southern Cassowary's play is a play, but neither a tuck nor a catch
      Given Alice has Wild Turkey in forest with 2 tucked cards
      And Alice holds Southern Cassowary
      And Alice has 3 fruit
      And Bob has European Goldfinch, Turkey Vulture and Eastern Kingbird in forest
      When Alice plays Southern Cassowary in place of Wild Turkey
      And Bob activates Eastern Kingbird
      And Alice activates Southern Cassowary
      Then European Goldfinch was not triggered
      And Turkey Vulture was not triggered
      And Southern Cassowary has 4 eggs

  @rule.E19
  Rule: The vultures answer the catches of every box

    @unsettled
    Scenario: A kookaburra's catch goes to the supply, and is a catch all the same
      Given Alice has Laughing Kookaburra in forest
      And Bob has Turkey Vulture in forest
      And the next roll is fish, seed/nectar, seed/nectar, fruit/nectar and fruit/nectar
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Laughing Kookaburra
      And Bob activates Turkey Vulture
      And Bob takes 1 fruit from the birdfeeder
      Then Alice has 2 fish
      And Bob has 1 fruit

    Scenario: Common Green Magpie caches a rodent, but it is no predator
      Given Alice has Common Green Magpie in forest
      And Bob has Turkey Vulture in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 invertebrate from the birdfeeder
      And Alice activates Common Green Magpie
      And Alice caches the food
      Then Turkey Vulture was not triggered

    @rule.E7 @unsettled
    Scenario: Little Owl's theft is no hunt
      Given Alice has Little Owl in forest
      And Bob has 1 rodent
      And Bob has Turkey Vulture in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Little Owl
      And Bob takes 1 invertebrate from the birdfeeder
      Then Turkey Vulture was not triggered

    @rule.A3 @unsettled
    Scenario: A hunter that pushes its luck and loses all has caught nothing
      Given Alice has Forest Owlet in forest
      And Bob has Turkey Vulture in forest
      And the next roll is rodent and fish
      And the next roll is fish and fish
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Forest Owlet
      And Alice continues
      Then Turkey Vulture was not triggered

    @rule.E16 @unsettled
    Scenario: Sacred Kingfisher's pink catch feeds Carol's vulture, and not Bob's own or Alice's
      Given a game with Alice, Bob and Carol
      And Alice has Black Vulture in forest
      And Bob has Sacred Kingfisher and Black-billed Magpie in grassland
      And Carol has Turkey Vulture in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Bob activates Sacred Kingfisher
      And Carol activates Turkey Vulture
      And Carol takes 1 fruit from the birdfeeder
      Then Bob has 1 invertebrate
      And Black Vulture was not triggered
      And Black-billed Magpie was not triggered

    Scenario: Hooded Merganser repeats an Asian hunter, and neither a white nor a pink predator
      Given Alice has Sacred Kingfisher, Common Buzzard, Eurasian Kestrel and Hooded Merganser in wetland
      And the next roll is rodent, fish and fish
      When Alice chooses to draw cards
      And Alice draws 3 cards from the deck
      And Alice activates Hooded Merganser
      And Alice declines Eurasian Kestrel
      Then Eurasian Kestrel has 1 cached rodent
      And it is Bob's turn

  @rule.R35
  Rule: A bird that a brown power plays is played, and one that is passed is not

    @rule.E5
    Scenario: Goldcrest's new bird feeds Eastern Kingbird
      Given Alice has Goldcrest in forest with 1 egg
      And Alice holds Barred Owl and Mallard
      And Bob has Eastern Kingbird in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Goldcrest
      And Alice discards Mallard
      And Alice plays Barred Owl in forest
      And Bob activates Eastern Kingbird
      Then Bob has 1 invertebrate

    @rule.A6 @unsettled
    Scenario: Spotted Dove's arrival feeds nobody
      Given a game with Alice, Bob and Carol
      And Alice has Spotted Dove in forest
      And Bob has Eastern Kingbird in forest
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Spotted Dove
      And Alice moves Spotted Dove to forest
      And Alice draws 3 cards from the deck
      Then Carol has Spotted Dove in forest
      And Eastern Kingbird was not triggered

    Scenario: A pink bird that is covered answers no more
      Given Alice has Eastern Kingbird in forest
      And Alice holds Red Kite
      And Bob holds Budgerigar
      And Bob has 1 seed
      When Alice plays Red Kite on top of Eastern Kingbird
      And Bob plays Budgerigar in forest
      Then Alice has no food
      And it is Alice's turn

  @rule.R33
  Rule: The cuckoos of every box answer the action, once

    @rule.O2
    Scenario: Two trades for eggs are still one action
      Given Alice has Wild Turkey, American Woodcock and Blue-winged Warbler in grassland
      And Alice has 2 fish
      And Bob has Pheasant Coucal in grassland
      When Alice chooses to lay eggs with the trade
      And Alice lays 2 eggs on Wild Turkey
      And Alice discards 1 fish
      And Alice lays 1 egg on Wild Turkey
      And Alice discards 1 fish
      And Alice lays 1 egg on Wild Turkey
      And Bob activates Pheasant Coucal
      Then Pheasant Coucal has 1 egg
      And it is Bob's turn

    @rule.A5 @unsettled
    Scenario: Four cuckoos fill one small star nest, and the Asian two go past its limit
      Given Alice has Wild Turkey in forest
      And Bob has Common Cuckoo, Horsfield's Bronze-Cuckoo, Violet Cuckoo, Asian Koel and Bell's Vireo in forest
      When Alice chooses to lay eggs
      And Alice lays 1 egg on Wild Turkey
      And Bob activates Common Cuckoo
      And Bob activates Horsfield's Bronze-Cuckoo
      And Bob activates Violet Cuckoo
      And Bob activates Asian Koel
      Then Bell's Vireo has 4 eggs

    @rule.A5 @rule.O13
    Scenario: Violet Cuckoo overfills a flightless bird
      Given Alice has Wild Turkey in forest
      And Bob has Violet Cuckoo and Kākāpō in forest
      And Kākāpō has 2 eggs
      When Alice chooses to lay eggs
      And Alice lays 1 egg on Wild Turkey
      And Bob activates Violet Cuckoo
      Then Kākāpō has 3 eggs

  @rule.R31
  Rule: A pink gain is there for the brown powers that follow

    Scenario: Kererū sees the nectar that Bob's drongo has just gained
      Given Alice has Kererū in forest
      And Bob has Spangled Drongo in forest
      When Alice chooses to gain food
      And Alice takes 1 nectar from the fruit/nectar die
      And Alice takes 1 fish from the birdfeeder
      And Bob activates Spangled Drongo
      And Alice activates Kererū
      Then Alice has 2 nectar
      And Bob has 1 nectar

    @rule.E7
    Scenario: Little Owl cannot steal the rodent that Loggerhead Shrike has just cached
      Given Alice has Little Owl in forest
      And Bob has Loggerhead Shrike in grassland
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Bob activates Loggerhead Shrike
      Then Little Owl was skipped

    @rule.E7
    Scenario: Eurasian Jay steals the seed that a vulture has just taken
      Given Alice has Eurasian Jay and Rufous Owl in forest
      And Bob has Turkey Vulture in forest
      And the tray shows Bushtit, Osprey and Mallard
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Rufous Owl
      And Bob activates Turkey Vulture
      And Bob takes 1 seed from the birdfeeder
      And Alice activates Eurasian Jay
      And Bob takes 1 fruit from the birdfeeder
      Then Eurasian Jay has 1 cached seed
      And Bob has 1 fruit and no seeds

  @rule.R29 @unsettled
  Rule: A pink power is used once between its owner's turns, across the end of a round too

    Scenario: A drongo that has answered in round 1 stays quiet until Bob has had a turn in round 2
      Given a game with Alice, Bob and Carol
      And Bob has the first-player token
      And it is Alice's turn
      And Alice has 1 action cube left
      And Bob has 0 action cubes left
      And Carol has 0 action cubes left
      And Bob has Spangled Drongo in forest
      When Alice chooses to gain food
      And Alice takes 1 nectar from the fruit/nectar die
      And Bob activates Spangled Drongo
      And Carol chooses to gain food
      And Carol takes 1 nectar from the seed/nectar die
      Then Bob has no nectar
      And it is Alice's turn

    @rule.E17 @rule.M4
    Scenario: Snow Bunting's card comes before the teal powers, and Ruff can tuck it
      Given Alice has 1 action cube left
      And Bob has 0 action cubes left
      And Alice has Budgerigar in forest
      And the tray shows Bushtit, Osprey and Mallard
      And Bob has Snow Bunting and Ruff in grassland
      And Bob holds Killdeer
      When Alice chooses to gain food
      And Alice takes 1 fish and 1 rodent from the birdfeeder
      And Alice activates Budgerigar
      And Bob activates Snow Bunting
      And Bob draws Osprey from the tray
      And Bob activates Ruff
      And Bob tucks Osprey
      And Bob draws 1 card from the deck
      Then Ruff has Osprey tucked behind it
      And it is round 2
