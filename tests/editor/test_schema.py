"""The schemas, judged by the `jsonschema` package."""

import json
import os
import sys
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from program import RELEASES, REPOSITORY, asset, worldloom

# The validator recurses a dozen times for each level of nodes.
sys.setrecursionlimit(10_000)

Validators = dict[str, Draft7Validator]


def validators(folder: Path, *arguments: str | Path) -> Validators:
    worldloom("schema", "--out", folder, *arguments)
    return {path.name.split(".")[0]: Draft7Validator(json.loads(path.read_bytes())) for path in folder.iterdir()}


def mistakes(schemas: Validators, pack: Path) -> dict[str, str]:
    files = [
        (schemas[name], path) for name in schemas for path in (pack / "Server/HytaleGenerator" / name).rglob("*.json")
    ]
    assert files
    errors = [(path, error) for schema, path in files for error in schema.iter_errors(json.loads(path.read_bytes()))]
    return {f"{path.name}: {error.json_path}": error.message[:200] for path, error in errors}


@pytest.fixture(scope="module")
def schemas(tmp_path_factory: pytest.TempPathFactory) -> Validators:
    return validators(tmp_path_factory.mktemp("schemas"), "--release", "3")


@pytest.mark.parametrize("release", RELEASES)
def test_the_schemas_are_valid_and_accept_the_starter(tmp_path: Path, release: str) -> None:
    worldloom("new", tmp_path / "pack", "--release", release)
    schemas = validators(tmp_path / "schemas", tmp_path / "pack")
    for validator in schemas.values():
        Draft7Validator.check_schema(validator.schema)
        assert f"Update {release}" in validator.schema["title"]
    assert mistakes(schemas, tmp_path / "pack") == {}


@pytest.mark.skipif(
    "WORLDLOOM_CORPUS" not in os.environ, reason="needs the game's files, in packs/vanilla of WORLDLOOM_CORPUS"
)
def test_every_file_of_the_game_is_accepted(schemas: Validators) -> None:
    assert mistakes(schemas, REPOSITORY / os.environ["WORLDLOOM_CORPUS"] / "packs/vanilla") == {}


@pytest.mark.parametrize(
    ("old", "new", "is_valid"),
    [
        ('"SimplexNoise2D"', '"SimplexNoise"', False),
        ('"Type": "Inverter"', '"Type": "Solidity"', False),
        ('"Type": "Inverter", ', "", False),
        ('"Scale": 160', '"Scale": "160"', False),
        ('"Scale": 160', '"Scale": 0', False),
        ('"Octaves": 3', '"Octaves": 2.5', False),
        ('"Thickness": 3', '"Thickness": -1', False),
        ('"Jitter": 0.4', '"Jitter": 0.51', False),
        ('"Jitter": 0.4', '"Jitter": 0.5', True),
        ('"Seed": "Hills"', '"Seed": 5', False),
        ('"Distance": true', '"Distance": 1', False),
        ("#5B9E28", "green", False),
        ("#5B9E28", "rgb(1, 2, 3)", True),
        ("DEPTH_INTO_FLOOR", "DEPTH_INTO_WALL", False),
        ("DEPTH_INTO_FLOOR", "depth_into_floor", True),
        ("DEPTH_INTO_FLOOR", "DepthIntoFloor", True),
        ('"Runtime": 0', '"$NodeId": 1, "Unknown": []', True),
    ],
)
def test_schema_and_reader_agree(schemas: Validators, pack: Path, old: str, new: str, is_valid: bool) -> None:
    text = asset(pack, "Biomes/Demo_Hills").read_text("utf-8")
    assert old in text
    asset(pack, "Biomes/Demo_Hills", text.replace(old, new))
    assert (mistakes(schemas, pack) == {}) == is_valid
    worldloom("bundle", pack, "--out", pack.parent / "out.zip", status=0 if is_valid else 1)
