"""A whole pack in one room, as a looping GIF: things are switched on, people sit and stroll."""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PIL.Image import Image

from asset_manager.art.characters import Activity, Direction, character_clip
from asset_manager.art.clip import frame_at
from asset_manager.art.gif import encode_gif
from asset_manager.art.pets import pet_clip
from asset_manager.art.tiles import TILE
from asset_manager.art.tint import Tint
from asset_manager.blobs import Blob
from asset_manager.furniture.entry import Entry
from asset_manager.furniture.manifest import FRAME_SECONDS
from asset_manager.furniture.variants import tiles_for
from asset_manager.layout.model import WALL, Layout, Placement, empty_layout
from asset_manager.office import drawing
from asset_manager.office.drawing import Drawable
from asset_manager.office.gif_export import Stage
from asset_manager.office.seats import find_seats
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.sharing.line_breaks import even_lines
from asset_manager.sharing.pack_contents import PackContents

MOST_ITEMS, _MOST_WALKERS, _LARGEST_SIDE = 120, 16, 12
_LOOP_SECONDS, _STEP_SECONDS = 4.8, 0.1
"""The loop is a whole number of walks, of typing, and of animations of 2, 3, 4, 6 or 8 frames."""
_STROLL_TILES, _STROLL_SECONDS = 4, 1.6
_LEAST_COLS, _WANTED_PIXELS = 8, 1200
_AISLE_OFFSET = 0.45
"""Strollers keep to the front of their aisle, where they hide less."""
_DESK = "DESK_FRONT"
_WALL_TINT = Tint.of(h=215, s=22, b=-10, c=-20)
_FLOOR_TINTS = Tint.of(h=38, s=30, b=42, c=-45), Tint.of(h=170, s=14, b=22, c=-50)
_PLANKS = 7


class _Stand(NamedTuple):
    """An item, or a desk with items on it: entries with their column, all on one bottom edge."""

    pieces: list[tuple[Entry, int]]

    @property
    def cols(self) -> int:
        return max(col + _tiles(entry)[0] for entry, col in self.pieces)

    @property
    def rows(self) -> int:
        return max(_tiles(entry)[1] for entry, _ in self.pieces)


def showroom_gif(
    contents: PackContents, base: Pack, progress: Callable[[int, int], None] | None = None
) -> bytes | None:
    """The base gives the floor, the walls, a desk and the people. None if there is nothing to show."""
    desks = {_DESK: source[0]} if (source := Library(base).catalog.source(_DESK)) else {}
    library = Library(Pack(base.assets, desks, base.files), [Pack(base.assets, contents.pack.items)])
    entries = [entry for entry, _ in contents.items if max(_tiles(entry)) <= _LARGEST_SIDE]
    entries = entries[:: max(1, math.ceil(len(entries) / MOST_ITEMS))]
    walkers = [(sheet.blob, False) for sheet in contents.characters]
    walkers += [(sheet.blob, True) for sheet in contents.pets]
    if not (entries or walkers):
        return None
    layout, aisles = _arrange(entries, library.catalog.get(_DESK), min(len(walkers), _MOST_WALKERS))
    if len(library.floors) < _PLANKS:
        layout = layout.with_(tiles=tuple(min(tile, 1) for tile in layout.tiles))
    people = [sheet.blob for sheet in contents.characters or library.characters]
    if not contents.characters:
        walkers += [(blob, False) for blob in people[::-1][: len(aisles)]]
    seats = find_seats(layout, library.catalog)[1::3]
    playing = {
        index: contents.catalog.frames(contents.switched_on(entry).id)
        for index, placed in enumerate(layout.furniture)
        if (entry := contents.catalog.get(placed.type)) and (entry.toggled or entry.frames)
    }
    stage, count = Stage(layout, library), round(_LOOP_SECONDS / _STEP_SECONDS)
    strolls = list(zip(walkers[:_MOST_WALKERS], _stroll_starts(layout.cols, aisles), strict=False))

    def frames() -> Iterator[Image]:
        for number in range(count):
            if progress:
                progress(number, count)
            seconds = number * _STEP_SECONDS
            showing = {i: each[frame_at(seconds, FRAME_SECONDS, len(each))] for i, each in playing.items()}
            actors = [
                drawing.character(
                    character_clip(sheet, Activity.TYPING, seat.facing).at(seconds),
                    *drawing.tile_centre(seat.col, seat.row),
                    seated=True,
                )
                for seat, sheet in zip(seats, itertools.cycle(people), strict=False)
            ]
            actors += [_stroller(*who, *start, seconds + 1.3 * n) for n, (who, start) in enumerate(strolls)]
            yield stage.picture(showing, actors, stage.box)

    return encode_gif(frames(), _STEP_SECONDS, min(max(round(_WANTED_PIXELS / TILE / layout.cols), 2), 4))


def _tiles(entry: Entry) -> tuple[int, int]:
    """Columns and rows that it needs, since art may reach past its footprint."""
    return max(entry.footprint_w, tiles_for(entry.width)), max(entry.footprint_h, tiles_for(entry.height))


