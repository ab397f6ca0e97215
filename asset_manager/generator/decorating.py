"""What goes around a room's main groups: on its walls, in its corners and along its edges."""

from collections.abc import Iterable, Iterator
from itertools import product

from asset_manager import limits
from asset_manager.generator.draft import Draft
from asset_manager.generator.furnisher import Furnisher
from asset_manager.generator.groups import Group
from asset_manager.generator.hanging import hang_on_walls
from asset_manager.generator.tile_sets import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    around,
    largest_rectangle,
    moved,
    origins,
    rectangle,
    tile_set,
)
from asset_manager.layout.model import Tile
from asset_manager.office.edits.grid import Region
from asset_manager.office.pathfinding import TileSet, beside, bit, tiles_in
from asset_manager.office.seats import tiles_ahead

_CLEARANCE, _RUNNER_FROM = 1, 9
_ACCENTS_TRIED = 4
"""If all were tried, every tight room would end up with the smallest."""
_NOOK_REACH = (1, 1, 2, 20, 20)
"""Columns by which a kitchen's floor reaches past its counter in another room."""
_EDGE_PER_GROUP = 7
"""Free tiles along an edge for each group that stands against it."""
_BARE_SIDE, _BARE_AREA = 4, 24
"""Empty floor looks bare from this size on."""


def decorate(draft: Draft, furnisher: Furnisher, tiles: TileSet) -> None:
    _Decorator(draft, furnisher, tiles).decorate()


