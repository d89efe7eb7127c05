@rule.R49
Feature: How bonus cards score
  A bonus card pays its holder at the end of the game, either for each thing that
  it counts or by tiers. The 26 cards have their own pages beside this one.

  Rule: A card counts only the birds played on its holder's mat
    Visionary Leader, which counts the hand, is the one exception.

    Scenario: Birds in hand, tucked birds and an opponent's birds do not count
      Given Alice has the bonus card Falconer
      And Alice has Barred Owl in forest
      And Barred Owl has American Kestrel tucked behind it
      And Alice holds Barn Owl
      And Bob has Golden Eagle in grassland
      Then Alice scores 2 points from bonus cards
      And Bob scores 0 points from bonus cards

    Scenario: A bird counts from the moment it is played
      Given Alice has the bonus card Falconer
      And Alice holds Barred Owl
      And Alice has 1 rodent
      Then Alice scores 0 points from bonus cards
      When Alice plays Barred Owl in forest
      Then Alice scores 2 points from bonus cards

  Rule: A bird counts once for each card, and only the highest tier reached pays

    Scenario: Three rodents in one cost are still one bird
      Given Alice has the bonus card Rodentologist
      And Alice has Great Horned Owl in forest
      Then Alice scores 2 points from bonus cards

    Scenario: One bird counts for three cards
      Given Alice has the bonus cards Falconer, Rodentologist and Historian
      And Alice has Cooper's Hawk in forest
      Then Alice scores 6 points from bonus cards

    Scenario: Fishery Manager's 8 points replace its 3
      Given Alice has the bonus card Fishery Manager
      And Alice has Osprey, Willet, Anhinga and King Rail in wetland
      Then Alice scores 8 points from bonus cards
