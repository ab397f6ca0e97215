"""Pictures, shelves and the like, hung in balance on a room's back walls."""

from collections import Counter

from asset_manager.generator.draft import Draft
from asset_manager.generator.furnisher import Furnisher
from asset_manager.generator.groups import Group
from asset_manager.generator.tile_sets import UP, moved, rectangle, runs
from asset_manager.office.edits.grid import Region
from asset_manager.office.pathfinding import TileSet

_LONGEST_WALL = 17
_BARE_WALL = 7
"""From this length on, one set in the middle is too little."""


def hang_on_walls(draft: Draft, furnisher: Furnisher, walls: TileSet, room: Region, *, casual: bool) -> None:
    """Unless `casual`, a wall gets a set in its middle and a mirrored pair at its ends or beside its door."""
    hanger = _Hanger(draft, furnisher)
    free = (stretch for stretch in runs(walls & ~draft.blocking_walls) if stretch.cols > 1)
    stretches = sorted(free, key=lambda stretch: -stretch.cols)
    while stretches:
        wall = stretches.pop(0)
        opposite = wall._replace(col=2 * room.col + room.cols - wall.col - wall.cols)
        if casual and wall.cols > 4:
            hanger.hang_lopsided(wall)
        elif opposite in stretches:
            stretches.remove(opposite)
            hanger.hang_pair(*sorted((wall, opposite)))
        elif (shared := wall.intersection(opposite)) and shared.cols >= wall.cols - 2:
            hanger.hang(shared)
        else:
            hanger.hang(wall)


class _Hanger:
    """Hangs the things of one room, and avoids what it or the office has already."""

    def __init__(self, draft: Draft, furnisher: Furnisher) -> None:
        self.draft, self.furnisher, self.recipe = draft, furnisher, furnisher.recipe
        self.hung: Counter[str] = Counter()

    def hang(self, wall: Region) -> None:
        if wall.cols > _LONGEST_WALL:
            half = wall.cols // 2
            self.hang(wall._replace(cols=half))
            self.hang(wall._replace(col=wall.col + wall.cols - half, cols=half))
            return
        is_outer = not moved(rectangle(wall), UP) & self.draft.floor
        names = self.recipe.wall_middle + self.recipe.outer_wall * is_outer
        sets = [
            group
            for group in map(self.furnisher.group, self.furnisher.shuffled(names))
            if group and group.cols <= wall.cols and self._hangs_clear(group, wall, _middle(group, wall))
        ]
        if not sets:
            return
        middle = min(sets, key=lambda group: self._flaws(group, wall))
        if self._is_repeat(middle) and wall.cols < _BARE_WALL:
            return
        self._put(middle, wall, _middle(middle, wall))
        side = (wall.cols - middle.cols - 1) // 2 - (wall.cols - middle.cols + 1) % 2 * (wall.cols > 9)
        if side > 0 and (wall.cols >= _BARE_WALL or self.furnisher.random.random() < 0.5):
            left = wall._replace(cols=side)
            self.hang_pair(left, left._replace(col=wall.col + wall.cols - side), flush=True)

    def hang_lopsided(self, wall: Region) -> None:
        """A set at one end, and others on the rest."""
        at_right = self.furnisher.random.random() < 0.5
        for name in self.furnisher.shuffled(self.recipe.wall_ends):
            end = self.furnisher.group(name, mirrored=at_right)
            if end and not self._is_repeat(end) and (rest := wall.cols - end.cols - 1) >= 2:
                col = wall.col + (rest + 1) * at_right
                if self._hangs_clear(end, wall, col):
                    self._put(end, wall, col)
                    wall = wall._replace(col=wall.col + (end.cols + 1) * (not at_right), cols=rest)
                    break
        self.hang(wall)

    def hang_pair(self, left: Region, right: Region, *, flush: bool = False) -> None:
        """`flush` moves the two out to the corners."""
        pairs = [
            (one, other)
            for name in self.furnisher.shuffled(self.recipe.wall_ends)
            if (one := self.furnisher.group(name))
            and (other := self.furnisher.group(name, mirrored=True))
            and one.cols == other.cols <= left.cols
        ]
        for one, other in sorted(
            pairs,
            key=lambda pair: (
                self._is_repeat(pair[0]),
                left.cols > pair[0].cols + 3,
                self._uses(pair[0]) > 1,
            ),
        ):
            inset = (left.cols - one.cols) // (3 if flush else 2)
            first, last = left.col + inset, right.col + right.cols - inset - other.cols
            if self._hangs_clear(one, left, first) and self._hangs_clear(other, right, last):
                self._put(one, left, first)
                self._put(other, right, last)
                return

    def _put(self, group: Group, wall: Region, col: int) -> None:
        if self.furnisher.place(self.draft, group, (col, wall.row - group.rows + 1)):
            self.hung.update(piece.entry.item for piece in group.pieces)

    def _hangs_clear(self, group: Group, wall: Region, col: int) -> bool:
        """What is one tile high hangs low, where a desk would hide it."""
        low = (piece for piece in group.pieces if piece.entry.footprint_h == 1)
        return not any(
            rectangle(Region(col + c, wall.row, e.footprint_w, 1)) & self.draft.desks for e, c, _ in low
        )

    def _is_repeat(self, group: Group) -> bool:
        return any(self.hung[piece.entry.item] for piece in group.pieces)

    def _uses(self, group: Group) -> int:
        return max(self.draft.counts[piece.entry.item] for piece in group.pieces)

    def _flaws(self, group: Group, wall: Region) -> float:
        """A room has no use for a second clock, and a set that is off centre shows it."""
        off_centre, squeezed = (wall.cols - group.cols) % 2, 2 < wall.cols == group.cols
        is_window = group.text in self.recipe.outer_wall
        return (
            4 * self._is_repeat(group)
            + 3 * off_centre
            + squeezed
            + min(self._uses(group), 4) * 0.7
            - 2 * is_window
        )


def _middle(group: Group, wall: Region) -> int:
    return wall.col + (wall.cols - group.cols) // 2
