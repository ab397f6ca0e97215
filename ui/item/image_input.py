"""Reading the files that the user gives to a cell or to a new item."""

import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from asset_manager import limits
from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.importing.reading import read_sources
from asset_manager.importing.shapes import strip_frames
from asset_manager.importing.sources import Source, Use
from asset_manager.item_edits.cell_assignment import Picture
from asset_manager.pixels.enlargement import reduced
from asset_manager.readers.table import art_files
from ui.widgets.dialogs import ask, tell
from ui.widgets.tasks import run_task

SCALE_BACK, KEEP_SIZE = "Scale back", "Keep the size"
CUT, KEEP_WHOLE = "Cut into frames", "Keep whole"


def read_pictures(parent: QWidget, paths: Sequence[Path], *, as_frames: bool) -> list[Picture]:
    """Empty if the user backs out. Asks about enlarged art, and about strips unless `as_frames` is set."""
    files = art_files(paths)
    if not 0 < len(files) <= limits.FRAMES:
        raise AssetError(f"Choose 1 to {limits.FRAMES} pictures; these are {len(files):,}.")
    if not (sources := run_task(parent, "Reading pictures…", partial(read_sources, files))):
        return []
    if error := next((source.error for source in sources if source.error), None):
        raise AssetError(error)
    if notes := [f"{source.path.name}: {note}" for source in sources for note in source.all_notes]:
        tell(parent, "\n\n".join(notes))
    sources = [source for source in sources if source.use is not Use.SKIP]
    if (factor := math.gcd(*(source.factor for source in sources))) > 1:
        width, height = sources[0].frames[0].image.size
        question = (
            f"{sources[0].path.name} is enlarged {factor} times. "
            f"Scale it back from {width}×{height} to {width // factor}×{height // factor}?"
        )
        if not (answer := ask(parent, question, [SCALE_BACK, KEEP_SIZE])):
            return []
        factor = factor if answer == SCALE_BACK else 1
    strips = [source for source in sources if source.use in (Use.STRIP, Use.COLUMN)]
    if strips and not as_frames:
        question = f"{strips[0].path.name} looks like a strip of {strips[0].count} frames."
        if not (answer := ask(parent, question, [CUT, KEEP_WHOLE])):
            return []
        strips = strips if answer == CUT else []
    return [(source.name, _frames(source, factor, cut=source in strips)) for source in sources]


def _frames(source: Source, factor: int, *, cut: bool) -> Sequence[Blob]:
    if factor == 1 and not cut:
        return source.frames
    images = [reduced(frame.image, factor) for frame in source.frames]
    parts = strip_frames(images[0], source.count, upright=source.use is Use.COLUMN) if cut else images
    return [Blob.of_image(part) for part in parts]
