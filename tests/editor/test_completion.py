"""Completion and hover."""

import random
from pathlib import Path

import pytest

from editor import Editor, covered
from program import asset

# What is typed, the label that is chosen, and the text that results.
DENSITIES = [
    ('{"Type": "Sim‸"}', "SimplexNoise2D", '{"Type": "SimplexNoise2D"}'),
    ('{"Type": "Sim‸', "SimplexNoise2D", '{"Type": "SimplexNoise2D"'),
    ('{"Type": "C‸, "Value": 1}', "Constant", '{"Type": "Constant", "Value": 1}'),
    ('{"Type": ‸}', "Sum", '{"Type": "Sum"}'),
    ('{"Type": Su‸\n"Skip": true}', "Sum", '{"Type": "Sum"\n"Skip": true}'),
    ("{‸", "Type", '{"Type": '),
    ('{"Va‸": 1, "Type": "Constant"}', "Value", '{"Value": 1, "Type": "Constant"}'),
    ('{"Type": "Constant"\n"‸\n}', "Value", '{"Type": "Constant"\n"Value": \n}'),
    ('{"$Title": "🌲{", /* " */ "Skip": ‸', "true", '{"$Title": "🌲{", /* " */ "Skip": true'),
    ('{"Type": "Sum", "Inputs": [‸]}', "YValue", '{"Type": "Sum", "Inputs": [{ "Type": "YValue" }]}'),
    ('{"Type": "Sum", "Inputs": [{"Type": "‸]}', "Abs", '{"Type": "Sum", "Inputs": [{"Type": "Abs"]}'),
    ('{"Type": "CellNoise2D", "CellType": "‸"}', "Distance2", '{"Type": "CellNoise2D", "CellType": "Distance2"}'),
]


@pytest.mark.parametrize(("typed", "label", "result"), DENSITIES)
async def test_half_typed_json_is_completed(editor: Editor, pack: Path, typed: str, label: str, result: str) -> None:
    editor.open(asset(pack, "Density/Draft"), typed)
    assert (await editor.completions())[label] == result


async def test_only_what_fits_the_place_is_offered(editor: Editor, pack: Path) -> None:
    asset(pack, "Density/Shape", {"Type": "YValue", "ExportAs": 'A "Shape"'})
    offers = {
        '{"TintProvider": {"Type": "‸"}}': {"Constant", "DensityDelimited"},
        '{"TintProvider": {"Type": "Constant", "Skip": false, ‸}}': {"Color", "ExportAs"},
        '{"Props": [{"Assignments": {"Type": "Imported", "Name": "‸': {"Demo_Boulders"},
        '{"Props": {"oak": {"Assignments": {"Type": "Imported", "Name": "‸': {"Demo_Boulders"},
        '{"Terrain": {"Type": "DAOTerrain", "Density": {"Name": "‸", "Type": "Imported"}}}': {'A "Shape"'},
        '{"Parent": "Demo_Hills", "Terrain": {"Density": {"Type": "Imported", "Name": "‸': {'A "Shape"'},
        '{"$NodeEditorMetadata": {‸}}': set(),
    }
    for typed, labels in offers.items():
        editor.open(asset(pack, "Biomes/Draft"), typed)
        assert set(await editor.completions()) == labels, typed
    editor.open(asset(pack, "WorldStructures/Draft"), '{"Type": "NoiseRange", "Biomes": [{"Biome": "‸')
    assert set(await editor.completions()) == {"Demo_Hills", "Draft"}


@pytest.mark.parametrize(
    ("word", "facts"),
    [
        ("SimplexNoise2D", ["(density)", "`Octaves`"]),
        ("Octaves", ["whole number, above 0; default `1`"]),
        ("Demo_Boulders", ["Assignments/Demo_Boulders.json"]),
    ],
)
async def test_hover_explains(editor: Editor, pack: Path, word: str, facts: list[str]) -> None:
    editor.open(asset(pack, "Biomes/Demo_Hills"))
    editor.move_into(word)
    hover = await editor.ask("hover")
    assert covered(editor.text, hover.range) == f'"{word}"'
    assert [fact for fact in facts if fact not in hover.contents.value] == []


async def test_mangled_text_never_stops_the_server(editor: Editor, pack: Path) -> None:
    draws, whole = random.Random(1), asset(pack, "Biomes/Demo_Hills").read_text(encoding="utf-8")
    for _ in range(300):
        pieces = list(whole[: draws.randrange(1, len(whole))])
        for noise in [*draws.choices(['"', "\\", "{", "}", "[", "]", ":", "🌲", "\n", "/*", "//", "/"], k=4), "‸"]:
            pieces.insert(draws.randrange(len(pieces) + 1), noise)
        editor.open(asset(pack, "Biomes/Draft"), "".join(pieces))
        await editor.completions()
        await editor.ask("hover")
        await editor.ask("definition")
    editor.open(asset(pack, "Density/Deep"), '{"Type": "Sum", "Inputs": [' * 50_000)
    await editor.completions()
    editor.open(asset(pack, "Density/Draft"), "{‸}")
    assert "Type" in await editor.completions()
