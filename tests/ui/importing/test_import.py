import pytest
from PySide6.QtTest import QTest

from asset_manager.bundled import bundled
from asset_manager.png import enlarged
from tests.sheets import (
    PC_NAMES,
    built_in_sprites,
    laid_out,
    pc_project,
    pc_sheet,
    pixels_of,
    project_json,
    shape_of,
)
from tests.ui.driving import LEFT, choose_menu, click_button, drop, named, pick, press, type_into
from ui.state.refs import FileRef

ART = built_in_sprites()


@pytest.fixture
def dropped(window, qtbot, dialogs):
    def drop_and_wait(*paths):
        asked = len(dialogs.texts)
        drop(window, list(paths))
        qtbot.waitUntil(lambda: len(dialogs.texts) > asked or bool(window.workspace.packs))

    return drop_and_wait


@pytest.fixture
def loose(tmp_path):
    for name in PC_NAMES:
        ART[name].save(tmp_path / f"{name}.png")
    return [tmp_path / f"{name}.png" for name in PC_NAMES]


def test_the_pc_from_loose_pngs_takes_a_drop_and_enter(workspace, dialogs, dropped, loose, library):
    dialogs.then(lambda dialog: press("Return"))
    dropped(*loose)
    (made,) = workspace.packs[0].value.items.values()
    assert (shape_of(made), pixels_of(made)) == (
        shape_of(stock := library.base.items["PC"]),
        pixels_of(stock),
    )
    assert workspace.front.item is made
    workspace.undo()
    assert not workspace.packs[0].value.items


def test_cancelling_leaves_nothing(workspace, dialogs, dropped, loose):
    dialogs.click("Cancel")
    dropped(loose[0].parent)
    assert not workspace.packs


def test_the_guesses_can_be_corrected_in_the_confirmation(window, workspace, dialogs, loose):
    def correct(dialog):
        type_into(named(dialog, "Item"), "Terminal")
        pick(named(dialog, "Category"), "Storage")
        files = dialog.files
        QTest.mouseClick(files.viewport(), LEFT, pos=files.visualItemRect(files.topLevelItem(0)).center())
        type_into(named(dialog, "Role"), "left")
        click_button(dialog, "Import")

    dialogs.choose_path(*loose)
    dialogs.then(correct)
    press("Ctrl+I")
    made = workspace.packs[0].value.items["TERMINAL"]
    assert (made.category, made.manifest.rotation_scheme) == ("storage", "4-way")


def test_a_sprite_can_be_read_as_frames_and_kept_enlarged(workspace, dialogs, dropped, tmp_path):
    def correct(dialog):
        pick(named(dialog, "Use as"), "Frames, side by side")
        type_into(named(dialog, "Frames"), 3)
        click_button(dialog, "Scale back the art that is enlarged 2×")
        click_button(dialog, "Import")

    enlarged(ART["DESK_FRONT"], 2).save(tmp_path / "belt.png")
    dialogs.then(correct)
    dropped(tmp_path / "belt.png")
    sprites = workspace.packs[0].value.items["BELT"].sprites
    assert [(s.frame, s.node.width) for s in sprites] == [(0, 32), (1, 32), (2, 32), (None, 32)]


def test_several_sheets_open_at_once_and_one_can_be_removed(window, workspace, dialogs, dropped, tmp_path):
    for name in ("a", "b"):
        laid_out(list(ART.values()), 4)[0].save(tmp_path / f"{name}.png")
    dialogs.click("Import")
    dropped(tmp_path)
    assert [editor.title for editor in window.tabs.editors] == ["a.png", "b.png"]
    workspace.select(FileRef(workspace.packs[0], "slicing/a.png"))
    choose_menu(window, "remove-sheet")
    assert list(workspace.packs[0].value.files) == ["slicing/b.png"]


def test_a_character_sheet_becomes_a_character(workspace, dialogs, dropped, tmp_path):
    (tmp_path / "boss.png").write_bytes((bundled("assets") / "characters/char_0.png").read_bytes())
    dialogs.click("Import")
    dropped(tmp_path / "boss.png")
    assert list(workspace.packs[0].value.files) == ["characters/char_0.png"]


def test_a_corrupt_png_gets_a_message(dialogs, dropped, tmp_path, loose):
    loose[0].write_bytes(loose[0].read_bytes()[:60])
    dialogs.click("OK")
    dropped(loose[0])
    assert "PC_FRONT_ON_1.png: a damaged PNG" in dialogs.texts[0]


def test_the_wrong_kind_of_json_replaces_nothing(window, workspace, dialogs, dropped, tmp_path):
    (tmp_path / "project.json").write_bytes(project_json(*pc_project()))
    (tmp_path / "package.json").write_text('{"name": "other"}')
    pc_sheet().save(tmp_path / "sheet.png")
    dropped(tmp_path / "project.json")
    pack = workspace.packs[0].value
    dialogs.choose_path(tmp_path / "package.json")
    dialogs.click("OK")
    press("Ctrl+O")
    assert "it is not an item's manifest, a colour palette, an image" in dialogs.texts[-1]
    assert (workspace.packs[0].value, list(pack.items)) == (pack, ["PC"])
    assert (tmp_path / "package.json").read_text() == '{"name": "other"}'


def test_a_project_asks_for_a_sheet_that_is_not_beside_it(workspace, dialogs, dropped, tmp_path):
    (tmp_path / "project.json").write_bytes(project_json(*pc_project()))
    pc_sheet().save(tmp_path / "moved.png")
    dialogs.click("Choose the sheet")
    dialogs.choose_path(tmp_path / "moved.png")
    dropped(tmp_path / "project.json")
    assert list(workspace.packs[0].value.items) == ["PC"]
