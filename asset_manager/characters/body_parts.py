"""Which pixels of a character sheet are hair, skin, shirt and legs, guessed from colour and place."""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from PIL.Image import Image

from asset_manager.art.characters import FRAME_HEIGHT, FRAME_WIDTH
from asset_manager.art.tint import Rgb
from asset_manager.pixels.geometry import Point
from asset_manager.pixels.ramps import oklab

PARTS = ("Hair", "Skin", "Shirt", "Legs")
NECK, WAIST, ANKLE = 0.54, 0.77, 0.89
"""Where they lie on a standing figure of the usual big-headed kind, from its top at 0 to its soles at 1."""
_BROW, _EARS = 0.33, 0.25
_STANDING, _FIRST_SEATED, _MOST_COLUMNS = 1, 3, 8

_Pixels = Mapping[Point, Rgb]


class _Figure(NamedTuple):
    """The solid pixels of one frame, and where its standing figure would begin and how tall it is."""

    pixels: _Pixels
    top: int
    height: int

    def line(self, depth: float) -> int:
        return self.top + round(depth * self.height)

    def band(self, start: float, end: float, inset: int = 0) -> dict[Point, Rgb]:
        rows, columns = range(self.line(start), self.line(end)), range(inset, FRAME_WIDTH - inset)
        return {(x, y): c for (x, y), c in self.pixels.items() if y in rows and x % FRAME_WIDTH in columns}


def find_body_parts(sheet: Image) -> dict[str, dict[Point, Rgb]]:
    """Each part's pixels. Eyes, shoes, hats and an outline that runs all around belong to none."""
    rows = [_figures(sheet, row) for row in range(3)]
    front, back, side = (row[_STANDING] for row in rows)
    outline = _outline(front) | _outline(back)
    skin = _skin(front, back, [figure for row in rows for figure in row[:_FIRST_SEATED]], outline)
    taken = outline | skin

    # The back of the head shows hair even under a hat, and has no eyes to be taken for it.
    near = back.band(0, NECK) | front.band(0, _BROW) | side.band(0, _BROW)
    hair = _ramp(back.band(_BROW, NECK - 0.07, 3), near, taken) or _ramp(near, near, taken)
    thighs = front.band(WAIST + 0.04, ANKLE) | back.band(WAIST + 0.04, ANKLE)
    legs = _ramp(thighs, thighs | side.band(WAIST + 0.04, ANKLE), taken)
    chest = Counter(front.band(NECK + 0.07, WAIST, 5).values())
    long_hair = {colour for colour in hair if chest[colour] < chest.total() / 8}
    torso = back.band(NECK, WAIST) | front.band(NECK, WAIST, 4)
    # Overalls reach over the shirt; a suit is of one colour above and below.
    shoulders = Counter(c for c in back.band(NECK, NECK + 0.1).values() if c not in taken | long_hair)
    is_suit = sum(shoulders[colour] for colour in legs) * 2 >= shoulders.total()
    near = torso | front.band(NECK, WAIST) | side.band(NECK, WAIST)
    shirt = _ramp(torso, near, taken | long_hair | (set() if is_suit else legs))

    parts: dict[str, dict[Point, Rgb]] = {part: {} for part in PARTS}
    for figure in (figure for row in rows for figure in row):
        for part, pixels in zip(PARTS, _divide(figure, hair, skin, shirt, legs, outline), strict=True):
            parts[part] |= pixels
    return parts


def _divide(
    figure: _Figure, hair: set[Rgb], skin: set[Rgb], shirt: set[Rgb], legs: set[Rgb], outline: set[Rgb]
) -> tuple[_Pixels, ...]:
    """A colour that two parts share is split at the neck or the waist. Any other may reach across."""
    head, body, below = figure.band(-1, NECK), figure.band(NECK, WAIST), figure.band(WAIST, 2)
    bare = _having(figure.pixels, skin)
    face = _spread(_having(figure.band(_BROW, 2), skin), bare)
    # A few skin-coloured pixels that are cut off from the face are lights in the hair.
    lights = {p: c for p, c in bare.items() if p not in face} if len(bare) - len(face) < 8 else {}
    mane = _spread(
        _having(figure.band(-1, _BROW + 0.11), hair),
        _having(head, hair) | lights | _having(body, hair - shirt),
    )
    enclosed = {p: c for p, c in head.items() if all(other in mane for other in _around(p))}
    mane |= {p: c for p, c in enclosed.items() if c not in outline | skin}
    chest = _having(body, shirt) | _having(figure.band(NECK - 0.07, NECK), shirt - hair)
    hips = _having(below, legs) | _having(figure.band(WAIST - 0.07, WAIST), legs - shirt)
    return (
        mane,
        {p: c for p, c in bare.items() if p not in mane},
        _spread(chest, _having(head, shirt - hair) | _having(below, shirt - legs)),
        _spread(hips, _having(body, legs - shirt)),
    )


