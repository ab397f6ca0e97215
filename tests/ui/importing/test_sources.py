"""Aseprite files, old packs, the clipboard and unknown kinds, in the window."""

import json
import os

import pytest
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtGui import QGuiApplication

from asset_manager.furniture.item import LINKS
from asset_manager.sharing.zipping import pack_files
from tests import aseprite_files as ase
from tests.builders import picture
from tests.figures import built_in, rearranged
from tests.imports import shade, shown, tagged, write
from tests.ui.driving import choose_menu, click_button, drop, named, pick, press
from ui.importing.opening import import_paths
from ui.shell import source_watcher
from ui.widgets.pixmaps import to_qimage

TAGS = ("off", 0, 0), ("on", 1, 2)


@pytest.fixture(autouse=True)
def quick_checks(monkeypatch):
    monkeypatch.setattr(source_watcher, "_SETTLE_MS", 10)


@pytest.fixture
def lamp(quick_checks, window, workspace, dialogs, qtbot, tmp_path):
    """The file, and a way to see what its item shows."""
    (path,) = write(tmp_path, {"lamp.aseprite": tagged([1, 2, 3], *TAGS)})
    dialogs.then(lambda dialog: press("Return"))
    drop(window, [path])
    qtbot.waitUntil(lambda: bool(workspace.packs))
    return path, lambda: shown(workspace.packs[0].value.items["LAMP"])


def save(path, data):
    path.with_name("next").write_bytes(data)
    os.replace(path.with_name("next"), path)


def test_each_save_in_aseprite_is_an_undo_step_that_stays_undone(lamp, workspace, qtbot):
    path, shows = lamp
    selection = workspace.selection
    for frames in ([4, 5], [6, 7]):
        save(path, tagged([1, *frames], *TAGS))
        qtbot.waitUntil(lambda frames=frames: shows()["front on"] == frames)
    assert (workspace.history.to_undo.label, workspace.selection) == ("Update from lamp.aseprite", selection)
    workspace.undo()
    qtbot.wait(100)
    assert shows() == {"front off": [1], "front on": [4, 5]}


def test_a_damaged_save_changes_nothing_and_the_next_one_counts(lamp, workspace, qtbot):
    path, shows = lamp
    with qtbot.waitSignal(workspace.refused) as refusal:
        save(path, tagged([7, 8, 9], *TAGS)[:200])
    assert "damaged" in refusal.args[0] and shows()["front off"] == [1]
    save(path, tagged([7, 8, 9], *TAGS))
    qtbot.waitUntil(lambda: shows()["front off"] == [7])


def test_a_duplicate_does_not_follow_the_source(lamp, window, workspace):
    window.library.setFocus()
    window.menus["item-duplicate"].trigger()
    assert [LINKS in item.files for item in workspace.packs[0].value.items.values()] == [True, False]


def test_the_tags_of_one_file_can_be_made_one_character(window, workspace, dialogs, qtbot, tmp_path):
    def correct(dialog):
        assert dialog.files.topLevelItem(1).text(0) == "ann.ase › up" and "frame 4" in dialog.notes.text()
        pick(named(dialog, "Use as"), "A character or pet")
        dialog.accept()

    dialogs.then(correct)
    drop(
        window,
        write(tmp_path, {"ann.ase": tagged([1, 2, 3, 4], ("down", 0, 0), ("up", 1, 1), ("right", 2, 2))}),
    )
    qtbot.waitUntil(lambda: bool(workspace.packs))
    assert list(workspace.packs[0].value.files) == ["characters/char_0.png", f"characters/char_0.{LINKS}"]


def test_an_old_pack_is_copied_into_the_users_pack(window, workspace, dialogs, tmp_path):
    catalog = json.dumps({"assets": [{"id": "rug_1", "file": "furniture/rug.png"}]}).encode()
    write(tmp_path / "old/assets/furniture", {"furniture-catalog.json": catalog, "rug.png": shade(1)})
    dialogs.click("Copy to my pack")
    window.opener.open([tmp_path / "old"])
    assert workspace.library.catalog.get("rug_1") and workspace.packs[0].path is None
    workspace.undo()
    assert not workspace.library.catalog.get("rug_1")


def old_pack(tmp_path, **keys):
    entry = {"id": "chair_1", "file": "furniture/seats/chair.png", "category": "chairs", **keys}
    files = {"furniture-catalog.json": json.dumps({"assets": [entry]}).encode()}
    write(folder := tmp_path / "old/assets/furniture", files | {"seats/chair.png": picture(16, 32)})
    return folder


