"""Ways to stand a room's main groups in rows."""

from collections.abc import Iterator, Sequence
from itertools import permutations, product
from typing import NamedTuple

from asset_manager.generator.groups import Group
from asset_manager.generator.styles import Recipe
from asset_manager.generator.tile_sets import bounds
from asset_manager.layout.model import Tile
from asset_manager.office.edits.grid import Region

_MOST_ROWS, _MOST_IN_A_ROW = 3, 4
_LONGEST, _DEEPEST = 2.2, 1.6
"""A room's width over its depth, and its depth over its width."""
_AIRY, _BARE = 0.12, 0.3
"""The shares of empty floor between which a room looks neither crowded nor bare."""


class Row(NamedTuple):
    """Groups side by side. Its size counts an aisle right of each group and one below."""

    groups: tuple[Group, ...]
    cols: int
    rows: int
    seats: int
    screens: int
    area: int
    at_side: bool
    """Whether its first group stands against a side wall."""

    @classmethod
    def of(cls, *groups: Group, at_side: bool = False) -> "Row":
        return cls(
            groups,
            sum(group.cols + 1 for group in groups),
            max(group.rows + 1 for group in groups),
            sum(len(group.seats) for group in groups),
            sum(group.screens for group in groups),
            sum((group.cols + 1) * (group.rows + 1) for group in groups),
            at_side,
        )

    @property
    def faces_wall(self) -> bool:
        return self.screens == self.seats


