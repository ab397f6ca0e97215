"""A playing office as an animated GIF."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from PIL.Image import Image

from asset_manager import limits
from asset_manager.art.gif import encode_gif
from asset_manager.errors import AssetError
from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import Layout
from asset_manager.office import drawing
from asset_manager.office.drawing import Drawable
from asset_manager.office.render import Box, bounds, draw_list, paint
from asset_manager.office.simulation.seating import AreaFolders
from asset_manager.office.simulation.world import Simulation
from asset_manager.packs.library import Library
from asset_manager.png import check_image_size

FRAME_SECONDS = 0.05
"""Divides the frame times of walking, typing and furniture, so none of them stutters."""
DEFAULT_SECONDS, MOST_SECONDS = 10, 300
_CELL = 32
_NOTHING = (0, 0, 1, 1)


@dataclass(frozen=True)
class GifOptions:
    """The agents, length and seed of a recording. Equal options give the same file."""

    agents: int
    seconds: float = DEFAULT_SECONDS
    seed: int = 0
    area_folders: AreaFolders | None = None

    def __post_init__(self) -> None:
        if self.agents > limits.AGENTS:
            raise AssetError(
                f"{self.agents:,} agents are more than the limit of {limits.AGENTS} that can play"
            )
        if self.seconds > MOST_SECONDS:
            raise AssetError(f"{self.seconds:g} seconds are more than the limit of {MOST_SECONDS}")

    @property
    def frame_count(self) -> int:
        return max(1, round(self.seconds / FRAME_SECONDS))


def record_gif(
    layout: Layout, library: Library, take: GifOptions, scale: int, progress: Callable[[int, int], None]
) -> bytes:
    """The GIF file. `progress` gets (frames done, frames in all), and may raise to end the work."""

    def moments() -> Iterator[Simulation]:
        simulation = Simulation(layout, library, take.agents, take.seed, take.area_folders)
        for _ in range(take.frame_count):
            yield simulation
            simulation.step(FRAME_SECONDS)

    def frames() -> Iterator[Image]:
        for done, moment in enumerate(moments()):
            progress(done, take.frame_count)
            yield stage.picture(moment.showing(), moment.actors(), box)

    stage = Stage(layout, library)
    # A rehearsal finds how far heads reach past the office, which the first frame must allow for.
    box = stage.box
    for moment in moments():
        progress(0, take.frame_count)
        moving = [*stage.switched_on(moment.showing()).values(), *moment.actors()]
        box = _around([box, *map(_drawn_box, moving)])
        check_image_size(*_size(box, scale))
    return encode_gif(frames(), FRAME_SECONDS, scale)


class Stage:
    """The office painted once, so that a frame repaints only around what moves."""

    def __init__(self, layout: Layout, library: Library) -> None:
        self._layout, self._desks = layout, drawing.desk_depths(layout, library.catalog)
        cols, rows = range(layout.cols), range(layout.rows)
        flat = [*drawing.ground(layout, library, cols, rows), *drawing.carpets(layout, library, cols, rows)]
        walls = [wall for row in rows for col in cols if (wall := drawing.wall(layout, library, col, row))]
        # The keys give the order at equal depth: walls, furniture by its index, then actors.
        self._things = dict(enumerate(walls, -len(walls))) | drawing.furniture(layout, library.catalog)
        self._in_cell: dict[tuple[int, int], list[int]] = defaultdict(list)
        for key, thing in self._things.items():
            for cell in _cells(bounds([thing])):
                self._in_cell[cell].append(key)
        everything = draw_list(layout, library)
        self.box = _around(map(_drawn_box, everything))
        self._painted = self.box or _NOTHING
        self._flat, self._still = paint(flat, self._painted), paint(everything, self._painted)

    def switched_on(self, showing: Mapping[int, Entry]) -> dict[int, Drawable]:
        placed = self._layout.furniture
        return {i: drawing.piece_of_furniture(placed[i], entry, self._desks) for i, entry in showing.items()}

    def picture(self, showing: Mapping[int, Entry], actors: Sequence[Drawable], box: Box | None) -> Image:
        box = box or _NOTHING
        moving = self.switched_on(showing) | dict(enumerate(actors, len(self._layout.furniture)))
        things, moving_in_cell = self._things | moving, defaultdict[tuple[int, int], list[int]](list)
        for key, thing in moving.items():
            for cell in _cells(bounds([thing, self._things.get(key, thing)])):
                moving_in_cell[cell].append(key)
        picture = self._part(self._still, box)
        for cell, keys in moving_in_cell.items():
            left, top = cell[0] * _CELL, cell[1] * _CELL
            patch = self._part(self._flat, (left, top, left + _CELL, top + _CELL))
            for _, key in sorted((things[key].depth, key) for key in {*keys, *self._in_cell.get(cell, ())}):
                patch.alpha_composite(things[key].image, (things[key].x - left, things[key].y - top))
            picture.paste(patch, (left - box[0], top - box[1]))
        return picture

    def _part(self, painted: Image, box: Box) -> Image:
        left, top = self._painted[:2]
        return painted.crop((box[0] - left, box[1] - top, box[2] - left, box[3] - top))


def _cells(box: Box) -> list[tuple[int, int]]:
    left, top, right, bottom = box
    rows, cols = range(top // _CELL, -(-bottom // _CELL)), range(left // _CELL, -(-right // _CELL))
    return [(col, row) for row in rows for col in cols]


def _drawn_box(thing: Drawable) -> Box | None:
    box = thing.image.getbbox()
    return box and (thing.x + box[0], thing.y + box[1], thing.x + box[2], thing.y + box[3])


def _around(boxes: Iterable[Box | None]) -> Box | None:
    if not (found := [box for box in boxes if box]):
        return None
    lefts, tops, rights, bottoms = zip(*found, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _size(box: Box | None, scale: int) -> tuple[int, int]:
    left, top, right, bottom = box or _NOTHING
    return (right - left) * scale, (bottom - top) * scale
