import pytest
from PIL import Image

from asset_manager.furniture.suggestions import suggest
from asset_manager.pixels.background import guess_background, without_colour
from asset_manager.pixels.geometry import Rect
from asset_manager.png import blank, enlarged
from asset_manager.slicing.boxes import unnamed_box
from asset_manager.slicing.grid import Grid
from asset_manager.slicing.naming import renamed
from asset_manager.slicing.record import Box
from asset_manager.slicing.sheets import box_art, sheet_pixel
from asset_manager.slicing.tileset import guess_boxes, guess_grid
from tests.rough import MAGENTA, solid
from tests.sheets import built_in_sprites, spaced_tileset

ART = built_in_sprites()


@pytest.mark.parametrize(("margin", "spacing"), [(0, 1), (1, 1), (2, 2)])
def test_a_spaced_tileset_gives_whole_sprites_without_its_gaps(margin, spacing):
    sheet = spaced_tileset(margin=margin, spacing=spacing)
    art = without_colour(sheet, guess_background(sheet))
    assert guess_grid(art) == Grid(16, 16, margin, spacing)
    wanted = [solid(ART[name]) for name in ("DESK_FRONT", "SMALL_TABLE_FRONT", "PLANT")]
    sprites = [solid(box_art(art, box)) for box in guess_boxes(art)]
    assert (len(sprites), all(sprite in wanted for sprite in sprites)) == (6, True)


def test_a_key_colour_is_found_though_the_art_fills_the_rim():
    sheet = Image.linear_gradient("L").crop((0, 0, 64, 256)).convert("RGBA")
    sheet.paste((*MAGENTA, 255), (16, 24, 48, 48))
    assert guess_background(sheet) == MAGENTA


@pytest.mark.parametrize("factor", [1, 2])
def test_touching_cells_are_told_apart_by_their_size(factor):
    sheet = blank(96, 64)
    for number in range(24):
        tile = Image.new("RGBA", (16, 16), (number * 97 % 256, number * 57 % 256, 255 * (number % 2), 255))
        sheet.paste(tile, (number % 6 * 16, number // 6 * 16))
    sheet = enlarged(sheet, factor)
    assert guess_grid(sheet).width == 16 * factor
    assert [box.size for box in guess_boxes(sheet)] == [(16 * factor,) * 2] * 24


def test_a_stored_box_leaves_out_its_gaps():
    box = Box.from_json({"x": 0, "y": 0, "width": 33, "height": 16, "gaps": [16, 16, 0, 1]})
    assert (box.size, sheet_pixel(box, 15, 3), sheet_pixel(box, 16, 3)) == ((32, 16), (15, 3), (17, 3))


@pytest.mark.parametrize(
    ("name", "category", "on_walls", "on_surfaces"),
    [
        ("Orange chair", "chairs", False, False),
        ("wall clock", "wall", True, False),
        ("Wall lamp", "wall", True, False),
        ("desk lamp", "electronics", False, True),
        ("Coffee table", "desks", False, False),
        ("Alarm clock", "decor", False, True),
        ("Boxes", "storage", False, False),
        ("Thing", "misc", False, False),
    ],
)
def test_a_name_suggests_the_properties(name, category, on_walls, on_surfaces):
    assert suggest(name, 1) == (category, 0, on_walls, on_surfaces)


def test_a_box_follows_its_name_until_the_user_chooses():
    def named(box, name):
        return renamed((box,), [0], name, lambda name: False)[0]

    chair = named(unnamed_box(Rect(0, 0, 16, 32)), "Orange Chair")
    clock = named(chair, "wall clock")
    assert (chair.category, chair.background_tiles) == ("chairs", 1)
    assert (clock.category, clock.background_tiles, clock.can_place_on_walls) == ("wall", 0, True)
    assert named(chair.with_(category="decor"), "Red chair").category == "decor"