class Arrangement(NamedTuple):
    """Rows of groups, and the least floor that they need."""

    lines: tuple[Row, ...]
    cols: int
    rows: int
    back_rows: int
    front_rows: int
    area: int
    flaws: float
    off_centre: tuple[bool, ...]
    """Whether some row misses the middle of a room, of even and of odd width."""

    @property
    def seats(self) -> int:
        return sum(line.seats for line in self.lines)

    @property
    def largest(self) -> Group:
        return max(
            (group for line in self.lines for group in line.groups), key=lambda group: len(group.seats)
        )

    def fits(self, cols: int, rows: int) -> bool:
        return self.cols <= cols and self.rows <= rows

    def cost(self, cols: int, rows: int) -> float:
        """How poor it looks in a room of this size: mostly the share of the floor that it leaves empty."""
        empty = 1 - self.area / ((cols - 1) * (rows - self.back_rows))
        return max(empty, _AIRY) + 2 * max(0, empty - _BARE) + self.flaws + 0.45 * self.off_centre[cols % 2]

    def positions(
        self, room: Region, *, door_behind: bool, flush: bool
    ) -> Iterator[list[tuple[Group, Tile]]]:
        """Row by row, spread over the room. A row at the wall can keep its free tiles together for a door."""
        at_wall = not self.back_rows
        spare_rows = room.rows - self.back_rows - self.front_rows - sum(line.rows for line in self.lines)
        # A lone group at the wall of a deep room would leave its front bare.
        at_wall = at_wall and (len(self.lines) > 1 or spare_rows < 2)
        gaps = [0] * at_wall + _shares(spare_rows, len(self.lines) + 1 - at_wall)
        top, first = room.row + self.back_rows, self.lines[0]
        flush = flush and at_wall and 1 < len(first.groups) > room.cols - first.cols - 1
        for number, (line, gap) in enumerate(zip(self.lines, gaps, strict=False)):
            top += gap
            count, slack = len(line.groups), room.cols - line.cols - 1
            spaces = _shares(slack, count + 1)
            if line.at_side:
                spaces = [-1, (slack + 2) // 2]
            elif self.lines[-1].at_side or (flush and (count, line.cols) == (len(first.groups), first.cols)):
                spaces = [-1, *_shares(slack + 2, count - 1)]
            if at_wall and door_behind and number == 0 and count % 2 == 0:
                spaces = [-1, *[0] * count]
                spaces[count // 2] = min(slack + 2, 3)
                spaces[0] += (slack + 2 - spaces[count // 2]) // 2
            left, placed = room.col + 1, []
            for group, space in zip(line.groups, spaces, strict=False):
                drop = 0 if at_wall and number == 0 else (line.rows - group.rows) // 2
                placed.append((group, (left + space, top + drop)))
                left += space + group.cols + 1
            yield placed
            top += line.rows


def arrangements(
    groups: Sequence[Group],
    at_side: Sequence[Group],
    recipe: Recipe,
    seats: int,
    *,
    desks: bool,
    mixed: bool,
    rug: bool,
) -> list[Arrangement]:
    """The best of each size, favouring the first groups. `mixed` desks show screens and faces."""
    most = seats + recipe.spare_seats
    lines = [Row.of(*[group] * count) for group in groups for count in range(1, _MOST_IN_A_ROW + 1)]
    for one, other in permutations(groups, 2):
        if abs(one.rows - other.rows) <= 2:
            # Two unlike groups side by side look lopsided.
            lines.append(Row.of(one, other, one))
    for side, group in product(at_side, groups):
        if len(group.seats) > 2 and abs(side.rows - group.rows) < 4:
            lines.append(Row.of(side, group, at_side=True))
    lines = sorted((line for line in lines if line.seats <= most), key=lambda line: line.seats)
    best: dict[tuple[int, int], Arrangement] = {}
    for stack in _stacks(lines, (), seats, most, recipe.most_groups):
        total = sum(line.seats for line in stack)
        if desks and mixed and not is_mixed(stack):
            continue
        if any(line.at_side for line in stack) and not _turns_corner(stack):
            continue
        used = [group for line in stack for group in line.groups]
        if not recipe.repeats and len(set(used)) < len(used):
            continue
        flaws = _flaws(stack, groups, desks=desks) + (0.05 if desks else 0.02) * (total - seats)
        found = _measured(stack, recipe, flaws, desks=desks, rug=rug)
        size = found.cols, found.rows
        if found.cols > found.rows * _LONGEST or found.rows > found.cols * _DEEPEST:
            continue
        if (rival := best.get(size)) is None or found.cost(*size) < rival.cost(*size):
            best[size] = found
    return list(best.values())


def _measured(stack: tuple[Row, ...], recipe: Recipe, flaws: float, *, desks: bool, rug: bool) -> Arrangement:
    last, faces_wall = stack[-1], desks and stack[0].faces_wall
    back_rows = 0 if faces_wall else recipe.back_rows
    # A rug goes under one large group that stands free, and needs floor to show around it.
    framed = rug and len(stack) == 1 + faces_wall and len(last.groups) == 1 and last.rows > 3
    if framed and back_rows == 1 and bounds(last.groups[0].solid).row == 0:
        back_rows += 1
    cols = max(last.cols + 2 * framed, *(line.cols for line in stack)) + 1
    cols += max(0, recipe.smallest[0] - cols + 1) // 2 * 2
    rows = max(sum(line.rows for line in stack) + back_rows + framed, recipe.smallest[1])
    area = sum(line.area for line in stack) + framed * (cols + last.rows)
    off_centre = tuple(
        any(len(line.groups) % 2 and line.cols % 2 == parity for line in stack) for parity in (0, 1)
    )
    return Arrangement(stack, cols, rows, back_rows, int(framed), area, flaws, off_centre)


def is_mixed(lines: Sequence[Row]) -> bool:
    """Whether at least a third of the sitters show their screen, and some their face."""
    seats, screens = sum(line.seats for line in lines), sum(line.screens for line in lines)
    return screens * 3 >= seats and (seats == 1 or screens * 4 <= seats * 3)


def best_fit(choices: Sequence[Arrangement], cols: int, rows: int) -> Arrangement | None:
    fitting = (choice for choice in choices if choice.fits(cols, rows))
    return min(fitting, key=lambda choice: choice.cost(cols, rows), default=None)


def _flaws(stack: Sequence[Row], favourites: Sequence[Group], *, desks: bool) -> float:
    """What makes it look poor in a room of any size, on the scale of `Arrangement.cost`."""
    used = [group for line in stack for group in line.groups]
    # Single desks look well in a row, but a large table twice looks stamped out.
    large = [group for group in used if len(group.seats) > 2]
    flaws = 0.45 * (len(large) - len(set(large))) + 0.12 * (len(set(used)) > 2)
    rank = min(favourites.index(line.groups[-1]) for line in stack)
    if not desks:
        return (
            flaws + 0.3 * (len(set(used)) > 1) + 0.08 * sum(bool(group.seats) for group in used) + 0.12 * rank
        )
    flaws += 0.2 * sum(len(set(line.groups)) > 1 and not line.at_side for line in stack)
    # Rows of unlike length stand out of line with one another, unless one is a single table.
    counts = {len(line.groups) for line in stack if not line.at_side}
    flaws += 0.25 * (len(counts - {1}) > 1) + 0.1 * (len(counts) > 1 and len(set(used)) == 1)
    # One desk before a table looks left over.
    flaws += 0.45 * (len(stack) > 1 and stack[-1].seats == 1)
    # Rows on rows of small desks make a classroom.
    flaws += 0.09 * max(0, sum(len(group.seats) <= 2 for line in stack[1:] for group in line.groups) - 1)
    # Desks around two walls and a table between them make the fullest room.
    return flaws + 0.02 * len(used) + 0.03 * (rank + (not stack[0].faces_wall)) - 0.12 * stack[-1].at_side


def _turns_corner(stack: Sequence[Row]) -> bool:
    """Whether like desks run along the whole back wall, and on down a side wall."""
    back, side = stack[0], stack[-1]
    return (
        len(stack) == 2
        and back.faces_wall
        and len(back.groups) > 1
        and len(set(back.groups)) == 1
        and -3 <= back.cols - side.cols <= 2
    )


def _stacks(
    lines: Sequence[Row], above: tuple[Row, ...], least: int, most: int, groups: int
) -> Iterator[tuple[Row, ...]]:
    """`lines` rise in seats. A row follows one of about its width, and a third row repeats the second."""
    for line in lines if len(above) < 2 else above[-1:]:
        if line.seats > most:
            return
        if len(line.groups) > groups or (above and not 0.55 < line.cols / above[0].cols < 1.8):
            continue
        if line.seats >= least:
            yield (*above, line)
        elif len(above) + 1 < _MOST_ROWS:
            yield from _stacks(
                lines, (*above, line), least - line.seats, most - line.seats, groups - len(line.groups)
            )


def _shares(total: int, count: int) -> list[int]:
    """Even shares, the same from both ends where that is possible."""
    each, rest = divmod(total, count)
    shares = [each] * count
    if rest % 2:
        shares[count // 2 if count % 2 and count > 1 else -1] += 1
    for number in range(rest // 2):
        shares[number] += 1
        shares[-1 - number] += 1
    return shares
