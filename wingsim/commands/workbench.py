"""Write scenarios by playing them, in a page on this machine. Ctrl-C stops it.

examples:
  wingsim workbench
  wingsim workbench features --port 8000 --no-browser
"""

import argparse
import os
import socket
import threading
import webbrowser
import zlib
from contextlib import suppress
from pathlib import Path

from wingsim.authoring.workbench.folder import Folder
from wingsim.commands.extras import require_extra
from wingsim.gherkin.errors import BadInput

_PORTS = range(20_000, 30_000)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", type=Path, default=Path(), metavar="DIR", help="by default this one"
    )
    parser.add_argument(
        "--port",
        type=int,
        metavar="N",
        help="by default always the same one for DIR; 0 takes any that is free",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")


def run(args: argparse.Namespace) -> int:
    require_extra("workbench", "starlette", "uvicorn", "django_ace")
    from wingsim.authoring.workbench.server import serve

    if not args.folder.is_dir():
        raise BadInput(f"{args.folder}: no such folder.")
    folder = Folder(args.folder)
    # A browser keeps drafts by address, so a folder must get the same one each time.
    usual = _PORTS[zlib.crc32(bytes(folder.top)) % len(_PORTS)]
    with _listener(usual if args.port is None else args.port) as listener, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/"

        def ready() -> None:
            print(f"The workbench for {folder.top} is at {address}\nPress Ctrl-C to stop it.", flush=True)
            if not args.no_browser:  # some browsers do not return until they are closed
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

        serve(folder, listener, ready)
    return 0


def _listener(port: int) -> socket.socket:
    if not 0 <= port <= 65_535:
        raise BadInput("--port takes a number from 0 to 65535.")
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise BadInput(
            f"Port {port} cannot be used ({os.strerror(error.errno or 0)}). If a workbench is running "
            f"already, it is at http://127.0.0.1:{port}/. If not, choose another port with --port."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each answer would wait 40 ms
    return listener
