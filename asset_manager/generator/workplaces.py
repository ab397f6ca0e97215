"""The desks that a room already has, as groups that can be placed again."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from itertools import permutations

from asset_manager.furniture.catalog import Catalog
from asset_manager.generator.groups import Group, Piece, overlap
from asset_manager.generator.room_kinds import standing_on
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.fitting import desks_under, tile_of
from asset_manager.office.edits.grouping import touching
from asset_manager.office.edits.lines import desks_of_chairs
from asset_manager.office.pathfinding import TileSet

_Shape = tuple[tuple[str, int, int], ...]
"""The types of a group's pieces, with their places in it."""


def workplaces_in(layout: Layout, catalog: Catalog, room: TileSet) -> dict[Group, list[Tile]]:
    """Desks with their computers and chairs, and where they are: first as groups, then one by one.

    Of each, the kind that seats the most people in the room comes first. Mugs and the like are left out.
    """
    under = desks_under(layout, catalog)
    pieces = _pieces_in(layout, catalog, room, under)
    groups, corners = dict[_Shape, Group](), defaultdict[_Shape, list[Tile]](list)
    for sets in (touching(layout, catalog, pieces), _by_desk(layout, catalog, pieces, under)):
        found, seats = {}, Counter[_Shape]()
        for indexes in sets:
            group, corner = _group([pieces[index] for index in indexes])
            if _is_equipped(group) and not overlap(group.pieces):
                shape = tuple(sorted((entry.id, col, row) for entry, col, row in group.pieces))
                found[shape] = group
                corners[shape].append(corner)
                seats[shape] += len(group.seats)
        groups |= {shape: found[shape] for shape, _ in seats.most_common()}
    return {group: corners[shape] for shape, group in groups.items()}


def missing_parts(layout: Layout, catalog: Catalog, room: TileSet) -> Iterator[tuple[Group, Tile]]:
    """What a group of desks lacks to be like a larger one of its room, and where that goes."""
    pieces = _pieces_in(layout, catalog, room, desks_under(layout, catalog))
    groups = [[pieces[index] for index in indexes] for indexes in touching(layout, catalog, pieces)]
    for part, model in permutations(sorted(groups, key=len, reverse=True), 2):
        own = set(map(_role, part))
        for piece in (piece for piece in model if piece.entry is part[0].entry):
            cols, rows = part[0].col - piece.col, part[0].row - piece.row
            whole = [Piece(entry, col + cols, row + rows) for entry, col, row in model]
            if own < set(map(_role, whole)):
                group, corner = _group([each for each in whole if _role(each) not in own])
                if _is_equipped(group):
                    yield group, corner


def _role(piece: Piece) -> tuple[str, int, int]:
    """Any computer will do for another."""
    entry, col, row = piece
    return "" if entry.is_computer else entry.id, col, row + entry.background_tiles


def _pieces_in(layout: Layout, catalog: Catalog, room: TileSet, on_desks: Container[int]) -> dict[int, Piece]:
    return {
        index: Piece(entry, *tile_of(placed))
        for index, placed, entry in standing_on(layout, catalog, room)
        if entry.is_desk or entry.is_chair or (entry.is_computer and index in on_desks)
    }


def _by_desk(
    layout: Layout, catalog: Catalog, pieces: dict[int, Piece], under: dict[int, int]
) -> Iterator[list[int]]:
    desk_of = desks_of_chairs(layout, catalog) | under
    for desk, piece in pieces.items():
        if piece.entry.is_desk:
            yield sorted({desk, *(index for index in pieces if desk_of.get(index) == desk)})


def _is_equipped(group: Group) -> bool:
    """A chair that only has a view of somebody else's computer makes no desk."""
    return group.is_workplace and sum(piece.entry.is_computer for piece in group.pieces) >= len(group.seats)


def _group(pieces: list[Piece]) -> tuple[Group, Tile]:
    left, top = min(piece.col for piece in pieces), min(piece.row for piece in pieces)
    moved = tuple(Piece(entry, col - left, row - top) for entry, col, row in pieces)
    return Group("", moved, (None,) * len(moved)), (left, top)
