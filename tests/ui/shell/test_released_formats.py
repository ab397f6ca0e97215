"""Files as released versions wrote them. They must open for good, so add cases here and change none."""

import json
import zipfile

from PIL import Image
from PySide6.QtWidgets import QToolBar

from asset_manager.builder.parts import slot_named
from asset_manager.builder.storing import recipe_of
from asset_manager.characters.sidecar import character_name
from asset_manager.importing.figure_links import update_figures
from asset_manager.importing.updating import read_parts, update_items
from asset_manager.item_edits.transaction import Context
from asset_manager.packs.credits import credits_of
from asset_manager.packs.info import read_info
from asset_manager.packs.library import Library
from asset_manager.readers.table import read_artwork
from asset_manager.slicing.box_status import BoxStatus, box_states
from asset_manager.slicing.record import parse_slicing
from asset_manager.storage.reading import read_pack
from asset_manager.storage.snapshots import read_snapshot
from asset_manager.storage.stamps import read_stamps
from tests import aseprite_files
from tests.builders import manifest, write_pack
from tests.ui.driving import choose_menu, named
from ui.shell.app import dispose, open_window
from ui.state.clock import Clock
from ui.state.refs import ItemRef

# History open, Preview closed, and the toolbar hidden.
DOCKS_1 = (
    "AAAA/wAAAAD9AAAAAwAAAAAAAADgAAAC7/wCAAAAAfsAAAAOAEwAaQBiAHIAYQByAHkBAAAAEwAAAu8AAAB0AP///wAAAAEAAAEG"
    "AAAC7/wCAAAAAvsAAAASAEkAbgBzAHAAZQBjAHQAbwByAQAAABMAAALvAAAAVAD////7AAAADgBQAHIAZQB2AGkAZQB3AAAAAdYA"
    "AAEsAAAAywD///8AAAADAAABKgAAAKD8AQAAAAH8AAAA5gAAASoAAABEAP////oAAAAAAQAAAAL7AAAADgBIAGkAcwB0AG8AcgB5"
    "AQAAAAD/////AAAARAD////7AAAAEABQAHIAbwBiAGwAZQBtAHMAAAAAAP////8AAABcAP///wAAASoAAAJJAAAABAAAAAQAAAAB"
    "AAAAAvwAAAABAAAAAgAAAAEAAAAYAE0AYQBpAG4AIAB0AG8AbwBsAGIAYQByAAAAAAD/////AAAAAAAAAAA="
)
GEOMETRY_1 = "AdnQywADAAAAAAAAAAAAAAAAAx8AAAMfAAAAAAAAAAAAAAVVAAAC4wAAAAACAAAAAyAAAAACAAAAAgAAAx0AAAMd"
PARTS_1 = {
    "body": "slim broad robot cat bear fox",
    "hair": "none short side-part spiky buzz curly afro flat-top mohawk balding bob long wavy "
    "ponytail bun pigtails locs cornrows puffs",
    "eyes": "bright dots lashes calm",
    "beard": "none stubble moustache goatee short full",
    "glasses": "none square round half-rim sunglasses visor",
    "headwear": "none cap beanie headphones headscarf turban hard-hat fedora beret headband wizard crown",
    "top": "t-shirt hoodie shirt-and-tie suit lab-coat dress sweater stripes jacket flannel tank-top"
    " overalls waistcoat",
    "legs": "jeans trousers shorts joggers skirt long-skirt",
    "shoes": "sneakers shoes boots sandals",
}


