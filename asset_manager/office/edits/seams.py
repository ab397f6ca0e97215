"""Where an office can be stretched or shrunk with the least harm."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby, pairwise

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import VOID, WALL, Layout, Placement, Tile
from asset_manager.office.edits.doors import front_doors, gap_at
from asset_manager.office.edits.grid import Region, base_tiles, occupied_tiles
from asset_manager.office.edits.ground import carpet_look, ground_look
from asset_manager.office.edits.lines import Line, Seam
from asset_manager.office.edits.rooms import Room, Rooms, step
from asset_manager.office.pathfinding import tiles_in
from asset_manager.office.placement import known_placements
from asset_manager.office.seats import REACH, find_seats

# What a seam pays for each tile. They only rank seams, so their order matters more than their size.
_THROUGH_FURNITURE = 1000
_BETWEEN_FURNITURE = 60
_THROUGH_DOORWAY = 50
"""Growing would widen it, or make a passage of it."""
_NARROW = {1: 40, 2: 10, 3: 5, 4: 3}
"""By the width of the wall, doorway or corridor that it crosses."""
_NARROWEST_WAY = 2
"""Shrinking leaves so much of a doorway or corridor, since a wall before it hides one tile."""
_OFF_THE_WALL = 25
_BESIDE_A_WALL_PLANT = 15
"""A plant between a desk and a wall belongs to the wall."""
_LAST_OF_AN_AISLE = 10
_AVOIDED = 8
_ACROSS_A_ROW_OF_DESKS = 7
"""Going sideways between two desks that are in line would put one out of it."""
_SPARED = 6
_OUT_OF_A_CORNER = 5
"""Between a wall item and the end of its wall."""
_IN_A_STRIP = 4
"""Such as the tiles before a counter, which would grow into a room of their own."""
_ON_CARPET = 0.5
_SIDEWAYS = 0.2
_FROM_THE_EDGE = 0.05
_FROM_ITS_SIDE = 0.3
_OUT_OF_LINE = 20
"""In a room that is not in line with the one that changes, it would put a step in the wall between them."""
_ENTRANCE = -1
"""In place of an index, for a doormat and its door, which stay together like one piece."""


class Seams:
    """Finds the cheapest way across the office, as seam carving does in a picture.

    A seam goes sideways only over free tiles that look alike, so it shears no wall, rug or furniture.
    """

    def __init__(self, layout: Layout, catalog: Catalog, line: Line, *, grows: bool) -> None:
        self._layout, self._line, self._grows = layout, line, grows
        self._tolls = Counter[Tile]()
        """What `avoid` and `spare` have added."""
        self._pieces: dict[Tile, set[int]] = defaultdict(set)
        for index, placed in enumerate(layout.furniture):
            for tile in occupied_tiles(placed, catalog).tiles:
                self._pieces[line.swap(*tile)].add(index)
        for chair, tile in _lines_of_sight(layout, catalog) if grows else ():
            self._pieces[line.swap(*tile)].add(chair)
        for col, row in _doormats(layout) if grows and line is Line.COLUMN else ():
            for down in range(3):
                self._pieces[col, row + down].add(_ENTRANCE)
        if not grows and line is Line.ROW:
            self.spare((col, row + down) for col, row in _doormats(layout) for down in (0, 1))
        known = known_placements(layout, catalog)
        self._plants = {i for i, _, entry in known if entry.category == "decor" and not entry.on_walls}
        self._by_front_walls = _by_front_walls(layout, catalog) if grows and line is Line.ROW else set()
        self._between_desks = _between_desks(layout, catalog, line)
        self.rooms = Rooms(layout)
        # A stray tile of another area is no border to keep straight.
        self._areas = {
            tile: area
            for room in self.rooms.rooms
            for area in room.areas(layout)
            for tile in room.tiles
            if layout.area(*tile) == area
        }
        self._doorways = {*self.rooms.doorway_tiles, *tiles_in(front_doors(layout))} if grows else set()
        # Several searches share them.
        self._terrain = cache(lambda along: (self._costs(along), self._slides(along)))

    def best(
        self,
        allowed: Mapping[int, Sequence[int]],
        sides: Iterable[tuple[Room, Tile]] = (),
        *,
        only_there: bool = False,
    ) -> Seam | None:
        """`allowed` holds its possible places within a room, the best first. Elsewhere it may go anywhere.

        In each room of `sides`, it keeps towards the side that is given.
        """
        lines, length = self._line.size(self._layout)
        totals, entries = [0.0] * lines, []
        tolls = self._pulls(sides) | dict.fromkeys(self._out_of_line(allowed), _OUT_OF_LINE)
        for tile, added in self._tolls.items():
            tolls[tile] = tolls.get(tile, 0) + added
        for along in range(length):
            if only_there and along not in allowed:
                entries.append(list(range(lines)))
                continue
            costs, slides = self._terrain(along)
            costs = [cost + tolls.get((place, along), 0) for place, cost in enumerate(costs)]
            if along in allowed:
                ranks = {place: rank * _FROM_THE_EDGE for rank, place in enumerate(allowed[along])}
                costs = [cost + ranks.get(place, math.inf) for place, cost in enumerate(costs)]
            totals = [total + cost for total, cost in zip(totals, costs, strict=True)]
            entered = list(range(lines))
            rightwards = [(place, place + 1) for place in range(lines - 1) if slides[place]]
            for here, there in (*rightwards, *((b, a) for a, b in reversed(rightwards))):
                toll = _SIDEWAYS + _ACROSS_A_ROW_OF_DESKS * ((there, along) in self._between_desks)
                if totals[here] + toll < totals[there]:
                    totals[there], entered[there] = totals[here] + toll, entered[here]
            entries.append(entered)
        place, seam = totals.index(min(totals)), []
        if totals[place] == math.inf:
            return None
        for entered in reversed(entries):
            place = entered[place]
            seam.append(place)
        return seam[::-1]

    def avoid(self, seam: Seam) -> None:
        """Makes the next seam keep away from where this one passed close to furniture."""
        for along, place in enumerate(seam):
            if any((place + n, along + m) in self._pieces for n in (-1, 0, 1) for m in (-1, 0, 1)):
                self._tolls[place, along] += _AVOIDED

    def spare(self, tiles: Iterable[Tile]) -> None:
        """Makes the seams go around these if they can, such as a rug that is to keep its size."""
        self._tolls.update({self._line.swap(*tile): _SPARED for tile in tiles})

    def crossed(self, seam: Seam, alongs: Iterable[int]) -> list[Placement]:
        """The pieces that stand on this part of the seam."""
        indexes = (index for along in alongs for index in self._pieces.get((seam[along], along), ()))
        return [self._layout.furniture[index] for index in indexes]

    def leaves_line(self, seam: Seam, allowed: Mapping[int, Sequence[int]]) -> bool:
        """Whether it passes through a room that is not in line with the allowed places."""
        return not self._out_of_line(allowed).isdisjoint((place, along) for along, place in enumerate(seam))

    def _pulls(self, sides: Iterable[tuple[Room, Tile]]) -> dict[Tile, float]:
        pulls: dict[Tile, float] = {}
        for room, way in sides:
            tiles = [self._line.swap(*tile) for tile in room.tiles]
            edge = (max if sum(way) > 0 else min)(place for place, _ in tiles)
            pulls |= {tile: abs(tile[0] - edge) * _FROM_ITS_SIDE for tile in tiles}
        return pulls

    def _out_of_line(self, allowed: Mapping[int, Sequence[int]]) -> set[Tile]:
        places = {place for run in allowed.values() for place in run}
        rooms = ([self._line.swap(*tile) for tile in room.tiles] for room in self.rooms.rooms)
        return {tile for room in rooms if places.isdisjoint(place for place, _ in room) for tile in room}

    def _tiles(self, along: int) -> list[Tile]:
        return [self._line.swap(place, along) for place in range(self._line.size(self._layout)[0])]

    def _costs(self, along: int) -> list[float]:
        layout, tiles = self._layout, self._tiles(along)
        kinds = [kind if (kind := layout.tile(*tile)) in (WALL, VOID) else 1 for tile in tiles]
        widths = _run_lengths(kinds)
        floor_widths = _run_lengths(ground_look(layout, *tile) for tile in tiles) if self._grows else []
        kinds += [VOID, VOID]
        costs = []
        for place, tile in enumerate(tiles):
            before, here, after = (self._pieces.get((place + n, along), set()) for n in (-1, 0, 1))
            walled_before, walled_after = kinds[place - 1] != kinds[place], kinds[place + 1] != kinds[place]
            cost: float = 0 if kinds[place] == VOID else _NARROW.get(widths[place], 0)
            if self._grows:
                if here & after:
                    cost += _THROUGH_FURNITURE
                elif here and after:
                    ends = (here, kinds[place - 1]), (after, kinds[place + 2])
                    has_plant = any(pieces <= self._plants and beyond == WALL for pieces, beyond in ends)
                    cost += _BESIDE_A_WALL_PLANT if has_plant else _BETWEEN_FURNITURE
                cost += _IN_A_STRIP * (floor_widths[place] <= 2 < widths[place])
                cost += _THROUGH_DOORWAY * (tile in self._doorways)
                cost += _OFF_THE_WALL * bool((here and walled_after) or tile in self._by_front_walls)
                cost += _OUT_OF_A_CORNER * bool(here and self._ends_back_wall(*tile))
            elif here:
                cost += _THROUGH_FURNITURE
            elif kinds[place] != VOID and widths[place] <= (1 if kinds[place] == WALL else _NARROWEST_WAY):
                cost = math.inf
            elif (before or walled_before) and (after or walled_after) and kinds[place] != WALL:
                cost += _LAST_OF_AN_AISLE
            costs.append(cost + _ON_CARPET * bool(layout.carpet(*tile)))
        return costs

    def _ends_back_wall(self, col: int, row: int) -> bool:
        layout = self._layout
        is_back_wall = layout.tile(col, row) == WALL and layout.is_floor(col, row + 1)
        return self._line is Line.COLUMN and is_back_wall and layout.tile(col + 1, row + 1) == WALL

    def _slides(self, along: int) -> list[bool]:
        """For each place, whether the seam may go sideways between it and the next."""
        layout = self._layout
        looks = [
            None
            if (place, along) in self._pieces
            else (ground_look(layout, *tile), carpet_look(layout, *tile), self._areas.get(tile))
            for place, tile in enumerate(self._tiles(along))
        ]
        return [look is not None and look == looks[place + 1] for place, look in enumerate(looks[:-1])]


def _run_lengths(values: Iterable[object]) -> list[int]:
    """For each value, how many like it lie in a row there."""
    return [len(run) for run in (list(group) for _, group in groupby(values)) for _ in run]


def _lines_of_sight(layout: Layout, catalog: Catalog) -> Iterator[tuple[int, Tile]]:
    """The tiles from each chair to its computer. The desk between them may be of a pack that is not open."""
    known = known_placements(layout, catalog)
    computers = {t for _, p, entry in known if entry.is_computer for t in occupied_tiles(p, catalog).tiles}
    for seat in find_seats(layout, catalog):
        ahead = [step((int(seat.col), int(seat.row)), seat.facing.step, far) for far in range(1, REACH + 1)]
        if seen := [far for far, tile in enumerate(ahead, 1) if tile in computers]:
            yield from ((seat.chair, tile) for tile in ahead[: seen[0]])


def _between_desks(layout: Layout, catalog: Catalog, line: Line) -> set[Tile]:
    """As places and alongs, the floor between desks that begin at the same place, with no wall between."""
    desks: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for _, placed, entry in known_placements(layout, catalog):
        if entry.is_desk:
            held = occupied_tiles(placed, catalog)
            place, along = line.swap(held.col, held.row)
            desks[place].append((along, line.swap(held.cols, held.rows)[0]))
    return {
        (place + n, along)
        for place, in_line in desks.items()
        for (first, size), (last, _) in pairwise(sorted(in_line))
        if all(layout.is_floor(*line.swap(place + size - 1, along)) for along in range(first, last))
        for along in range(first, last)
        for n in range(size)
    }


def _by_front_walls(layout: Layout, catalog: Catalog) -> set[Tile]:
    """The feet of plants and the like on the last row in view, a doormat, and the hidden row before them."""
    feet = [
        (col, row)
        for _, placed, entry in known_placements(layout, catalog)
        if not (entry.is_desk or entry.is_chair or entry.on_walls or entry.on_surfaces)
        for col, row in base_tiles(placed, catalog)
        if layout.is_floor(col, row + 1) and layout.tile(col, row + 2) == WALL
    ]
    return {(col, row + down) for col, row in feet + _doormats(layout) for down in (0, 1)}


def _doormats(layout: Layout) -> list[Tile]:
    """The carpet on the last row in view before an entrance."""
    return [
        (col, row)
        for col, row in Region.whole(layout).tiles
        if layout.carpet(col, row) and layout.tile(col, row + 3) == VOID and gap_at(layout, (col, row + 2))
    ]
