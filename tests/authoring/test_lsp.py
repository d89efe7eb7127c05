"""`wingsim lsp` as an editor meets it: another process, spoken to by pygls's client."""

import asyncio
from pathlib import Path

import pytest
from lsprotocol import types
from pygls.lsp.client import LanguageClient
from pygls.uris import to_fs_path

from tests.authoring.helpers import WINGSIM, scenario

NAME = "Zoë𠮷"  # the last letter takes two of UTF-16's units
PLAYERS = f"Given a game with {NAME} and Bob"
STEPS = """\
from behave import when
print("Loading the steps")

@when("{player} dozes")
def doze(context, player):
    \"\"\"A turn is lost.\"\"\"
    context.execute_steps(f"When {player} passes")
"""


def units(text):
    return len(text.encode("utf-16-le")) // 2


class Editor:
    def __init__(self, folder):
        self.folder, self.loop, self.client = folder, asyncio.new_event_loop(), LanguageClient("test", "1")
        self.document = types.TextDocumentIdentifier((folder / "régles.feature").as_uri())
        self.published, self.version = asyncio.Queue(), 0
        self.client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(
            lambda params: self.published.put_nowait(params)
        )
        self.wait(self.client.start_io(*WINGSIM, "lsp"))
        self.wait(self.client.initialize_async(types.InitializeParams(types.ClientCapabilities())))
        self.client.initialized(types.InitializedParams())
        item = types.TextDocumentItem(self.document.uri, "gherkin", 0, "")
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))

    def wait(self, coroutine):
        return self.loop.run_until_complete(asyncio.wait_for(coroutine, 60))

    def write(self, text):
        """Returns the diagnostics."""
        self.text, self.version = text, self.version + 1
        document = types.VersionedTextDocumentIdentifier(self.version, self.document.uri)
        change = types.TextDocumentContentChangeWholeDocument(text)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
        while (published := self.wait(self.published.get())).version != self.version:
            pass
        return list(published.diagnostics)

    def at(self, line, typed):
        return self.document, types.Position(line - 1, units(f"    {typed}"))

    def applied(self, *edits):
        lines = self.text.splitlines(keepends=True)
        data = self.text.encode("utf-16-le")
        for edit in sorted(edits, key=lambda edit: -edit.range.start.line):
            ends = (edit.range.start, edit.range.end)
            start, end = (2 * (units("".join(lines[: each.line])) + each.character) for each in ends)
            data = data[:start] + edit.new_text.encode("utf-16-le") + data[end:]
        return data.decode("utf-16-le")


@pytest.fixture(scope="module")
def editor(tmp_path_factory):
    (folder := tmp_path_factory.mktemp("lsp") / "Zoë's rules" / "steps").mkdir(parents=True)
    (folder / "own.py").write_text(STEPS)
    editor = Editor(folder.parent)
    yield editor
    editor.wait(editor.client.shutdown_async(None))
    editor.client.exit(None)
    editor.wait(editor.client.stop())
    editor.loop.close()


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_slip_is_told_as_one_types_and_a_quick_fix_mends_it(editor, line_end):
    wrong = f"And {NAME} has Mallad in wetland"
    text = scenario(PLAYERS, wrong, f"When {NAME} dozes", "Then it is Bob's turn").replace("\n", line_end)
    (found,) = editor.write(text)
    assert found.range == types.Range(types.Position(3, 4), editor.at(4, wrong)[1])
    params = types.CodeActionParams(editor.document, found.range, types.CodeActionContext([found]))
    fix = editor.wait(editor.client.text_document_code_action_async(params))[0]
    mended = editor.applied(*fix.edit.changes[editor.document.uri])
    assert mended == text.replace("Mallad", "Mallard")
    assert editor.write(mended) == []


@pytest.mark.parametrize(
    ("typed", "rest", "finished"),
    [
        (f"And {NAME} has Barn O", " in forest", f"And {NAME} has Barn Owl in forest"),
        (f"When {NAME} chooses to l", "", f"When {NAME} chooses to lay eggs"),
        (f"When {NAME} doz", "", f"When {NAME} dozes"),
    ],
)
def test_completion(editor, typed, rest, finished):
    editor.write(scenario(PLAYERS, typed + rest))
    found = editor.wait(
        editor.client.text_document_completion_async(types.CompletionParams(*editor.at(4, typed)))
    )
    assert editor.applied(found.items[0].text_edit) == scenario(PLAYERS, finished)


@pytest.mark.parametrize(
    ("line", "typed", "told"),
    [
        (4, f"And {NAME} has B", "5 points, cavity nest"),
        (3, "Gi", "clockwise"),
        (5, "When", "A turn is lost."),
    ],
)
def test_hover(editor, line, typed, told):
    editor.write(scenario(PLAYERS, f"And {NAME} has Barn Owl in forest", "When Bob dozes"))
    found = editor.wait(editor.client.text_document_hover_async(types.HoverParams(*editor.at(line, typed))))
    assert told in found.contents.value


@pytest.mark.parametrize(("line", "source"), [(3, '"a game with {players'), (4, '"{player} dozes"')])
def test_go_to_definition(editor, line, source):
    editor.write(scenario(PLAYERS, "When Bob dozes"))
    params = types.DefinitionParams(*editor.at(line, ""))
    (place,) = editor.wait(editor.client.text_document_definition_async(params))
    assert source in Path(to_fs_path(place.uri)).read_text().splitlines()[place.range.start.line]


def test_formatting(editor):
    editor.write(f"Feature: F\nScenario: S\n{PLAYERS}\nthen {NAME} has Mallard in hand")
    params = types.DocumentFormattingParams(editor.document, types.FormattingOptions(2, True))
    edits = editor.wait(editor.client.text_document_formatting_async(params))
    assert editor.applied(*edits) == scenario(PLAYERS, f"Then {NAME} holds Mallard")


def test_steps_that_cannot_be_loaded_are_a_diagnostic_until_they_are_mended(editor):
    text, broken = scenario("Then Bob has no food"), editor.folder / "steps" / "broken.py"
    broken.write_text("def")
    (found,) = editor.write(text)
    broken.unlink()
    assert "broken.py" in found.message
    assert editor.write(text) == []
