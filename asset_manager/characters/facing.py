"""Telling from the art which row of a sheet faces down, up and sideways."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from PIL import ImageChops, ImageStat
from PIL.Image import Image

from asset_manager.png import blank, enlarged, flipped

Row = Sequence[Image]
"""The walking frames of one direction."""
_PAINTED_COLOURS = 120
"""Beyond this the art is smoothed or painted, and counting its colours finds no face."""


class Facing(NamedTuple):
    """Which rows of a sheet face down, up and sideways."""

    rows: tuple[int, int, int]
    """Down, up and side."""
    side_faces_left: bool = False


def guess_facing(rows: Sequence[Row]) -> Facing:
    """The order of Pixel Agents, unless the art speaks against it."""
    drawn = [number for number, row in enumerate(rows) if all(frame.getbbox() for frame in row)]
    if len(drawn) < 3:
        first, last = (drawn[0], drawn[-1]) if drawn else (0, 0)
        return Facing((first, last, first))
    heads = {number: _head_pixels(rows[number]) for number in drawn}
    colours = {number: Counter(colour for colour, _ in head) for number, head in heads.items()}

    if max(map(len, colours.values())) > _PAINTED_COLOURS:
        return Facing((drawn[0], drawn[1], drawn[2]))

    def oddness(pair: tuple[int, int]) -> float:
        """Front and back share an outline, each is its own mirror image, and only one has a face."""
        one, other = (_outlines(rows[number]) for number in pair)
        mirrored = fmean(_distance(outline, flipped(outline)) for outline in (*one, *other))
        alike = colours[pair[0]] == colours[pair[1]]
        is_usual = pair == (0, 1)
        return (fmean(map(_distance, one, other)) + mirrored) * (0.85 if is_usual else 1) + 255 * alike

    pair = min(combinations(drawn, 2), key=oddness)
    down, up = reversed(pair) if len(colours[pair[1]]) > len(colours[pair[0]]) + 1 else pair
    face = {colour for colour, count in colours[down].items() if count > 2 * colours[up][colour]}

    def rightness(number: int) -> int:
        places = [x for colour, x in heads[number] if colour in face]
        lean = fmean(places) - fmean(x for _, x in heads[number]) if places else 0
        return (lean > 0.04) - (lean < -0.04)

    side = max(
        (number for number in drawn if number not in pair),
        key=lambda number: (abs(rightness(number)), rightness(number)),
    )
    return Facing((down, up, side), rightness(side) < 0)


def _head_pixels(row: Row) -> list[tuple[bytes, float]]:
    """Colour and place (0 left, 1 right) of each pixel in the upper part of the figures."""
    pixels = []
    for frame in row:
        figure = frame.crop(frame.getbbox())
        data = figure.tobytes()
        for index in range(figure.width * max(1, figure.height * 3 // 5)):
            if data[4 * index + 3]:
                pixels.append((data[4 * index : 4 * index + 3], index % figure.width / figure.width))
    return pixels


def _outlines(row: Row) -> list[Image]:
    """The upper part of each figure's silhouette, in a box of one size. Legs move, so they are left out."""
    outlines = []
    for frame in row:
        # Doubled, so that a figure of odd width can be centred too.
        figure, box = enlarged(frame.crop(frame.getbbox()), 2), blank(2 * frame.width, frame.height * 6 // 5)
        box.paste(
            figure.crop((0, 0, figure.width, figure.height * 4 // 5)), (frame.width - figure.width // 2, 0)
        )
        outlines.append(box.getchannel("A"))
    return outlines


def _distance(one: Image, other: Image) -> float:
    return float(ImageStat.Stat(ImageChops.difference(one, other)).mean[0])