def _arrange(entries: Sequence[Entry], desk: Entry | None, walkers: int) -> tuple[Layout, list[int]]:
    """Rows of stands with an aisle before each, and as many walls as the wall items need."""
    hung = [_Stand([(entry, 0)]) for entry in entries if entry.on_walls]
    stands = _floor_stands([entry for entry in entries if not entry.on_walls], desk)
    area = sum((stand.cols + 1) * (stand.rows + 1) for stand in (*hung, *stands)) + 12 * walkers
    cols = max(_LEAST_COLS, round(math.sqrt(1.6 * area)), *(stand.cols + 2 for stand in (*hung, *stands)))
    walls, rows = _lines(hung, cols) or [[]], _lines(stands, cols)
    while len(rows) < len(walls) or len(rows) * (cols // (_STROLL_TILES + 2)) < walkers:
        rows.append([])
    ground: list[Tint] = []
    pieces: list[tuple[Entry, int, int]] = []
    aisles = []
    for number, wall in enumerate(walls):
        # A wall's face reaches one row above its tile.
        ground += [_WALL_TINT] * max([1, *(stand.rows - 1 for stand in wall)])
        pieces += _spread(wall, cols, len(ground))
        for row in rows[number * len(rows) // len(walls) : (number + 1) * len(rows) // len(walls)]:
            floor = _FLOOR_TINTS[number % len(_FLOOR_TINTS)]
            ground += [floor] * max([1, *(stand.rows for stand in row)])
            pieces += _spread(row, cols, len(ground))
            aisles.append(len(ground))
            ground.append(floor)
        ground += [ground[-1]] * (number + 1 < len(walls))
    tints = [tint for row in ground for tint in (_WALL_TINT, *[row] * cols, _WALL_TINT)]
    layout = empty_layout(cols + 2, len(ground)).with_(
        tiles=tuple(WALL if tint is _WALL_TINT else _PLANKS for tint in tints),
        tile_colors=tuple(tints),
        furniture=tuple(
            Placement.of(uid=str(number), type=entry.id, col=col + 1, row=row)
            for number, (entry, col, row) in enumerate(pieces)
        ),
    )
    return layout, aisles


def _floor_stands(entries: Sequence[Entry], desk: Entry | None) -> list[_Stand]:
    """What may stand on a desk comes last, in the middle of as few desks as will do."""
    on_desks = [e for e in entries if desk and e.on_surfaces and _tiles(e)[0] <= desk.footprint_w]
    stands = [_Stand([(entry, 0)]) for entry in entries if entry not in on_desks]
    if desk:
        for line in even_lines(on_desks, lambda entry: _tiles(entry)[0], max(1, desk.footprint_w)):
            widths = [_tiles(entry)[0] for entry in line]
            cols = itertools.accumulate(widths, initial=(desk.footprint_w - sum(widths)) // 2)
            stands.append(_Stand([(desk, 0), *zip(line, cols, strict=False)]))
    return stands


def _lines(stands: Sequence[_Stand], cols: int) -> list[list[_Stand]]:
    return even_lines(stands, lambda stand: stand.cols + 1, cols - 1)


def _spread(stands: Sequence[_Stand], cols: int, bottom: int) -> Iterator[tuple[Entry, int, int]]:
    """Each entry with its column and row, the stands evenly apart."""
    gap, taken = (cols - sum(stand.cols for stand in stands)) / (len(stands) + 1), 0
    for number, stand in enumerate(stands):
        left = taken + int(gap * (number + 1) + 0.5)
        for entry, col in stand.pieces:
            yield entry, left + col, bottom - _tiles(entry)[1]
        taken += stand.cols


def _stroll_starts(cols: int, aisles: Sequence[int]) -> Iterator[tuple[int, int]]:
    """One in each aisle first, and far from that of the aisle before."""
    lanes = (cols - 2) // (_STROLL_TILES + 2)
    for turn in range(lanes):
        for number, row in enumerate(aisles):
            lane = (turn + number * (lanes // 2 + 1)) % lanes
            yield 2 + lane * (cols - 2) // lanes, row


def _stroller(sheet: Blob, is_pet: bool, col: int, row: int, seconds: float) -> Drawable:
    """Walks right, rests, walks back and rests."""
    half, since = divmod(seconds % _LOOP_SECONDS, _LOOP_SECONDS / 2)
    is_walking, part = since < _STROLL_SECONDS, min(since / _STROLL_SECONDS, 1)
    way = (Direction.LEFT if half else Direction.RIGHT) if is_walking else Direction.DOWN
    position = drawing.tile_centre(col + _STROLL_TILES * (1 - part if half else part), row + _AISLE_OFFSET)
    if is_pet:
        return drawing.pet(pet_clip(sheet, is_walking, way).at(seconds), *position)
    clip = character_clip(sheet, Activity.WALK if is_walking else Activity.IDLE, way)
    return drawing.character(clip.at(seconds), *position, seated=False)
