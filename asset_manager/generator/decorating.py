"""What goes around a room's main groups: on its walls, in its corners and along its edges."""

from itertools import filterfalse, islice

from asset_manager.generator.draft import Draft
from asset_manager.generator.furnisher import Furnisher
from asset_manager.generator.groups import Group
from asset_manager.generator.hanging import hang_first, hang_in_corners, hang_on_walls
from asset_manager.generator.spots import Spots
from asset_manager.generator.tile_sets import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    around,
    bounds,
    largest_rectangle,
    moved,
    rectangle,
)
from asset_manager.office.edits.grid import Region
from asset_manager.office.pathfinding import TileSet, beside, flood

_RUNNER_FROM, _NARROW_CORRIDOR = 9, 3
_CLEARANCE, _LONE_CLEARANCE = 1, 4
"""Free edge on both sides of a group. A lone plant between two corners looks put there by rule."""
_MOST_SCENES = 3
_ACCENTS_TRIED = 4
"""If all were tried, every tight room would end up with the smallest."""
_EDGE_PER_GROUP = 7
"""Free tiles along an edge for each group that stands against it."""
_BARE_SIDE, _BARE_AREA = 4, 24
"""Empty floor looks bare from this size on."""


def decorate(draft: Draft, furnisher: Furnisher, tiles: TileSet) -> None:
    if (spots := Spots(draft, furnisher, tiles)).room:
        _Decorator(draft, furnisher, spots).decorate()


def fill_bare_floor(draft: Draft, furnisher: Furnisher, tiles: TileSet) -> None:
    _Decorator(draft, furnisher, Spots(draft, furnisher, tiles)).islands()


