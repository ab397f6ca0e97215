"""Telling from the art which line of a sheet faces down, up and sideways.

A left and a right are each other's mirror image. A front has a face and a back has none, and a side looks
the way that its face lies. Where the art does not tell, the usual order of such sheets stands.
"""

from collections.abc import Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from PIL import ImageChops, ImageStat
from PIL.Image import Image

from asset_manager.characters.heads import Heads, Line
from asset_manager.png import blank, enlarged, flipped

_USUAL_ORDERS = ("DURL", "DLRU", "ULDR", "RULD", "LRDU", "LDUR")
"""One order of Down, Up, Left and Right for each two places that the sides may have."""
_PLAIN_FACE, _PLAIN_LEAN = 0.12, 0.09
_NO_SIDE = "The sheet does not seem to show a front, a back and a side."
_UNUSUAL = "The art may not keep to the order of directions that is usual for its shape."
_NO_FACE = "The front is hard to tell from the back."
_NO_LEAN = "The left is hard to tell from the right."


class Facing(NamedTuple):
    """The lines of a sheet that face down, up and sideways."""

    rows: tuple[int, int, int]
    side_faces_left: bool = False
    doubt: str = ""


def mirrored_pair(heads: Heads) -> tuple[int, int] | None:
    """The left and the right among four lines."""
    one, other = max(combinations(range(4), 2), key=lambda pair: heads.mirroring(*pair))
    # A parting in the hair mirrors a front in its back too, but less.
    are_sides = {one, other} == set(sorted(range(4), key=heads.lopsidedness)[2:])
    return (one, other) if heads.mirroring(one, other) > (1.4 if are_sides else 3) else None


def guess_facing(lines: Sequence[Line], expected: str = "") -> Facing:
    """`expected` is the order that the sheet's shape promises. It stands unless the art plainly says no."""
    drawn = [number for number, line in enumerate(lines) if all(frame.getbbox() for frame in line)]
    if len(drawn) < 3:
        first, last = (drawn[0], drawn[-1]) if drawn else (0, 0)
        return Facing((first, last, first), doubt=_NO_SIDE)
    lines = [lines[number] for number in drawn]
    heads = Heads(lines)
    if len(lines) == 4 and (pair := mirrored_pair(heads)):
        order = next(o for o in (expected, *_USUAL_ORDERS) if {o.find("L"), o.find("R")} == set(pair))
    elif len(expected) == len(lines):
        order = expected
    else:
        order = _order_by_outlines(lines)
    down, up, right = map(order.index, "DUR")
    is_promised = order == expected
    face = heads.face(down, up)
    # A mask or a helmet misleads, so a promised order takes far more proof to overturn.
    if face < -(3.5 if is_promised else 1) * _PLAIN_FACE:
        down, up = up, down
    lean = heads.lean(right, down, up)
    faces_left = lean < -(2 if is_promised else 0.5) * _PLAIN_LEAN
    if is_promised:
        doubt = _UNUSUAL if face < -_PLAIN_FACE or lean < -_PLAIN_LEAN else ""
    else:
        doubt = _NO_FACE if -2 * _PLAIN_FACE < face < _PLAIN_FACE else ""
        doubt = doubt or (_NO_LEAN if abs(lean) < _PLAIN_LEAN else "")
    if faces_left and "L" in order:
        right, faces_left = order.index("L"), False
    return Facing((drawn[down], drawn[up], drawn[right]), faces_left, doubt)


def _order_by_outlines(lines: Sequence[Line]) -> str:
    """For a sheet with one side. Front and back share an outline, and each is its own mirror image."""

    def oddness(pair: tuple[int, int]) -> float:
        one, other = (_outlines(lines[number]) for number in pair)
        mirrored = fmean(_distance(outline, flipped(outline)) for outline in (*one, *other))
        are_same = lines[pair[0]][0] == lines[pair[1]][0]
        return (fmean(map(_distance, one, other)) + mirrored) * (
            0.85 if pair == (0, 1) else 1
        ) + 255 * are_same

    down, up = min(combinations(range(len(lines)), 2), key=oddness)
    others = iter("R-")
    return "".join("D" if n == down else "U" if n == up else next(others) for n in range(len(lines)))


def _outlines(line: Line) -> list[Image]:
    """The upper part of each figure's silhouette, in a box of one size. Legs move, so they are left out."""
    outlines = []
    for frame in line:
        # Doubled, so that a figure of odd width can be centred too.
        figure, box = enlarged(frame.crop(frame.getbbox()), 2), blank(2 * frame.width, frame.height * 6 // 5)
        box.paste(
            figure.crop((0, 0, figure.width, figure.height * 4 // 5)), (frame.width - figure.width // 2, 0)
        )
        outlines.append(box.getchannel("A"))
    return outlines


def _distance(one: Image, other: Image) -> float:
    return float(ImageStat.Stat(ImageChops.difference(one, other)).mean[0])
