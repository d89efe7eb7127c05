@handler.layForOtherNests
Feature: An egg for each other cavity nest
  When a round ends, Common Goldeneye lays an egg on itself for each of its owner's
  other birds with a cavity nest. It has room for four.

  Background:
    Given the game includes the European expansion
    And Alice has Common Goldeneye and Trumpeter Swan in wetland
    And Bob has Spotted Owl in forest

  Rule: The owner's other cavity and star nests count, in any row

    @rule.R18
    Scenario Outline: Two cavities and a star take the goldeneye from <before> to <after> eggs
      Given Alice has Carolina Wren, Bell's Vireo and Hooded Warbler in forest
      And Alice has Eastern Bluebird in grassland
      And Common Goldeneye has <before> eggs
      When the round ends
      And Alice activates Common Goldeneye
      Then Common Goldeneye has <after> eggs
      And Alice has <after> eggs
      And it is round 2

      Examples:
        | before | after |
        | 0      | 3     |
        | 2      | 4     |

    Scenario: Neither its own nest nor Bob's counts
      When the round ends
      Then Common Goldeneye has no eggs
      And it is round 2
