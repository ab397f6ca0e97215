"""Bytes to an `AsepriteFile`. Chunks that we do not know are skipped, as newer releases add some."""

from collections.abc import Callable
from dataclasses import replace

from asset_manager import limits
from asset_manager.aseprite.document import (
    AsepriteFile,
    BlendMode,
    Cel,
    Depth,
    Direction,
    Frame,
    Layer,
    Raster,
    Slice,
    SliceKey,
    Tag,
    TileFormat,
    Tileset,
)
from asset_manager.aseprite.fields import Fields, damaged
from asset_manager.errors import AssetError
from asset_manager.png import check_image_size

_MAGIC = b"\xe0\xa5"
_FRAME_MAGIC = 0xF1FA
_GROUP_LAYER, _TILEMAP_LAYER = 1, 2
_RAW_CEL, _LINKED_CEL, _COMPRESSED_CEL, _TILEMAP_CEL = range(4)


def is_aseprite(data: bytes) -> bool:
    return data[4:6] == _MAGIC


def parse_aseprite(data: bytes) -> AsepriteFile:
    """Raises AssetError if it is damaged, or if drawing it would pass a limit."""
    if not is_aseprite(data):
        raise AssetError("not an Aseprite file" if data else "the file is empty")
    return _Parser(Fields(data)).parse()


