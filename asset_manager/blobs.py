"""The content of one file, on disk or not yet saved."""

import os
from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, Self, TypeVar

from PIL import ImageChops
from PIL.Image import Image

from asset_manager import limits
from asset_manager.errors import AssetError
from asset_manager.jsontext import dump_json
from asset_manager.png import decode_png, encode_png

_COMPACTED_FROM = 256 * 256
"""In pixels. A smaller image is not worth the work of building it again."""
_MOST_DERIVED = 256

_P = ParamSpec("_P")
_R = TypeVar("_R")


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    with open(path, "rb", buffering=0) as file:
        if os.fstat(file.fileno()).st_size > limits.FILE_BYTES:
            raise AssetError(f"the file is larger than the limit of {limits.FILE_BYTES // limits.MIB} MiB")
        return file.readall()


class _Patch(NamedTuple):
    """An image, kept as the rectangle in which it differs from another."""

    other: "Blob"
    corner: tuple[int, int]
    pixels: Image


class Blob:
    """The immutable content of a file, read and decoded on first use. Compares by identity."""

    __slots__ = ("_data", "_is_original", "_path", "_pixels", "derived")

    def __init__(self, data: bytes | None = None, *, path: str | None = None) -> None:
        self._data, self._path = data, path
        self._is_original = data is not None or path is not None
        """Whether the bytes are the content, rather than our encoding of an image."""
        # One attribute for both forms, so that another thread never finds neither.
        self._pixels: Image | _Patch | None = None
        self.derived: dict[object, Any] | None = None
        """The results of `cached_in_blob`."""

    @classmethod
    def of_image(cls, image: Image) -> Self:
        """Takes over an RGBA image, which must not be drawn on afterwards."""
        blob = cls()
        blob._pixels = image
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
        if (data := self._data) is None:
            try:
                self._data = data = read_bytes(self._path) if self._path else encode_png(self._whole_image())
            except OSError as error:
                raise AssetError(f"the file cannot be read ({error.strerror})") from error
        return data

    @property
    def image(self) -> Image:
        """The exact RGBA pixels, shared: copy before drawing. Raises AssetError if it is no PNG."""
        self._pixels = image = self._whole_image()
        return image

    def _whole_image(self) -> Image:
        blob, patches = self, []
        while isinstance(pixels := blob._pixels, _Patch):
            patches.append(pixels)
            blob = pixels.other
        image = pixels or decode_png(blob.data)
        if patches:
            image = image.copy()
            for patch in reversed(patches):
                image.paste(patch.pixels, patch.corner)
        return image

    @property
    def image_error(self) -> str | None:
        try:
            _ = self.image
        except AssetError as error:
            return str(error)
        return None

    @property
    def memory(self) -> int:
        """About how many bytes it holds."""
        image = self._pixels.pixels if isinstance(self._pixels, _Patch) else self._pixels
        return len(self._data or b"") + (4 * image.width * image.height if image else 0)

    def compact(self, successor: "Blob | None") -> None:
        """Frees what can be built again, once `successor` has taken this one's place."""
        image, other = self._pixels, successor and successor._pixels
        if not isinstance(image, Image) or image.width * image.height < _COMPACTED_FROM:
            return
        self.derived = None
        if successor and other and successor.image.size == image.size:
            box = ImageChops.difference(image, successor.image).getbbox(alpha_only=False) or (0, 0, 1, 1)
            self._pixels = _Patch(successor, box[:2], image.crop(box))
            self.drop_encoding()
        elif self._data is not None:
            self._pixels = None

    def drop_encoding(self) -> None:
        """For whoever has read the `data` of a blob that may be compacted, which would keep it for good."""
        if isinstance(self._pixels, _Patch) and not self._is_original:
            self._data = None


def cached_in_blob(function: Callable[Concatenate[Blob, _P], _R]) -> Callable[Concatenate[Blob, _P], _R]:
    """Keeps results in the blob itself, so that they are freed with it."""

    @wraps(function)
    def cached(blob: Blob, /, *args: _P.args, **keys: _P.kwargs) -> _R:
        key, results = (function, *args, *keys.items()), blob.derived
        if results is None or (key not in results and len(results) >= _MOST_DERIVED):
            results = blob.derived = {}
        if key not in results:
            results[key] = function(blob, *args, **keys)
        result: _R = results[key]
        return result

    return cached


class Unreadable(Blob):
    """Stands for a folder or a link that the system would not let us into."""

    __slots__ = ("reason",)

    def __init__(self, error: OSError) -> None:
        super().__init__(path="")
        self.reason = error.strerror

    @property
    def data(self) -> bytes:
        raise AssetError(f"the system refuses access ({self.reason})")
