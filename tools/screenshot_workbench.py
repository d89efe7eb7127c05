"""Retakes docs/workbench.png by making the manual's first scenario."""

import tempfile
from pathlib import Path

from tools.bench_workbench import workbench_page

START = "Feature: My first rule\n\n  Scenario: The dove adds a third egg\n"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "my_first_rule.feature")).write_text(START, encoding="utf-8")
        with workbench_page(file) as page:
            page.get_by_label("Find a card").fill("mourning")
            for tab, step in (
                ("Set up", "Mourning Dove: grassland"),
                ("Play", "Alice chooses to lay eggs"),
                ("Play", "Alice activates Mourning Dove"),
                ("Check", "Mourning Dove has 3 eggs"),
            ):
                page.get_by_role("tab", name=tab).click()
                page.get_by_role("button", name=step, exact=True).click()
                page.wait_for_selector("#bench[aria-busy=false]")
            page.mouse.move(0, 0)
            page.wait_for_timeout(500)
            page.screenshot(path="docs/workbench.png")


if __name__ == "__main__":
    main()
