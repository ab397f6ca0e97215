"""What Qt's Cocoa plugin sends, played back on any system."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QMenu

from asset_manager.bundled import bundled
from tests.builders import manifest
from tests.ui.driving import click_row
from ui.shell.macos import FileQueue, ScopedShortcuts
from ui.state.refs import ItemRef
from ui.widgets import keys

OF_THE_SYSTEM = ["Ctrl+H", "Ctrl+Alt+H", "Ctrl+M", "Ctrl+Tab", "Ctrl+Shift+Tab", "Ctrl+Space", "Ctrl+`"]


@pytest.fixture(autouse=True)
def on_a_mac(monkeypatch):
    monkeypatch.setattr(keys, "IS_MAC", True)


@pytest.fixture
def press_on_a_mac(window, qapp):
    """The menu bar runs its first entry with these keys, whatever its scope, unless the widget objects."""
    owner = QObject()
    ScopedShortcuts(owner, qapp)

    def press(text):
        qapp.processEvents()
        sequence = QKeySequence(text)
        key, modifiers = sequence[0].key(), sequence[0].keyboardModifiers()
        entries = (action for menu in window.menuBar().findChildren(QMenu) for action in menu.actions())
        entry = next(a for a in entries if a.shortcut() == sequence and a.isEnabled() and a.isVisible())
        offer = QKeyEvent(QEvent.Type.ShortcutOverride, key, modifiers)
        offer.ignore()
        QApplication.sendEvent(qapp.focusObject(), offer)
        if offer.isAccepted():
            QTest.keyClick(window.windowHandle(), key, modifiers)
        else:
            entry.trigger()

    yield press
    owner.deleteLater()
    QApplication.sendPostedEvents(owner, QEvent.Type.DeferredDelete)


def test_delete_and_copy_act_where_the_focus_is(window, open_pack, press_on_a_mac):
    pack = open_pack(manifest("LAMP"))
    click_row(window, ItemRef(pack, "LAMP"))
    QTest.keyClick(window.library.tree, Qt.Key.Key_Return)
    window.view.setFocus()
    press_on_a_mac("Ctrl+A")
    press_on_a_mac("Backspace")
    (art,) = (blob for name, blob in pack.value.items["LAMP"].files.items() if name.endswith(".png"))
    assert art.image.getbbox() is None
    press_on_a_mac("Ctrl+Z")
    assert not pack.modified

    click_row(window, ItemRef(pack, "LAMP"))
    press_on_a_mac("Ctrl+D")
    assert len(pack.value.items) == 2


def test_a_tools_letter_does_nothing_in_the_library(window, office, press_on_a_mac):
    before = window.view.tool
    window.library.tree.setFocus()
    press_on_a_mac("B")
    assert window.view.tool is before
    window.view.setFocus()
    press_on_a_mac("B")
    assert window.view.tool is not before


def test_no_command_takes_a_key_of_the_system(window, office, open_pack):
    actions = window.menus.current
    click_row(window, ItemRef(open_pack(manifest("LAMP")), "LAMP"))
    QTest.keyClick(window.library.tree, Qt.Key.Key_Return)
    taken = {key.toString() for action in actions + window.menus.current for key in action.shortcuts()}
    assert "Meta+Tab" in taken
    assert not taken.intersection(OF_THE_SYSTEM)


def test_files_from_the_dock_arrive_together_and_wait_for_a_dialog(qtbot, tmp_path):
    dialog = QDialog(modal=True)
    qtbot.addWidget(dialog)
    dialog.show()
    queue, paths = FileQueue(dialog), [tmp_path / "a.png", tmp_path / "b.png"]
    with qtbot.assertNotEmitted(queue.ready, wait=250):
        for path in paths:
            queue.add(path)
    with qtbot.waitSignal(queue.ready) as ready:
        dialog.hide()
    assert ready.args == [paths]


OPEN_WITH = """
import os, sys
from PySide6.QtGui import QFileOpenEvent
from ui.shell import app
def start(base, paths, clock, open_window=app.open_window):
    app.QApplication.sendEvent(app.QApplication.instance(), QFileOpenEvent(sys.argv[1]))
    window = open_window(base, paths, clock)
    report = lambda: (print(window.workspace.offices[-1].path.name, flush=True), os._exit(0))
    window.workspace.open_requested.connect(report)
    return window
app.IS_MAC, app.open_window = True, start
app.run_app(None, [])
"""


def test_a_file_that_starts_the_program_is_opened(layout_file):
    command = [sys.executable, "-c", OPEN_WITH, layout_file]
    opened = subprocess.check_output(command, text=True, cwd=bundled("assets").parent, timeout=120)
    assert opened.strip() == "office.json"
