"""What the commands do to the selected pixels, or to the whole image while none are selected."""

from PIL.Image import Transpose
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication

from asset_manager.errors import AssetError
from asset_manager.pixels.floating import Floating
from asset_manager.pixels.geometry import Point
from asset_manager.pixels.masks import drawn_mask
from asset_manager.pixels.painting import transposed_within
from asset_manager.png import check_image_size
from ui.pixels.surface import Surface
from ui.widgets.pixmaps import from_qimage, to_qimage

_SHAPED = "shaped"
"""Marks a copied picture whose clear pixels lay outside the selection."""
_LABELS = {
    Transpose.FLIP_LEFT_RIGHT: "Flip horizontally",
    Transpose.FLIP_TOP_BOTTOM: "Flip vertically",
    Transpose.ROTATE_270: "Turn right",
    Transpose.ROTATE_90: "Turn left",
}


def copy(surface: Surface) -> None:
    floating = surface.lift()
    box = floating.box if floating else surface.bounds
    picture = to_qimage(floating.pixels if floating else surface.image)
    picture.setOffset(QPoint(*box.corner))
    if floating and floating.mask:
        picture.setText(_SHAPED, "yes")
    QGuiApplication.clipboard().setImage(picture)
    surface.workspace.say(f"Copied {box.size[0]}×{box.size[1]} pixels.")


def cut(surface: Surface) -> None:
    copy(surface)
    delete(surface, "Cut pixels")


def delete(surface: Surface, label: str = "Delete pixels") -> None:
    if floating := surface.lift():
        surface.commit(label, floating.under)


def paste(surface: Surface) -> None:
    picture = QGuiApplication.clipboard().image()
    if picture.isNull():
        raise AssetError("The clipboard holds no image.")
    check_image_size(picture.width(), picture.height())
    pixels = from_qimage(picture)
    corner = _landing(surface, (picture.offset().x(), picture.offset().y()), pixels.size)
    mask = drawn_mask(pixels) if picture.text(_SHAPED) else None
    floating = Floating(surface.image, pixels, corner, solid=not mask, mask=mask)
    surface.put_down("Paste pixels", floating)
    if surface.floating and floating.box.intersection(surface.bounds) != floating.box:
        surface.workspace.say("The pasted pixels reach past the edge. Drag them to choose the part to keep.")


def transpose(surface: Surface, way: Transpose, *, resizable: bool = False) -> None:
    """Flips or turns. Without a selection, each cell of a sheet does so in its place."""
    label, boxes = _LABELS[way], surface.frame_boxes
    turns = way in (Transpose.ROTATE_90, Transpose.ROTATE_270)
    if floating := surface.lift():
        surface.put_down(label, floating.transposed(way))
    elif not turns or all(box.width == box.height for box in boxes):
        surface.commit(label, transposed_within(surface.image, boxes, way))
    elif resizable and not surface.cells:
        # The size changes, and frames must stay in line with each other.
        surface.commit_to_frames(label, lambda image: image.transpose(way))
    else:
        raise AssetError("These frames are not square, so they cannot turn. Select the pixels to turn.")


def nudge(surface: Surface, across: int, down: int) -> None:
    if floating := surface.lift():
        surface.put_down("Move pixels", floating.moved(across, down))


def _landing(surface: Surface, origin: Point, size: tuple[int, int]) -> Point:
    """Pixels land at the selection, or else where they came from. In a whole cell they keep their place."""
    room, (x, y) = surface.clip, origin
    if surface.selected:
        if room != surface.cell_at(room.corner):
            return room.corner
        x, y = room.left + x % room.size[0], room.top + y % room.size[1]
    return max(room.left, min(x, room.right - size[0])), max(room.top, min(y, room.bottom - size[1]))
