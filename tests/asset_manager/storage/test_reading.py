import pytest

from asset_manager.api import open_library
from asset_manager.bundled import bundled
from asset_manager.errors import AssetError
from asset_manager.png import encode_png
from asset_manager.storage.installs import base_title, default_base
from asset_manager.storage.reading import find_assets
from tests.builders import manifest, picture, write_pack


@pytest.mark.parametrize("inner", ["", "assets", "assets/furniture", "assets/furniture/BIN"])
def test_a_pack_is_found_from_anywhere_in_it(tmp_path, inner):
    assert find_assets(write_pack(tmp_path, manifest("BIN")) / inner) == tmp_path / "assets"


@pytest.mark.parametrize("inner", ["webview-ui/public", "dist"])
def test_a_checkout_or_an_install_is_a_base(tmp_path, inner):
    assert find_assets(write_pack(tmp_path / inner).parents[inner.count("/")]) == tmp_path / inner / "assets"


def test_another_folder_is_refused(tmp_path):
    (tmp_path / "notes.txt").touch()
    with pytest.raises(AssetError, match="not a pack"):
        find_assets(tmp_path)


def test_one_broken_item_leaves_the_rest(tmp_path):
    write_pack(tmp_path, manifest("A"), manifest("B"))
    (tmp_path / "assets/furniture/A/manifest.json").write_text("{")
    library = open_library(tmp_path)
    assert "line 1" in library.base.items["A"].cause
    assert [entry.id for entry in library.catalog] == ["B"]


def test_a_packs_characters_follow_the_base_by_number_whatever_their_case(tmp_path):
    folder = tmp_path / "assets/characters"
    folder.mkdir(parents=True)
    for name in ("char_10.png", "CHAR_2.PNG", "char_boss.png"):
        (folder / name).write_bytes(encode_png(picture(112, 96)))
    characters = open_library(bundled("assets"), [tmp_path]).characters
    assert [sheet.name for sheet in characters[6:]] == ["CHAR_2.PNG", "char_10.png"]


def test_the_newest_install_is_the_default_base(home):
    assert default_base() == bundled("assets")
    write_pack(home / ".vscode/extensions/pablodelucca.pixel-agents-1.9.0/dist")
    write_pack(home / ".cursor-server/extensions/pablodelucca.pixel-agents-1.10.0-universal/dist")
    assert base_title(default_base()) == "Pixel Agents 1.10.0 (Cursor Server)"
    package = write_pack(home / ".nvm/versions/node/v22/lib/node_modules/pixel-agents/dist").parent
    (package / "package.json").write_text('{"version": "2.0.0"}')
    assert base_title(default_base()) == "Pixel Agents 2.0.0 (npm)"
