import pytest

from asset_manager.api import open_library
from asset_manager.bundled import bundled
from asset_manager.errors import AssetError
from asset_manager.layout.model import Placement, empty_layout
from asset_manager.office.edits.clipboard import Paste
from asset_manager.office.edits.fitting import with_surface_items
from asset_manager.office.edits.turning import turn_clipping
from asset_manager.storage.stamps import read_stamps
from tests.builders import office, room
from tests.offices import computer_seats

TURNABLE = ["Workstation", "Facing desk", "Side desk", "Pod of four", "Team table", "Meeting table", "Lounge"]


def clipping_of(*pieces):
    furniture = (Placement.of(uid=f"{n}", type=t, col=col, row=row) for n, (t, col, row) in enumerate(pieces))
    return empty_layout(1, 1).with_(furniture=tuple(furniture))


@pytest.mark.parametrize("clockwise", [True, False])
@pytest.mark.parametrize("name", TURNABLE)
def test_a_stamp_keeps_its_seats_at_their_computers_and_comes_full_circle(library, name, clockwise):
    catalog, [start] = library.catalog, [s.clipping for s in read_stamps()[0] if s.name == name]
    turned = start
    for _ in range(4):
        turned = turn_clipping(turned, catalog, clockwise=clockwise)
        assert Paste(office(room(14, 14)), catalog, turned).refusal((3, 3)) is None
        assert len(computer_seats(turned, catalog)) == len(computer_seats(start, catalog))
    assert set(turned.furniture) == set(start.furniture)


@pytest.mark.parametrize(
    ("clockwise", "chair", "computer"),
    [(True, "CUSHIONED_CHAIR_SIDE:left", "PC_SIDE:left"), (False, "CUSHIONED_CHAIR_SIDE", "PC_SIDE")],
)
def test_a_computer_keeps_its_screen_to_the_chair(library, clockwise, chair, computer):
    start = clipping_of(("DESK_FRONT", 0, 0), ("CUSHIONED_CHAIR_BACK", 1, 2), ("PC_FRONT_OFF", 1, 0))
    turned = turn_clipping(start, library.catalog, clockwise=clockwise)
    assert [placed.type for placed in turned.furniture] == ["DESK_SIDE", chair, computer]


def test_a_mug_that_comes_to_stand_behind_the_computer_is_drawn_before_it(library):
    start = clipping_of(("DESK_FRONT", 0, 0), ("PC_FRONT_OFF", 1, 0), ("COFFEE", 2, 1))
    turned = turn_clipping(start, library.catalog)
    assert [placed.type for placed in turned.furniture] == ["DESK_SIDE", "COFFEE", "PC_SIDE:left"]


def test_a_desk_turns_with_its_chair(library):
    turned = turn_clipping(clipping_of(("DESK_FRONT", 0, 0), ("CUSHIONED_CHAIR_BACK", 0, 2)), library.catalog)
    assert turned == clipping_of(("DESK_SIDE", 0, 0), ("CUSHIONED_CHAIR_SIDE:left", 1, 3))


@pytest.mark.parametrize("clockwise", [True, False])
def test_a_mug_on_the_background_row_stays_on_its_desk(library, clockwise):
    start = clipping_of(("DESK_FRONT", 0, 0), ("COFFEE", 2, 0))
    turned = turn_clipping(start, library.catalog, clockwise=clockwise)
    assert with_surface_items(turned, library.catalog, [0]) == [0, 1]


@pytest.mark.parametrize(
    ("piece", "reason"),
    [("CLOCK", "hangs on a wall"), ("LARGE_PLANT", "only one view"), ("THRONE", "no open pack")],
)
def test_the_piece_that_cannot_turn_is_named(library, piece, reason):
    with pytest.raises(AssetError, match=f"^{library.catalog.name_of(piece)} cannot turn: .*{reason}"):
        turn_clipping(clipping_of(("BIN", 0, 0), (piece, 1, 0)), library.catalog)


@pytest.mark.parametrize("clockwise", [True, False])
def test_monitors_that_are_shorter_from_the_side_stay_on_their_desk(clockwise):
    catalog = open_library(bundled("assets"), extras=True).catalog
    turned = start = clipping_of(
        ("DESK_FRONT", 0, 0), ("CUSHIONED_CHAIR_BACK", 1, 2), ("EXTRA_DUAL_MONITORS_FRONT_OFF", 0, 0)
    )
    for _ in range(4):
        turned = turn_clipping(turned, catalog, clockwise=clockwise)
        assert Paste(office(room(9, 9)), catalog, turned).refusal((3, 3)) is None
        assert len(computer_seats(turned, catalog)) == 1
    assert turned == start
    too_short = clipping_of(("SMALL_TABLE_SIDE", 0, 0), ("EXTRA_DUAL_MONITORS_RIGHT_OFF", 0, 0))
    with pytest.raises(AssetError, match="other tiles"):
        turn_clipping(too_short, catalog, clockwise=clockwise)
