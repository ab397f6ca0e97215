"""One item in a small room, as it would be used: on a desk, on a wall, sat on, or walked around."""

import itertools
from collections.abc import Sequence
from typing import overload

from PIL.Image import Image

from asset_manager.art.characters import Activity, Direction, character_clip
from asset_manager.art.clip import Clip, frame_at
from asset_manager.art.tiles import TILE
from asset_manager.art.tint import Tint
from asset_manager.furniture.entry import Entry
from asset_manager.furniture.item import Item
from asset_manager.furniture.manifest import FRAME_SECONDS
from asset_manager.layout.model import WALL, Layout, Placement, Tile, empty_layout
from asset_manager.office import drawing
from asset_manager.office.drawing import Drawable
from asset_manager.office.render import bounds, draw_list, paint
from asset_manager.office.seats import find_seats
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack

_STEP_SECONDS = 0.05
_TILES_A_SECOND = 3
_SEATED_SECONDS = 0.6
_DESK, _STOOL = "DESK_FRONT", "CUSHIONED_BENCH"


def showroom(library: Library, item: Item, entry_id: str, tint: Tint | None = None) -> Clip:
    return Clip(_Frames(library, item, entry_id, tint), _STEP_SECONDS)


class _Frames(Sequence[Image]):
    """A showroom's frames, painted on demand since a walk around a large item has thousands."""

    def __init__(self, library: Library, item: Item, entry_id: str, tint: Tint | None) -> None:
        props = [source[0] for name in (_DESK, _STOOL) if (source := library.catalog.source(name))]
        items = {str(number): each for number, each in enumerate([*props, item])}
        self._library = Library(Pack(library.base.assets, items, library.base.files))
        catalog = self._library.catalog
        self._animation = catalog.frames(entry_id)
        entry = catalog.get(entry_id)
        assert entry
        self._layout, self._walk = _arranged(entry, catalog.get(_DESK), catalog.get(_STOOL))
        *others, placed = self._layout.furniture
        self._layout = self._layout.with_(furniture=(*others, placed.with_(color=tint)))
        self._seats = find_seats(self._layout, catalog)
        self._box = bounds(draw_list(self._layout, self._library))
        loop = _SEATED_SECONDS * len(self._animation) if self._seats else len(self._walk) / _TILES_A_SECOND
        self._count = round(loop / _STEP_SECONDS)

    def __len__(self) -> int:
        return self._count

    @overload
    def __getitem__(self, index: int) -> Image: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Image]: ...
    def __getitem__(self, index: int | slice) -> Image | Sequence[Image]:
        if isinstance(index, slice):
            return [self[number] for number in range(self._count)[index]]
        seconds = range(self._count)[index] * _STEP_SECONDS
        frame = self._animation[frame_at(seconds, FRAME_SECONDS, len(self._animation))]
        showing = {len(self._layout.furniture) - 1: frame}
        return paint(draw_list(self._layout, self._library, showing, self._agents(seconds)), self._box)

    def _agents(self, seconds: float) -> list[Drawable]:
        sheets = [sheet.blob for sheet in self._library.characters]
        if self._seats or not sheets:
            return [
                drawing.character(
                    character_clip(sheet, Activity.TYPING, seat.facing).at(seconds),
                    *drawing.tile_centre(seat.col, seat.row),
                    seated=True,
                )
                for seat, sheet in zip(self._seats, itertools.cycle(sheets), strict=False)
            ]
        passed, part = divmod(seconds * _TILES_A_SECOND, 1)
        (col, row), ahead = (self._walk[(int(passed) + n) % len(self._walk)] for n in (0, 1))
        way = next(way for way in Direction if way.step == (ahead[0] - col, ahead[1] - row))
        position = drawing.tile_centre(col + way.step[0] * part, row + way.step[1] * part)
        return [
            drawing.character(
                character_clip(sheets[0], Activity.WALK, way).at(seconds), *position, seated=False
            )
        ]


def _arranged(entry: Entry, desk: Entry | None, stool: Entry | None) -> tuple[Layout, list[Tile]]:
    """The room, with the item as its last placement, and a loop of tiles to walk."""
    width, height = max(1, entry.footprint_w), max(1, entry.footprint_h)
    if entry.on_walls:
        wall_row = max(0, height - 2)
        layout = _room(width + 4, wall_row + 3, wall_row, [(entry, 2, wall_row - height + 1)])
        return layout, _loop(0, wall_row + 1, width + 3, wall_row + 2)
    if entry.on_surfaces and desk:
        # The sitter's head covers the desk ahead of the stool, so the item stands beside that.
        taken = max(width, -(-entry.width // TILE))
        desk_width = max(1, desk.footprint_w)
        desks, front = taken // desk_width + 1, max(desk.footprint_h, height) + 1
        cols = desks * desk_width + 2
        left = (cols - taken) // 2
        furniture = [(desk, 1 + number * desk_width, front - desk.footprint_h) for number in range(desks)]
        furniture += [(stool, left + taken, front)] if stool else []
        layout = _room(cols, front + 1, 0, [*furniture, (entry, left, front - height)])
        return layout, _loop(0, front, cols - 1, front)
    behind = min(entry.background_tiles, height)
    top = 1 if behind else 2
    layout = _room(width + 4, top + height + 1, 0, [(entry, 2, top)])
    return layout, _loop(1, top + behind - 1, width + 2, top + height)


def _room(cols: int, rows: int, wall_row: int, furniture: list[tuple[Entry, int, int]]) -> Layout:
    walls, floors = cols * (wall_row + 1), cols * (rows - wall_row - 1)
    return empty_layout(cols, rows).with_(
        tiles=(WALL,) * walls + (1,) * floors,
        tile_colors=(Tint.of(h=215, s=18, b=-10, c=-20),) * walls + (Tint.of(h=32, s=30, b=0, c=0),) * floors,
        furniture=tuple(
            Placement.of(uid=str(number), type=entry.id, col=col, row=row)
            for number, (entry, col, row) in enumerate(furniture)
        ),
    )


def _loop(left: int, top: int, right: int, bottom: int) -> list[Tile]:
    return [
        *((col, top) for col in range(left, right)),
        *((right, row) for row in range(top, bottom)),
        *((col, bottom) for col in range(right, left, -1)),
        *((left, row) for row in range(bottom, top, -1)),
    ]
