"""A character or pet on a patch of floor or at a desk, drawn as an office would draw it."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL.Image import Image

from asset_manager.art.characters import Activity, Direction
from asset_manager.art.clip import Clip, frame_at
from asset_manager.art.tint import Shade, Tint, hue_shifted, shade_of
from asset_manager.blobs import Blob
from asset_manager.characters.kinds import PET, SheetKind
from asset_manager.furniture.manifest import FRAME_SECONDS
from asset_manager.layout.model import VOID, WALL, Placement, empty_layout
from asset_manager.office import drawing
from asset_manager.office.render import Box, draw_list, paint
from asset_manager.packs.library import Library
from asset_manager.png import blank

_COLS, _ROWS = 3, 4
_DESK_BOX = (0, 0, 48, 56)
_DESKS = {
    Direction.UP: ((1, 2), (("DESK_FRONT", 0, 0), ("PC_FRONT_OFF", 1, 0), ("CUSHIONED_BENCH", 1, 2))),
    Direction.DOWN: ((1, 1), (("WOODEN_CHAIR_FRONT", 1, 0), ("DESK_FRONT", 0, 1), ("PC_BACK", 1, 1))),
    Direction.RIGHT: ((1, 2), (("WOODEN_CHAIR_SIDE", 1, 1), ("DESK_SIDE", 2, 0), ("PC_SIDE", 2, 1))),
    Direction.LEFT: ((1, 2), (("WOODEN_CHAIR_SIDE:left", 1, 1), ("DESK_SIDE", 0, 0), ("PC_SIDE:left", 0, 1))),
}
"""The seat's tile and the furniture, in the ids that every base has."""


class Floor(NamedTuple):
    """A floor pattern and its tint."""

    tile: int
    shade: Shade


PLAIN_FLOOR = Floor(1, Shade())
"""The first pattern, in grey, on which any skin and any clothes stand out."""


class Figure(NamedTuple):
    """A sheet shown in one direction and hue shift."""

    sheet: Blob
    direction: Direction
    hue: int = 0


def floor_choices(library: Library) -> list[tuple[str, Floor]]:
    """The floors of the default office in their tints, then every pattern untinted."""
    layout = library.default_layout
    laid = zip(layout.tiles, layout.tile_colors or (), strict=False) if layout else ()
    used = dict.fromkeys(Floor(tile, shade_of(tint) or Shade()) for tile, tint in laid)
    tinted = [floor for floor in used if floor.tile not in (WALL, VOID)][:8]
    return [(f"Office floor {n}", floor) for n, floor in enumerate(tinted, 1)] + [
        (sheet.name, Floor(tile, Shade())) for tile, sheet in enumerate(library.floors, 1)
    ]


class Stage:
    """What stands around the figures, and what they do. Frames are drawn when first asked for."""

    def __init__(
        self,
        library: Library,
        kind: SheetKind,
        activity: Activity,
        floor: Floor | None,
        at_desk: bool = False,
    ) -> None:
        self.kind, self.activity, self.floor = kind, activity, floor
        self._library, self._at_desk = library, at_desk
        self._box: Box = _DESK_BOX if at_desk else (6, 4, 42, 42) if kind is PET else (12, 8, 36, 41)
        if activity.is_seated and not at_desk:
            self._box = (12, 14, 36, 47)
        self.size = self._box[2] - self._box[0], self._box[3] - self._box[1]
        self._scenery: dict[tuple[Direction, int], tuple[Image, Image]] = {}
        # A cache for all stages would keep their libraries, and with those every pack that was closed.
        self.frame = lru_cache(maxsize=4096)(self.draw)
        catalog = library.catalog
        names = (name for _, things in _DESKS.values() for name, _, _ in things) if at_desk else ()
        self._lit = {name: catalog.frames(on.id) for name in names if (on := catalog.toggled(name))}
        self._lit_frames = math.lcm(*map(len, self._lit.values()))

    def timing(self, figure: Figure) -> Clip:
        """The bare figure, unshifted. Beside a screen that plays, in steps that suit both."""
        clip = self.kind.clip(figure.sheet, self.activity, figure.direction)
        if self._lit_frames == 1:
            return clip
        own, screen = round(clip.frame_seconds * 1000), round(FRAME_SECONDS * 1000)
        times = range(0, math.lcm(own * len(clip.frames), screen * self._lit_frames), math.gcd(own, screen))
        return Clip([clip.at(time / 1000) for time in times], times.step / 1000)

    def clip(self, figure: Figure) -> Clip:
        bare = self.timing(figure)
        return Clip(tuple(self.frame(figure, n) for n in range(len(bare.frames))), bare.frame_seconds)

    def draw(self, figure: Figure, index: int) -> Image:
        bare = self.timing(figure)
        actor = self._actor(hue_shifted(bare.frames[index], figure.hue), figure.direction)
        scene = figure.direction, frame_at(index * bare.frame_seconds, FRAME_SECONDS, self._lit_frames)
        if scene not in self._scenery:
            self._scenery[scene] = self._behind_and_before(*scene)
        behind, before = self._scenery[scene]
        picture = behind.copy()
        picture.alpha_composite(actor.image, (actor.x - self._box[0], actor.y - self._box[1]))
        picture.alpha_composite(before)
        return picture

    def _actor(self, frame: Image, direction: Direction) -> drawing.Drawable:
        x, y = drawing.tile_centre(*_DESKS[direction][0] if self._at_desk else (1, 2))
        if self.kind is PET:
            return drawing.pet(frame, x, y)
        return drawing.character(frame, x, y, seated=self.activity.is_seated)

    def _behind_and_before(self, direction: Direction, lit_frame: int) -> tuple[Image, Image]:
        things: Sequence[tuple[str, int, int]] = _DESKS[direction][1] if self._at_desk else ()
        layout = empty_layout(_COLS, _ROWS).with_(
            furniture=tuple(Placement.of(type=name, col=col, row=row) for name, col, row in things)
        )
        if floor := self.floor:
            tints = (Tint.of(**floor.shade._asdict()),) * len(layout.tiles)
            layout = layout.with_(tiles=(floor.tile,) * len(layout.tiles), tile_colors=tints)
        switched_on = {
            n: frames[lit_frame % len(frames)]
            for n, (name, _, _) in enumerate(things)
            if (frames := self._lit.get(name))
        }
        marker = self._actor(blank(1, 1), direction)
        drawables = draw_list(layout, self._library, switched_on, [marker])
        at = next(n for n, drawable in enumerate(drawables) if drawable is marker)
        return paint(drawables[:at], self._box), paint(drawables[at + 1 :], self._box)
