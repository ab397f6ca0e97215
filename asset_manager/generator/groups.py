"""Furniture that belongs together, such as a desk with its computer and chair."""

import re
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import compress
from random import Random
from typing import NamedTuple

from asset_manager.art.characters import Direction
from asset_manager.furniture.entry import Entry
from asset_manager.generator.items import ItemPicker
from asset_manager.generator.tile_sets import LEFT, RIGHT, bounds, tile_set
from asset_manager.layout.model import Placement, Tile
from asset_manager.office.pathfinding import TileSet
from asset_manager.office.placement import footprint, solid_tiles
from asset_manager.office.seats import Seat, seats_among, tiles_ahead
from asset_manager.office.table_tops import misses_top

_SLOT = re.compile(r"(\w+)(?::(front|back|left|right))?(#[0-9a-f]{6})?(\?)?(?: (\d+) (\d+))?")
_CHOICE = re.compile(r"\(([^()]*)\)")
_DESK = "desk"
_OPPOSITE = {"left": "right", "right": "left"}

_Spot = tuple[str, int, int]
Look = tuple[int, int, int]
"""A group's width, seats and lit screens."""


class Piece(NamedTuple):
    """An entry with the top-left of its footprint."""

    entry: Entry
    col: int
    row: int


class Slot(NamedTuple):
    """One term of a written group. `at` is the top-left solid tile; None is right of the one before."""

    name: str
    view: str
    colour: str | None
    optional: bool
    at: Tile | None


@dataclass(frozen=True, eq=False)
class Group:
    """Pieces whose footprints begin at column 0 and row 0."""

    text: str
    """As it is written, with its alternatives settled."""
    pieces: tuple[Piece, ...]
    colours: tuple[str | None, ...]
    """Of each piece, if it has one of its own."""
    desk_spots: tuple[_Spot, ...] = ()
    """Name, column and row of the small things that may stand on its desks."""
    mirrored: bool = False
    name: str = ""
    """What the recipe calls it."""

    @cached_property
    def cols(self) -> int:
        return max(piece.col + piece.entry.footprint_w for piece in self.pieces)

    @cached_property
    def rows(self) -> int:
        return max(piece.row + piece.entry.footprint_h for piece in self.pieces)

    @cached_property
    def solid(self) -> TileSet:
        return tile_set(position for piece in self.pieces for position in solid_tiles(*piece))

    @cached_property
    def covered(self) -> TileSet:
        return _footprints(self.pieces)

    @cached_property
    def electronics(self) -> TileSet:
        return _footprints(piece for piece in self.pieces if piece.entry.category == "electronics")

    @cached_property
    def stools(self) -> TileSet:
        """The seats that have no direction of their own, and so face a desk beside them."""
        return _footprints(p for p in self.pieces if p.entry.is_chair and not p.entry.orientation)

    @cached_property
    def seats(self) -> list[Seat]:
        return seats_among(
            [
                (index, Placement.of(type=entry.id, col=col, row=row), entry)
                for index, (entry, col, row) in enumerate(self.pieces)
            ]
        )

    @cached_property
    def screens(self) -> int:
        """How many sitters have their back to us, and so show their screen."""
        return sum(seat.facing == Direction.UP for seat in self.seats)

    @cached_property
    def look(self) -> Look:
        """Groups of different names can come out alike."""
        return self.cols, len(self.seats), self.screens

    @property
    def has_wall_desk(self) -> bool:
        """Whether its back row has no seat, and a desk whose sitter would face a wall behind it."""
        back = bounds(self.solid).row
        is_faced = any((seat.row, seat.facing) == (back + 1, Direction.UP) for seat in self.seats)
        return is_faced and all(seat.row > back for seat in self.seats)

    @property
    def hides_a_stool(self) -> bool:
        """Behind a screen, which makes its desk look as if it had no seat."""
        return bool(self.stools & self.electronics)

    @property
    def is_workplace(self) -> bool:
        """Whether it has seats, and each faces a computer."""
        return bool(self.seats) and all(
            tile_set(tiles_ahead(s.col, s.row, s.facing)) & self.electronics for s in self.seats
        )

    def without(self, items: Container[str]) -> "Group":
        kept = [piece.entry.item not in items for piece in self.pieces]
        if all(kept):
            return self
        return replace(
            self, pieces=tuple(compress(self.pieces, kept)), colours=tuple(compress(self.colours, kept))
        )

    def can_replace(self, other: "Group") -> bool:
        """Whether it has the same size and seats."""
        one, two = ((g.cols, g.rows, len(g.seats), g.screens, g.is_workplace) for g in (self, other))
        return one == two


def settled(text: str, random: Random) -> str:
    """With one alternative in place of each (ONE | OTHER), from the innermost out."""
    while "(" in text:
        text, found = _CHOICE.subn(lambda choice: random.choice(choice[1].split("|")).strip(), text)
        if not found:
            raise ValueError(f"A bracket in the group {text!r} is not closed")
    return text


