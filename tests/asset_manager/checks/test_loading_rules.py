"""What Pixel Agents skips, drops or counts, though the files look sound."""

import pytest

from asset_manager.art.characters import Direction
from asset_manager.art.pets import pet_clip
from asset_manager.blobs import Blob
from asset_manager.characters.sheets import sheet_error
from asset_manager.checks.layouts import check_layout
from asset_manager.checks.packs import check_pack
from asset_manager.checks.problem import problem_in
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.png import encode_png
from asset_manager.storage.reading import read_pack
from tests.builders import link_folder, manifest, office, picture, room, write_pack

SOUND = encode_png(picture(96, 96))


def with_pets(library, tmp_path, **sheets):
    files = {}
    for name, data in sheets.items():
        files[f"pets/{name}/manifest.json"] = Blob.of_json({"id": name, "name": name})
        files[f"pets/{name}/pet.png"] = Blob(data)
    return Library(library.base, [Pack(tmp_path / "assets", files=files)])


@pytest.mark.parametrize(
    "data",
    [b"", b"no picture", SOUND[:60], encode_png(picture(192, 192))],
    ids=["empty", "text", "cut", "2x"],
)
def test_a_pet_with_a_bad_sheet_keeps_its_number_and_is_blank(library, tmp_path, data):
    loaded = with_pets(library, tmp_path, emu=data, yak=SOUND)
    assert [pet.name for pet in loaded.pets[2:]] == ["emu", "yak"]
    assert not any(frame.getbbox() for frame in pet_clip(loaded.pets[2].blob, True, Direction.LEFT).frames)
    (problem,) = problem_in(check_pack(loaded.packs[0], loaded))
    assert problem.code == "pet-invalid"
    assert "invisible" in problem.cause and "invisible" in sheet_error(loaded.packs[0], "pets/emu/pet.png")


def test_a_pet_past_the_size_limit_is_skipped_even_if_damaged(library, tmp_path):
    loaded = with_pets(library, tmp_path, emu=bytes(2**19 + 1), yak=SOUND)
    assert [pet.name for pet in loaded.pets[2:]] == ["yak"]


@pytest.mark.parametrize("count", [1, 2])
def test_a_placed_pet_without_an_id_is_an_error_with_a_fix(library, count):
    layout = office(room(), pets=[{"petType": 0}] * count)
    (problem,) = problem_in(check_layout(layout, library))
    assert (problem.code, problem.is_error) == ("pet-id-missing", True)
    assert problem_in(check_layout(problem.fix.apply(layout), library)) == []


def test_a_seventh_character_of_the_base_is_not_read(library, tmp_path):
    sheet = library.characters[0].blob
    base = library.base.with_files({"characters/char_6.png": sheet})
    loaded = Library(base, [Pack(tmp_path / "assets", files={"characters/char_9.png": sheet})])
    assert [sheet.name for sheet in loaded.characters[5:]] == ["char_5.png", "char_9.png"]
    errors = [(p.code, p.file) for p in problem_in(check_pack(base, loaded)) if p.is_error]
    assert errors == [("sheet-name", "characters/char_6.png")]
    assert "char_5" in sheet_error(base, "characters/char_6.png", is_base=True)


def test_a_linked_item_folder_is_skipped(library, tmp_path):
    assets = write_pack(tmp_path / "pack", manifest("CRATE")) / "assets"
    elsewhere = write_pack(tmp_path / "other", manifest("LAMP")) / "assets/furniture/LAMP"
    link_folder(assets / "furniture/LAMP", elsewhere)
    loaded = Library(library.base, [read_pack(assets)])
    assert loaded.catalog.get("CRATE") and not loaded.catalog.get("LAMP")
    (problem,) = problem_in(check_pack(loaded.packs[0], loaded))
    assert (problem.code, problem.file, problem.is_error) == ("folder-link", "furniture/LAMP", True)
