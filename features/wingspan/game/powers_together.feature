Feature: Powers together
  No rule is new here. These are the turns in which several powers meet, and
  in which a table of players is most likely to reach for the rulebook.

  @rule.R27
  Rule: Additional birds chain, and pink powers answer between them

    @rule.R31 @unsettled
    Scenario: Four birds in one turn, with a kingbird that waits for the third
      Given Alice has Wild Turkey in grassland
      And Wild Turkey has 4 eggs
      And Alice holds Downy Woodpecker, Red-eyed Vireo, Tufted Titmouse and Black Vulture
      And Alice has 3 fruit
      And Bob has Eastern Kingbird in wetland
      When Alice plays Downy Woodpecker in forest
      And Bob declines Eastern Kingbird
      And Alice activates Downy Woodpecker
      And Alice plays Red-eyed Vireo in forest
      And Bob declines Eastern Kingbird
      And Alice activates Red-eyed Vireo
      And Alice plays Tufted Titmouse in forest
      And Bob activates Eastern Kingbird
      And Alice activates Tufted Titmouse
      And Alice plays Black Vulture in forest
      Then Alice has Downy Woodpecker, Red-eyed Vireo, Tufted Titmouse and Black Vulture in forest
      And Wild Turkey has no eggs
      And Alice has 7 action cubes left
      And Bob has 1 invertebrate
      And it is Bob's turn

    Scenario: A chain stops when the eggs run out
      Given Alice has Wild Turkey in grassland
      And Wild Turkey has 1 egg
      And Alice holds Downy Woodpecker, Red-eyed Vireo and Black Vulture
      And Alice has 2 fruit
      When Alice plays Downy Woodpecker in forest
      And Alice activates Downy Woodpecker
      And Alice plays Red-eyed Vireo in forest
      Then Red-eyed Vireo was skipped
      And Alice holds Black Vulture
      And it is Bob's turn

    Scenario: House Wren, played as an additional bird, carries the chain on in that row
      Given Alice has Wild Turkey in forest
      And Wild Turkey has 2 eggs
      And Alice holds Savannah Sparrow, House Wren and Turkey Vulture
      And Alice has 2 invertebrates
      When Alice plays Savannah Sparrow in grassland
      And Alice activates Savannah Sparrow
      And Alice plays House Wren in grassland
      And Alice activates House Wren
      Then Alice cannot play Turkey Vulture in forest
      When Alice plays Turkey Vulture in grassland
      Then Alice has 3 birds in grassland

    Scenario: A chain ends in a clutch that reaches the bird that began it
      Given Alice has Wild Turkey in forest
      And Wild Turkey has 1 egg
      And Alice holds Savannah Sparrow and Bobolink
      And Alice has 1 invertebrate and 3 seeds
      When Alice plays Savannah Sparrow in grassland paying 1 seed
      And Alice activates Savannah Sparrow
      And Alice plays Bobolink in grassland
      And Alice activates Bobolink
      Then Savannah Sparrow has 1 egg
      And Bobolink has 1 egg
      And Wild Turkey has 1 egg

  @rule.R39
  Rule: A repeated power is the other bird's power, run again

    @rule.R41 @unsettled
    Scenario: A repeater cannot move a bird that it blocks
      Given Alice has Song Sparrow and Gray Catbird in forest
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      Then Gray Catbird was skipped
      And Song Sparrow was skipped
      And Alice has Song Sparrow and Gray Catbird in forest

    @rule.R41 @unsettled
    Scenario: A mover that stayed is moved by the repeater
      Given Alice has Gray Catbird and Song Sparrow in forest
      And Song Sparrow has 2 eggs
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice declines Song Sparrow
      And Alice activates Gray Catbird
      And Alice repeats Song Sparrow
      And Alice moves Song Sparrow to wetland
      Then Song Sparrow is in wetland
      And Song Sparrow has 2 eggs
      And Gray Catbird is in forest

    @rule.R41 @unsettled
    Scenario: A mover that has left cannot be repeated
      Given Alice has Northern Cardinal, Spotted Towhee, Gray Catbird and Song Sparrow in forest
      When Alice chooses to gain food
      And Alice takes 1 seed, 1 fish and 1 fruit from the birdfeeder
      And Alice activates Song Sparrow
      And Alice moves Song Sparrow to wetland
      And Alice activates Gray Catbird
      Then Alice cannot repeat Song Sparrow

    @rule.R38 @rule.R40 @unsettled
    Scenario: One hawk hunts four times, and its one catch feeds a vulture
      Given Alice has Red-tailed Hawk, Hooded Merganser, Gray Catbird and Northern Mockingbird in wetland
      And Bob has Turkey Vulture in forest
      And the deck starts with Mallard, Osprey, Brant, Wild Turkey, Bushtit, Trumpeter Swan and Bald Eagle
      When Alice chooses to draw cards
      And Alice draws 3 cards from the deck
      And Alice activates Northern Mockingbird
      Then Alice cannot repeat Gray Catbird
      When Alice repeats Red-tailed Hawk
      And Alice activates Gray Catbird
      And Alice repeats Hooded Merganser
      And Alice repeats Red-tailed Hawk
      And Bob activates Turkey Vulture
      And Bob takes 1 fish from the birdfeeder
      And Alice activates Hooded Merganser
      And Alice repeats Red-tailed Hawk
      And Alice activates Red-tailed Hawk
      Then Red-tailed Hawk was activated 4 times
      And Red-tailed Hawk has 1 tucked card
      And the discard pile holds Wild Turkey, Trumpeter Swan and Bald Eagle
      And Bob has 1 fish

    @rule.R38 @unsettled
    Scenario: A repeated catch is one catch, however many repeaters led to it
      Given Alice has Red-tailed Hawk, Hooded Merganser and Gray Catbird in wetland
      And Bob has Turkey Vulture in forest
      And the deck starts with Mallard, Osprey and Bushtit
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Gray Catbird
      And Alice repeats Hooded Merganser
      And Alice repeats Red-tailed Hawk
      And Bob declines Turkey Vulture
      Then Alice is asked whether to activate Hooded Merganser

    @rule.R44 @unsettled
    Scenario: A repeated draw owes a second discard, paid before the tray is refilled
      Given Alice has Ruddy Duck and Gray Catbird in wetland
      And the tray shows Mallard, Osprey and Brant
      And the deck starts with Killdeer, Blue Jay, Bushtit and Barn Owl
      When Alice chooses to draw cards
      And Alice draws Mallard and Osprey from the tray
      And Alice activates Gray Catbird
      And Alice repeats Ruddy Duck
      And Alice draws 2 cards from the deck
      And Alice activates Ruddy Duck
      And Alice draws 2 cards from the deck
      Then Alice holds 6 cards
      When Alice discards Mallard
      Then the tray shows Brant
      When Alice discards Barn Owl
      Then Alice holds 4 cards
      And the tray shows 3 cards
      And it is Bob's turn

    @rule.R44
    Scenario: A hand tucked away with the repeaters' help has no discard to pay
      Given Alice has Gray Catbird, Northern Mockingbird, Bushtit, Common Grackle and Black Tern in wetland
      And the deck starts with Mallard, Osprey, Brant and Killdeer
      When Alice chooses to draw cards
      And Alice draws 3 cards from the deck
      And Alice activates Black Tern
      And Alice draws 1 card from the deck
      And Alice activates Common Grackle
      And Alice tucks Mallard
      And Alice activates Bushtit
      And Alice tucks Osprey
      And Alice activates Northern Mockingbird
      And Alice repeats Bushtit
      And Alice tucks Brant
      And Alice activates Gray Catbird
      And Alice repeats Bushtit
      And Alice tucks Killdeer
      Then Bushtit has 3 tucked cards
      And Bushtit has 3 eggs
      And the discard pile is empty
      And it is Bob's turn

    Scenario: A repeated raven may spend the repeater's egg, but not its own
      Given Alice has Common Raven and Gray Catbird in forest
      And Common Raven has 1 egg
      And Gray Catbird has 1 egg
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice activates Gray Catbird
      And Alice repeats Common Raven
      Then Alice cannot discard 1 egg from Common Raven
      When Alice discards 1 egg from Gray Catbird
      And Alice takes 2 rodents from the supply
      Then Alice has 2 rodents
      And Common Raven was skipped

    Scenario: A repeated gift reaches everyone twice
      Given Alice has Osprey and Northern Mockingbird in wetland
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Northern Mockingbird
      And Alice repeats Osprey
      And Alice activates Osprey
      Then Alice has 2 fish
      And Bob has 2 fish

  @rule.R31 @rule.R37
  Rule: A vulture's pick changes the dice that a later hunter rolls

    Background:
      Given Alice has Barn Owl and Barred Owl in forest
      And Bob has Turkey Vulture in forest
      And the deck starts with Bushtit

    Scenario: One more die outside the birdfeeder is one more chance
      Given the next roll is seed, fish and rodent
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice activates Barred Owl
      And Bob activates Turkey Vulture
      And Bob takes 1 fruit from the birdfeeder
      And Alice activates Barn Owl
      Then Barn Owl has 1 cached rodent
      And the birdfeeder holds invertebrate and rodent

    Scenario: The vulture's reroll leaves the hunter a single die
      Given the birdfeeder holds seed, fish, fruit and fruit
      And the next roll is rodent, rodent, seed, seed and fish
      And the next roll is fruit
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice activates Barred Owl
      And Bob activates Turkey Vulture
      And Bob rerolls the birdfeeder
      And Bob takes 1 fish from the birdfeeder
      And Alice activates Barn Owl
      Then Barn Owl has no cached food
      And the birdfeeder holds rodent, rodent, seed and seed

    @rule.R14
    Scenario: The vulture takes the last die and leaves the hunter none
      Given the birdfeeder holds seed, fish and fruit
      And the next roll is rodent, rodent, seed, seed and fish
      When Alice chooses to gain food
      And Alice takes 1 seed and 1 fish from the birdfeeder
      And Alice activates Barred Owl
      And Bob activates Turkey Vulture
      And Bob takes 1 fruit from the birdfeeder
      Then Barn Owl was skipped
      And it is Bob's turn

  Rule: What happens early in a turn counts later in it

    @rule.R23
    Scenario: A fish from one bird feeds the next, and an egg from one pays another
      Given Alice has Killdeer, Mourning Dove, American White Pelican and Osprey in wetland
      When Alice chooses to draw cards
      And Alice draws 3 cards from the deck
      And Alice activates Osprey
      And Alice activates American White Pelican
      And Alice activates Mourning Dove
      And Alice activates Killdeer
      And Alice draws 2 cards from the deck
      Then American White Pelican has 2 tucked cards
      And Alice holds 5 cards
      And Alice has no food
      And Alice has no eggs

    @rule.R43
    Scenario: A bird that moves away makes its owner the player with the fewest
      Given Alice has Common Loon and Song Sparrow in wetland
      And Bob has Trumpeter Swan and Brant in wetland
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Song Sparrow
      And Alice moves Song Sparrow to forest
      And Alice activates Common Loon
      And Alice draws 1 card from the deck
      Then Alice holds 3 cards
      And Bob holds no cards
      And it is Bob's turn

    @rule.R31
    Scenario: A cuckoo's egg fills the nest before a shared egg can
      Given Alice has Lazuli Bunting in grassland
      And Bob has Yellow-billed Cuckoo and Hooded Warbler in forest
      And Hooded Warbler has 2 eggs
      When Alice chooses to lay eggs
      And Alice lays 2 eggs on Lazuli Bunting
      And Bob activates Yellow-billed Cuckoo
      And Alice activates Lazuli Bunting
      Then Lazuli Bunting has 3 eggs
      And Bob has 3 eggs
      And it is Bob's turn

    @rule.R28 @rule.R45
    Scenario: A pink egg in the round's last turn counts for the goal
      Given the round 1 goal is eggs in forest
      And each player has 1 action cube left
      And Alice has Yellow-billed Cuckoo and Hooded Warbler in forest
      When Alice passes
      And Bob chooses to lay eggs
      And Alice activates Yellow-billed Cuckoo
      Then Alice scores 4 points from the round 1 goal

  @rule.R43
  Rule: The birdfeeder or the deck can run out while everyone is served

    Background:
      Given a game with Alice, Bob and Carol

    @rule.R14
    Scenario: The second player empties the birdfeeder, and the third picks from five dice
      Given Alice has Anna's Hummingbird in wetland
      And the birdfeeder holds seed and fish
      And the next roll is rodent, fruit, fruit, invertebrate and invertebrate
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Anna's Hummingbird
      And Alice chooses Carol to go first
      And Carol takes 1 seed from the birdfeeder
      And Alice takes 1 fish from the birdfeeder
      And Bob takes 1 rodent from the birdfeeder
      Then Bob has 1 rodent
      And the birdfeeder holds fruit, fruit, invertebrate and invertebrate

    @rule.R21
    Scenario: The discards are reshuffled between two players' cards
      Given Alice has Canvasback in wetland
      And the deck holds only Mallard and Osprey
      And the discard pile holds Brant, Killdeer and Blue Jay
      And the next reshuffle starts with Killdeer and Blue Jay
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Canvasback
      Then Alice holds Mallard and Osprey
      And Bob holds Killdeer
      And Carol holds Blue Jay
      And the discard pile is empty

    @rule.R21 @unsettled
    Scenario: With no discards the last player goes without, though the tray is full
      Given Alice has Canvasback in wetland
      And the deck holds only Mallard, Osprey and Brant
      When Alice chooses to draw cards
      And Alice draws 1 card from the deck
      And Alice activates Canvasback
      Then Bob holds Brant
      And Carol holds no cards
      And the tray shows 3 cards
      And it is Bob's turn

    @rule.R21 @unsettled
    Scenario: The prey that a hawk let go is the card that its owner draws next
      Given Alice has Canvasback and Red-tailed Hawk in wetland
      And the deck holds only Mallard, Osprey and Trumpeter Swan
      When Alice chooses to draw cards
      And Alice draws 2 cards from the deck
      And Alice activates Red-tailed Hawk
      And Alice activates Canvasback
      Then Alice holds Mallard, Osprey and Trumpeter Swan
      And Bob holds no cards
      And Carol holds no cards

  Rule: Five players

    Background:
      Given a game with Alice, Bob, Carol, Dan and Eve

    @rule.R14 @rule.R43
    Scenario: Five players take the five dice, from the seat that the owner names
      Given Carol has Ruby-throated Hummingbird in wetland
      And the next roll is seed, seed, fish, fish and fruit
      When Carol chooses to draw cards
      And Carol draws 1 card from the deck
      And Carol activates Ruby-throated Hummingbird
      And Carol chooses Eve to go first
      And Eve takes 1 rodent from the birdfeeder
      And Alice takes 1 fish from the birdfeeder
      And Bob takes 1 fruit from the birdfeeder
      And Carol takes 1 seed from the birdfeeder
      And Dan takes 1 invertebrate from the birdfeeder
      Then the birdfeeder holds seed, seed, fish, fish and fruit
      And it is Dan's turn

    @rule.R32 @unsettled
    Scenario: One lay-eggs action is answered all round the table, and then a catch
      Given Carol has Northern Harrier in grassland
      And Dan has American Avocet and Trumpeter Swan in wetland
      And Eve has Barrow's Goldeneye and Prothonotary Warbler in wetland
      And Alice has Black Vulture in forest
      And Bob has Yellow-billed Cuckoo and Hooded Warbler in forest
      And the deck starts with Bushtit
      When Carol chooses to lay eggs
      And Dan activates American Avocet
      And Eve activates Barrow's Goldeneye
      And Bob activates Yellow-billed Cuckoo
      And Carol activates Northern Harrier
      And Alice activates Black Vulture
      And Alice takes 1 rodent from the birdfeeder
      Then Trumpeter Swan has 1 egg
      And Prothonotary Warbler has 1 egg
      And Hooded Warbler has 1 egg
      And Alice has 1 rodent
      And it is Dan's turn

    @rule.R28
    Scenario: Four opponents' turns bring one pink egg
      Given Alice has Yellow-billed Cuckoo and Hooded Warbler in forest
      When Bob chooses to lay eggs
      And Alice declines Yellow-billed Cuckoo
      And Carol chooses to lay eggs
      And Alice activates Yellow-billed Cuckoo
      And Dan chooses to lay eggs
      And Eve chooses to lay eggs
      Then it is Alice's turn
      And Hooded Warbler has 1 egg

    @rule.R20 @rule.R43 @rule.R42 @unsettled
    Scenario: Four players tied for the fewest share a tray of three
      Given Carol has Common Loon in wetland
      And the tray shows Mallard, Osprey and Brant
      And the deck starts with Killdeer and Blue Jay
      When Carol chooses to draw cards
      And Carol draws 1 card from the deck
      And Carol activates Common Loon
      And Dan draws Mallard from the tray
      And Eve draws Osprey from the tray
      And Alice draws Brant from the tray
      Then Bob holds Blue Jay
      And Carol holds 1 card
      And it is Dan's turn

    @rule.R43
    Scenario: Six cards go round five players and back to the oystercatcher
      Given Dan holds American Oystercatcher
      And Dan has 2 invertebrates
      And the deck starts with Mallard, Osprey, Brant, Killdeer, Blue Jay and Bushtit
      When Dan plays American Oystercatcher in wetland
      And Dan activates American Oystercatcher
      And Dan draws 6 cards from the deck
      And Dan picks Bushtit
      And Eve picks Mallard
      And Alice picks Blue Jay
      And Bob picks Osprey
      And Carol picks Killdeer
      Then Dan holds Bushtit and Brant
      And Carol holds Killdeer
      And it is Eve's turn
