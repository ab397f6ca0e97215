"""The content of one file, on disk or not yet saved."""

import os
from typing import Any, Self

from PIL.Image import Image

from asset_manager import limits
from asset_manager.errors import AssetError
from asset_manager.jsontext import dump_json
from asset_manager.png import decode_png, encode_png


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    with open(path, "rb", buffering=0) as file:
        if os.fstat(file.fileno()).st_size > limits.FILE_BYTES:
            raise AssetError(f"the file is larger than the limit of {limits.FILE_BYTES // limits.MIB} MiB")
        return file.readall()


class Blob:
    """The immutable content of a file, read and decoded on first use. Compares by identity."""

    __slots__ = ("_data", "_image", "_path")

    def __init__(self, data: bytes | None = None, *, path: str | None = None) -> None:
        self._data, self._path = data, path
        self._image: Image | None = None

    @classmethod
    def of_image(cls, image: Image) -> Self:
        """Takes over an RGBA image, which must not be drawn on afterwards."""
        blob = cls()
        blob._image = image
        return blob

    @classmethod
    def of_json(cls, value: Any) -> Self:
        return cls(dump_json(value))

    @property
    def is_loaded(self) -> bool:
        """False while the content is still only on disk."""
        return self._data is not None or self._path is None

    @property
    def data(self) -> bytes:
        if self._data is None:
            try:
                self._data = read_bytes(self._path) if self._path else encode_png(self.image)
            except OSError as error:
                raise AssetError(f"the file cannot be read ({error.strerror})") from error
        return self._data

    @property
    def image(self) -> Image:
        """The exact RGBA pixels, shared: copy before drawing. Raises AssetError if it is no PNG."""
        if self._image is None:
            self._image = decode_png(self.data)
        return self._image

    @property
    def image_error(self) -> str | None:
        try:
            _ = self.image
        except AssetError as error:
            return str(error)
        return None
