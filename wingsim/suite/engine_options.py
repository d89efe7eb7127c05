"""The options that name another engine. behave carries them as its user data, as `-D engine=...` does."""

import argparse


def add_engine_options(parser: argparse.ArgumentParser, *, required: bool = False) -> None:
    parser.add_argument(
        "--engine", metavar='"COMMAND"', required=required, help="judge the engine that this command starts"
    )
    parser.add_argument(
        "--engine-timeout", type=float, metavar="SECONDS", help="for each reply, by default 10"
    )
    if not required:
        parser.add_argument("--known", metavar="FILE", help="a list of the engine's accepted failures")
        parser.add_argument(
            "--write-known", action="store_const", const="yes", help="write that list from this run"
        )


def engine_settings(args: argparse.Namespace) -> dict[str, str]:
    names = ("engine", "engine_timeout", "known", "write_known")
    return {name: str(value) for name in names if (value := getattr(args, name)) is not None}
