import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QLabel, QPushButton

from asset_manager.blobs import Blob
from asset_manager.layout.file import dump_layout, load_layout
from asset_manager.layout.model import VOID, WALL
from asset_manager.office.render import placed_still, render_still
from asset_manager.office.templates import one_room
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.storage.extras import extras_assets
from asset_manager.storage.reading import read_pack
from tests.builders import office_json
from tests.offices import computer_seats
from tests.ui.driving import LEFT, choose_menu, click_button, named, pick, press, type_into
from ui.office import new_office
from ui.state.documents import PackDocument


def choosing(start, **size):
    def answer(dialog):
        click_button(dialog, start)
        for name, number in size.items():
            type_into(named(dialog, name), number, enter=False)
        click_button(dialog, "Create")

    return answer


def test_one_room_has_walls_around_its_floor(window, dialogs):
    dialogs.then(choosing("One room", Width=4, Height=3))
    press("Ctrl+N")
    layout = window.tabs.editor.target.document.value
    assert [tile == WALL for tile in layout.tiles] == [mark == "#" for mark in "#####..#####"]
    assert layout.is_floor(1, 1) and load_layout(dump_layout(layout)) == layout


def test_each_new_office_gets_a_tab_and_a_name_of_its_own(window, dialogs):
    for start in ("Empty", "A copy of the default"):
        dialogs.then(choosing(start))
        choose_menu(window, "new-office")
    empty, copy = window.workspace.offices
    assert set(empty.value.tiles) == {VOID}
    assert (copy.value, copy.path) == (window.workspace.library.default_layout, None)
    assert [window.tabs.tabText(index) for index in (0, 1)] == ["Untitled office", "Untitled office 2"]


def test_cancel_starts_nothing(window, dialogs):
    dialogs.click("Cancel")
    press("Ctrl+N")
    assert window.workspace.offices == []


def test_a_new_office_has_the_revision_of_the_default_or_else_the_first():
    newer = {"default-layout-4.json": Blob.of_json(office_json("#.", layoutRevision=4))}
    assert one_room(Library(Pack(Path(), files=newer)), 3, 3).layout_revision == 4
    assert one_room(Library(Pack(Path())), 3, 3).layout_revision == 1


def pictures(qtbot, dialog):
    buttons = dialog.generator.candidates.buttons
    qtbot.waitUntil(lambda: all(button.preview.picture for button in buttons), timeout=60_000)
    return [button.preview.picture.tobytes() for button in buttons]


def test_an_office_for_four_teams_plays_and_is_in_pixel_agents_within_ten_actions(window, dialogs, home):
    actions = []

    def act(do, *arguments):
        """One shortcut, one click, or the typing in one field."""
        actions.append(do)
        do(*arguments)

    def type_text(text):
        QTest.keyClicks(QApplication.focusWidget(), text)

    def fill_in(dialog):
        act(type_text, "20")
        act(press, "Tab")
        act(type_text, "Web, API, Data, Docs")
        act(click_button, dialog, "Office 2")
        act(click_button, dialog, "Create")

    dialogs.then(fill_in)
    act(press, "Ctrl+N")
    act(click_button, window, "Play")
    dialogs.then(lambda dialog: act(click_button, dialog, "Use in Pixel Agents"))
    dialogs.then(lambda dialog: act(click_button, dialog, "OK"))
    act(press, "Ctrl+U")

    assert len(actions) <= 10
    installed = load_layout((home / ".pixel-agents" / "layout.json").read_bytes())
    assert [area.label for area in installed.areas][:4] == ["Web", "API", "Data", "Docs"]
    desks = {seat.uid for seat in computer_seats(installed, window.workspace.library.catalog)}
    agents = window.tabs.editor.player.simulation.agents
    assert len(agents) == 20 and all(agent.seat.uid in desks for agent in agents)


def test_shuffle_offers_other_offices_and_the_one_that_is_double_clicked_is_made(window, dialogs, qtbot):
    shown = []

    def answer(dialog):
        type_into(named(dialog, "Agents"), 2, enter=False)
        pick(named(dialog, "Style"), "Garden")
        shown.extend(pictures(qtbot, dialog))
        click_button(dialog, "Shuffle")
        shown.extend(pictures(qtbot, dialog))
        assert named(dialog, "Office 5").preview.caption.startswith("Garden, ")
        click_button(dialog, "Office 5")
        QTest.mouseDClick(named(dialog, "Office 5"), LEFT)

    dialogs.then(answer)
    press("Ctrl+N")
    assert len(set(shown)) == 12
    assert render_still(window.workspace.offices[0].value, window.workspace.library, 2).tobytes() == shown[-2]


@pytest.mark.parametrize(
    ("field", "text", "reason"),
    [
        ("Agents", "150", "1 to 100 agents"),
        ("Agents", "0", "1 to 100 agents"),
        ("Teams", "a,b,c,d,e,f,g,h,i", "at most 8 teams"),
    ],
)
def test_a_wrong_number_is_refused_in_words(window, dialogs, field, text, reason):
    def answer(dialog):
        type_into(named(dialog, field), text, enter=False)
        assert not dialog.accept_button.isEnabled()
        assert any(reason in label.text() for label in dialog.findChildren(QLabel))
        assert reason in named(dialog, "Office 1").preview.caption
        click_button(dialog, "One room")
        click_button(dialog, "Create")

    dialogs.then(answer)
    press("Ctrl+N")
    assert window.workspace.offices[0].value.furniture == ()


