"""Character sheets: which frame shows what, and for how long."""

from enum import Enum, IntEnum

from PIL.Image import Image

from asset_manager.art.clip import Clip
from asset_manager.art.tint import hue_shifted
from asset_manager.blobs import Blob, cached_in_blob
from asset_manager.png import as_shown, flipped

SHEET_SIZE = (112, 96)
WIDE_SHEET_SIZE = (128, 96)
"""With an eighth column, seated and idle, which Pixel Agents reads after 1.4.0."""
FRAME_WIDTH, FRAME_HEIGHT = 16, 32
ASSIGNED_HUES = range(45, 316)


class Direction(IntEnum):
    """The way a figure faces, numbered as in Pixel Agents."""

    DOWN = 0
    LEFT = 1
    RIGHT = 2
    UP = 3

    @property
    def step(self) -> tuple[int, int]:
        """One tile this way, as (columns, rows)."""
        return ((0, 1), (-1, 0), (1, 0), (0, -1))[self]


class Activity(Enum):
    """What a character does, with the sheet columns that show it."""

    IDLE = ((1,), 0.3)
    WALK = ((0, 1, 2, 1), 0.15)
    TYPING = ((3, 4), 0.3)
    READING = ((5, 6), 0.3)

    def __init__(self, columns: tuple[int, ...], frame_seconds: float) -> None:
        self.columns, self.frame_seconds = columns, frame_seconds

    @property
    def is_seated(self) -> bool:
        return self in (Activity.TYPING, Activity.READING)


SHEET_ROWS = {Direction.DOWN: 0, Direction.UP: 1, Direction.RIGHT: 2, Direction.LEFT: 2}


def used_part(sheet: Image) -> Image:
    """The top-left corner that Pixel Agents reads; all of a sheet with eight columns."""
    return sheet if sheet.size == WIDE_SHEET_SIZE else sheet.crop((0, 0, *SHEET_SIZE))


@cached_in_blob
def shown_sheet(sheet: Blob, hue: float = 0) -> Image:
    return hue_shifted(as_shown(used_part(sheet.image)), hue)


@cached_in_blob
def character_clip(sheet: Blob, activity: Activity, direction: Direction, hue: float = 0) -> Clip:
    image, top = shown_sheet(sheet, hue), SHEET_ROWS[direction] * FRAME_HEIGHT
    lefts = (column * FRAME_WIDTH for column in activity.columns)
    frames = [image.crop((left, top, left + FRAME_WIDTH, top + FRAME_HEIGHT)) for left in lefts]
    return Clip(
        tuple(map(flipped, frames) if direction is Direction.LEFT else frames), activity.frame_seconds
    )
