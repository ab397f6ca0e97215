"""The problems of an office's furniture and seats."""

from collections import defaultdict
from collections.abc import Iterator

from asset_manager.checks.keys import DROPPED_TYPES
from asset_manager.checks.problem import ADD_ITS_PACK, Findings, Fix, Problem, join_names
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import Layout, Placement, new_uid
from asset_manager.office.placement import Position, footprint, ground_refusal, known_placements, solid_tiles
from asset_manager.office.reachability import cut_off_groups, unreachable
from asset_manager.office.seats import Seat


def check_placements(layout: Layout, catalog: Catalog) -> Findings:
    yield from _types(layout, catalog)
    yield from _uids(layout, catalog)
    yield from _positions(layout, catalog)
    yield from _seats(layout, catalog)


def _named(placed: Placement, catalog: Catalog) -> str:
    """By its name in the Library and its type in the file."""
    name = catalog.name_of(placed.type)
    subject = name if name == placed.type else f"{name} ({placed.type})"
    return f"{subject} at {placed.col:g},{placed.row:g}"


def _types(layout: Layout, catalog: Catalog) -> Findings:
    by_type: dict[str, list[int]] = defaultdict(list)
    for index, placed in enumerate(layout.furniture):
        by_type[placed.type].append(index)
    for name, indexes in by_type.items():
        yield None if catalog.get(name) else _unknown_type(layout, catalog, name, indexes)


def _unknown_type(layout: Layout, catalog: Catalog, name: str, indexes: list[int]) -> Problem:
    subject = _named(layout.furniture[indexes[0]], catalog) + (
        f" (and {len(indexes) - 1} more)" if indexes[1:] else ""
    )
    cause, remedy = f"{subject} is in no loaded pack, so it is not drawn.", ADD_ITS_PACK
    fix = None
    if claims := catalog.claims(name):
        item, sprite = claims[-1]
        cause = f"{subject} is not drawn: {item.sprite_error(sprite)}."
        remedy = f"Mend the item in the folder {item.folder}."
    elif meant := catalog.get(name.upper()) or catalog.default_variant(name):
        cause, remedy = f"{subject} is no sprite's id, so it is not drawn.", f'Set "type" to {meant.id}.'
        fix = _retype(name, meant.id)
    elif name in DROPPED_TYPES:
        cause, remedy = f"{subject} is of an old type, which Pixel Agents drops.", "Replace it, or delete it."
    return Problem("unknown-type", cause, remedy, placement=indexes[0], fix=fix)


def _retype(old: str, new: str) -> Fix:
    def apply(layout: Layout) -> Layout:
        return layout.with_(
            furniture=tuple(p.with_(type=new) if p.type == old else p for p in layout.furniture)
        )

    return Fix(f"Use {new}", apply)


def _uids(layout: Layout, catalog: Catalog) -> Iterator[Problem]:
    by_uid: dict[str, list[int]] = defaultdict(list)
    for index, placed in enumerate(layout.furniture):
        by_uid[placed.uid].append(index)
    for uid, indexes in by_uid.items():
        if again := indexes[1:] if uid else indexes:
            names = join_names((_named(layout.furniture[index], catalog) for index in indexes), most=3)
            start = f'The uid "{uid}" is shared by {names}' if uid else f'There is no "uid" on {names}'
            cause = f"{start}; Pixel Agents tells furniture and seats apart by it."
            yield Problem("duplicate-uid", cause, "Give each its own.", placement=again[0], fix=_renew(again))


def _renew(indexes: list[int]) -> Fix:
    def apply(layout: Layout) -> Layout:
        furniture, taken = list(layout.furniture), {placed.uid for placed in layout.furniture}
        for index in indexes:
            furniture[index] = furniture[index].with_(uid=new_uid(taken))
        return layout.with_(furniture=tuple(furniture))

    return Fix("Give new uids", apply)


def _positions(layout: Layout, catalog: Catalog) -> Findings:
    on_grid: list[tuple[int, Placement, Entry]] = []
    desks: set[Position] = set()
    for index, placed, entry in known_placements(layout, catalog):
        if placed.col % 1 or placed.row % 1:
            cause = f"{_named(placed, catalog)} lies between tiles, so agents walk through it."
            yield Problem("between-tiles", cause, "Move it onto whole tiles.", placement=index)
            continue
        on_grid.append((index, placed, entry))
        if entry.is_desk:
            desks.update(footprint(entry, placed.col, placed.row))
        if refusal := ground_refusal(layout, entry, int(placed.col), int(placed.row)):
            cause = f"{_named(placed, catalog)} could not be placed there: {refusal}"
            yield Problem("stranded", cause, "Move it, or change the ground under it.", placement=index)
        yield None
    # Whatever stands on a desk could have been put there last, so it is in nothing's way.
    occupied: dict[Position, Placement] = {}
    for index, placed, entry in on_grid:
        solid = solid_tiles(entry, placed.col, placed.row)
        positions = [tile for tile in solid if tile[1] >= 0 and not (entry.on_surfaces and tile in desks)]
        if other := next((occupied[tile] for tile in positions if tile in occupied), None):
            cause = f"{_named(placed, catalog)} overlaps {_named(other, catalog)}."
            yield Problem("overlap", cause, "Move one of them.", placement=index)
        occupied.update(dict.fromkeys(positions, placed))
        yield None


def _seats(layout: Layout, catalog: Catalog) -> Findings:
    def named(seat: Seat) -> str:
        return _named(layout.furniture[seat.chair].with_(col=seat.col, row=seat.row), catalog)

    reach = unreachable(layout, catalog)
    for seat in reach.boxed_in:
        # A chair off the floor or between tiles has been reported as that.
        if not (seat.col % 1 or seat.row % 1) and layout.is_floor(int(seat.col), int(seat.row)):
            cause = f"The seat of {named(seat)} is boxed in, so no agent can walk to it."
            yield Problem("unreachable-seat", cause, "Clear a tile beside it.", placement=seat.chair)
    for (first, *others), blocker in cut_off_groups(layout, catalog, reach):
        subject = f"The seat of {named(first)} " + (f"and {len(others)} more are" if others else "is")
        cause, remedy = (
            f"{subject} cut off from the main floor.",
            f"Open a way to {'them' if others else 'it'}.",
        )
        if blocker is not None:
            cause = f"{subject} cut off from the main floor by {_named(layout.furniture[blocker], catalog)}."
            remedy = "Move that, or open another way."
        yield Problem(
            "unreachable-seat", cause, remedy, placement=first.chair if blocker is None else blocker
        )
