import threading

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from asset_manager.deriving import colour_variants
from asset_manager.deriving.colour_variants import COLOURS
from asset_manager.storage.reading import read_pack
from tests.builders import manifest, office, room
from tests.ui.driving import LEFT, NO_KEYS, choose_menu, click_button, click_row, named, pick, type_into
from tests.ui.item.clicks import click_rows, open_item, tv
from ui.deriving import colours
from ui.state.documents import OfficeDocument
from ui.state.refs import ItemRef


def on_picture(gallery, number, x, y):
    picture, rect = gallery.placed[number]
    zoom = rect.width() / picture.frames[0].width
    return rect.topLeft() + QPoint(int((x + 0.5) * zoom), int((y + 0.5) * zoom))


def first_picture(item):
    return item.picture(item.sprites[0])


def test_one_read_only_chair_becomes_six_colours_in_under_ten_actions(qtbot, window, dialogs):
    workspace, tree, actions = window.workspace, window.library.tree, []

    def click(widget, position, button=LEFT):
        actions.append(widget)
        QTest.mouseClick(widget, button, NO_KEYS, position)

    def click_in_menu(text):
        menu = QApplication.activePopupWidget()
        click(menu, menu.actionGeometry(next(a for a in menu.actions() if text in a.text())).center())

    def answer(dialog):
        click(dialog.before, on_picture(dialog.before, 0, 8, 8))
        assert len(dialog.after.cards) == 6
        click(dialog.accept_button, QPoint(8, 8))

    index = tree.model().index_of(ItemRef(workspace.base, "CUSHIONED_CHAIR"))
    tree.scrollTo(index)
    click(tree.viewport(), spot := tree.visualRect(index).center(), Qt.MouseButton.RightButton)
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, spot, tree.viewport().mapToGlobal(spot))
    QApplication.sendEvent(tree.viewport(), event)
    context_menu = QApplication.activePopupWidget()
    click_in_menu("Variants and effects")
    qtbot.waitUntil(lambda: QApplication.activePopupWidget() is not context_menu)
    dialogs.then(answer)
    click_in_menu("Colour variants")
    assert len(actions) == 5

    (pack,) = workspace.packs
    chair, made = workspace.base.value.items["CUSHIONED_CHAIR"], list(pack.value.items.values())
    assert len({first_picture(item).tobytes() for item in (chair, *made)}) == 7
    assert {len(item.sprites) for item in made} == {len(chair.sprites)}
    assert workspace.library.catalog.get("CUSHIONED_CHAIR_RED_SIDE:left").name == f"{chair.name} (red)"
    assert len(workspace.selection) == 6
    workspace.undo()
    assert not pack.value.items


def test_the_library_menu_has_one_row_for_them_all(window):
    menu = window.menus.menus["Library"]
    (submenu,) = (each for each in menu.findChildren(QMenu) if each.title() == "&Variants and effects")
    assert len([action for action in submenu.actions() if not action.isSeparator()]) == 9
    assert window.menus["item-outline"] not in menu.actions()


def test_chosen_colours_are_made_for_every_selected_item_and_saved(window, dialogs, open_pack):
    pack = open_pack(manifest("BOX"), manifest("CRATE"))
    click_rows(window, ItemRef(pack, "BOX"), ItemRef(pack, "CRATE"))

    def answer(dialog):
        click_button(dialog, "None")
        assert not dialog.accept_button.isEnabled()
        click_button(dialog, "Pink")
        dialogs.then(lambda chooser: (chooser.setCurrentColor("#ff0000"), chooser.accept()))
        click_button(dialog, "Other")
        click_button(dialog, "Create")

    dialogs.then(answer)
    choose_menu(window, "item-colour-variants")
    choose_menu(window, "save")
    items = read_pack(pack.value.assets).items
    assert set(items) == {f"{name}{end}" for name in ("BOX", "CRATE") for end in ("", "_PINK", "_RED_2")}
    assert first_picture(items["CRATE_PINK"]).getpixel((0, 0))[:3] == COLOURS["pink"]


def typing(name, value):
    return lambda dialog: type_into(named(dialog, name), value, enter=False)


def ticking(text):
    return lambda dialog: click_button(dialog, text)


@pytest.mark.parametrize(
    ("command", "prepare"),
    [
        ("left-from-right", None),
        (
            "on-from-off",
            lambda dialog: QTest.mouseClick(dialog.before, LEFT, pos=on_picture(dialog.before, 0, 8, 8)),
        ),
        ("outline", None),
        ("drop-shadow", None),
        ("scale", typing("Size", 200)),
        ("trim", ticking("Keep whole tiles")),
        ("pad", typing("Top", 16)),
        ("shift", typing("Down", -1)),
    ],
)
def test_each_runs_on_own_and_read_only_items_as_one_step_and_as_previewed(
    window, dialogs, open_pack, command, prepare
):
    workspace, pack = window.workspace, open_pack(tv())
    before, previewed = pack.value, {}
    click_rows(window, ItemRef(workspace.base, "PC"), ItemRef(workspace.base, "SOFA"), ItemRef(pack, "TV"))

    def answer(dialog):
        if prepare:
            prepare(dialog)
        shown = (p for card in dialog.after.cards if card.caption != "Unchanged" for p in card.pictures)
        previewed.update({(p.item.id, p.slot): p.frames for p in shown})
        QTest.mouseClick(dialog.accept_button, LEFT)

    dialogs.then(answer)
    choose_menu(window, f"item-{command}")
    changed = {ref.item.id: ref.item for ref in workspace.selection}
    assert previewed and set(changed) == {item_id for item_id, _ in previewed}
    for (item_id, _), frames in previewed.items():
        item = changed[item_id]
        assert all(frame in list(map(item.picture, item.sprites)) for frame in frames)
    workspace.undo()
    assert pack.value is before and not workspace.history.to_undo


