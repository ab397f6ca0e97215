"""What all tools have in common."""

import math
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt

from asset_manager.art.tiles import TILE
from asset_manager.layout.model import Tile
from ui.office.canvas.marks import Feedback
from ui.office.canvas.picture import OfficePicture
from ui.office.state import OfficeState


class Pointer(NamedTuple):
    """In scene pixels. `right` is the button of a press."""

    x: float
    y: float
    shift: bool = False
    right: bool = False

    @property
    def pixel(self) -> tuple[int, int]:
        return math.floor(self.x), math.floor(self.y)

    @property
    def tile(self) -> Tile:
        return math.floor(self.x / TILE), math.floor(self.y / TILE)

    @property
    def tile_rect(self) -> QRectF:
        return QRectF(self.tile[0] * TILE, self.tile[1] * TILE, TILE, TILE)


class Tool:
    """An AssetError from any method is shown as a refusal."""

    cursor = Qt.CursorShape.CrossCursor

    def __init__(self, state: OfficeState, picture: OfficePicture) -> None:
        self.state, self.picture = state, picture

    @property
    def hint(self) -> str:
        raise NotImplementedError

    def press(self, pointer: Pointer) -> None:
        pass

    def drag(self, pointer: Pointer) -> None:
        pass

    def release(self, pointer: Pointer) -> None:
        pass

    def cancel(self) -> None:
        """Takes back the running gesture."""

    def forget(self) -> None:
        """The office or the art has changed, and not by this tool's gesture."""

    def feedback(self, pointer: Pointer) -> Feedback:
        return Feedback(cursor=pointer.tile_rect)
