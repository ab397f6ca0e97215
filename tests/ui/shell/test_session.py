import json
import os
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QAbstractButton, QToolBar

from asset_manager.bundled import bundled
from tests.builders import group, manifest, sprite, write_pack
from tests.ui.driving import (
    choose_menu,
    click_button,
    click_row,
    drag,
    named,
    press,
    reactivate,
    type_into,
)
from ui.shell.app import dispose, open_window
from ui.state.clock import Clock
from ui.state.refs import FileRef, ItemRef
from ui.state.settings import SettingsStore
from ui.widgets.icons import icon
from ui.widgets.theme import is_dark


@pytest.fixture
def start(qtbot, dialogs):
    """Starts the editor as the program does, after quitting the one before."""
    running = []

    def quit_running():
        while running:
            assert running[0].close()
            dispose(running.pop())

    def started(*paths, base=None):
        quit_running()
        running.append(open_window(base, paths, Clock(automatic=False)))
        reactivate(running[0])
        return running[0]

    yield started
    for document in running[0].workspace.documents:
        document.saved = document.value
    quit_running()


def test_the_first_start_shows_a_living_office(start):
    window = start()
    assert window.tabs.editor.target.document.value is window.workspace.library.default_layout
    assert window.status.base.text() == "Base: Built-in art"
    before = window.view.grab().toImage()
    window.workspace.clock.advance(0.2)
    window.workspace.clock.advance(0.2)
    assert window.view.grab().toImage() != before
    assert window.preview.clip is None
    assert not window.isWindowModified()


def test_browse_edit_arrange_save_and_find_it_all_after_a_restart(start, layout_file, tmp_path):
    glow = group("animation", sprite("LAMP_ON_1", frame=0), sprite("LAMP_ON_2", frame=1), state="on")
    root = write_pack(
        tmp_path / "pack", manifest("LAMP", group("state", glow, sprite("LAMP_OFF", state="off")))
    )
    window = start(root, layout_file)
    (pack,) = window.workspace.packs

    click_row(window, ItemRef(pack, "LAMP", (0,)))
    window.workspace.clock.advance(0.2)
    assert window.preview.frame_number == 1
    click_row(window, ItemRef(pack, "LAMP"))
    click_button(window.inspector, "Stop placing")
    type_into(named(window.inspector, "Name"), "Lava lamp", enter=False)
    click_row(window, ItemRef(pack, "LAMP"))
    drag(window.view, (4 * 16 + 8, 3 * 16 + 8))
    press("Esc")
    drag(window.view, (2 * 16 + 8, 2 * 16 + 8), (6 * 16 + 8, 5 * 16 + 8))
    press("Ctrl++")
    press("Alt+5")
    zoom = window.view.zoom
    press("Ctrl+S")

    window = start()
    (pack,), (office,) = window.workspace.packs, window.workspace.offices
    assert [item.name for item in pack.value.items.values()] == ["Lava lamp"]
    assert [(p.col, p.row) for p in office.value.furniture] == [(6, 5), (4, 3)]
    assert window.workspace.library.catalog.get(office.value.furniture[1].type).name == "Lava lamp"
    assert (window.view.zoom, window.docks.is_shown("History")) == (zoom, True)


def test_the_panels_show_the_resumed_tab_in_front(start):
    window = start()
    base = window.workspace.base
    for ref in (ItemRef(base, "PC"), FileRef(base, "characters/char_0.png"), ItemRef(base, "PC")):
        window.workspace.show(ref)
    window = start()
    assert window.workspace.selection == (ItemRef(window.workspace.base, "PC"),)
    assert named(window.inspector, "Name").isVisible() and window.preview.furniture.isVisible()


def test_a_start_whose_paths_cannot_be_opened_keeps_the_last_session(start, layout_file, tmp_path, dialogs):
    start(layout_file, write_pack(tmp_path / "pack", manifest("CRATE")))
    (broken := tmp_path / "broken.json").write_text("{")
    dialogs.click("OK")
    start(broken)
    workspace = start().workspace
    assert [document.title for document in (*workspace.packs, *workspace.offices)] == ["pack", "office.json"]


