import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QLineEdit, QSpinBox

from asset_manager.art.characters import Direction
from asset_manager.art.tint import Tint
from asset_manager.errors import AssetError
from asset_manager.layout.model import WALL
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_ground
from asset_manager.office.reachability import unreachable
from asset_manager.office.seats import find_seats
from asset_manager.storage.stamps import read_stamps, rename_stamp, save_stamp
from tests.builders import office, room
from tests.offices import computer_seats
from tests.ui import driving
from tests.ui.office.canvas.conftest import point_at
from ui.office.canvas.picture import rect_of
from ui.state.refs import ItemRef


def take(tab, folder):
    driving.click_row(tab.window, ItemRef(tab.window.workspace.base, folder))


def take_stamp(tab, name):
    tab.keys("S")
    stamps = tab.field("Stamps")
    (item,) = stamps.findItems(name, Qt.MatchFlag.MatchExactly)
    stamps.scrollToItem(item)
    QTest.mouseClick(stamps.viewport(), driving.LEFT, pos=stamps.visualItemRect(item).center())


def naming(name):
    return lambda dialog: driving.type_into(dialog.findChild(QLineEdit), name)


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


def test_a_built_in_stamp_is_laid_in_a_row(open_tab):
    tab = open_tab()
    tab.keys("S")
    tab.drag((2, 3), (9, 3))
    assert [seat.col for seat in find_seats(tab.layout, tab.state.catalog) if seat.switches_on] == [2, 5, 8]
    assert tab.steps == ["Place Workstation ×3"]


@pytest.mark.parametrize(
    ("turn", "facing"),
    [
        (lambda tab: tab.keys("R"), Direction.LEFT),
        (lambda tab: tab.keys("Shift+R"), Direction.RIGHT),
        (lambda tab: tab.keys("R", "R"), Direction.DOWN),
        (lambda tab: tab.button("Rotate"), Direction.LEFT),
    ],
)
def test_a_held_stamp_turns_as_one_piece(open_tab, turn, facing):
    tab = open_tab()
    take_stamp(tab, "Workstation")
    turn(tab)
    tab.drag((5, 4))
    assert [seat.facing for seat in computer_seats(tab.layout, tab.state.catalog)] == [facing]
    assert tab.steps == ["Place Workstation"]


@pytest.mark.parametrize("name", ["Private office", "Wall shelves", "Plants"])
def test_a_stamp_that_cannot_turn_does_not_offer_to_and_says_why(open_tab, name):
    tab = open_tab()
    take_stamp(tab, "Workstation")
    rotate = point_at(tab, "Rotate")
    assert rotate.isEnabled() and "R turns it" in tab.status
    take_stamp(tab, name)
    assert not rotate.isEnabled() and "R turns it" not in tab.status
    held = tab.state.held
    tab.keys("R")
    assert "cannot turn" in tab.status and tab.state.held is held


def test_a_selection_is_kept_placed_mirrored_in_another_office_and_deleted(open_tab, dialogs):
    first = open_tab(("SOFA_SIDE", 2, 2), ("BIN", 3, 2))
    dialogs.then(naming("My <b>corner"))
    first.keys("Ctrl+A", "Ctrl+K")
    tab = open_tab()
    take_stamp(tab, "Lounge")
    take_stamp(tab, "My <b>corner")
    tab.keys("Shift+H")
    tab.drag((5, 5))
    assert tab.pieces == [("SOFA_SIDE:left", 6, 5), ("BIN", 5, 5)]
    dialogs.click("Delete")
    tab.button("Delete")
    assert len(read_stamps()[0]) == tab.field("Stamps").count() == 12


def test_a_stamp_is_renamed_but_not_over_another(open_tab, dialogs):
    def renaming(dialog):
        driving.type_into(driving.named(dialog, "Name"), "corner")
        assert dialog.isVisible()
        assert "You have a stamp named “Corner” already." in [
            label.text() for label in dialog.findChildren(QLabel)
        ]
        driving.type_into(driving.named(dialog, "Name"), "Bin")

    tab = open_tab(("BIN", 3, 2))
    for name in ("Bni", "Corner"):
        dialogs.then(naming(name))
        tab.keys("Ctrl+A", "Ctrl+K")
    take_stamp(tab, "Bni")
    dialogs.then(renaming)
    tab.button("Rename")
    assert [stamp.name for stamp in read_stamps()[0] if not stamp.is_built_in] == ["Bin", "Corner"]
    assert tab.field("Stamps").currentItem().text() == "Bin"
    with pytest.raises(AssetError, match="named “Corner” already"):
        rename_stamp(tab.state.stamp, "corner")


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
    assert tab.canvas.note.text() == "A row of 7. This leaves no way to 1 seat."


