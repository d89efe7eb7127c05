"""`wingsim format` changes wording and layout, and nothing else."""

from pathlib import Path

TYPED = '''\
Feature: Mine
  When Alice is hungry, she   eats.
@mine
Scenario Outline: Holding <bird>
# her own words
Given Alice has "<bird>" in hand and 2 fish tokens
And Bob has the following food:
| seed | 2 |
When she gains food
Then Alice should still have <bird> in her hand
And Alice should be asked to take food from the birdfeeder
Examples:
|bird|
|Mallard|
|Barn Owl|
Scenario: Bees
Given a hive A with 1 bee
When I type:
 """
 /beehives BeehiveRadius
 """
Then the bees are happy
'''
STANDARD = '''\
Feature: Mine
  When Alice is hungry, she   eats.
  @mine
  Scenario Outline: Holding <bird>
    # her own words
    Given Alice holds <bird>
    And Alice has 2 fish
    And Bob has 2 seed
    When Alice chooses to gain food
    Then Alice holds <bird>
    And Alice is asked to take food from the birdfeeder
    Examples:
      | bird     |
      | Mallard  |
      | Barn Owl |
  Scenario: Bees
    Given a hive A with 1 bee
    When the beekeeper types
      """
      /beehives BeehiveRadius
      """
    Then the bees are happy
'''
OWN = """\
from behave import then

@then("Alice should have {count:d} fish")
def own(context, count):
    print("our own step")
"""


def test_wording_and_layout_become_standard_and_results_stay(run_feature, wingsim):
    assert "2 scenarios passed, 1 failed" in run_feature(TYPED).out
    assert wingsim("format", "--check", ".").status == 1
    assert Path("my.feature").read_text() == TYPED
    assert wingsim("format", ".")[:2] == (0, "Reformatted my.feature\n1 file reformatted, 0 unchanged.\n")
    assert Path("my.feature").read_text() == STANDARD
    assert wingsim("format", "--check", ".").status == 0
    assert "2 scenarios passed, 1 failed" in wingsim("run", ".").out


def test_a_flawed_file_stops_every_change(wingsim):
    Path("a.feature").write_text(TYPED)
    Path("b.feature").write_text("Feature: F\nScenario: S\nThen Bob wins\nAdn Alice wins\n")
    status, _, err = wingsim("format", ".")
    assert (status, "b.feature:4" in err) == (2, True)
    assert Path("a.feature").read_text() == TYPED


def test_a_teams_own_step_wins_over_a_variant_and_keeps_its_words(run_feature, wingsim):
    Path("steps").mkdir()
    Path("steps/own.py").write_text(OWN)
    text = "Feature: F\n  Scenario: S\n    Given Alice has no food left\n    Then Alice should have 9 fish\n"
    assert run_feature(text).status == 0
    assert wingsim("format", "my.feature").status == 0
    assert Path("my.feature").read_text() == text.replace(" left", "")
