Feature: Eggs over the limit
  Asian Koel and Violet Cuckoo can push a nest past its limit, one egg at a time:
  the koel by three eggs, the cuckoo by two. For any other egg that nest is simply
  full. The extra eggs are eggs like any others.

  Background:
    Given the game includes the Asia expansion

  Rule: Only these two birds lay past the limit

    @rule.A5
    Scenario: A nest over its limit takes no egg from the action
      Given Alice has Asian Koel and Wild Turkey in forest
      And Alice has Osprey and King Rail in wetland
      And Osprey has 3 eggs
      When Alice chooses to lay eggs
      Then Alice cannot lay 2 eggs on Osprey
      And the reason is "Osprey holds at most 2 eggs, and has room for 0 more"
      And Osprey has room for 0 eggs

    @rule.A5 @unsettled
    Scenario: The two allowances do not add up
      Given Alice has Asian Koel and Violet Cuckoo in forest
      And Alice has Inca Dove in grassland with 6 eggs
      When Bob chooses to lay eggs
      And Alice activates Asian Koel
      Then Inca Dove has 7 eggs
      And Violet Cuckoo was skipped

    @rule.A5
    Scenario: A bird without a nest never takes an egg
      Given Alice has Asian Koel and Violet Cuckoo in forest
      When Bob chooses to lay eggs
      Then Asian Koel was skipped
      And Violet Cuckoo was skipped
      And Alice has no eggs

  Rule: The extra eggs score, count and pay

    @rule.A5 @unsettled
    Scenario: Five eggs in a nest for two
      Given the goal board is blue
      And the round goal is eggs in wetland
      And Alice has Asian Koel in forest
      And Alice has Osprey in wetland with 5 eggs
      When the round ends
      Then Alice scores 5 points from eggs
      And Alice scores 5 points from the round goal

    @rule.A5 @unsettled
    Scenario: An extra egg pays for a bird
      Given Alice has Asian Koel in forest
      And Alice has Osprey in wetland with 4 eggs
      And Alice holds Mallard
      And Alice has 1 seed
      When Alice plays Mallard in wetland paying 1 seed and 1 egg from Osprey
      Then Osprey has 3 eggs
