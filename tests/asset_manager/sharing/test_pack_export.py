import io
import json
import re
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from asset_manager.art.labels import in_ascii, text_image
from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.furniture.credits import Credit
from asset_manager.packs.credits import with_credits
from asset_manager.packs.info import with_info
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.sharing import contact_sheet
from asset_manager.sharing.config import config_path, loaded_assets
from asset_manager.sharing.pack_contents import PackContents
from asset_manager.sharing.pack_export import PackExport
from asset_manager.sharing.pack_showroom import showroom_gif
from asset_manager.storage.reading import read_pack
from asset_manager.storage.saving import save_pack
from tests.builders import group, item, manifest, picture, sprite, write_pack
from ui.cli.main import main

EMPTY = Pack(Path("mine/assets"))
FRAMES = group("animation", sprite("TV_1", frame=0), sprite("TV_2", frame=1), state="on")
TV = manifest("TV", group("state", sprite("TV_OFF", state="off"), FRAMES))


def loaded(library):
    entries = {entry.id: (entry.to_json(), entry.image().tobytes()) for entry in library.catalog}
    return entries, [(sheet.name, sheet.blob.data) for sheet in (*library.characters, *library.pets)]


def test_a_pack_unzipped_by_other_means_and_added_by_its_readme_gives_the_same_catalog(library, tmp_path):
    root = write_pack(tmp_path / "mine", TV, manifest("Кадка"), manifest("PLANT"))
    before = read_pack(root / "assets")
    figures = {path: blob for path, blob in library.base.files.items() if path.startswith(("pets", "char"))}
    save_pack(before, with_info(before.with_files(figures), name="Mine"))
    assert main(["export", str(root), "-o", str(tmp_path / "out.zip")]) == 0
    shutil.unpack_archive(tmp_path / "out.zip", tmp_path / "theirs")
    [readme] = (tmp_path / "theirs").rglob("README.md")
    text = readme.read_text(encoding="utf-8")
    config = re.search("```json(.*?)```", text, re.DOTALL)[1]
    config_path().parent.mkdir()
    config_path().write_text(
        config.replace('"/full/path/to/this/folder"', json.dumps(readme.parent.as_posix()))
    )
    theirs = Library(library.base, [read_pack(assets) for assets in loaded_assets()])
    assert loaded(theirs) == loaded(library.with_pack(read_pack(root / "assets"))) != loaded(library)
    assert sorted(re.findall(r"!\[.*\]\((.*)\)", text)) == ["contact-sheet.png", "showroom.gif"]
    assert {path.name for path in readme.parent.iterdir()} >= {"contact-sheet.png", "showroom.gif"}


def test_the_command_says_what_it_cannot_do(tmp_path, capsys):
    assert main(["export", str(write_pack(tmp_path / "mine")), "-o", str(tmp_path / "out.zip")]) == 1
    assert "is empty" in capsys.readouterr().err
    assert not (tmp_path / "out.zip").exists()


def test_the_readme_has_what_the_author_said_and_each_source(library):
    pack = EMPTY.with_items(item(manifest("A", name="Box | <b>")), item(manifest("B")), item(manifest("C")))
    pack = with_credits(pack, {f"furniture/{name}": [Credit("A shop", "CC BY 4.0")] for name in "AB"})
    pack = with_info(pack, name="Boxes", author="Me", licence="MIT", description="Three.", credits="Thanks.")
    export = PackExport(pack, library.base)
    text = export.files()["README.md"].data.decode()
    assert text.startswith("# Boxes\n\nThree.\n\n3 items for Pixel Agents. By Me. Licence: MIT.")
    assert "## Credits\n\nThanks.\n\n- A shop, CC BY 4.0: Box \\| \\<b\\>, B\n" in text
    assert export.notes() == []


def test_a_readme_of_ours_is_renewed_and_one_of_the_author_is_kept(library, tmp_path):
    pack = read_pack(write_pack(tmp_path, manifest("CRATE")) / "assets")
    ours = PackExport(pack, library.base).files()["README.md"].data
    (tmp_path / "README.md").write_bytes(ours.replace(b"\n", b"\r\n"))
    files = PackExport(with_info(pack, name="Renamed"), library.base).files()
    assert files["README.md"].data.startswith(b"# Renamed")
    assert "INSTALL.md" not in files
    (tmp_path / "README.md").write_bytes(b"Hello!\n" + ours)
    files = PackExport(pack, library.base).files()
    assert files["README.md"].data == b"Hello!\n" + ours
    assert b"externalAssetDirectories" in files["INSTALL.md"].data


