"""The tints that give the base's art the colours of a palette."""

import colorsys
import math
from collections.abc import Iterator
from functools import cache, cached_property
from random import Random

from PIL.Image import Image
from PIL.ImageChops import multiply
from PIL.ImageColor import getrgb
from PIL.ImageStat import Stat

from asset_manager.art.tiles import TILE, wall_piece
from asset_manager.art.tint import Rgb, Shade, Tint, luma, shade_of
from asset_manager.furniture.entry import Entry
from asset_manager.generator.styles import HALL, KITCHEN, LOUNGE, WORK, Finish, Palette, shared_roles
from asset_manager.layout.model import Carpet
from asset_manager.office.edits.tints import nearest_shade, tint_of, typical_colour
from asset_manager.packs.library import Library
from asset_manager.pixels.masks import opaque_mask

_SOFTEST, _HARDEST = -15, 45
"""The contrast of tinted furniture. With more, its highlights would turn white."""
_CALM, _ONE_ACCENT = 0.35, 0.7
"""The shares of offices whose work and meeting rooms have one floor, and whose seats have one colour."""
_PAINT_TURN = 0.03
"""The hue of paint may turn further than that of wood, which would look wrong."""
_OUTLINE, _PAINTED = 55, 100
STANDS_OUT = 65
"""The distance in RGB from which a rug or furniture is told from what lies around it."""
_WOOD_ON_WOOD = 50
"""What a table needs to stand out on boards, which would be gloomy with more."""
_RUG_ON_FLOOR, _SEAT_ON_RUG = 35, 52
"""The least that will do once a rug is chosen. Asking more would take it far from the palette."""
_WORKTOP_APART = 40
_RUG_LIGHTS = 1.15, 0.85, 1.3, 1.45, 1.6, 1.8
PLAIN_RUG, ORNATE_RUG = 2, 0
"""Patterns. The plain one keeps within its tiles, and in Pixel Agents' art the other reaches past them."""
CUPBOARDS = "cupboards"
_CUPBOARD_WOOD = "#a06c40"
_STRONGEST_FRONT, _DARKEST_FRONT = -6, -16
"""More saturation would stain the steel of a sink, and less light turn the tops grey."""


