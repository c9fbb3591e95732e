"""Runs the `worldloom` that cargo built, or the one that `WORLDLOOM` names."""

import json
import os
import subprocess
from pathlib import Path

REPOSITORY = Path(__file__).parents[2]
PROGRAM = os.environ.get("WORLDLOOM", str(REPOSITORY / "target/debug/worldloom"))
RELEASES = ["3", "4", "5", "6", "7"]


def worldloom(*arguments: str | Path, status: int = 0) -> subprocess.CompletedProcess[str]:
    result = subprocess.run([PROGRAM, *arguments], capture_output=True, encoding="utf-8", timeout=300, check=False)
    assert result.returncode == status, result.stderr
    return result


def asset(pack: Path, name: str, content: object = None) -> Path:
    """The path of a generator file such as `Biomes/Hills`, which is written if there is content."""
    path = pack / f"Server/HytaleGenerator/{name}.json"
    if content is not None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content, indent=2), encoding="utf-8")
    return path
