"""Pictures, shelves and the like, arranged on a room's back walls."""

from collections import Counter

from asset_manager.generator.draft import Draft
from asset_manager.generator.furnisher import Furnisher
from asset_manager.generator.groups import Group
from asset_manager.generator.tile_sets import UP, moved, rectangle, runs
from asset_manager.office.edits.grid import Region
from asset_manager.office.pathfinding import TileSet

_LONGEST_WALL = 15
_ROW_FROM_END = 0.6
"""The chance that a stretch begins with one of the recipe's rows."""


def hang_on_walls(draft: Draft, furnisher: Furnisher, walls: TileSet) -> None:
    """A free stretch gets a row from one end and a set on the rest, or a set between a mirrored pair."""
    hung: Counter[str] = Counter()
    for stretch in sorted(runs(walls & ~draft.blocking_walls), key=lambda stretch: -stretch.cols):
        count = -(-stretch.cols // _LONGEST_WALL)
        for number in range(count):
            cols = stretch.cols // count
            _hang(draft, furnisher, Region(stretch.col + number * cols, stretch.row, cols, 1), hung)


def _hang(draft: Draft, furnisher: Furnisher, wall: Region, hung: Counter[str]) -> None:
    def put(group: Group, col: int) -> None:
        if furnisher.place(draft, group, (col, wall.row - group.rows + 1)):
            hung.update(piece.entry.item for piece in group.pieces)

    def hangs_clear(group: Group, col: int) -> bool:
        """What is one tile high hangs low, where a desk would hide it."""
        low = (piece for piece in group.pieces if piece.entry.footprint_h == 1)
        return not any(
            rectangle(Region(col + c, wall.row, e.footprint_w, 1)) & draft.desks for e, c, _ in low
        )

    def is_repeat(group: Group) -> bool:
        return any(hung[piece.entry.item] for piece in group.pieces)

    def flaws(group: Group) -> int:
        """A room has no use for a second clock, and a set that is off centre shows it."""
        lost = group.cols * 2 < wall.cols < 7
        off_centre, squeezed = (wall.cols - group.cols) % 2, 2 < wall.cols == group.cols
        return 4 * is_repeat(group) + 2 * lost + off_centre + squeezed - 2 * (group.text in recipe.outer_wall)

    recipe = furnisher.recipe
    if furnisher.random.random() < _ROW_FROM_END:
        at_right = furnisher.random.random() < 0.5
        for name in furnisher.shuffled(recipe.wall_rows):
            row = furnisher.group(name, mirrored=at_right)
            if row and not is_repeat(row) and (rest := wall.cols - row.cols - 1) >= 2:
                col = wall.col + (rest + 1) * at_right
                if hangs_clear(row, col):
                    put(row, col)
                    wall = wall._replace(col=wall.col + (row.cols + 1) * (not at_right), cols=rest)
                    break
    is_outer = not moved(rectangle(wall), UP) & draft.floor
    names = recipe.wall_middle + recipe.outer_wall * is_outer + recipe.wall_ends * bool(hung)
    sets = [
        group
        for group in map(furnisher.group, furnisher.shuffled(names))
        if group and group.cols <= wall.cols and hangs_clear(group, wall.col + (wall.cols - group.cols) // 2)
    ]
    if wall.cols < 2 or not sets:
        return
    middle = min(sets, key=flaws)
    side = (wall.cols - middle.cols) // 2
    put(middle, wall.col + side)
    pairs = (
        (furnisher.group(name), furnisher.group(name, mirrored=True))
        for name in furnisher.shuffled(recipe.wall_ends)
    )
    for left, right in sorted(pairs, key=lambda pair: bool(pair[0] and is_repeat(pair[0]))):
        if left and right and side - 3 <= max(left.cols, right.cols) < side:
            inset = (side - left.cols - 1) // 2
            first, last = wall.col + inset, wall.col + wall.cols - inset - right.cols
            if hangs_clear(left, first) and hangs_clear(right, last):
                put(left, first)
                put(right, last)
                return
