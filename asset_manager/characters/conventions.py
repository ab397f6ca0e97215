"""The ways in which well-known tools and packs lay out a character's sheet."""

from collections.abc import Callable
from typing import NamedTuple

Size = tuple[int, int]


class FrameGrid(NamedTuple):
    """Where the walking frames lie on a sheet. It may go on beyond them."""

    frame: Size
    length: int
    """The frames of each direction."""
    turned: bool = False
    strip: bool = False
    margin: Size = (0, 0)


class Convention(NamedTuple):
    """A kind of sheet, known by its shape."""

    name: str
    order: str
    """Of Down, Up, Left and Right."""
    grid_of: Callable[[int, int], FrameGrid]
    """The grid that a sheet of this width and height has, if it is of this kind."""
    fits: Callable[[int, int], bool]


def _lpc(width: int, height: int) -> FrameGrid:
    """The full sheet has other actions around its walk, which takes rows 9 to 12."""
    if height > width:
        side = 64 if width % 64 == 0 and 13 <= width // 64 < 26 else width // 13
        return FrameGrid((side, side), 9, margin=(0, 8 * side))
    side = height // 4
    return FrameGrid((side, side), min(9, width // max(1, side)))


def _is_lpc(width: int, height: int) -> bool:
    grid = _lpc(width, height)
    return grid.frame[0] % 64 == 0 and grid.length >= 8 and height >= grid.margin[1] + 4 * grid.frame[1] > 0


def _ninja(width: int, height: int) -> FrameGrid:
    side = width // 4
    return FrameGrid((side, side), min(4, height // max(1, side)), turned=True)


def _limezu(width: int, height: int) -> FrameGrid:
    """A full sheet has a row of stills, a row that idles, and then the walk."""
    side = width // 24 if width % 384 == 0 else width // 896 * 16 or width // 24
    return FrameGrid((side, 2 * side), 6, strip=True, margin=(0, 4 * side if height >= 6 * side else 0))


CONVENTIONS = (
    Convention(
        "RPG Maker, one person",
        "DLRU",
        lambda width, height: FrameGrid((width // 3, height // 4), 3),
        lambda width, height: width % 3 == height % 4 == 0,
    ),
    Convention(
        "RPG Maker, eight people",
        "DLRU",
        lambda width, height: FrameGrid((width // 12, height // 8), 3),
        lambda width, height: width % 12 == height % 8 == 0,
    ),
    Convention("LPC", "ULDR", _lpc, _is_lpc),
    Convention(
        "Ninja Adventure",
        "DULR",
        _ninja,
        lambda width, height: width % 64 == 0 and height % (width // 4) == 0 and height >= width // 2,
    ),
    Convention(
        "LimeZu",
        "RULD",
        _limezu,
        lambda width, height: width >= 384 and _limezu(width, height).frame[0] % 16 == 0 and height >= 32,
    ),
)
