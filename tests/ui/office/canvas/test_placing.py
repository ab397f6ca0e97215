import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSpinBox

from asset_manager.art.tint import Tint
from asset_manager.office.seats import find_seats
from tests.builders import office, room
from tests.ui import driving
from tests.ui.office.canvas.conftest import in_area
from ui.state.refs import ItemRef


def take(tab, folder):
    driving.click_row(tab.window, ItemRef(tab.window.workspace.base, folder))


@pytest.mark.parametrize(
    ("tile", "view"),
    [((4, 4), "BACK"), ((2, 3), "SIDE"), ((6, 3), "SIDE:left"), ((4, 2), "FRONT"), ((8, 6), "FRONT")],
)
def test_a_chair_turns_to_the_desk_beside_it(open_tab, tile, view):
    tab = open_tab(("DESK_FRONT", 3, 2))
    take(tab, "CUSHIONED_CHAIR")
    tab.hover(tile)
    assert tab.state.shown_held.furniture[0].type == f"CUSHIONED_CHAIR_{view}"
    tab.drag(tile)
    assert tab.pieces[1] == (f"CUSHIONED_CHAIR_{view}", *tile)


def test_a_chair_that_the_user_has_turned_stays_so(open_tab):
    tab = open_tab(("DESK_FRONT", 3, 2))
    take(tab, "CUSHIONED_CHAIR")
    tab.hover((4, 4))
    tab.keys("R", "R")
    tab.drag((4, 4))
    tab.drag((2, 3))
    assert [piece[0] for piece in tab.pieces[1:]] == ["CUSHIONED_CHAIR_FRONT"] * 2


def test_a_dragged_chair_turns_to_a_desk_until_the_user_turns_it(open_tab):
    tab = open_tab(("DESK_FRONT", 3, 2), ("CUSHIONED_CHAIR_FRONT", 8, 6))
    tab.drag((8, 6), (4, 4))
    assert (tab.pieces[1], tab.steps) == (("CUSHIONED_CHAIR_BACK", 4, 4), ["Move Armchair"])
    assert tab.layout.furniture[1].uid == tab.start.furniture[1].uid
    tab.drag((4, 4), (2, 3))
    tab.drag((2, 3), (8, 6))
    assert tab.pieces[1] == ("CUSHIONED_CHAIR_SIDE", 8, 6)
    tab.keys("Shift+R")
    tab.drag((8, 6), (4, 4))
    assert tab.pieces[1] == ("CUSHIONED_CHAIR_FRONT", 4, 4)


def test_a_chair_that_was_turned_while_placing_stays_so_when_dragged(open_tab):
    tab = open_tab(("DESK_FRONT", 3, 2))
    take(tab, "CUSHIONED_CHAIR")
    tab.hover((8, 6))
    tab.keys("R", "Return", "Esc")
    tab.drag((8, 6), (4, 4))
    assert tab.pieces[1] == ("CUSHIONED_CHAIR_SIDE", 4, 4)


@pytest.mark.parametrize(("keys", "view"), [((), "SIDE:left"), (("R",), "BACK")])
def test_a_pasted_chair_turns_to_a_desk_unless_the_user_turned_it(open_tab, keys, view):
    open_tab(("CUSHIONED_CHAIR_SIDE", 8, 6)).keys("Ctrl+A", *keys, "Ctrl+C")
    tab = open_tab(("DESK_FRONT", 3, 2))
    tab.keys("Ctrl+V")
    tab.drag((6, 3))
    assert tab.pieces[1] == (f"CUSHIONED_CHAIR_{view}", 6, 3)


def test_a_drag_lays_a_row_around_what_is_in_the_way_as_one_step(open_tab):
    tab = open_tab(("DESK_FRONT", 3, 2), ("BIN", 4, 4))
    take(tab, "CUSHIONED_CHAIR")
    tab.drag((6, 4), (2, 5), release=False)
    assert tab.canvas.note.text() == "A row of 4" and tab.steps == []
    QTest.mouseRelease(tab.canvas.viewport(), driving.LEFT, pos=tab.position((2, 5)))
    assert [(kind[16:], col) for kind, col, _ in tab.pieces[2:]] == [
        ("FRONT", 6), ("BACK", 5), ("BACK", 3), ("FRONT", 2),
    ]  # fmt: skip
    assert tab.steps == ["Place Armchair ×4"]


