"""What a keystroke costs in a file of 500 lines: the marks, the completions and the table."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING, NamedTuple

from pydantic_core import to_json

from wingsim.authoring.desk import Desk
from wingsim.authoring.review import review
from wingsim.authoring.workbench.calls import ON_DRAFTS, Query

if TYPE_CHECKING:
    from playwright.sync_api import Page

LINES = 500
BACKGROUND = "Feature: Many\n  Background:\n    Given Bob has Mallard in wetland\n"
SCENARIO = """
  Scenario: Number {number}
    Given Alice has Acorn Woodpecker in forest
    And Alice has {number} fish
    When Alice chooses to gain food
    And Alice takes 1 rodent from the birdfeeder
    And Alice activates Acorn Woodpecker
    And Alice caches the food
    Then Acorn Woodpecker has 1 cached seed
"""
# Logs, for each keystroke, how long the marks and the table took to be those of the new text.
# The page times itself and is asked nothing meanwhile, so none of Playwright's work is counted.
STOPWATCH = """() => {
  const bench = document.getElementById("bench");
  addEventListener("keydown", (key) => {
    const watcher = new MutationObserver(() => {
      if (bench.ariaBusy === "true") return;
      watcher.disconnect();
      console.info(performance.now() - key.timeStamp);
    });
    watcher.observe(bench, { attributeFilter: ["aria-busy"] });
  }, { capture: true });
}"""


Costs = dict[str, float]
"""Those of one key, in milliseconds."""


class Typing(NamedTuple):
    """One line of a passing file is typed anew, a letter at a time."""

    name: str
    lines: list[str]
    line: int
    has_own_steps: bool = False

    def states(self) -> Iterator[tuple[str, int]]:
        whole = self.lines[self.line - 1]
        for column in range(len(whole) - len(whole.lstrip()), len(whole) + 1):
            yield "\n".join([*self.lines[: self.line - 1], whole[:column], *self.lines[self.line :]]), column


def wingsim(*arguments: str) -> list[str]:
    return [sys.executable, "-m", "wingsim", *arguments]


def typings() -> Iterator[Typing]:
    many = (BACKGROUND + "".join(SCENARIO.format(number=n) for n in range(LINES // 9 + 1))).split("\n")
    middle = many.index("  Scenario: Number 27") + 1
    yield Typing("A Given", many, middle + 1)
    yield Typing("A When", many, middle + 4)
    yield Typing("A Then", many, middle + 7)
    yield Typing("A When, beside a team's own steps", many, middle + 4, has_own_steps=True)
    yield Typing("The Background of 56 scenarios", many, 3)
    boxes = [*many[:2], "    Given the game includes the European, Oceania and Asia expansions", *many[3:]]
    yield Typing("A Given, with all three expansions", boxes, middle + 1)
    game = subprocess.check_output(wingsim("record", "--players", "3", "--seed", "1"), text=True).split("\n")
    last = next(at for at in range(LINES, len(game)) if game[at - 1].lstrip().startswith("When"))
    yield Typing("The end of one long game", game[:last], last)


def prepare(typing: Typing, folder: Path) -> Path:
    if typing.has_own_steps:
        subprocess.run(wingsim("init", str(folder)), check=True, capture_output=True)
    (file := folder / "features" / "long.feature").parent.mkdir(exist_ok=True)
    file.write_text(next(typing.states())[0], encoding="utf-8")
    return file


def on_the_server(typing: Typing, file: Path) -> Iterator[Costs]:
    """The calls that the page makes."""
    with Desk() as desk:
        desk.warm_up()
        for at, (text, column) in enumerate(typing.states()):
            start, query = time.process_time(), Query(text=text, line=typing.line, column=column)
            for name in ("feedback", "complete"):
                to_json(ON_DRAFTS[name](desk.open(text, file), query))
            if at:
                yield {"server's CPU": (time.process_time() - start) * 1000}
            else:  # opening the file judges all of it
                review(desk.open(text, file))


@contextmanager
def workbench_page(file: Path) -> Iterator["Page"]:
    from playwright.sync_api import sync_playwright

    command = wingsim("workbench", str(file.parent), "--port", "0", "--no-browser")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as driver:
        try:
            assert server.stdout is not None
            browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1400, "height": 800})
            page.goto(f"{server.stdout.readline().split()[-1]}#file={file.name}")
            page.wait_for_selector("#bench[aria-busy=false]")
            yield page
        finally:
            server.terminate()


def in_the_browser(typing: Typing, file: Path) -> Iterator[Costs]:
    """The clock runs from the key until the marks and the table are up to date."""
    with workbench_page(file) as page:
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable")

        def thread_seconds() -> float:
            metrics = tools.send("Performance.getMetrics")["metrics"]
            return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))

        page.evaluate(
            "line => { const e = ace.edit('editor'); e.gotoLine(line, 99); e.focus() }", typing.line
        )
        page.evaluate(STOPWATCH)
        page.wait_for_timeout(1000)
        for letter in typing.lines[typing.line - 1].strip():
            start = thread_seconds()
            with page.expect_console_message(lambda message: message.type == "info") as lap:
                page.keyboard.type(letter)
            page.wait_for_timeout(100)
            yield {"clock": float(lap.value.text), "page's CPU": (thread_seconds() - start) * 1000}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--browser", action="store_true", help="type in Chromium, which needs Playwright")
    measure = in_the_browser if parser.parse_args().browser else on_the_server
    print(f"{measure.__doc__} The load average is {os.getloadavg()[0]:.1f}.")
    for typing in typings():
        with tempfile.TemporaryDirectory() as folder:
            keys = list(measure(typing, prepare(typing, Path(folder))))
        for cost in keys[0]:
            times = [key[cost] for key in keys]
            print(f"{typing.name}, {cost}: median {median(times):.0f} ms, slowest {max(times):.0f} ms")


if __name__ == "__main__":
    main()
