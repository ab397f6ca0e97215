"""Whether a small thing seems to stand on its table, going by the art of both."""

from collections.abc import Iterable

from asset_manager.art.tiles import TILE
from asset_manager.furniture.entry import Entry
from asset_manager.office.placement import footprint, solid_tiles

_FOOT = 3
"""The rows of pixels by which a thing stands. A plate may reach a little past a round table's edge."""
_LEGS = 4
"""The lowest rows of a table's art are never its top."""

_Piece = tuple[Entry, int, int]


def misses_top(piece: _Piece, pieces: Iterable[_Piece]) -> bool:
    """Whether a thing on a table would be drawn with its foot in the air, as between that table's legs."""
    entry, col, row = piece
    if not entry.on_surfaces or entry.is_desk or not (box := entry.image().getbbox()):
        return False
    (left, _, right, bottom), tiles = box, set(solid_tiles(*piece))
    rim = (right - left) // 3

    def carries(table: Entry, table_col: int, table_row: int) -> bool:
        x, y = (col - table_col) * TILE, (row - table_row) * TILE + bottom
        under = table.image().crop((x + left + rim, y - _FOOT, x + right - rim, y))
        legs = (table.image().getbbox() or (0, 0, 0, 0))[3] - _LEGS
        # Its shadow is no top.
        return y <= legs and 255 in under.getchannel("A").tobytes()

    tables = [other for other in pieces if other[0].is_desk and tiles.intersection(footprint(*other))]
    return bool(tables) and not any(carries(*table) for table in tables)
