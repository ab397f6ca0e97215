"""The colours of a room's floor, rug and furniture go together."""

import math
from itertools import product

import pytest
from PIL.ImageColor import getrgb

from asset_manager.art.tiles import wall_piece
from asset_manager.art.tint import flat_colour, luma, shade_of
from asset_manager.generator.colours import RoomColours, mean_colour
from asset_manager.generator.styles import Finish, Palette, styles
from asset_manager.office.edits.tints import typical_colour


def test_a_rug_on_a_blue_floor_is_blue_whatever_rugs_the_palette_has(library):
    floors = {"work": (Finish(colour="#406890"),), "lounge": (Finish(colour="#8c5c36"),)}
    palette = Palette(wall=Finish(colour="#202020"), floors=floors, rugs=(("#a03030", "#d0b070"),))
    on_blue, on_wood = (RoomColours(library, palette, kind, 0).rug.color.h for kind in floors)
    assert 200 < on_blue < 220 and min(on_wood, 360 - on_wood) < 5


def test_seats_take_the_accent_unless_the_floor_would_swallow_them(library):
    floors = {"work": (Finish(colour="#8c5c36"),), "meeting": (Finish(colour="#3c64a0"),)}
    palette = Palette(
        wall=Finish(colour="#202020"),
        floors=floors,
        rugs=(),
        materials={"fabric": ("#3860a8", "#d8b040")},
        accent=0,
    )
    chair = library.catalog.default_variant("CUSHIONED_CHAIR")
    [on_wood], [on_blue] = (
        {RoomColours(library, palette, kind, number).furniture(chair).h for number in range(4)}
        for kind in floors
    )
    assert 200 < on_wood < 230 and 35 < on_blue < 55


def test_a_lounges_armchairs_take_the_colour_of_sofas_that_have_no_tint(library):
    palette = Palette(wall=Finish(colour="#202020"), floors={"work": (Finish(colour="#8c5c36"),)}, rugs=())
    sofa, chair = map(library.catalog.default_variant, ("SOFA", "CUSHIONED_CHAIR"))
    lounge, work = (RoomColours(library, palette, kind, 0) for kind in ("lounge", "work"))
    assert lounge.furniture(sofa) is work.furniture(chair) is None
    red = lounge.furniture(chair).h
    assert min(red, 360 - red) < 15


def test_boards_darken_only_under_tables_of_their_own_colour(library):
    def brightness(colour, **materials):
        palette = styles()["cosy"].palettes[0]
        palette = palette.model_copy(
            update={"floors": {"work": (Finish(colour=colour),)}, "materials": materials}
        )
        return shade_of(RoomColours(library, palette, "work", 0).floor[1]).b

    assert brightness("#b88c54") < brightness("#b88c54", wood=("#303030",))
    assert brightness("#6c4830") == brightness("#6c4830", wood=("#303030",))


def test_the_floors_that_a_room_falls_back_on_darken_too(library):
    boards = (Finish(colour="#b88c54"),)
    palette = styles()["cosy"].palettes[0].model_copy(update={"floors": {"work": boards}, "materials": {}})
    colours = RoomColours(library, palette, "work", 0)
    assert list(colours.floors) == [colours.floor] * 2


@pytest.mark.parametrize("kind", ["work", "meeting", "lounge"])
def test_seats_stand_out_from_every_floor_of_every_palette(library, kind):
    palettes = [palette for style in styles().values() for palette in style.palettes]
    for palette, number in product(palettes, range(12)):
        colours = RoomColours(library, palette, kind, number)
        (seat,), floor = colours._seat_colour(), colours._finish(kind).colour
        assert math.dist(seat, getrgb(floor)) > 60, floor


def palette_of(floor, **others):
    return Palette(wall=Finish(colour="#202020"), floors={"work": (Finish(colour=floor),)}, **others)


def darkest(image):
    pixels = (colour for _, colour in image.getcolors(image.width * image.height))
    return min(luma(pixel[:3]) for pixel in pixels if pixel[3] == 255)


@pytest.mark.parametrize("item", ["DESK", "SMALL_TABLE", "SOFA", "CUSHIONED_CHAIR"])
@pytest.mark.parametrize("colour", ["#a8b0bc", "#c4a87c", "#c8a858"])
def test_furniture_in_a_pale_colour_keeps_a_dark_outline(library, item, colour):
    entry, colours = (
        library.catalog.default_variant(item),
        RoomColours(library, palette_of("#8c5c36", rugs=()), "work", 0),
    )
    pale = entry.image(shade_of(colours.tinted(entry, colour)))
    assert darkest(pale) < darkest(entry.image()) + 0.1


@pytest.mark.parametrize("floor", ["#8c5c36", "#6888ac"])
def test_a_rug_takes_another_shade_under_seats_of_its_own_colour(library, floor):
    def rug_under(seats):
        palette = palette_of(floor, rugs=(("#38587c", "#d0d0d0"),), materials={"fabric": (seats,)})
        return flat_colour(shade_of(RoomColours(library, palette, "work", 0).rug.color))

    usual = rug_under("#d8b040")
    assert rug_under("#c83030") == usual
    shade = rug_under(f"#{bytes(usual).hex()}")
    assert math.dist(shade, usual) > 30 and math.dist(shade, getrgb(floor)) > 30


def test_a_kitchens_tables_stand_out_from_its_floor_in_every_palette(library):
    table = library.catalog.default_variant("SMALL_TABLE")
    for palette in (palette for style in styles().values() for palette in style.palettes):
        colours = RoomColours(library, palette, "kitchen", 0)
        seen = mean_colour(table.image(shade_of(colours.furniture(table))), table.image())
        floor = colours._finish("kitchen").colour
        assert math.dist(seen, getrgb(floor)) > 40, floor


@pytest.mark.parametrize(
    ("wall", "floor", "is_painted"),
    [("#a08868", "#a09c90", True), ("#303c50", "#a09c90", False), ("#a08868", "#48505c", False)],
)
def test_a_worktop_is_of_wood_where_its_paint_would_melt_into_wall_or_floor(library, wall, floor, is_painted):
    palette = palette_of(floor, rugs=(), materials={"worktop": ("#4c5460",)})
    palette = palette.model_copy(update={"wall": Finish(colour=wall)})
    table = library.catalog.default_variant("SMALL_TABLE")
    assert any(RoomColours(library, palette, "kitchen", n).worktop(table) for n in range(2)) == is_painted


@pytest.mark.parametrize("style", styles())
def test_the_face_of_a_wall_is_told_from_the_floors_for_work(library, style):
    for palette in styles()[style].palettes:
        wall = wall_piece(library.walls[0].blob, 0, shade_of(RoomColours(library, palette, "work", 0).wall))
        face = typical_colour(wall.crop((0, 16, 16, 32)))
        assert min(math.dist(getrgb(floor.colour), face) for floor in palette.floors["work"]) > 25
