import pytest
from PySide6.QtWidgets import QSpinBox

from asset_manager.office.edits.grid import TOO_LARGE
from tests.ui import driving
from tests.ui.office.canvas.conftest import PARTLY, TWO, point_at, with_room


def test_a_typed_or_stepped_size_is_shown_first_and_is_one_step(open_tab, qtbot):
    tab = with_room(open_tab, plan=TWO)
    width = tab.field("Room width", QSpinBox)
    driving.type_into(width, 12, enter=False)
    qtbot.waitUntil(lambda: tab.canvas.feedback.preview is not None)
    assert (tab.canvas.feedback.preview.cols, tab.steps) == (19, [])
    assert tab.canvas.note.text() == "Preview: 12×5. Enter applies it; Esc cancels."
    tab.hover((8, 3))
    assert tab.canvas.feedback.preview.cols == 19
    driving.press("Esc")
    assert (tab.canvas.feedback.preview, width.value(), tab.steps) == (None, 4, [])
    for _ in range(3):
        driving.press("Up")
    qtbot.waitUntil(lambda: tab.canvas.feedback.preview is not None)
    assert (tab.canvas.feedback.preview.cols, tab.steps) == (14, [])
    assert tab.canvas.note.geometry().right() > tab.canvas.width() - 40
    driving.press("Return")
    assert (tab.state.room.box.cols, tab.steps, tab.canvas.feedback.preview) == (7, ["Resize room"], None)
    driving.press("Ctrl+Z")
    assert tab.layout is tab.start and width.value() == 4


def test_a_typed_size_applies_to_its_own_room_when_another_is_clicked(open_tab):
    tab = with_room(open_tab, plan=TWO)
    driving.type_into(tab.field("Room width", QSpinBox), 3, enter=False)
    tab.drag((7, 3))
    assert (tab.plan.split()[1], tab.steps) == ("#...#....#", ["Resize room"])
    assert tab.field("Room width", QSpinBox).value() == 4


def test_a_typed_size_stays_on_the_canvas_while_a_button_is_pointed_at(open_tab, qtbot):
    tab = with_room(open_tab, plan=TWO)
    driving.type_into(tab.field("Room width", QSpinBox), 12, enter=False)
    qtbot.waitUntil(lambda: tab.canvas.feedback.preview is not None)
    point_at(tab, "Lounge")
    assert tab.canvas.feedback.preview.cols == 19
    driving.press("Esc")


def test_an_office_that_was_in_view_stays_so_when_a_typed_size_makes_it_grow(open_tab):
    tab = with_room(open_tab, plan=TWO)
    driving.type_into(tab.field("Room width", QSpinBox), 5)
    assert tab.canvas.zoom == 2
    driving.type_into(tab.field("Room width", QSpinBox), 40)
    assert tab.canvas.viewport().rect().contains(tab.position((tab.layout.cols - 1, 3)))


@pytest.mark.parametrize(
    ("typed", "width", "reason"), [(1, 2, "The room cannot be any smaller."), (99, 57, TOO_LARGE)]
)
def test_a_size_that_no_room_can_have_goes_as_far_as_it_can_and_says_why(
    open_tab, qtbot, typed, width, reason
):
    tab = with_room(open_tab, plan=TWO)
    driving.type_into(tab.field("Room width", QSpinBox), typed, enter=False)
    qtbot.waitUntil(lambda: tab.canvas.feedback.preview is not None)
    assert tab.canvas.note.text().startswith(f"Preview: {width}×5. It goes no further: {reason}")
    driving.press("Return")
    assert (tab.state.room.box.cols, tab.status) == (width, f"{PARTLY} {reason}")
