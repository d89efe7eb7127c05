import os
import re
import subprocess
import sys

import pytest

from wingsim.cli import main


def names(output):
    return re.findall(r"^(\S.*) \(", output, re.MULTILINE)


def test_a_card_is_shown_in_full(capsys):
    assert main(["birds", "american", "kestrel"]) == 0
    assert capsys.readouterr().out == (
        "American Kestrel (Falco sparverius)\n"
        "  Lives in grassland; costs invertebrate + rodent\n"
        "  5 points, cavity nest, up to 3 eggs, wingspan 56 cm; traits: cartographer, predator\n"
        "  Brown power: Hunt: roll the dice outside the birdfeeder; if any shows rodent, cache 1 rodent from"
        " the supply\n    here.\n"
        "  Handler: rollDiceAndCacheIfMatch\n"
        "\n"
        "1 of 180 birds\n"
    )


def test_without_a_word_every_card_is_listed(capsys):
    assert main(["birds"]) == 0
    output = capsys.readouterr().out
    assert len(names(output)) == 180
    assert output.count("No power") == 6
    assert max(map(len, output.splitlines())) <= 110


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["RAVEN"], ["Chihuahuan Raven", "Common Raven"]),
        (["anna’s hummingbird"], ["Anna's Hummingbird"]),
        (["barn_owl"], ["Barn Owl"]),
        (["tradeFoodType"], ["Green Heron"]),
        (["repeat"], ["Gray Catbird", "Hooded Merganser", "Northern Mockingbird"]),
        (["repeat", "cavity"], ["Hooded Merganser"]),
        (["drawCards", "wetland"], ["Black-necked Stilt", "Mallard"]),
    ],
)
def test_cards_are_found_by_name_handler_habitat_or_nest(capsys, words, expected):
    assert main(["birds", *words]) == 0
    assert names(capsys.readouterr().out) == expected


def test_a_star_nest_counts_as_any_nest(capsys):
    main(["birds", "bowl"])
    assert len(names(capsys.readouterr().out)) == 57  # as many as Wildlife Gardener counts
    main(["birds", "star"])
    output = capsys.readouterr().out
    assert output.count("star nest") == len(names(output)) > 0


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["malard"], 'fits "malard". Did you mean Mallard?'),
        (["owl", "forrest"], 'fits "forrest". Did you mean forest?'),
        (["tukAndDraw"], "Did you mean tuckAndDraw?"),
        (["???"], 'fits "???".'),
        (["mallard", "raven"], '"mallard" fits 1 and "raven" fits 2.'),
    ],
)
def test_no_match_says_why(capsys, words, message):
    assert main(["birds", *words]) == 1
    output = capsys.readouterr()
    assert output.out == ""
    assert message in output.err


@pytest.mark.parametrize(
    ("terminal", "no_color", "coloured"), [(True, "", True), (True, "1", False), (False, "", False)]
)
def test_colour_is_only_for_a_terminal(capsys, monkeypatch, terminal, no_color, coloured):
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    main(["birds", "mallard"])
    assert ("\x1b[" in capsys.readouterr().out) == coloured


def test_a_closed_pipe_ends_the_listing_quietly(capsys, monkeypatch):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w", encoding="utf-8") as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        assert main(["birds"]) == 141
    assert capsys.readouterr().err == ""


def test_unreadable_tables_are_reported_without_a_traceback(tmp_path):
    folder = tmp_path / "no such folder"
    done = subprocess.run(
        [sys.executable, "-c", "from wingsim.cli import main; raise SystemExit(main(['birds']))"],
        env={**os.environ, "WINGSIM_DATA": str(folder)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 2
    assert done.stderr.startswith(f"{folder / 'die.csv'}: This card table cannot be read.")
