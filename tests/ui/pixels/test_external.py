import os
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QDesktopServices

from asset_manager.furniture.item import Item
from asset_manager.png import decode_png, encode_png
from tests.builders import group, manifest, picture, sprite
from tests.ui.driving import choose_menu, click_button, named, press, type_into
from ui.pixels import external
from ui.state.refs import ItemRef

GREEN, FAINT = picture(colour=(0, 200, 0, 255)), picture(colour=(7, 8, 9, 10))


@pytest.fixture
def opened(monkeypatch):
    """The files that the system was asked to open."""
    files = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: not files.append(Path(url.toLocalFile())))
    monkeypatch.setattr(external, "SETTLE_MS", 5)
    return files


@pytest.fixture
def fan(open_host, open_pack, opened):
    """Its first frame is open in the external editor."""
    frames = group("animation", sprite("A", frame=0), sprite("B", frame=1))
    host = open_host(ItemRef(open_pack(manifest("FAN", frames)), "FAN"))
    press("Ctrl+Shift+E")
    return host


def wait_for(qtbot, pack, image, path="furniture/FAN/A.png"):
    qtbot.waitUntil(lambda: pack.value.file(path).image == image)


def test_each_save_is_an_undo_step_on_the_image_that_was_opened(fan, opened, qtbot):
    pack, first = fan.target.document, fan.image
    assert decode_png(opened[0].read_bytes()) == first
    fan.index = 1
    fan.refresh()
    second = fan.image
    for image in (GREEN, FAINT):
        opened[0].write_bytes(encode_png(image))
        wait_for(qtbot, pack, image)
    assert fan.image is second
    press("Ctrl+Z")
    press("Ctrl+Z")
    assert not pack.modified


def test_saves_by_rename_keep_arriving_after_the_tab_is_closed(fan, opened, qtbot, window):
    pack = fan.target.document
    window.tabs.close_tab(0)
    for image in (GREEN, FAINT):
        opened[0].with_suffix(".tmp").write_bytes(encode_png(image))
        os.replace(opened[0].with_suffix(".tmp"), opened[0])
        wait_for(qtbot, pack, image)


def test_a_half_written_file_changes_nothing_until_it_is_whole(fan, opened, qtbot):
    data = encode_png(GREEN)
    with qtbot.waitSignal(fan.workspace.refused) as refusal:
        opened[0].write_bytes(data[:50])
    assert "A.png was saved, but cannot be used" in refusal.args[0]
    assert not fan.target.document.modified
    with opened[0].open("ab") as file:
        file.write(data[50:])
    wait_for(qtbot, fan.target.document, GREEN)


def test_a_save_finds_a_renamed_item_and_resizes_its_sprite(fan, opened, qtbot):
    pack, tall = fan.target.document, picture(16, 40)
    fan.workspace.edit(
        "Rename", {pack: pack.value.with_items(Item("VENT", fan.target.item.files), without=["FAN"])}
    )
    opened[0].write_bytes(encode_png(tall))
    wait_for(qtbot, pack, tall, "furniture/VENT/A.png")
    sizes = [(each.node.height, each.node.footprint_h) for each in pack.value.items["VENT"].sprites]
    assert sizes == [(40, 3), (16, 1)]


def test_a_save_for_a_deleted_item_says_where_the_work_is(fan, opened, qtbot):
    pack, workspace = fan.target.document, fan.workspace
    workspace.edit("Delete", {pack: pack.value.with_items(without=["FAN"])})
    with qtbot.waitSignal(workspace.refused) as refusal:
        opened[0].write_bytes(encode_png(GREEN))
    assert str(opened[0]) in refusal.args[0]
    assert not pack.value.items


def test_a_save_past_the_size_limit_is_refused(fan, opened, qtbot):
    with qtbot.waitSignal(fan.workspace.refused) as refusal:
        opened[0].write_bytes(encode_png(picture(3000, 1)))
    assert "at most" in refusal.args[0]
    assert not fan.target.document.modified


def test_opening_again_renews_the_same_working_copy(fan, opened):
    fan.store("Paint", GREEN)
    press("Ctrl+Shift+E")
    assert opened[1] == opened[0]
    assert decode_png(opened[0].read_bytes()) == GREEN


def test_read_only_art_is_not_opened(open_host, window, opened):
    open_host(ItemRef(window.workspace.base, "PC"))
    press("Ctrl+Shift+E")
    assert opened == []
    assert "read-only" in window.status.message.text()


def test_a_chosen_program_is_remembered_and_given_the_file(fan, window, dialogs, qtbot, tmp_path):
    def choose(program):
        dialogs.then(lambda d: (type_into(named(d, "Program"), program, enter=False), click_button(d, "Use")))
        choose_menu(window, "pixels.program")
        choose_menu(window, "pixels.external")

    choose(tmp_path / "missing")
    assert "cannot be started" in window.status.message.text()
    GREEN.save(tmp_path / "green.png")
    copier = "import shutil, sys; shutil.copy(*sys.argv[1:])"
    choose(f'"{sys.executable}" -c "{copier}" "{tmp_path / "green.png"}"')
    wait_for(qtbot, fan.target.document, GREEN)
    assert copier in fan.workspace.settings.value.external_editor


def test_a_save_after_the_pack_was_closed_says_where_it_is(fan, opened, qtbot):
    workspace, pack = fan.workspace, fan.target.document
    workspace.close(pack)
    with qtbot.waitSignal(workspace.refused) as refusal:
        opened[0].write_bytes(encode_png(GREEN))
    assert refusal.args == [f"pack was closed. What you saved is in {opened[0]}"]
    assert not pack.modified
