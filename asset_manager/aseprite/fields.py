"""The little-endian fields that the file is made of."""

import struct
import zlib
from typing import Any

from asset_manager.aseprite.document import Raster
from asset_manager.errors import AssetError


def damaged(cause: str) -> AssetError:
    return AssetError(f"a damaged Aseprite file ({cause})")


class Fields:
    """Reads fields one after the other, and never past the end of its bytes."""

    def __init__(self, data: bytes | memoryview) -> None:
        self._data, self._at = memoryview(data), 0

    def take(self, size: int) -> memoryview:
        if not 0 <= size <= len(self._data) - self._at:
            raise damaged("it is cut short")
        self._at += size
        return self._data[self._at - size : self._at]

    def rest(self) -> bytes:
        return bytes(self.take(len(self._data) - self._at))

    def read(self, layout: str) -> tuple[Any, ...]:
        """`layout` is in the letters of `struct`."""
        return struct.unpack(f"<{layout}", self.take(struct.calcsize(f"<{layout}")))

    def text(self) -> str:
        return str(self.take(*self.read("H")), "utf-8", "replace")


def unpacked(raster: Raster, bits: int) -> bytes:
    """Inflates no more than the stated size, whatever the stream holds."""
    size = raster.width * raster.height * bits // 8
    data = raster.data[:size]
    # To zlib, a limit of 0 means no limit.
    if raster.is_compressed and size:
        try:
            data = zlib.decompressobj().decompress(raster.data, size)
        except zlib.error as error:
            raise damaged("its pixels cannot be unpacked") from error
    if len(data) < size:
        raise damaged("some of its pixels are missing")
    return data
