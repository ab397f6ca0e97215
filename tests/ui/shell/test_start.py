"""What the window holds as soon as it is started."""

import json
import subprocess
import sys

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
        return opened[0]

    yield start
    for document in opened[0].workspace.documents:
        document.saved = document.value
    opened[0].close()
    dispose(opened[0])


def test_the_window_starts_with_its_menus_and_panels(unpainted):
    window = unpainted()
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
    crate = ItemRef(window.workspace.packs[0], "CRATE")
    tree, row = window.library.tree, window.library.model.index_of(crate)
    assert tree.selectedIndexes() == [row]
    qtbot.waitUntil(lambda: tree.viewport().rect().contains(tree.visualRect(row).center()))
    assert named(window.inspector, "Name").text() == crate.item.name
    assert window.preview.furniture.isVisible()


def test_a_shortcut_typed_at_once_is_not_lost(unpainted):
    window = unpainted()
    reactivate(window)
    press("Ctrl+F")
    assert window.library.search.hasFocus()


def test_closing_before_the_first_paint_keeps_the_place(unpainted, layout_file, home):
    assert unpainted(layout_file).close()
    (tab,) = json.loads((home / "asset-manager/settings.json").read_bytes())["tabs"]
    assert tab["path"] == str(layout_file)


LISTING_MODULES = """
import os, sys
from PySide6.QtWidgets import QApplication
from ui.cli.main import main
def report():
    print(*sys.modules, flush=True)
    os._exit(0)
QApplication.exec = staticmethod(report)
main([])
"""


def test_the_start_waits_for_no_slow_import():
    command, folder = [sys.executable, "-c", LISTING_MODULES], bundled("assets").parent
    modules = subprocess.check_output(command, text=True, cwd=folder, timeout=60).split()
    assert "ui.office.editor" in modules
    assert {"numpy", "asset_manager.readers", "ui.sheet.editor", "ui.character.editor"}.isdisjoint(modules)


def test_extras_is_in_the_library_and_read_only(unpainted):
    workspace = unpainted().workspace
    assert (workspace.extras.title, workspace.extras.locked) == ("Extras", True)
    assert workspace.library.catalog.get("EXTRA_RUBBER_DUCK")
