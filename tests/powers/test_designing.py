"""The designer's page, followed to the letter."""

import csv
import re
import subprocess
import sys

from wingsim import home

PAGE = (home.HOME / "docs" / "designing.md").read_text(encoding="utf-8")


def test_the_page_leads_to_a_passing_scenario(tmp_path):
    def run(*words, folder=tmp_path / "my-birds"):
        done = subprocess.run(
            [sys.executable, "-m", "wingsim", *words], cwd=folder, capture_output=True, text=True, check=False
        )
        return done.stdout + done.stderr

    run("init", "my-birds", "--cards", folder=tmp_path)
    garden = tmp_path / "my-birds" / "cards" / "garden"
    for table, row in zip(("powers", "birds"), re.findall(r"^\|---.*\n\|(.*)\|$", PAGE, re.M), strict=True):
        with (garden / f"{table}.csv").open("a", encoding="utf-8", newline="") as file:
            csv.writer(file).writerow(cell.strip() for cell in row.split("|"))
    _, fault, scenario = re.findall(r"```text\n(.*?)```", PAGE, re.S)
    with (tmp_path / "my-birds" / "features" / "garden.feature").open("a", encoding="utf-8") as file:
        file.write(f"\n{scenario}")
    assert "4 scenarios passed, 0 failed" in run("run", "features")
    assert "for 2 fruit" in " ".join(run("birds", "ouzel", "--expansions", "garden").split())

    powers = garden / "powers.csv"
    powers.write_text(powers.read_text().replace("fruit from the", "fruit form the"))
    assert fault in run("run", "features")
