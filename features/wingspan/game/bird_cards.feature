Feature: The 180 bird cards
  Every bird has a food cost, one or more habitats and a number of points. Each
  is played here with exactly the food that it costs. Where the card offers a
  choice of habitats or foods, or shows a wild symbol, the row picks one.

  @rule.R9 @rule.R10 @rule.R48
  Rule: A bird costs the food on its card and scores the points on its card

    Scenario Outline: <bird> is played for <food>
      Given Alice holds <bird>
      And Alice has <food>
      When Alice plays <bird> in <habitat>
      Then Alice has no food
      And Alice scores <points> points from birds

      Examples: Birds that ask nothing more of a player with no other card
        | bird                         | habitat   | food                                | points |
        | Acorn Woodpecker             | forest    | 3 seeds                             | 5      |
        | American Avocet              | wetland   | 2 invertebrates and 1 seed          | 6      |
        | American Bittern             | wetland   | 1 invertebrate, 1 fish and 1 rodent | 7      |
        | American Coot                | wetland   | 1 seed and 1 rodent                 | 3      |
        | American Crow                | grassland | 1 rodent                            | 4      |
        | American Kestrel             | grassland | 1 invertebrate and 1 rodent         | 5      |
        | American Redstart            | forest    | 1 invertebrate and 1 fruit          | 4      |
        | American Robin               | grassland | 1 fruit                             | 1      |
        | American White Pelican       | wetland   | 2 fish                              | 5      |
        | American Woodcock            | grassland | 2 invertebrates and 1 seed          | 9      |
        | Anhinga                      | wetland   | 2 fish                              | 6      |
        | Anna's Hummingbird           | grassland | 1 fruit                             | 4      |
        | Baird's Sparrow              | grassland | 1 invertebrate and 1 seed           | 3      |
        | Baltimore Oriole             | forest    | 1 invertebrate and 2 fruit          | 9      |
        | Barn Owl                     | grassland | 2 rodents                           | 5      |
        | Barn Swallow                 | grassland | 1 invertebrate                      | 1      |
        | Barred Owl                   | forest    | 1 rodent                            | 3      |
        | Barrow's Goldeneye           | wetland   | 1 invertebrate, 1 seed and 1 fish   | 5      |
        | Belted Kingfisher            | wetland   | 1 fish and 1 invertebrate           | 4      |
        | Bewick's Wren                | grassland | 2 invertebrates and 1 seed          | 4      |
        | Black-bellied Whistling-Duck | wetland   | 2 seeds                             | 2      |
        | Black-billed Magpie          | grassland | 2 fish                              | 3      |
        | Black-chinned Hummingbird    | grassland | 1 fruit                             | 4      |
        | Black-crowned Night-Heron    | wetland   | 1 invertebrate, 1 fish and 1 rodent | 9      |
        | Black Skimmer                | wetland   | 2 fish                              | 6      |
        | Black Tern                   | wetland   | 1 invertebrate                      | 4      |
        | Black Vulture                | forest    | no food                             | 2      |
        | Blue-gray Gnatcatcher        | forest    | 1 invertebrate                      | 1      |
        | Blue Grosbeak                | wetland   | 1 invertebrate and 2 seeds          | 4      |
        | Blue Jay                     | forest    | 1 seed and 1 invertebrate           | 3      |
        | Blue-winged Warbler          | grassland | 2 invertebrates                     | 8      |
        | Brewer's Blackbird           | grassland | 1 seed and 1 invertebrate           | 3      |
        | Broad-winged Hawk            | forest    | 1 rodent                            | 4      |
        | Bronzed Cowbird              | grassland | 1 invertebrate and 1 seed           | 5      |
        | Brown-headed Cowbird         | grassland | 1 seed                              | 3      |
        | Burrowing Owl                | grassland | 1 invertebrate and 1 rodent         | 5      |
        | Bushtit                      | grassland | 1 invertebrate and 1 seed           | 2      |
        | California Quail             | forest    | 1 invertebrate and 2 seeds          | 3      |
        | Canada Goose                 | wetland   | 2 seeds                             | 3      |
        | Canvasback                   | wetland   | 1 seed and 1 fruit                  | 4      |
        | Carolina Chickadee           | forest    | 1 seed                              | 2      |
        | Cassin's Sparrow             | grassland | 1 invertebrate and 1 seed           | 3      |
        | Cedar Waxwing                | grassland | 2 fruit                             | 3      |
        | Chihuahuan Raven             | grassland | 1 rodent and 2 fish                 | 4      |
        | Chimney Swift                | wetland   | 2 invertebrates                     | 3      |
        | Chipping Sparrow             | forest    | 1 invertebrate                      | 1      |
        | Clark's Grebe                | wetland   | 1 fish                              | 5      |
        | Clark's Nutcracker           | forest    | 2 seeds and 1 fruit                 | 5      |
        | Common Grackle               | forest    | 1 seed and 1 rodent                 | 3      |
        | Common Loon                  | wetland   | 1 fish and 1 invertebrate           | 6      |
        | Common Merganser             | wetland   | 1 fish and 1 seed                   | 5      |
        | Common Nighthawk             | forest    | 2 invertebrates                     | 3      |
        | Common Raven                 | grassland | 1 rodent and 2 fruit                | 5      |
        | Common Yellowthroat          | wetland   | 1 invertebrate                      | 1      |
        | Cooper's Hawk                | forest    | 1 rodent                            | 3      |
        | Dark-eyed Junco              | forest    | 1 invertebrate and 1 seed           | 3      |
        | Dickcissel                   | grassland | 1 invertebrate and 2 seeds          | 4      |
        | Double-crested Cormorant     | wetland   | 1 fish and 1 invertebrate           | 3      |
        | Downy Woodpecker             | forest    | 1 seed                              | 3      |
        | Eastern Bluebird             | grassland | 1 invertebrate and 1 fruit          | 4      |
        | Eastern Kingbird             | forest    | 1 fruit                             | 2      |
        | Eastern Phoebe               | grassland | 1 invertebrate                      | 3      |
        | Eastern Screech-Owl          | forest    | 1 rodent                            | 4      |
        | Ferruginous Hawk             | grassland | 2 rodents                           | 6      |
        | Fish Crow                    | grassland | 1 fish and 1 rodent                 | 6      |
        | Forster's Tern               | wetland   | 1 invertebrate                      | 4      |
        | Franklin's Gull              | wetland   | 1 fish and 1 seed                   | 3      |
        | Golden Eagle                 | grassland | 3 rodents                           | 8      |
        | Grasshopper Sparrow          | grassland | 1 seed                              | 2      |
        | Gray Catbird                 | forest    | 1 invertebrate and 2 fruit          | 5      |
        | Great Blue Heron             | wetland   | 1 invertebrate and 1 fish           | 5      |
        | Great Crested Flycatcher     | forest    | 1 invertebrate and 1 fruit          | 5      |
        | Great Egret                  | wetland   | 2 fish and 1 rodent                 | 7      |
        | Great Horned Owl             | forest    | 3 rodents                           | 8      |
        | Greater Roadrunner           | grassland | 1 invertebrate, 1 rodent and 1 seed | 7      |
        | Green Heron                  | wetland   | 1 fish                              | 4      |
        | Hermit Thrush                | forest    | 1 invertebrate and 2 fruit          | 7      |
        | Hooded Merganser             | wetland   | 1 invertebrate and 1 fish           | 5      |
        | Hooded Warbler               | forest    | 2 invertebrates                     | 7      |
        | Horned Lark                  | grassland | 1 invertebrate and 1 seed           | 5      |
        | House Finch                  | forest    | 1 seed and 1 fruit                  | 3      |
        | House Wren                   | grassland | 1 invertebrate                      | 1      |
        | Indigo Bunting               | grassland | 1 invertebrate, 1 seed and 1 fruit  | 5      |
        | Juniper Titmouse             | forest    | 1 invertebrate and 1 seed           | 4      |
        | Killdeer                     | wetland   | 1 seed                              | 1      |
        | Lazuli Bunting               | grassland | 1 invertebrate, 1 seed and 1 fruit  | 4      |
        | Lincoln's Sparrow            | wetland   | 1 invertebrate and 1 seed           | 3      |
        | Loggerhead Shrike            | wetland   | 1 invertebrate and 1 rodent         | 3      |
        | Mallard                      | wetland   | 1 invertebrate                      | 0      |
        | Mississippi Kite             | grassland | 1 rodent                            | 4      |
        | Mountain Bluebird            | grassland | 1 invertebrate and 1 fruit          | 4      |
        | Mountain Chickadee           | forest    | 1 seed                              | 2      |
        | Mourning Dove                | wetland   | 1 seed                              | 0      |
        | Northern Bobwhite            | grassland | 3 seeds                             | 5      |
        | Northern Cardinal            | forest    | 1 seed and 1 fruit                  | 3      |
        | Northern Harrier             | grassland | 1 rodent                            | 3      |
        | Northern Mockingbird         | grassland | 1 invertebrate and 1 fruit          | 2      |
        | Northern Shoveler            | wetland   | 1 invertebrate and 2 seeds          | 7      |
        | Osprey                       | wetland   | 1 fish                              | 5      |
        | Painted Whitestart           | forest    | 1 invertebrate                      | 1      |
        | Peregrine Falcon             | grassland | 2 rodents                           | 5      |
        | Pied-billed Grebe            | wetland   | 1 fish                              | 0      |
        | Pileated Woodpecker          | forest    | 1 invertebrate and 1 fruit          | 4      |
        | Pine Siskin                  | forest    | 2 seeds                             | 3      |
        | Prothonotary Warbler         | forest    | 2 invertebrates and 1 seed          | 8      |
        | Purple Gallinule             | wetland   | 1 seed, 1 fruit and 1 rodent        | 7      |
        | Purple Martin                | grassland | 1 invertebrate                      | 2      |
        | Pygmy Nuthatch               | forest    | 1 invertebrate and 1 seed           | 2      |
        | Red-bellied Woodpecker       | forest    | 1 invertebrate                      | 1      |
        | Red-breasted Merganser       | wetland   | 1 invertebrate and 1 fish           | 3      |
        | Red-breasted Nuthatch        | forest    | 1 invertebrate                      | 2      |
        | Red Crossbill                | forest    | 2 seeds                             | 6      |
        | Red-eyed Vireo               | forest    | 1 fruit                             | 3      |
        | Red-headed Woodpecker        | wetland   | 1 invertebrate, 1 seed and 1 rodent | 4      |
        | Red-shouldered Hawk          | forest    | 1 rodent                            | 3      |
        | Red-tailed Hawk              | grassland | 2 rodents                           | 5      |
        | Red-winged Blackbird         | wetland   | 1 seed                              | 2      |
        | Ring-billed Gull             | wetland   | 2 fruit                             | 4      |
        | Rose-breasted Grosbeak       | forest    | 1 invertebrate, 1 seed and 1 fruit  | 6      |
        | Ruby-crowned Kinglet         | forest    | 1 invertebrate                      | 2      |
        | Ruby-throated Hummingbird    | grassland | 1 fish                              | 4      |
        | Ruddy Duck                   | wetland   | 1 seed                              | 0      |
        | Sandhill Crane               | grassland | 2 seeds and 1 invertebrate          | 5      |
        | Savannah Sparrow             | grassland | 1 seed                              | 2      |
        | Scaled Quail                 | grassland | 1 seed                              | 0      |
        | Scissor-tailed Flycatcher    | grassland | 2 invertebrates and 1 fruit         | 8      |
        | Snowy Egret                  | wetland   | 1 fish                              | 4      |
        | Song Sparrow                 | forest    | 1 invertebrate                      | 0      |
        | Spotted Sandpiper            | wetland   | 1 invertebrate                      | 5      |
        | Spotted Towhee               | grassland | 1 invertebrate                      | 0      |
        | Steller's Jay                | forest    | 2 seeds and 1 rodent                | 5      |
        | Swainson's Hawk              | grassland | 1 invertebrate and 1 rodent         | 5      |
        | Tree Swallow                 | wetland   | 1 invertebrate and 1 fruit          | 3      |
        | Trumpeter Swan               | wetland   | 2 seeds and 1 fruit                 | 9      |
        | Tufted Titmouse              | forest    | 1 invertebrate                      | 2      |
        | Turkey Vulture               | grassland | no food                             | 1      |
        | Vaux's Swift                 | forest    | 1 invertebrate                      | 2      |
        | Violet-green Swallow         | forest    | 2 invertebrates                     | 3      |
        | Western Meadowlark           | grassland | 1 invertebrate and 1 seed           | 2      |
        | Western Tanager              | forest    | 2 invertebrates and 1 fruit         | 6      |
        | White-breasted Nuthatch      | forest    | 1 seed                              | 2      |
        | White-crowned Sparrow        | grassland | 1 invertebrate and 1 seed           | 2      |
        | White-faced Ibis             | wetland   | 2 invertebrates and 1 fish          | 8      |
        | White-throated Swift         | grassland | 1 invertebrate                      | 2      |
        | Wild Turkey                  | forest    | 2 seeds and 1 fruit                 | 8      |
        | Willet                       | wetland   | 1 fish                              | 4      |
        | Wilson's Snipe               | wetland   | 1 invertebrate                      | 5      |
        | Wood Duck                    | wetland   | 2 seeds and 1 fruit                 | 4      |
        | Yellow-bellied Sapsucker     | forest    | 1 invertebrate and 1 fruit          | 3      |
        | Yellow-billed Cuckoo         | forest    | 2 invertebrates and 1 seed          | 5      |
        | Yellow-breasted Chat         | forest    | 1 invertebrate and 2 fruit          | 5      |
        | Yellow-headed Blackbird      | wetland   | 1 invertebrate and 1 seed           | 4      |
        | Yellow-rumped Warbler        | forest    | 1 fruit                             | 1      |

    Scenario Outline: <bird> is played for <food>, without its power
      Given Alice holds <bird>
      And Alice has <food>
      When Alice plays <bird> in <habitat>
      And Alice declines <bird>
      Then Alice has no food
      And Alice scores <points> points from birds

      Examples: Birds that offer a white power
        | bird                       | habitat   | food                                | points |
        | American Goldfinch         | grassland | 2 seeds                             | 3      |
        | American Oystercatcher     | wetland   | 2 invertebrates                     | 5      |
        | Ash-throated Flycatcher    | grassland | 2 invertebrates and 1 fruit         | 4      |
        | Atlantic Puffin            | wetland   | 3 fish                              | 8      |
        | Bald Eagle                 | wetland   | 2 fish and 1 rodent                 | 9      |
        | Bell's Vireo               | grassland | 2 invertebrates                     | 4      |
        | Black-necked Stilt         | wetland   | 2 invertebrates                     | 4      |
        | Bobolink                   | grassland | 1 invertebrate and 2 seeds          | 4      |
        | Brant                      | wetland   | 1 seed and 1 rodent                 | 3      |
        | Brown Pelican              | wetland   | 2 fish                              | 4      |
        | California Condor          | wetland   | no food                             | 1      |
        | Carolina Wren              | forest    | 1 invertebrate                      | 1      |
        | Cassin's Finch             | forest    | 1 seed and 1 fruit                  | 4      |
        | Cerulean Warbler           | forest    | 1 invertebrate and 1 seed           | 4      |
        | Chestnut-collared Longspur | grassland | 1 invertebrate and 2 seeds          | 5      |
        | Greater Prairie-Chicken    | grassland | 1 invertebrate and 2 seeds          | 5      |
        | Inca Dove                  | grassland | 2 seeds                             | 2      |
        | King Rail                  | wetland   | 1 invertebrate, 1 fish and 1 seed   | 4      |
        | Northern Flicker           | grassland | 1 fruit                             | 2      |
        | Painted Bunting            | grassland | 1 invertebrate and 2 seeds          | 5      |
        | Red-cockaded Woodpecker    | forest    | 1 invertebrate and 1 fruit          | 4      |
        | Roseate Spoonbill          | wetland   | 1 invertebrate, 1 seed and 1 fish   | 6      |
        | Say's Phoebe               | grassland | 3 invertebrates                     | 5      |
        | Spotted Owl                | forest    | 2 rodents                           | 5      |
        | Sprague's Pipit            | grassland | 1 invertebrate and 1 seed           | 3      |
        | Whooping Crane             | wetland   | 3 rodents                           | 6      |
        | Wood Stork                 | wetland   | 1 fish, 1 rodent and 1 invertebrate | 6      |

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
