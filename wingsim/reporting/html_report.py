"""Turns Allure results into one HTML file that opens from disk and asks nothing of the network."""

import base64
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Set
from contextlib import suppress
from pathlib import Path

from wingsim import home
from wingsim.gherkin.errors import BadInput
from wingsim.reporting.allure import Json, lasting_uuid
from wingsim.reporting.files import packed, write_whole, writing
from wingsim.reporting.results import ATTACHMENT, SOURCE
from wingsim.text import counted

RESULTS = "allure-results"
PAGE = "index.html"
RULEBOOK = "rulebook.html"
ALLURE_VERSION = "3.18.0"
_HISTORY = "history.jsonl"
_OUR_PAGE = re.compile(rb'"nav-tab-categories": "Kinds of failure"')
_OUR_RULEBOOK = re.compile(rb'<meta name="generator" content="wingsim ')
_OUR_HISTORY = re.compile(rb'{"uuid":"[\w-]+","name":"wingsim|({("(u[^\n]{0,60})?)?)?\0*$')
"""A run of the trend, or the stump of one."""
_OLDEST_NODE = 20
_PATIENCE_SECONDS = 600

_ANALYTICS = re.compile(
    rb'<script async src="https://www\.googletagmanager\.com[^>]*></script>\s*<script>.*?</script>', re.S
)
_DATA_FILE = re.compile(rb'd\("([^"]+)","([^"]*)"\),?')
_LOADING = b"Promise.allSettled(["
_UNPACK = """(async () => {
  const text = atob("%s"), bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const files = await new Response(stream).json();
  for (const [name, body] of files) Object.defineProperty(allureReportData, name, { get: () => btoa(body) });
})(),"""


def allure_command() -> list[str] | None:
    """An installed Allure if it is the right one, or else npx, which fetches it once."""
    installed = (shutil.which("allure", path=path) for path in ("node_modules/.bin", None))
    if allure := next((each for each in installed if each and _version(each) == ALLURE_VERSION), None):
        return [str(Path(allure).absolute())]
    node, npx = shutil.which("node"), shutil.which("npx")
    if node and npx and int(_version(node).partition(".")[0] or 0) >= _OLDEST_NODE:
        return [npx, "--yes", "--prefer-offline", f"allure@{ALLURE_VERSION}"]
    return None


def _version(program: str) -> str:
    found = re.search(rb"\d+\.\d+\.\d+", subprocess.run([program, "--version"], capture_output=True).stdout)
    return found[0].decode() if found else ""


def without_node(results: object) -> str:
    return (
        f"The results are in {results}, but there is no Allure report: that needs "
        f"Node {_OLDEST_NODE} or later, with npx. Install it from nodejs.org and run this command again."
    )


def check_folder(folder: Path) -> None:
    """Refuses a folder whose pages or trend are someone else's."""
    checks = {PAGE: _OUR_PAGE.search, RULEBOOK: _OUR_RULEBOOK.search, _HISTORY: _OUR_HISTORY.match}
    for name, is_ours in checks.items():
        if (file := folder / name).exists() and not (file.is_file() and is_ours(file.read_bytes())):
            raise BadInput(f"{file} was not written by wingsim, so it is left alone. Choose another --out.")


def write_report(
    allure: list[str], results: Path, names: Iterable[str], last: Set[str], folder: Path
) -> Path:
    """Write the page for these files of the results, and add them to the trend that is kept beside it.

    `last` names each scenario's last result, as opposed to its earlier tries.
    """
    config = json.loads((home.HOME / "reports" / "allurerc.json").read_text(encoding="utf-8"))
    with tempfile.TemporaryDirectory() as name, writing(scratch := Path(name)):
        _hand_over(results, names, last, scratch / RESULTS)
        (scratch / _HISTORY).write_bytes(_whole_runs(folder / _HISTORY))
        config |= {"output": str(scratch / "report"), "historyPath": str(scratch / _HISTORY)}
        (scratch / "allurerc.json").write_text(json.dumps(config), encoding="utf-8")
        complaints = _run([*allure, "generate", RESULTS, "--config", "allurerc.json"], scratch)
        generated = scratch / "report" / PAGE
        page = generated.read_bytes() if generated.is_file() else b""
        if b"</html>" not in page[-100:]:
            raise BadInput(f"Allure could not make the report. It said:\n{complaints}")
        history = (scratch / _HISTORY).read_bytes()
    aids = Path(__file__).with_name("reading_aids.html").read_bytes()
    page = _ANALYTICS.sub(b"", _pack(page, results)).replace(b"</head>", aids + b"</head>", 1)
    write_whole(folder / _HISTORY, history)
    write_whole(folder / PAGE, page)
    return folder / PAGE


def _hand_over(results: Path, names: Iterable[str], last: Set[str], folder: Path) -> None:
    """Attachments are held back and packed afterwards, as they would cost Allure much time and memory."""
    folder.mkdir()
    for name in names:
        if name in last:
            result = json.loads((results / name).read_bytes())
            (folder / name).write_text(json.dumps(result | {"uuid": lasting_uuid(result)}))
        elif not (name.endswith(SOURCE) or ATTACHMENT.fullmatch(name)):
            shutil.copyfile(results / name, folder / name)


def _whole_runs(history: Path) -> bytes:
    lines = history.read_bytes().splitlines(keepends=True) if history.exists() else []
    whole = []
    for line in lines:
        with suppress(ValueError, KeyError, TypeError):
            json.loads(line)["testResults"]
            whole.append(line.rstrip() + b"\n")
    if lost := len(lines) - len(whole):
        print(f"{history} is damaged, so the trend has lost {counted(lost, 'run')}.", file=sys.stderr)
    return b"".join(whole)


def _run(command: list[str], folder: Path) -> str:
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, timeout=_PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        return f"nothing, for {_PATIENCE_SECONDS} seconds"
    return (done.stdout + done.stderr).decode(errors="replace").strip()[-2000:]


def _pack(page: bytes, results: Path) -> bytes:
    """Compress the data, which Allure embeds file by file in base64."""
    before, loading, after = _DATA_FILE.sub(b"", page).rpartition(_LOADING)
    assert loading, f"Allure {ALLURE_VERSION} no longer loads its data as this module expects"
    files = ((name.decode(), body.decode("latin-1")) for name, body in _data_files(page, results))
    return before + loading + (_UNPACK % packed(files)).encode() + after


def _data_files(page: bytes, results: Path) -> Iterator[tuple[bytes, bytes]]:
    """Allure's own, and the attachments that were held back from it."""
    seen: set[bytes] = set()
    attachments: dict[bytes, bytes] = {}

    def restored(link: Json) -> Json:
        if link.get("missed") and ATTACHMENT.fullmatch(name := link.get("originalFileName", "")):
            with suppress(FileNotFoundError):
                key = f"data/attachments/{link['id']}{link['ext']}".encode()
                body = attachments[key] = attachments.get(key) or (results / name).read_bytes()
                return link | {"missed": False, "contentLength": len(body)}
        return link

    for file in _DATA_FILE.finditer(page):
        body = base64.b64decode(file[2])
        if file[1].startswith(b"data/test-results/"):
            body = json.dumps(json.loads(body, object_hook=restored)).encode()
        yield file[1], body
        yield from (each for each in attachments.items() if each[0] not in seen)
        seen.update(attachments)
        attachments.clear()