class RoomColours:
    """One room's share of a palette. Rooms of one kind take turns with its colours, by `number`."""

    def __init__(self, library: Library, palette: Palette, kind: str, number: int) -> None:
        self._library, self._palette = library, palette
        self._kind, self._turn = kind, number
        self._number = number + Random(kind).randrange(12)
        self._accent = self._number if palette.accent is None else palette.accent
        self._tints: dict[tuple[str, str], Tint] = {}

    @cached_property
    def floor(self) -> tuple[int, Tint]:
        return self.floor_of(self._kind)

    def floor_of(self, kind: str) -> tuple[int, Tint]:
        return self._floor(self._darker_than_tables(self._finish(kind)))

    def _darker_than_tables(self, floor: Finish) -> Finish:
        """On some bases, tables that keep the colour of their art would be lost on a palette's boards."""
        table = self._library.catalog.default_variant(shared_roles().materials["wood"][0])
        if not table or "wood" in (*floor.materials, *self._palette.materials) or not _is_wood(floor.colour):
            return floor
        wood = mean_colour(table.image())
        shades = (_shifted(floor.colour, percent / 100, 1) for percent in range(100, 65, -4))
        apart = (shade for shade in shades if math.dist(_rgb(shade), wood) >= _WOOD_ON_WOOD)
        return floor.model_copy(update={"colour": next(apart, floor.colour)})

    @property
    def floors(self) -> Iterator[tuple[int, Tint]]:
        """The room's floor, and then the others of the palette, those that differ most from it first."""
        own = self._finish(self._kind)
        yield self.floor
        for kinds in ((WORK, LOUNGE, "meeting"), (HALL, KITCHEN)):
            others = [floor for kind in kinds for floor in self._palette.floors.get(kind, ())]
            others.sort(key=lambda other: -_distance(other.colour, own.colour))
            yield from (self._floor(self._darker_than_tables(other)) for other in others)

    def _floor(self, floor: Finish) -> tuple[int, Tint]:
        sheets = self._library.floors
        pattern = floor.pattern if floor.pattern <= len(sheets) else 1
        # The mean, since half of a checked floor is far from any typical colour.
        art = mean_colour(sheets[pattern - 1].blob.image) if sheets else None
        return pattern, _tint(floor.colour, art, floor.contrast)

    @property
    def wall(self) -> Tint:
        sheets, wall = self._library.walls, self._palette.wall
        return _tint(wall.colour, typical_colour(sheets[0].blob.image) if sheets else None, wall.contrast)

    @property
    def rug(self) -> Carpet | None:
        """None if the base has no carpets."""
        if not self._library.carpets:
            return None
        floor, seats = self._finish(self._kind), self._seat_colour()
        others = [_rgb(floor.colour), *seats]
        turn = self._accent % len(self._palette.rugs)
        rug = max(
            self._palette.rugs[turn:] + self._palette.rugs[:turn],
            key=lambda rug: min(STANDS_OUT, *(math.dist(_rgb(rug[0]), c) for c in others)),
        )
        if _is_paint(floor.colour):
            # Two large fields of unrelated colour would clash.
            rug = _shifted(floor.colour, 0.74, 1.1), rug[1]
        colour, accent = _tint(_apart_from(seats, rug[0], floor.colour), None), _tint(rug[1], None)
        return Carpet.of(variant=PLAIN_RUG % len(self._library.carpets), color=colour, accent_color=accent)

    def furniture(self, entry: Entry) -> Tint | None:
        if (material := self._material_of(entry)) == CUPBOARDS:
            return self._cupboards
        colour = self._colour_of(material or "")
        is_desk_chair = self._kind == WORK and material == "fabric"
        follows = is_desk_chair and entry.item not in shared_roles().base_seats
        if not colour and (material != material_of(entry) or follows):
            # The base's seats keep the colour of their art, so those that go with them take that.
            colour = next((f"#{bytes(own).hex()}" for own in self._seat_colour()), None)
        return self.tinted(entry, colour) if colour else self._tone(entry.item)

    @cached_property
    def _cupboards(self) -> Tint | None:
        """Of wood, or in the colour of a rug. A turn of hue leaves their white tops alone."""
        model = self._library.catalog.default_variant(shared_roles().materials[CUPBOARDS][0])
        colours = (*(colour for colour, _ in self._palette.rugs), _CUPBOARD_WOOD)
        return _turn_of_hue(model.image(), colours[self._number % len(colours)]) if model else None

    def _material_of(self, entry: Entry) -> str | None:
        """In a lounge, armchairs and sofas make one suite."""
        material = material_of(entry)
        return "sofa" if self._kind == LOUNGE and material == "fabric" else material

    def worktop(self, entry: Entry) -> Tint | None:
        """Tables that serve as a kitchen's counter may have a colour of their own."""
        colours = self._colours_of("worktop")
        # A turn in which they are of the same wood as the others.
        turn = self._number % (len(colours) + 1)
        if material_of(entry) != "wood" or turn == len(colours) or self._melts_in(colours[turn]):
            return self.furniture(entry)
        return self.tinted(entry, colours[turn])

    def _melts_in(self, colour: str) -> bool:
        """Whether a thing of this colour would be lost against the floor, or the face of the back wall."""
        behind = [_rgb(self._finish(self._kind).colour)]
        if sheets := self._library.walls:
            face = wall_piece(sheets[0].blob, 0, shade_of(self.wall)).crop((0, TILE, TILE, 2 * TILE))
            behind.append(typical_colour(face))
        return any(math.dist(_rgb(colour), other) < _WORKTOP_APART for other in behind)

    def _seat_colour(self) -> list[Rgb]:
        """Empty if the base has no such seat."""
        material = "sofa" if self._kind == LOUNGE else "fabric"
        if colour := self._colour_of(material):
            return [_rgb(colour)]
        seat = self._library.catalog.default_variant(shared_roles().materials[material][0])
        return [mean_colour(seat.image())] if seat else []

    def _tone(self, item: str) -> Tint | None:
        """Some rooms have darker plants or other pictures."""
        for name, tones in shared_roles().tones.items():
            if item in tones.items:
                random = Random(f"{self._palette.wall.colour} {self._number} {name}")
                return (
                    tint_of(Shade(**random.choice(tones.tints))) if random.random() < tones.chance else None
                )
        return None

    def _colour_of(self, material: str) -> str | None:
        """The room's turn, or the next one that stands out from its floor."""
        colours, floor = self._colours_of(material), self._finish(self._kind).colour
        in_turn = (colours[(self._accent + step) % len(colours)] for step in range(len(colours)))
        return max(in_turn, key=lambda colour: min(STANDS_OUT, _distance(colour, floor)), default=None)

    def _colours_of(self, material: str) -> tuple[str, ...]:
        own = self._finish(self._kind).materials
        return (own[material],) if material in own else self._palette.materials.get(material, ())

    def tinted(self, entry: Entry, colour: str) -> Tint:
        if (entry.item, colour) not in self._tints:
            art = (self._library.catalog.default_variant(entry.item) or entry).image()
            self._tints[entry.item, colour] = _outlined_tint(art, colour)
        return self._tints[entry.item, colour]

    def _finish(self, kind: str) -> Finish:
        floors = self._palette.floors.get(kind) or self._palette.floors[WORK]
        return floors[self._turn % len(floors)]


