"""The workbench, as an author meets it in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.authoring.helpers import scenario

expect.set_options(timeout=30_000)

FISH = scenario("Given Alice has 1 fish", "Then Alice has 1 fish")
MARKUP = "<b/id=marked>Zoë</b>"


class Page:
    def __init__(self, page, bench):
        self.page, self.bench = page, bench

    def open(self, name, text):
        (file := self.bench.folder / name).write_text(text, encoding="utf-8")
        self.page.goto(f"{self.bench.address}#file={name}")
        self.settle()
        return file

    def settle(self):
        self.page.wait_for_selector("#bench[aria-busy=false]")

    def click(self, *names):
        for name in names:
            is_tab = name in ("Set up", "Play", "Check")
            self.page.get_by_role("tab" if is_tab else "button", name=name, exact=not is_tab).last.click()
            self.settle()

    def type(self, *keys):
        self.page.locator("#editor textarea").focus()
        for each in keys:
            (self.page.keyboard.press if each in ("Enter", "ArrowDown") else self.page.keyboard.insert_text)(
                each
            )
        self.settle()

    def shows(self, element, words):
        expect(self.page.locator(element)).to_contain_text(words)

    @property
    def text(self):
        return self.page.evaluate("ace.edit('editor').getValue()")


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_context(viewport={"width": 1100, "height": 700}).new_page()


@pytest.fixture
def page(tab, bench):
    trouble = []

    def watch(request):
        if not request.url.startswith((bench.address, "data:")):
            trouble.append(request.url)

    def note(error):
        trouble.append(error)

    tab.on("request", watch)
    tab.on("pageerror", note)
    yield Page(tab, bench)
    tab.remove_listener("request", watch)
    tab.remove_listener("pageerror", note)
    assert trouble == []


def test_a_scenario_is_made_without_typing_a_sentence_and_passes_a_run(page, bench, wingsim):
    page.page.goto(bench.address)
    page.page.get_by_role("link", name="New Wingspan scenario").click()
    page.page.get_by_label("Find a card").fill("mourning dove")
    page.click(
        "Mourning Dove: grassland", "Play", "Alice chooses to lay eggs", "Alice declines Mourning Dove"
    )
    page.shows("#picture .tabletop", "2/5 eggs")
    page.click("Undo", "Alice activates Mourning Dove", "Check")
    page.shows("#then", "These checks come from the engine")
    page.shows("#summary", "1 not finished")
    page.click("Mourning Dove has 3 eggs")
    page.shows("#summary", "1 passing")
    page.page.keyboard.press("Control+s")
    page.page.get_by_label("File name").fill("birds/dove")
    page.page.keyboard.press("Enter")
    expect(page.page.locator("#saved")).to_have_text("saved")
    file = bench.folder / "birds" / "dove.feature"
    assert file.read_text().splitlines()[3:] == [
        "    Given Alice has Mourning Dove in grassland",
        "    When Alice chooses to lay eggs",
        "    And Alice activates Mourning Dove",
        "    Then Mourning Dove has 3 eggs",
    ]
    assert wingsim("run", file).status == 0


def test_typing_is_marked_completed_and_fixed(page):
    page.open("typed.feature", scenario("Given a game with Zoë🐦 and Bob"))
    page.type("Enter", "And Zoë🐦 has Barn ", "O")
    page.shows(".ace_autocomplete", "Barn Owl")
    page.type("ArrowDown", "Enter", " in forst")
    expect(page.page.locator(".ace_gutter-cell.passed")).to_have_text(["3"])
    expect(page.page.locator(".ace_gutter-cell.failed")).to_have_text(["2", "4"])
    page.click("And Zoë🐦 has Barn Owl in forest")
    expect(page.page.locator(".ace_gutter-cell.passed")).to_have_text(["3", "4"])
    expect(page.page.locator("#editor .ace_keyword")).to_have_text(["Given", "And"])


def test_an_example_opens_as_a_copy_with_its_chart_hives_and_chat(page, bench):
    page.page.goto(f"{bench.address}#")
    page.page.get_by_label("Find a file or an example").fill("beehives sentences")
    expect(page.page.locator("#examples a")).to_have_count(1)
    page.page.get_by_role("link", name="sentences").click()
    page.shows("#saved", "not saved")
    page.shows("#picture .chart", "hive A")
    page.shows("#panels", re.compile("Hives and swarms.*Chat"))
    expect(page.page.locator("#summary")).to_have_text(re.compile(r"^\d+ passing$"))


def test_a_file_that_is_found_by_its_words_opens_at_them(page, bench):
    (bench.folder / "found.feature").write_text(FISH + "  Scenario: Needle\n    Then Bob has no food\n")
    page.page.goto(f"{bench.address}#")
    page.page.get_by_label("Find a file or an example").fill("needle")
    page.page.locator("#files a[href*=line]").click()
    page.shows("#where", "Needle")


def test_a_draft_outlives_a_reload_and_a_stopped_server(page, bench):
    file = page.open("draft.feature", FISH)
    page.type("Enter", "# Before")
    page.page.reload()
    page.settle()
    bench.stop()
    page.type("Enter", "# While stopped")
    page.shows("#notice", "has stopped")
    expect(page.page.locator(".ace_gutter-cell.passed")).to_have_count(0)
    bench.start()
    page.page.reload()
    page.shows("#summary", "1 passing")
    assert ("# Before" in page.text, "# While stopped" in page.text, file.read_text()) == (True, True, FISH)


def test_two_tabs_share_one_draft(page, bench):
    page.open("twice.feature", FISH)
    with page.page.context.new_page() as tab:
        other = Page(tab, bench)
        other.open("twice.feature", FISH)
        other.type("Enter", "# From the other tab")
    page.shows("#editor", "# From the other tab")


def test_a_file_that_changed_on_the_disk_is_overwritten_only_when_asked(page):
    file = page.open("shared.feature", FISH)
    page.type("Enter", "# Mine")
    file.write_text(FISH + "# Theirs\n")
    page.click("Save")
    page.shows("dialog", "# Theirs")
    page.click("Load it instead")
    page.shows("#editor", "# Theirs")
    page.click("Undo")
    file.write_text(FISH + "# Theirs again\n")
    page.click("Save", "Cancel")
    assert "# Theirs again" in file.read_text()
    page.click("Save", "Overwrite it")
    expect(page.page.locator("#saved")).to_have_text("saved")
    assert file.read_text() == FISH + "    # Mine\n"


@pytest.mark.parametrize(
    "steps",
    [
        (f"Given a game with {MARKUP} and Bob", f"Then {MARKUP} has 1 fish"),
        (
            f"Given a hive {MARKUP} with 5 bees",
            f'When the beekeeper types "{MARKUP}"',
            "Then there is 1 swarm",
        ),
    ],
)
def test_the_authors_words_stay_text(page, steps):
    name = f"<i id=marked>{len(steps)}.feature"
    page.open(name, scenario(*steps))
    for element in ("#picture > div", "#panels", "#problems"):
        page.shows(element, MARKUP)
    page.shows("#name", name)
    assert page.page.locator("#marked").count() == 0
