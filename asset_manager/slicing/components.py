"""The separate pieces of a sheet, found in one sweep down its rows.

A row is one integer with a bit for each column, so Python works once a piece and never once a pixel.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_

from PIL.Image import Image

from asset_manager.pixels.geometry import Rect, around

_NEVER = 1 << 30


def bit_rows(mask: Image) -> list[int]:
    data, stride = mask.tobytes("raw", "1;R"), (mask.width + 7) // 8
    return [int.from_bytes(data[at : at + stride], "little") for at in range(0, len(data), stride)]


def find_components(rows: list[int], width: int, gap: int) -> Iterator[Rect]:
    """The bounds of what lies at most `gap` clear pixels apart, in the order in which they end."""
    tops = [_NEVER] * (width + gap)
    spans = 0
    for y, row in enumerate(_smeared(rows, gap)):
        # Each run of set bits in `spans` is a piece that is still open. Adding some of a run's own bits
        # to it carries into the clear bit that ends it, which tests every run at once.
        before, spans = spans, spans | row
        ends = (spans << 1) & ~spans
        for right in _set_bits(ends & ~(spans + before)):
            tops[right - 1] = y
        for right in _set_bits(ends & ~(spans + row)):
            below_end = (1 << right) - 1
            left = (spans & below_end ^ below_end).bit_length()
            spans ^= below_end >> left << left
            top = min(tops[left:right])
            tops[left:right] = [_NEVER] * (right - left)
            yield Rect(left, top, right - gap, y - gap)


def without_overlaps(pieces: Iterable[Rect], width: int) -> list[Rect]:
    """Joins a piece to those that ended within its bounds. Takes them in the order of `sweep`."""
    kept: list[Rect] = []
    bottoms = [0] * width
    for piece in pieces:
        if max(bottoms[piece.left : piece.right]) > piece.top:
            index = len(kept) - 1
            while index >= 0 and kept[index].bottom > piece.top:
                other = kept[index]
                if other.left < piece.right and other.right > piece.left:
                    piece = around((piece, kept.pop(index)))
                    index = len(kept)
                index -= 1
        left, _, right, bottom = piece
        bottoms[left:right] = [bottom] * (right - left)
        kept.append(piece)
    return kept


def is_fragment(piece: Rect) -> bool:
    """Too slight to be furniture by itself: steam, a keyboard, a shadow."""
    left, top, right, bottom = piece
    return right - left < 6 or bottom - top < 6 or (right - left) * (bottom - top) <= 42


def _smeared(rows: list[int], gap: int) -> Iterator[int]:
    """The rows drawn `gap` pixels further right and down, then an empty one to end every piece."""
    recent: deque[int] = deque(maxlen=gap + 1)
    for row in [*rows, *[0] * (gap + 1)]:
        recent.append(row)
        tall = reduce(or_, recent)
        yield reduce(or_, (tall << shift for shift in range(gap + 1)))


def _set_bits(number: int) -> Iterator[int]:
    while number:
        highest = number.bit_length() - 1
        number ^= 1 << highest
        yield highest
