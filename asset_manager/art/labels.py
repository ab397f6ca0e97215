"""Text in our own pixel font, for pictures that are made without Qt or FreeType."""

import unicodedata
from functools import cache

from PIL.Image import Image

from asset_manager.art.tint import Rgb
from asset_manager.bundled import bundled
from asset_manager.png import blank, decode_png, enlarged

# `label-font.png` holds ASCII from the space on, 16 cells to a row, each glyph at its cell's left edge.
_CELL_WIDTH, LINE_HEIGHT, _CELLS_A_ROW = 6, 9, 16
_SPACE_WIDTH = 2
_STAND_INS = str.maketrans(
    dict(zip("‘’“”–—×·øØłŁđĐı", "''\"\"--x-oOlLdDi", strict=True))
    | {"ß": "ss", "æ": "ae", "Æ": "AE", "œ": "oe", "Œ": "OE", "©": "(c)"}
)


def in_ascii(text: str) -> str:
    """On one line, without accents and symbols. Empty if it has letters of another script."""
    plain = unicodedata.normalize("NFKD", " ".join(text.split()).translate(_STAND_INS))
    if any(character.isalnum() and not character.isascii() for character in plain):
        return ""
    return "".join(character for character in plain if " " <= character <= "~").strip()


def text_image(text: str, colour: Rgb, scale: int, most_width: int) -> Image:
    """One line of `in_ascii` text, which ends in dots if it is too long."""
    text = text[:most_width]
    if _width(text) * scale > most_width:
        text = text[: most_width // scale // 2]
        while text and _width(f"{text}...") * scale > most_width:
            text = text[:-1]
        text = f"{text.rstrip()}..."
    image, left = blank(max(1, _width(text)), LINE_HEIGHT), 0
    for character in text:
        glyph = _glyph(character)
        image.paste((*colour, 255), (left, 0), glyph)
        left += glyph.width + 1
    return enlarged(image, scale)


def _width(text: str) -> int:
    return sum(_glyph(character).width + 1 for character in text) - 1


@cache
def _font() -> Image:
    return decode_png((bundled("resources") / "label-font.png").read_bytes()).getchannel("A")


@cache
def _glyph(character: str) -> Image:
    row, column = divmod(ord(character) - ord(" "), _CELLS_A_ROW)
    left, top = column * _CELL_WIDTH, row * LINE_HEIGHT
    cell = _font().crop((left, top, left + _CELL_WIDTH, top + LINE_HEIGHT))
    drawn = cell.getbbox()
    return cell.crop((0, 0, drawn[2] if drawn else _SPACE_WIDTH, LINE_HEIGHT))