def test_working_files_stay_out_unless_asked_for(library):
    working = ["furniture/TV/tv.aseprite", "furniture/TV/src/sheet.png", "characters/bo.psd", "pets/a/a.xcf"]
    kept = ["furniture/TV/LICENSE.txt", "furniture/TV/credits.json", "characters/char_0.json"]
    pack = EMPTY.with_items(item(TV)).with_files({name: Blob(b'{"version": 1}') for name in working + kept})
    export = PackExport(pack, library.base)
    assert export.files(with_source_art=True).keys() - export.files().keys() == {
        f"assets/{n}" for n in working
    }
    assert export.files().keys() >= {f"assets/{name}" for name in kept}


def test_a_record_from_a_newer_release_stops_the_export(library):
    pack = EMPTY.with_items(item(TV)).with_files({"pack.json": Blob.of_json({"version": 2, "name": []})})
    with pytest.raises(AssetError, match="newer Asset Manager"):
        PackExport(pack, library.base)


def test_the_showroom_plays_an_items_frames(library):
    pack = EMPTY.with_items(item(TV))
    film, shown = Image.open(io.BytesIO(showroom_gif(PackContents(pack), library.base))), set()
    for number in range(film.n_frames):
        film.seek(number)
        shown |= {colour for _, colour in film.convert("RGBA").getcolors(4096)}
    colours = {entry.id: entry.image().getpixel((0, 0)) in shown for entry in Library(pack).catalog}
    assert colours == {"TV_OFF": False, "TV_1": True, "TV_2": True}


SHAPES = st.tuples(
    st.integers(1, 70), st.sampled_from([16, 32, 64]), st.integers(0, 3), st.booleans(), st.booleans()
)


@settings(max_examples=8)
@given(st.lists(SHAPES, min_size=1, max_size=9))
def test_every_item_shows_in_both_pictures(library, shapes):
    pack, colours = EMPTY, {(255, 0, 10 * number, 255) for number in range(len(shapes))}
    for colour, (width, height, tiles, wall, desk) in zip(colours, shapes, strict=True):
        name, keys = f"I{colour[2]}", {"canPlaceOnWalls": wall, "canPlaceOnSurfaces": desk}
        made = item(manifest(name, sprite(name, width, height, footprintW=tiles, footprintH=tiles), **keys))
        pack = pack.with_items(
            made.with_files({f"{name}.png": Blob.of_image(picture(width, height, colour))})
        )
    nobody = library.base.with_files({sheet.path: None for sheet in library.characters})
    for blob in PackExport(pack, nobody).pictures.values():
        image = Image.open(io.BytesIO(blob.data)).convert("RGBA")
        assert {colour for _, colour in image.getcolors(4096)} >= colours


def test_a_large_pack_takes_several_sheets_and_a_huge_sprite_is_scaled_down(library, monkeypatch):
    monkeypatch.setattr(contact_sheet, "CARDS_A_PAGE", 2)
    pack = EMPTY.with_items(item(TV), item(manifest("A")), item(manifest("WIDE", sprite("WIDE", 1024, 16))))
    pictures = PackExport(pack, library.base).pictures
    assert list(pictures) == ["contact-sheet.png", "contact-sheet-2.png", "showroom.gif"]
    assert pictures["contact-sheet-2.png"].image.width < 1024


@pytest.mark.parametrize(
    ("name", "item_id", "label"),
    [("Café  Größe ☕", "X", "Cafe Grosse"), ("椅子 2", "CHAIR", "CHAIR"), ("椅子", "椅子", "No. 7")],
)
def test_a_name_that_the_font_cannot_spell_gives_way_to_the_id(name, item_id, label):
    assert contact_sheet.label_for(name, item_id, 7) == label


@given(st.text())
def test_any_text_is_drawn_within_its_width(text):
    assert text_image(in_ascii(text), (0, 0, 0), 2, 40).width <= 40


def test_every_letter_has_a_glyph_of_its_own():
    glyphs = [text_image(chr(code), (0, 0, 0), 1, 20) for code in range(32, 127)]
    assert len({(glyph.size, glyph.tobytes()) for glyph in glyphs}) == len(glyphs)
