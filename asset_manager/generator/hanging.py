"""Pictures, shelves and the like, hung in balance on a room's back walls."""

from asset_manager.generator.draft import Draft
from asset_manager.generator.furnisher import Furnisher
from asset_manager.generator.groups import Group
from asset_manager.generator.styles import shared_roles
from asset_manager.generator.tile_sets import UP, moved, rectangle, runs
from asset_manager.office.edits.grid import Region
from asset_manager.office.pathfinding import TileSet

_LONGEST_WALL = 17
_BARE_WALL = 6
"""From this length on, one set in the middle is too little."""
_BARE_STRETCH = 3
_IN_VIEW = 16
"""Within this many tiles, a second clock or the same portrait again catches the eye."""
_SMALL_OFFICE, _ALL_IN_VIEW = 550, 70
"""An office with so few tiles of floor is seen at a glance, and there the eye reaches further."""
_STALE = 2

Hanging = tuple[Group, int]
"""A set and its column."""


def hang_first(draft: Draft, furnisher: Furnisher, walls: TileSet) -> None:
    """In the middle of the longest wall, before a plant or a picture takes the place."""
    for wall in sorted(runs(walls & ~draft.blocking_walls), key=lambda wall: -wall.cols):
        if _Hanger(draft, furnisher).hang_middle(furnisher.recipe.wall_first, wall, needed=True):
            return


