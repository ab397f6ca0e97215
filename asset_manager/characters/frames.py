"""Working on a sheet frame by frame."""

from PIL.Image import Image

from asset_manager.characters.kinds import Cell, SheetKind
from asset_manager.png import blank


def with_frame_copied(sheet: Image, source: Cell, target: Cell) -> Image:
    """Between a narrow frame and a wide one, the middles meet."""
    frame, left = sheet.crop(source.box), (source.width - target.width) // 2
    result = sheet.copy()
    result.paste(frame.crop((left, 0, left + target.width, frame.height)), target.box)
    return result


def onion_skin(sheet: Image, kind: SheetKind) -> Image:
    """A sheet that has in each frame's place the frame that plays before it."""
    skin = blank(*kind.size)
    for cell in kind.cells:
        skin.paste(sheet.crop(cell._replace(column=kind.played_after[cell.column]).box), cell.box)
    return skin
