"""Recolouring a part of a figure: its ramp of colours, and nothing else."""

import math
from collections import Counter
from collections.abc import Collection, Mapping
from statistics import fmean
from types import MappingProxyType
from typing import NamedTuple, cast

from PIL.Image import Image

from asset_manager.art.characters import FRAME_HEIGHT, FRAME_WIDTH
from asset_manager.art.tint import Rgb, Shade, adjust_colour, from_hsl, luma, recoloured, to_hsl

PARTS = ("Hair", "Skin", "Shirt", "Legs")
MOST_SWATCHES = 256
_GREY_CHROMA = 14
_RAMP_HUES = 24

Swaps = Mapping[Rgb, Rgb]


class Draft(NamedTuple):
    """A recolouring under way: the picked colours are replaced by `target`, if any, and then shifted."""

    picked: frozenset[Rgb] = frozenset()
    shade: Shade = Shade()
    target: Rgb | None = None
    earlier: Swaps = MappingProxyType({})
    """What became of the parts that were picked before."""

    @property
    def swaps(self) -> Swaps:
        """From the sheet's own colours; only those that change."""
        now = {colour: self.earlier.get(colour, colour) for colour in self.picked}
        ramp = replaced(set(now.values()), self.target) if self.target else {}
        shifted = {old: adjust_colour(ramp.get(new, new), self.shade) for old, new in now.items()}
        return {old: new for old, new in {**self.earlier, **shifted}.items() if old != new}

    def turned_to(self, part: Collection[Rgb]) -> "Draft":
        """Keeps what was done so far, and starts on other colours."""
        return Draft(frozenset(part), earlier=self.swaps)

    def refined(self, picked: Collection[Rgb]) -> "Draft":
        """The same change, for more or fewer colours."""
        return self._replace(picked=frozenset(picked))


def swatches(sheet: Image) -> list[Rgb]:
    """The most used colours, ramp by ramp: greys, then around the colour wheel, each dark to light."""
    counts: Counter[Rgb] = Counter()
    for count, pixel in sheet.getcolors(sheet.width * sheet.height) or ():
        red, green, blue, alpha = cast("tuple[int, ...]", pixel)
        if alpha:
            counts[red, green, blue] += count
    used = [colour for colour, _ in counts.most_common(MOST_SWATCHES)]
    return sorted(used, key=lambda c: (-1 if _is_grey(c) else (to_hsl(c)[0] + 15) % 360 // 30, luma(c)))


def ramp_of(colour: Rgb, colours: Collection[Rgb]) -> set[Rgb]:
    """The colours of about the same hue; for a grey, the greys."""
    if _is_grey(colour):
        return set(filter(_is_grey, colours))
    return {c for c in colours if not _is_grey(c) and _hue_distance(c, colour) <= _RAMP_HUES}


def guess_parts(sheet: Image) -> dict[str, set[Rgb]]:
    """Each of a character's colours by where it lies while walking. The outline belongs to no part."""
    places: dict[Rgb, Counter[str]] = {}
    for row, head in enumerate(("face", "Hair")):
        for column in range(3):
            left, top = column * FRAME_WIDTH, row * FRAME_HEIGHT
            frame = sheet.crop((left, top, left + FRAME_WIDTH, top + FRAME_HEIGHT))
            for colour, place in _places(frame, head):
                places.setdefault(colour, Counter())[place] += 1
    parts: dict[str, set[Rgb]] = {part: set() for part in PARTS}
    for colour, count in places.items():
        is_outline = count["edge"] > count.total() * 0.3 and count["Hair"] and count["Shirt"] + count["Legs"]
        if is_outline and luma(colour) < 0.2:
            continue
        part = max(("Hair", "Shirt", "Legs"), key=count.__getitem__)
        if _may_be_skin(colour) and count["face"] > max(1.5 * count["Hair"], count["Shirt"] / 2):
            parts["Skin"].add(colour)
        elif count[part] > count["face"] / 4:
            parts[part].add(colour)
    # Brow, ears, neck and hands have shades of their own, which lie among the hair or the clothes.
    shades = {
        colour
        for colour, count in places.items()
        if _may_be_skin(colour)
        and (not count["crown"] or count["face"] > count["Hair"])
        and any(_are_shades(colour, skin) for skin in parts["Skin"])
    }
    return {name: part | shades if name == "Skin" else part - shades for name, part in parts.items()}


def replaced(ramp: Collection[Rgb], target: Rgb) -> dict[Rgb, Rgb]:
    """The ramp in another colour: its middle becomes `target`, and its shading is kept."""
    if not ramp:
        return {}
    hue, saturation, lightness = to_hsl(target)
    middle = fmean(to_hsl(colour)[2] for colour in ramp)
    steps = {colour: to_hsl(colour)[2] - middle for colour in ramp}
    # Near black or white there is less room, so the steps close up instead of merging.
    darker = min(1, lightness / max(-min(steps.values()), 1e-9))
    lighter = min(1, (1 - lightness) / max(*steps.values(), 1e-9))
    return {
        colour: from_hsl(hue, saturation, lightness + step * (darker if step < 0 else lighter))
        for colour, step in steps.items()
    }


def with_swaps(sheet: Image, swaps: Swaps) -> Image:
    return recoloured(sheet, lambda colour: swaps.get(colour, colour))


def only(sheet: Image, colours: Collection[Rgb]) -> Image:
    """The sheet with every other colour as a pale shadow."""
    result = recoloured(sheet, lambda colour: (225, 225, 230))
    result.putalpha(sheet.getchannel("A").point(lambda alpha: alpha // 2))
    result.alpha_composite(recoloured(sheet, lambda colour: colour if colour in colours else None))
    return result


def _places(frame: Image, head: str) -> list[tuple[Rgb, str]]:
    """Each pixel counts for the band that it lies in, and again if it is on the `crown` or the `edge`."""
    figure = frame.crop(frame.getchannel("A").point(lambda alpha: 255 * (alpha > 200)).getbbox())
    data, (width, height) = figure.tobytes(), figure.size
    solid = {(n % width, n // width) for n in range(width * height) if data[4 * n + 3] > 200}
    found = []
    for x, y in solid:
        at = 4 * (y * width + x)
        colour, depth = (data[at], data[at + 1], data[at + 2]), y / height
        if depth <= 0.25:
            found += [(colour, "Hair"), (colour, "crown")]
        elif depth < 0.56:
            found.append((colour, head))
        else:
            found.append((colour, "Shirt" if depth < 0.77 else "Legs"))
        if not {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} <= solid:
            found.append((colour, "edge"))
    return found


def _is_grey(colour: Rgb) -> bool:
    return max(colour) - min(colour) < _GREY_CHROMA


def _may_be_skin(colour: Rgb) -> bool:
    return not _is_grey(colour) and _hue_distance(colour, (255, 80, 0)) < 30


def _are_shades(one: Rgb, other: Rgb) -> bool:
    return _hue_distance(one, other) < 12 and math.dist(one, other) < 65


def _hue_distance(one: Rgb, other: Rgb) -> float:
    return abs((to_hsl(one)[0] - to_hsl(other)[0] + 180) % 360 - 180)
