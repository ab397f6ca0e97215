"""Furnishing one room of any office. A room is any set of floor tiles."""

import math
from collections.abc import Collection, Iterator
from itertools import chain, combinations, product
from random import Random
from statistics import mode

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.generator.arrangements import Arrangement
from asset_manager.generator.colours import RoomColours
from asset_manager.generator.decorating import decorate
from asset_manager.generator.draft import Draft
from asset_manager.generator.furnisher import Furnisher
from asset_manager.generator.items import Inventory
from asset_manager.generator.matching import usual_chair
from asset_manager.generator.office_colours import OfficeColours
from asset_manager.generator.single_groups import add_by_computers, add_in_middle
from asset_manager.generator.styles import KITCHEN, LOUNGE, WORK, choose_style, shared_roles, window_items
from asset_manager.generator.tile_sets import (
    DOWN,
    UP,
    around,
    largest_rectangle,
    moved,
    rectangle,
    tile_set,
)
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.doors import front_doors
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import ground_look
from asset_manager.office.edits.rooms import WIDEST_DOORWAY, Rooms
from asset_manager.office.pathfinding import TileSet, beside, floor_of, tiles_in
from asset_manager.office.placement import known_placements
from asset_manager.packs.library import Library

FURNISHED_KINDS = (WORK, "meeting", KITCHEN, LOUNGE)
_LARGEST_PART = (17, 14)
"""A larger floor is arranged in parts."""
_LARGE_ROOM = 64
_MAIN_FLOOR = 0.7
_TILES_PER_SEAT = 9
_MOST_SEATS = 14
_FEW_DESKS = 2
"""Where rows with aisles all round seat no more than this, desks against the walls may do better."""
_SEAT_WORTH = 0.2
"""On the scale of `Arrangement.cost`. Whoever asks for a room for work wants desks more than air."""
_RUG_WORTH, _LOUNGE_RUG_WORTH = 0.45, 0.7
"""A rug fills floor too, but only a smaller group may leave room for it. A lounge can spare the seats."""
_LOST_SEAT = 0.2
"""A group that is left out leaves a gap in its row."""
DESKS, SMALL_DESKS = ("desk", "facing_desk"), ("small_desk", "side_desk")
_NO_ROOM_FOR_DESK = "There is no room here for a desk, its chair and a way to it. Clear or enlarge the room."
NO_DESK = "A place to work takes a desk, a chair and a computer, and the open packs lack one of them."


def furnish_room(
    layout: Layout,
    library: Library,
    tiles: Collection[Tile],
    kind: str,
    seed: int = 0,
    style: str | None = None,
    model: Layout | None = None,
) -> Layout:
    """Adds furniture, rugs and things on the walls around what is there, and deletes nothing.

    Without a style, the seed picks one, and new furniture takes the tints, windows and desk chairs of the
    `model`. That is the office itself, or what it was before the room was cleared.
    """
    draft, room = draft_of(layout, library.catalog), room_floor(layout, tiles)
    # At every other Shuffle, the chairs are of another kind.
    has_own_chairs = kind == WORK and not (style or seed % 2)
    chair = usual_chair(model or layout, library.catalog, room) if has_own_chairs else None
    furnisher = room_furnisher(model or layout, library, room, kind, seed, style, chair)
    if (room & ~draft.hidden).bit_count() >= _LARGE_ROOM:
        furnisher.recipe = furnisher.recipe.with_keys(furnisher.recipe.large)
    left, seats = _main_floor(layout, room & ~draft.hidden) & ~around(draft.solid & room & ~draft.hidden), 0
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


def draft_of(layout: Layout, catalog: Catalog) -> Draft:
    rooms = Rooms(layout)
    thresholds = tile_set(rooms.doorway_tiles) | front_doors(layout)
    # The wall beside a door in a front wall hides a row, which so looks like a part of the doorway.
    thresholds |= moved(tile_set(rooms.doorway_tiles), UP) & floor_of(layout)
    # Where a corridor runs into a room, there is no gap in a wall.
    for one, other in combinations([tile_set(room.tiles) for room in rooms.rooms], 2):
        if (border := one & beside(other)).bit_count() <= WIDEST_DOORWAY:
            thresholds |= border
    return Draft(layout, catalog, thresholds)