def _figures(sheet: Image, row: int) -> list[_Figure]:
    frames = []
    for left in range(0, _MOST_COLUMNS * FRAME_WIDTH, FRAME_WIDTH):
        top = row * FRAME_HEIGHT
        data = sheet.crop((left, top, left + FRAME_WIDTH, top + FRAME_HEIGHT)).tobytes()
        frames.append(
            {
                (left + n % FRAME_WIDTH, top + n // FRAME_WIDTH): (data[at], data[at + 1], data[at + 2])
                for n, at in enumerate(range(0, len(data), 4))
                if data[at + 3] > 200
            }
        )
    tops = [min((y for _, y in frame), default=0) for frame in frames]
    height = max((y + 1 for _, y in frames[_STANDING]), default=0) - tops[_STANDING]
    # A nod moves the head alone, so all seated frames are measured from the first.
    return [_Figure(frame, tops[min(n, _FIRST_SEATED)], height) for n, frame in enumerate(frames)]


def _outline(figure: _Figure) -> set[Rgb]:
    """Dark colours on the edge of both head and body. A part's own outline changes with the part."""
    edge = {point for point in figure.pixels if any(p not in figure.pixels for p in _around(point))}
    head, body = (
        {colour for point, colour in band.items() if point in edge and oklab(colour)[0] < 0.45}
        for band in (figure.band(0, NECK - 0.04), figure.band(NECK + 0.11, 1))
    )
    return head & body


def _skin(front: _Figure, back: _Figure, walking: list[_Figure], outline: set[Rgb]) -> set[Rgb]:
    face = Counter(c for c in front.band(_BROW, NECK, 4).values() if c not in outline)
    scalp = Counter(back.band(0, NECK - 0.11).values())
    hands = set(front.band(NECK + 0.11, WAIST).values()) - set(front.band(NECK + 0.11, WAIST, 5).values())
    if not face:
        return set()
    main = max(face, key=lambda c: face[c] * (4 if c in hands else 1) * (1 if scalp[c] else 2) * _warmth(c))
    is_bald = scalp[main] > scalp.total() / 10
    in_face = {colour for figure in walking for colour in figure.band(_EARS, NECK).values()}
    everywhere = {colour for figure in walking for colour in figure.pixels.values()}

    def is_shade(colour: Rgb) -> bool:
        one, other = oklab(colour), oklab(main)
        if colour not in in_face:
            # The leg that is behind in a stride has shades that no standing figure shows.
            is_limb = colour in hands or colour not in front.pixels.values()
            return is_limb and abs(one[0] - other[0]) < 0.3 and math.dist(one[1:], other[1:]) < 0.02
        return abs(one[0] - other[0]) < 0.3 and math.dist(one[1:], other[1:]) < 0.05 and _is_near(one, other)

    return {main} | {c for c in everywhere - outline if is_shade(c) and (is_bald or scalp[c] < 3)}


def _ramp(typical: _Pixels, near: _Pixels, without: Collection[Rgb]) -> set[Rgb]:
    """The colours that `typical` is mostly made of, and their other shades among the pixels `near`."""
    counts = Counter(colour for colour in typical.values() if colour not in without)
    main = {colour for colour, count in counts.items() if count * 2.5 >= max(counts.values())}
    if not main:
        return set()
    middle = [fmean(values) for values in zip(*map(oklab, main), strict=True)]
    return main | {c for c in set(near.values()).difference(without) if _is_near(oklab(c), middle)}


def _is_near(colour: Sequence[float], main: Sequence[float]) -> bool:
    """Whether an artist might shade `main` with it, both in Oklab: the hue may turn, but not to grey."""
    (level, *tint), (main_level, *main_tint) = colour, main
    if math.hypot(*main_tint) < 0.035:
        return math.dist(tint, main_tint) < 0.017 and abs(level - main_level) < 0.36
    turn = math.degrees(math.atan2(tint[1], tint[0]) - math.atan2(main_tint[1], main_tint[0]))
    is_rich = math.hypot(*tint) > 0.3 * math.hypot(*main_tint) * (1.5 if level > 0.4 else 1)
    return abs((turn + 180) % 360 - 180) < 40 and is_rich


def _warmth(colour: Rgb) -> float:
    return 2 if colour[0] > colour[1] > colour[2] else 1


def _having(pixels: _Pixels, colours: Collection[Rgb]) -> dict[Point, Rgb]:
    return {point: colour for point, colour in pixels.items() if colour in colours}


def _spread(start: dict[Point, Rgb], into: _Pixels) -> dict[Point, Rgb]:
    """With those pixels of `into` that hang together with them, as long hair does with the head."""
    found, waiting = dict(start), list(start)
    while waiting:
        for point in _around(waiting.pop()):
            if point in into and point not in found:
                found[point] = into[point]
                waiting.append(point)
    return found


def _around(point: Point) -> tuple[Point, ...]:
    x, y = point
    return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
