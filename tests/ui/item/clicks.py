"""Clicks in the Library's tree and in the variant grid."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.builders import group, manifest, sprite
from tests.ui.driving import LEFT, NO_KEYS, named
from ui.state.refs import ItemRef

CTRL = Qt.KeyboardModifier.ControlModifier


def tv(**keys):
    on = group("animation", *(sprite(f"TV_FRONT_ON_{n + 1}", frame=n) for n in range(3)), state="on")
    front = group("state", on, sprite("TV_FRONT_OFF", state="off"), orientation="front")
    views = sprite("TV_BACK", orientation="back"), sprite("TV_SIDE", orientation="side", mirrorSide=True)
    return manifest("TV", group("rotation", front, *views, rotationScheme="3-way-mirror"), **keys)


def click_rows(window, *refs):
    """Selects the rows, the later ones with Ctrl."""
    tree = named(window, "Library tree")
    for number, ref in enumerate(refs):
        index = tree.model().index_of(ref)
        tree.scrollTo(index)
        QTest.mouseClick(tree.viewport(), LEFT, CTRL if number else NO_KEYS, tree.visualRect(index).center())


def open_item(window, pack, folder):
    click_rows(window, ItemRef(pack, folder))
    QTest.keyClick(named(window, "Library tree"), Qt.Key.Key_Return)
    QTest.qWait(0)
    return window.tabs.editor


def middle(editor, view, state="off", frame=0):
    return editor.grid.grid_layout.at((view, state), frame).rect.center()


def click_cell(editor, *cell):
    QTest.mouseClick(editor.grid, LEFT, pos=middle(editor, *cell))


def drag_cell(editor, source, target, modifiers=NO_KEYS):
    start, end = middle(editor, *source), middle(editor, *target)
    QTest.mousePress(editor.grid, LEFT, modifiers, start)
    QTest.mouseMove(editor.grid, end)
    QTest.mouseRelease(editor.grid, LEFT, modifiers, end)


def sprite_ids(pack, folder):
    return [each.node.id for each in pack.value.items[folder].sprites]
