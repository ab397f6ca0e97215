"""An office while furniture is added to it."""

import math
from collections import Counter, defaultdict

from asset_manager.art.tint import Tint
from asset_manager.furniture.catalog import Catalog
from asset_manager.generator.groups import Group, Piece, leaning
from asset_manager.generator.items import recipe_item
from asset_manager.generator.stand_ins import with_stand_ins
from asset_manager.generator.tile_sets import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    doorway_gaps,
    moved,
    origins,
    rectangle,
    tile_set,
    walls_of,
)
from asset_manager.layout.model import Carpet, Layout, Placement, Tile
from asset_manager.office.edits.fitting import tile_of
from asset_manager.office.edits.furniture import appended
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_carpet, paint_ground
from asset_manager.office.pathfinding import (
    TileSet,
    beside,
    bit,
    floor_of,
    solids_of,
    tiles_in,
    waves,
)
from asset_manager.office.placement import footprint, ground_refusal, known_placements, solid_tiles
from asset_manager.office.seats import Seat, find_seats, tiles_ahead


class Draft:
    """An office that takes only what fits and leaves every doorway, seat and tile within reach."""

    def __init__(self, layout: Layout, catalog: Catalog, thresholds: TileSet = 0) -> None:
        """It finds plain doorways itself. `thresholds` adds others, such as those in thick walls."""
        self._layout, self._catalog = layout, catalog
        self._added: list[Placement] = []
        self._rugs: list[tuple[list[Tile], Carpet]] = []
        self._floors: list[tuple[list[Tile], int, Tint]] = []
        self.scenes: Counter[str] = Counter()
        """How often each scene of the recipes is in the office."""
        self.floor = floor_of(layout)
        self.walls = walls_of(layout)
        self.hidden = self.floor & moved(self.walls, UP)
        """A wall is drawn two tiles high, over the floor behind it."""
        self.thresholds = thresholds | doorway_gaps(self.floor, self.walls)
        self.doorways = self.thresholds | beside(self.thresholds) & self.floor
        """The thresholds, with the tiles before and behind them."""
        self.solid = solids_of(layout, catalog)
        self.rugs = tile_set(
            divmod(i, layout.cols)[::-1] for i, c in enumerate(layout.carpet_tiles or ()) if c
        )
        self.covered = self.desks = self.electronics = self.seats = self._on_desks = 0
        self._desk_ends: dict[Tile, TileSet] = defaultdict(int)
        """By side. Even desks in a row may have a gap between their tops."""
        self.watched = 0
        """The tiles that sitters look at."""
        self.watched_idly = 0
        """Those of them before seats that face no electronics."""
        self.blocking_walls = 0
        """The footprints of what would hide a picture behind it, or is one."""
        self._places: dict[str, list[Piece]] = defaultdict(list)
        """Where each item is in the office."""
        for _, placed, entry in known_placements(layout, catalog):
            self._note(Piece(entry, round(placed.col), round(placed.row)))
        self._note_seats(find_seats(layout, catalog), (0, 0))
        self.placeholders = tile_set(tile_of(p) for p in layout.furniture if not catalog.get(p.type))
        self.covered |= self.placeholders

    def copy(self) -> "Draft":
        return Draft(self.layout, self._catalog, self.thresholds)

    @property
    def layout(self) -> Layout:
        return self.on(self._layout)

    def on(self, ground: Layout) -> Layout:
        """What has been added, in another office that has floor in the same places."""
        layout = with_stand_ins(appended(ground, self._added), self._catalog, len(ground.furniture))
        for floor in self._floors:
            layout = paint_ground(layout, *floor)
        for tiles, carpet in self._rugs:
            layout = paint_carpet(layout, tiles, carpet)
        return layout

    @property
    def free(self) -> TileSet:
        """Where new furniture may stand."""
        return self.floor & ~(self.covered | self.doorways | self.hidden)

    @property
    def bare_share(self) -> float:
        """Of the floor in view, the share that is wider than an aisle and has nothing on it."""
        seen, square = self.floor & ~self.hidden, rectangle(Region(0, 0, 2, 2))
        corners = origins(seen & ~(self.covered | self.rugs), square)
        rows = corners | moved(corners, RIGHT)
        return (rows | moved(rows, DOWN)).bit_count() / seen.bit_count()

    def near(self, item: str, tile: Tile, reach: int) -> float:
        """How much of an item is around: each counts 1 on the tile, and less up to `reach` tiles away."""
        return sum(
            max(0, 1 - math.dist((other.col, other.row), tile) / reach) for other in self._places[item]
        )

    def has(self, item: str, tiles: TileSet) -> bool:
        """Whether one of this item has its bottom left corner on one of these tiles."""
        return any(bit((col, row + entry.footprint_h - 1)) & tiles for entry, col, row in self._places[item])

    def add(self, group: Group, at: Tile, tints: list[Tint | None]) -> bool:
        pieces = [Piece(entry, col + at[0], row + at[1]) for entry, col, row in group.pieces]
        if any(ground_refusal(self._layout, *piece) for piece in pieces):
            return False
        solid = moved(group.solid, at)
        seats = tile_set((seat.col + at[0], seat.row + at[1]) for seat in group.seats)
        # Most furniture is two rows high, and a placeholder shows only its first tile.
        unknown = self.placeholders | moved(self.placeholders, DOWN)
        if solid & (self.solid | self.doorways | unknown) or self._cuts_off(solid, seats):
            return False
        self.solid |= solid
        for piece, tint in zip(pieces, tints, strict=True):
            self._append(piece, tint)
        self._note_seats(group.seats, at)
        return True

    def fits_on_desk(self, piece: Piece) -> bool:
        """Whether it would stand on a desk's top, away from the edge, and hide nothing there."""
        solid = tile_set(solid_tiles(*piece))
        taken = ~(self.solid & self.desks) | self.seats
        in_the_way = solid & taken or tile_set(footprint(*piece)) & (self.electronics | self._on_desks)
        in_the_way = in_the_way or solid & self._desk_ends[leaning(piece.entry)]
        return piece.entry.on_surfaces and not in_the_way and not ground_refusal(self._layout, *piece)

    def add_on_desk(self, piece: Piece) -> None:
        if self.fits_on_desk(piece):
            self._append(piece, None)

    def add_rug(self, tiles: TileSet, carpet: Carpet) -> None:
        self.rugs |= tiles
        self._rugs.append((list(tiles_in(tiles)), carpet))

    def add_floor(self, tiles: TileSet, pattern: int, tint: Tint) -> None:
        self._floors.append((list(tiles_in(tiles & self.floor)), pattern, tint))

    def _append(self, piece: Piece, tint: Tint | None) -> None:
        self._note(piece)
        self._added.append(
            Placement.of(uid="", type=piece.entry.id, col=piece.col, row=piece.row, color=tint)
        )

    def _note(self, piece: Piece) -> None:
        tiles = tile_set(footprint(*piece))
        self.covered |= tiles
        self._places[recipe_item(self._catalog, piece.entry.item)].append(piece)
        if piece.entry.is_desk:
            self.desks |= tiles
            self._desk_ends[LEFT] |= tiles & ~moved(tiles, RIGHT)
            self._desk_ends[RIGHT] |= tiles & ~moved(tiles, LEFT)
        elif not piece.entry.on_surfaces or piece.entry.on_walls or piece.entry.footprint_h > 1:
            self.blocking_walls |= tiles
        if piece.entry.category == "electronics":
            self.electronics |= tiles
        if piece.entry.on_surfaces:
            self._on_desks |= tile_set(solid_tiles(*piece))

    def _note_seats(self, seats: list[Seat], at: Tile) -> None:
        for seat in seats:
            col, row = seat.col + at[0], seat.row + at[1]
            self.seats |= bit((col, row))
            self.watched |= (ahead := tile_set(tiles_ahead(col, row, seat.facing)))
            self.watched_idly |= 0 if ahead & self.electronics else ahead

    def _cuts_off(self, solid: TileSet, new_seats: TileSet) -> bool:
        """Nothing is cut off if one can walk around the new solid tiles, and to each seat beside them."""
        lost = solid & self.floor
        if not lost:
            return False
        walkable = self.floor & ~(self.solid | solid)
        rim = beside(lost) & walkable
        seats = new_seats | self.seats & beside(lost)
        reached = 0
        for wave in waves(rim & -rim, walkable):
            reached |= wave
            if not rim & ~reached and not seats & ~beside(reached):
                return False
        return True
