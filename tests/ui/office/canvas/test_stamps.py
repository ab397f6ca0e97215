import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from asset_manager.art.characters import Direction
from asset_manager.art.tint import Tint
from asset_manager.errors import AssetError
from asset_manager.layout.model import WALL
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_ground
from asset_manager.storage.stamps import read_stamps, rename_stamp, save_stamp
from tests.asset_manager.office.edits.conftest import desk
from tests.builders import office, room
from tests.offices import computer_seats
from tests.ui import driving
from tests.ui.office.canvas.conftest import TWO, in_area, naming, point_at, take_stamp
from ui.state.refs import ItemRef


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


def test_a_stamp_says_that_it_stands_before_a_door(open_tab):
    tab = open_tab(plan=TWO)
    take_stamp(tab, "Workstation")
    tab.hover((7, 2))
    assert tab.canvas.note.text() == "It stands before a door."
    tab.hover((8, 2))
    assert tab.canvas.feedback.note == "" and not tab.canvas.feedback.refusal


@pytest.mark.parametrize("with_floor", [True, False])
def test_a_region_is_kept_with_its_floor_or_as_furniture_alone(open_tab, dialogs, with_floor):
    def keeping(dialog):
        if not with_floor:
            driving.click_button(dialog, "With floor, rugs and walls")
        naming("Nook")(dialog)

    tab = open_tab(("SOFA_SIDE", 2, 2), ("BIN", 3, 2))
    tab.keys("M")
    tab.drag((1, 1), (4, 4))
    dialogs.then(keeping)
    tab.keys("Ctrl+K")
    (kept,) = (stamp.clipping for stamp in read_stamps()[0] if stamp.name == "Nook")
    assert (len(kept.furniture), kept.is_floor(0, 0)) == (2, with_floor)


def test_undo_leaves_a_stamp_in_hand(open_tab):
    tab = open_tab()
    driving.click_row(tab.window, ItemRef(tab.window.workspace.base, "BIN"))
    tab.drag((2, 2))
    driving.click_row(tab.window, ItemRef(tab.window.workspace.base, "POT"))
    take_stamp(tab, "Workstation")
    tab.keys("Ctrl+Z")
    assert (tab.pieces, tab.state.stamp.name) == ([], "Workstation")


def test_one_esc_puts_away_a_stamp_that_was_clicked_in_the_list(open_tab):
    tab = open_tab()
    tab.keys("S")
    tab.field("Stamps").setFocus()
    stamps = tab.field("Stamps")
    QTest.mouseClick(stamps.viewport(), driving.LEFT, pos=stamps.visualItemRect(stamps.item(1)).center())
    driving.press("Esc")
    assert tab.state.held is None


def test_the_list_of_stamps_takes_the_free_height(open_tab, qtbot):
    tab = open_tab()
    tab.window.resize(1366, 1000)
    tab.keys("S")
    qtbot.waitUntil(lambda: tab.field("Stamps").height() > 0.6 * tab.window.inspector.height())


def test_a_stamp_for_the_wall_hangs_on_the_wall_that_is_pointed_at(open_tab):
    tab = open_tab(plan=room(12, 9))
    take_stamp(tab, "Wall shelves")
    tab.drag((5, 0))
    assert [row for _, _, row in tab.pieces] == [-1] * 3


def test_a_stamp_says_that_it_brings_placeholders(open_tab):
    save_stamp("Gone", office("_", ("MYSTERY", 0, 0), ("BIN", 1, 0)))
    tab = open_tab(plan=room(12, 9))
    take_stamp(tab, "Gone")
    tab.hover((5, 4))
    assert tab.canvas.note.text() == "It brings 1 placeholder, whose type no open pack has."


@pytest.mark.parametrize(("row", "is_said"), [(4, True), (6, False)])
def test_a_stamp_says_if_it_would_stand_right_behind_a_chair(open_tab, row, is_said):
    tab = open_tab(*desk(2, 1, 1), plan=room(9, 11))
    take_stamp(tab, "Workstation")
    tab.drag((3, row))
    assert tab.steps == ["Place Workstation"] and ("no aisle behind a chair" in tab.status) == is_said


@pytest.mark.parametrize(("bins", "said"), [([5], "Only 2 of 3 fit"), ([5, 8], "Only 1 of 3 fits")])
def test_a_row_of_a_stamp_says_how_many_fit(open_tab, bins, said):
    tab = open_tab(*(("BIN", col, 3) for col in bins), plan=room(14, 8))
    take_stamp(tab, "Workstation")
    tab.drag((2, 3), (8, 3))
    assert said in tab.status
    assert len(computer_seats(tab.layout, tab.state.catalog)) == 3 - len(bins)