class _Parser:
    """Gathers the chunks of one file."""

    def __init__(self, file: Fields) -> None:
        self._file = file
        header = file.read("6x4HIH8xB5x2B92x")
        self._frame_count, self._width, self._height, self._bits, flags, self._speed = header[:6]
        self._clear_index, self._pixel_shape = header[6], header[7:]
        self._has_opacity, self._composes_groups = bool(flags & 1), bool(flags & 2)
        self._layers: list[Layer] = []
        self._open_groups: list[int] = []
        self._frames: list[Frame] = []
        self._cels: dict[int, Cel] = {}
        self._tags: list[Tag] = []
        self._slices: list[Slice] = []
        self._tilesets: dict[int, Tileset] = {}
        self._palette = bytearray(b"\0\0\0\xff" * 256)
        self._has_new_palette = False
        self._warnings: list[str] = []
        self._parts = 0

    def parse(self) -> AsepriteFile:
        if self._bits not in tuple(Depth):
            raise AssetError(f"Aseprite files of {self._bits} bits a pixel cannot be read; export a PNG")
        if not (self._width and self._height and self._frame_count):
            raise damaged("it has no size or no frames")
        check_image_size(self._width, self._height)
        across, down = self._pixel_shape
        if across and down and across != down:
            self._warnings.append(f"Its pixels are {across}:{down} in Aseprite, and square here.")
        for _ in range(self._frame_count):
            self._frame()
        self._check_pixels()
        return AsepriteFile(
            self._width,
            self._height,
            Depth(self._bits),
            self._clear_index,
            self._composes_groups,
            tuple(self._layers),
            tuple(self._frames),
            tuple(self._tags),
            tuple(self._slices),
            self._tilesets,
            tuple(dict.fromkeys(self._warnings)),
        )

    def _frame(self) -> None:
        size, magic, old_count, milliseconds, count = self._file.read("I3H2xI")
        if magic != _FRAME_MAGIC:
            raise damaged(f"frame {len(self._frames) + 1} is not where it should be")
        body, self._cels = Fields(self._file.take(size - 16)), {}
        readers: dict[int, Callable[[Fields], None]] = {
            0x0004: lambda chunk: self._old_palette(chunk, 255),
            0x0011: lambda chunk: self._old_palette(chunk, 63),
            0x2004: self._layer,
            0x2005: self._cel,
            0x2018: self._tag_list,
            0x2019: self._new_palette,
            0x2022: self._slice,
            0x2023: self._tileset,
        }
        for _ in self._counted(count or old_count):
            chunk_size, kind = body.read("IH")
            chunk = Fields(body.take(chunk_size - 6))
            if kind in readers:
                readers[kind](chunk)
        self._frames.append(Frame(milliseconds or self._speed, self._cels, bytes(self._palette)))

    def _counted(self, count: int) -> range:
        """Every loop whose length the file states goes through here."""
        self._parts += count
        if self._parts > limits.ASEPRITE_PARTS:
            raise AssetError(f"more than the limit of {limits.ASEPRITE_PARTS:,} cels, layers and other parts")
        return range(count)

    def _layer(self, chunk: Fields) -> None:
        flags, kind, level, mode, opacity = chunk.read("3H4xHB3x")
        name, index, is_group = chunk.text(), len(self._layers), kind == _GROUP_LAYER
        if level > limits.ASEPRITE_GROUP_DEPTH:
            raise AssetError(f"groups are nested deeper than the limit of {limits.ASEPRITE_GROUP_DEPTH}")
        if is_group and not self._composes_groups:
            mode, opacity = BlendMode.NORMAL, 255
        if mode not in tuple(BlendMode):
            self._warnings.append(f"The layer “{name}” has an unknown blend mode, and is drawn as Normal.")
            mode = BlendMode.NORMAL
        if kind > _TILEMAP_LAYER:
            self._warnings.append(f"The layer “{name}” is of an unknown kind, and may be drawn wrongly.")
        del self._open_groups[level:]
        self._layers.append(
            Layer(
                index,
                name,
                parent=self._open_groups[-1] if self._open_groups else None,
                is_group=is_group,
                is_visible=bool(flags & 1),
                is_background=bool(flags & 8),
                is_reference=bool(flags & 64),
                blend_mode=BlendMode(mode),
                opacity=opacity if self._has_opacity else 255,
                tileset=chunk.read("I")[0] if kind == _TILEMAP_LAYER else None,
            )
        )
        if is_group:
            self._open_groups.append(index)

    def _cel(self, chunk: Fields) -> None:
        index, x, y, opacity, kind, z_index = chunk.read("H2hBHh5x")
        if index >= len(self._layers) or self._layers[index].is_group:
            raise damaged("a cel belongs to no layer")
        if kind == _LINKED_CEL:
            (frame,) = chunk.read("H")
            if frame >= len(self._frames) or index not in self._frames[frame].cels:
                self._leave_out(index, "is linked to a cel that is missing")
                return
            linked = self._frames[frame].cels[index]
            self._cels[index] = replace(linked, x=x, y=y, opacity=opacity, z_index=z_index)
        elif kind in (_RAW_CEL, _COMPRESSED_CEL):
            width, height = chunk.read("2H")
            raster = Raster(width, height, chunk.rest(), is_compressed=kind == _COMPRESSED_CEL)
            self._cels[index] = Cel(x, y, opacity, z_index, raster)
        elif kind == _TILEMAP_CEL:
            columns, rows = chunk.read("2H")
            tile_format = TileFormat(*chunk.read("H4I10x"))
            if tile_format.bits not in (8, 16, 32):
                self._leave_out(index, "has tiles of an unknown kind")
            elif self._layers[index].tileset not in self._tilesets:
                self._leave_out(index, "takes its tiles from another file")
            else:
                raster = Raster(columns, rows, chunk.rest())
                self._cels[index] = Cel(x, y, opacity, z_index, raster, tile_format)
        else:
            self._leave_out(index, "has cels of an unknown kind")

    def _leave_out(self, layer: int, cause: str) -> None:
        self._warnings.append(f"The layer “{self._layers[layer].name}” {cause}, so that part is left out.")

    def _tileset(self, chunk: Fields) -> None:
        number, flags, count, width, height = chunk.read("3I2H16x")
        chunk.text()
        chunk.take(8 if flags & 1 else 0)
        if flags & 2:
            if not (count and width and height):
                raise damaged("a tileset has no tiles")
            check_image_size(width, height * count)
            raster = Raster(width, height * count, bytes(chunk.take(*chunk.read("I"))))
            self._tilesets[number] = Tileset(width, height, count, raster, first_is_empty=bool(flags & 4))

    def _tag_list(self, chunk: Fields) -> None:
        for _ in self._counted(*chunk.read("H8x")):
            first, last, direction = chunk.read("2HB12x")
            name, last = chunk.text(), min(last, self._frame_count - 1)
            if first <= last:
                known = direction in tuple(Direction)
                self._tags.append(Tag(name, first, last, Direction(direction if known else 0)))

    def _slice(self, chunk: Fields) -> None:
        count, flags = chunk.read("2I4x")
        name = chunk.text()
        centre_and_pivot = (16 if flags & 1 else 0) + (8 if flags & 2 else 0)
        keys = (SliceKey(*chunk.read(f"I2i2I{centre_and_pivot}x")) for _ in self._counted(count))
        self._slices.append(Slice(name, tuple(keys)))

    def _new_palette(self, chunk: Fields) -> None:
        self._has_new_palette = True
        first, last = chunk.read("4x2I8x")
        # Only a byte names a colour, so those past 255 are never drawn.
        for offset in self._counted(max(0, min(last, 255) + 1 - first)):
            flags, colour = chunk.read("H4s")
            self._palette[4 * (first + offset) : 4 * (first + offset + 1)] = colour
            if flags & 1:
                chunk.text()

    def _old_palette(self, chunk: Fields, brightest: int) -> None:
        if self._has_new_palette:
            return
        index = 0
        for _ in self._counted(*chunk.read("H")):
            skipped, count = chunk.read("2B")
            index += skipped
            for _ in self._counted(count or 256):
                colour = bytes(min(255, round(level * 255 / brightest)) for level in chunk.take(3))
                if index < 256:
                    self._palette[4 * index : 4 * index + 3] = colour
                index += 1

    def _check_pixels(self) -> None:
        """Counts what drawing every frame would unpack, before any of it is."""
        groups = sum(layer.is_group for layer in self._layers) if self._composes_groups else 0
        total = self._width * self._height * self._frame_count * (1 + groups)
        for frame in self._frames:
            for index, cel in frame.cels.items():
                width, height = cel.raster.width, cel.raster.height
                if cel.tile_format and (number := self._layers[index].tileset) is not None:
                    tileset = self._tilesets[number]
                    width, height = width * tileset.tile_width, height * tileset.tile_height
                    total += tileset.raster.width * tileset.raster.height
                check_image_size(width, height)
                total += width * height
        if total > limits.ASEPRITE_PIXELS:
            raise AssetError(
                f"its frames and cels hold more than the limit of {limits.ASEPRITE_PIXELS:,} pixels"
            )
