"""Furnishing one room of any office. A room is any set of floor tiles."""

import math
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import cycle, islice, product
from random import Random

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.generator.arrangements import Arrangement, best_fit
from asset_manager.generator.colours import OfficeColours, RoomColours
from asset_manager.generator.decorating import decorate
from asset_manager.generator.draft import Draft
from asset_manager.generator.furnisher import Furnisher
from asset_manager.generator.groups import Group
from asset_manager.generator.items import Inventory, view_of
from asset_manager.generator.single_groups import add_by_computers, add_in_middle
from asset_manager.generator.styles import LOUNGE, WORK, choose_style
from asset_manager.generator.tile_sets import (
    DOWN,
    around,
    entrances,
    largest_rectangle,
    moved,
    rectangle,
    tile_set,
    walls_of,
)
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.rooms import Rooms
from asset_manager.office.pathfinding import TileSet, bit, floor_of
from asset_manager.office.seats import at_electronics, find_seats
from asset_manager.packs.library import Library

FURNISHED_KINDS = (WORK, "meeting", "kitchen", LOUNGE)
_LARGEST_PART = (17, 14)
"""A larger floor is arranged in parts."""
_LARGE_ROOM = 80
_TILES_PER_SEAT = 9
_MOST_SEATS = 14
_FEW_DESKS = 2
"""Where rows with aisles all round seat no more than this, desks against the walls may do better."""
_SEAT_WORTH = 0.2
"""On the scale of `Arrangement.cost`. Whoever asks for a room for work wants desks more than air."""
_LOST_SEAT = 0.2
"""A group that is left out leaves a gap in its row."""
_DESKS, _SMALL_DESKS = ("desk", "facing_desk"), ("small_desk", "side_desk")
_SHARED_DESKS = (4, 3, 2)
"""The seats of the largest group in each try. A large table may leave no room for the rest."""
_NO_ROOM_FOR_DESK = "There is no room here for a desk, its chair and a way to it. Clear or enlarge the room."
_NO_DESK = "A place to work takes a desk, a chair and a computer, and the open packs lack one of them."


class NoRoomError(AssetError):
    """The desks that were asked for do not fit."""

    def __init__(self, message: str, fitting: int = 0) -> None:
        super().__init__(message)
        self.fitting = fitting


def furnish_room(
    layout: Layout,
    library: Library,
    tiles: Collection[Tile],
    kind: str,
    seed: int = 0,
    style: str | None = None,
) -> Layout:
    """Adds furniture, rugs and things on the walls around what is there, and deletes nothing.

    Without a style, the seed picks one, and new furniture takes the tints that the office already uses.
    """
    draft, room = draft_of(layout, library.catalog), room_floor(layout, tiles)
    furnisher = _furnisher(layout, library, room, kind, seed, style)
    if (room & ~draft.hidden).bit_count() >= _LARGE_ROOM:
        furnisher.recipe = furnisher.recipe.with_keys(furnisher.recipe.large)
    left, seats = room & ~draft.hidden & ~around(draft.solid & room & ~draft.hidden), 0
    while box := largest_rectangle(left, 4):
        left &= ~rectangle(box)
        seats += sum(_arrange(draft, furnisher, part) for part in _parts(box))
    if seats <= (_FEW_DESKS if kind == WORK else 0):
        squeezed = Draft(layout, library.catalog, draft.thresholds)
        _squeeze_in(squeezed, furnisher, room, needed=kind == WORK and not seats)
        draft = max(draft, squeezed, key=lambda one: one.seats.bit_count())
    decorate(draft, furnisher, room)
    furnished = draft.layout
    if len(furnished.furniture) == len(layout.furniture):
        raise AssetError("There is no room for more furniture here. Clear or enlarge the room.")
    return furnished


def add_desks(
    layout: Layout,
    library: Library,
    count: int,
    tiles: Collection[Tile],
    seed: int = 0,
    style: str | None = None,
    *,
    squeeze: bool = True,
) -> Layout:
    """Adds exactly this many seats at computers, near those there.

    It may `squeeze` in small desks where full ones do not fit.
    """
    room, thresholds = room_floor(layout, tiles), _thresholds(layout)
    most, has_desk, chair = 0, False, _usual_chair(layout, library.catalog, room)
    smaller = (_SMALL_DESKS, ("small_desk",), ("side_desk",)) if squeeze else ()
    tries: list[tuple[int | None, tuple[str, ...]]] = [(n, _DESKS) for n in _SHARED_DESKS if n <= count]
    tries += [(None, names) for names in (_DESKS, ("desk",), *smaller)]
    for table_seats, turns in tries:
        draft = Draft(layout, library.catalog, thresholds)
        furnisher = _furnisher(layout, library, room, WORK, seed, style, chair)
        groups = [group for name in turns if (group := furnisher.group(name)) and group.is_workplace]
        added, has_desk = 0, has_desk or bool(groups)
        for group in _shared_desks(furnisher, table_seats) if table_seats else ():
            while added + len(group.seats) <= count and add_by_computers(draft, furnisher, group, room, seed):
                added += len(group.seats)
        if table_seats and not added:
            # What is left is the try without tables.
            continue
        in_turn = islice(cycle(groups), seed % 2, None)
        while groups and added < count and add_by_computers(draft, furnisher, next(in_turn), room, seed):
            added += 1
        if added >= count:
            return draft.layout
        most = max(most, added)
    if not has_desk:
        raise AssetError(_NO_DESK)
    room_for = f"room for only {most} more desk{'s' * (most > 1)}" if most else "no room for more desks"
    raise NoRoomError(f"There is {room_for} here.", most)


