"""Seats, the way they face, and what they switch on."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from asset_manager.art.characters import Direction
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import Layout, Placement, Tile
from asset_manager.office.placement import Position, footprint, known_placements, solid_tiles

REACH = 3
"""Furniture further from a seat than this many tiles makes no difference to it."""
_FACING = {
    "front": Direction.DOWN,
    "back": Direction.UP,
    "left": Direction.LEFT,
    "right": Direction.RIGHT,
    "side": Direction.RIGHT,
}
_DESK_SEARCH = (Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT)


@dataclass(frozen=True)
class Seat:
    """A tile on which an agent can sit, the way it faces, and what it switches on."""

    uid: str
    col: float
    row: float
    facing: Direction
    chair: int
    """Index in the layout's furniture, as are those of `switches_on`."""
    switches_on: tuple[int, ...]


def facing_of(view: Entry) -> Direction:
    return _FACING.get(view.orientation or "", Direction.DOWN)


def tiles_ahead(col: float, row: float, facing: Direction) -> list[Position]:
    """The three tiles straight ahead, and those on both sides of the first two."""
    dc, dr = facing.step
    ahead = [(col + dc * distance, row + dr * distance) for distance in range(1, REACH + 1)]
    return ahead + [(c + dr * side, r + dc * side) for c, r in ahead[:2] for side in (-1, 1)]


def watched_tiles(seats: Iterable[Seat]) -> set[Position]:
    return {tile for seat in seats for tile in tiles_ahead(seat.col, seat.row, seat.facing)}


def find_seats(layout: Layout, catalog: Catalog) -> list[Seat]:
    """In file order."""
    return list(by_uid(seats_among(list(known_placements(layout, catalog)))).values())


def at_electronics(layout: Layout, catalog: Catalog, seats: Iterable[Seat]) -> list[Seat]:
    """Those that face a computer or the like, which agents take first."""
    electronics = {
        tile
        for _, placed, entry in known_placements(layout, catalog)
        if entry.category == "electronics"
        for tile in footprint(entry, placed.col, placed.row)
    }
    return [
        seat for seat in seats if not electronics.isdisjoint(tiles_ahead(seat.col, seat.row, seat.facing))
    ]


def computer_seats(layout: Layout, catalog: Catalog) -> list[Seat]:
    return at_electronics(layout, catalog, find_seats(layout, catalog))


def computer_seat_tiles(layout: Layout, catalog: Catalog) -> set[Tile]:
    return {(int(seat.col), int(seat.row)) for seat in computer_seats(layout, catalog)}


def count_lost_computer_seats(before: Layout, after: Layout, catalog: Catalog) -> int:
    return max(0, len(computer_seats(before, catalog)) - len(computer_seats(after, catalog)))


def new_computer_seats(before: Layout, after: Layout, catalog: Catalog) -> list[Seat]:
    """Those that have come to face electronics, which Pixel Agents sees through walls too."""
    resting = by_uid(find_seats(before, catalog)).keys() - by_uid(computer_seats(before, catalog)).keys()
    return [seat for seat in computer_seats(after, catalog) if seat.uid in resting]


def area_of(layout: Layout, seat: Seat) -> str | None:
    """Pixel Agents gives a seat between two tiles none."""
    return None if seat.col % 1 or seat.row % 1 else layout.area(int(seat.col), int(seat.row))


def count_by_area(layout: Layout, seats: Iterable[Seat]) -> Counter[str]:
    return Counter(filter(None, (area_of(layout, seat) for seat in seats)))


def in_filling_order(layout: Layout, catalog: Catalog) -> list[Seat]:
    """The desks first, and of those any number take about the same share in each area."""
    seats = find_seats(layout, catalog)
    desks = at_electronics(layout, catalog, seats)
    sizes, taken = Counter(area_of(layout, desk) for desk in desks), Counter[str | None]()
    shares = {}
    for desk in desks:
        area = area_of(layout, desk)
        shares[desk] = taken[area] / sizes[area]
        taken[area] += 1
    return sorted(seats, key=lambda seat: shares.get(seat, 1))


def by_uid(seats: Iterable[Seat]) -> dict[str, Seat]:
    """Seats are known by name, so of two chairs with one uid the later counts."""
    return {seat.uid: seat for seat in seats}


def affects_seats(entry: Entry) -> bool:
    return entry.is_chair or entry.is_desk or _can_switch_on(entry)


def _can_switch_on(entry: Entry) -> bool:
    return entry.state == "off" and bool(entry.toggled)


def seats_among(placements: Sequence[tuple[int, Placement, Entry]]) -> list[Seat]:
    desks: set[Position] = set()
    switchable: dict[Position, list[int]] = defaultdict(list)
    for index, placed, entry in placements:
        if entry.is_desk:
            desks.update(footprint(entry, placed.col, placed.row))
        if _can_switch_on(entry):
            for tile in footprint(entry, placed.col, placed.row):
                switchable[tile].append(index)

    seats = []
    for index, placed, entry in placements:
        for number, (col, row) in enumerate(
            solid_tiles(entry, placed.col, placed.row) if entry.is_chair else ()
        ):
            if entry.orientation:
                facing = facing_of(entry)
            else:
                toward_desk = (way for way in _DESK_SEARCH if (col + way.step[0], row + way.step[1]) in desks)
                facing = next(toward_desk, Direction.DOWN)
            switched = {i for tile in tiles_ahead(col, row, facing) for i in switchable.get(tile, ())}
            uid = f"{placed.uid}:{number}" if number else placed.uid
            seats.append(Seat(uid, col, row, facing, index, tuple(sorted(switched))))
    return seats


def lost_desks_by_area(before: Layout, after: Layout, catalog: Catalog) -> Counter[str]:
    was, now = (count_by_area(each, computer_seats(each, catalog)) for each in (before, after))
    return was - now
