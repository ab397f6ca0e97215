"""The window shows its tabs first, and gets its menus and panels after the first paint."""

import json
import subprocess
import sys
from unittest.mock import Mock

import pytest

from asset_manager.bundled import bundled
from tests.builders import manifest, write_pack
from tests.ui.driving import drag, named, press, reactivate
from ui.shell.app import dispose, open_window
from ui.state.clock import Clock
from ui.state.refs import ItemRef


@pytest.fixture
def unpainted(dialogs):
    opened = []

    def start(*paths):
        opened.append(open_window(None, paths, Clock(automatic=False)))
        assert not opened[0].is_complete
        return opened[0]

    yield start
    for document in opened[0].workspace.documents:
        document.saved = document.value
    opened[0].close()
    dispose(opened[0])


def test_the_office_stays_where_it_was_first_painted(unpainted, qtbot, monkeypatch):
    window, seen = unpainted(), []
    window.showNormal()
    window.resize(1366, 740)

    def look():
        seen.append((window.tabs.geometry(), window.view.geometry(), window.view.viewportTransform()))

    complete = window.complete
    monkeypatch.setattr(window, "complete", lambda: (look(), complete()))
    qtbot.waitUntil(lambda: window.is_complete)
    reactivate(window)
    look()
    assert seen[0] == seen[1]
    assert [action.text() for action in window.menuBar().actions() if action.isVisible()] == [
        "&File",
        "&Edit",
        "&Library",
        "&Office",
        "&View",
        "&Help",
    ]
    assert window.library.isVisible() and not window.history.isVisible()


def test_an_office_opened_at_the_start_has_its_form_keys_and_watch(unpainted, qtbot, layout_file):
    window = unpainted(layout_file)
    qtbot.waitUntil(lambda: window.is_complete)
    reactivate(window)
    (office,) = window.workspace.offices
    assert window.inspector.form is window.tabs.editor.form() and window.view.hasFocus()
    drag(window.view, (2 * 16 + 8, 2 * 16 + 8), (6 * 16 + 8, 5 * 16 + 8))
    assert named(window.inspector, "Column").value() == 6
    press("Ctrl+Z")
    assert not office.modified

    qtbot.waitUntil(lambda: bool(window.watcher._files.files()))
    layout_file.write_text(json.dumps(json.loads(layout_file.read_text()) | {"furniture": []}))
    qtbot.waitUntil(lambda: office.value.furniture == ())


def test_an_item_opened_at_the_start_is_selected_in_every_panel(unpainted, qtbot, tmp_path):
    root = write_pack(tmp_path / "pack", *(manifest(f"BOX_{n}") for n in range(40)), manifest("CRATE"))
    window = unpainted(root / "assets/furniture/CRATE/manifest.json")
    qtbot.waitUntil(lambda: window.is_complete)
    crate = ItemRef(window.workspace.packs[0], "CRATE")
    tree, row = window.library.tree, window.library.model.index_of(crate)
    assert tree.selectedIndexes() == [row]
    qtbot.waitUntil(lambda: tree.viewport().rect().contains(tree.visualRect(row).center()))
    assert named(window.inspector, "Name").text() == crate.item.name
    assert window.preview.furniture.isVisible()


def test_a_shortcut_typed_before_the_menus_exist_is_not_lost(unpainted, qtbot, monkeypatch):
    monkeypatch.setattr("ui.shell.window.QTimer", Mock())
    window = unpainted()
    reactivate(window)
    assert not window.is_complete
    press("Ctrl+F")
    assert window.library.search.hasFocus()


def test_closing_before_the_first_paint_keeps_the_place(unpainted, layout_file, home):
    assert unpainted(layout_file).close()
    (tab,) = json.loads((home / "asset-manager/settings.json").read_bytes())["tabs"]
    assert tab["path"] == str(layout_file)


def test_work_that_waits_for_the_whole_window_runs_once_whenever_it_is_asked_for(unpainted, qtbot):
    window, ran = unpainted(), []
    window.when_complete(lambda: ran.append("early"))
    assert ran == []
    qtbot.waitUntil(lambda: window.is_complete)
    window.when_complete(lambda: ran.append("late"))
    window.complete()
    assert ran == ["early", "late"]


LISTING_MODULES = """
import builtins, os, sys
from ui.cli import main, window
plain_import = builtins.__import__
window.load_qt()
from ui.shell.window import MainWindow
def report(self):
    print(builtins.__import__ is plain_import, *sys.modules, flush=True)
    os._exit(0)
MainWindow.complete = report
main.main([])
"""


def test_the_first_frame_waits_for_no_slow_import():
    command, folder = [sys.executable, "-c", LISTING_MODULES], bundled("assets").parent
    plain_import, *modules = subprocess.check_output(command, text=True, cwd=folder, timeout=60).split()
    late = (
        "ui.library",
        "ui.preview",
        "ui.problems",
        "asset_manager.checks",
        "asset_manager.office.simulation",
    )
    assert plain_import == "True" and "ui.office.editor" in modules
    assert [name for name in modules if name.startswith(late) or name == "pydantic"] == []
