"""Everything fits a screen of 1366x768."""

import pytest
from PySide6.QtWidgets import QApplication, QMenu, QToolBar

from tests.builders import office, room
from ui.character.pages import Page, open_page
from ui.office.forms.area_folders import AreaFolders
from ui.state.documents import OfficeDocument
from ui.state.refs import FileRef, ItemRef
from ui.widgets.dialogs import ask

MOST_ROWS = 22


def has_wide_font(window):
    return window.fontMetrics().horizontalAdvance("Use in Pixel Agents") > 125


@pytest.fixture(params=["office", "PC", "characters/char_0.png", "walls/wall_0.png"])
def editing(request, window):
    workspace, name = window.workspace, request.param
    window.resize(1366, 700)
    if name == "office":
        request.getfixturevalue("office")
    else:
        ref = (FileRef if "/" in name else ItemRef)(workspace.base, name)
        workspace.select(ref)
        workspace.show(ref)
    for _ in range(3):
        QApplication.processEvents()
    return window


def test_no_menu_is_too_long_or_has_a_row_twice(editing):
    for menu in editing.menuBar().findChildren(QMenu):
        rows = [action.text() for action in menu.actions() if action.isVisible() and not action.isSeparator()]
        assert len(set(rows)) == len(rows) <= MOST_ROWS, menu.title()


def test_no_toolbar_and_no_form_overflows(editing):
    if has_wide_font(editing):
        pytest.skip("the font is wider than a desktop's")
    assert (editing.width(), editing.height()) == (1366, 700)
    toolbars = [bar for bar in editing.findChildren(QToolBar) if bar.isVisible()]
    assert len(toolbars) > 1
    assert [bar.objectName() for bar in toolbars if bar.sizeHint().width() > bar.width()] == []
    assert editing.inspector.horizontalScrollBar().maximum() == 0


def test_the_preview_leaves_most_of_the_height_to_the_inspector(editing):
    docks = editing.docks.by_title
    assert docks["Inspector"].height() > 1.4 * docks["Preview"].height()


def test_the_folders_of_an_office_with_four_teams_are_in_sight_with_their_hint(window):
    if window.fontMetrics().height() > 14 or has_wide_font(window):
        pytest.skip("the font is larger than a desktop's")
    window.resize(1366, 700)
    names = "API", "Web", "Data", "Ops", "Shared rooms"
    areas = [{"label": name, "color": "#ff0000"} for name in names]
    window.workspace.add_office(OfficeDocument(office(room(), areas=areas)))
    for _ in range(3):
        QApplication.processEvents()
    folders = next(each for each in window.findChildren(AreaFolders) if each.isVisible())
    assert folders.visibleRegion().boundingRect() == folders.rect()


def test_a_pets_hue_matrix_shows_every_column(window):
    window.resize(1366, 700)
    open_page(window.workspace, FileRef(window.workspace.base, "pets/cat/pet.png"), Page.MATRIX)
    QApplication.processEvents()
    view = window.view
    assert view.viewport().rect().contains(view.mapFromScene(view.content).boundingRect())


def test_a_question_shows_the_whole_name_of_each_button(window, dialogs):
    def answer(box):
        spare = [b.width() - b.fontMetrics().horizontalAdvance(b.text()) for b in box.buttons()]
        box.reject()
        assert min(spare) > 0

    dialogs.then(answer)
    ask(window, "Which?", ["One", "Another, with a much longer name", "Three"])