class _Decorator:
    """Decorates one room."""

    def __init__(self, draft: Draft, furnisher: Furnisher, spots: Spots) -> None:
        self.draft, self.furnisher, self.spots = draft, furnisher, spots
        self.recipe, self.random = furnisher.recipe, furnisher.random
        self.used: set[str] = set()

    def decorate(self) -> None:
        recipe, spots, draft = self.recipe, self.spots, self.draft
        box = largest_rectangle(spots.room, 3) if recipe.runner else None
        if box and max(box.cols, box.rows) >= _RUNNER_FROM:
            self.furnisher.lay_rug(draft, rectangle(_runner_in(box)))
        hang_first(draft, self.furnisher, moved(spots.back, UP))
        self._fittings()
        self._edge(recipe.back, spots.back)
        self._corners()
        if (spots.back & draft.free).bit_count() >= _EDGE_PER_GROUP // 2:
            ends = spots.back & (beside(spots.back & draft.solid) | spots.left | spots.right)
            names = self.furnisher.shuffled(recipe.back_ends)
            any(spots.tuck(self.furnisher.group(name), ends, around(spots.main)) for name in names)
        hang_on_walls(draft, self.furnisher, moved(spots.back, UP), bounds(spots.room))
        self._edge(recipe.sides, spots.left)
        self._edge(recipe.sides, spots.right, mirrored=True)
        self._edge(recipe.front, spots.front)
        self._beside_desks()
        self.islands()

    def _beside_desks(self) -> None:
        """Only those at a wall. Beside a desk in the open, a plant or a bin would stand in the aisle."""
        spots, desks = self.spots, self.draft.desks & self.spots.main
        # A table with a chair between it and the back wall stands in the open too.
        free_standing = flood(desks & moved(self.draft.seats & spots.back, DOWN), desks)
        at_walls = flood(desks & (beside(spots.back) & ~free_standing | spots.left | spots.right), desks)
        ends = moved(at_walls, LEFT) | moved(at_walls, RIGHT)
        for name in self.recipe.beside_desks:
            spots.tuck(self.furnisher.group(name), ends, 0)

    def _fittings(self) -> None:
        recipe, spots = self.recipe, self.spots
        for names in filterfalse(self._is_fitted, recipe.fittings):
            if not any(map(self._fit_in_corner, names)):
                any(spots.tuck(self.furnisher.group(name), spots.back, around(spots.main)) for name in names)
        if recipe.stands_in_for and spots.standing & ~spots.main:
            nook = rectangle(bounds(spots.room)._replace(rows=2)) & spots.room
            self.draft.add_floor(nook, *self.furnisher.colours.floor_of(recipe.stands_in_for))

    def _is_fitted(self, names: tuple[str, ...]) -> bool:
        """Whether a room that is furnished again has such a fitting already. One fridge is enough."""
        if not (at_back := self.spots.back & self.spots.main):
            return False
        pieces = (piece for group in filter(None, map(self.furnisher.group, names)) for piece in group.pieces)
        return any(
            self.draft.has(entry.item, at_back)
            for entry, _, _ in pieces
            if entry.is_desk or entry.item in names
        )

    def _fit_in_corner(self, name: str) -> bool:
        spots, corners = self.spots, self.spots.corners(self.spots.back)
        for corner in self.random.sample(corners, len(corners)):
            if group := spots.for_corner(name, corner):
                along = spots.most_on(group, spots.back, around(spots.main))
                if spots.place_first(
                    group, (at for at in along if moved(group.solid, at) & corner), fitted=True
                ):
                    return True
        return False

    def _corners(self) -> None:
        recipe, spots, before = self.recipe, self.spots, self.spots.standing
        at_back, at_front = recipe.filled_corners
        if is_casual := self.furnisher.is_casual:
            self._accents(spots.back, recipe.accents, at_back)
            self._accents(spots.front, recipe.front_accents, at_front)
        else:
            if self.random.random() < recipe.hung_corners:
                hang_in_corners(self.draft, self.furnisher, moved(spots.back, UP), bounds(spots.room))
            if self.random.random() < at_back:
                self._pair(spots.back, recipe.corners)
        is_bare = spots.standing == before or not around(around(spots.front)) & spots.standing
        if is_bare or (not is_casual and self.random.random() < at_front):
            self._pair(spots.front, recipe.front_corners)
        if spots.standing == before and any(recipe.filled_corners):
            spots.tuck(self.furnisher.group("plant"), spots.left | spots.right, around(before))

    def _accents(self, edge: TileSet, names: tuple[str, ...], chance: float) -> None:
        """Another scene in each corner of this edge."""
        spots = self.spots
        for corner in spots.corners(edge & self.draft.free):
            if self.random.random() < chance and len(self.used) < _MOST_SCENES:
                groups = (spots.for_corner(name, corner) for name in self._least_used(names))
                for group in islice(filter(self._may_come, filter(None, groups)), _ACCENTS_TRIED):
                    if spots.tuck(group, corner, around(spots.standing)):
                        self._use(group.name)
                        break

    def _may_come(self, group: Group) -> bool:
        """Only plants look natural twice in a room."""
        return group.name not in self.used or all(piece.entry.category == "decor" for piece in group.pieces)

    def _pair(self, edge: TileSet, names: tuple[str, ...]) -> None:
        """The same thing in each corner of this edge, mirrored: the first that suits the most."""
        spots, avoiding = self.spots, around(self.spots.standing)
        # Where none of them fits, a plant still may.
        choices = [
            [
                (group, corner)
                for corner in spots.corners(edge)
                if (group := spots.for_corner(name, corner)) and spots.most_on(group, corner, avoiding)
            ]
            for name in self.furnisher.shuffled(names) + ["plant"] * bool(names)
        ]
        for group, corner in max(choices, key=len, default=()):
            spots.tuck(group, corner, around(spots.standing))

    def _edge(self, names: tuple[str, ...], edge: TileSet, *, mirrored: bool = False) -> None:
        """Each group goes to the middle of the longest stretch that is left."""
        draft, spots = self.draft, self.spots
        wanted = round((edge & draft.free).bit_count() / _EDGE_PER_GROUP)
        for name in self._least_used(names):
            if wanted and name not in self.used and (group := self.furnisher.group(name, mirrored=mirrored)):
                avoiding = around(spots.standing) | beside(draft.doorways) | moved(draft.rugs, DOWN)
                positions = spots.most_on(group, edge, avoiding)
                limits = beside(spots.standing & ~spots.main) | draft.doorways
                room = {at: _clearance(moved(group.solid, at) & edge, edge & ~limits) for at in positions}
                is_lone = group.solid.bit_count() == 1 and group.pieces[0].entry.category == "decor"
                least = _LONE_CLEARANCE if is_lone and edge != spots.back else _CLEARANCE
                roomy = (at for at in sorted(positions, key=lambda at: -room[at]) if room[at] >= least)
                if spots.place_first(group, roomy):
                    wanted -= 1
                    self._use(name)

    def islands(self) -> None:
        """Fills bare floor with the largest group that leaves an aisle around it."""
        draft, spots, tried = self.draft, self.spots, 0
        while bare := largest_rectangle(spots.room & draft.free & ~(draft.rugs | tried), _BARE_SIDE):
            if bare.cols * bare.rows < _BARE_AREA:
                return
            tiles, middle = rectangle(bare), bare.middle
            groups = filter(None, map(self.furnisher.group, self.furnisher.shuffled(self.recipe.islands)))
            for group in sorted(groups, key=lambda g: (g.name in self.used, -(g.cols * g.rows // 5))):
                positions = [
                    (
                        abs(col + group.cols / 2 - middle[0]) + abs(row + group.rows / 2 - middle[1]),
                        (col, row),
                    )
                    for col, row in spots.touching(group, tiles, around(spots.standing) | ~tiles)
                ]
                if spots.place_first(group, (at for _, at in sorted(positions))):
                    self._use(group.name)
                    break
            else:
                tried |= tiles

    def _least_used(self, names: tuple[str, ...]) -> list[str]:
        """Shuffled, with those first that the office has least of."""
        return sorted(self.furnisher.shuffled(names), key=lambda name: self.draft.scenes[name])

    def _use(self, name: str) -> None:
        self.used.add(name)
        self.draft.scenes[name] += 1


def _clearance(tiles: TileSet, line: TileSet) -> int:
    """How far the tiles can grow both ways along a line before they meet its end."""
    steps = 0
    while (wider := beside(tiles) & line | tiles).bit_count() >= tiles.bit_count() + 2:
        tiles, steps = wider, steps + 1
    return steps


def _runner_in(box: Region) -> Region:
    """With floor at the back wall for furniture, and at the others unless that leaves a mere stripe."""
    side, front = box.cols > _NARROW_CORRIDOR, box.rows > _NARROW_CORRIDOR
    return Region(box.col + side, box.row + 1, box.cols - 2 * side, box.rows - 1 - front)