def room_floor(layout: Layout, tiles: Collection[Tile]) -> TileSet:
    if not (room := tile_set(tiles) & floor_of(layout)):
        raise AssetError("There is no floor here.")
    return room


def room_furnisher(
    layout: Layout,
    library: Library,
    room: TileSet,
    kind: str,
    seed: int,
    style: str | None,
    chair: str | None = None,
    *,
    crowded: bool = False,
) -> Furnisher:
    chosen, random = choose_style(style, seed), Random(f"{kind} {seed}")
    if not style:
        chosen = chosen.model_copy(update={"roles": chosen.roles | _own_windows(layout)})
    palette, number = chosen.palettes[seed % len(chosen.palettes)], random.randrange(60)
    colours = (
        RoomColours(library, palette, kind, number)
        if style
        else OfficeColours(library, layout, room, kind, number)
    )
    inventory = Inventory(library.catalog, chosen, seed, crowded=crowded)
    if chair:
        inventory.keep_to(chair, {entry.item for _, _, entry in known_placements(layout, library.catalog)})
    return Furnisher(inventory, kind, colours, random)


def _own_windows(layout: Layout) -> dict[str, tuple[str, ...]]:
    """As a role, so that it is not day in one room and night in the next. With none, it is day."""
    kinds = window_items()
    own = [placed.type for placed in layout.furniture if placed.type in kinds]
    return {"window": (mode(own),) if own else shared_roles().roles["window"].items}


def _main_floor(layout: Layout, room: TileSet) -> TileSet:
    """Without a strip of another floor along its edge, on which a table or a rug would stand by half."""
    if not (looks := {tile: ground_look(layout, *tile) for tile in tiles_in(room)}):
        return room
    usual = mode(looks.values())
    main = room & rectangle(Region.around([tile for tile, look in looks.items() if look == usual]))
    return main if main.bit_count() >= _MAIN_FLOOR * room.bit_count() else room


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
        fitting = (c for c in found if c.fits(part.cols, part.rows))
        if few := sorted(fitting, key=lambda c: c.cost(part.cols, part.rows))[: 1 if for_work else 2]:
            choices.append(few)
        if len(choices) == (3 if for_work else 4):
            break

    rug_worth = _LOUNGE_RUG_WORTH if furnisher.kind == LOUNGE else _RUG_WORTH

    def badness(choice: Arrangement) -> float:
        # A doorway may cost a group its place, which only a trial shows.
        seats = furnisher.arrange(trial := draft.copy(), choice, part)
        merit = _SEAT_WORTH * seats if for_work else rug_worth * (trial.rugs != draft.rugs)
        return choice.cost(part.cols, part.rows) - merit + _LOST_SEAT * (choice.seats - seats)

    best = min(chain(*choices), key=badness, default=None)
    return furnisher.arrange(draft, best, part) if best else 0


def _squeeze_in(draft: Draft, furnisher: Furnisher, room: TileSet, *, needed: bool) -> None:
    """For a room too small for rows with aisles all round: one group, and in an empty one more desks."""
    for_work, was_empty = furnisher.kind == WORK, not draft.solid & room
    if furnisher.recipe.fittings:
        # A kitchen needs its back wall for a counter more than it needs a table.
        room &= ~moved(draft.walls, DOWN)
    names = furnisher.recipe.main + furnisher.recipe.fallback
    groups = furnisher.main_groups(names + SMALL_DESKS if for_work else names)
    seating = sorted((group for group in groups if group.seats), key=lambda group: -group.screens)
    add = add_by_computers if for_work else add_in_middle
    seating += furnisher.main_groups(furnisher.recipe.squeezed)
    # Nothing is left of a kitchen that has only the row for its counter.
    if not (room and any(add(draft, furnisher, group, room) for group in seating)) and needed:
        raise AssetError(_NO_ROOM_FOR_DESK if seating else NO_DESK)
    for name in DESKS if for_work and was_empty else ():
        while (
            (group := furnisher.group(name))
            and group.is_workplace
            and add_by_computers(draft, furnisher, group, room)
        ):
            pass
