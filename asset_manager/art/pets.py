"""Pet sheets: which frame shows what, and for how long."""

from asset_manager.art.characters import Direction
from asset_manager.art.clip import Clip
from asset_manager.blobs import Blob, cached_in_blob
from asset_manager.png import as_shown, blank, flipped

SHEET_SIZE = (96, 96)
SHEET_BYTES = 512 * 1024
_WALK, _WALK_SECONDS = (0, 1, 0, 2), 0.15
_IDLE, _IDLE_SECONDS = (3, 4, 5, 4), 0.3


def blank_cause(sheet: Blob) -> str | None:
    """Why Pixel Agents gives this pet blank frames. It keeps its number all the same."""
    if cause := sheet.image_error:
        return f"its sheet cannot be read: {cause}"
    if sheet.image.size != SHEET_SIZE:
        return f"its sheet is {sheet.image.width}x{sheet.image.height}, not 96x96"
    return None


@cached_in_blob
def pet_clip(sheet: Blob, walking: bool, direction: Direction) -> Clip:
    if walking and direction in (Direction.LEFT, Direction.RIGHT):
        width, top = 32, 64
    else:
        width, top = 16, 32 if direction in (Direction.UP, Direction.LEFT) else 0
    image = blank(*SHEET_SIZE) if blank_cause(sheet) else as_shown(sheet.image)
    frames = [image.crop((n * width, top, (n + 1) * width, top + 32)) for n in (_WALK if walking else _IDLE)]
    if walking and direction is Direction.LEFT:
        frames = [flipped(frame) for frame in frames]
    return Clip(tuple(frames), _WALK_SECONDS if walking else _IDLE_SECONDS)
