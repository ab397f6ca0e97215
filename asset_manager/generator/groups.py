"""Furniture that belongs together, such as a desk with its computer and chair."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from typing import NamedTuple

from asset_manager.art.characters import Direction
from asset_manager.furniture.entry import Entry
from asset_manager.generator.tile_sets import LEFT, RIGHT, bounds, tile_set
from asset_manager.layout.model import Placement, Tile
from asset_manager.office.pathfinding import TileSet
from asset_manager.office.placement import footprint, solid_tiles
from asset_manager.office.seats import Seat, seats_among, tiles_ahead

Spot = tuple[str, int, int]
"""Name, column and row of a small thing that may stand on a desk."""
Look = tuple[int, int, int]
"""A group's width, seats and lit screens."""


class Piece(NamedTuple):
    """An entry with the top-left of its footprint."""

    entry: Entry
    col: int
    row: int


@dataclass(frozen=True, eq=False)
class Group:
    """Pieces whose footprints begin at column 0 and row 0."""

    text: str
    """As it is written, with its alternatives settled."""
    pieces: tuple[Piece, ...]
    colours: tuple[str | None, ...]
    """Of each piece, if it has one of its own."""
    desk_spots: tuple[Spot, ...] = ()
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