def test_shift_and_enter_begin_a_row_and_esc_takes_one_back(open_tab):
    tab = open_tab()
    take(tab, "BIN")
    tab.hover((2, 2))
    tab.keys("Shift+Return", "Down", "Esc")
    assert tab.pieces == []
    tab.keys("Shift+Return", "Down", "Down", "Return")
    assert tab.pieces == [("BIN", 2, row) for row in (3, 4, 5)]


def test_esc_shows_the_item_that_was_placed_and_a_second_esc_the_office(open_tab):
    tab = open_tab()
    take(tab, "BIN")
    tab.keys("Esc")
    assert tab.window.inspector.form is not tab.editor.form()
    tab.keys("Esc")
    assert tab.window.inspector.form is tab.editor.form()


def test_a_built_in_stamp_is_laid_in_a_row(open_tab):
    tab = open_tab()
    tab.keys("S")
    tab.drag((2, 3), (9, 3))
    assert [seat.col for seat in find_seats(tab.layout, tab.state.catalog) if seat.switches_on] == [2, 5, 8]
    assert tab.steps == ["Place Workstation ×3"]


@pytest.mark.parametrize("hold", [lambda tab: take(tab, "BIN"), lambda tab: tab.keys("S")])
def test_what_was_just_placed_is_not_in_the_way_until_the_pointer_comes_back(open_tab, hold):
    tab = open_tab()
    hold(tab)
    tab.drag((4, 4))
    assert tab.pieces and not tab.canvas.feedback.refusal
    tab.drag((4, 4))
    assert len(tab.steps) == 1 and "in the way" not in tab.status
    tab.hover((9, 4))
    tab.hover((4, 4))
    assert "is in the way" in tab.canvas.feedback.refusal


def test_a_row_warns_of_the_seats_that_it_would_seal_in(open_tab):
    tab = open_tab(("WOODEN_BENCH", 1, 1), ("WOODEN_BENCH", 9, 5), ("WOODEN_BENCH", 9, 6))
    take(tab, "BIN")
    tab.drag((3, 1), (3, 7), release=False)
    assert tab.canvas.note.text().startswith("A row of 7. This leaves no way to 1 seat.")


def test_a_paste_says_that_it_brings_its_area(open_tab):
    in_area(open_tab, "API", 5, 5).keys("M", "Ctrl+A", "Ctrl+C")
    tab = in_area(open_tab, "Red", 14, 11)
    tab.keys("Ctrl+V")
    tab.hover((6, 5))
    assert (
        tab.canvas.note.text() == "It replaces 25 tiles of floor. It opens 1 door. It brings the area of API."
    )
    tab.drag((6, 5))
    assert (tab.layout.area(6, 5), tab.layout.area(1, 1)) == ("API", "Red")


@pytest.mark.parametrize(
    ("tile", "row", "walls"),
    [((3, 3), 4, "#####......#"), ((14, 5), 3, "#..........#####"), ((4, 5), 3, "#.#####....#")],
)
def test_a_pasted_room_shares_the_walls_that_it_would_double(open_tab, tile, row, walls):
    open_tab(plan=room(5, 5)).keys("M", "Ctrl+A", "Ctrl+C")
    tab = open_tab(plan=room(12, 11))
    tab.keys("Ctrl+V")
    tab.drag(tile)
    assert tab.plan.split()[row] == walls


def test_an_office_that_was_in_view_is_so_again_after_a_paste_made_it_grow(open_tab):
    open_tab(plan=room(30, 9)).keys("M", "Ctrl+A", "Ctrl+C")
    tab = open_tab()
    tab.canvas.fit()
    tab.keys("Ctrl+V")
    tab.drag((11, 4))
    assert tab.layout.cols == 30 and tab.canvas.shows_whole_office


