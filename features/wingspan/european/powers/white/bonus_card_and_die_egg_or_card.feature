@handler.bonusCardAndDieEggOrCard
Feature: A bonus card, and a die, an egg or a card
  European Turtle Dove brings its owner the top bonus card. With that in view she picks
  one more gain: a die, an egg on any of her birds, or a bird card.

  Background:
    Given the game includes the European expansion
    And Alice has Wild Turkey in grassland
    And Alice holds European Turtle Dove
    And Alice has 2 seeds
    And the bonus deck starts with Forester and Oologist
    And the tray shows Blue Jay, Bobolink and Bushtit

  Rule: The bonus card comes with exactly one of the three

    Scenario Outline: Alice <move>
      When Alice plays European Turtle Dove in forest
      And Alice activates European Turtle Dove
      Then Alice has the bonus card Forester
      When Alice <move>
      Then Alice has <food> food in total
      And Alice has <eggs> eggs
      And Alice holds <cards> cards
      And the birdfeeder holds <dice> dice
      And Alice has 1 bonus card
      And it is Bob's turn

      Examples:
        | move                               | food | eggs | cards | dice |
        | takes 1 fish from the birdfeeder   | 1    | 0    | 0     | 4    |
        | takes 1 fruit from the birdfeeder  | 1    | 0    | 0     | 4    |
        | lays 1 egg on Wild Turkey          | 0    | 1    | 0     | 5    |
        | lays 1 egg on European Turtle Dove | 0    | 1    | 0     | 5    |
        | draws Blue Jay from the tray       | 0    | 0    | 1     | 5    |
        | draws 1 card from the deck         | 0    | 0    | 1     | 5    |
