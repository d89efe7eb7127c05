Feature: The 180 bird cards
  Every bird has a food cost, one or more habitats, a number of points, a nest,
  an egg limit and a wingspan. Each is played here with exactly the food that it
  costs. Where the card offers a choice of habitats or foods, or shows a wild
  symbol, the row picks one.

  @rule.R9 @rule.R10 @rule.R48
  Rule: A bird costs the food on its card and scores the points on its card

    Scenario Outline: <bird> is played for <food>
      Given Alice holds <bird>
      And Alice has <food>
      When Alice plays <bird> in <habitat>
      Then Alice has no food
      And Alice scores <points> points from birds
      And <bird> has <nest> nest
      And <bird> has room for <eggs> eggs
      And <bird> has a wingspan of <span> cm

      Examples: Birds that ask nothing more of a player with no other card
        | bird                         | habitat   | food                                | points | nest       | eggs | span |
        | Acorn Woodpecker             | forest    | 3 seeds                             | 5      | a cavity   | 4    | 46   |
        | American Avocet              | wetland   | 2 invertebrates and 1 seed          | 6      | a ground   | 2    | 79   |
        | American Bittern             | wetland   | 1 invertebrate, 1 fish and 1 rodent | 7      | a platform | 2    | 107  |
        | American Coot                | wetland   | 1 seed and 1 rodent                 | 3      | a platform | 5    | 61   |
        | American Crow                | grassland | 1 rodent                            | 4      | a platform | 2    | 99   |
        | American Kestrel             | grassland | 1 invertebrate and 1 rodent         | 5      | a cavity   | 3    | 56   |
        | American Redstart            | forest    | 1 invertebrate and 1 fruit          | 4      | a bowl     | 2    | 20   |
        | American Robin               | grassland | 1 fruit                             | 1      | a bowl     | 4    | 43   |
        | American White Pelican       | wetland   | 2 fish                              | 5      | a ground   | 1    | 274  |
        | American Woodcock            | grassland | 2 invertebrates and 1 seed          | 9      | a ground   | 2    | 46   |
        | Anhinga                      | wetland   | 2 fish                              | 6      | a platform | 2    | 114  |
        | Anna's Hummingbird           | grassland | 1 fruit                             | 4      | a bowl     | 2    | 13   |
        | Baird's Sparrow              | grassland | 1 invertebrate and 1 seed           | 3      | a ground   | 2    | 23   |
        | Baltimore Oriole             | forest    | 1 invertebrate and 2 fruit          | 9      | a star     | 2    | 30   |
        | Barn Owl                     | grassland | 2 rodents                           | 5      | a cavity   | 4    | 107  |
        | Barn Swallow                 | grassland | 1 invertebrate                      | 1      | a star     | 3    | 38   |
        | Barred Owl                   | forest    | 1 rodent                            | 3      | a cavity   | 2    | 107  |
        | Barrow's Goldeneye           | wetland   | 1 invertebrate, 1 seed and 1 fish   | 5      | a cavity   | 4    | 71   |
        | Belted Kingfisher            | wetland   | 1 fish and 1 invertebrate           | 4      | a star     | 4    | 53   |
        | Bewick's Wren                | grassland | 2 invertebrates and 1 seed          | 4      | a cavity   | 3    | 18   |
        | Black-bellied Whistling-Duck | wetland   | 2 seeds                             | 2      | a cavity   | 5    | 76   |
        | Black-billed Magpie          | grassland | 2 fish                              | 3      | a star     | 3    | 64   |
        | Black-chinned Hummingbird    | grassland | 1 fruit                             | 4      | a bowl     | 2    | 8    |
        | Black-crowned Night-Heron    | wetland   | 1 invertebrate, 1 fish and 1 rodent | 9      | a platform | 2    | 112  |
        | Black Skimmer                | wetland   | 2 fish                              | 6      | a ground   | 2    | 112  |
        | Black Tern                   | wetland   | 1 invertebrate                      | 4      | a star     | 2    | 61   |
        | Black Vulture                | forest    | no food                             | 2      | a cavity   | 1    | 150  |
        | Blue-gray Gnatcatcher        | forest    | 1 invertebrate                      | 1      | a bowl     | 3    | 15   |
        | Blue Grosbeak                | wetland   | 1 invertebrate and 2 seeds          | 4      | a bowl     | 3    | 28   |
        | Blue Jay                     | forest    | 1 seed and 1 invertebrate           | 3      | a bowl     | 2    | 41   |
        | Blue-winged Warbler          | grassland | 2 invertebrates                     | 8      | a bowl     | 2    | 20   |
        | Brewer's Blackbird           | grassland | 1 seed and 1 invertebrate           | 3      | a bowl     | 3    | 41   |
        | Broad-winged Hawk            | forest    | 1 rodent                            | 4      | a platform | 2    | 85   |
        | Bronzed Cowbird              | grassland | 1 invertebrate and 1 seed           | 5      | no         | 0    | 36   |
        | Brown-headed Cowbird         | grassland | 1 seed                              | 3      | no         | 0    | 30   |
        | Burrowing Owl                | grassland | 1 invertebrate and 1 rodent         | 5      | a star     | 4    | 53   |
        | Bushtit                      | grassland | 1 invertebrate and 1 seed           | 2      | a star     | 5    | 15   |
        | California Quail             | forest    | 1 invertebrate and 2 seeds          | 3      | a ground   | 6    | 36   |
        | Canada Goose                 | wetland   | 2 seeds                             | 3      | a ground   | 3    | 132  |
        | Canvasback                   | wetland   | 1 seed and 1 fruit                  | 4      | a star     | 4    | 82   |
        | Carolina Chickadee           | forest    | 1 seed                              | 2      | a cavity   | 3    | 20   |
        | Cassin's Sparrow             | grassland | 1 invertebrate and 1 seed           | 3      | a ground   | 2    | 20   |
        | Cedar Waxwing                | grassland | 2 fruit                             | 3      | a bowl     | 3    | 25   |
        | Chihuahuan Raven             | grassland | 1 rodent and 2 fish                 | 4      | a platform | 3    | 112  |
        | Chimney Swift                | wetland   | 2 invertebrates                     | 3      | a star     | 2    | 36   |
        | Chipping Sparrow             | forest    | 1 invertebrate                      | 1      | a bowl     | 3    | 23   |
        | Clark's Grebe                | wetland   | 1 fish                              | 5      | a star     | 2    | 61   |
        | Clark's Nutcracker           | forest    | 2 seeds and 1 fruit                 | 5      | a platform | 2    | 61   |
        | Common Grackle               | forest    | 1 seed and 1 rodent                 | 3      | a bowl     | 3    | 43   |
        | Common Loon                  | wetland   | 1 fish and 1 invertebrate           | 6      | a ground   | 1    | 117  |
        | Common Merganser             | wetland   | 1 fish and 1 seed                   | 5      | a cavity   | 4    | 86   |
        | Common Nighthawk             | forest    | 2 invertebrates                     | 3      | a ground   | 2    | 56   |
        | Common Raven                 | grassland | 1 rodent and 2 fruit                | 5      | a platform | 2    | 135  |
        | Common Yellowthroat          | wetland   | 1 invertebrate                      | 1      | a bowl     | 4    | 18   |
        | Cooper's Hawk                | forest    | 1 rodent                            | 3      | a platform | 2    | 79   |
        | Dark-eyed Junco              | forest    | 1 invertebrate and 1 seed           | 3      | a ground   | 3    | 23   |
        | Dickcissel                   | grassland | 1 invertebrate and 2 seeds          | 4      | a ground   | 3    | 25   |
        | Double-crested Cormorant     | wetland   | 1 fish and 1 invertebrate           | 3      | a platform | 3    | 132  |
        | Downy Woodpecker             | forest    | 1 seed                              | 3      | a cavity   | 2    | 30   |
        | Eastern Bluebird             | grassland | 1 invertebrate and 1 fruit          | 4      | a cavity   | 5    | 33   |
        | Eastern Kingbird             | forest    | 1 fruit                             | 2      | a bowl     | 2    | 38   |
        | Eastern Phoebe               | grassland | 1 invertebrate                      | 3      | a star     | 4    | 28   |
        | Eastern Screech-Owl          | forest    | 1 rodent                            | 4      | a cavity   | 2    | 51   |
        | Ferruginous Hawk             | grassland | 2 rodents                           | 6      | a platform | 2    | 142  |
        | Fish Crow                    | grassland | 1 fish and 1 rodent                 | 6      | a platform | 2    | 91   |
        | Forster's Tern               | wetland   | 1 invertebrate                      | 4      | a star     | 2    | 79   |
        | Franklin's Gull              | wetland   | 1 fish and 1 seed                   | 3      | a star     | 2    | 91   |
        | Golden Eagle                 | grassland | 3 rodents                           | 8      | a platform | 1    | 201  |
        | Grasshopper Sparrow          | grassland | 1 seed                              | 2      | a ground   | 2    | 20   |
        | Gray Catbird                 | forest    | 1 invertebrate and 2 fruit          | 5      | a bowl     | 3    | 28   |
        | Great Blue Heron             | wetland   | 1 invertebrate and 1 fish           | 5      | a platform | 2    | 183  |
        | Great Crested Flycatcher     | forest    | 1 invertebrate and 1 fruit          | 5      | a cavity   | 3    | 33   |
        | Great Egret                  | wetland   | 2 fish and 1 rodent                 | 7      | a platform | 3    | 130  |
        | Great Horned Owl             | forest    | 3 rodents                           | 8      | a platform | 2    | 112  |
        | Greater Roadrunner           | grassland | 1 invertebrate, 1 rodent and 1 seed | 7      | a platform | 2    | 56   |
        | Green Heron                  | wetland   | 1 fish                              | 4      | a platform | 3    | 66   |
        | Hermit Thrush                | forest    | 1 invertebrate and 2 fruit          | 7      | a star     | 2    | 30   |
        | Hooded Merganser             | wetland   | 1 invertebrate and 1 fish           | 5      | a cavity   | 4    | 61   |
        | Hooded Warbler               | forest    | 2 invertebrates                     | 7      | a bowl     | 3    | 18   |
        | Horned Lark                  | grassland | 1 invertebrate and 1 seed           | 5      | a ground   | 4    | 30   |
        | House Finch                  | forest    | 1 seed and 1 fruit                  | 3      | a bowl     | 6    | 25   |
        | House Wren                   | grassland | 1 invertebrate                      | 1      | a cavity   | 5    | 15   |
        | Indigo Bunting               | grassland | 1 invertebrate, 1 seed and 1 fruit  | 5      | a bowl     | 3    | 20   |
        | Juniper Titmouse             | forest    | 1 invertebrate and 1 seed           | 4      | a cavity   | 3    | 23   |
        | Killdeer                     | wetland   | 1 seed                              | 1      | a ground   | 3    | 46   |
        | Lazuli Bunting               | grassland | 1 invertebrate, 1 seed and 1 fruit  | 4      | a bowl     | 4    | 23   |
        | Lincoln's Sparrow            | wetland   | 1 invertebrate and 1 seed           | 3      | a ground   | 2    | 20   |
        | Loggerhead Shrike            | wetland   | 1 invertebrate and 1 rodent         | 3      | a bowl     | 4    | 30   |
        | Mallard                      | wetland   | 1 invertebrate                      | 0      | a ground   | 4    | 89   |
        | Mississippi Kite             | grassland | 1 rodent                            | 4      | a platform | 1    | 79   |
        | Mountain Bluebird            | grassland | 1 invertebrate and 1 fruit          | 4      | a cavity   | 5    | 36   |
        | Mountain Chickadee           | forest    | 1 seed                              | 2      | a cavity   | 3    | 23   |
        | Mourning Dove                | wetland   | 1 seed                              | 0      | a platform | 5    | 46   |
        | Northern Bobwhite            | grassland | 3 seeds                             | 5      | a ground   | 6    | 33   |
        | Northern Cardinal            | forest    | 1 seed and 1 fruit                  | 3      | a bowl     | 5    | 30   |
        | Northern Harrier             | grassland | 1 rodent                            | 3      | a platform | 2    | 109  |
        | Northern Mockingbird         | grassland | 1 invertebrate and 1 fruit          | 2      | a bowl     | 4    | 36   |
        | Northern Shoveler            | wetland   | 1 invertebrate and 2 seeds          | 7      | a ground   | 4    | 76   |
        | Osprey                       | wetland   | 1 fish                              | 5      | a platform | 2    | 160  |
        | Painted Whitestart           | forest    | 1 invertebrate                      | 1      | a ground   | 3    | 22   |
        | Peregrine Falcon             | grassland | 2 rodents                           | 5      | a platform | 2    | 104  |
        | Pied-billed Grebe            | wetland   | 1 fish                              | 0      | a platform | 4    | 41   |
        | Pileated Woodpecker          | forest    | 1 invertebrate and 1 fruit          | 4      | a cavity   | 2    | 74   |
        | Pine Siskin                  | forest    | 2 seeds                             | 3      | a bowl     | 2    | 23   |
        | Prothonotary Warbler         | forest    | 2 invertebrates and 1 seed          | 8      | a cavity   | 4    | 23   |
        | Purple Gallinule             | wetland   | 1 seed, 1 fruit and 1 rodent        | 7      | a platform | 4    | 56   |
        | Purple Martin                | grassland | 1 invertebrate                      | 2      | a cavity   | 3    | 46   |
        | Pygmy Nuthatch               | forest    | 1 invertebrate and 1 seed           | 2      | a cavity   | 4    | 20   |
        | Red-bellied Woodpecker       | forest    | 1 invertebrate                      | 1      | a cavity   | 3    | 41   |
        | Red-breasted Merganser       | wetland   | 1 invertebrate and 1 fish           | 3      | a ground   | 4    | 78   |
        | Red-breasted Nuthatch        | forest    | 1 invertebrate                      | 2      | a cavity   | 3    | 23   |
        | Red Crossbill                | forest    | 2 seeds                             | 6      | a bowl     | 2    | 28   |
        | Red-eyed Vireo               | forest    | 1 fruit                             | 3      | a star     | 2    | 25   |
        | Red-headed Woodpecker        | wetland   | 1 invertebrate, 1 seed and 1 rodent | 4      | a cavity   | 3    | 43   |
        | Red-shouldered Hawk          | forest    | 1 rodent                            | 3      | a platform | 2    | 102  |
        | Red-tailed Hawk              | grassland | 2 rodents                           | 5      | a platform | 2    | 124  |
        | Red-winged Blackbird         | wetland   | 1 seed                              | 2      | a bowl     | 3    | 33   |
        | Ring-billed Gull             | wetland   | 2 fruit                             | 4      | a ground   | 2    | 122  |
        | Rose-breasted Grosbeak       | forest    | 1 invertebrate, 1 seed and 1 fruit  | 6      | a bowl     | 3    | 33   |
        | Ruby-crowned Kinglet         | forest    | 1 invertebrate                      | 2      | a bowl     | 3    | 20   |
        | Ruby-throated Hummingbird    | grassland | 1 fish                              | 4      | a bowl     | 2    | 10   |
        | Ruddy Duck                   | wetland   | 1 seed                              | 0      | a platform | 5    | 48   |
        | Sandhill Crane               | grassland | 2 seeds and 1 invertebrate          | 5      | a ground   | 1    | 196  |
        | Savannah Sparrow             | grassland | 1 seed                              | 2      | a ground   | 3    | 18   |
        | Scaled Quail                 | grassland | 1 seed                              | 0      | a ground   | 6    | 36   |
        | Scissor-tailed Flycatcher    | grassland | 2 invertebrates and 1 fruit         | 8      | a bowl     | 2    | 38   |
        | Snowy Egret                  | wetland   | 1 fish                              | 4      | a platform | 2    | 104  |
        | Song Sparrow                 | forest    | 1 invertebrate                      | 0      | a bowl     | 5    | 20   |
        | Spotted Sandpiper            | wetland   | 1 invertebrate                      | 5      | a ground   | 2    | 38   |
        | Spotted Towhee               | grassland | 1 invertebrate                      | 0      | a ground   | 4    | 28   |
        | Steller's Jay                | forest    | 2 seeds and 1 rodent                | 5      | a bowl     | 2    | 48   |
        | Swainson's Hawk              | grassland | 1 invertebrate and 1 rodent         | 5      | a platform | 2    | 130  |
        | Tree Swallow                 | wetland   | 1 invertebrate and 1 fruit          | 3      | a cavity   | 4    | 38   |
        | Trumpeter Swan               | wetland   | 2 seeds and 1 fruit                 | 9      | a ground   | 2    | 203  |
        | Tufted Titmouse              | forest    | 1 invertebrate                      | 2      | a cavity   | 3    | 25   |
        | Turkey Vulture               | grassland | no food                             | 1      | a cavity   | 1    | 170  |
        | Vaux's Swift                 | forest    | 1 invertebrate                      | 2      | a cavity   | 3    | 31   |
        | Violet-green Swallow         | forest    | 2 invertebrates                     | 3      | a cavity   | 3    | 36   |
        | Western Meadowlark           | grassland | 1 invertebrate and 1 seed           | 2      | a ground   | 4    | 38   |
        | Western Tanager              | forest    | 2 invertebrates and 1 fruit         | 6      | a bowl     | 2    | 30   |
        | White-breasted Nuthatch      | forest    | 1 seed                              | 2      | a cavity   | 3    | 28   |
        | White-crowned Sparrow        | grassland | 1 invertebrate and 1 seed           | 2      | a ground   | 5    | 25   |
        | White-faced Ibis             | wetland   | 2 invertebrates and 1 fish          | 8      | a platform | 2    | 91   |
        | White-throated Swift         | grassland | 1 invertebrate                      | 2      | a cavity   | 2    | 38   |
        | Wild Turkey                  | forest    | 2 seeds and 1 fruit                 | 8      | a ground   | 5    | 135  |
        | Willet                       | wetland   | 1 fish                              | 4      | a ground   | 2    | 66   |
        | Wilson's Snipe               | wetland   | 1 invertebrate                      | 5      | a ground   | 2    | 41   |
        | Wood Duck                    | wetland   | 2 seeds and 1 fruit                 | 4      | a cavity   | 4    | 76   |
        | Yellow-bellied Sapsucker     | forest    | 1 invertebrate and 1 fruit          | 3      | a cavity   | 3    | 41   |
        | Yellow-billed Cuckoo         | forest    | 2 invertebrates and 1 seed          | 5      | a platform | 2    | 46   |
        | Yellow-breasted Chat         | forest    | 1 invertebrate and 2 fruit          | 5      | a bowl     | 3    | 25   |
        | Yellow-headed Blackbird      | wetland   | 1 invertebrate and 1 seed           | 4      | a bowl     | 3    | 38   |
        | Yellow-rumped Warbler        | forest    | 1 fruit                             | 1      | a bowl     | 4    | 23   |

    Scenario Outline: <bird> is played for <food>, without its power
      Given Alice holds <bird>
      And Alice has <food>
      When Alice plays <bird> in <habitat>
      And Alice declines <bird>
      Then Alice has no food
      And Alice scores <points> points from birds
      And <bird> has <nest> nest
      And <bird> has room for <eggs> eggs
      And <bird> has a wingspan of <span> cm

      Examples: Birds that offer a white power
        | bird                       | habitat   | food                                | points | nest       | eggs | span |
        | American Goldfinch         | grassland | 2 seeds                             | 3      | a bowl     | 3    | 23   |
        | American Oystercatcher     | wetland   | 2 invertebrates                     | 5      | a ground   | 2    | 81   |
        | Ash-throated Flycatcher    | grassland | 2 invertebrates and 1 fruit         | 4      | a cavity   | 4    | 30   |
        | Atlantic Puffin            | wetland   | 3 fish                              | 8      | a star     | 1    | 53   |
        | Bald Eagle                 | wetland   | 2 fish and 1 rodent                 | 9      | a platform | 1    | 203  |
        | Bell's Vireo               | grassland | 2 invertebrates                     | 4      | a star     | 2    | 18   |
        | Black-necked Stilt         | wetland   | 2 invertebrates                     | 4      | a ground   | 2    | 74   |
        | Bobolink                   | grassland | 1 invertebrate and 2 seeds          | 4      | a ground   | 3    | 30   |
        | Brant                      | wetland   | 1 seed and 1 rodent                 | 3      | a ground   | 2    | 114  |
        | Brown Pelican              | wetland   | 2 fish                              | 4      | a platform | 2    | 201  |
        | California Condor          | wetland   | no food                             | 1      | a ground   | 1    | 277  |
        | Carolina Wren              | forest    | 1 invertebrate                      | 1      | a cavity   | 5    | 20   |
        | Cassin's Finch             | forest    | 1 seed and 1 fruit                  | 4      | a bowl     | 3    | 30   |
        | Cerulean Warbler           | forest    | 1 invertebrate and 1 seed           | 4      | a bowl     | 2    | 20   |
        | Chestnut-collared Longspur | grassland | 1 invertebrate and 2 seeds          | 5      | a ground   | 4    | 25   |
        | Greater Prairie-Chicken    | grassland | 1 invertebrate and 2 seeds          | 5      | a ground   | 4    | 71   |
        | Inca Dove                  | grassland | 2 seeds                             | 2      | a platform | 4    | 28   |
        | King Rail                  | wetland   | 1 invertebrate, 1 fish and 1 seed   | 4      | a platform | 6    | 51   |
        | Northern Flicker           | grassland | 1 fruit                             | 2      | a cavity   | 4    | 51   |
        | Painted Bunting            | grassland | 1 invertebrate and 2 seeds          | 5      | a bowl     | 4    | 23   |
        | Red-cockaded Woodpecker    | forest    | 1 invertebrate and 1 fruit          | 4      | a cavity   | 2    | 36   |
        | Roseate Spoonbill          | wetland   | 1 invertebrate, 1 seed and 1 fish   | 6      | a platform | 2    | 127  |
        | Say's Phoebe               | grassland | 3 invertebrates                     | 5      | a bowl     | 3    | 33   |
        | Spotted Owl                | forest    | 2 rodents                           | 5      | a cavity   | 1    | 102  |
        | Sprague's Pipit            | grassland | 1 invertebrate and 1 seed           | 3      | a ground   | 3    | 25   |
        | Whooping Crane             | wetland   | 3 rodents                           | 6      | a ground   | 1    | 221  |
        | Wood Stork                 | wetland   | 1 fish, 1 rodent and 1 invertebrate | 6      | a platform | 2    | 155  |

  Rule: Six birds have no power, and make up for it in points

    @rule.R9 @rule.R48
    Scenario Outline: <bird> scores <points> in the <habitat>, and cannot live in the <elsewhere>
      Given Alice holds <bird>
      And Alice has <food>
      Then Alice cannot play <bird> in <elsewhere>
      When Alice plays <bird> in <habitat>
      Then Alice scores <points> points
      And it is Bob's turn

      Examples:
        | bird                 | food                       | habitat   | elsewhere | points |
        | American Woodcock    | 2 invertebrates and 1 seed | grassland | wetland   | 9      |
        | Blue-winged Warbler  | 2 invertebrates            | grassland | wetland   | 8      |
        | Hooded Warbler       | 2 invertebrates            | forest    | grassland | 7      |
        | Prothonotary Warbler | 2 invertebrates and 1 seed | wetland   | grassland | 8      |
        | Trumpeter Swan       | 2 seeds and 1 fish         | wetland   | forest    | 9      |
        | Wild Turkey          | 2 seeds and 1 fruit        | forest    | wetland   | 8      |

    @rule.R17
    Scenario Outline: <bird> holds up to <limit> eggs
      Given Alice has <bird> in <habitat>
      And <bird> has <eggs>
      When Alice chooses to lay eggs
      Then Alice cannot lay 2 eggs on <bird>
      When Alice lays 1 egg on <bird>
      Then <bird> has <limit> eggs

      Examples:
        | bird                 | habitat   | eggs   | limit |
        | American Woodcock    | forest    | 1 egg  | 2     |
        | Blue-winged Warbler  | forest    | 1 egg  | 2     |
        | Hooded Warbler       | forest    | 2 eggs | 3     |
        | Prothonotary Warbler | forest    | 3 eggs | 4     |
        | Trumpeter Swan       | wetland   | 1 egg  | 2     |
        | Wild Turkey          | grassland | 4 eggs | 5     |

  Rule: A power is described from the numbers on its card

    Scenario Outline: The power of <bird>
      Then the power of <bird> reads "<description>"

      Examples:
        | bird             | description                                                                      |
        | Indigo Bunting   | Take 1 invertebrate or 1 fruit from the birdfeeder, if a die shows it.           |
        | Common Raven     | Give up 1 egg from another of your birds for 2 food of any kind from the supply. |
        | House Wren       | Play another bird in this row, at its full cost.                                 |
        | Downy Woodpecker | Play another bird in your forest, at its full cost.                              |
        | Great Egret      | Play another bird in your wetland, at its full cost.                             |
