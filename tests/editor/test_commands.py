"""`new`, `bundle` and `completions`."""

import json
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from program import RELEASES, asset, worldloom


def blocks(pack: Path, *options: str) -> str:
    return worldloom("dump", pack, "--area=0,0,2,1", *options).stdout


def change(path: Path, old: str, new: str) -> None:
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


@pytest.mark.parametrize("release", RELEASES)
def test_the_starter_is_clean_and_places_its_prop(tmp_path: Path, release: str) -> None:
    pack = tmp_path / 'my "first"-pack'
    worldloom("new", pack, "--release", release)
    [note] = worldloom("bundle", pack, "--deny-warnings", "--out", tmp_path / "out.zip").stderr.splitlines()
    assert f"matching Update {release}" in note
    with_boulders = blocks(pack, "--world", "My_First_Pack")
    change(asset(pack, "Biomes/My_First_Pack_Hills"), '"Runtime": 0', '"Skip": true')
    assert blocks(pack, "--world", "My_First_Pack") != with_boulders
    assert "Soil_Grass" in with_boulders


def test_new_never_overwrites(tmp_path: Path) -> None:
    (tmp_path / "manifest.json").write_text("mine")
    assert "exists already" in worldloom("new", tmp_path, status=1).stderr
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("manifest.json", "mine")]


def test_a_bundle_keeps_the_order_of_the_prefabs(pack: Path, tmp_path: Path) -> None:
    boulder = (pack / "Server/Prefabs/Demo/Boulder.prefab.json").read_text()
    for index, name in enumerate(["A", "Sub/B", "Sub/a", "Sub-1", "z"]):
        path = pack / f"Server/Prefabs/Demo/{name}.prefab.json"
        path.parent.mkdir(exist_ok=True)
        path.write_text(boulder.replace("Rock_Stone", f"Rock_{index}"))
    change(asset(pack, "Assignments/Demo_Boulders"), "Demo/Boulder.prefab.json", "Demo")
    worldloom("bundle", pack, "--out", tmp_path / "bundle.zip")
    with zipfile.ZipFile(tmp_path / "plain.zip", "w") as plain:
        for path in sorted(pack.rglob("*")):
            plain.write(path, path.relative_to(pack))
    assert blocks(tmp_path / "bundle.zip") == blocks(pack) != blocks(tmp_path / "plain.zip")


def test_a_bundle_is_reproducible_and_leaves_out_litter(pack: Path) -> None:
    (pack / "LICENSE").write_text("free")
    worldloom("bundle", pack, "--out", pack / "first.zip")
    worldloom("schema", "--out", pack / "schemas")
    for litter in [".gitignore", "Server/.DS_Store"]:
        (pack / litter).write_text("")
    os.utime(pack / "manifest.json", (1e9, 1e9))
    result = worldloom("bundle", pack, "--out", pack / "second.zip")
    assert "left out .DS_Store, .gitignore, first.zip, schemas" in result.stderr
    assert (pack / "first.zip").read_bytes() == (pack / "second.zip").read_bytes()
    assert {"LICENSE", "manifest.json"} < set(zipfile.ZipFile(pack / "first.zip").namelist())
    assert "exists already" in worldloom("bundle", pack, "--out", pack / "first.zip", status=1).stderr


def test_shorthand_ships_only_in_the_games_form(pack: Path, tmp_path: Path) -> None:
    out, before = tmp_path / "out.zip", blocks(pack)
    change(asset(pack, "Assignments/Demo_Boulders"), "Boulder.prefab.json", "Boulder.prefab")
    biome = json.loads(asset(pack, "Biomes/Demo_Hills").read_bytes())
    boulders = json.loads(asset(pack, "Assignments/Demo_Boulders").read_bytes())
    asset(pack, "Biomes/Demo_Hills", biome | {"Props": {"boulders": biome["Props"][0]}})
    boulders["Prop"]["WeightedPrefabPaths"] = {"only": boulders["Prop"]["WeightedPrefabPaths"][0]}
    asset(pack, "Assignments/Demo_Boulders", boulders)
    assert worldloom("bundle", pack, "--out", out).stdout.count("converted") == 2
    assert blocks(out, "--strict") == before


def test_a_key_with_two_meanings_needs_a_decision(pack: Path, tmp_path: Path) -> None:
    change(asset(pack, "Biomes/Demo_Hills"), '"Scale": 160', '"Frequency": 0.01')
    assert "`--shorthand` to convert" in worldloom("bundle", pack, "--out", tmp_path / "out.zip", status=1).stderr
    for dialect in ["--shorthand", "--strict"]:
        out = tmp_path / f"out{dialect}.zip"
        worldloom("bundle", pack, dialect, "--out", out)
        assert blocks(out, "--strict") == blocks(pack, dialect)


def test_a_faulty_pack_leaves_nothing_behind(pack: Path, tmp_path: Path) -> None:
    out = tmp_path / "dist/out.zip"
    asset(pack, "Density/Extra", {"Type": "Constant", "value": 1})
    assert "unknown-field" in worldloom("bundle", pack, "--out", out, "--deny-warnings", status=1).stderr
    (pack / "manifest.json").unlink()
    assert "manifest.json" in worldloom("bundle", pack, "--out", out, status=1).stderr
    assert not out.parent.exists()


@pytest.mark.skipif(shutil.which("bash") is None, reason="needs bash")
def test_bash_completes_an_option() -> None:
    call = 'COMP_WORDS=(worldloom bundle --de); COMP_CWORD=2; _worldloom worldloom --de bundle; echo "${COMPREPLY[@]}"'
    script = worldloom("completions", "bash").stdout + call
    assert subprocess.check_output(["bash"], input=script, text=True).split() == ["--deny-warnings"]
