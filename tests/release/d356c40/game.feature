@recorded
Feature: Recorded game 7 for 2 players
  The expectations here come from the engine, not from the rulebook.

  # Played by Alice (greedy) and Bob (random).
  Scenario: The whole game
    Given a game with Alice and Bob
    And the game starts at the deal
    And Bob has the first-player token
    And it is Bob's turn
    And the goal board is green
    And the round 1 goal is eggs in forest
    And the round 2 goal is cavity nesting birds with eggs
    And the round 3 goal is bowl nesting birds with eggs
    And the round 4 goal is eggs in platform nests
    And Alice is dealt Franklin's Gull, Hermit Thrush, Osprey, Purple Gallinule and Bushtit
    And Alice is dealt the bonus cards Falconer and Passerine Specialist
    And Bob is dealt Prothonotary Warbler, Brown-headed Cowbird, Common Loon, Dickcissel and Yellow-rumped Warbler
    And Bob is dealt the bonus cards Oologist and Bird Feeder
    And the birdfeeder holds invertebrate, invertebrate, seed, seed/invertebrate and seed/invertebrate
    And the tray shows Cooper's Hawk, Northern Cardinal and Spotted Sandpiper
    And the deck starts with Purple Martin, Cassin's Sparrow, Clark's Grebe, Violet-green Swallow and Horned Lark
    And the deck continues with California Quail, Swainson's Hawk, Barred Owl, Yellow-breasted Chat and Ferruginous Hawk
    And the deck continues with Cassin's Finch, Black Vulture, White-breasted Nuthatch, Blue-winged Warbler and Acorn Woodpecker
    And the deck continues with Chimney Swift, Fish Crow, Grasshopper Sparrow, Wild Turkey and Burrowing Owl
    And the deck continues with House Wren, Peregrine Falcon, Red-breasted Nuthatch, Baird's Sparrow and Red-bellied Woodpecker
    And the deck continues with Red-tailed Hawk, Mourning Dove, Cedar Waxwing, Golden Eagle and Black-necked Stilt
    And the deck continues with Gray Catbird, Chipping Sparrow, Ring-billed Gull, Blue Grosbeak and Pied-billed Grebe
    And the deck continues with Great Egret, Roseate Spoonbill, American Robin, American Coot and Black-crowned Night-Heron
    And the deck continues with Western Tanager, Atlantic Puffin, Wood Duck, Common Yellowthroat and Great Blue Heron
    And the deck continues with California Condor, Brewer's Blackbird, Black-bellied Whistling-Duck, Cerulean Warbler and Eastern Phoebe
    And the next roll is fish, fish, fish, rodent and seed
    And the next roll is fish, fruit, rodent, seed and seed/invertebrate
    And the next roll is fish, rodent, seed, seed/invertebrate and seed/invertebrate
    And the next roll is fish, fruit, fruit, invertebrate and seed
    And the next roll is rodent, seed, seed, seed/invertebrate and seed/invertebrate
    And the next roll is fruit, invertebrate, rodent, seed and seed/invertebrate
    And the next roll is fruit, fruit, invertebrate, seed/invertebrate and seed/invertebrate

    # The starting hands
    When Bob starts with Prothonotary Warbler, Common Loon, Yellow-rumped Warbler and Brown-headed Cowbird and the bonus card Oologist, giving up 1 fruit, 1 fish, 1 rodent and 1 invertebrate
    And Alice starts with Purple Gallinule and Hermit Thrush and the bonus card Falconer, giving up 1 fish and 1 rodent
    Then Alice has 0 fish and 0 rodents
    And Alice holds Purple Gallinule and Hermit Thrush
    And Alice holds 2 cards
    And Alice has the bonus card Falconer
    And Bob has 0 invertebrates, 0 fish, 0 fruit and 0 rodents
    And Bob holds Prothonotary Warbler, Common Loon, Yellow-rumped Warbler and Brown-headed Cowbird
    And Bob holds 4 cards
    And Bob has the bonus card Oologist
    And the discard pile holds Dickcissel, Franklin's Gull, Osprey and Bushtit
    And it is Bob's turn

    # Round 1, turn 1
    When Bob chooses to lay eggs
    Then Bob has 7 action cubes left
    And it is Alice's turn

    # Round 1, turn 2
    When Alice chooses to play a bird
    And Alice plays Purple Gallinule in wetland paying 1 invertebrate, 1 seed and 1 fruit
    Then Alice has 0 invertebrates, 0 seeds and 0 fruit
    And Alice holds 1 card
    And Alice has Purple Gallinule in wetland
    And Alice has 7 action cubes left
    And it is Bob's turn

    # Round 1, turn 3
    When Bob chooses to lay eggs
    Then Bob has 6 action cubes left
    And it is Alice's turn

    # Round 1, turn 4
    When Alice chooses to gain food
    And Alice takes 1 invertebrate from the split die
    Then Alice has 1 invertebrate
    And Alice has 6 action cubes left
    And the birdfeeder holds invertebrate, invertebrate, seed and seed/invertebrate
    And it is Bob's turn

    # Round 1, turn 5
    When Bob chooses to draw cards
    And Bob draws Spotted Sandpiper from the tray
    Then Bob holds Spotted Sandpiper
    And Bob holds 5 cards
    And Bob has 5 action cubes left
    And the tray shows Cooper's Hawk, Northern Cardinal and Purple Martin
    And it is Alice's turn

    # Round 1, turn 6
    When Alice chooses to gain food
    And Alice takes 1 invertebrate from the split die
    Then Alice has 2 invertebrates
    And Alice has 5 action cubes left
    And the birdfeeder holds invertebrate, invertebrate and seed
    And it is Bob's turn

    # Round 1, turn 7
    When Bob chooses to draw cards
    And Bob draws Cooper's Hawk from the tray
    Then Bob holds Cooper's Hawk
    And Bob holds 6 cards
    And Bob has 4 action cubes left
    And the tray shows Northern Cardinal, Purple Martin and Cassin's Sparrow
    And it is Alice's turn

    # Round 1, turn 8
    When Alice chooses to gain food
    And Alice takes 1 invertebrate from the birdfeeder
    Then Alice has 3 invertebrates
    And Alice has 4 action cubes left
    And the birdfeeder holds invertebrate and seed
    And it is Bob's turn

    # Round 1, turn 9
    When Bob chooses to lay eggs
    Then Bob has 3 action cubes left
    And it is Alice's turn

    # Round 1, turn 10
    When Alice chooses to gain food
    And Alice takes 1 invertebrate from the birdfeeder
    Then Alice has 4 invertebrates
    And Alice has 3 action cubes left
    And the birdfeeder holds seed
    And it is Bob's turn

    # Round 1, turn 11
    When Bob chooses to draw cards
    And Bob draws Purple Martin from the tray
    Then Bob holds Purple Martin
    And Bob holds 7 cards
    And Bob has 2 action cubes left
    And the tray shows Northern Cardinal, Cassin's Sparrow and Clark's Grebe
    And it is Alice's turn

    # Round 1, turn 12
    When Alice chooses to gain food
    And Alice rerolls the birdfeeder
    And Alice takes 1 seed from the birdfeeder
    Then Alice has 1 seed
    And Alice has 2 action cubes left
    And the birdfeeder holds fish, fish, fish and rodent
    And it is Bob's turn

    # Round 1, turn 13
    When Bob chooses to play a bird
    And Bob plays Yellow-rumped Warbler in forest paying 1 seed
    Then Bob has 0 seeds
    And Bob holds 6 cards
    And Bob has Yellow-rumped Warbler in forest
    And Bob has 1 action cube left
    And it is Alice's turn

    # Round 1, turn 14
    When Alice chooses to play a bird
    And Alice plays Hermit Thrush in forest paying 4 invertebrates and 1 seed
    Then Alice has 0 invertebrates and 0 seeds
    And Alice holds 0 cards
    And Alice has Hermit Thrush in forest
    And Alice has 1 action cube left
    And it is Bob's turn

    # Round 1, turn 15
    When Bob chooses to lay eggs
    And Bob lays 2 eggs on Yellow-rumped Warbler
    Then Yellow-rumped Warbler has 2 eggs
    And Bob has 0 action cubes left
    And it is Alice's turn

    # Round 1, turn 16
    When Alice chooses to draw cards
    And Alice draws Clark's Grebe from the tray
    And Alice activates Purple Gallinule
    And Alice draws 1 card from the deck
    And Bob draws 1 card from the deck
    Then Alice holds Clark's Grebe and Violet-green Swallow
    And Alice holds 2 cards
    And Alice has 7 action cubes left
    And Alice scores 0 points from the round 1 goal
    And Bob holds Horned Lark
    And Bob holds 7 cards
    And Bob has 7 action cubes left
    And Bob scores 4 points from the round 1 goal
    And the tray shows Swainson's Hawk, Barred Owl and Yellow-breasted Chat
    And the discard pile holds Northern Cardinal, Cassin's Sparrow and California Quail
    And it is round 2
    And it is Alice's turn

    # Round 2, turn 17
    When Alice chooses to gain food
    And Alice takes 1 fish from the birdfeeder
    And Alice activates Hermit Thrush
    And Alice chooses Alice to go first
    And Alice takes 1 rodent from the birdfeeder
    And Bob rerolls the birdfeeder
    And Bob takes 1 seed from the split die
    Then Alice has 1 fish and 1 rodent
    And Alice has 6 action cubes left
    And Bob has 1 seed
    And the birdfeeder holds fish, fruit, rodent and seed
    And it is Bob's turn

    # Round 2, turn 18
    When Bob chooses to gain food with the trade
    And Bob takes 1 fish from the birdfeeder
    And Bob discards Cooper's Hawk
    And Bob takes 1 seed from the birdfeeder
    And Bob declines Yellow-rumped Warbler
    Then Bob has 2 seeds and 1 fish
    And Bob holds 6 cards
    And Bob has 6 action cubes left
    And the birdfeeder holds fruit and rodent
    And the discard pile holds Cooper's Hawk
    And it is Alice's turn

    # Round 2, turn 19
    When Alice chooses to lay eggs
    And Alice lays 2 eggs on Hermit Thrush
    Then Hermit Thrush has 2 eggs
    And Alice has 5 action cubes left
    And it is Bob's turn

    # Round 2, turn 20
    When Bob chooses to play a bird
    And Bob plays Purple Martin in wetland paying 1 seed and 1 fish
    Then Bob has 1 seed and 0 fish
    And Bob holds 5 cards
    And Bob has Purple Martin in wetland
    And Bob has 5 action cubes left
    And it is Alice's turn

    # Round 2, turn 21
    When Alice chooses to play a bird
    And Alice plays Clark's Grebe in wetland paying 1 fish and 1 egg from Hermit Thrush
    Then Alice has 0 fish
    And Alice holds 1 card
    And Hermit Thrush has 1 egg
    And Alice has Clark's Grebe in wetland
    And Alice has 4 action cubes left
    And it is Bob's turn

    # Round 2, turn 22
    When Bob chooses to lay eggs
    And Bob lays 1 egg on Purple Martin and 1 egg on Yellow-rumped Warbler
    Then Yellow-rumped Warbler has 3 eggs
    And Purple Martin has 1 egg
    And Bob has 4 action cubes left
    And it is Alice's turn

    # Round 2, turn 23
    When Alice chooses to lay eggs
    And Alice lays 1 egg on Hermit Thrush and 1 egg on Purple Gallinule
    Then Hermit Thrush has 2 eggs
    And Purple Gallinule has 1 egg
    And Alice has 3 action cubes left
    And it is Bob's turn

    # Round 2, turn 24
    When Bob chooses to gain food
    And Bob takes 1 fruit from the birdfeeder
    And Bob declines Yellow-rumped Warbler
    Then Bob has 1 fruit
    And Bob has 3 action cubes left
    And the birdfeeder holds rodent
    And it is Alice's turn

    # Round 2, turn 25
    When Alice chooses to gain food
    And Alice rerolls the birdfeeder
    And Alice takes 1 invertebrate from the split die
    And Alice activates Hermit Thrush
    And Alice chooses Alice to go first
    And Alice takes 1 invertebrate from the split die
    And Bob takes 1 rodent from the birdfeeder
    Then Alice has 2 invertebrates
    And Alice has 2 action cubes left
    And Bob has 1 rodent
    And the birdfeeder holds fish and seed
    And it is Bob's turn

    # Round 2, turn 26
    When Bob chooses to draw cards with the trade
    And Bob draws 1 card from the deck
    And Bob discards 1 egg from Yellow-rumped Warbler
    And Bob draws Barred Owl from the tray
    And Bob activates Purple Martin
    And Bob tucks Ferruginous Hawk
    And Bob draws Yellow-breasted Chat from the tray
    Then Bob holds Barred Owl and Yellow-breasted Chat
    And Bob holds 7 cards
    And Yellow-rumped Warbler has 2 eggs
    And Purple Martin has 1 tucked card
    And Bob has 2 action cubes left
    And the tray shows Swainson's Hawk, Cassin's Finch and Black Vulture
    And it is Alice's turn

    # Round 2, turn 27
    When Alice chooses to play a bird
    And Alice plays Violet-green Swallow in grassland paying 2 invertebrates
    Then Alice has 0 invertebrates
    And Alice holds 0 cards
    And Alice has Violet-green Swallow in grassland
    And Alice has 1 action cube left
    And it is Bob's turn

    # Round 2, turn 28
    When Bob chooses to lay eggs
    And Bob lays 2 eggs on Purple Martin
    Then Purple Martin has 3 eggs
    And Bob has 1 action cube left
    And it is Alice's turn

    # Round 2, turn 29
    When Alice chooses to lay eggs
    And Alice lays 2 eggs on Violet-green Swallow
    Then Violet-green Swallow has 2 eggs
    And Alice has 0 action cubes left
    And it is Bob's turn

    # Round 2, turn 30
    When Bob chooses to lay eggs
    And Bob lays 2 eggs on Yellow-rumped Warbler
    Then Alice has 6 action cubes left
    And Alice scores 5 points from the round 2 goal
    And Yellow-rumped Warbler has 4 eggs
    And Bob has 6 action cubes left
    And Bob scores 2 points from the round 2 goal
    And the tray shows White-breasted Nuthatch, Blue-winged Warbler and Acorn Woodpecker
    And the discard pile holds Swainson's Hawk, Cassin's Finch and Black Vulture
    And it is round 3
    And it is Bob's turn

    # Round 3, turn 31
    When Bob chooses to gain food with the trade
    And Bob takes 1 fish from the birdfeeder
    And Bob discards Brown-headed Cowbird
    And Bob takes 1 seed from the birdfeeder
    And Bob activates Yellow-rumped Warbler
    And Bob tucks Barred Owl
    And Bob draws Blue-winged Warbler from the tray
    Then Bob has 2 seeds and 1 fish
    And Bob holds Blue-winged Warbler
    And Bob holds 6 cards
    And Yellow-rumped Warbler has 1 tucked card
    And Bob has 5 action cubes left
    And the birdfeeder holds fish, fruit, fruit, invertebrate and seed
    And the tray shows White-breasted Nuthatch, Acorn Woodpecker and Chimney Swift
    And the discard pile holds Brown-headed Cowbird
    And it is Alice's turn

    # Round 3, turn 32
    When Alice chooses to draw cards
    And Alice draws Acorn Woodpecker from the tray
    And Alice draws White-breasted Nuthatch from the tray
    And Alice activates Clark's Grebe
    And Alice draws 1 card from the deck
    And Alice activates Purple Gallinule
    And Alice draws 1 card from the deck
    And Bob draws 1 card from the deck
    And Alice discards Grasshopper Sparrow
    Then Alice holds Acorn Woodpecker, White-breasted Nuthatch and Fish Crow
    And Alice holds 3 cards
    And Alice has 5 action cubes left
    And Bob holds Wild Turkey
    And Bob holds 7 cards
    And the tray shows Chimney Swift, Burrowing Owl and House Wren
    And the discard pile holds Grasshopper Sparrow
    And it is Bob's turn

    # Round 3, turn 33
    When Bob chooses to play a bird
    And Bob plays Yellow-breasted Chat in grassland paying 1 fruit, 1 fish, 1 rodent and 2 seeds
    Then Bob has 0 seeds, 0 fish, 0 fruit and 0 rodents
    And Bob holds 6 cards
    And Bob has Yellow-breasted Chat in grassland
    And Bob has 4 action cubes left
    And it is Alice's turn

    # Round 3, turn 34
    When Alice chooses to gain food
    And Alice takes 1 seed from the birdfeeder
    And Alice activates Hermit Thrush
    And Alice chooses Alice to go first
    And Alice takes 1 fish from the birdfeeder
    And Bob takes 1 fruit from the birdfeeder
    Then Alice has 1 seed and 1 fish
    And Alice has 4 action cubes left
    And Bob has 1 fruit
    And the birdfeeder holds fruit and invertebrate
    And it is Bob's turn

    # Round 3, turn 35
    When Bob chooses to lay eggs with the trade
    And Bob lays 2 eggs on Yellow-breasted Chat
    And Bob declines the trade
    And Bob activates Yellow-breasted Chat
    And Bob moves Yellow-breasted Chat to wetland
    Then Bob has Yellow-breasted Chat in wetland
    And Yellow-breasted Chat has 2 eggs
    And Bob has 3 action cubes left
    And it is Alice's turn

    # Round 3, turn 36
    When Alice chooses to play a bird
    And Alice plays Fish Crow in forest paying 1 seed, 1 fish and 1 egg from Hermit Thrush
    Then Alice has 0 seeds and 0 fish
    And Alice holds 2 cards
    And Hermit Thrush has 1 egg
    And Alice has Fish Crow in forest
    And Alice has 3 action cubes left
    And it is Bob's turn

    # Round 3, turn 37
    When Bob chooses to gain food
    And Bob takes 1 invertebrate from the birdfeeder
    And Bob activates Yellow-rumped Warbler
    And Bob tucks Blue-winged Warbler
    And Bob draws Burrowing Owl from the tray
    Then Bob has 1 invertebrate
    And Bob holds Burrowing Owl
    And Bob holds 6 cards
    And Yellow-rumped Warbler has 2 tucked cards
    And Bob has 2 action cubes left
    And the birdfeeder holds fruit
    And the tray shows Chimney Swift, House Wren and Peregrine Falcon
    And it is Alice's turn

    # Round 3, turn 38
    When Alice chooses to lay eggs
    And Alice lays 1 egg on Hermit Thrush and 1 egg on Fish Crow
    And Alice activates Violet-green Swallow
    And Alice tucks White-breasted Nuthatch
    And Alice draws Peregrine Falcon from the tray
    Then Alice holds Peregrine Falcon
    And Alice holds 2 cards
    And Hermit Thrush has 2 eggs
    And Fish Crow has 1 egg
    And Violet-green Swallow has 1 tucked card
    And Alice has 2 action cubes left
    And the tray shows Chimney Swift, House Wren and Red-breasted Nuthatch
    And it is Bob's turn

    # Round 3, turn 39
    When Bob chooses to play a bird
    And Bob plays Spotted Sandpiper in wetland paying 1 fruit, 1 invertebrate and 1 egg from Yellow-rumped Warbler
    Then Bob has 0 invertebrates and 0 fruit
    And Bob holds 5 cards
    And Yellow-rumped Warbler has 3 eggs
    And Bob has Spotted Sandpiper in wetland
    And Bob has 1 action cube left
    And it is Alice's turn

    # Round 3, turn 40
    When Alice chooses to lay eggs
    And Alice lays 1 egg on Fish Crow and 1 egg on Violet-green Swallow
    And Alice activates Violet-green Swallow
    And Alice tucks Acorn Woodpecker
    And Alice draws Red-breasted Nuthatch from the tray
    Then Alice holds Red-breasted Nuthatch
    And Alice holds 2 cards
    And Fish Crow has 2 eggs
    And Violet-green Swallow has 3 eggs
    And Violet-green Swallow has 2 tucked cards
    And Alice has 1 action cube left
    And the tray shows Chimney Swift, House Wren and Baird's Sparrow
    And it is Bob's turn

    # Round 3, turn 41
    When Bob chooses to draw cards with the trade
    And Bob draws Baird's Sparrow from the tray
    And Bob draws Chimney Swift from the tray
    And Bob discards 1 egg from Yellow-rumped Warbler
    And Bob draws 1 card from the deck
    And Bob activates Spotted Sandpiper
    And Bob draws 1 card from the deck
    And Alice draws 1 card from the deck
    And Bob declines Purple Martin
    Then Alice holds Mourning Dove
    And Alice holds 3 cards
    And Bob holds Baird's Sparrow, Chimney Swift, Red-bellied Woodpecker and Red-tailed Hawk
    And Bob holds 9 cards
    And Yellow-rumped Warbler has 2 eggs
    And Bob has 0 action cubes left
    And the tray shows House Wren, Cedar Waxwing and Golden Eagle
    And it is Alice's turn

    # Round 3, turn 42
    When Alice chooses to gain food
    And Alice rerolls the birdfeeder
    And Alice takes 1 seed from the split die
    And Alice takes 1 rodent from the birdfeeder
    And Alice activates Fish Crow
    And Alice discards 1 egg from Purple Gallinule
    And Alice takes 1 seed from the supply
    And Alice activates Hermit Thrush
    And Alice chooses Bob to go first
    And Bob takes 1 invertebrate from the split die
    Then Alice has 2 seeds and 2 rodents
    And Purple Gallinule has 0 eggs
    And Alice has 5 action cubes left
    And Alice scores 3 points from the round 3 goal
    And Bob has 1 invertebrate
    And Bob has 5 action cubes left
    And Bob scores 6 points from the round 3 goal
    And the birdfeeder holds seed and seed
    And the tray shows Black-necked Stilt, Gray Catbird and Chipping Sparrow
    And the discard pile holds House Wren, Cedar Waxwing and Golden Eagle
    And it is round 4
    And it is Alice's turn

    # Round 4, turn 43
    When Alice chooses to play a bird
    And Alice plays Peregrine Falcon in grassland paying 2 rodents and 1 egg from Hermit Thrush
    Then Alice has 0 rodents
    And Alice holds 2 cards
    And Hermit Thrush has 1 egg
    And Alice has Peregrine Falcon in grassland
    And Alice has 4 action cubes left
    And it is Bob's turn

    # Round 4, turn 44
    When Bob chooses to draw cards with the trade
    And Bob draws 1 card from the deck
    And Bob draws Black-necked Stilt from the tray
    And Bob discards 1 egg from Yellow-breasted Chat
    And Bob draws 1 card from the deck
    And Bob activates Spotted Sandpiper
    And Bob draws 1 card from the deck
    And Alice draws 1 card from the deck
    And Bob declines Purple Martin
    Then Alice holds Great Egret
    And Alice holds 3 cards
    And Bob holds Ring-billed Gull, Black-necked Stilt, Blue Grosbeak and Pied-billed Grebe
    And Bob holds 13 cards
    And Yellow-breasted Chat has 1 egg
    And Bob has 4 action cubes left
    And the tray shows Gray Catbird, Chipping Sparrow and Roseate Spoonbill
    And it is Alice's turn

    # Round 4, turn 45
    When Alice chooses to play a bird
    And Alice plays Red-breasted Nuthatch in forest paying 1 seed and 1 egg from Hermit Thrush
    Then Alice has 1 seed
    And Alice holds 2 cards
    And Hermit Thrush has 0 eggs
    And Alice has Red-breasted Nuthatch in forest
    And Alice has 3 action cubes left
    And it is Bob's turn

    # Round 4, turn 46
    When Bob chooses to gain food
    And Bob rerolls the birdfeeder
    And Bob takes 1 seed from the split die
    And Bob activates Yellow-rumped Warbler
    And Bob tucks Black-necked Stilt
    And Bob draws Roseate Spoonbill from the tray
    Then Bob has 1 seed
    And Bob holds Roseate Spoonbill
    And Bob holds 13 cards
    And Yellow-rumped Warbler has 3 tucked cards
    And Bob has 3 action cubes left
    And the birdfeeder holds fruit, invertebrate, rodent and seed
    And the tray shows Gray Catbird, Chipping Sparrow and American Robin
    And it is Alice's turn

    # Round 4, turn 47
    When Alice chooses to play a bird
    And Alice plays Mourning Dove in grassland paying 1 seed and 1 egg from Fish Crow
    Then Alice has 0 seeds
    And Alice holds 1 card
    And Fish Crow has 1 egg
    And Alice has Mourning Dove in grassland
    And Alice has 2 action cubes left
    And it is Bob's turn

    # Round 4, turn 48
    When Bob chooses to gain food with the trade
    And Bob takes 1 fruit from the birdfeeder
    And Bob discards Red-tailed Hawk
    And Bob takes 1 seed from the birdfeeder
    And Bob declines Yellow-rumped Warbler
    Then Bob has 2 seeds and 1 fruit
    And Bob holds 12 cards
    And Bob has 2 action cubes left
    And the birdfeeder holds invertebrate and rodent
    And the discard pile holds Red-tailed Hawk
    And it is Alice's turn

    # Round 4, turn 49
    When Alice chooses to lay eggs
    And Alice lays 2 eggs on Hermit Thrush and 1 egg on Fish Crow
    And Alice activates Mourning Dove
    And Alice lays 1 egg on Mourning Dove
    And Alice activates Peregrine Falcon
    And Alice activates Violet-green Swallow
    And Alice tucks Great Egret
    And Alice draws Gray Catbird from the tray
    Then Alice holds Gray Catbird
    And Alice holds 1 card
    And Hermit Thrush has 2 eggs
    And Fish Crow has 2 eggs
    And Violet-green Swallow has 3 tucked cards
    And Peregrine Falcon has 1 tucked card
    And Mourning Dove has 1 egg
    And Alice has 1 action cube left
    And the tray shows Chipping Sparrow, American Robin and Black-crowned Night-Heron
    And it is Bob's turn

    # Round 4, turn 50
    When Bob chooses to gain food with the trade
    And Bob takes 1 invertebrate from the birdfeeder
    And Bob discards Burrowing Owl
    And Bob takes 1 rodent from the birdfeeder
    And Bob activates Yellow-rumped Warbler
    And Bob tucks Blue Grosbeak
    And Bob draws Black-crowned Night-Heron from the tray
    Then Bob has 2 invertebrates and 1 rodent
    And Bob holds Black-crowned Night-Heron
    And Bob holds 11 cards
    And Yellow-rumped Warbler has 4 tucked cards
    And Bob has 1 action cube left
    And the birdfeeder holds fruit, fruit, invertebrate, seed/invertebrate and seed/invertebrate
    And the tray shows Chipping Sparrow, American Robin and Western Tanager
    And the discard pile holds Burrowing Owl
    And it is Alice's turn

    # Round 4, turn 51
    When Alice chooses to lay eggs
    And Alice lays 3 eggs on Red-breasted Nuthatch
    And Alice activates Mourning Dove
    And Alice lays 1 egg on Mourning Dove
    And Alice activates Peregrine Falcon
    And Alice activates Violet-green Swallow
    And Alice tucks Gray Catbird
    And Alice draws Western Tanager from the tray
    Then Alice holds Western Tanager
    And Alice holds 1 card
    And Red-breasted Nuthatch has 3 eggs
    And Violet-green Swallow has 4 tucked cards
    And Peregrine Falcon has 2 tucked cards
    And Mourning Dove has 2 eggs
    And Alice has 0 action cubes left
    And the tray shows Chipping Sparrow, American Robin and Wood Duck
    And it is Bob's turn

    # Round 4, turn 52
    When Bob chooses to draw cards
    And Bob draws Chipping Sparrow from the tray
    And Bob draws American Robin from the tray
    And Bob activates Spotted Sandpiper
    And Bob draws 1 card from the deck
    And Alice draws 1 card from the deck
    And Bob declines Purple Martin
    Then Alice holds Great Blue Heron
    And Alice holds 2 cards
    And Alice scores 7 points from the round 4 goal
    And Bob holds Chipping Sparrow, American Robin and Common Yellowthroat
    And Bob holds 14 cards
    And Bob has 0 action cubes left
    And Bob scores 0 points from the round 4 goal
    And the tray shows Black-bellied Whistling-Duck, Cerulean Warbler and Eastern Phoebe
    And the discard pile holds Wood Duck, California Condor and Brewer's Blackbird
    And the game is over
    And Alice scores 35 points from birds
    And Alice scores 2 points from bonus cards
    And Alice scores 15 points from round goals
    And Alice scores 12 points from eggs
    And Alice scores 0 points from cached food
    And Alice scores 6 points from tucked cards
    And Alice scores 70 points
    And Bob scores 13 points from birds
    And Bob scores 0 points from bonus cards
    And Bob scores 12 points from round goals
    And Bob scores 6 points from eggs
    And Bob scores 0 points from cached food
    And Bob scores 5 points from tucked cards
    And Bob scores 36 points
    And Alice wins
