"""How well first tries fare: `python -m tools.first_tries FOLDER`."""

import argparse
from pathlib import Path

from wingsim import catalog, sessions
from wingsim.gherkin.files import read_text
from wingsim.gherkin.session import Session


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--failures", action="store_true", help="also say why the understood scenarios fail")
    args = parser.parse_args()
    steps: set[tuple[Path, int]] = set()
    missed: set[tuple[Path, int]] = set()
    passed = []
    for file in sorted(args.folder.rglob("*.feature")):
        session = Session(read_text(str(file)), sessions.phrasebook(catalog.box()), file.name)
        for scenario in session.scenarios:
            trial = session.trial(scenario).run()
            passed.append(trial.failure is None)
            steps |= {(file, step.line) for step in scenario.all_steps}
            unknown = list(trial.unknown_steps())
            for failure in unknown:
                assert failure.step is not None
                if (file, failure.step.line) not in missed:
                    offer = next((line for line in failure.why.splitlines() if line.startswith("  ")), "")
                    print(f"{failure.place}\n  -> {offer.strip() or failure.why}")
                missed.add((file, failure.step.line))
            if args.failures and trial.failure and not unknown:
                print(f"{trial.failure.place}\n  fails: {trial.failure.why}")
    if not steps:
        parser.error(f"{args.folder} holds no steps.")
    print(f"Steps understood: {len(steps - missed)} of {len(steps)} ({len(steps - missed) / len(steps):.0%})")
    print(f"Scenarios passing: {sum(passed)} of {len(passed)} ({sum(passed) / len(passed):.0%})")


if __name__ == "__main__":
    main()
