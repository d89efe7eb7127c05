"""The report's two pages, as a reader meets them in Chromium."""

import re
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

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
    @rule.R4 @<i>tag</i>
    Scenario: {TITLE}
      Given a game with Zoë and Bob
      # {TITLE}
      When Zoë chooses to gain food
      And Zoë takes 1 fish from the birdfeeder
      Then Zoë has 2 fish
    @rule.R40
    Scenario: Ends mid-turn
      When Alice chooses to gain food
      Then Alice has no food
    Scenario: A slip in the set-up
      Given Alice has Osprey in wetland
      And Alice has Mallrd in wetland
      Then Alice has 2 birds
    Scenario: No table could be so
      Given Alice has 3 eggs
      Then Alice has 3 eggs
    Scenario Outline: A crowded table
      Given a game with {"W" * 40} and Bob
      And Bob has <birds> in wetland
      And Bob has 15 invertebrates
      Then Bob has 3 birds
      Examples:
        | birds                                                                   |
        | Black-bellied Whistling-Duck, Double-crested Cormorant and Trumpeter Swan |
  Rule: Bees
    @check.11
    Scenario: Away
      Given hive {"W" * 40} with 45000 bees
      When the area is unloaded
      And 2 days pass
      And the area is loaded again
      Then there is no swarm
    @check.3 @attaching
    Scenario: At home
      Given hive A with 100 bees
      Then there is no swarm
"""
HOOK = """
import allure

def after_scenario(context, scenario):
    if "attaching" in scenario.tags:
        markup = "<img src=x onerror=alert(1)><style>h1 { display: none }</style><p>A team's own"
        allure.attach(markup, "Own", allure.attachment_type.HTML)
"""
PHONE = {"viewport": {"width": 390, "height": 800}, "is_mobile": True, "color_scheme": "dark"}
# The texts of a picture that are tiny, stick out of it, or lie over another.
ILLEGIBLE = """(picture) => {
  const texts = document.createTreeWalker(picture, NodeFilter.SHOW_TEXT), boxes = [], range = new Range();
  for (let text; (text = texts.nextNode()); ) {
    range.selectNode(text);
    for (const box of range.getClientRects()) boxes.push([text.data, box]);
  }
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1
    && a.top < b.bottom - 3 && b.top < a.bottom - 3;
  const isBad = (box) => box.height < 11 || box.right > picture.getBoundingClientRect().right + 1
    || boxes.some(([, other]) => other !== box && meet(box, other));
  return boxes.length ? boxes.filter(([, box]) => isBad(box)).map(([text]) => text) : ["no text"];
}"""

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report") / "my [own] report"
    own = folder.with_name("own.feature")
    own.write_text(OWN, encoding="utf-8")
    own.with_name("environment.py").write_text(HOOK)
    bundled = next(home.FEATURES.rglob("gain_food_from_feeder_with_cache.feature"))
    assert main(["report", str(own), str(bundled), "--out", str(folder)]) == 1
    return folder


@pytest.fixture
def visit(browser, report):
    """Opens a page from disk. No page may use the network, run a user's script or throw."""
    pages, upsets = [], []

    def refuse(route):
        upsets.append(route.request.url)
        route.abort()

    def visit(name, **screen):
        pages.append(page := browser.new_page(**screen))
        page.route(lambda url: not url.startswith(("file:", "data:", "blob:")), refuse)
        page.on("dialog", lambda dialog: upsets.append(dialog.message))
        page.on("pageerror", upsets.append)
        page.goto(f"{report.as_uri()}/{name}")
        return page

    yield visit
    for page in pages:
        page.close()
    assert upsets == []


def picture(page):
    return page.frame_locator('[data-testid="test-result-attachment"] iframe[srcdoc]')


def found(page, query):
    page.get_by_role("searchbox").fill(query)
    page.get_by_role("searchbox").press("Enter")
    return page.get_by_role("status")


def test_allure_opens_at_its_top_and_leads_to_a_handlers_pictures(visit):
    page = visit("index.html", viewport={"width": 1280, "height": 800})
    titles = page.get_by_test_id("tree-section-title")
    expect(titles.first).to_be_visible()
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    expect(page.get_by_text("Kinds of failure")).to_be_in_viewport()
    titles.get_by_text("Beehives: by check").click()
    expect(titles.filter(has_text="Check ")).to_contain_text(["Check 03", "Check 11"])
    titles.get_by_text("Wingspan: by handler").click()
    group = titles.filter(has_text=HANDLER)
    expect(group).to_contain_text("Acorn Woodpecker")
    group.click()
    page.get_by_test_id("tree-leaf").filter(has_text="The seed is kept").click()
    expect(picture(page).locator("h4")).to_have_text(["Before", "What happened", "After"])


def test_failures_are_shown_as_text_and_the_pages_link_to_each_other(visit, report):
    page = visit("index.html")
    total = len(list(report.glob("allure-results/*-result.json")))
    expect(page.get_by_test_id("tab-all")).to_contain_text(str(total))
    expect(page.get_by_test_id("tab-failed")).to_have_text("Failed 4")
    page.get_by_text("Kinds of failure").click()
    expect(page.get_by_text("Mistake in the scenario")).to_be_visible()
    expect(page.get_by_text("Broken rule")).to_be_visible()
    page.get_by_text(TITLE).click()
    expect(page.get_by_test_id("test-result-info-title")).to_have_text(TITLE)
    expect(page.get_by_text("Zoë's food: expected 2 fish, but found 1 fish").first).to_be_visible()
    description = page.get_by_test_id("test-result-description-frame").content_frame
    expect(description.locator("body")).to_contain_text(TITLE)
    expect(picture(page).get_by_text("At the failing step")).to_be_visible()
    in_allure = f"index.html#{page.url[-32:]}"

    page.get_by_text("Read in the rulebook").click()
    for part in ("h1", ".prose", ".target h3", ".target .comment"):
        expect(page.locator(f".shown {part}")).to_contain_text(TITLE)
    expect(page.locator(".target li.failed")).to_have_text("Then Zoë has 2 fish")
    expect(page.get_by_text("This scenario in the Allure report")).to_have_attribute("href", in_allure)