def hang_in_corners(draft: Draft, furnisher: Furnisher, walls: TileSet, room: Region) -> None:
    """A mirrored pair where the wall meets the side walls."""
    stretches = list(runs(walls & ~draft.blocking_walls))
    left = next((wall for wall in stretches if wall.col == room.col), None)
    right = next((wall for wall in stretches if wall.col + wall.cols == room.col + room.cols), None)
    if left and right:
        if left == right:
            left, right = _ends(left, (left.cols - 3) // 2)
        _Hanger(draft, furnisher).hang_pair(furnisher.recipe.wall_corners, left, right, flush=True)


def hang_on_walls(draft: Draft, furnisher: Furnisher, walls: TileSet, room: Region) -> None:
    """A wall gets a set in its middle, and a mirrored pair at its ends or beside its door."""
    hanger = _Hanger(draft, furnisher)
    free = (stretch for stretch in runs(walls & ~draft.blocking_walls) if stretch.cols > 1)
    stretches = sorted(free, key=lambda stretch: -stretch.cols)
    while stretches:
        wall = stretches.pop(0)
        opposite = wall._replace(col=2 * room.col + room.cols - wall.col - wall.cols)
        if opposite in stretches and wall.cols < _BARE_WALL:
            stretches.remove(opposite)
            hanger.hang_pair(furnisher.recipe.wall_ends, *sorted((wall, opposite)))
        elif (shared := wall.intersection(opposite)) and shared.cols >= wall.cols - 2:
            hanger.hang(shared)
        else:
            hanger.hang(wall)
    for wall in runs(walls & ~draft.blocking_walls):
        if wall.cols >= _BARE_STRETCH:
            hanger.fill(wall)


class _Hanger:
    """Hangs the things of one room, and avoids what hangs nearby."""

    def __init__(self, draft: Draft, furnisher: Furnisher) -> None:
        self.draft, self.furnisher, self.recipe = draft, furnisher, furnisher.recipe

    def hang(self, wall: Region) -> None:
        if wall.cols > _LONGEST_WALL:
            for half in _ends(wall, wall.cols // 2):
                self.hang(half)
            return
        is_outer = not moved(rectangle(wall), UP) & self.draft.floor
        names = self.recipe.wall_middle + self.recipe.outer_wall * is_outer
        hung = self.hang_middle(names, wall, needed=wall.cols >= _BARE_WALL - 2)
        if hung and wall.cols >= _BARE_WALL:
            side = (wall.cols - hung[0][0].cols - 1) // 2
            self.hang_pair(self.recipe.wall_ends, *_ends(wall, side), flush=side < 4)

    def hang_middle(self, names: tuple[str, ...], wall: Region, *, needed: bool) -> list[Hanging]:
        choices = [
            (self._misfit(group, wall), [_centred(group, wall)])
            for group in map(self.furnisher.group, self.furnisher.shuffled(names))
            if group and group.cols <= wall.cols
        ]
        return self._hang_best(choices, wall.row, needed=needed)

    def fill(self, wall: Region) -> None:
        """One more thing on a stretch that is left, with a tile to spare."""
        groups = map(self.furnisher.group, self.furnisher.shuffled(self.recipe.wall_fillers))
        choices = [
            (0.6 * ((wall.cols - group.cols) % 2), [_centred(group, wall)])
            for group in groups
            if group and group.cols < wall.cols
        ]
        self._hang_best(choices, wall.row)

    def hang_pair(self, names: tuple[str, ...], left: Region, right: Region, *, flush: bool = False) -> None:
        """In the middle of the two stretches, or `flush` with their outer ends."""
        choices, cols, shuffled = [], min(left.cols, right.cols), self.furnisher.shuffled(names)
        # In a lived-in room the two differ.
        partners = shuffled[1:] + shuffled[:1] if self.furnisher.is_casual else shuffled
        for name, partner in zip(shuffled, partners, strict=True):
            one, other = self.furnisher.group(name), self.furnisher.group(partner, mirrored=True)
            if one and other and (widest := max(one.cols, other.cols)) <= cols:
                inset = 0 if flush else (cols - widest) // 2
                last = right.col + right.cols - inset - other.cols
                choices.append((0.3 * (cols > widest + 3), [(one, left.col + inset), (other, last)]))
        self._hang_best(choices, left.row)

    def _hang_best(
        self, choices: list[tuple[float, list[Hanging]]], row: int, *, needed: bool = False
    ) -> list[Hanging]:
        """Each choice comes with its flaws, and the earlier ones are favoured."""
        scored = [
            (flaws + 0.1 * rank + max(self._staleness(group, col, row) for group, col in sets), sets)
            for rank, (flaws, sets) in enumerate(choices)
            if all(self._hangs_clear(group, col, row) for group, col in sets) and not _repeats(sets)
        ]
        for flaws, sets in sorted(scored, key=lambda choice: choice[0]):
            if flaws > _STALE and not needed:
                break
            # A set blocks tiles behind its wall, and is refused if that cuts off a part of the room there.
            if hung := [
                (g, col) for g, col in sets if self.furnisher.place(self.draft, g, (col, row - g.rows + 1))
            ]:
                return hung
        return []

    def _hangs_clear(self, group: Group, col: int, row: int) -> bool:
        """A desk would hide what is one tile high, which hangs low, and the end of what trails."""
        trailing = shared_roles().trailing
        low = (p for p in group.pieces if p.entry.footprint_h == 1 or p.entry.item in trailing)
        return not any(
            rectangle(Region(col + c, row, e.footprint_w, 1)) & self.draft.desks for e, c, _ in low
        )

    def _staleness(self, group: Group, col: int, row: int) -> float:
        near, repeatable = self.draft.near, shared_roles().repeatable
        reach = _ALL_IN_VIEW if self.draft.floor.bit_count() <= _SMALL_OFFICE else _IN_VIEW
        return sum(
            0.5 * near(item, (col, row), _IN_VIEW)
            if item in repeatable
            else 3.2 * near(item, (col, row), reach)
            for item in sorted({piece.entry.item for piece in group.pieces})
        )

    def _misfit(self, group: Group, wall: Region) -> float:
        """A set that is off centre shows it, and so does one that is squeezed in or lost on its wall."""
        spare = wall.cols - group.cols
        is_window = group.name in self.recipe.outer_wall
        return (
            (0.3 if self.furnisher.is_casual else 1.2) * (spare % 2)
            + 0.7 * (spare == 0 and wall.cols > 2)
            + 0.3 * (spare > 7)
            - 2 * is_window
        )


def _repeats(sets: list[Hanging]) -> bool:
    items = [piece.entry.item for group, _ in sets for piece in group.pieces]
    return any(items.count(item) > 1 and item not in shared_roles().repeatable for item in items)


def _centred(group: Group, wall: Region) -> Hanging:
    return group, wall.col + (wall.cols - group.cols) // 2


def _ends(wall: Region, cols: int) -> tuple[Region, Region]:
    return wall._replace(cols=cols), wall._replace(col=wall.col + wall.cols - cols, cols=cols)
