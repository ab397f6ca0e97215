"""What a new office starts as."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from asset_manager.art.tint import Tint
from asset_manager.layout.model import REVISION, VOID, WALL, Layout, empty_layout
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_room
from asset_manager.packs.library import Library

SMALLEST_ROOM = 3


class Style(NamedTuple):
    """A floor pattern with its tint, and a wall tint."""

    floor: int
    floor_tint: Tint
    wall_tint: Tint | None


def default_style(library: Library) -> Style:
    """The commonest floor and wall of the default office, whose tints are known to suit the base art."""
    default = library.default_layout
    counts = Counter(zip(default.tiles, default.tile_colors or (), strict=False) if default else ())

    def commonest(wanted: Callable[[int], bool]) -> tuple[int, Tint | None]:
        return next((look for look, _ in counts.most_common() if wanted(look[0])), (1, None))

    floor, floor_tint = commonest(lambda tile: tile not in (WALL, VOID))
    return Style(floor, floor_tint or Tint.of(h=35, s=30, b=15, c=0), commonest(lambda tile: tile == WALL)[1])


def empty_office(library: Library, cols: int, rows: int) -> Layout:
    """With the default's revision, since Pixel Agents overwrites an office that has a lower one."""
    revision = library.default_layout.layout_revision if library.default_layout else None
    return empty_layout(cols, rows).with_(layout_revision=max(revision or 0, REVISION))


def one_room(library: Library, cols: int, rows: int) -> Layout:
    return paint_room(
        empty_office(library, cols, rows), Region(0, 0, cols, rows).tiles, *default_style(library)
    )


def needed_revision(library: Library) -> int:
    """The extension overwrites an office with a lower one."""
    default = library.default_layout
    return max(REVISION, (default and default.layout_revision) or 0)
