"""The language server: the same answers as the workbench's, in the Language Server Protocol."""

import asyncio
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from wingsim import __version__
from wingsim.authoring.completion import complete
from wingsim.authoring.desk import Desk
from wingsim.authoring.draft import Draft
from wingsim.authoring.editing import indent_of
from wingsim.authoring.lookup import definitions, explain
from wingsim.authoring.review import Problem, review
from wingsim.gherkin.errors import BadInput
from wingsim.gherkin.formatting import CannotFormat, formatted

_SLICE_SECONDS = 0.05
_SEVERITIES = {
    "failed": types.DiagnosticSeverity.Error,
    "unfinished": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "skipped": types.DiagnosticSeverity.Information,
}
_KINDS = {"keyword": types.CompletionItemKind.Keyword, "name": types.CompletionItemKind.Value}


class FeatureServer(LanguageServer):
    def __init__(self, desk: Desk) -> None:
        super().__init__("wingsim", __version__, types.TextDocumentSyncKind.Full)
        self._desk = desk
        self._reviews: dict[str, asyncio.Handle] = {}

    def draft(self, uri: str) -> Draft | None:
        """None while the cards or the team's steps cannot be loaded, which a diagnostic then tells."""
        try:
            return self._open(uri)
        except BadInput:
            return None

    def column(self, draft: Draft, position: types.Position) -> int:
        return self.workspace.position_codec.position_from_client_units(draft.lines, position).character

    def span(self, draft: Draft, line: int, start: int = 0, end: int | None = None) -> types.Range:
        units, text = self.workspace.position_codec.client_num_units, draft.lines[line - 1]
        return types.Range(*(types.Position(line - 1, units(part)) for part in (text[:start], text[:end])))

    def diagnostic(self, draft: Draft, problem: Problem) -> types.Diagnostic:
        text = draft.lines[problem.line - 1]
        span = self.span(draft, problem.line, len(indent_of(text)))
        return types.Diagnostic(
            span, problem.message, _SEVERITIES[problem.mark], problem.title, source="wingsim"
        )

    def review_soon(self, uri: str) -> None:
        """In slices, so that a later keystroke can take the place of this one."""
        self.forget(uri)
        self._reviews[uri] = asyncio.get_running_loop().call_later(0.01, self._review, uri)

    def review_all(self) -> None:
        for uri in self.workspace.text_documents:
            self.review_soon(uri)

    def forget(self, uri: str) -> None:
        if waiting := self._reviews.pop(uri, None):
            waiting.cancel()

    def publish(self, uri: str, found: list[types.Diagnostic], version: int | None = None) -> None:
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, found, version))

    def _open(self, uri: str) -> Draft:
        path = to_fs_path(uri) if uri.startswith("file:") else None
        return self._desk.open(self.workspace.get_text_document(uri).source, Path(path) if path else None)

    def _review(self, uri: str) -> None:
        version = self.workspace.get_text_document(uri).version
        try:
            draft = self._open(uri)
        except BadInput as error:
            top = types.Range(types.Position(0, 0), types.Position(1, 0))
            self.publish(
                uri, [types.Diagnostic(top, str(error), _SEVERITIES["failed"], source="wingsim")], version
            )
            return
        found = review(draft, seconds=_SLICE_SECONDS)
        if found.waiting:
            self.review_soon(uri)
        else:
            self.publish(uri, [self.diagnostic(draft, problem) for problem in found.problems], version)


def language_server(desk: Desk) -> FeatureServer:
    server = FeatureServer(desk)
    server.feature(types.TEXT_DOCUMENT_DID_OPEN)(_opened)
    server.feature(types.TEXT_DOCUMENT_DID_CHANGE)(_changed)
    server.feature(types.TEXT_DOCUMENT_DID_SAVE)(_saved)
    server.feature(types.TEXT_DOCUMENT_DID_CLOSE)(_closed)
    server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions([" "]))(_completions)
    server.feature(types.TEXT_DOCUMENT_CODE_ACTION)(_quick_fixes)
    server.feature(types.TEXT_DOCUMENT_HOVER)(_hover)
    server.feature(types.TEXT_DOCUMENT_DEFINITION)(_definitions)
    server.feature(types.TEXT_DOCUMENT_FORMATTING)(_formatting)
    return server