@pytest.mark.parametrize(("teams", "is_said"), [("3", False), ("4", True)])
def test_more_teams_than_agents_are_pointed_out(window, dialogs, teams, is_said):
    def answer(dialog):
        type_into(named(dialog, "Agents"), "3", enter=False)
        type_into(named(dialog, "Teams"), teams, enter=False)
        assert any("more teams than agents" in each.text() for each in dialog.findChildren(QLabel)) == is_said
        click_button(dialog, "Create")

    dialogs.then(answer)
    press("Ctrl+N")
    assert len(window.workspace.offices[0].value.areas) >= int(teams)


def test_back_returns_to_the_office_that_was_chosen_before_each_shuffle(window, dialogs):
    chosen, again = [], []

    def answer(dialog):
        for number in (5, 2):
            click_button(dialog, f"Office {number}")
            chosen.append(dialog.generator.chosen)
            click_button(dialog, "Shuffle")
        for _ in chosen:
            click_button(dialog, "Back")
            again.insert(0, dialog.generator.chosen)
        assert not any(b.isEnabled() for b in dialog.findChildren(QPushButton) if b.text() == "&Back")
        dialog.reject()

    dialogs.then(answer)
    press("Ctrl+N")
    assert again == chosen and chosen[0].seed != chosen[1].seed


def test_a_refused_size_may_be_a_part_of_the_name(window, dialogs):
    def answer(dialog):
        type_into(named(dialog, "Teams"), "Web, Office 365", enter=False)
        assert dialog.generator.refusal.endswith('add a size, as in "Office 365: 4".')
        dialog.reject()

    dialogs.then(answer)
    press("Ctrl+N")


def test_enter_presses_shuffle_after_tab_but_creates_after_a_click(window, dialogs):
    def answer(dialog):
        first = dialog.generator.chosen.seed
        while getattr(dialog.focusWidget(), "text", str)() != "&Shuffle":
            press("Tab")
        press("Return")
        assert dialog.isVisible() and dialog.generator.chosen.seed != first
        press("Tab, Tab")
        click_button(dialog, "Shuffle")
        press("Return")

    dialogs.then(answer)
    press("Ctrl+N")
    assert len(window.workspace.offices) == 1


def test_a_double_click_with_the_right_button_creates_nothing(window, dialogs):
    def answer(dialog):
        QTest.mouseDClick(dialog.generator.candidates.buttons[3], Qt.MouseButton.RightButton)
        dialog.close()

    dialogs.then(answer)
    press("Ctrl+N")
    assert window.workspace.offices == []


def test_the_chosen_office_is_generated_off_the_windows_thread(window, dialogs, monkeypatch):
    def generate_office(*arguments, real=new_office.generate_office):
        threads.append(threading.current_thread())
        return real(*arguments)

    threads = []
    monkeypatch.setattr(new_office, "generate_office", generate_office)
    dialogs.click("Create")
    press("Ctrl+N")
    assert len(window.workspace.offices) == len(threads) == 1 and threading.main_thread() not in threads


def test_a_candidate_names_each_team_on_its_own_floor(window, dialogs, qtbot):
    shown = []

    def fill_in(dialog):
        type_into(named(dialog, "Teams"), "Web, API", enter=False)
        pictures(qtbot, dialog)
        shown.extend(named(dialog, "Office 1").preview.names)
        click_button(dialog, "Create")

    dialogs.then(fill_in)
    press("Ctrl+N")
    layout = window.workspace.offices[0].value
    left, top = placed_still(layout, window.workspace.library, ())[1]
    found = [(name, layout.area(int(x + left) // 16, int(y + top) // 16)) for name, x, y in shown]
    assert sorted(found) == [("API", "API"), ("Web", "Web")]


def test_tab_goes_through_the_teams_rows_and_then_to_the_offices(window, dialogs):
    names = []

    def answer(dialog):
        type_into(named(dialog, "Teams"), "Web", enter=False)
        named(dialog, "Agents of Web").setFocus()
        for _ in range(3):
            press("Tab")
            names.append(dialog.focusWidget().accessibleName())
        dialog.reject()

    dialogs.then(answer)
    press("Ctrl+N")
    assert names == ["Project folder of Web", "Add a project folder", "Office 1"]


def test_the_choice_to_do_without_packs_is_remembered(window, dialogs):
    window.workspace.add_pack(PackDocument(read_pack(extras_assets())))
    was_on = []

    def answer(dialog):
        was_on.append(dialog.generator.with_packs)
        box = dialog.generator.findChild(QCheckBox)
        QTest.mouseClick(box, LEFT, pos=QPoint(8, box.height() // 2))
        click_button(dialog, "Create")

    for _ in range(3):
        dialogs.then(answer)
        choose_menu(window, "new-office")
    assert was_on == [True, False, True]
