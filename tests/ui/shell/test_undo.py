"""Undo and Redo follow the tab in front, and the history keeps only what changed."""

import gc
import threading
import weakref

import pytest
from PIL import Image
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication

from asset_manager.blobs import Blob
from asset_manager.storage.snapshots import Snapshot, read_snapshot, write_snapshot
from tests.builders import manifest, office, picture, room, sprite
from tests.ui.driving import click_row, drag, named, press
from ui.shell import recovery
from ui.state import history
from ui.state.documents import OfficeDocument
from ui.state.refs import FileRef, ItemRef, OfficeRef, PackRef


@pytest.fixture
def offices(window):
    documents = [OfficeDocument(office(room(), ("BIN", 2, 2)), name=name) for name in "AB"]
    for document in documents:
        window.workspace.add_office(document)
    return documents


def columns(offices):
    return [document.value.furniture[0].col for document in offices]


def test_undo_and_redo_pass_over_the_steps_of_other_offices(window, offices, edit):
    first, second = offices
    edit(second, to=3)
    window.workspace.show(OfficeRef(first))
    edit(first, to=4)
    window.workspace.show(OfficeRef(second))
    press("Ctrl+Z")
    assert (columns(offices), window.workspace.front) == ([4, 2], OfficeRef(second))
    assert not window.menus["undo"].isEnabled()

    window.workspace.show(OfficeRef(first))
    assert not window.menus["redo"].isEnabled()
    edit(first, to=6)
    window.workspace.show(OfficeRef(second))
    press("Ctrl+Y")
    assert columns(offices) == [6, 3]
    window.workspace.show(OfficeRef(first))
    press("Ctrl+Z")
    press("Ctrl+Z")
    assert columns(offices) == [2, 3]


def test_a_step_is_not_undone_over_the_later_edits_of_another_office(window, offices, edit):
    first, second = offices
    window.workspace.edit("Clear", {each: each.value.with_(cols=10, pets=()) for each in offices})
    edit(first, to=4)
    press("Ctrl+Z")
    assert columns(offices) == [4, 2] and second.value.pets == ()
    assert "changes A too" in window.status.message.text()


def test_a_cancelled_stroke_leaves_redo(window, offices, edit):
    edit(offices[1], to=3)
    press("Ctrl+Z")
    press("E")
    drag(window.view, (72, 72), (88, 72), release=False)
    assert offices[1].value.tile(5, 4) == 255
    press("Esc")
    press("Ctrl+Y")
    assert columns(offices) == [2, 3] and offices[1].value.tile(5, 4) == 1


def test_strokes_on_a_large_sprite_keep_only_what_changed_and_closing_frees_it(window, open_pack):
    pack = open_pack(manifest("MURAL", sprite("MURAL", 512, 512)))
    workspace, path = window.workspace, "furniture/MURAL/MURAL.png"
    workspace.show(ItemRef(pack, "MURAL"))
    original, seen = pack.value.file(path).data, []
    press("E")
    for number in range(8):
        drag(window.view, (100 + 16 * number, 100))
        seen.append(weakref.ref(pack.value.file(path).image))
    last = pack.value.file(path).image.tobytes()
    gc.collect()
    assert len(workspace.history.steps) == 8 and sum(image() is not None for image in seen) == 1
    assert sum(step.memory for step in workspace.history.steps) < 50_000

    for _ in range(8):
        press("Ctrl+Z")
    assert pack.value.file(path).data == original and pack.value.file(path).image.getextrema()[3] == (
        255,
        255,
    )
    for _ in range(8):
        press("Ctrl+Y")
    assert pack.value.file(path).image.tobytes() == last

    image = weakref.ref(pack.value.file(path).image)
    workspace.close(pack)
    del pack
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    assert image() is None


def test_the_oldest_steps_go_when_the_budget_is_spent(window, open_pack, monkeypatch):
    monkeypatch.setattr(history, "MEMORY_BUDGET", 60_000)
    pack = open_pack(manifest("BOX"))
    for level in range(10):
        art = Blob.of_image(Image.new("RGBA", (64, 64), (level, 0, 0, 255)))
        window.workspace.edit(f"Paint {level}", {pack: pack.value.with_files({"furniture/BOX/BOX.png": art})})
    assert [step.label for step in window.workspace.history.steps] == ["Paint 7", "Paint 8", "Paint 9"]
    assert "oldest undo steps" in window.status.message.text()


def test_recovery_copies_and_saves_leave_the_history_small(window, open_pack):
    pack = open_pack(manifest("MURAL", sprite("MURAL", 512, 512)))
    path, image, blobs = "furniture/MURAL/MURAL.png", Image.new("RGBA", (512, 512)), []
    for number in range(4):
        image.putpixel((number, 0), (1, 2, 3, 255))
        blobs.append(Blob.of_image(image.copy()))
        window.workspace.edit("Paint", {pack: pack.value.with_files({path: blobs[-1]})})
        if number % 2:
            assert window.recovery.copy_now().result()
        window.workspace.save([pack])
    # A copy may get its turn only after the next stroke.
    write_snapshot(late := pack.path / "late.zip", Snapshot("pack", "Late", None, {path: blobs[0]}))
    assert read_snapshot(late).files[path].image.getbbox() == (0, 0, 1, 1)
    assert [blob.memory for blob in blobs[:-1]] == [4, 4, 4]


def test_a_slow_recovery_copy_is_not_followed_by_a_queue(window, offices, monkeypatch):
    may_finish, written = threading.Event(), []
    monkeypatch.setattr(recovery, "write_snapshot", lambda *args: written.append(may_finish.wait(10)))
    for col in (4, 5, 6):
        moved = offices[0].value.with_(furniture=(offices[0].value.furniture[0].with_(col=col),))
        window.workspace.edit("Move", {offices[0]: moved})
        window.recovery.findChild(QTimer).timeout.emit()
    may_finish.set()
    assert window.recovery.copy_now().result()
    assert len(written) == 2


def test_an_edit_of_a_pack_ends_redo_in_every_office(window, offices, open_pack, edit):
    edit(offices[1], to=3)
    press("Ctrl+Z")
    edit(open_pack(manifest("BOX")), "BOX")
    assert not window.menus["redo"].isEnabled()


def test_a_closed_pack_is_freed_while_the_window_rests(window, open_pack, qtbot):
    pack = open_pack(manifest("MURAL", sprite("MURAL", 512, 512)))
    workspace, sheet = window.workspace, Blob.of_image(picture(112, 96))
    workspace.edit("Add", {pack: pack.value.with_files({"characters/char_0.png": sheet})})
    for ref in (PackRef(pack), FileRef(pack, "characters/char_0.png"), ItemRef(pack, "MURAL")):
        workspace.show(ref)
        window.grab()
    held = [weakref.ref(pack.value), weakref.ref(pack.value.file("furniture/MURAL/MURAL.png").image)]
    workspace.close(pack)
    del pack, ref
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    qtbot.waitUntil(lambda: not any(each() for each in held))
    click_row(window, ItemRef(open_pack(manifest("BOX"), name="next"), "BOX"))
    assert named(window.inspector, "Name").text() == manifest("BOX")["name"]
