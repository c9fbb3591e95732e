"""A small editor around pytest-lsp's client, which also holds each answer to the protocol."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any, Self

import pytest_lsp
from lsprotocol import types
from pygls.uris import to_fs_path

from program import PROGRAM

CURSOR = "‸"
# Seconds after which a server that says nothing fails its test.
PATIENCE = 60


def position(text: str, offset: int) -> types.Position:
    *above, line = text[:offset].split("\n")
    return types.Position(len(above), len(line.encode("utf-16-le")) // 2)


def offset(text: str, place: types.Position) -> int:
    lines = text.split("\n")
    before = lines[place.line].encode("utf-16-le")[: 2 * place.character].decode("utf-16-le")
    return sum(len(line) + 1 for line in lines[: place.line]) + len(before)


def covered(text: str, place: types.Range) -> str:
    return text[offset(text, place.start) : offset(text, place.end)]


def edited(text: str, edits: list[types.TextEdit]) -> str:
    for edit in sorted(edits, key=lambda edit: edit.range.start, reverse=True):
        text = text[: offset(text, edit.range.start)] + edit.new_text + text[offset(text, edit.range.end) :]
    return text


def path_of(uri: str) -> Path:
    return Path(to_fs_path(uri))


class Editor:
    """Requests are about the file that was opened last, at its cursor."""

    def __init__(self, client: pytest_lsp.LanguageClient) -> None:
        self.client = client
        self.version = 0
        self.uri, self.text, self.cursor = "", "", 0

    @classmethod
    async def start(cls, *arguments: str | Path) -> Self:
        client = await pytest_lsp.ClientServerConfig(server_command=[PROGRAM, "lsp", *map(str, arguments)]).start()
        client.feature(types.CLIENT_REGISTER_CAPABILITY)(lambda _params: None)
        await client.initialize_session(types.InitializeParams(pytest_lsp.client_capabilities("visual-studio-code")))
        return cls(client)

    async def quit(self) -> None:
        await asyncio.wait_for(self.client.shutdown_session(), PATIENCE)
        await self.client.stop()
        assert self.client._server.returncode == 0

    def open(self, path: Path, text: str | None = None) -> None:
        """The text may mark the cursor. Without one it is the file's."""
        text = path.read_text(encoding="utf-8-sig") if text is None else text
        self.uri, self.text, self.cursor = path.as_uri(), text.replace(CURSOR, ""), max(text.find(CURSOR), 0)
        self.version += 1
        document = types.TextDocumentItem(self.uri, "json", self.version, self.text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(document))

    def move_into(self, word: str) -> None:
        self.cursor = self.text.index(word) + 1

    def replace(self, old: str, new: str) -> None:
        start = self.text.index(old)
        place = types.Range(position(self.text, start), position(self.text, start + len(old)))
        self.text = self.text.replace(old, new, 1)
        self.version += 1
        document = types.VersionedTextDocumentIdentifier(version=self.version, uri=self.uri)
        change = types.TextDocumentContentChangePartial(range=place, text=new)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))

    async def findings(self, *codes: str, of: Path | None = None) -> list[types.Diagnostic]:
        """Waits until a file's findings have exactly these codes."""
        for _ in range(PATIENCE * 50):
            published = {path_of(uri): found for uri, found in self.client.diagnostics.items()}
            found = published.get(of or path_of(self.uri))
            if found is not None and sorted(finding.code for finding in found) == sorted(codes):
                return list(found)
            await asyncio.sleep(0.02)
        raise AssertionError(f"expected {codes}, but the findings are {published}")

    async def ask(self, method: str, **more: object) -> Any:  # noqa: ANN401
        method = f"textDocument/{method}"
        place = {} if "range" in more else {"position": position(self.text, self.cursor)}
        params = types.METHOD_TO_TYPES[method][2](text_document=types.TextDocumentIdentifier(self.uri), **place, **more)
        return await asyncio.wait_for(self.client.protocol.send_request_async(method, params), PATIENCE)

    async def completions(self) -> dict[str, str]:
        """The whole text after accepting each label."""
        return {item.label: edited(self.text, [item.text_edit]) for item in await self.ask("completion") or []}

    async def fixes(self, place: types.Range) -> list[str]:
        """The whole text after each quick fix."""
        actions = await self.ask("codeAction", range=place, context=types.CodeActionContext([]))
        return [edited(self.text, action.edit.changes[self.uri]) for action in actions]


Start = Callable[..., Awaitable[Editor]]
