"""Palettes as Lospec gives them: GIMP's `.gpl`, a `.hex` list, or a PNG strip of colours."""

import contextlib
import re
import struct
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple, cast

from PIL.Image import Image, Resampling

from asset_manager import limits
from asset_manager.blobs import read_bytes
from asset_manager.errors import AssetError
from asset_manager.pixels.colours import MOST_SWATCHES, Colour, parse_hex
from asset_manager.pixels.painting import same_pixels
from asset_manager.readers.image import is_image, read_image
from asset_manager.readers.reader import Probe

SUFFIXES = (".gpl", ".hex")
_GIMP = "gimp palette"
_NAME = re.compile(r"^(?:#\s*Palette )?Name:[ \t]*(\S.*)", re.IGNORECASE | re.MULTILINE)
_HEADER = re.compile(r"#|(?:Name|Columns|Channels):", re.IGNORECASE)
_LEVELS = re.compile(r"([0-9]{1,3})\s+([0-9]{1,3})\s+([0-9]{1,3})(?:\s+(\S+).*)?")
_SCALE = re.compile(r"-(?:1|8|32)x(?: ?\([0-9]+\))?$")
"""How Lospec ends the name of a PNG, and a browser that of a second download."""
_STRIP_HEIGHTS = (1, 8, 32)
_PLAINLY_A_STRIP = 8


class Palette(NamedTuple):
    """The colours of a palette file, each once, in the file's order."""

    name: str
    colours: tuple[Colour, ...]


def is_palette(file: Probe) -> bool:
    """A `.hex` file has no mark of its own, and goes by its ending."""
    return _is_gimp(file) or _is_strip(file)


def read_palette(path: Path) -> Palette:
    """Any image of few enough colours will do."""
    file = Probe(path)
    if is_image(file):
        name, colours = _SCALE.sub("", path.stem), _colours_in(read_image(path).frames[0].image)
    elif path.stat().st_size > limits.PALETTE_BYTES:
        raise AssetError(f"it is larger than the limit of {limits.PALETTE_BYTES // limits.MIB} MiB")
    else:
        text = "\n".join(_text_of(read_bytes(path)).splitlines())
        named = _NAME.search(text)
        name = named[1].strip() if named else path.stem
        colours = list(_lines_of(text, _gimp_line(text) if _is_gimp(file) else _hex_line))
    if not (distinct := tuple(dict.fromkeys(colour for colour in colours if colour[3]))):
        raise AssetError("it holds no colours")
    if len(distinct) > MOST_SWATCHES:
        raise _too_many()
    return Palette(name[:100], distinct)


def _is_gimp(file: Probe) -> bool:
    return _text_of(file.head).lstrip().lower().startswith(_GIMP)


def _is_strip(file: Probe) -> bool:
    """A row of squares, each of another colour. A short one may be art, unless its name says otherwise."""
    width, height = int.from_bytes(file.head[16:20]), int.from_bytes(file.head[20:24])
    if not file.head.startswith(b"\x89PNG") or height not in _STRIP_HEIGHTS or width % height:
        return False
    is_named = _SCALE.search(file.path.stem) or "palette" in file.path.stem.lower()
    if (2 if is_named else _PLAINLY_A_STRIP) <= (count := width // height) <= MOST_SWATCHES:
        with contextlib.suppress(AssetError):
            image = read_image(file.path).frames[0].image
            row = image.resize((count, 1), Resampling.NEAREST)
            is_flat = same_pixels(row.resize(image.size, Resampling.NEAREST), image)
            return is_flat and len(_colours_in(row)) >= (2 if is_named else count)
    return False


def _text_of(data: bytes) -> str:
    return data.decode("utf-8-sig", "replace")


def _too_many() -> AssetError:
    return AssetError(f"it has more than the {MOST_SWATCHES} colours that a palette may have")


def _colours_in(image: Image) -> list[Colour]:
    """The visible ones, in reading order."""
    if image.getcolors(MOST_SWATCHES + 1) is None:
        raise _too_many()
    pixels = dict.fromkeys(struct.iter_unpack("4B", image.tobytes()))
    return [cast("Colour", colour) for colour in pixels if colour[3]]


def _lines_of(text: str, read_line: Callable[[str], list[Colour]]) -> Iterator[Colour]:
    if "\0" in text:
        raise AssetError("it is not UTF-8 text; save it as UTF-8")
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        try:
            yield from read_line(line) if line else ()
        except AssetError as error:
            raise AssetError(f"line {number} is “{line[:40]}”, but should be {error}") from error


def _gimp_line(text: str) -> Callable[[str], list[Colour]]:
    """Aseprite adds a column for alpha, and says so. Otherwise a fourth number is the colour's name."""
    has_alpha = re.search(r"^Channels:\s*RGBA", text, re.IGNORECASE | re.MULTILINE)

    def read_line(line: str) -> list[Colour]:
        if _HEADER.match(line) or line.lower().startswith(_GIMP):
            return []
        match = _LEVELS.fullmatch(line)
        levels = [*match.groups()[:3], match[4] or "255" if has_alpha else "255"] if match else [""]
        if not all(re.fullmatch("[0-9]{1,3}", level) and int(level) < 256 for level in levels):
            raise AssetError("red, green and blue from 0 to 255, such as 255 128 0")
        return [cast("Colour", tuple(map(int, levels)))]

    return read_line


def _hex_line(line: str) -> list[Colour]:
    """Copied from a web page, several colours share a line."""
    if line.startswith((";", "//", "# ")):
        return []
    codes = re.findall(r"[^\s,;]+", line)
    # Other lengths are a code with a digit lost, or have alpha at an end that the file does not name.
    if not all(re.fullmatch(r"#?[0-9a-fA-F]{6}", code) for code in codes):
        raise AssetError("a colour of six hex digits, such as FF8000")
    return [parse_hex(code) for code in codes]
