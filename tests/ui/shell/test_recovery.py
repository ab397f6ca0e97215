import subprocess
import sys
from dataclasses import replace

from PySide6.QtGui import QGuiApplication

from asset_manager.blobs import Blob
from asset_manager.bundled import bundled
from asset_manager.layout.file import dump_layout
from asset_manager.storage.snapshots import OFFICE_FILE, Snapshot, read_snapshot, write_snapshot
from tests.builders import manifest, write_pack
from tests.ui.driving import click_button, press
from ui.state.documents import OfficeDocument
from ui.state.refs import ItemRef

CRASHING = """
import sys
from pathlib import Path
from PIL import Image
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from asset_manager.blobs import Blob
from asset_manager.storage.folders import data_folder
from ui.shell.app import open_window
from ui.state.clock import Clock
app = QApplication([])
window = open_window(None, [Path(path) for path in sys.argv[1:]], Clock())
(pack,), (office,) = window.workspace.packs, window.workspace.offices
art = Blob.of_image(Image.new("RGBA", (16, 16), (9, 8, 7, 6)))
window.workspace.edit("Paint", {pack: pack.value.with_files({"furniture/CRATE/CRATE.png": art})})
window.workspace.edit("Clear", {office: office.value.with_(furniture=())})
copies = lambda: len(list(data_folder().glob("recovery/*/*.zip")))
timer = QTimer(interval=20)
timer.timeout.connect(lambda: copies() == 2 and print("copied", flush=True))
timer.start()
QTimer.singleShot(60_000, lambda: app.exit(1))
app.exec()
"""


def test_a_killed_process_recovers_its_work(window, dialogs, layout_file, tmp_path, home):
    root = write_pack(tmp_path / "pack", manifest("CRATE"))
    command = [sys.executable, "-c", CRASHING, root, layout_file]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, cwd=bundled("assets").parent
    ) as process:
        try:
            assert process.stdout.readline() == "copied\n"
            window.recovery.offer()
            assert dialogs.texts == [], "a running window's copies are not offered"
        finally:
            process.kill()
    dialogs.click("Ask me later")
    window.recovery.offer()
    dialogs.click("Recover")
    window.recovery.offer()
    (pack,), (office,) = window.workspace.packs, window.workspace.offices
    assert ": CRATE\n" in dialogs.texts[0]
    assert window.tabs.editor_of(ItemRef(pack, "CRATE"))
    assert pack.value.file("furniture/CRATE/CRATE.png").image.getpixel((0, 0)) == (9, 8, 7, 6)
    assert (office.value.furniture, office.path, office.modified) == ((), layout_file, True)
    press("Ctrl+S")
    window.recovery.copy_now().result()
    assert list(home.glob("asset-manager/recovery/*/*.zip")) == []


def test_an_unexpected_exception_shows_a_copyable_report_and_keeps_the_work(
    window, office, edit, dialogs, home, qtbot
):
    edit(office)
    dialogs.then(lambda dialog: (click_button(dialog, "Copy report"), click_button(dialog, "Close")))
    window.report_crash(ValueError, ValueError("<odd>"), None)
    qtbot.waitUntil(lambda: bool(dialogs.texts))
    assert "ValueError: <odd>" in QGuiApplication.clipboard().text()
    assert office.modified
    assert len(list(home.glob("asset-manager/recovery/*/*.zip"))) == 1


def test_a_recovered_default_office_takes_the_place_of_the_untouched_one(window, dialogs, home):
    workspace, layout = window.workspace, window.workspace.library.default_layout
    workspace.add_office(OfficeDocument(layout, name="Default office"))
    files = {OFFICE_FILE: Blob(dump_layout(layout.with_(furniture=())))}
    write_snapshot(
        home / "asset-manager/recovery/old/1.zip", Snapshot("office", "Default office", None, files)
    )
    dialogs.click("Recover")
    window.recovery.offer()
    assert [(office.value.furniture, office.modified) for office in workspace.offices] == [((), True)]


def office_copy(window, title, data=None):
    files = {OFFICE_FILE: Blob(data or dump_layout(window.workspace.library.default_layout))}
    return Snapshot("office", title, None, files)


def test_a_bad_recovery_copy_costs_only_itself_and_is_reported_once(window, dialogs, home):
    folder = home / "asset-manager/recovery/old"
    write_snapshot(folder / "2.zip", office_copy(window, "Unreadable", b"{"))
    write_snapshot(folder / "3.zip", office_copy(window, "Sound"))
    (folder / "1.zip").touch()
    dialogs.click("Recover")
    dialogs.click("OK")
    window.recovery.offer()
    window.recovery.offer()
    assert [office.title for office in window.workspace.offices] == ["Sound"]
    assert len(dialogs.texts) == 2
    assert "1.zip is damaged" in dialogs.texts[1]
    assert "Unreadable" in dialogs.texts[1]
    assert len(list(home.glob("asset-manager/damaged-recovery/*.zip"))) == 2


def test_work_is_offered_though_its_place_cannot_be_read(window, dialogs, home, tmp_path):
    copy = replace(office_copy(window, "Mine"), source=tmp_path, based_on={OFFICE_FILE: None})
    write_snapshot(home / "asset-manager/recovery/old/1.zip", copy)
    dialogs.click("Recover")
    window.recovery.offer()
    assert [office.title for office in window.workspace.offices] == ["Mine"]


def test_one_document_that_cannot_be_copied_does_not_stop_the_others(
    window, open_pack, office, edit, home, tmp_path
):
    pack = open_pack(manifest("CRATE"))
    unreadable = {"furniture/CRATE/source.ase": Blob(path=str(tmp_path))}
    window.workspace.edit("Add", {pack: pack.value.with_files(unreadable)})
    edit(office)
    assert not window.recovery.copy_now().result()
    assert [read_snapshot(path).kind for path in home.glob("asset-manager/recovery/*/*.zip")] == ["office"]
