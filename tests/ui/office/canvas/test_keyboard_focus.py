from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSpinBox

from asset_manager.storage.extras import extras_assets
from asset_manager.storage.reading import read_pack
from tests.ui import driving
from tests.ui.office.canvas.conftest import point_at, with_room
from ui.state.documents import PackDocument
from ui.state.refs import PackRef


def test_esc_in_a_field_of_the_inspector_gives_the_keys_back(open_tab):
    tab = open_tab()
    tab.field("Number of desks", QSpinBox).setFocus()
    driving.press("Esc")
    driving.press("W")
    assert tab.state.tools.current.name == "Select room"


def test_a_click_on_the_inspectors_blank_space_leaves_the_keys_with_the_office(open_tab):
    tab = open_tab()
    tab.field("Number of desks", QSpinBox).setFocus()
    QTest.mouseClick(tab.window.inspector.viewport(), driving.LEFT, pos=QPoint(1, 1))
    assert tab.canvas.hasFocus()


def test_the_keys_do_not_pass_to_the_form_of_a_pack_that_was_just_opened(open_tab, workspace):
    tab = open_tab(("THRONE", 2, 2))
    point_at(tab, "Add its pack…").setFocus()
    workspace.add_pack(pack := PackDocument(read_pack(extras_assets())))
    workspace.select(PackRef(pack))
    assert tab.canvas.hasFocus()


def test_the_keys_come_back_from_the_menu_of_styles(open_tab):
    tab = open_tab()
    button = point_at(tab, "Restyle")
    button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    QTimer.singleShot(0, lambda: QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Escape))
    tab.button("Restyle")
    QApplication.processEvents()
    driving.reactivate(tab.window)
    assert tab.canvas.hasFocus()


def test_a_menu_button_is_at_rest_once_its_menu_has_closed_away_from_it(open_tab):
    tab = open_tab()
    button = point_at(tab, "Restyle")
    button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    tab.button("Restyle")
    QTest.keyClick(button.menu(), Qt.Key.Key_Escape)
    assert not (button.menu().isVisible() or button.isDown() or button.underMouse())


def test_esc_stops_a_tool_that_was_chosen_from_the_menu(open_tab):
    tab = open_tab()
    tab.window.library.tree.setFocus()
    driving.choose_menu(tab.window, "office.delete_column")
    driving.press("Esc")
    tab.drag((2, 2))
    assert tab.layout is tab.start


def test_the_canvas_gets_the_keys_back_from_a_clicked_button_and_a_page_that_goes(open_tab):
    tab = with_room(open_tab, ("BIN", 1, 1))
    button = point_at(tab, "Mirror")
    button.setFocus()
    button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    tab.button("Mirror")
    assert tab.canvas.hasFocus()
    tab.field("Room width", QSpinBox).setFocus()
    tab.state.tools.choose("select")
    assert tab.canvas.hasFocus()