def _opened(server: FeatureServer, params: types.DidOpenTextDocumentParams) -> None:
    server.review_soon(params.text_document.uri)


def _changed(server: FeatureServer, params: types.DidChangeTextDocumentParams) -> None:
    server.review_soon(params.text_document.uri)


def _saved(server: FeatureServer, params: types.DidSaveTextDocumentParams) -> None:
    server.review_all()  # the team's steps may have changed meanwhile


def _closed(server: FeatureServer, params: types.DidCloseTextDocumentParams) -> None:
    server.forget(params.text_document.uri)
    server.publish(params.text_document.uri, [])


def _completions(server: FeatureServer, params: types.CompletionParams) -> types.CompletionList | None:
    if not (draft := server.draft(params.text_document.uri)):
        return None
    line, column = params.position.line + 1, server.column(draft, params.position)
    items = [
        types.CompletionItem(
            each.text,
            kind=_KINDS.get(each.kind, types.CompletionItemKind.Text),
            detail=each.kind,
            documentation=each.note or None,
            sort_text=f"{at:04}",
            # They are filtered here, word by word, which an editor's own filter would undo.
            filter_text=draft.lines[line - 1][each.start : column] + each.text,
            text_edit=types.TextEdit(server.span(draft, line, each.start, each.end), each.text),
        )
        for at, each in enumerate(complete(draft, line, column))
    ]
    return types.CompletionList(is_incomplete=True, items=items)


def _quick_fixes(server: FeatureServer, params: types.CodeActionParams) -> list[types.CodeAction]:
    uri, first, last = params.text_document.uri, params.range.start.line + 1, params.range.end.line + 1
    if not (draft := server.draft(uri)):
        return []
    return [
        types.CodeAction(
            fix.title,
            types.CodeActionKind.QuickFix,
            [server.diagnostic(draft, problem)],
            edit=types.WorkspaceEdit(
                {uri: [_replacing(server, draft, edit.line, "\n".join(edit.lines)) for edit in fix.edits]}
            ),
        )
        for problem in review(draft, first, _SLICE_SECONDS).problems
        if first <= problem.line <= last
        for fix in problem.fixes
    ]


def _replacing(server: FeatureServer, draft: Draft, line: int, text: str) -> types.TextEdit:
    return types.TextEdit(server.span(draft, line), _with_line_ends_of(draft, text))


def _with_line_ends_of(draft: Draft, text: str) -> str:
    return text.replace("\n", "\r\n") if "\r\n" in draft.text else text


def _hover(server: FeatureServer, params: types.HoverParams) -> types.Hover | None:
    draft = server.draft(params.text_document.uri)
    found = draft and explain(draft, params.position.line + 1, server.column(draft, params.position))
    if not found:
        return None
    return types.Hover(
        types.MarkupContent(types.MarkupKind.PlainText, "\n".join((found.title, *found.lines)))
    )


def _definitions(server: FeatureServer, params: types.DefinitionParams) -> list[types.Location]:
    draft = server.draft(params.text_document.uri)
    return [
        types.Location(file.as_uri(), types.Range(types.Position(line - 1, 0), types.Position(line - 1, 0)))
        for file, line in (definitions(draft, params.position.line + 1) if draft else ())
    ]


def _formatting(server: FeatureServer, params: types.DocumentFormattingParams) -> list[types.TextEdit]:
    if not (draft := server.draft(params.text_document.uri)):
        return []
    try:
        text = _with_line_ends_of(
            draft, formatted(draft.text, draft.phrasebook, draft.session.document.filename)
        )
    except CannotFormat as error:
        server.window_show_message(types.ShowMessageParams(types.MessageType.Warning, str(error)))
        return []
    whole = types.Range(types.Position(0, 0), server.span(draft, len(draft.lines)).end)
    return [types.TextEdit(whole, text)] if text != draft.text else []
