"""Fitting rooms together. A plan is a tree of splits, the best of random trees improved by swapping rooms."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import combinations, pairwise, permutations
from operator import attrgetter
from random import Random
from typing import NamedTuple

from asset_manager import limits
from asset_manager.generator.arrangements import Arrangement, best_fit
from asset_manager.generator.circulation import remote_share
from asset_manager.generator.groups import Look
from asset_manager.generator.styles import HALL, WORK, Style
from asset_manager.office.edits.grid import Region

Size = tuple[int, int]
ACROSS, DOWN = 0, 1
"""Indexes into a size."""

DOOR_WALL = 3
"""Two rooms need so much wall in common for a door."""
_FRAME = (1, 2)
"""What a room takes besides its visible floor: the walls left and behind, and the row that a wall hides."""
_RANDOM_TRIES, _SWAPS, _KEPT = 40, 40, 5
_LAST_RESORT = 10
_SHAPES = (1.1, 1.7)
"""The range of width over height from which an office takes its aim."""
_FEW_ROOMS = 3
_WIDEST, _TALLEST = 2, 1.4
"""A wider office is hard to watch in a side panel, and a taller one is a tower."""
_CORRIDOR_FROM = 5
"""Fewer rooms than this are better off without a corridor."""


class Space:
    """A room to be fitted in, which can take the shape of any of its arrangements."""

    def __init__(self, kind: str, choices: Sequence[Arrangement], *, is_common: bool) -> None:
        self.kind, self.choices, self.is_common = kind, choices, is_common
        self.sizes = _smallest([(c.cols + _FRAME[0], c.rows + _FRAME[1]) for c in choices])
        self._fits: dict[Size, Arrangement | None] = {}

    def best(self, cols: int, rows: int) -> Arrangement | None:
        """Remembered, since every try at a plan asks again."""
        if (cols, rows) not in self._fits:
            self._fits[cols, rows] = best_fit(self.choices, cols, rows)
        return self._fits[cols, rows]

    def cost(self, cols: int, rows: int) -> float:
        best = self.best(cols, rows)
        narrowness = max(0, abs(math.log(cols / rows / 1.15)) - 0.35)
        return (best.cost(cols, rows) + narrowness) ** 2 if best else 0

    def look(self, cols: int, rows: int) -> Look | None:
        """Rooms with the same look are furnished around a like group."""
        best = self.best(cols, rows)
        return best.largest.look if best else None


class Corridor(Space):
    """A room of a fixed width, and as long as the rooms beside it."""

    def __init__(self, width: int) -> None:
        super().__init__(HALL, (), is_common=True)
        self.sizes = [(width + _FRAME[0], width + _FRAME[1])]


class Split:
    """Parts side by side, or one below another."""

    def __init__(self, way: int, parts: Sequence["Split | Space"]) -> None:
        self.way, self.parts = way, parts

    @cached_property
    def sizes(self) -> list[Size]:
        breadths = {size[1 - self.way] for part in self.parts for size in part.sizes}
        least = max(min(size[1 - self.way] for size in part.sizes) for part in self.parts)
        pairs = [(sum(self._lengths(breadth)), breadth) for breadth in breadths if breadth >= least]
        return _smallest([pair if self.way == ACROSS else pair[::-1] for pair in pairs])

    def divide(self, box: Region) -> Iterator[tuple[Space, Region]]:
        """Each room with its visible floor."""
        size = box.cols, box.rows
        lengths = self._lengths(size[1 - self.way])
        stretchy = [n for n, part in enumerate(self.parts) if not isinstance(part, Corridor)]
        # Two columns at a time keep a room's furniture in its middle.
        step = 2 if self.way == ACROSS else 1
        for number in range(size[self.way] - sum(lengths)):
            lengths[stretchy[number // step % len(stretchy)]] += 1
        col, row = box.col, box.row
        for part, length in zip(self.parts, lengths, strict=True):
            cols, rows = (length, box.rows) if self.way == ACROSS else (box.cols, length)
            if isinstance(part, Split):
                yield from part.divide(Region(col, row, cols, rows))
            else:
                yield part, Region(col + 1, row + 1, cols - _FRAME[0], rows - _FRAME[1])
            col, row = (col + length, row) if self.way == ACROSS else (col, row + length)

    def _lengths(self, breadth: int) -> list[int]:
        way = self.way
        return [min(size[way] for size in part.sizes if size[1 - way] <= breadth) for part in self.parts]


Plan = dict[Space, Region]


class _Try(NamedTuple):
    """A plan, with the order of blocks and the seed of the tree that gave it."""

    cost: float
    plan: Plan
    untrimmed: Plan
    order: list[Sequence[Space]]
    seed: float


def plans(
    style: Style, blocks: Sequence[Sequence[Space]], centre: Space | None, random: Random
) -> list[tuple[float, Plan]]:
    """The best few, with their costs. The rooms of a block tend to be neighbours."""
    tries: list[_Try] = []
    shape = random.uniform(*_SHAPES)
    stepped = random.random() < style.stepped

    # A few rooms are easy to watch in any shape, and stretching them to another would leave them bare.
    strictness = 0.25 if sum(map(len, blocks)) + bool(centre) <= _FEW_ROOMS else 1

    def oddness(size: Size) -> float:
        ratio = size[0] / size[1]
        return strictness * math.log(ratio / shape) ** 2 + max(0, ratio - _WIDEST, 1 / ratio - _TALLEST)

    for number in range(_RANDOM_TRIES + _SWAPS):
        if number < _RANDOM_TRIES or not tries:
            order, seed = random.sample(blocks, len(blocks)), random.random()
        else:
            *_, order, seed = min(tries, key=attrgetter("cost"))
            order, one, other = list(order), random.randrange(len(order)), random.randrange(len(order))
            order[one], order[other] = order[other], order[one]
        tree = _TREES[style.plan]([space for block in order for space in block], centre, Random(seed))
        fitting = [size for size in tree.sizes if max(size) < limits.GRID_SIDE]
        for size in sorted(fitting, key=lambda size: size[0] * size[1] * (1 + oddness(size)))[:2]:
            # Row 0 stays void, since the back wall is drawn into it.
            untrimmed = dict(tree.divide(Region(0, 1, *size)))
            plan = _trimmed(untrimmed, stepped=stepped)
            # Few rooms have few plans, and without some luck every seed would find the same one.
            luck = seed / len(plan)
            cost = _cost(plan) + 1.5 * _remote_share(plan) + 2 * oddness(size) + luck
            tries.append(_Try(cost, plan, untrimmed, order, seed))
    by_cost = {attempt.cost: attempt for attempt in tries}
    best = [by_cost[cost] for cost in sorted(by_cost)[:_KEPT]]
    # Trimming can leave two rooms too little wall in common for a door.
    return [(a.cost, a.plan) for a in best] + [(a.cost + _LAST_RESORT, a.untrimmed) for a in best]


def _cost(plan: Plan) -> float:
    """Rooms should be well filled and unlike one another, the office small, and two kitchens far apart."""
    costs = [space.cost(floor.cols, floor.rows) for space, floor in plan.items() if space.choices]
    area = sum((floor.cols + _FRAME[0]) * (floor.rows + _FRAME[1]) for floor in plan.values())
    shared = [(space.kind, floor[:2]) for space, floor in plan.items() if space.kind not in (WORK, HALL)]
    twins = sum(
        one[0] == other[0] and math.dist(one[1], other[1]) < 20 for one, other in combinations(shared, 2)
    )
    looks = [space.look(floor.cols, floor.rows) for space, floor in plan.items() if space.kind == WORK]
    alike = 1 - len(set(looks)) / len(looks)
    jogs = _count_jogs(list(plan.values())) / len(plan)
    return sum(costs) / len(costs) + max(costs) / 2 + math.log(area) * 2.5 + twins / 20 + jogs * 2 + alike * 2


def _count_jogs(floors: Sequence[Region]) -> int:
    """Walls that miss one another by a tile where they meet, which looks like a mistake."""
    return sum(
        (one.col + one.cols + _FRAME[0] == other.col and abs(one.row - other.row) == 1)
        or (one.row + one.rows + _FRAME[1] == other.row and abs(one.col - other.col) == 1)
        for one, other in permutations(floors, 2)
    )


def _remote_share(plan: Plan) -> float:
    """If every wall that is long enough had a door."""

    def neighbours(space: Space) -> Iterator[Space]:
        col, row, cols, rows = plan[space]
        for other, floor in plan.items():
            across = min(col + cols, floor.col + floor.cols) - max(col, floor.col)
            down = min(row + rows, floor.row + floor.rows) - max(row, floor.row)
            if (across == -_FRAME[0] and down >= DOOR_WALL) or (down == -_FRAME[1] and across >= DOOR_WALL):
                yield other

    return remote_share(len(plan), [space for space in plan if space.is_common], neighbours)


def _smallest(sizes: Sequence[Size]) -> list[Size]:
    """Those that no other fits into."""
    kept: list[Size] = []
    for size in sorted(sizes):
        if not kept or size[1] < kept[-1][1]:
            kept.append(size)
    return kept


def _trimmed(plan: Plan, *, stepped: bool) -> Plan:
    """Rooms give up floor that their furniture does not need: at the front, or all round if `stepped`."""
    whole = Region.around([corner for floor in plan.values() for corner in floor.corners])
    trimmed = dict(plan)
    for space, (col, row, cols, rows) in plan.items():
        if best := space.best(cols, rows):
            at_end = row == whole.row or row + rows == whole.row + whole.rows
            at_side = col == whole.col or col + cols == whole.col + whole.cols
            narrower, shallower = min(cols - best.cols, 6) // 2 * 2, min(rows - best.rows, 3)
            if stepped and row == whole.row and shallower > 1:
                row, rows = row + shallower, rows - shallower
            elif row + rows == whole.row + whole.rows and shallower > 2 - stepped and at_side:
                # Just enough for a front wall, whose foot is in line with the open fronts beside it.
                rows -= 2
            if stepped and narrower and at_end and at_side:
                col, cols = col + narrower * (col == whole.col), cols - narrower
            trimmed[space] = Region(col, row, cols, rows)
    return trimmed


def _parted(spaces: Sequence[Space], count: int, random: Random) -> list[Sequence[Space]]:
    """Into about equal runs, none empty."""
    count = min(count, len(spaces))
    shift = random.random()
    cuts = [int(len(spaces) * number / count + shift) for number in range(count + 1)]
    return [spaces[start:end] for start, end in pairwise(cuts)]


def _wing(spaces: Sequence[Space], way: int, random: Random, pairing: float = 0.2) -> Split:
    """Rooms in a line, in which two may share a place."""
    parts: list[Split | Space] = []
    for space in spaces:
        last = parts[-1] if parts else None
        # Two shared rooms together are about as long as a work room.
        if isinstance(last, Space) and random.random() < pairing * (
            1 if WORK in (last.kind, space.kind) else 3
        ):
            parts[-1] = Split(1 - way, [last, space])
        else:
            parts.append(space)
    return Split(way, parts)


def _suite(spaces: Sequence[Space], centre: Space | None, random: Random) -> Split:
    """Rooms that open into one another, with a corridor only where there are many."""
    if len(spaces) > 13:
        return random.choice((_corridor, _spine))(spaces, centre, random)
    way = random.choice((ACROSS, DOWN))
    wings = _parted(spaces, random.choice((2, 2, 3) if len(spaces) < 9 else (3, 3, 4)), random)
    return Split(way, [_wing(wing, 1 - way, random) for wing in wings])


def _along_corridors(spaces: Sequence[Space], way: int, random: Random) -> Split:
    if len(spaces) < _CORRIDOR_FROM:
        return _suite(spaces, None, random)
    count = 2 if len(spaces) < 11 else random.choice((2, 3, 3, 4))
    wings = [_wing(wing, way, random, 0.12) for wing in _parted(spaces, count, random)]
    width = 2 if len(spaces) < (9 if way == ACROSS else 6) else 3
    parts: list[Split | Space] = [wings[0], Corridor(width), *wings[1:]]
    if count > 2:
        parts.insert(-1, Corridor(width))
    return Split(1 - way, parts)


def _corridor(spaces: Sequence[Space], centre: Space | None, random: Random) -> Split:
    return _along_corridors(spaces, ACROSS, random)


def _spine(spaces: Sequence[Space], centre: Space | None, random: Random) -> Split:
    return _along_corridors(spaces, DOWN, random)


def _courtyard(spaces: Sequence[Space], centre: Space | None, random: Random) -> Split:
    """Rooms on both sides of the centre, and behind and before it as there are more."""
    if centre is None:
        return _suite(spaces, centre, random)
    way = random.choice((ACROSS, DOWN))
    wings = _parted(spaces, random.choice((2, 3) if len(spaces) < 8 else (3, 3, 4)), random)
    lines = [list(wing) for wing in wings]
    middle = lines[len(lines) // 2]
    middle.insert((len(middle) + random.randrange(2)) // 2, centre)
    return Split(way, [_wing(line, 1 - way, random, 0.1) for line in lines])


_TREES: dict[str, Callable[[Sequence[Space], Space | None, Random], Split]] = {
    "suite": _suite,
    "corridor": _corridor,
    "spine": _spine,
    "courtyard": _courtyard,
}