class _Decorator:
    """Decorates one room, of any shape."""

    def __init__(self, draft: Draft, furnisher: Furnisher, tiles: TileSet) -> None:
        self.draft, self.furnisher, self.recipe = draft, furnisher, furnisher.recipe
        self.random = furnisher.random
        self.tiles = tiles
        self.room = tiles & draft.floor & ~draft.hidden
        self.main = draft.solid & self.room
        """What stood there before, which keeps its aisles."""
        self.used: set[str] = set()

    def decorate(self) -> None:
        recipe, room, draft = self.recipe, self.room, self.draft
        back = room & moved(draft.walls, DOWN)
        left, right = room & moved(~draft.floor, RIGHT), room & moved(~draft.floor, LEFT)
        front = room & ~moved(draft.floor & ~draft.hidden, UP)
        if recipe.runner and (box := largest_rectangle(room, 3)) and max(box.cols, box.rows) >= _RUNNER_FROM:
            self.furnisher.lay_rug(
                draft, rectangle(Region(box.col + 1, box.row + 1, box.cols - 2, box.rows - 2))
            )
        self._fittings(front if recipe.front_rows else back)
        self._edge(recipe.back, back)
        casual = self.random.random() < recipe.casual
        before = draft.solid
        if casual:
            self._accent(back & (left | right), right)
        if self.random.random() < recipe.filled_corners[0] / (1 + casual):
            self._corners(back & (left | right), right, recipe.corners)
        if self.random.random() < recipe.casual:
            self._accent(front & (left | right), right)
        if draft.solid == before or self.random.random() < recipe.filled_corners[1]:
            self._front_corners(front & (left | right), right)
        if (back & draft.free).bit_count() >= _EDGE_PER_GROUP // 2:
            ends = back & (beside(back & draft.solid) | left | right)
            names = self.furnisher.shuffled(recipe.back_ends)
            any(self._tuck(self.furnisher.group(name), ends, around(self.main)) for name in names)
        if room:
            hang_on_walls(draft, self.furnisher, moved(back, UP), _bounds(room), casual=casual)
        self._edge(recipe.sides, left)
        self._edge(recipe.sides, right, mirrored=True)
        self._edge(recipe.front, front)
        for name in recipe.beside_desks:
            ends = moved(draft.desks & self.main, LEFT) | moved(draft.desks & self.main, RIGHT)
            self._tuck(self.furnisher.group(name), ends & around(around(back)), 0)
        self._islands(room & moved(room, (0, -recipe.front_rows)))

    def _fittings(self, edge: TileSet) -> None:
        recipe, draft = self.recipe, self.draft
        for choices in recipe.fittings:
            any(self._tuck(self.furnisher.group(name), edge, around(self.main)) for name in choices)
        if recipe.stands_in_for and (fitted := draft.solid & self.room & ~self.main):
            box = _bounds(fitted)
            if recipe.front_rows:
                # It runs on behind the wall, and through a door in it.
                top, rows, reach = box.row + box.rows - 2, 4, _NOOK_REACH[-1]
            else:
                top, rows, reach = box.row, 2, self.random.choice(_NOOK_REACH)
            first, last = max(0, box.col - reach), min(box.col + box.cols + reach, limits.GRID_SIDE)
            band = rectangle(Region(0, top, limits.GRID_SIDE, rows)) & self.tiles
            nook = band & rectangle(Region(first, top, last - first, rows))
            if (band & ~nook).bit_count() < 3 * rows:
                nook = band
            draft.add_floor(nook, *self.furnisher.colours.floor_of(recipe.stands_in_for))

    def _accent(self, corners: TileSet, right: TileSet) -> None:
        tiles = [bit(corner) for corner in tiles_in(corners & self.draft.free)]
        self.random.shuffle(tiles)
        names = [
            name for name in self.furnisher.shuffled(self.recipe.accents) if name not in self.draft.accents
        ]
        for name, tile in product(names[:_ACCENTS_TRIED], tiles):
            group = self.furnisher.group(name, mirrored=bool(tile & right))
            if self._tuck(group, tile, around(self.draft.solid & self.room)):
                self.draft.accents.add(name)
                return

    def _front_corners(self, corners: TileSet, right: TileSet) -> None:
        """Behind a front wall, plants can look over it and take no floor."""
        draft = self.draft
        behind = moved(corners & draft.free, DOWN) & draft.hidden & ~(draft.covered | draft.doorways)
        plant = self.furnisher.group("PLANT")
        if plant and behind.bit_count() > 1 and self.random.random() < 0.5:
            for col, row in tiles_in(behind):
                self.furnisher.place(draft, plant, (col, row - plant.rows + 1))
        else:
            self._corners(corners, right, self.recipe.front_corners)

    def _corners(self, corners: TileSet, right: TileSet, names: tuple[str, ...]) -> None:
        """The same thing in each, mirrored, as people arrange them: the first that suits the most."""
        tiles = [bit(corner) for corner in tiles_in(corners)]
        avoiding = around(self.draft.solid & self.room)
        choices = [
            [
                (group, tile)
                for tile in tiles
                if (group := self.furnisher.group(name, mirrored=bool(tile & right)))
                and self._spots_on(group, tile, avoiding)
            ]
            for name in self.furnisher.shuffled(names)
        ]
        for group, tile in max(choices, key=len, default=()):
            self._tuck(group, tile, around(self.draft.solid & self.room))

    def _tuck(self, group: Group | None, touching: TileSet, avoiding: TileSet) -> bool:
        """Stands a group on some of these tiles, where it takes least from the open floor."""
        if group is None:
            return False
        empty = self.room & self.draft.free
        positions = self._spots_on(group, touching, avoiding)
        return self._first_that_fits(
            group, sorted(positions, key=lambda at: (around(moved(group.solid, at)) & empty).bit_count())
        )

    def _edge(self, names: tuple[str, ...], edge: TileSet, *, mirrored: bool = False) -> None:
        """Each group goes to the middle of the longest stretch that is left."""
        draft = self.draft
        wanted = round((edge & draft.free).bit_count() / _EDGE_PER_GROUP)
        for name in self.furnisher.shuffled(names):
            if wanted and name not in self.used and (group := self.furnisher.group(name, mirrored=mirrored)):
                standing = draft.solid & self.room
                positions = self._spots_on(
                    group, edge, around(standing) | beside(draft.doorways) | moved(draft.rugs, DOWN)
                )
                limits = beside(standing & ~self.main) | draft.doorways
                room = {at: _clearance(moved(group.solid, at) & edge, edge & ~limits) for at in positions}
                roomy = (at for at in sorted(positions, key=lambda at: -room[at]) if room[at] >= _CLEARANCE)
                if self._first_that_fits(group, roomy):
                    wanted -= 1
                    self.used.add(name)

    def _spots_on(self, group: Group, tiles: TileSet, avoiding: TileSet) -> list[Tile]:
        """Those that put as much of it on these tiles as can be, in random order."""
        shares = {
            at: (moved(group.solid, at) & tiles).bit_count() for at in self._spots(group, avoiding, tiles)
        }
        most = max(shares.values(), default=0)
        positions = [at for at, share in shares.items() if share == most > 0]
        self.random.shuffle(positions)
        return positions

    def _spots(self, group: Group, avoiding: TileSet, touching: TileSet) -> Iterator[Tile]:
        """Where it hides nothing, crowds no seat, and makes no seat look like a desk to Pixel Agents."""
        draft = self.draft
        standing = self.room & draft.free & ~(avoiding | beside(draft.seats) | draft.rugs)
        kept_clear = draft.covered & self.room | beside(draft.seats) & self.room | draft.doorways
        kept_clear |= draft.blocking_walls & draft.walls
        for at in tiles_in(origins(standing, group.solid) & ~origins(~touching, group.solid)):
            ahead = (tiles_ahead(seat.col + at[0], seat.row + at[1], seat.facing) for seat in group.seats)
            if not (
                moved(group.covered, at) & kept_clear
                or moved(group.electronics, at) & draft.watched
                or any(tile_set(tiles) & draft.electronics for tiles in ahead)
            ):
                yield at

    def _first_that_fits(self, group: Group, positions: Iterable[Tile]) -> bool:
        return any(self.furnisher.place(self.draft, group, at) for at in positions)

    def _islands(self, within: TileSet) -> None:
        """Fills bare floor with the largest group that leaves an aisle around it."""
        draft, tried = self.draft, 0
        while bare := largest_rectangle(within & draft.free & ~(draft.rugs | tried), _BARE_SIDE):
            if bare.cols * bare.rows < _BARE_AREA:
                return
            tiles, middle = rectangle(bare), (bare.col + bare.cols / 2, bare.row + bare.rows / 2)
            groups = filter(None, map(self.furnisher.group, self.furnisher.shuffled(self.recipe.islands)))
            for group in sorted(groups, key=lambda g: (g.text in self.used, -(g.cols * g.rows // 5))):
                positions = [
                    (
                        abs(col + group.cols / 2 - middle[0]) + abs(row + group.rows / 2 - middle[1]),
                        (col, row),
                    )
                    for col, row in self._spots(group, around(draft.solid & self.room) | ~tiles, tiles)
                ]
                if self._first_that_fits(group, (at for _, at in sorted(positions))):
                    self.used.add(group.text)
                    break
            else:
                tried |= tiles


def _bounds(tiles: TileSet) -> Region:
    return Region.around(list(tiles_in(tiles)))


def _clearance(tiles: TileSet, line: TileSet) -> int:
    """How far the tiles can grow both ways along a line before they meet its end."""
    steps = 0
    while (wider := beside(tiles) & line | tiles).bit_count() >= tiles.bit_count() + 2:
        tiles, steps = wider, steps + 1
    return steps
