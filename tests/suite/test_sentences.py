"""The real languages, against the bundled features and the manual."""

import re
from collections import Counter

import pytest

from wingsim import home
from wingsim.gherkin.language import tidy
from wingsim.gherkin.session import Session

MANUAL = [home.HOME / "README.md", *sorted((home.HOME / "docs").glob("*.md"))]
GHERKIN_BLOCKS = [
    pytest.param(block, id=f"{page.name}-{number}")
    for page in MANUAL
    for number, block in enumerate(
        re.findall(r"```gherkin\n(.*?)```", page.read_text(encoding="utf-8"), re.S), 1
    )
]


def scenarios_in(file, phrasebook):
    return Session(file.read_text(encoding="utf-8"), phrasebook).scenarios


def tour(language, phrasebook):
    return scenarios_in(home.FEATURES / language.name.lower() / "sentences.feature", phrasebook)


def test_each_step_matches_one_definition_and_none_is_unused(phrasebook):
    uses = Counter()
    for file in home.FEATURES.rglob("*.feature"):
        for scenario in scenarios_in(file, phrasebook):
            for step in scenario.all_steps:
                readings = phrasebook.readings(step.step_type, step.text)
                assert len(readings) == 1, f"{file}:{step.line}  {step}"
                uses[readings[0].sentence] += 1
    defined = [sentence for language in phrasebook.languages for sentence in language.sentences]
    assert [(each.step_type, each.pattern) for each in defined if not uses[each]] == []


def test_each_example_shows_its_own_sentence_and_is_run_by_a_feature(phrasebook):
    for language in phrasebook.languages:
        scenarios = tour(language, phrasebook)
        run = {(step.step_type, tidy(step.text)) for scenario in scenarios for step in scenario.all_steps}
        for sentence in language.sentences:
            example = (sentence.step_type, tidy(sentence.example.splitlines()[0]))
            assert [reading.sentence for reading in phrasebook.readings(*example)] == [sentence], example
            assert example in run


def test_the_reference_is_current(wingsim):
    reference = (home.HOME / "docs" / "sentences.md").read_text(encoding="utf-8")
    assert reference == wingsim("steps", "--markdown").out, (
        "Run: wingsim steps --markdown > docs/sentences.md"
    )


@pytest.mark.parametrize("block", GHERKIN_BLOCKS)
def test_each_gherkin_block_in_the_manual_passes(run_feature, block):
    if not re.search(r"^ *(Scenario|Scenario Outline):", block, re.M):
        block = f"Scenario: From the manual\n{block}"
    if not re.search(r"^ *Feature:", block, re.M):
        block = f"Feature: From the manual\n{block}"
    status, out, err = run_feature(block)
    assert status == 0, out + err


def test_steps_are_found_by_their_words(wingsim):
    status, out, _ = wingsim("steps", "Reroll", "when")
    assert status == 0
    assert "e.g. When Alice rerolls the birdfeeder" in out
    assert "hive" not in out
    assert "\x1b[" not in out
    status, _, err = wingsim("steps", "birdfeder")
    assert status == 1
    assert "Did you mean birdfeeder" in err


@pytest.mark.parametrize(
    ("steps", "meant"),
    [
        (["Given Alice has Wild Turky in forest"], "Given Alice has Wild Turkey in forest"),
        (["Given Alice has Barn Own in forrest"], "Given Alice has Barn Owl in forest"),
        (["Given Alice holds Malard and Ospray"], "Given Alice holds Mallard and Osprey"),
        (["Given Alice holds Red-tailed Falcon"], "Red-tailed Hawk"),
        (["Given Alice has 2 sedes"], "Given Alice has 2 seeds"),
        (["Given Alice has the bonus card Falconner"], "Falconer"),
        (["When Alcie chooses to gain food"], "Alice"),
        (["When Alice choses to gain food"], "When Alice chooses to gain food"),
        (["When Alice plays Barn Owl"], " plays "),
        (["Given Alice holds Cardinal"], "Given Alice holds Northern Cardinal"),
        (["Given Alice has 2 larvae"], "Given Alice has 2 invertebrate"),
        (["Given Alice has Mallard in swamp"], 'no habitat called "swamp"'),
        (["Given a game with Dan and Eve", "And Dan holds Malard"], "And Dan holds Mallard"),
        (
            ["Given a hive A with 100 bees", "And a hive B with 5 bees, 3 blocks eest of hive A"],
            "blocks east of",
        ),
    ],
)
def test_a_misspelling_gets_the_nearest_right_words(run_steps, steps, meant):
    status, out, err = run_steps(*steps)
    assert status == 1
    assert meant in out.split("\n", 2)[2].partition("Failing scenarios")[0]
    assert "Traceback" not in out + err


def written(step):
    rows = step.rows or []
    return f"{step.keyword} {step.text}\n" + "".join(f"| {' | '.join(row)} |\n" for row in rows)


@pytest.mark.parametrize("refused", ["Alice repeats Brant", "Bob discards 9 seeds"])
def test_the_steps_that_a_failure_offers_do_run(run_feature, phrasebook, refused):
    """Each move in the tour of sentences is spoilt, and each step then offered is put in its place."""
    openings = []
    for scenario in tour(phrasebook.languages[0], phrasebook):
        steps = list(scenario.all_steps)
        moves = [at for at, step in enumerate(steps) if step.step_type == "when"]
        openings += ["".join(map(written, steps[:at])) for at in moves]

    def failures(bodies):
        out = run_feature(
            "Feature: F\n" + "".join(f"Scenario: {at}\n{body}\n" for at, body in enumerate(bodies))
        ).out
        assert " steps passed" in out
        assert "Traceback" not in out
        assert "Broken rule" not in out
        return out.split("Mistake in the scenario: ")[1:]

    spoilt = failures(f"{opening}When {refused}" for opening in openings)
    offers = [re.findall(r"^    (When .*)", failure, re.M) for failure in spoilt]
    mended = [opening + step for opening, steps in zip(openings, offers, strict=True) for step in steps]
    assert len(mended) > len(openings)
    # Most of these end too early, which is found out only once the offered step has run.
    assert [failure for failure in failures(mended) if "(the step holds" not in failure] == []
