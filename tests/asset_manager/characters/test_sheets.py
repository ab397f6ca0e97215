from pathlib import Path

import pytest

from asset_manager.blobs import Blob
from asset_manager.characters import sheets
from asset_manager.characters.pet_order import PetOrder
from asset_manager.errors import AssetError
from asset_manager.jsontext import parse_json
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from tests.builders import office, picture


def sheet(width=112, height=96):
    return Blob.of_image(picture(width, height))


def pack_of(*characters, pets=()):
    pack = Pack(Path("pack/assets"), files={f"characters/{name}": sheet() for name in characters})
    for name in pets:
        pack = sheets.add_pet(Library(pack), pack, name, sheet(96, 96)).pack
    return pack


def with_pets(*types):
    return office("..", pets=[{"id": f"p{n}", "petType": t, "mood": "calm"} for n, t in enumerate(types)])


def test_a_new_character_comes_after_all_others_whatever_their_numbers(library):
    pack, path = sheets.add_character(pack_of("CHAR_2.png", "char_10.png", "char_boss.png"), sheet())
    assert path == "characters/char_11.png"
    indexes = {name: sheets.index_of(Library(library.base, [pack]), pack, name) for name in pack.files}
    assert list(indexes.values()) == [6, 7, None, 8]


def test_renumbering_never_takes_the_place_of_another():
    pack = pack_of("CHAR_02.png", "char_boss.png")
    with pytest.raises(AssetError, match="already has CHAR_02"):
        sheets.renumber_character(pack, "characters/char_boss.png", 2)
    renamed = sheets.renumber_character(pack, "characters/char_boss.png", 3).pack
    assert set(renamed.files) == {"characters/CHAR_02.png", "characters/char_3.png"}


@pytest.mark.parametrize(
    ("path", "blob", "words"),
    [
        ("characters/char_0.png", sheet(448, 384), "448x384, but"),
        ("characters/char_0.png", Blob(b"text"), "not a PNG"),
        ("characters/boss.png", sheet(), "named char_0.png"),
        ("pets/fox/pet.png", sheet(96, 96), "manifest.json is missing"),
    ],
)
def test_faults_are_named(path, blob, words):
    assert words in sheets.sheet_error(pack_of().with_files({path: blob}), path)


@pytest.mark.parametrize(("name", "folder"), [("Cat", "cat_2"), ("../A/B", "a_b"), ("猫", "猫")])
def test_a_new_pet_gets_a_safe_folder_that_no_other_pet_has(library, name, folder):
    pack, path = sheets.add_pet(library, pack_of(), name, sheet(96, 96))
    assert parse_json(pack.files[f"pets/{folder}/manifest.json"].data) == {"id": folder, "name": name}
    assert sheets.sheet_error(pack, path) is None


def test_renaming_a_pet_moves_every_file_and_keeps_unknown_keys():
    extras = {
        "pets/fox/manifest.json": Blob(b'{"by": "me", "id": "f", "name": "Fox"}'),
        "pets/fox/a": Blob(b""),
    }
    pack = pack_of(pets=["Fox", "Owl"]).with_files(extras)
    renamed = sheets.rename_pet(pack, "pets/fox/pet.png", "wolf", "Wolf").pack
    assert {path[5:] for path in renamed.files if "owl" not in path} == {
        "wolf/a",
        "wolf/manifest.json",
        "wolf/pet.png",
    }
    manifest = parse_json(renamed.files["pets/wolf/manifest.json"].data)
    assert list(manifest.items()) == [("by", "me"), ("id", "f"), ("name", "Wolf")]
    for folder, name in (("OWL", "Fox"), ("a/b", "Fox"), ("", "Fox"), ("fox", " ")):
        with pytest.raises(AssetError):
            sheets.rename_pet(pack, "pets/fox/pet.png", folder, name)


def test_an_earlier_folder_swaps_animals_and_renumbering_keeps_them(library):
    before, after = (Library(library.base, [pack_of(pets=p)]) for p in (["Owl"], ["Owl", "Fox"]))
    order = PetOrder(before, after)
    assert order.swaps(with_pets(0, 1)) == []
    assert order.swaps(with_pets(2, 2, 3)) == ["Owl becomes Fox", "a missing pet becomes Owl"]
    assert order.kept(with_pets(0, 2, 3)) == with_pets(0, 3, 4)


def test_a_removed_pet_leaves_the_office_and_a_renamed_one_stays(library):
    pack = pack_of(pets=["Fox", "Owl"])
    before = Library(library.base, [pack])
    removed = PetOrder(before, Library(library.base, [sheets.remove_sheet(pack, "pets/fox/pet.png")]))
    assert removed.swaps(with_pets(2, 3)) == ["Fox becomes Owl", "Owl disappears"]
    assert removed.kept(with_pets(3, 2)) == with_pets(2)
    moved, path = sheets.rename_pet(pack, "pets/fox/pet.png", "wolf", "Fox")
    renamed = PetOrder(before, Library(library.base, [moved]), {"pets/fox/pet.png": path})
    assert renamed.kept(with_pets(2, 3)) == with_pets(3, 2)