def varied(palette: Palette, random: Random) -> Palette:
    """A relative of the palette, so that no two offices have quite the same colours."""
    turn, light, strength = (
        random.uniform(-0.018, 0.008),
        random.uniform(0.88, 1.1),
        random.uniform(0.75, 1.05),
    )

    paint_turn = random.uniform(-_PAINT_TURN, _PAINT_TURN / 2)

    def repainted(colour: str) -> str:
        return _shifted(colour, light, strength, paint_turn if _is_paint(colour) else turn)

    def shifted(finish: Finish) -> Finish:
        return finish.model_copy(update={"colour": repainted(finish.colour)})

    floors = {kind: tuple(map(shifted, random.sample(own, len(own)))) for kind, own in palette.floors.items()}
    if random.random() < _CALM:
        floors = {kind: own[:1] for kind, own in floors.items()}
        floors["meeting"] = floors.get(random.choice((WORK, LOUNGE)), floors[WORK])
    accent = random.randrange(12) if random.random() < _ONE_ACCENT else None
    rugs = tuple((repainted(colour), repainted(border)) for colour, border in palette.rugs)
    return palette.model_copy(
        update={"wall": shifted(palette.wall), "floors": floors, "rugs": rugs, "accent": accent}
    )


def material_of(entry: Entry) -> str | None:
    return next((name for name, items in shared_roles().materials.items() if entry.item in items), None)


def _rgb(colour: str) -> Rgb:
    red, green, blue = getrgb(colour)[:3]
    return red, green, blue


def _shifted(colour: str, light: float, strength: float, turn: float = 0) -> str:
    hue, lightness, saturation = _hls(colour)
    rgb = colorsys.hls_to_rgb(hue + turn, min(1, lightness * light), min(1, saturation * strength))
    return "#" + bytes(round(part * 255) for part in rgb).hex()


def _hls(colour: str) -> tuple[float, float, float]:
    return colorsys.rgb_to_hls(*(part / 255 for part in _rgb(colour)))


def _is_paint(colour: str) -> bool:
    """Whether it is a green, a blue or a violet, rather than the colour of wood, brick or stone."""
    hue, _, saturation = _hls(colour)
    return 0.25 < hue < 0.8 and saturation > 0.1


def _is_wood(colour: str) -> bool:
    hue, lightness, saturation = _hls(colour)
    return hue < 0.14 and saturation > 0.2 and lightness < 0.55


def _distance(one: str, other: str) -> float:
    return math.dist(_rgb(one), _rgb(other))


def mean_colour(image: Image, untinted: Image | None = None) -> Rgb:
    """Of what is drawn, less its outline, which in a dark tint is told only from the `untinted` art."""
    lit = (untinted or image).convert("L").point(lambda light: 255 * (light > _OUTLINE))
    mask = multiply(image.getchannel("A"), lit)
    red, green, blue = map(round, Stat(image, mask if mask.getbbox() else None).mean[:3])
    return red, green, blue


@cache
def _tint(colour: str, art: Rgb | None, contrast: int = 0) -> Tint:
    return tint_of(nearest_shade(_rgb(colour), art, contrast)._replace(colorize=False))


def _apart_from(seats: list[Rgb], rug: str, floor: str) -> str:
    """The nearest shade of a rug on which the seats stand out, and which is still told from the floor."""
    least = min(_distance(rug, floor), _RUG_ON_FLOOR)
    shades = (_shifted(rug, light, min(1, 1 / light)) for light in _RUG_LIGHTS)
    return max(
        (rug, *(shade for shade in shades if _distance(shade, floor) >= least)),
        key=lambda shade: min([_SEAT_ON_RUG, *(math.dist(_rgb(shade), seat) for seat in seats)]),
    )


def _outlined_tint(art: Image, colour: str) -> Tint:
    """A paler colour gets more contrast, or the outline would fade and the piece melt into the floor."""
    body, solid = mean_colour(art), opaque_mask(art)
    outline = Stat(art.convert("L"), solid).extrema[0][0]
    was, wanted = 255 * luma(body) - outline, 255 * _hls(colour)[1] - outline
    contrast = round(100 * wanted / max(1, was)) - 100
    return _tint(colour, body, min(_HARDEST, max(_SOFTEST, contrast))).with_(colorize=True)


def _turn_of_hue(art: Image, colour: str) -> Tint:
    """It brings the painted part of pale art towards this colour."""
    painted = art.convert("HSV").getchannel("S").point(lambda saturation: 255 * (saturation > _PAINTED))
    own = "#" + bytes(Stat(art, multiply(art.getchannel("A"), painted)).median[:3]).hex()
    hue, light, strength = (to - at for to, at in zip(_hls(colour), _hls(own), strict=True))
    turn = round(hue * 360 + 180) % 360 - 180
    saturation, brightness = min(_STRONGEST_FRONT, round(strength * 100)), round(light * 200)
    return tint_of(Shade(turn, saturation, max(_DARKEST_FRONT, min(0, brightness))))
