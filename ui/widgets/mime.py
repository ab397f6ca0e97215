"""What a drop or the clipboard holds."""

from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.png import check_image_size
from ui.widgets.pixmaps import from_qimage


def local_paths(mime: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]


def picture_in(mime: QMimeData) -> Blob:
    if not mime.hasImage() or (image := QImage(mime.imageData())).isNull():
        raise AssetError("The clipboard holds no picture and no image file.")
    check_image_size(image.width(), image.height())
    return Blob.of_image(from_qimage(image))
