"""What `wingsim report` costs for each scenario, how large its pages are, and how long they take to open."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from tools.bench_suite import SCENARIO, Cost, checkouts_to_run, compare

SCENARIOS_PER_FILE = 500
READY = {"rulebook.html": "#contents.shown", "index.html": '[data-testid="tree-section"]'}


def cost_of(checkout: Path, features: Path, out: Path) -> Cost:
    """The CPU time is that of wingsim and Node together. The memory is that of the larger."""
    command = [sys.executable, "-m", "wingsim", "report", str(features), "--out", str(out)]
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    shutil.rmtree(out, ignore_errors=True)  # an earlier run's trend would add to the work
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, cwd=checkout, env=environment)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status or not (out / "index.html").exists():
        raise SystemExit(f"{features} gives no green report, so its time would mean nothing.")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    scenarios = len(list(out.glob("allure-results/*-result.json")))
    return Cost(usage.ru_utime + usage.ru_stime, seconds, megabytes, scenarios)


def write_many(folder: Path, scenarios: int) -> Path:
    folder.mkdir()
    for first in range(0, scenarios, SCENARIOS_PER_FILE):
        numbers = range(first, min(first + SCENARIOS_PER_FILE, scenarios))
        text = f"Feature: From {first}" + "".join(SCENARIO.format(number=number) for number in numbers)
        (folder / f"from_{first}.feature").write_text(text)
    return folder


def seconds_to_open(page: Path) -> float:
    """From disk in Chromium, until its contents show. The best of three."""
    from playwright.sync_api import sync_playwright  # only this option needs the dev extra

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        times = []
        for _ in range(3):
            with browser.new_page() as tab:
                start = time.perf_counter()
                tab.goto(page.as_uri())
                tab.wait_for_selector(READY[page.name])
                times.append(time.perf_counter() - start)
    return min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenarios", type=int, help="this many made-up scenarios, in place of the rulebook")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="measure this checkout too, in turn")
    parser.add_argument("--open", action="store_true", help="also time the opening of each page")
    parser.add_argument("--runs", type=int, default=3, help="how often each is run (default 3)")
    args = parser.parse_args()
    checkouts = checkouts_to_run(args.against)
    with tempfile.TemporaryDirectory() as name:
        many = args.scenarios and write_many(Path(name, "many"), args.scenarios)
        outs = {title: Path(name, str(number)) for number, title in enumerate(checkouts)}
        runs = {
            title: partial(cost_of, folder, many or folder / "features", outs[title])
            for title, folder in checkouts.items()
        }
        compare("The report", max(1, args.runs), runs)
        for page in sorted(outs["this version"].glob("*.html")):
            opening = f", opens in {seconds_to_open(page):.1f} s" if args.open else ""
            print(f"  {page.name}: {page.stat().st_size / 1e6:.1f} MB{opening}")


if __name__ == "__main__":
    main()
