Feature: A whole game
  Two players, from the deal to the winner: 52 turns, with every card and
  every roll stated. Alice gathers hunters, and Bob fills his wetland and
  feeds a vulture on her catches. Each turn is one paragraph.

  @rule.R4 @rule.R7 @rule.R48 @rule.R50
  Scenario: Alice's hunters beat Bob's wetland by two points
    Given the game starts at the deal
    And Alice has the first-player token
    And the round 1 goal is birds in forest
    And the round 2 goal is eggs in grassland
    And the round 3 goal is cavity nesting birds with eggs
    And the round 4 goal is egg sets across habitats
    And Alice is dealt Blue-gray Gnatcatcher, Barred Owl, Eastern Bluebird, Golden Eagle and Whooping Crane
    And Alice is dealt the bonus cards Falconer and Oologist
    And Bob is dealt Turkey Vulture, Belted Kingfisher, Chipping Sparrow, Mallard and Trumpeter Swan
    And Bob is dealt the bonus cards Wetland Scientist and Historian
    And the bonus deck starts with Platform Builder and Forester
    And the tray shows Osprey, Wild Turkey and Carolina Chickadee
    And the birdfeeder holds invertebrate, seed, fish, fruit and rodent

    # The cards and rolls of round 1
    And the deck starts with Bushtit, Downy Woodpecker, Killdeer, Barn Owl and Canada Goose
    And the deck continues with Great Blue Heron and Blue Jay
    And the next roll is seed, seed, invertebrate, fish and rodent

    # The cards and rolls of round 2
    And the deck continues with Red-tailed Hawk, Brown-headed Cowbird and Spotted Sandpiper
    And the deck continues with Anhinga, House Wren, Hooded Warbler and Cassin's Finch
    And the deck continues with Northern Bobwhite, Eastern Phoebe and Snowy Egret
    And the next roll is invertebrate, seed, fruit, fruit and seed/invertebrate

    # The cards and rolls of round 3
    And the deck continues with Blue-winged Warbler, American Kestrel and Common Raven
    And the deck continues with Pine Siskin, Baltimore Oriole, Song Sparrow and Wood Duck
    And the deck continues with American Woodcock, Dark-eyed Junco, Bald Eagle and Mourning Dove
    And the deck continues with Northern Mockingbird, Sandhill Crane and Indigo Bunting
    And the next roll is rodent, rodent, seed, seed and invertebrate
    And the next roll is fish and fruit
    And the next roll is rodent, seed, fish and fish
    And the next roll is invertebrate, invertebrate, seed, fruit and fruit

    # The cards and rolls of round 4
    And the deck continues with Brant, Northern Cardinal and Ruby-throated Hummingbird
    And the deck continues with Great Horned Owl, Vaux's Swift, Tree Swallow and Willet
    And the deck continues with Common Loon, Purple Martin, Cedar Waxwing and White-faced Ibis
    And the deck continues with Bobolink, Dickcissel and Inca Dove
    And the next roll is seed, fish and fruit
    And the next roll is rodent, seed, seed, fish and fruit

    # The starting hands
    When Alice starts with Blue-gray Gnatcatcher, Barred Owl and Eastern Bluebird and the bonus card Falconer, giving up 1 seed, 1 fish and 1 fruit
    And Bob starts with Turkey Vulture, Belted Kingfisher and Chipping Sparrow and the bonus card Wetland Scientist, giving up 1 invertebrate, 1 fruit and 1 rodent
    Then Alice has 1 invertebrate and 1 rodent
    And Bob has 1 seed and 1 fish

    # Round 1: eight turns each, and Alice begins
    When Alice plays Blue-gray Gnatcatcher in forest

    And Bob plays Turkey Vulture in forest

    And Alice chooses to lay eggs
    And Alice lays 2 eggs on Blue-gray Gnatcatcher

    And Bob plays Chipping Sparrow in grassland

    And Alice plays Barred Owl in forest paying 1 rodent and 1 egg from Blue-gray Gnatcatcher

    And Bob chooses to gain food
    And Bob takes 1 seed from the birdfeeder

    And Alice chooses to gain food
    And Alice takes 1 invertebrate and 1 fruit from the birdfeeder
    And Alice activates Barred Owl
    And Bob activates Turkey Vulture
    And Bob takes 1 fish from the birdfeeder
    And Alice activates Blue-gray Gnatcatcher

    And Bob plays Belted Kingfisher in wetland paying 1 fish and 1 seed

    And Alice plays Eastern Bluebird in grassland

    And Bob chooses to lay eggs
    And Bob lays 2 eggs on Belted Kingfisher
    And Bob activates Chipping Sparrow
    And Bob lays 1 egg on Chipping Sparrow

    And Alice chooses to draw cards
    And Alice draws Carolina Chickadee from the tray

    And Bob chooses to draw cards with the trade
    And Bob draws Osprey from the tray
    And Bob discards 1 egg from Belted Kingfisher
    And Bob draws 1 card from the deck

    And Alice plays Carolina Chickadee in forest paying 1 invertebrate and 1 egg from Blue-gray Gnatcatcher

    And Bob plays Osprey in wetland paying 1 fish and 1 egg from Chipping Sparrow

    And Alice chooses to gain food
    And Alice takes 1 rodent from the birdfeeder
    And Alice takes 1 rodent from the birdfeeder
    And Alice activates Carolina Chickadee
    And Alice activates Barred Owl
    And Alice activates Blue-gray Gnatcatcher

    And Bob chooses to draw cards
    And Bob draws Wild Turkey from the tray
    And Bob draws 1 card from the deck
    And Bob activates Osprey

    # Birds in the forest: Alice 3, Bob 1
    Then it is round 2
    And Alice scores 4 points from the round 1 goal
    And Bob scores 1 point from the round 1 goal
    And Alice has 1 invertebrate, 1 fish and 2 rodents
    And Alice has no eggs
    And Bob has 1 food in total
    And Bob holds Killdeer, Wild Turkey and Great Blue Heron
    And the birdfeeder holds seed, seed, invertebrate and fish
    And the tray shows Red-tailed Hawk, Brown-headed Cowbird and Spotted Sandpiper
    And Bob has the first-player token
    And Alice has 7 action cubes left

    # Round 2: seven turns each, and Bob begins
    When Bob chooses to gain food with the trade
    And Bob takes 1 invertebrate from the birdfeeder
    And Bob discards Wild Turkey
    And Bob takes 1 seed from the birdfeeder

    And Alice chooses to draw cards
    And Alice draws Red-tailed Hawk from the tray

    And Bob chooses to lay eggs
    And Bob lays 2 eggs on Chipping Sparrow
    And Bob activates Chipping Sparrow
    And Bob lays 1 egg on Belted Kingfisher

    And Alice plays Red-tailed Hawk in wetland
    And Bob activates Belted Kingfisher

    And Bob plays Great Blue Heron in wetland paying 1 invertebrate, 1 fish and 1 egg from Belted Kingfisher
    And Bob activates Great Blue Heron
    And Bob plays Killdeer in wetland paying 1 seed, 1 egg from Belted Kingfisher and 1 egg from Chipping Sparrow

    And Alice chooses to draw cards
    And Alice draws Brown-headed Cowbird from the tray
    And Alice activates Red-tailed Hawk
    And Bob activates Turkey Vulture
    And Bob takes 1 fish from the birdfeeder

    And Bob chooses to draw cards
    And Bob draws Anhinga from the tray
    And Bob draws 2 cards from the deck
    And Bob declines Killdeer
    And Bob activates Osprey

    And Alice chooses to gain food
    And Alice takes 1 seed from the birdfeeder
    And Alice takes 1 invertebrate from the birdfeeder
    And Alice activates Carolina Chickadee
    And Alice activates Barred Owl
    And Alice activates Blue-gray Gnatcatcher

    And Bob chooses to lay eggs
    And Bob lays 1 egg on Chipping Sparrow and 1 egg on Belted Kingfisher
    And Bob activates Chipping Sparrow
    And Bob lays 1 egg on Chipping Sparrow

    And Alice chooses to lay eggs with the trade
    And Alice lays 2 eggs on Eastern Bluebird
    And Alice discards 1 fish
    And Alice lays 1 egg on Eastern Bluebird

    And Bob plays Anhinga in wetland paying 2 fish, 1 egg from Chipping Sparrow and 1 egg from Belted Kingfisher

    And Alice plays Brown-headed Cowbird in grassland paying 1 seed and 1 egg from Eastern Bluebird

    And Bob chooses to lay eggs
    And Bob lays 2 eggs on Belted Kingfisher
    And Alice activates Brown-headed Cowbird
    And Alice lays 1 egg on Blue-gray Gnatcatcher
    And Bob activates Chipping Sparrow
    And Bob lays 1 egg on Chipping Sparrow

    And Alice chooses to lay eggs
    And Alice lays 1 egg on Eastern Bluebird and 2 eggs on Carolina Chickadee

    # Eggs in the grassland: 3 each, so they share 5 + 2 points, rounded down
    Then it is round 3
    And Alice scores 3 points from the round 2 goal
    And Bob scores 3 points from the round 2 goal
    And Alice has 3 invertebrates and 1 fish
    And Alice has 6 eggs
    And Bob has 5 eggs
    And Bob has 5 birds in wetland
    And Bob holds Cassin's Finch and Northern Bobwhite
    And the birdfeeder holds seed, fruit, fruit and seed/invertebrate
    And the tray shows Blue-winged Warbler, American Kestrel and Common Raven
    And Alice has the first-player token

    # Round 3: six turns each, and Alice begins
    When Alice chooses to draw cards with the trade
    And Alice draws Blue-winged Warbler from the tray
    And Alice discards 1 egg from Eastern Bluebird
    And Alice draws American Kestrel from the tray
    And Alice activates Red-tailed Hawk
    And Bob activates Turkey Vulture
    And Bob takes 1 fruit from the birdfeeder

    And Bob chooses to gain food
    And Bob takes 1 seed from the birdfeeder

    And Alice plays Blue-winged Warbler in forest paying 2 invertebrates, 1 egg from Carolina Chickadee and 1 egg from Eastern Bluebird

    And Bob plays Cassin's Finch in forest paying 1 seed, 1 fruit and 1 egg from Chipping Sparrow
    And Bob activates Cassin's Finch
    And Bob keeps the bonus card Platform Builder

    And Alice chooses to gain food
    And Alice takes 1 fruit from the birdfeeder
    And Alice rerolls the birdfeeder
    And Alice takes 2 rodents from the birdfeeder
    And Alice activates Carolina Chickadee
    And Alice activates Barred Owl
    And Alice activates Blue-gray Gnatcatcher

    And Bob chooses to draw cards
    And Bob draws Song Sparrow from the tray
    And Bob draws 2 cards from the deck
    And Bob activates Anhinga
    And Bob activates Killdeer
    And Bob discards 1 egg from Belted Kingfisher
    And Bob draws 2 cards from the deck
    And Bob declines Osprey

    And Alice plays American Kestrel in grassland paying 1 invertebrate, 1 rodent and 1 egg from Blue-gray Gnatcatcher

    And Bob chooses to gain food
    And Bob takes 2 seeds from the birdfeeder

    And Alice chooses to lay eggs
    And Alice lays 1 egg on Barred Owl, 1 egg on American Kestrel and 1 egg on Red-tailed Hawk
    And Alice activates American Kestrel
    And Bob activates Turkey Vulture
    And Bob takes 1 invertebrate from the birdfeeder

    And Bob plays Dark-eyed Junco in grassland paying 1 invertebrate, 1 seed and 1 egg from Chipping Sparrow

    And Alice chooses to draw cards
    And Alice draws Northern Mockingbird from the tray
    And Alice activates Red-tailed Hawk

    And Bob chooses to lay eggs
    And Bob lays 1 egg on Turkey Vulture and 2 eggs on Dark-eyed Junco
    And Alice activates Brown-headed Cowbird
    And Alice lays 1 egg on Blue-winged Warbler
    And Bob activates Dark-eyed Junco
    And Bob tucks Bald Eagle
    And Bob activates Chipping Sparrow
    And Bob lays 1 egg on Cassin's Finch

    # Cavity nests with eggs: Alice 4, Bob 2 (the vulture, and the kingfisher's star nest)
    Then it is round 4
    And Alice scores 6 points from the round 3 goal
    And Bob scores 3 points from the round 3 goal
    And Alice has 1 invertebrate, 1 fish, 1 fruit and 1 rodent
    And Bob has 2 seeds and 1 fish
    And Alice has 6 eggs
    And Bob has 6 eggs
    And Bob holds Northern Bobwhite, Song Sparrow, American Woodcock and Mourning Dove
    And the birdfeeder holds invertebrate, invertebrate, seed, fruit and fruit
    And the tray shows Brant, Northern Cardinal and Ruby-throated Hummingbird
    And Bob has the first-player token

    # Round 4: five turns each, and Bob begins
    When Bob chooses to gain food
    And Bob takes 2 invertebrates from the birdfeeder

    And Alice plays Northern Mockingbird in wetland paying 1 invertebrate, 1 fruit and 1 egg from Eastern Bluebird
    And Bob activates Belted Kingfisher

    And Bob plays American Woodcock in forest paying 2 invertebrates, 1 seed and 1 egg from Dark-eyed Junco

    And Alice chooses to draw cards
    And Alice draws Ruby-throated Hummingbird from the tray
    And Alice draws 1 card from the deck
    And Alice activates Northern Mockingbird
    And Alice repeats Red-tailed Hawk
    And Bob activates Turkey Vulture
    And Bob takes 1 fruit from the birdfeeder
    And Alice activates Red-tailed Hawk

    And Bob plays Song Sparrow in grassland paying 1 fruit and 1 egg from Dark-eyed Junco

    And Alice plays Ruby-throated Hummingbird in wetland paying 1 fish and 1 egg from Carolina Chickadee
    And Bob activates Belted Kingfisher

    And Bob chooses to lay eggs with the trade
    And Bob lays 2 eggs on Osprey and 1 egg on Song Sparrow
    And Bob discards 1 fish
    And Bob lays 1 egg on Song Sparrow
    And Alice activates Brown-headed Cowbird
    And Alice lays 1 egg on Northern Mockingbird
    And Bob activates Song Sparrow
    And Bob moves Song Sparrow to forest
    And Bob activates Dark-eyed Junco
    And Bob tucks Northern Bobwhite
    And Bob activates Chipping Sparrow
    And Bob lays 1 egg on Chipping Sparrow

    And Alice chooses to lay eggs
    And Alice lays 3 eggs on Eastern Bluebird
    And Alice activates American Kestrel

    And Bob chooses to lay eggs
    And Bob lays 2 eggs on Dark-eyed Junco and 1 egg on Killdeer
    And Alice activates Brown-headed Cowbird
    And Alice lays 1 egg on Blue-gray Gnatcatcher
    And Bob activates Dark-eyed Junco
    And Bob tucks Mourning Dove
    And Bob activates Chipping Sparrow
    And Bob lays 1 egg on Anhinga

    And Alice chooses to draw cards
    And Alice draws 2 cards from the deck
    And Alice activates Ruby-throated Hummingbird
    And Alice chooses Bob to go first
    And Bob takes 1 seed from the birdfeeder
    And Alice takes 1 fruit from the birdfeeder
    And Alice activates Northern Mockingbird
    And Alice repeats Red-tailed Hawk
    And Bob activates Turkey Vulture
    And Bob takes 1 rodent from the birdfeeder
    And Alice activates Red-tailed Hawk

    # Eggs in forest, grassland and wetland: Alice 3, 4 and 2; Bob 4, 4 and 5
    Then the game is over
    And Alice scores 4 points from the round 4 goal
    And Bob scores 7 points from the round 4 goal
    And Alice has 1 fruit and 1 rodent
    And Bob has 4 seeds, 2 fish and 1 rodent
    And the tray shows Bobolink, Dickcissel and Inca Dove

    # Alice's birds: forest 1 + 3 + 2 + 8, grassland 4 + 3 + 5, wetland 5 + 2 + 4
    And Alice scores 37 points from birds
    # Falconer: 2 each for the owl, the kestrel and the hawk
    And Alice scores 6 points from bonus cards
    And Alice scores 17 points from round goals
    And Alice scores 9 points from eggs
    # The chickadee's 3 seeds and the kestrel's rodent
    And Alice scores 4 points from cached food
    # 1 behind the owl and 5 behind the hawk
    And Alice scores 6 points from tucked cards
    And Alice scores 79 points

    # Bob's birds: forest 1 + 4 + 9 + 0, grassland 1 + 3, wetland 4 + 5 + 5 + 1 + 6
    And Bob scores 39 points from birds
    # The kingfisher, osprey, heron and anhinga: 3 for Wetland Scientist, 4 for Platform Builder
    And Bob scores 7 points from bonus cards
    And Bob scores 14 points from round goals
    And Bob scores 13 points from eggs
    # The anhinga's fish
    And Bob scores 1 point from cached food
    # All behind the junco
    And Bob scores 3 points from tucked cards
    And Bob scores 77 points

    And Alice wins
    And Bob does not win
