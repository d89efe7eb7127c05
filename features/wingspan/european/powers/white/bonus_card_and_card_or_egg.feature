@handler.bonusCardAndCardOrEgg
Feature: A bonus card, and a card or an egg
  Little Bustard and Snowy Owl bring their owner the top bonus card. With that in
  view she either draws a bird card or lays an egg on any of her birds.

  Background:
    Given the game includes the European expansion
    And Alice has Wild Turkey in forest
    And Alice has 1 invertebrate, 1 seed and 2 rodents
    And the bonus deck starts with Forester and Oologist
    And the tray shows Blue Jay, Bobolink and Bushtit

  Rule: The bonus card comes with exactly one of the two

    Scenario Outline: After <bird>, Alice <move>
      Given Alice holds <bird>
      When Alice plays <bird> in grassland
      And Alice activates <bird>
      Then Alice has the bonus card Forester
      When Alice <move>
      Then Alice has <eggs> eggs
      And Alice holds <cards> cards
      And Alice has 1 bonus card
      And it is Bob's turn

      Examples:
        | bird           | move                         | eggs | cards |
        | Little Bustard | draws Blue Jay from the tray | 0    | 1     |
        | Little Bustard | draws 1 card from the deck   | 0    | 1     |
        | Little Bustard | lays 1 egg on Wild Turkey    | 1    | 0     |
        | Little Bustard | lays 1 egg on Little Bustard | 1    | 0     |
        | Snowy Owl      | draws Blue Jay from the tray | 0    | 1     |
        | Snowy Owl      | draws 1 card from the deck   | 0    | 1     |
        | Snowy Owl      | lays 1 egg on Wild Turkey    | 1    | 0     |
        | Snowy Owl      | lays 1 egg on Snowy Owl      | 1    | 0     |