@pytest.mark.parametrize(("on_desks", "cols"), [("PC_FRONT_OFF", [2, 5, 8]), ("COFFEE", list(range(1, 10)))])
def test_a_row_of_chairs_along_computers_gives_one_to_each(open_tab, on_desks, cols):
    desks = [("DESK_FRONT", col, 2) for col in (1, 4, 7)]
    tab = open_tab(*desks, *((on_desks, col, 2) for col in (2, 5, 8)))
    take(tab, "CUSHIONED_CHAIR")
    tab.drag((1, 4), (9, 4))
    assert tab.pieces[6:] == [("CUSHIONED_CHAIR_BACK", col, 4) for col in cols]


@pytest.mark.parametrize("piece", [("BIN", 2, 4), ("CLOCK", 4, -1)])
def test_a_pasted_room_neither_walls_furniture_in_nor_takes_a_pictures_wall(open_tab, piece):
    open_tab(plan=room(5, 8)).keys("M", "Ctrl+A", "Ctrl+C")
    tab = open_tab(piece)
    tab.keys("Ctrl+V")
    tab.drag((4, 2))
    assert (tab.steps, tab.status) == ([], f"{tab.state.catalog.name_of(piece[0])} is in the way.")


def test_the_inspector_tints_what_is_being_placed_and_then_shows_the_office(open_tab):
    tab = open_tab()
    take(tab, "BIN")
    driving.type_into(tab.field("Hue", QSpinBox), 40)
    tab.drag((2, 2))
    assert tab.layout.furniture[0].color.h == 40
    tab.button("Stop placing")
    assert tab.window.inspector.form is tab.editor.form() and not tab.window.workspace.selection


def test_materials_and_delete_have_labelled_buttons(open_tab):
    tab = open_tab(("BIN", 2, 2))
    tab.drag((2, 2))
    tab.button("Delete")
    tab.button("Wall")
    tab.drag((3, 3))
    assert tab.steps == ["Delete Wastebasket", "Paint wall"]


def test_zoom_to_fit_uses_the_canvas_between_one_and_two(open_tab):
    rows = int(open_tab().canvas.viewport().height() / 16 / 1.9)
    tab = open_tab(plan=room(8, rows))
    tab.canvas.fit()
    assert tab.canvas.zoom == 1.75
    tab.canvas.zoom_by(1)
    assert tab.canvas.zoom == 2


def test_undo_and_redo_leave_the_item_in_hand(open_tab):
    tab = open_tab()
    take(tab, "BIN")
    tab.drag((2, 2))
    take(tab, "POT")
    tab.keys("Ctrl+Z", "Ctrl+Shift+Z")
    tab.drag((4, 2))
    assert tab.pieces == [("BIN", 2, 2), ("POT", 4, 2)]


def test_a_seat_from_the_library_takes_the_colour_of_the_offices_seats(open_tab):
    blue = Tint.of(h=220, s=50, b=0, c=0, colorize=True)
    layout = office(room(12, 9), ("CUSHIONED_BENCH", 1, 1), ("PLANT", 9, 1))
    tab = open_tab(layout=layout.with_(furniture=tuple(p.with_(color=blue) for p in layout.furniture)))
    for item, col in (("CUSHIONED_CHAIR", 3), ("PLANT", 5)):
        take(tab, item)
        tab.drag((col, 4))
    take(tab, "CUSHIONED_CHAIR")
    tab.button("No tint")
    tab.drag((7, 4))
    assert [placed.color for placed in tab.layout.furniture[2:]] == [blue, None, None]


@pytest.mark.parametrize(("row", "placed"), [(3, 3), (6, 6), (7, 6)])
def test_a_tall_plant_stands_on_the_last_row_of_floor_when_that_is_pointed_at(open_tab, row, placed):
    tab = open_tab(plan=room(12, 9).rsplit(" ", 1)[0])
    take(tab, "CACTUS")
    tab.drag((2, row), (4, row))
    assert tab.pieces == [("CACTUS", col, placed) for col in (2, 3, 4)]
