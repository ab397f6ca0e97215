import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QEnterEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit

from tests.builders import office, room
from tests.ui import driving
from ui.state.documents import OfficeDocument

TWO = "########### #....#....# #.........# #.........# #....#....# #....#....# ###########"
PARTLY = "Done: Resize room. It goes no further:"
SHUT = TWO.replace("#.........#", "#....#....#")
SHUT_IN = "#" * 20 + " " + "#.......#..........# " * 8 + "#" * 20


def middle(tile):
    return tile[0] * 16 + 8, tile[1] * 16 + 8


class Tab:
    """An open office, driven in tiles."""

    def __init__(self, window, layout):
        self.window, self.start, self.document = window, layout, OfficeDocument(layout)
        window.workspace.add_office(self.document)
        self.editor = window.tabs.editor
        self.canvas, self.state = self.editor.canvas, self.editor.state
        QApplication.processEvents()
        self.canvas.look_at(QPointF(80, 64), 2)

    @property
    def layout(self):
        return self.document.value

    @property
    def pieces(self):
        return [(placed.type, placed.col, placed.row) for placed in self.layout.furniture]

    @property
    def plan(self):
        text = "".join({0: "#", 255: "_"}.get(tile, ".") for tile in self.layout.tiles)
        return " ".join(text[i : i + self.layout.cols] for i in range(0, len(text), self.layout.cols))

    @property
    def status(self):
        return self.window.status.message.text()

    @property
    def steps(self):
        history = self.window.workspace.history
        return [step.label for step in history.steps[: history.done]]

    def drag(self, *tiles, **options):
        driving.drag(self.canvas, *map(middle, tiles), **options)

    def hover(self, tile, *buttons):
        driving.hover(self.canvas, *middle(tile), *buttons)

    def position(self, tile):
        return driving.at(self.canvas, *middle(tile))

    def keys(self, *keys):
        self.canvas.setFocus()
        for key in keys:
            driving.press(key)

    def field(self, name, *kind):
        QApplication.processEvents()
        return driving.named(self.window.inspector, name, *kind)

    def button(self, text):
        QApplication.processEvents()
        driving.click_button(self.window.inspector, text)


@pytest.fixture
def open_tab(window):
    def opened(*furniture, plan=None, layout=None, **keys):
        return Tab(window, layout or office(plan or room(12, 9), *furniture, **keys))

    return opened


def point_at(tab, text):
    QApplication.processEvents()
    buttons = tab.window.inspector.findChildren(QAbstractButton)
    button = next(b for b in buttons if b.text() == text and b.isVisible())
    QApplication.sendEvent(button, QEnterEvent(QPointF(), QPointF(), QPointF()))
    return button


def with_room(open_tab, *furniture, plan=None):
    tab = open_tab(*furniture, plan=plan)
    tab.keys("W")
    tab.drag((2, 2))
    return tab


def context_menu(tab, tile):
    at, view = tab.position(tile), tab.canvas.viewport()
    QApplication.sendEvent(view, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, view.mapToGlobal(at)))
    return QApplication.activePopupWidget()


def highlight(menu, text):
    for _ in menu.actions():
        QTest.keyClick(menu, Qt.Key.Key_Down)
        if menu.activeAction().text() == text:
            return
    pytest.fail(f"no row {text!r}")


def choose(tab, menu, text):
    highlight(menu, text)
    QTest.keyClick(menu, Qt.Key.Key_Return)
    driving.reactivate(tab.window)


def types(layout):
    return [(placed.type, placed.col, placed.row) for placed in layout.furniture]


def in_area(open_tab, name, cols, rows):
    plan = room(cols, rows)
    tiles = [name if tile == "." else None for tile in plan.replace(" ", "")]
    return open_tab(plan=plan, areas=[{"label": name, "color": "#ff0000"}], areaTiles=tiles)


def with_team(open_tab, *furniture, name="Web"):
    tiles = [
        name if index % 11 < 5 and tile == "." else None for index, tile in enumerate(TWO.replace(" ", ""))
    ]
    tab = open_tab(*furniture, plan=TWO, areas=[{"label": name, "color": "#ff0000"}], areaTiles=tiles)
    tab.keys("W")
    tab.drag((2, 2))
    return tab


def area_field(tab):
    return tab.field("Room's area", QComboBox)


def merge_menu(tab):
    menu = point_at(tab, "Merge").menu()
    menu.popup(QPoint())
    return menu


def take_stamp(tab, name):
    tab.keys("S")
    stamps = tab.field("Stamps")
    (item,) = stamps.findItems(name, Qt.MatchFlag.MatchExactly)
    stamps.scrollToItem(item)
    QTest.mouseClick(stamps.viewport(), driving.LEFT, pos=stamps.visualItemRect(item).center())


def naming(name):
    return lambda dialog: driving.type_into(dialog.findChild(QLineEdit), name)
