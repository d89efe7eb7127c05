"""Retakes docs/report.png from reports/index.html, which `make report` writes."""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

HANDLER = "gainFoodFromFeederWithCache"


def main(report: str = "reports/index.html") -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1600, "height": 1250})
        page.goto(Path(report).resolve().as_uri())
        page.get_by_test_id("toggle-layout-button").click()
        titles = page.get_by_test_id("tree-section-title")
        titles.get_by_text("Wingspan: by handler").click()
        titles.filter(has_text=HANDLER).click()
        page.get_by_test_id("tree-leaf").first.click()
        page.get_by_test_id("image-attachment-content").nth(1).wait_for()
        page.get_by_test_id("test-result-attachment").last.evaluate("last => last.scrollIntoView(false)")
        page.mouse.move(0, 0)
        page.wait_for_timeout(1000)
        page.screenshot(path="docs/report.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
