"""How far an office moved when its grid grew or shrank."""

from collections import Counter

from asset_manager.layout.model import VOID, Layout, Tile
from asset_manager.office.pathfinding import STRIDE, floor_of, tiles_except


def offset_between(before: Layout, after: Layout) -> Tile:
    """Worked out from the two values, since an undo or a reload does not say what it did."""
    if (before.cols, before.rows) == (after.cols, after.rows):
        return 0, 0
    shifts = [(c, r) for r in _span(after.rows - before.rows) for c in _span(after.cols - before.cols)]
    places = {placed.uid: placed for placed in before.furniture}
    moves = Counter(
        (placed.col - old.col, placed.row - old.row)
        for placed in after.furniture
        if (old := places.get(placed.uid))
    )
    layers = (floor_of(before), floor_of(after)), (tiles_except(before, [VOID]), tiles_except(after, [VOID]))

    def likeness(shift: Tile) -> tuple[int, int]:
        bits = shift[1] * STRIDE + shift[0]
        kept = sum(((old << bits if bits > 0 else old >> -bits) & new).bit_count() for old, new in layers)
        return moves[shift], kept

    return max(shifts, key=likeness)


def _span(growth: int) -> range:
    """From no shift to the whole growth."""
    return range(growth + 1) if growth >= 0 else range(0, growth - 1, -1)
