import subprocess
import sys

from PySide6.QtGui import QGuiApplication

from asset_manager.blobs import Blob
from asset_manager.bundled import bundled
from asset_manager.layout.file import dump_layout
from asset_manager.storage.snapshots import OFFICE_FILE, Snapshot, write_snapshot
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