def test_a_room_is_kept_and_grows_the_office_where_it_is_stamped(open_tab, dialogs):
    tab = open_tab(("BIN", 1, 1), plan=room(5, 5))
    tab.keys("W")
    tab.drag((2, 2))
    for _ in range(2):
        dialogs.then(naming("Cell"))
    dialogs.click("Replace")
    tab.button("Keep as stamp")
    tab.button("Keep as stamp")
    tab.keys("S")
    tab.drag((6, 2), (10, 2))
    assert [col for _, col, _ in tab.pieces] == [1, 5, 9]
    assert tab.plan == "############# " + "#...........# " * 3 + "#############"
    assert tab.layout.cols == 13 and unreachable(tab.layout, tab.state.catalog).floor == set()


def in_area(open_tab, name, cols, rows):
    plan = room(cols, rows)
    tiles = [name if tile == "." else None for tile in plan.replace(" ", "")]
    return open_tab(plan=plan, areas=[{"label": name, "color": "#ff0000"}], areaTiles=tiles)


def test_a_stamp_brings_no_team_and_takes_no_floor_from_one(open_tab, dialogs):
    dialogs.then(naming("Cell"))
    in_area(open_tab, "API", 5, 5).keys("M", "Ctrl+A", "Ctrl+K")
    tab = in_area(open_tab, "Red", 14, 11)
    tab.keys("S")
    tab.drag((6, 5))
    layout = tab.layout
    assert (tab.steps, [area.label for area in layout.areas]) == (["Place Cell"], ["Red"])
    assert {(layout.is_floor(*t), layout.area(*t)) for t in Region.whole(layout).tiles} == {
        (True, "Red"),
        (False, None),
    }


def test_a_paste_says_that_it_brings_its_area(open_tab):
    in_area(open_tab, "API", 5, 5).keys("M", "Ctrl+A", "Ctrl+C")
    tab = in_area(open_tab, "Red", 14, 11)
    tab.keys("Ctrl+V")
    tab.hover((6, 5))
    assert tab.canvas.note.text() == "It replaces 25 tiles of floor. It brings the area of API."
    tab.drag((6, 5))
    assert (tab.layout.area(6, 5), tab.layout.area(1, 1)) == ("API", "Red")


