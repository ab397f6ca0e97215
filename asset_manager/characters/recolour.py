"""Recolouring a part of a figure: its ramp of colours, and nothing else."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple, cast

from PIL.Image import Image, composite

from asset_manager.art.tint import Rgb, Shade, adjust_colour, luma, recoloured, to_hsl
from asset_manager.characters.body_parts import find_body_parts
from asset_manager.pixels.colours import CLEAR, MOST_SWATCHES
from asset_manager.pixels.geometry import Point
from asset_manager.pixels.masks import drawn_mask
from asset_manager.pixels.ramps import recolour_ramp
from asset_manager.png import blank

_GREY_CHROMA = 14
_RAMP_HUES = 24


class ColourPick(NamedTuple):
    """Colours of a sheet, less the pixels where another part has the same colour."""

    colours: frozenset[Rgb] = frozenset()
    spared: frozenset[Point] = frozenset()

    def cut_from(self, sheet: Image) -> Image:
        """The picked pixels alone."""
        picked = recoloured(sheet, lambda colour: colour if colour in self.colours else None)
        for point in self.spared:
            picked.putpixel(point, CLEAR)
        return picked


class Draft(NamedTuple):
    """A recolouring under way: the picked colours are replaced by `target`, if any, and then shifted."""

    picked: ColourPick = ColourPick()
    shade: Shade = Shade()
    target: Rgb | None = None
    earlier: tuple["Draft", ...] = ()
    """What was done to the parts that were picked before."""

    @property
    def steps(self) -> tuple["Draft", ...]:
        """Those that do something, in order. Drafts with the same steps give the same sheet."""
        is_idle = not self.picked.colours or (self.shade == Shade() and not self.target)
        return self.earlier if is_idle else (*self.earlier, self._replace(earlier=()))

    def applied_to(self, sheet: Image) -> Image:
        """Every step picks by the sheet's own colours, and changes what the steps before made of them."""
        result = sheet.copy()
        for step in self.steps:
            mask = drawn_mask(step.picked.cut_from(sheet))
            result.paste(step._recoloured(composite(result, blank(*sheet.size), mask)), mask=mask)
        return result

    def turned_to(self, picked: ColourPick) -> "Draft":
        """Keeps what was done so far, and starts on other pixels."""
        return Draft(picked, earlier=self.steps)

    def refined(self, colours: Collection[Rgb]) -> "Draft":
        """The same change, for more or fewer colours."""
        return self._replace(picked=self.picked._replace(colours=frozenset(colours)))

    def _recoloured(self, pixels: Image) -> Image:
        ramp = recolour_ramp(swatches(pixels), self.target) if self.target else {}
        return recoloured(pixels, lambda colour: adjust_colour(ramp.get(colour, colour), self.shade))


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


def guess_parts(sheet: Image) -> dict[str, ColourPick]:
    """Hair, skin, shirt and legs, each with its colours."""
    picks = {}
    for part, pixels in find_body_parts(sheet).items():
        whole = ColourPick(frozenset(pixels.values()))
        mask = drawn_mask(whole.cut_from(sheet)).tobytes()
        alike = {(n % sheet.width, n // sheet.width) for n, is_set in enumerate(mask) if is_set}
        picks[part] = whole._replace(spared=frozenset(alike - pixels.keys()))
    return picks


def highlighted(sheet: Image, picked: ColourPick) -> Image:
    """The sheet with all but the picked pixels as a pale shadow."""
    result = recoloured(sheet, lambda colour: (225, 225, 230))
    result.putalpha(sheet.getchannel("A").point(lambda alpha: alpha // 2))
    result.alpha_composite(picked.cut_from(sheet))
    return result


def _is_grey(colour: Rgb) -> bool:
    return max(colour) - min(colour) < _GREY_CHROMA


def _hue_distance(one: Rgb, other: Rgb) -> float:
    return abs((to_hsl(one)[0] - to_hsl(other)[0] + 180) % 360 - 180)