def build_group(text: str, picker: ItemPicker, *, mirrored: bool = False, name: str = "") -> Group | None:
    """None if it is empty, or an item is missing or has a shape that the group has no room for."""
    pieces: list[Piece] = []
    positions: list[_Spot] = []
    # Those that lack the views or the shape which the recipes are written for.
    odd_desks: list[Piece] = []
    next_col = 0
    for slot in parse_group(text):
        col, row = slot.at or (next_col, 0)
        if slot.optional:
            positions.append((slot.name, -col - 1 if mirrored else col, row))
            continue
        entry = picker.pick(slot.name, _OPPOSITE.get(slot.view, slot.view) if mirrored else slot.view)
        if entry is None or min(entry.solid_size) < 1:
            return None
        next_col = col + entry.footprint_w
        top = row - (entry.footprint_h - 1 if entry.on_walls else entry.background_tiles)
        pieces.append(Piece(entry, -next_col if mirrored else col, top))
        if slot.name == _DESK and (entry.orientation is None or min(entry.solid_size) > 1):
            odd_desks.append(pieces[-1])
    if not pieces or (odd_desks and not _suits_any_desk(pieces)):
        return None
    for desk in odd_desks:
        pieces, positions = _fitted(desk, pieces, positions)
    left, top = min(piece.col for piece in pieces), min(piece.row for piece in pieces)
    pieces = [Piece(entry, col - left, row - top) for entry, col, row in pieces]
    pieces = [off_edge(piece, pieces) for piece in pieces]
    if overlap(pieces):
        return None
    spots = tuple((item, col - left, row - top) for item, col, row in positions)
    colours = tuple(slot.colour for slot in parse_group(text) if not slot.optional)
    # A place to work needs its computer, however that is drawn.
    has_seat = any(piece.entry.is_chair for piece in pieces)
    adrift = {
        p.entry.item for p in pieces if not (has_seat and p.entry.is_computer) and misses_top(p, pieces)
    }
    return Group(text, tuple(pieces), colours, spots, mirrored, name).without(adrift)


def _suits_any_desk(pieces: Sequence[Piece]) -> bool:
    """A desk with drawers would be an odd table for meals, and would not join up with another kind."""
    kinds = {piece.entry.item for piece in pieces if piece.entry.is_desk}
    return len(kinds) == 1 and any(piece.entry.is_computer for piece in pieces)


def _fitted(desk: Piece, pieces: list[Piece], spots: list[_Spot]) -> tuple[list[Piece], list[_Spot]]:
    """A desk of two rows reaches back from its place if it can, and its things go where it has a top."""
    if desk.entry.solid_size[1] != 2:
        return pieces, spots
    standing = {tile for p in pieces if p is not desk and not p.entry.on_surfaces for tile in solid_tiles(*p)}
    back = desk._replace(row=desk.row - 1)
    fitted = back if standing.isdisjoint(solid_tiles(*back)) else desk
    tiles, step = set(solid_tiles(*desk)), int(fitted is desk)
    riders = [p for p in pieces if p.entry.on_surfaces and tiles.intersection(solid_tiles(*p))]
    # The front row comes first, since a top seldom reaches the back of the other.
    step -= any(misses_top(p._replace(row=p.row + step), [fitted]) for p in riders)
    return (
        [fitted if p is desk else p._replace(row=p.row + step * (p in riders)) for p in pieces],
        [(name, col, row + step * ((col, row) in tiles)) for name, col, row in spots],
    )


def leaning(entry: Entry) -> Tile:
    """Art in one half of its tile, as the mug's is, would hang over a desk's edge on that side."""
    left, _, right, _ = entry.image().getbbox() or (0, 0, entry.width, 0)
    return RIGHT if left * 2 >= entry.width else LEFT if right * 2 <= entry.width else (0, 0)


def off_edge(piece: Piece, pieces: Sequence[Piece]) -> Piece:
    """A small thing that would hang over its table's edge moves in, if the next tile is free."""
    if not piece.entry.on_surfaces or piece.entry.is_computer or not (way := leaning(piece.entry)[0]):
        return piece
    tops = {tile for other in pieces if other.entry.is_desk for tile in solid_tiles(*other)}
    free = tops - {tile for other in pieces if other.entry.on_surfaces for tile in solid_tiles(*other)}
    outer, inner = (piece._replace(col=piece.col + side) for side in (way, -way))
    return inner if tops.isdisjoint(solid_tiles(*outer)) and free.issuperset(solid_tiles(*inner)) else piece


@lru_cache(maxsize=2000)
def parse_group(text: str) -> list[Slot]:
    slots = []
    for term in filter(None, map(str.strip, text.split(","))):
        if not (match := _SLOT.fullmatch(term)):
            raise ValueError(f"{term!r} in the group {text!r} is not NAME[:VIEW][#RRGGBB][?] [COL ROW]")
        name, view, colour, optional, col, row = match.groups()
        slots.append(
            Slot(name, view or "front", colour, bool(optional), (int(col), int(row)) if col else None)
        )
    return slots


def _footprints(pieces: Iterable[Piece]) -> TileSet:
    return tile_set(position for piece in pieces for position in footprint(*piece))


def overlap(pieces: Sequence[Piece]) -> bool:
    desks, taken = _footprints(piece for piece in pieces if piece.entry.is_desk), 0
    for piece in pieces:
        solid = tile_set(solid_tiles(*piece)) & ~(desks if piece.entry.on_surfaces else 0)
        if solid & taken:
            return True
        taken |= solid
    return False