@pytest.mark.parametrize(
    ("tile", "row", "walls"),
    [((3, 3), 1, "#...#......#"), ((14, 5), 5, "#..........#...#"), ((4, 5), 5, "#.#...#....#")],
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


def test_the_inspector_tints_what_is_being_placed_and_then_shows_the_item(open_tab):
    tab = open_tab()
    take(tab, "BIN")
    driving.type_into(tab.field("Hue", QSpinBox), 40)
    tab.drag((2, 2))
    assert tab.layout.furniture[0].color.h == 40
    tab.button("Stop placing")
    assert tab.window.inspector.form is not tab.editor.form()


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


@pytest.mark.parametrize("tile", [(5, 11), (14, 4), (-3, 4)])
def test_a_stamped_room_that_would_be_cut_off_gets_the_door_that_is_marked(open_tab, tile):
    tab = open_tab()
    take_stamp(tab, "Private office")
    tab.hover(tile)
    feedback = tab.canvas.feedback
    assert feedback.note == "It opens 1 door. It closes 1 that would lead nowhere."
    tab.drag(tile)
    (doorway,) = tab.state.rooms.doorways
    assert feedback.bands == [rect_of(doorway).translated(-16 * max(0, 3 - tile[0]), 0)]
    assert unreachable(tab.layout, tab.state.catalog) == ([], set(), [])
    assert tab.steps == ["Place Private office"]


def test_a_stamped_room_with_a_way_in_gets_no_door_and_says_what_it_covers(open_tab):
    tab = open_tab(plan=room(13, 13))
    take_stamp(tab, "Private office")
    tab.hover((6, 6))
    assert (tab.canvas.feedback.note, tab.canvas.feedback.bands) == ("It replaces 49 tiles of floor.", [])


def test_a_room_behind_the_back_wall_leaves_that_wall_its_colour_and_its_picture(open_tab):
    navy = Tint.of(h=214, s=30, b=-90, c=-50)
    walls = [(col, 0) for col in range(12)]
    tab = open_tab(layout=paint_ground(office(room(12, 9), ("CLOCK", 6, -1)), walls, WALL, navy))
    take_stamp(tab, "Private office")
    tab.drag((5, -4))
    layout = tab.layout
    assert (layout.rows, tab.pieces[0], len(tab.state.rooms.doorways)) == (15, ("CLOCK", 6, 5), 1)
    assert {layout.tint(col, 6) for col in range(12) if layout.tile(col, 6) == WALL} == {navy}
    assert unreachable(layout, tab.state.catalog).seats == []


def test_a_row_of_rooms_shares_a_wall_that_its_first_does_not_touch(open_tab):
    tab = open_tab()
    tab.canvas.look_at(QPointF(80, 32), 1)
    take_stamp(tab, "Private office")
    tab.drag((15, -4), (15, 8))
    assert (tab.steps, tab.layout.cols) == (["Place Private office ×3"], 18)
    assert unreachable(tab.layout, tab.state.catalog).seats == []


def test_each_room_of_a_row_opens_on_the_office_and_each_door_is_marked(open_tab):
    tab = open_tab(plan=room(21, 6))
    tab.canvas.look_at(QPointF(160, 96), 1)
    take_stamp(tab, "Private office")
    tab.drag((3, 8), (15, 8), release=False)
    marked = tab.canvas.feedback.bands
    QTest.mouseRelease(tab.canvas.viewport(), driving.LEFT, pos=tab.position((15, 8)))
    doorways = tab.state.rooms.doorways
    assert [(doorway.row, doorway.rows) for doorway in doorways] == [(5, 1)] * 3
    assert sorted(marked, key=QRectF.x) == [rect_of(doorway) for doorway in sorted(doorways)]
    assert tab.plan.split()[-1] == "#" * 19 + "__"


def test_a_room_that_stands_apart_keeps_its_own_doorway(open_tab):
    tab = open_tab(plan=room(5, 9))
    take_stamp(tab, "Private office")
    tab.drag((12, 3))
    assert tab.plan.split()[6] == "#...#____####..#"


def test_a_built_in_stamp_takes_the_colours_of_the_office_and_an_own_one_keeps_its_own(open_tab):
    navy, white, red = (Tint.of(h=hue, s=30, b=0, c=0) for hue in (214, 20, 0))
    plain = office(room(12, 9), ("SMALL_TABLE_FRONT", 1, 1), ("CUSHIONED_BENCH", 1, 5))
    pieces = tuple(p.with_(color=tint) for p, tint in zip(plain.furniture, (white, red), strict=True))
    walls = [tile for tile in Region.whole(plain).tiles if plain.tile(*tile) == WALL]
    tab = open_tab(layout=paint_ground(plain.with_(furniture=pieces), walls, WALL, navy))
    save_stamp("Mine", read_stamps()[0][0].clipping)
    take_stamp(tab, "Private office")
    tab.drag((14, 4))
    layout = tab.layout
    tinted = {placed.type: placed.color for placed in layout.furniture[2:] if placed.color}
    assert tinted == {"DESK_FRONT": white, "CUSHIONED_CHAIR_BACK": red}
    assert {tint for tile, tint in zip(layout.tiles, layout.tile_colors, strict=True) if tile == WALL} == {
        navy
    }
    take_stamp(tab, "Mine")
    tab.drag((6, 3))
    assert [placed.color for placed in tab.layout.furniture[len(layout.furniture) :]] == [None] * 4


def test_a_stamp_names_the_picture_that_its_door_moves(open_tab):
    tab = open_tab(*(("CLOCK", col, -1) for col in (3, 4, 5, 6, 7)))
    take_stamp(tab, "Private office")
    tab.hover((5, -4))
    assert tab.canvas.feedback.note.endswith("It moves Wall Clock aside.")


def test_a_stamps_door_does_not_open_on_the_back_of_a_desk(open_tab):
    tab = open_tab(("DESK_FRONT", 3, 1))
    take_stamp(tab, "Private office")
    tab.drag((5, -4))
    assert tab.plan.split()[6] == "######..####"
