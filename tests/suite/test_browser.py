"""The report, as a reader meets it in Chromium."""

import pytest
from playwright.sync_api import expect

from wingsim import home
from wingsim.cli import main

HANDLER = "gainFoodFromFeederWithCache"
TITLE = """<img src=x onerror="alert(1)"> & 'Zoë' </script>"""
OWN = f"""\
Feature: {TITLE}
  {TITLE}
  Rule: Under a rule
    Scenario: {TITLE}
      Given a game with Zoë and Bob
      When Zoë chooses to gain food
      And Zoë takes 1 fish from the birdfeeder
      Then Zoë has 2 fish
    Scenario: Ends mid-turn
      When Alice chooses to gain food
      Then Alice has no food
"""

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report") / "my [own] report"
    own = folder.with_name("own.feature")
    own.write_text(OWN, encoding="utf-8")
    bundled = next(home.FEATURES.rglob("gain_food_from_feeder_with_cache.feature"))
    assert main(["report", str(bundled), str(own), "--out", str(folder)]) == 1
    return folder


@pytest.fixture
def page(browser, report):
    page = browser.new_page()
    upsets = []

    def refuse(route):
        upsets.append(route.request.url)
        route.abort()

    page.route(lambda url: not url.startswith(("file:", "data:", "blob:")), refuse)
    page.on("dialog", lambda dialog: upsets.append(dialog.message))
    page.on("pageerror", upsets.append)
    page.goto((report / "index.html").as_uri())
    yield page
    page.close()
    assert upsets == []


def expect_picture(page, name):
    picture = page.get_by_test_id("test-result-attachment").filter(has_text=name).locator("iframe")
    expect(picture.content_frame.get_by_text("Birdfeeder")).to_be_visible()


def test_a_reader_finds_a_handler_and_sees_a_scenarios_pictures(page):
    titles = page.get_by_test_id("tree-section-title")
    titles.get_by_text("Wingspan: by handler").click()
    group = titles.filter(has_text=HANDLER)
    expect(group).to_contain_text("Acorn Woodpecker")
    group.click()
    page.get_by_test_id("tree-leaf").filter(has=page.get_by_test_id("tree-leaf-status-passed")).first.click()
    expect_picture(page, "The table before")
    expect_picture(page, "The table after")
    expect(page.get_by_test_id("test-result-attachment").last).to_contain_text("Alice")


def test_failures_are_counted_sorted_and_shown_as_text(page, report):
    total = len(list(report.glob("allure-results/*-result.json")))
    expect(page.get_by_test_id("tab-all")).to_contain_text(str(total))
    expect(page.get_by_test_id("tab-failed")).to_have_text("Failed 2")
    page.get_by_text("Kinds of failure").click()
    expect(page.get_by_text("Mistake in the scenario")).to_be_visible()
    expect(page.get_by_text("Broken rule")).to_be_visible()
    page.get_by_text(TITLE).click()
    expect(page.get_by_test_id("test-result-info-title")).to_have_text(TITLE)
    expect(page.get_by_text("Zoë's food: expected 2 fish, but found 1 fish").first).to_be_visible()
    description = page.get_by_test_id("test-result-description-frame").content_frame
    expect(description.locator("body")).to_contain_text(TITLE)
    expect_picture(page, "The table at the failing step")


def test_coverage_and_the_trend_are_in_the_report(page):
    page.get_by_test_id("nav-tab-globalAttachments").get_by_text("Coverage").click()
    rows = page.frame_locator("iframe").locator("tr")
    expect(rows.filter(has_text=HANDLER)).not_to_contain_text("not covered")
    expect(rows.filter(has_text="tradeFoodType")).to_contain_text("not covered")
    page.get_by_role("button", name="Report").first.click()
    page.get_by_text("Graphs").click()
    expect(page.get_by_text("Recent runs")).to_be_visible()