def draft_of(layout: Layout, catalog: Catalog) -> Draft:
    return Draft(layout, catalog, _thresholds(layout))


def desk_furnisher(layout: Layout, library: Library, room: TileSet, seed: int) -> Furnisher:
    """With the chairs and the tints of that room, or else of the office."""
    return _furnisher(layout, library, room, WORK, seed, None, _usual_chair(layout, library.catalog, room))


def room_floor(layout: Layout, tiles: Collection[Tile]) -> TileSet:
    if not (room := tile_set(tiles) & floor_of(layout)):
        raise AssetError("There is no floor here.")
    return room


def _shared_desks(furnisher: Furnisher, most_seats: int) -> list[Group]:
    """The largest first."""
    groups = furnisher.main_groups(furnisher.recipe.added)
    return sorted((g for g in groups if len(g.seats) <= most_seats), key=lambda g: -len(g.seats))


def _thresholds(layout: Layout) -> TileSet:
    return tile_set(Rooms(layout).doorway_tiles) | entrances(floor_of(layout), walls_of(layout))


def _usual_chair(layout: Layout, catalog: Catalog, room: TileSet) -> str | None:
    """The item that most people at computers sit on, in the room or else in the office."""
    chairs = Counter(
        (bool(bit((seat.col, seat.row)) & room), entry.item)
        for seat in at_electronics(layout, catalog, find_seats(layout, catalog))
        if (entry := catalog.get(layout.furniture[seat.chair].type))
        and entry.solid_size == (1, 1)
        and all(view_of(catalog, entry.item, view) for view in ("front", "back", "right"))
    )
    return max(chairs, key=lambda chair: (chair[0], chairs[chair]))[1] if chairs else None


def _furnisher(
    layout: Layout,
    library: Library,
    room: TileSet,
    kind: str,
    seed: int,
    style: str | None,
    chair: str | None = None,
) -> Furnisher:
    chosen, random = choose_style(style, seed), Random(f"{kind} {seed}")
    if chair:
        chosen = chosen.model_copy(update={"roles": chosen.roles | {"chair": (chair,)}})
    palette, number = chosen.palettes[seed % len(chosen.palettes)], random.randrange(60)
    colours = (
        RoomColours(library, palette, kind, number)
        if style
        else OfficeColours(library, layout, room, kind, number)
    )
    return Furnisher(Inventory(library.catalog, chosen, seed), kind, colours, random)


def _parts(box: Region) -> Iterator[Region]:
    across, down = math.ceil(box.cols / _LARGEST_PART[0]), math.ceil(box.rows / _LARGEST_PART[1])
    cols, rows = box.cols // across, box.rows // down
    return (
        Region(box.col + c * cols, box.row + r * rows, cols, rows)
        for r, c in product(range(down), range(across))
    )


def _arrange(draft: Draft, furnisher: Furnisher, part: Region) -> int:
    """With as many seats as fill it best."""
    for_work = furnisher.kind == WORK
    if for_work and not rectangle(part._replace(row=part.row + part.rows, rows=1)) & ~draft.hidden:
        # The row that a front wall hides will do for the last aisle, unless a door opens on it.
        part = part._replace(rows=part.rows + 1)
    most = min(
        part.cols * part.rows // _TILES_PER_SEAT,
        _MOST_SEATS if for_work else furnisher.recipe.seats[1],
    )
    choices = []
    for seats in range(most, 0, -1):
        found = furnisher.arrangements(seats, within=part)
        if best := best_fit(found, part.cols, part.rows):
            choices.append(best)
        if len(choices) == 3:
            break
    worth = _SEAT_WORTH * for_work

    def badness(choice: Arrangement) -> float:
        # A doorway may cost a group its place, which only a trial shows.
        seats = furnisher.arrange(draft.copy(), choice, part)
        return choice.cost(part.cols, part.rows) - worth * seats + _LOST_SEAT * (choice.seats - seats)

    best = min(choices, key=badness, default=None)
    return furnisher.arrange(draft, best, part) if best else 0


def _squeeze_in(draft: Draft, furnisher: Furnisher, room: TileSet, *, needed: bool) -> None:
    """For a room too small for rows with aisles all round: one group, and in an empty one more desks."""
    for_work, was_empty = furnisher.kind == WORK, not draft.solid & room
    if furnisher.recipe.fittings:
        # A kitchen needs its back wall for a counter more than it needs a table.
        room &= ~moved(draft.walls, DOWN)
    names = furnisher.recipe.main + furnisher.recipe.fallback
    groups = furnisher.main_groups(names + _SMALL_DESKS if for_work else names)
    seating = sorted((group for group in groups if group.seats), key=lambda group: -group.screens)
    add = add_by_computers if for_work else add_in_middle
    if not any(add(draft, furnisher, group, room) for group in seating) and needed:
        raise AssetError(_NO_ROOM_FOR_DESK if seating else _NO_DESK)
    for name in _DESKS if for_work and was_empty else ():
        while (
            (group := furnisher.group(name))
            and group.is_workplace
            and add_by_computers(draft, furnisher, group, room)
        ):
            pass