def test_a_dragged_region_blinks_and_the_tab_goes_on_in_the_copy(window, dialogs):
    workspace = window.workspace
    editor = open_item(window, workspace.base, "BIN")

    def answer(dialog):
        QTest.mousePress(dialog.before, LEFT, pos=on_picture(dialog.before, 0, 6, 8))
        QTest.mouseMove(dialog.before, end := on_picture(dialog.before, 0, 9, 10))
        QTest.mouseRelease(dialog.before, LEFT, pos=end)
        shift = Qt.KeyboardModifier.ShiftModifier
        QTest.mousePress(dialog.before, LEFT, shift, on_picture(dialog.before, 0, 6, 11))
        QTest.mouseMove(dialog.before, end := on_picture(dialog.before, 0, 9, 11))
        QTest.mouseRelease(dialog.before, LEFT, shift, end)
        pick(named(dialog, "Effect"), "Blinking")
        assert workspace.clock.running
        click_button(dialog, "Light it")

    dialogs.then(answer)
    choose_menu(window, "item-on-from-off")
    catalog = workspace.library.catalog
    off, frames = catalog.get("BIN").image(), catalog.frames(catalog.toggled("BIN").id)
    lit = {
        (x, y)
        for x in range(16)
        for y in range(16)
        if off.getpixel((x, y)) != frames[0].image().getpixel((x, y))
    }
    assert len(frames) == 4 and lit == {(x, y) for x in range(6, 10) for y in range(8, 12)}
    assert editor.target == ItemRef(workspace.packs[0], "BIN")


def test_an_open_office_keeps_its_left_facing_sofa(window, dialogs):
    workspace = window.workspace
    workspace.add_office(document := OfficeDocument(office(room(), ("SOFA_SIDE:left", 2, 2))))
    click_row(window, ItemRef(workspace.base, "SOFA"))
    dialogs.click("Mirror")
    choose_menu(window, "item-left-from-right")
    assert [placed.type for placed in document.value.furniture] == ["SOFA_LEFT"]


def test_what_cannot_be_done_says_why_and_cancelling_starts_no_pack(window, dialogs):
    def answer(dialog):
        assert "no side or right view" in dialog.error.text() and not dialog.accept_button.isEnabled()
        click_button(dialog, "Cancel")

    click_row(window, ItemRef(window.workspace.base, "BIN"))
    dialogs.then(answer)
    choose_menu(window, "item-left-from-right")
    assert not window.workspace.packs


def test_cancelling_the_work_on_a_read_only_item_leaves_no_pack(window, dialogs, monkeypatch):
    monkeypatch.setattr("ui.item.applying.run_task", lambda *arguments: None)
    click_row(window, ItemRef(window.workspace.base, "CUSHIONED_CHAIR"))
    dialogs.then(lambda dialog: QTest.mouseClick(dialog.accept_button, LEFT))
    choose_menu(window, "item-colour-variants")
    assert not window.workspace.packs
    assert window.workspace.selection == (ItemRef(window.workspace.base, "CUSHIONED_CHAIR"),)


def test_the_preview_of_colour_variants_leaves_the_windows_thread_free(window, dialogs, monkeypatch):
    def add_colour_variants(*arguments, real=colour_variants.add_colour_variants):
        threads.add(threading.current_thread())
        return real(*arguments)

    def answer(dialog):
        assert len(dialog.after.cards) == 6
        dialog.reject()

    threads = set()
    monkeypatch.setattr(colour_variants, "add_colour_variants", add_colour_variants)
    click_row(window, ItemRef(window.workspace.base, "CUSHIONED_CHAIR"))
    dialogs.then(answer)
    choose_menu(window, "item-colour-variants")
    assert threads and threading.main_thread() not in threads


def test_a_cancelled_preview_of_colour_variants_says_so_until_the_next_click(window, dialogs, monkeypatch):
    def answer(dialog):
        assert "cancelled" in dialog.error.text() and not dialog.accept_button.isEnabled()
        monkeypatch.setattr(colours, "run_task", run_task)
        click_button(dialog, "Teal")
        assert dialog.after.cards and dialog.accept_button.isEnabled()
        dialog.reject()

    run_task = colours.run_task
    monkeypatch.setattr(colours, "run_task", lambda *arguments: None)
    click_row(window, ItemRef(window.workspace.base, "CUSHIONED_CHAIR"))
    dialogs.then(answer)
    choose_menu(window, "item-colour-variants")