def write_snapshot_1(path, kind, source, files):
    index = {
        "version": 1,
        "kind": kind,
        "title": "Mine",
        "source": str(source),
        "taken": 1798278423.03,
        "removed": [],
        "basedOn": {},
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("index.json", json.dumps(index))
        for name, value in files.items():
            archive.writestr(f"files/{name}", json.dumps(value))


def test_settings_1_bring_back_docks_packs_tabs_and_zoom(qtbot, dialogs, home, tmp_path, layout_file):
    assets = write_pack(tmp_path / "pack", manifest("CRATE")) / "assets"
    settings = {
        "version": 1,
        "thumbnails": True,
        "recent": [str(layout_file)],
        "window": GEOMETRY_1,
        "docks": DOCKS_1,
        "sessionBase": "",
        "packs": [str(assets)],
        "tabs": [
            {"path": str(layout_file), "front": False, "view": [48.0, 39.9, 6]},
            {"path": str(assets), "front": True, "item": "CRATE"},
        ],
    }
    (home / "asset-manager").mkdir()
    (home / "asset-manager/settings.json").write_text(json.dumps(settings))
    window = open_window(None, [], Clock(automatic=False))
    office, crate = window.tabs.editors
    assert (office.target.document.path, office.view.zoom) == (layout_file, 6)
    assert window.tabs.editor is crate and crate.target == ItemRef(window.workspace.packs[0], "CRATE")
    assert window.library.thumbnails.isVisible() and window.history.isVisible()
    assert not window.preview.isVisible() and window.findChild(QToolBar, "Main toolbar").isHidden()
    assert window.close()
    dispose(window)


def test_settings_1_bring_back_the_palette_and_the_figures_for_scale(qtbot, dialogs, home, tmp_path):
    assets = write_pack(tmp_path / "pack", manifest("CRATE")) / "assets"
    settings = {
        "version": 1,
        "packs": [str(assets)],
        "tabs": [{"path": str(assets), "front": True, "item": "CRATE"}],
        "palette": "file",
        "paletteName": "Duo",
        "paletteColours": ["#FF0000", "#0000FF80"],
        "scaleFigures": True,
    }
    (home / "asset-manager").mkdir()
    (home / "asset-manager/settings.json").write_text(json.dumps(settings))
    window = open_window(None, [], Clock(automatic=False))
    editor = window.tabs.editor
    assert named(editor, "Palette").currentText() == "Duo"
    assert named(editor, "Swatches").colours[1:] == [(255, 0, 0, 255), (0, 0, 255, 128)]
    assert window.workspace.settings.value.scale_figures
    assert window.close()
    dispose(window)


def test_recovery_copies_1_are_recovered(window, dialogs, home, tmp_path, layout_file):
    assets = write_pack(tmp_path / "pack", manifest("CRATE")) / "assets"
    folder, name = home / "asset-manager/recovery/0123456789abcdef", "furniture/CRATE/manifest.json"
    renamed = json.loads((assets / name).read_bytes()) | {"name": "Big crate"}
    emptied = json.loads(layout_file.read_bytes()) | {"furniture": []}
    write_snapshot_1(folder / "7f01.zip", "pack", assets, {name: renamed})
    write_snapshot_1(folder / "7f02.zip", "office", layout_file, {"layout.json": emptied})
    dialogs.click("Recover")
    window.recovery.offer()
    (pack,), (office,) = window.workspace.packs, window.workspace.offices
    assert (pack.value.items["CRATE"].name, office.value.furniture) == ("Big crate", ())


def test_an_earlier_version_1_is_restored(window, dialogs, home, layout_file):
    emptied = json.loads(layout_file.read_bytes()) | {"furniture": []}
    path = home / "asset-manager/earlier-versions/20261226-094703-037067-1a2b.zip"
    write_snapshot_1(path, "office", layout_file, {"layout.json": emptied})
    dialogs.click("Restore")
    choose_menu(window, "earlier-versions")
    assert window.workspace.offices[0].value.furniture == ()


def test_a_snapshot_1_with_a_name_that_is_not_utf8_is_read(tmp_path):
    index = {"version": 1, "kind": "pack", "title": "pack", "source": None, "taken": 1.5}
    index |= {"removed": [], "basedOn": {}, "numbered": ["furniture/A/caf\udce9.txt"]}
    with zipfile.ZipFile(tmp_path / "copy.zip", "w") as archive:
        archive.writestr("index.json", json.dumps(index))
        archive.writestr("numbered/0", b"notes")
    assert read_snapshot(tmp_path / "copy.zip").files["furniture/A/caf\udce9.txt"].data == b"notes"


def test_a_slicing_record_1_still_knows_its_boxes_as_cut(tmp_path):
    assets = write_pack(tmp_path / "pack", manifest("THINGS_1")) / "assets"
    sheet = Image.new("RGBA", (48, 16))
    sheet.paste((200, 0, 0, 255), (0, 0, 16, 16))
    (assets / "slicing").mkdir()
    sheet.save(assets / "slicing/things.png")
    sheet.crop((0, 0, 16, 16)).save(assets / "furniture/THINGS_1/THINGS_1.png")
    (assets / "slicing/things.json").write_text(
        '{"version": 1, "boxes": [{"x": 0, "y": 0, "width": 16, "height": 16, "id": "THINGS_1",'
        ' "name": "Things 1", "sprite": "THINGS_1", "digest": "7c6506e00330995d"}]}'
    )
    assert [box.status for box in box_states(read_pack(assets), "slicing/things.png")] == [BoxStatus.CUT]


def test_a_character_sidecar_1_gives_its_name_and_any_released_part(tmp_path):
    assets = write_pack(tmp_path / "pack") / "assets"
    (assets / "characters").mkdir(parents=True)
    (assets / "characters/char_0.json").write_text(
        '{"version": 1, "name": "Ada", "parts": {"top": {"part": "hoodie", "colour": "#46A457"},'
        ' "beard": {"part": "full"}}, "drawn": "00"}'
    )
    pack, path = read_pack(assets), "characters/char_0.png"
    assert character_name(pack, path) == "Ada"
    assert recipe_of(pack, path).choices == {"top": ("hoodie", (70, 164, 87)), "beard": ("full", None)}
    for slot, names in PARTS_1.items():
        assert set(names.split()) <= {part.name for part in slot_named(slot).parts}


def test_a_record_of_sources_1_still_updates_only_what_changed(tmp_path):
    folder = write_pack(tmp_path / "pack", manifest("CRATE")) / "assets/furniture/CRATE"
    source = tmp_path / "crate.aseprite"
    link = {"file": str(source), "scale": 1, "parts": {"": ""}, "digests": {"front off": "7c6506e00330995d"}}
    (folder / "imported-from.json").write_text(json.dumps({"version": 1, "sources": [link]}))
    pack = read_pack(folder.parent.parent)

    def after_saving(colour):
        source.write_bytes(aseprite_files.animation([Image.new("RGBA", (16, 16), colour)]))
        return update_items(Context(Library(pack), pack), ["CRATE"], source, read_parts(source)).pack

    assert after_saving((200, 0, 0, 255)) is pack
    assert after_saving((0, 9, 0, 255)).file("furniture/CRATE/CRATE.png").image.getpixel((0, 0))[1] == 9


def test_a_characters_record_of_sources_1_is_still_followed(tmp_path):
    folder = write_pack(tmp_path / "pack", manifest("CRATE")) / "assets/characters"
    folder.mkdir()
    Image.new("RGBA", (112, 96)).save(folder / "char_0.png")
    source = tmp_path / "ann.aseprite"
    source.write_bytes(aseprite_files.animation([Image.new("RGBA", (112, 96), (200, 0, 0, 255))]))
    link = {"file": str(source), "parts": {}, "digests": {"0 0": "52f339d97235bbf2"}}
    (folder / "char_0.imported-from.json").write_text(json.dumps({"version": 1, "sources": [link]}))
    sheet = update_figures(read_pack(folder.parent), source, read_artwork(source)).files[
        "characters/char_0.png"
    ]
    assert [sheet.image.getpixel((x, 0))[0] for x in (0, 16)] == [0, 200]


def test_a_packs_details_1_and_credits_1_still_open(tmp_path):
    assets = write_pack(tmp_path / "pack", manifest("CRATE")) / "assets"
    info = {"name": "Boxes", "author": "Me", "licence": "MIT", "description": "Some.", "credits": "Thanks."}
    (assets / "pack.json").write_text(json.dumps({"version": 1, **info}))
    records = {
        "furniture/CRATE": "furniture/CRATE/credits.json",
        "pets/fox/pet.png": "pets/fox/credits.json",
        "characters/char_0.png": "characters/char_0.json",
        "slicing/shop.png": "slicing/shop.json",
    }
    for record in records.values():
        (assets / record).parent.mkdir(parents=True, exist_ok=True)
        (assets / record).write_text('{"version": 1, "credits": [{"source": "A shop", "licence": "CC0"}]}')
    pack = read_pack(assets)
    assert {key: getattr(read_info(pack), key) for key in info} == info
    assert [credits_of(pack, path) for path in records] == [[("A shop", "CC0")]] * 4


def test_a_stamp_1_is_still_offered(home):
    (home / "asset-manager/stamps").mkdir(parents=True)
    (home / "asset-manager/stamps/stamp-1.json").write_text(
        '{"version": 1, "name": "Corner", "layout": {"version": 1, "cols": 1, "rows": 1, "layoutRevision": 1,'
        ' "tiles": [255], "tileColors": [null],'
        ' "furniture": [{"uid": "a", "type": "BIN", "col": 0, "row": 0}]}}'
    )
    (stamp, *_), failures = read_stamps()
    assert (stamp.name, stamp.clipping.furniture[0].type, failures) == ("Corner", "BIN", [])


def test_a_slicing_record_1_still_leaves_out_the_gaps_of_its_grid():
    record = b'{"version": 1, "boxes": [{"x": 0, "y": 0, "width": 33, "height": 16, "gaps": [16, 16, 0, 1]}]}'
    assert parse_slicing(record).boxes[0].size == (32, 16)
