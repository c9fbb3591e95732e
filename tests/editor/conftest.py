"""Fixtures: a starter pack, and an editor that talks to the language server."""

from collections.abc import AsyncIterator
from pathlib import Path

import pytest

from editor import Editor, Start
from program import worldloom


@pytest.fixture
def pack(tmp_path: Path) -> Path:
    """The starter pack `Demo` for Update 3, under a path that needs escapes in a URI."""
    path = tmp_path / "my möds #1" / "demo"
    worldloom("new", path, "--release", "3")
    return path


@pytest.fixture
async def start() -> AsyncIterator[Start]:
    """Starts servers with these arguments, and sees that each ends well."""
    editors: list[Editor] = []

    async def start(*arguments: str | Path) -> Editor:
        editors.append(await Editor.start(*arguments))
        return editors[-1]

    yield start
    for editor in editors:
        await editor.quit()


@pytest.fixture
async def editor(start: Start) -> Editor:
    return await start()
