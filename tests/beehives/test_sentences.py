"""The beehive sentences fail when they should, and say why."""

from pathlib import Path

import pytest

from steps.beehives.apiary import Apiary
from steps.beehives.sentences import BEEHIVES
from wingsim.gherkin.language import tidy

FEATURES = Path(__file__).parents[2] / "features" / "beehives"
SWARMING = (
    "Given a hive A with 45000 bees",
    "And a hive Orchard with 100 bees, 10 blocks east of hive A",
    "And an empty reed skep S, 20 blocks north of hive A",
    "When time passes until day 1 at 09:30",
)


@pytest.fixture
def run(run_feature):
    return lambda *steps: run_feature("Feature: Bees\n Scenario: One\n" + "".join(f"  {s}\n" for s in steps))


def below(*lines):
    return "\n".join(["", '  """', *(f"  {line}" for line in lines), '  """'])


FALSE_CLAIMS = {
    "it is day 1 at 09:31": "expected day 1 at 09:31, but found day 1 at 09:30",
    "hive A has been worked out 1 time": "expected 1, but found",
    "hive A has 40501 bees": "expected 40501, but found 40500",
    "hive A has 1 gram of honey": "expected 1, but found 0",
    "hive A is 1% prepared to swarm": "expected 1%, but found 0%",
    "hive A is open to swarms": "expected open, but found not open",
    "hive Orchard is not open to swarms": "expected not open, but found open",
    "hive A may next swarm on day 4 at 08:01": "found day 4 at 08:00",
    'skep S is "game:skep-reed-empty"': "found game:skep-reed-empty-north",
    "1 bee was lost to cold": "expected 1, but found 0",
    "hive A has more than 40500 bees": "expected more than 40500, but found 40500",
    "hive A is at least 1% prepared to swarm": "expected at least 1%, but found 0%",
    "skep S is populated": "expected at least 1, but found 0",
    "hive Orchard is empty": "expected 0, but found 100",
    "swarming is disabled on hive A": "found not disabled",
    "the swarm is migrating": "expected migrating, but found building",
    "there is no swarm": "expected 0, but found 1",
    "hive A has sent out two swarms": "expected 2, but found 1",
    "the swarm has 4501 bees": "found 4500",
    "the swarm of hive Orchard has no bees": "There has been no swarm of hive Orchard",
    "the second swarm is building": "There has been no second swarm",
    "the swarm plans to take 2250 bees": "found 9000",
    "the swarm is hanging out": "expected hanging out, but found building",
    "the swarm is migrating to skep S": "expected migrating to skep S, but found building",
    "the swarm has settled in skep S": "found building",
    "the swarm has dispersed": "found building",
    "the swarm hangs on a wood block": "expected a wood block, but found the ground",
    "the swarm is 1 block east of hive A": "expected 1 east, but found 1 west",
    'the chat shows "Catch-up"': "it is empty",
    "the chat reads:" + below("Hello"): "it is empty",
    'the info of hive A does not show "population"': "Population: 40500",
    "the info of hive A reads:" + below("Population: 1"): "Population: 40500",
    'the info of the swarm shows "Population: 450"': "Population: 4500",
    'the info of the swarm shows "picks: 6"': "picks: 6.5",
    "the info of the swarm reads:" + below("State: BuildingSwarm"): "Eligible targets: 2",
    'the step "1 hour passes" is refused with "No"': "it was carried out",
    'the step "the area is loaded again" is refused with "No"': "The area is already loaded",
}
MORE_FALSE_CLAIMS = [
    (("And 2 hours pass", "Then the swarm is building"), "expected building, but found hanging out"),
    (("And 1 day passes", "Then the swarm has no bees"), "the swarm of hive A has settled in hive Orchard"),
    (("And 1 day passes", "Then the swarm has dispersed"), "found settled in hive Orchard"),
    (('And the beekeeper types "/beehives"', "Then the chat is empty"), "BeehiveRadius is 35"),
]