@pytest.mark.parametrize("art", ["seats", "seats/chair.png"])
@pytest.mark.parametrize("way", ["drop", "import"])
def test_an_old_packs_pictures_come_once_if_chosen_with_its_catalog(
    window, workspace, dialogs, tmp_path, art, way
):
    paths = [old_pack(tmp_path) / name for name in (art, "furniture-catalog.json")]
    dialogs.click("Copy to my pack")
    if way == "drop":
        window.opener.open(paths)
    else:
        import_paths(window, workspace, paths)
    assert list(workspace.packs[0].value.items) == ["chair_1"]


@pytest.mark.parametrize(("answer", "rows"), [("Deepen the footprints", (2, 1)), ("Keep them", (1, 0))])
def test_an_old_packs_low_footprints_are_deepened_if_wanted(
    window, workspace, dialogs, tmp_path, answer, rows
):
    dialogs.click("Copy to my pack")
    dialogs.click(answer)
    window.opener.open([old_pack(tmp_path, footprintH=1)])
    chair = workspace.library.catalog.get("chair_1")
    assert (chair.footprint_h, chair.background_tiles) == rows
    workspace.undo()
    assert not workspace.library.catalog.get("chair_1")


@pytest.mark.parametrize("as_file", [False, True])
def test_the_clipboard_is_imported_as_a_drop_is(window, workspace, dialogs, tmp_path, as_file):
    mime = QMimeData()
    if as_file:
        mime.setUrls([QUrl.fromLocalFile(str(*write(tmp_path, {"picture.ase": tagged([5])})))])
    else:
        mime.setImageData(to_qimage(shade(5)))
    QGuiApplication.clipboard().setMimeData(mime)
    dialogs.then(lambda dialog: press("Return"))
    choose_menu(window, "import-clipboard")
    QGuiApplication.clipboard().clear()
    assert shown(workspace.packs[0].value.items["PICTURE"]) == {"front off": [5]}


@pytest.mark.parametrize("command", ["open", "import"])
def test_a_kind_that_we_do_not_read_is_named(window, dialogs, tmp_path, command):
    dialogs.choose_path(*write(tmp_path, {"desk.psd": b"8BPS\xff"}))
    dialogs.click("OK")
    choose_menu(window, command)
    assert "a Photoshop file" in dialogs.texts[-1] and "Export it as a PNG" in dialogs.texts[-1]


def test_the_inspector_names_the_source_and_unlinks_it(lamp, window, workspace, qtbot):
    path, shows = lamp
    assert named(window, "Follows").text() == "lamp.aseprite"
    click_button(named(window, "Follows").parentWidget(), "Unlink")
    save(path, tagged([7, 8, 9], *TAGS))
    qtbot.wait(100)
    assert shows()["front off"] == [1] and LINKS not in workspace.packs[0].value.items["LAMP"].files


def test_a_character_follows_its_source_which_stays_out_of_zips(window, workspace, dialogs, qtbot, tmp_path):
    walks = ("walk down", 0, 0), ("walk up", 1, 1), ("walk right", 2, 2)
    (path,) = write(tmp_path, {"ann.ase": tagged([1, 2, 3], *walks)})
    dialogs.then(lambda dialog: press("Return"))
    drop(window, [path])
    qtbot.waitUntil(lambda: bool(workspace.packs))

    def shows():
        sheet = workspace.packs[0].value.files["characters/char_0.png"].image
        return [sheet.getpixel((24, row * 32 + 22))[0] for row in range(3)]

    save(path, tagged([1, 9, 3], *walks))
    qtbot.waitUntil(lambda: shows() == [1, 9, 3])
    assert list(pack_files(workspace.packs[0].value)) == ["assets/characters/char_0.png"]
    workspace.undo()
    assert shows() == [1, 2, 3]
    workspace.undo()
    assert not any(pack.value.files for pack in workspace.packs)


def test_a_rearranged_character_says_that_it_does_not_follow(window, workspace, dialogs, qtbot, tmp_path):
    sheet = rearranged(built_in("characters/char_0.png"), "DLRU", (32, 32), range(3))
    (path,) = write(tmp_path, {"ann.ase": ase.animation([sheet])})
    said = []
    workspace.status_message.connect(said.append)
    for _ in ("import", "mapping"):
        dialogs.then(lambda dialog: press("Return"))
    drop(window, [path])
    qtbot.waitUntil(lambda: bool(workspace.packs))
    assert "saving ann.ase will not update them" in said[-1]
    assert list(workspace.packs[0].value.files) == ["characters/char_0.png"]
