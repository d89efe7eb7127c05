"""Retakes the manual's pictures from the pages that `make report` writes."""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

CHAPTER = "When pink powers work"
HANDLER = "gainFoodFromFeederWithCache"


def rulebook(page: Page) -> None:
    page.locator("#contents").get_by_text(CHAPTER, exact=True).click()
    page.locator(".shown .scenario > [data-run]").first.click()
    page.locator(".picture").get_by_text("After", exact=True).wait_for()
    page.evaluate("scrollTo(0, 0)")


def allure(page: Page) -> None:
    page.get_by_test_id("toggle-layout-button").click()
    titles = page.get_by_test_id("tree-section-title")
    titles.get_by_text("Wingspan: by handler", exact=True).click()
    titles.filter(has_text=HANDLER).click()
    page.get_by_test_id("tree-leaf").first.click()
    page.frame_locator("iframe[srcdoc][src]").get_by_text("After", exact=True).wait_for()
    page.wait_for_timeout(2000)
    page.get_by_test_id("test-result-attachment").last.evaluate("last => last.scrollIntoView(false)")


def main(folder: str = "reports") -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, arrange, picture, (width, height) in (
            ("rulebook.html", rulebook, "docs/rulebook.png", (1400, 1720)),
            ("index.html", allure, "docs/report.png", (1600, 1200)),
        ):
            page = browser.new_page(viewport={"width": width, "height": height})
            page.goto(Path(folder, name).resolve().as_uri())
            arrange(page)
            page.mouse.move(0, 0)
            page.wait_for_timeout(1000)
            page.screenshot(path=picture)


if __name__ == "__main__":
    main(*sys.argv[1:])
