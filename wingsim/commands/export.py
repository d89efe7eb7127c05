"""Write the Wingspan scenarios as JSON cases with their expectations, their schema and the card tables.

The files are the same, byte for byte, on every run. behave's options, such as --tags, work here too.

examples:
  wingsim export --out cases
  wingsim export my-features --tags "not @unsettled" --out cases
"""

import argparse
import json
from pathlib import Path

from wingsim import catalog
from wingsim.conformance.exported import ExportedCases, exported
from wingsim.conformance.protocol import VERSION, schema
from wingsim.gherkin.errors import BadInput
from wingsim.gherkin.trial import Trial
from wingsim.reporting.files import sole_use, write_whole, writing
from wingsim.reporting.verdict import Verdict
from wingsim.suite.examining import case_for
from wingsim.suite.launch import configure
from wingsim.suite.runner import Runner
from wingsim.text import counted

PASSES_OPTIONS_ON = True

_CASES = "cases.json"
_OPENING = b'{"protocol":%d,"cases":[\n' % VERSION


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [PATH ...] --out DIR [behave options]"
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")


class _Collector:
    def __init__(self) -> None:
        self.cases: list[bytes] = []

    def examine(self, trial: Trial, verdict: Verdict) -> str:
        case = case_for(trial)
        if case is None or not any(exchange.claims for exchange in case.exchanges):
            return "It has no check that another engine could answer."
        self.cases.append(exported(trial.scenario, case).line().strip())
        return ""

    def close(self) -> None:
        """Nothing is written until every scenario is known to pass."""


def run(args: argparse.Namespace) -> int:
    config, collector = configure(args.passed_on), _Collector()
    files = {f"cards/{name}": table.read_bytes() for name, table in catalog.box().shelf.tables().items()}
    files["schema.json"] = json.dumps(
        schema(ExportedCases) | {"$ref": "#/$defs/ExportedCases"}, indent=2
    ).encode()
    with sole_use(args.out, "export"):
        earlier = args.out / _CASES
        is_ours = earlier.is_file() and earlier.read_bytes().startswith(_OPENING[:12])
        for name in (_CASES, *files):
            if not is_ours and (args.out / name).exists():
                raise BadInput(
                    f"{args.out / name} is not from an export, so it is left alone. Choose another --out."
                )
        if not Runner(config, examiner=collector).passes():
            print("Nothing is exported, since a scenario fails.")
            return 1
        if not collector.cases:
            raise BadInput("No scenario was run, so there is nothing to export.")
        with writing(args.out):
            for name in files:
                (args.out / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(earlier, _OPENING + b",\n".join(collector.cases) + b"\n]}\n")
        for name, content in files.items():
            write_whole(args.out / name, content)
    print(f"Wrote {counted(len(collector.cases), 'case')} to {earlier}.")
    return 0
