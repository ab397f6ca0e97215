"""Adding a number of desks to the free floor of a room."""

from collections.abc import Collection
from contextlib import suppress
from itertools import cycle, islice

from asset_manager.errors import AssetError
from asset_manager.generator.decorating import decorate
from asset_manager.generator.draft import Draft
from asset_manager.generator.furnisher import Furnisher
from asset_manager.generator.groups import Group
from asset_manager.generator.matching import usual_chair
from asset_manager.generator.rooms import DESKS, NO_DESK, SMALL_DESKS, draft_of, room_floor, room_furnisher
from asset_manager.generator.single_groups import add_by_computers, add_to_group, squeeze_in_middle
from asset_manager.generator.styles import WORK
from asset_manager.generator.tile_sets import largest_rectangle, tile_set
from asset_manager.generator.workplaces import missing_parts, workplaces_in
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.rooms import Rooms
from asset_manager.office.pathfinding import TileSet
from asset_manager.packs.library import Library

_DRAWS = 3
_SHARED_DESKS = (4, 3, 2)
"""The seats of the largest group in each try. A large table may leave no room for the rest."""


class NoRoomError(AssetError):
    """The desks that were asked for do not fit."""

    def __init__(self, message: str, fitting: int = 0) -> None:
        super().__init__(message)
        self.fitting = fitting


def add_desks(
    layout: Layout,
    library: Library,
    count: int,
    tiles: Collection[Tile],
    seed: int = 0,
    *,
    squeeze: bool = True,
) -> Layout:
    """Adds exactly this many seats at computers, near those there and best like them.

    It may `squeeze` in small desks where full ones do not fit.
    """
    with suppress(NoRoomError):
        return copy_desks(layout, library, count, tiles, seed)
    return add_recipe_desks(layout, library, count, tiles, seed, squeeze=squeeze)


def add_recipe_desks(
    layout: Layout, library: Library, count: int, tiles: Collection[Tile], seed: int, *, squeeze: bool
) -> Layout:
    """Adds exactly this many seats, at the tables and desks of the recipe for work."""
    room, empty = room_floor(layout, tiles), draft_of(layout, library.catalog)
    most, has_desk, chair = 0, False, usual_chair(layout, library.catalog, room)
    smaller = (SMALL_DESKS, ("small_desk",), ("side_desk",)) if squeeze else ()
    tries: list[tuple[int | None, tuple[str, ...]]] = [(n, DESKS) for n in _SHARED_DESKS if n <= count]
    tries += [(None, names) for names in (DESKS, ("desk",), *smaller)]
    for table_seats, turns in tries:
        draft, furnisher = empty.copy(), room_furnisher(layout, library, room, WORK, seed, None, chair)
        groups = [group for name in turns if (group := furnisher.group(name)) and group.is_workplace]
        has_desk = has_desk or bool(groups)
        tables = _shared_desks(furnisher, table_seats) if table_seats else []
        added = _add_up_to(count, draft, furnisher, {table: [] for table in tables}, room, seed)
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
        raise AssetError(NO_DESK)
    room_for = f"room for only {most} more desk{'s' * (most > 1)}" if most else "no room for more desks"
    raise NoRoomError(f"There is {room_for} here.", most)


def furnish_with_desks(
    layout: Layout, library: Library, count: int, tiles: Collection[Tile], seed: int
) -> Layout:
    """For an empty room: exactly this many seats, in rows if those fit, and decoration around them."""
    room, draft = room_floor(layout, tiles), draft_of(layout, library.catalog)
    furnisher = _sparing_furnisher(layout, library, room, seed)
    box = largest_rectangle(room & ~draft.hidden, 4)
    if not (arranged := box and _in_rows(draft, furnisher, count, box)):
        try:
            arranged = draft_of(add_desks(layout, library, count, tiles, seed), library.catalog)
        except NoRoomError:
            # The room may have been decorated around such a table.
            tables = furnisher.main_groups(furnisher.recipe.added + furnisher.recipe.main)
            if not any(squeeze_in_middle(draft, furnisher, t, room) for t in tables if len(t.seats) == count):
                raise
            arranged = draft
    decorate(arranged, furnisher, room)
    return arranged.layout


def decorated_for_work(layout: Layout, library: Library, tiles: Collection[Tile], seed: int) -> Layout:
    """Around the desks that are there."""
    room, draft = room_floor(layout, tiles), draft_of(layout, library.catalog)
    decorate(draft, _sparing_furnisher(layout, library, room, seed), room)
    return draft.layout


def _sparing_furnisher(layout: Layout, library: Library, room: TileSet, seed: int) -> Furnisher:
    """Sofas in the open floor would take the place of the next desks."""
    furnisher = desk_furnisher(layout, library, room, seed)
    furnisher.recipe = furnisher.recipe.with_keys({"spare_seats": 0, "islands": ()})
    return furnisher


def _in_rows(draft: Draft, furnisher: Furnisher, count: int, box: Region) -> Draft | None:
    """A door, or what stands along the walls, may leave no place for the arrangement that fits best."""
    for _ in range(_DRAWS):
        fitting = (c for c in furnisher.arrangements(count, mixed=False, within=box) if c.fits(*box[2:]))
        for choice in sorted(fitting, key=lambda choice: choice.cost(*box[2:]))[:_DRAWS]:
            if furnisher.arrange(trial := draft.copy(), choice, box) == count:
                return trial
    return None


def copy_desks(layout: Layout, library: Library, count: int, tiles: Collection[Tile], seed: int) -> Layout:
    """Adds exactly this many seats, at desks like those of their room and in line with them.

    Odd seeds never do, so that Shuffle shows other desks too.
    """
    if seed % 2:
        raise NoRoomError("It is the turn of other desks.")
    floor, draft = room_floor(layout, tiles), draft_of(layout, library.catalog)
    for room in (tile_set(each.tiles) for each in Rooms(layout).rooms):
        # Teams that share a room each have their own kind of desk.
        own = (workplaces_in(layout, library.catalog, tiles) for tiles in (room & floor, room))
        if room & floor and (groups := next(filter(None, own), None)):
            furnisher = room_furnisher(layout, library, room, WORK, seed, None)
            for part, at in missing_parts(layout, library.catalog, room & floor):
                if len(part.seats) <= count and add_to_group(draft, furnisher, part, at, room & floor):
                    count -= len(part.seats)
            count -= _add_up_to(count, draft, furnisher, groups, room & floor, seed)
            if not count:
                return draft.layout
    raise NoRoomError("There is no room for more desks like these.")


def desk_furnisher(
    layout: Layout, library: Library, room: TileSet, seed: int, *, crowded: bool = False
) -> Furnisher:
    """With the chairs and the tints of that room, or else of the office."""
    chair = usual_chair(layout, library.catalog, room)
    return room_furnisher(layout, library, room, WORK, seed, None, chair, crowded=crowded)


def _add_up_to(
    count: int, draft: Draft, furnisher: Furnisher, groups: dict[Group, list[Tile]], room: TileSet, seed: int
) -> int:
    """As many of each group in turn as fit, in line with its models if it has any. Returns the seats."""
    added = 0
    for group, models in groups.items():
        seats = len(group.seats)
        while added + seats <= count and add_by_computers(draft, furnisher, group, room, seed, models):
            added += seats
    return added


def _shared_desks(furnisher: Furnisher, most_seats: int) -> list[Group]:
    """The largest first."""
    groups = furnisher.main_groups(furnisher.recipe.added)
    return sorted((g for g in groups if len(g.seats) <= most_seats), key=lambda g: -len(g.seats))