def test_a_window_that_cannot_have_its_old_place_fits_the_screen(start, home):
    (home / "asset-manager").mkdir()
    (home / "asset-manager/settings.json").write_text('{"window": "AAAA"}')
    window = start()
    assert window.screen().availableGeometry().width() < 1366 and window.isMaximized()


def test_a_floating_panel_comes_back_and_reset_brings_back_the_toolbar(start, qtbot):
    window = start()
    window.docks.by_title["Preview"].setFloating(True)
    window.findChild(QToolBar, "Main toolbar").hide()
    window = start()
    toolbar = window.findChild(QToolBar, "Main toolbar")
    assert window.preview.isVisible() and window.preview.window() is not window and toolbar.isHidden()
    choose_menu(window, "reset-docks")
    qtbot.waitUntil(toolbar.isVisible)
    assert window.preview.window() is window


def test_a_given_base_is_resumed_and_another_can_be_chosen(start, tmp_path, dialogs):
    start(base=write_pack(tmp_path / "Other", manifest("CRATE")))
    window = start()
    assert window.status.base.text() == "Base: Other"
    dialogs.then(lambda dialog: (click_button(dialog, "Built-in art"), click_button(dialog, "Use")))
    click_button(window.status, "Base: Other")
    assert start().workspace.base.path == bundled("assets")


def test_an_editable_copy_of_the_base_keeps_its_tabs(start, tmp_path, dialogs):
    window = start()
    floor = FileRef(window.workspace.base, "floors/floor_0.png")
    window.workspace.show(floor)
    dialogs.choose_path(tmp_path / "My base")
    choose_menu(window, "copy-base")
    assert window.tabs.editor.target == floor
    base = start().workspace.base
    assert (base.path, base.locked, len(base.value.items)) == (tmp_path / "My base/assets", False, 25)


@pytest.mark.parametrize(
    "stored", [b"{", b"[]", b'{"tabs": [1, {"path": "gone.json"}], "packs": [3], "window": 5}']
)
def test_bad_settings_do_not_stop_the_start(start, home, stored):
    (home / "asset-manager").mkdir()
    (home / "asset-manager/settings.json").write_bytes(stored)
    assert start().tabs.count() == 1


def test_settings_carry_their_version_and_keep_unknown_keys(start, home):
    (path := home / "asset-manager/settings.json").parent.mkdir()
    path.write_text('{"version": 1, "future": [1], "theme": "dark"}')
    window = start()
    assert is_dark()
    choose_menu(window, "theme-system")
    start()
    assert not is_dark()
    assert json.loads(path.read_text()).items() >= {"version": 1, "future": [1]}.items()


@pytest.mark.parametrize("floating", [False, True])
def test_a_panels_close_button_keeps_its_icon_when_the_colours_change(start, floating):
    window = start()
    dock = window.docks.by_title["Preview"]
    dock.setFloating(floating)
    for theme in ("theme-dark", "theme-system"):
        choose_menu(window, theme)
        button = dock.findChild(QAbstractButton, "qt_dockwidget_closebutton")
        assert button.icon().cacheKey() == icon("close").cacheKey()


def test_the_palette_runs_commands_and_finds_items(window, dialogs):
    dialogs.then(lambda dialog: type_into(dialog.search, "history"))
    press("Ctrl+Shift+P")
    assert window.docks.is_shown("History")
    dialogs.then(lambda dialog: type_into(dialog.search, "sofa_side"))
    choose_menu(window, "find")
    assert window.workspace.selection == (ItemRef(window.workspace.base, "SOFA"),)


def test_the_rows_of_the_palette_are_equally_high(window, dialogs):
    heights = set()

    def measure(dialog):
        rows = map(dialog.list.topLevelItem, range(len(dialog.matches)))
        heights.update(dialog.list.visualItemRect(row).height() for row in rows)
        dialog.reject()

    dialogs.then(measure)
    press("Ctrl+Shift+P")
    assert len(heights) == 1


