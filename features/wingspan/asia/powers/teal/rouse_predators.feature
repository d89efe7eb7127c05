@handler.rousePredators
Feature: Every predator hunts again
  When a round ends, Oriental Bay-Owl sends out each of its owner's brown
  predators once more, in all three rows and in the order that she likes.

  Background:
    Given the game includes the Asia expansion

  Rule: Brown predators act, and no other birds

    Scenario: Alice sends out the wetland's hunter, then the forest's
      Given Alice has Barred Owl, Oriental Bay-Owl and Northern Cardinal in forest
      And Alice has Northern Harrier in wetland
      And Bob has Cooper's Hawk in forest
      And the deck starts with Bushtit and Killdeer
      When the round ends
      And Alice activates Oriental Bay-Owl
      And Alice activates Northern Harrier
      And Alice activates Barred Owl
      Then Northern Harrier has Bushtit tucked behind it
      And Barred Owl has Killdeer tucked behind it
      And Alice has no food
      And Cooper's Hawk has no tucked cards
      And it is round 2

    @unsettled
    Scenario: Each hunt is optional
      No ruling says whether every predator must hunt. Here the owner decides for each.

      Given Alice has Barred Owl and Oriental Bay-Owl in forest
      And Alice has Northern Harrier in grassland
      And the deck starts with Bushtit
      When the round ends
      And Alice activates Oriental Bay-Owl
      And Alice declines Barred Owl
      And Alice activates Northern Harrier
      Then Northern Harrier has 1 tucked card
      And Barred Owl has no tucked cards
      And it is round 2

    Scenario: A teal predator is not sent out
      Given Alice has Oriental Bay-Owl and Philippine Eagle in forest
      When the round ends
      And Alice declines Philippine Eagle
      Then Oriental Bay-Owl was skipped
      And it is round 2

  Rule: No pink power answers

    @rule.E2 @unsettled
    Scenario: Bob's vulture sleeps through the catch
      Given Alice has Barred Owl and Oriental Bay-Owl in forest
      And Bob has Turkey Vulture in forest
      And the deck starts with Bushtit
      When the round ends
      And Alice activates Oriental Bay-Owl
      And Alice activates Barred Owl
      Then Barred Owl has 1 tucked card
      And Turkey Vulture was not triggered
      And it is round 2
