"""Definitions, references and renaming, across files and packs."""

import shutil
from pathlib import Path

import pytest
from lsprotocol import types
from pygls.exceptions import JsonRpcException

from editor import Editor, Start, covered, edited, path_of
from program import asset


def places(locations: list[types.Location]) -> list[tuple[str, str]]:
    """The name of each one's file, and the text that it covers there."""
    return [(path_of(it.uri).stem, covered(path_of(it.uri).read_text("utf-8"), it.range)) for it in locations]


async def test_an_import_leads_to_the_export_that_wins(editor: Editor, pack: Path) -> None:
    asset(pack, "Assignments/Z_Later", {"Type": "Constant", "ExportAs": "Demo_Boulders"})
    asset(pack, "Density/Namesake", {"Type": "YValue", "ExportAs": "Demo_Boulders"})
    editor.open(asset(pack, "Biomes/Demo_Hills"))
    editor.move_into("Demo_Boulders")
    assert places(await editor.ask("definition")) == [("Z_Later", "Demo_Boulders")]
    uses = await editor.ask("references", context=types.ReferenceContext(include_declaration=False))
    assert places(uses) == [("Demo_Hills", "Demo_Boulders")]
    mentions = await editor.ask("references", context=types.ReferenceContext(include_declaration=True))
    assert [file for file, _ in places(mentions)] == ["Demo_Boulders", "Z_Later", "Demo_Hills"]


async def test_a_biome_is_found_by_its_id_in_any_case(editor: Editor, pack: Path) -> None:
    editor.open(asset(pack, "WorldStructures/Other", {"Type": "NoiseRange", "Biomes": [{"Biome": "demo_hills"}]}))
    editor.move_into("demo_hills")
    assert places(await editor.ask("definition")) == [("Demo_Hills", "")]
    editor.open(asset(pack, "Biomes/Demo_Hills"))
    uses = await editor.ask("references", context=types.ReferenceContext(include_declaration=False))
    assert places(uses) == [("Demo_World", "Demo_Hills"), ("Other", "demo_hills")]


async def test_a_rename_changes_one_family_in_saved_and_unsaved_files(editor: Editor, pack: Path) -> None:
    asset(pack, "Density/Namesake", {"Type": "YValue", "ExportAs": "Demo_Boulders"})
    texts = {path: path.read_text("utf-8") for path in pack.glob("Server/HytaleGenerator/*/*.json")}
    editor.open(asset(pack, "Assignments/Draft"), '{"$Title": "🌲", "Type": "Imported", "Name": "Demo_‸Boulders"}')
    texts[path_of(editor.uri)] = editor.text
    assert covered(editor.text, await editor.ask("prepareRename")) == "Demo_Boulders"
    changes = (await editor.ask("rename", new_name='Big "Rocks"')).changes
    assert {path_of(uri).stem for uri in changes} == {"Demo_Boulders", "Demo_Hills", "Draft"}
    for uri, edits in changes.items():
        text = texts[path_of(uri)]
        assert edited(text, edits) == text.replace("Demo_Boulders", r"Big \"Rocks\"")


@pytest.mark.parametrize(
    ("word", "name", "reason"),
    [("Demo_Boulders", "Taken", "exported already"), ("Demo_Boulders", "", "needs a name"), ("Sum", "X", "only the")],
)
async def test_a_harmful_rename_is_refused(editor: Editor, pack: Path, word: str, name: str, reason: str) -> None:
    asset(pack, "Assignments/Taken", {"Type": "Constant", "ExportAs": "Taken"})
    editor.open(asset(pack, "Biomes/Demo_Hills"))
    editor.move_into(word)
    with pytest.raises(JsonRpcException, match=reason):
        await editor.ask("rename", new_name=name)


@pytest.mark.parametrize("is_zipped", [False, True])
async def test_a_pack_underneath_lends_its_names(start: Start, pack: Path, tmp_path: Path, is_zipped: bool) -> None:
    base = tmp_path / "base"
    asset(pack, "Assignments/Demo_Boulders").rename(asset(base, "Assignments/Shared", ""))
    editor = await start(shutil.make_archive(str(base), "zip", base) if is_zipped else base)
    editor.open(asset(pack, "Biomes/Demo_Hills"))
    await editor.findings()
    editor.move_into("Demo_Boulders")
    [location] = await editor.ask("definition")
    assert places([location]) == [("Shared", "Demo_Boulders")]
    with pytest.raises(JsonRpcException, match="another pack"):
        await editor.ask("rename", new_name="Mine")
    editor.open(path_of(location.uri))
    editor.move_into("Demo_Boulders")
    uses = await editor.ask("references", context=types.ReferenceContext(include_declaration=False))
    assert places(uses) == [("Demo_Hills", "Demo_Boulders")]