def test_the_shortcut_list_holds_the_front_tabs_keys(window, office, dialogs):
    listed = []
    dialogs.then(lambda dialog: (listed.extend(match.note for match in dialog.matches), dialog.reject()))
    press("Shift+F1")
    assert {"Ctrl+S", "B", "R"} <= set(listed)


def test_a_click_in_the_history_goes_to_that_step(window, office, edit):
    press("Alt+5")
    for col in (3, 4, 5):
        edit(office, to=col)
    window.history.setFocus()
    press("Up")
    press("Up")
    assert (window.history.count(), office.value.furniture[0].col) == (4, 3)


QUITTING = """
import sys
from ui.cli.main import main
from ui.shell.recovery import Recovery
def float_and_quit(recovery):
    recovery.parent().docks.by_title["Preview"].setFloating(True)
    recovery.parent().close()
Recovery.offer = float_and_quit
sys.exit(main([]))
"""


def test_the_program_starts_and_quits_cleanly(home):
    done = subprocess.run(
        [sys.executable, "-c", QUITTING],
        capture_output=True,
        text=True,
        cwd=bundled("assets").parent,
        timeout=60,
    )
    assert (done.returncode, "Traceback" in done.stderr) == (0, False)
    assert (home / "asset-manager/settings.json").exists()


def test_an_opened_tab_is_stored_without_waiting_for_the_exit(start, qtbot, home):
    window, settings = start(), home / "asset-manager/settings.json"
    window.session.store()
    window.workspace.show(ItemRef(window.workspace.base, "PC"))
    qtbot.waitUntil(lambda: [tab["item"] for tab in json.loads(settings.read_bytes())["tabs"]] == ["PC"])


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
@pytest.mark.parametrize(
    ("where", "bad"),
    [("inside", "loop"), ("tabs", "loop"), ("tabs", "nul\0"), ("packs", "long" * 80), ("base", "long" * 80)],
    ids=lambda text: text[:3],
)
def test_a_bad_remembered_path_costs_only_itself(start, tmp_path, home, where, bad):
    assets = write_pack(tmp_path / "pack", manifest("CRATE")) / "assets"
    (tmp_path / "loop").symlink_to("loop")
    stored, path = {"packs": [str(assets)]}, str(tmp_path / bad)
    if where == "inside":
        (assets / "furniture/loop").symlink_to("loop")
    else:
        stored[where] = {"base": path, "packs": [path, str(assets)], "tabs": [{"path": path}]}[where]
    (home / "asset-manager").mkdir()
    (home / "asset-manager/settings.json").write_text(json.dumps(stored))
    window = start()
    assert window.workspace.library.catalog.get("CRATE")
    assert where == "inside" or bad[:3] in window.status.message.text()


@pytest.mark.parametrize(
    ("offer", "title"),
    [("Make an office", "New office"), ("Make a character", "New character"), ("Bring in art", "Import")],
)
def test_the_first_start_offers_what_people_come_for(start, dialogs, offer, title):
    window, titles = start(), []
    dialogs.then(lambda dialog: (titles.append(dialog.windowTitle()), dialog.reject()))
    click_button(window.welcome, offer)
    assert titles[0].startswith(title) and window.welcome.isVisible()


def test_the_offers_make_way_for_work_and_return_when_nothing_is_open(start, layout_file):
    window = start()
    window.opener.open([layout_file])
    assert not window.welcome.isVisible()
    window = start()
    assert not window.welcome.isVisible()
    press("Ctrl+W")
    assert window.welcome.isVisible()


def test_a_choice_is_stored_before_the_editor_quits(start):
    choose_menu(start(), "theme-light")
    assert SettingsStore().value.theme == "light"


def test_settings_that_stay_the_same_are_not_written_again(home):
    SettingsStore().update(theme="light")
    store, path = SettingsStore(), home / "asset-manager/settings.json"
    path.unlink()
    store.update(theme="light")
    assert not path.exists()
    store.update(theme="dark")
    assert SettingsStore().value.theme == "dark"