@pytest.mark.parametrize(
    ("steps", "reason"),
    [((f"Then {claim}",), why) for claim, why in FALSE_CLAIMS.items()] + MORE_FALSE_CLAIMS,
)
def test_a_false_claim_fails_with_what_was_found_and_what_led_there(run, steps, reason):
    status, out, _ = run(*SWARMING, *steps)
    assert status == 1
    assert reason in out
    assert "On day 1 at 08:00 the swarm of hive A started building, to take 9000 bees." in out
    assert "Traceback" not in out


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        (('And the beekeeper types "/beehives BehiveRadius 3"',), "Did you mean BeehiveRadius?"),
        (
            ("Then the chat is empty", "When the beekeeper types:" + below("/beehives x", "/beehives")),
            'The command "/beehives x" was refused',
        ),
        (
            ('When the beekeeper types "/beehives x"', 'Then the chat does not show "swarm"'),
            'The command "/beehives x" was refused',
        ),
        (("Given it is day 1 at 07:00",), "already under way"),
        (("Given a hive C with 1 bee",), "already under way"),
        (("Given hive A has 3 flowers nearby",), "already under way"),
        (("Given hive A has a filled frame",), "already under way"),
        (("Given hive A is 100% prepared to swarm",), "already under way"),
        (("Then hive Orchid has 100 bees",), "Did you mean hive Orchard?"),
        (("Then the swarm of hive Orchid is building",), "Did you mean hive Orchard?"),
        (("And 1234567890123 days pass",), "the limit is 12 digits"),
        (('Then the chat does not show ""',), "nothing between the quotation marks"),
        (('Then the step "pigs fly" is refused with "No"',), "not a one-line Given or When"),
        (("And the area is unloaded", "And the beekeeper removes hive A"), "And the area is loaded again"),
        (
            (
                "And a hive C with 45000 bees, 100 blocks west of hive A",
                'And the beekeeper types "/beehives PreSwarmDurationHours 0.5"',
                "And 1 hour passes",
                "Then the swarm is building",
            ),
            'Say which, as in "the swarm of hive A"',
        ),
    ],
)
def test_a_mistake_fails_with_its_cause(run, steps, reason):
    status, out, _ = run(*SWARMING, *steps, "Then skep S has no bees")
    assert status == 1
    assert reason in out
    assert "Traceback" not in out


def test_a_second_hive_needs_a_place(run):
    status, out, _ = run("Given a hive A with 1 bee", "And a hive B with 1 bee", "Then there is no swarm")
    assert status == 1
    assert "Say where hive B stands" in out


def test_sentences_can_be_typed_in_many_ways(run):
    status, out, _ = run(
        "Given A Hive Åsa With 45,000 Bees.",
        "And a hive b with no bees one block NORTH of HIVE åsa",
        "And hive B has a flower nearby",
        "And the temperature is ten degrees",
        "When an hour passes",
        "And Seven Hours and one minute pass",
        "And the beekeeper types “/BEEHIVES beehiveradius”",
        "Then The Swarm Of Hive ÅSA Has 50 Bees",
        "And there is a swarm",
        "And hive b is 0 % prepared to swarm",
        'And the chat shows "BEEHIVERADIUS is 35"',
    )
    assert status == 0, out


def test_the_tour_holds_every_example_and_each_example_is_its_own_sentence():
    tour = {
        line.strip().partition(" ")[2] for line in (FEATURES / "sentences.feature").read_text().splitlines()
    }
    for sentence in BEEHIVES.sentences:
        assert sentence.example in tour
        readings = BEEHIVES.readings(sentence.step_type, tidy(sentence.example))
        assert [reading.sentence for reading in readings] == [sentence]


def test_the_chat_is_attached_only_where_there_is_any():
    apiary = Apiary()
    assert [attachment.format for attachment in apiary.attachments(failed=False)] == ["html"]
    apiary.type_command("/beehives BeehiveRadius")
    assert [attachment.body for attachment in apiary.attachments(failed=False)][1:] == [
        "BeehiveRadius is 35."
    ]


def test_checks_are_counted_by_tag():
    assert list(Apiary().exercised({"check.2b", "unsettled"})) == [("checks", "2b")]
    assert len(BEEHIVES.measures[0].ids) == 23
    assert BEEHIVES.tags["check.2b"].title.startswith("Check 02b: ")
