"""Decorating the floor and the walls that rooms have gained."""

from asset_manager.furniture.entry import Entry
from asset_manager.generator.decorating import decorate
from asset_manager.generator.draft import Draft
from asset_manager.generator.furnisher import Furnisher
from asset_manager.generator.groups import Group
from asset_manager.generator.items import recipe_item
from asset_manager.generator.room_kinds import guess_kind
from asset_manager.generator.rooms import draft_of, room_furnisher
from asset_manager.generator.styles import WORK, shared_roles
from asset_manager.generator.tile_sets import UP, moved, rectangle, runs, tile_set
from asset_manager.layout.model import Layout
from asset_manager.office.edits.rooms import Rooms
from asset_manager.office.pathfinding import TileSet
from asset_manager.packs.library import Library

_BARE_GAIN, _BARE_WALL = 16, 4
_ENOUGH_PLANTS = 3
_LEFT_OUT = dict.fromkeys(
    ("fittings", "beside_desks", "wall_first", "wall_ends", "wall_fillers", "outer_wall"), ()
)
_SCENES = ("back", "back_ends", "sides", "front", "islands")


def with_gained_floor_filled(
    before: Layout, after: Layout, library: Library, seed: int, *, for_desks: bool = True
) -> Layout:
    """Only in rooms that have furniture, and with nothing large that they have already.

    If they have grown `for_desks`, the open floor of a room for work is kept for the next ones.
    """
    catalog, draft = library.catalog, draft_of(after, library.catalog)
    room_of = {i: room for room in Rooms(before).rooms for i in room.furniture(before, catalog)}
    for room in Rooms(after).rooms:
        inside = room.furniture(after, catalog)
        was = max(filter(None, map(room_of.get, inside)), key=lambda each: len(each.tiles), default=None)
        if was and len(room.tiles) - len(was.tiles) >= _BARE_GAIN:
            tiles, kind = tile_set(room.tiles), guess_kind(after, catalog, room.tiles)
            furnisher = room_furnisher(after, library, tiles, kind, seed, None)
            entries = [entry for index in inside if (entry := catalog.get(after.furniture[index].type))]
            present = {recipe_item(catalog, entry.item) for entry in entries}
            # A group draws anew for a role, so one with a table for tennis may come with a second for pool.
            present.update(
                *(r.items for r in shared_roles().roles.values() if not present.isdisjoint(r.items))
            )
            scenes = {key: _new_to(present, getattr(furnisher.recipe, key), furnisher) for key in _SCENES}
            # A bare wall would else get something at any price, even a second clock.
            hangings, unique = furnisher.recipe.wall_middle, present.difference(shared_roles().repeatable)
            scenes["wall_middle"] = _new_to(unique, hangings + furnisher.recipe.wall_ends, furnisher)
            if sum(map(_is_plant, entries)) >= _ENOUGH_PLANTS:
                # Each growth would else add one more to a row of them.
                scenes["sides"] = tuple(n for n in scenes["sides"] if not _is_greenery(furnisher.group(n)))
                furnisher.recipe = furnisher.recipe.with_keys({"filled_corners": (0, 0)})
            if kind == WORK and for_desks:
                scenes["islands"] = ()
            furnisher.recipe = furnisher.recipe.with_keys(_LEFT_OUT | scenes | {"runner": False})
            _keep_gaps(draft, tiles, is_wider=room.box.cols > was.box.cols)
            decorate(draft, furnisher, tiles)
    return draft.layout


def _keep_gaps(draft: Draft, room: TileSet, *, is_wider: bool) -> None:
    """Only a long bare stretch of a wall that has grown takes more, or each growth would crowd the wall."""
    for stretch in runs(moved(room, UP) & draft.walls & ~draft.blocking_walls):
        if stretch.cols < _BARE_WALL or not is_wider:
            draft.blocking_walls |= rectangle(stretch)


def _new_to(items: set[str], names: tuple[str, ...], furnisher: Furnisher) -> tuple[str, ...]:
    """The groups whose pieces are not among these items, small ones on the floor aside."""
    return tuple(
        name
        for name in names
        if (group := furnisher.group(name))
        and items.isdisjoint(e.item for e, _, _ in group.pieces if e.on_walls or e.solid_size != (1, 1))
    )


def _is_plant(entry: Entry) -> bool:
    return entry.category == "decor" and not (entry.on_walls or entry.on_surfaces)


def _is_greenery(group: Group | None) -> bool:
    return group is not None and all(_is_plant(piece.entry) for piece in group.pieces)
