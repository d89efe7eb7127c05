"""Turns Allure results into one HTML file that opens from disk and asks nothing of the network."""

import base64
import gzip
import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from wingsim import home
from wingsim.gherkin.errors import BadInput

RESULTS = "allure-results"
PAGE = "index.html"
_ALLURE = "allure@3.18.0"
_OLDEST_NODE = 20
_PATIENCE_SECONDS = 600

_ANALYTICS = re.compile(
    r'<script async src="https://www\.googletagmanager\.com[^>]*></script>\s*<script>.*?</script>', re.S
)
_DATA_FILE = re.compile(r'd\("(data/[^"]+)","([^"]*)"\),?')
_LOADING = "Promise.allSettled(["
_UNPACK = """(async () => {
  const packed = new Blob([Uint8Array.from(atob("%s"), (letter) => letter.charCodeAt(0))]);
  const files = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).json();
  for (const name in files) window.allureReportData[name] = btoa(files[name]);
})(),"""


def has_node() -> bool:
    node = shutil.which("node")
    if node is None or shutil.which("npx") is None:
        return False
    version = re.match(r"v(\d+)", subprocess.run([node, "--version"], capture_output=True, text=True).stdout)
    return version is not None and int(version[1]) >= _OLDEST_NODE


def without_node(folder: Path) -> str:
    return (
        f"The results are in {folder / RESULTS}, but there is no HTML report: that needs "
        f"Node {_OLDEST_NODE} or later, with npx. Install it from nodejs.org "
        "and run this command again."
    )


def write_report(folder: Path) -> Path:
    """Write the page for the results in this folder, and add the run to the trend kept beside them."""
    config = json.loads((home.HOME / "reports" / "allurerc.json").read_text(encoding="utf-8"))
    with tempfile.TemporaryDirectory() as scratch:
        config |= {
            "output": str(Path(scratch, "report")),
            "historyPath": str(folder.resolve() / "history.jsonl"),
        }
        config_file = Path(scratch, "allurerc.json")
        config_file.write_text(json.dumps(config), encoding="utf-8")
        complaints = _run_allure(folder, config_file)
        generated = Path(config["output"], PAGE)
        if not generated.is_file():
            raise BadInput(
                f"Allure could not make the report from {folder / RESULTS}. It said:\n{complaints}"
            )
        page = _pack(_ANALYTICS.sub("", generated.read_text(encoding="utf-8")))
    aids = Path(__file__).with_name("reading_aids.html").read_text(encoding="utf-8")
    (folder / PAGE).write_text(page.replace("</head>", f"{aids}</head>", 1), encoding="utf-8")
    return folder / PAGE


def _run_allure(folder: Path, config_file: Path) -> str:
    npx = shutil.which("npx") or "npx"
    # Allure takes its argument for a glob pattern, so it is run inside the folder, whatever that is called.
    command = [npx, "--yes", "--prefer-offline", _ALLURE, "generate", RESULTS, "--config", str(config_file)]
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, timeout=_PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        return f"nothing, for {_PATIENCE_SECONDS} seconds"
    return (done.stdout + done.stderr).decode(errors="replace").strip()[-2000:]


def _pack(page: str) -> str:
    """Compress the scenarios' data and pictures, which Allure embeds one by one in base64."""
    files = {name: base64.b64decode(body).decode("latin-1") for name, body in _DATA_FILE.findall(page)}
    packed = base64.b64encode(gzip.compress(json.dumps(files).encode(), compresslevel=6)).decode()
    before, loading, after = _DATA_FILE.sub("", page).rpartition(_LOADING)
    assert loading, f"{_ALLURE} no longer loads its data as this module expects"
    return before + loading + _UNPACK % packed + after