def test_allure_is_legible_on_a_phone_in_the_dark(visit):
    page = visit("index.html", **PHONE)
    assert page.get_by_test_id("metadata-item").first.bounding_box()["width"] > 300
    page.get_by_test_id("nav-tab-globalAttachments").get_by_text("Coverage").click()
    assert page.get_by_test_id("test-result-attachment-header").bounding_box()["height"] < 60
    coverage = page.frame_locator("iframe[srcdoc]")
    expect(coverage.locator("tr", has_text=HANDLER)).not_to_contain_text("not covered")
    gap = coverage.locator("tr", has_text="Check 12: Unloaded before the morning")
    expect(gap).to_contain_text("not covered")
    expect(gap).to_have_css("background-color", re.compile(r"rgba\(.*, 0\.2\)"))
    expect(coverage.get_by_text("Declined: it was offered")).to_be_visible()
    page.set_viewport_size({"width": 320, "height": 800})
    last = coverage.locator("tr").last.element_handle()
    last.owner_frame().wait_for_function(
        "(row) => row.getBoundingClientRect().bottom < innerHeight", arg=last
    )
    page.get_by_role("button", name="Report").first.click()
    page.get_by_text("Graphs").click()
    expect(page.get_by_text("Recent runs")).to_be_visible()


def test_allure_waits_for_its_data_from_a_slow_server(browser, report):
    script, rest = re.split(rb"(?=<script async>)", (report / "index.html").read_bytes())
    asked = []

    class Slow(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_response(200)
            self.end_headers()
            self.wfile.write(script)
            time.sleep(1.5)
            self.wfile.write(rest)

    with ThreadingHTTPServer(("127.0.0.1", 0), Slow) as server, browser.new_page() as page:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            page.goto(f"http://127.0.0.1:{server.server_port}/index.html")
            assert asked == ["/index.html"]
            expect(page.get_by_test_id("tab-failed")).to_have_text("Failed 4")
        finally:
            server.shutdown()


def test_the_rulebooks_search_and_indexes_are_exact(visit):
    page = visit("rulebook.html")
    for query, count in {
        "rule.R4": "1 scenario",
        "zoë has 2 FISH": "1 scenario",
        "5 invertebrates": "0 scenarios",
        "trumpeter swan": "1 scenario",
        "under a rule": "0 scenarios and 1 passage of prose",
        "(": re.compile(r"^\d+ scenarios"),
        TITLE: "1 scenario and 2 passages of prose",
    }.items():
        expect(found(page, query)).to_have_text(count)
    page.get_by_role("link", name="Birds", exact=True).click()
    page.get_by_role("link", name="Trumpeter Swan").click()
    expect(page.locator("#list a")).to_have_text(["A crowded table (row 1.1)"])
    page.get_by_role("link", name="4 failed").first.click()
    expect(page.get_by_role("status")).to_have_text("4 scenarios")
    page.get_by_role("link", name="A slip in the set-up").click()
    expect(page.locator(".target .bird")).to_contain_text("Osprey")
    page.go_back()
    page.get_by_role("link", name="No table could be so").click()
    expect(page.locator(".target .panel")).to_contain_text("This set-up cannot be laid out. The eggs")


def test_the_rulebook_works_by_keyboard_and_in_print(visit):
    page = visit("rulebook.html#no-such-place")
    expect(page.get_by_role("heading", name="Not in this run")).to_be_visible()
    page.keyboard.press("/")
    page.keyboard.type("A slip in\n")
    page.get_by_role("link", name="A slip in the set-up").press("Enter")
    expect(page.locator(".target")).to_be_focused()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("dialog")).to_contain_text(re.compile(r"Osprey.*Points5Nestplatform", re.S))
    page.keyboard.press("Escape")
    expect(page.locator(".target .steps a").first).to_be_focused()

    page.get_by_role("link", name="Contents").click()
    page.get_by_role("link", name="All chapters on one page").click()
    page.emulate_media(media="print", color_scheme="dark")
    expect(page.locator("article.chapter:visible")).to_have_count(2)
    expect(page.get_by_role("searchbox")).to_be_hidden()
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_a_teams_own_attachment_shows_and_cannot_touch_the_page(visit):
    page = visit("rulebook.html#search=At home")
    page.get_by_role("link", name="At home").click()
    expect(page.get_by_text("A team's own")).to_be_visible()
    expect(page.locator(".picture img")).to_have_js_property("complete", True)
    expect(page.locator(".shown h1")).to_be_visible()


@pytest.mark.parametrize("screen", [PHONE, {}], ids=["phone", "desk"])
def test_pictures_are_legible_in_a_wide_font(visit, screen):
    page = visit("rulebook.html", **screen)
    for title in ("A crowded table", "Away"):
        found(page, title)
        page.locator("#list a", has_text=title).first.click()
        drawn = page.locator(":is(.target, .target + tr) .picture > div")
        expect(drawn).to_contain_text("W" * 40)
        drawn.evaluate("(top) => (top.style.fontFamily = 'monospace')")
        assert drawn.evaluate(ILLEGIBLE) == []
        assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
