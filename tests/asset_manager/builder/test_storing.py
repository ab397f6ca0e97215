import json

import pytest

from asset_manager.blobs import Blob
from asset_manager.builder.recipe import Choice, Recipe
from asset_manager.builder.storing import add_built, has_own_pixels, rebuild, recipe_of
from asset_manager.characters import sheets
from asset_manager.characters.sidecar import character_name, name_character
from asset_manager.errors import AssetError
from asset_manager.packs.pack import Pack
from asset_manager.storage.reading import read_pack
from asset_manager.storage.saving import save_pack

RECIPE = Recipe({"top": Choice("hoodie", (70, 164, 87)), "beard": Choice("full")})
SHEET, SIDECAR = "characters/char_0.png", "characters/char_0.json"


@pytest.fixture
def pack(tmp_path):
    empty = Pack(tmp_path / "assets")
    save_pack(empty, add_built(empty, RECIPE, " Zoë\n Ng ").pack)
    return read_pack(empty.assets)


def test_name_and_recipe_come_back_from_disk(pack):
    assert (character_name(pack, SHEET), recipe_of(pack, SHEET)) == ("Zoë Ng", RECIPE)
    assert not has_own_pixels(pack, SHEET)


@pytest.mark.parametrize(("alpha", "is_own"), [(255, True), (0, False)])
def test_only_a_pixel_that_shows_is_the_users_own(pack, alpha, is_own):
    image = pack.files[SHEET].image.copy()
    image.putpixel((0, 0), (9, 9, 9, alpha))
    assert has_own_pixels(pack.with_files({SHEET: Blob.of_image(image)}), SHEET) == is_own


def test_the_sidecar_is_renumbered_copied_and_deleted_with_its_sheet(pack):
    moved, path = sheets.renumber_character(pack, SHEET, 4)
    copied, copy = sheets.copy_character(moved, path, moved)
    assert (character_name(copied, copy), recipe_of(copied, copy)) == ("Zoë Ng copy", RECIPE)
    save_pack(pack, sheets.remove_sheet(copied, copy))
    assert sorted(read_pack(pack.assets).files) == ["characters/char_4.json", "characters/char_4.png"]
    saved = read_pack(pack.assets)
    save_pack(saved, sheets.remove_sheet(saved, path))
    assert not read_pack(pack.assets).files


def test_a_new_sheet_does_not_inherit_a_leftover_sidecar(pack):
    added, path = sheets.add_character(pack.with_files({SHEET: None}), Blob(b""))
    assert (path, character_name(added, path), recipe_of(added, path)) == (SHEET, "", None)


def test_unknown_keys_outlive_a_change_and_a_bare_sidecar_goes(pack):
    noted = pack.with_files({SIDECAR: Blob.of_json({"version": 1, "by": "me"})})
    assert json.loads(rebuild(noted, SHEET, RECIPE).files[SIDECAR].data)["by"] == "me"
    named = name_character(pack.with_files({SIDECAR: None}), SHEET, "Ada")
    assert SIDECAR not in name_character(named, SHEET, "").files


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "not valid JSON"),
        ("[]", "should be an object"),
        ('{"version": 2, "parts": []}', "newer"),
        ('{"version": 1, "parts": {"top": {"part": "cape"}}}', "no part “cape”"),
        ('{"version": 1, "parts": {"top": {"part": "suit", "colour": "red"}}}', "not a colour"),
    ],
)
def test_a_bad_recipe_names_its_file_and_the_cause(pack, text, cause):
    damaged = pack.with_files({SIDECAR: Blob(text.encode())})
    with pytest.raises(AssetError, match=f"{SIDECAR}: .*{cause}"):
        recipe_of(damaged, SHEET)
    assert character_name(damaged, SHEET) == ""
