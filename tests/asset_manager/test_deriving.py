from pathlib import Path

import pytest
from PIL import Image

from asset_manager.blobs import Blob
from asset_manager.checks.roles import check_roles
from asset_manager.deriving import edits, sizes
from asset_manager.deriving.batch import edit_each
from asset_manager.deriving.colour_variants import (
    COLOURS,
    MaterialChoice,
    NamedColour,
    add_colour_variants,
    name_of,
)
from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.item import Item
from asset_manager.furniture.variants import Cell, build_item
from asset_manager.item_edits.placement_remap import replacement_ids
from asset_manager.item_edits.transaction import Context
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.pixels.effects import ArtStyle, art_style_of, outlined, with_shadow
from asset_manager.pixels.geometry import Rect
from asset_manager.pixels.materials import Materials
from asset_manager.pixels.ramps import make_ramp, oklab
from asset_manager.pixels.screens import Light, region_at, region_in
from asset_manager.png import blank, enlarged, flipped

FABRIC, WOOD = make_ramp(COLOURS["green"]), make_ramp(COLOURS["brown"])
INK, SHADOW, CASE, SCREEN = (40, 30, 50), (0, 0, 0, 51), (200, 200, 205), (50, 50, 70)
BLUE = NamedColour("blue", COLOURS["blue"])


def drawn(size, *boxes):
    image = blank(*size)
    for colour, box in boxes:
        image.paste(colour, box)
    return image


CHAIR = drawn(
    (16, 16),
    (INK, (1, 0, 15, 15)),
    (FABRIC.light, (2, 1, 14, 2)),
    (FABRIC.base, (2, 2, 14, 8)),
    (FABRIC.shadow, (2, 8, 14, 10)),
    (WOOD.base, (2, 11, 14, 13)),
    (WOOD.shadow, (2, 13, 9, 14)),
    (SHADOW, (1, 15, 15, 16)),
)
MONITOR = drawn((16, 16), (CASE, (1, 1, 15, 12)), (SCREEN, (3, 3, 13, 10)), ((90, 90, 120), (5, 4, 6, 6)))
TABLE = drawn((16, 16), (CASE, (2, 2, 14, 10)), (CASE, (2, 10, 4, 14)), (CASE, (12, 10, 14, 14)))


def made(art, item_id="THING", name="Thing", **keys):
    cells = art if isinstance(art, dict) else {Cell(): art}
    return build_item(item_id, name, "misc", {cell: Blob.of_image(i) for cell, i in cells.items()}, **keys)


def holding(*items, base=None):
    pack = Pack(Path("pack")).with_items(*items)
    return Context(Library(base or Pack(Path("base")), [pack]), pack)


def edited(item, edit):
    return edit_each(holding(item), [item], edit).pack.items[item.folder]


def pictures(item):
    return [item.picture(sprite) for sprite in item.sprites]


def variants(items, dyes, choice=None):
    change = add_colour_variants(holding(*items), (choice or MaterialChoice(items)).originals(items), dyes)
    return [change.pack.items[place.folder] for place in change.places]


def test_shades_are_sorted_into_materials_without_outline_and_shadow():
    materials = Materials([CHAIR])
    assert materials.main == {FABRIC.light, FABRIC.base, FABRIC.shadow}
    assert materials.of(WOOD.shadow) == {WOOD.base, WOOD.shadow}
    assert materials.of(INK) == {INK}


def test_a_cushion_is_told_from_wood_of_nearly_its_hue(library):
    chair = library.base.items["WOODEN_CHAIR"]
    materials, front = Materials(pictures(chair)), pictures(chair)[0]
    cushion, wood = (materials.of(front.getpixel(point)[:3]) for point in ((8, 22), (2, 14)))
    assert (len(cushion), len(wood)) == (3, 5) and cushion.isdisjoint(wood)


def test_a_rare_shade_of_a_large_picture_changes_with_its_material():
    large = drawn((200, 200), (FABRIC.base, (0, 0, 200, 200)), (FABRIC.light, (0, 0, 1, 1)))
    assert Materials([large]).main == {FABRIC.base, FABRIC.light}


@pytest.mark.parametrize("name", COLOURS)
def test_a_variant_keeps_its_shading_and_all_other_pixels(name):
    (image,) = pictures(*variants([made(CHAIR)], [NamedColour(name, COLOURS[name])]))
    light, base, shadow = (image.getpixel((5, y))[:3] for y in (1, 4, 8))
    assert base == COLOURS[name] and name_of(base) == name
    assert oklab(light)[0] > oklab(base)[0] > oklab(shadow)[0]
    assert image.crop((0, 10, 16, 16)) == CHAIR.crop((0, 10, 16, 16))


def test_a_black_material_leaves_a_black_shadow_alone():
    (image,) = pictures(
        *variants([made(drawn((16, 16), (SHADOW, (0, 0, 16, 16)), ("black", (0, 0, 9, 9))))], [BLUE])
    )
    assert (image.getpixel((0, 0))[:3], image.getpixel((12, 12))) == (BLUE.colour, SHADOW)


def test_a_variant_has_every_view_state_and_frame(library):
    pc = library.base.items["PC"]
    (blue,) = variants([pc], [BLUE])
    assert [s.node.id for s in blue.sprites] == [s.node.id.replace("PC", "PC_BLUE") for s in pc.sprites]
    assert all(old != new for old, new in zip(pictures(pc), pictures(blue), strict=True))
    assert not blue.cause and not check_roles(blue)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (("SOFA", "Sofa"), ("SOFA_BLUE", "Sofa (blue)")),
        (("SOFA_GREEN_2", "Sofa (green 2)"), ("SOFA_BLUE", "Sofa (blue)")),
        (("SOFA_BROWN", "Sofa (brown)"), ("SOFA_BROWN_BLUE", "Sofa (brown) (blue)")),
        (("GREEN_SOFA", "Green sofa"), ("BLUE_SOFA", "Blue sofa")),
        (("ORANGE_TREE", "Orange tree"), ("ORANGE_TREE_BLUE", "Orange tree (blue)")),
        (("ACME_7", "Evergreen"), ("ACME_7_BLUE", "Evergreen (blue)")),
    ],
)
def test_names_and_ids_match_the_colour(old, new):
    assert [(item.id, item.name) for item in variants([made(CHAIR, *old)], [BLUE])] == [new]


def test_a_taken_id_gets_a_number_and_the_old_source_art_stays_behind():
    item = made(CHAIR).with_files({"source.aseprite": Blob(b"old"), "LICENSE": Blob(b"CC0")})
    first, second = variants([item], [BLUE, BLUE])
    assert (first.id, second.id) == ("THING_BLUE", "THING_BLUE_2")
    assert set(first.files) == {"manifest.json", "THING_BLUE.png", "LICENSE"}


def test_a_click_serves_every_item_with_that_colour_and_can_be_corrected():
    chair, other, monitor = made(CHAIR), made(flipped(CHAIR), "OTHER"), made(MONITOR, "MONITOR")
    choice = (
        MaterialChoice([chair, other, monitor]).clicked(SCREEN, adds=False).clicked(WOOD.base, adds=False)
    )
    assert choice.material_of(chair) == choice.material_of(other) == {WOOD.base, WOOD.shadow}
    assert SCREEN in choice.material_of(monitor)
    both = choice.clicked(FABRIC.base, adds=True).corrected({INK}, {WOOD.shadow})
    assert both.material_of(chair) == {INK, WOOD.base, FABRIC.light, FABRIC.base, FABRIC.shadow}


def test_a_left_is_made_for_a_two_way_item_and_made_anew():
    art = {Cell("front"): CHAIR, Cell("side", "off"): CHAIR, Cell("side", "on"): MONITOR}
    once = edited(made(art), edits.left_from_right)
    again = edited(edited(once, sizes.shift(1, 0)), edits.left_from_right)
    catalog = Catalog([again])
    assert catalog.rotated("THING_FRONT", clockwise=False).id == "THING_LEFT_OFF"
    assert catalog.toggled("THING_LEFT_OFF").image() == flipped(catalog.get("THING_RIGHT_ON").image())
    assert not check_roles(again)


def test_a_foreign_item_is_copied_only_if_it_changes_and_its_mirrored_left_has_an_heir(library):
    context = holding(base=library.base)
    change = edit_each(context, [library.base.items[name] for name in ("SOFA", "BIN")], edits.left_from_right)
    assert list(change.pack.items) == ["SOFA"]
    assert replacement_ids(context, change) == {"SOFA_SIDE:left": "SOFA_LEFT"}
    assert "SOFA_SIDE" in [sprite.node.id for sprite in change.pack.items["SOFA"].sprites]


@pytest.mark.parametrize(("light", "distinct"), [(Light.STEADY, 1), (Light.BLINKING, 2), (Light.TEXT, 4)])
def test_a_guessed_screen_lights_up_and_nothing_else_changes(light, distinct):
    item = edited(made(MONITOR), edits.on_from_off({}, (110, 200, 250), light))
    catalog = Catalog([item])
    (off,) = catalog.palette()
    frames = [frame.image() for frame in catalog.frames(off.toggled)]
    assert off.image() == MONITOR and len({frame.tobytes() for frame in frames}) == distinct
    for frame in frames:
        restored = frame.copy()
        restored.paste(MONITOR.crop((3, 3, 13, 10)), (3, 3))
        assert frame != MONITOR == restored
    assert not check_roles(item)


def test_a_click_marks_a_screen_with_its_glare_but_not_what_a_frame_goes_around():
    assert region_at(MONITOR, (8, 8)) == region_in(MONITOR, Rect(3, 3, 13, 10))
    assert not region_at(CHAIR, (1, 1)).getpixel((5, 5))
    assert not region_at(MONITOR, (0, 0)).getbbox()


def test_lighting_anew_drops_no_frame(library):
    pc = library.base.items["PC"]
    marks = {(pc, "front"): Image.new("L", (16, 32), 255)}
    relit = edited(pc, edits.on_from_off(marks, (255, 0, 0), Light.STEADY))
    assert [s.node.id for s in relit.sprites] == [s.node.id for s in pc.sprites]
    assert pictures(relit) != pictures(pc)


def test_an_outline_goes_around_the_shape_once_and_keeps_the_size():
    lined = outlined(TABLE, INK)
    assert lined.getbbox() == (1, 1, 15, 15) and lined.getpixel((1, 5))[:3] == INK
    assert outlined(lined, INK) == lined
    assert outlined(TABLE, None, inside=True).getchannel("A") == TABLE.getchannel("A")
    full = outlined(drawn((16, 16), (CASE, (0, 0, 16, 16))), INK)
    assert (full.getpixel((0, 5))[:3], full.getpixel((1, 5))[:3]) == (INK, CASE)


@pytest.mark.parametrize("art_style", [ArtStyle(None, SHADOW, False), ArtStyle(None, (30, 20, 45, 70), True)])
def test_a_shadow_lies_between_the_legs_in_a_manner_that_can_be_read_back(art_style):
    shaded = with_shadow(TABLE, art_style)
    assert shaded.getpixel((8, 12)) == art_style.shadow and shaded.getpixel((8, 5))[:3] == CASE
    assert with_shadow(shaded, art_style) == shaded
    assert art_style_of([shaded])[1:] == art_style[1:]


def test_a_hanging_item_shades_the_wall_along_its_whole_side():
    item = edited(made(TABLE, on_walls=True), edits.drop_shadow(ArtStyle(casts=True)))
    assert pictures(item)[0].getpixel((14, 4)) == SHADOW


def shape(item):
    nodes = (sprite.node for sprite in item.sprites)
    return {(n.width, n.height, n.footprint_w, n.footprint_h) for n in nodes}, item.manifest.background_tiles


def test_scaling_up_and_back_gives_the_same_item():
    item = made(drawn((16, 32), (CASE, (0, 0, 3, 3)), (INK, (4, 9, 13, 30))), background_tiles=1)
    large = edited(item, sizes.scale(2, whole_tiles=True))
    assert shape(large) == ({(32, 64, 2, 4)}, 2)
    back = edited(large, sizes.scale(0.5, whole_tiles=True))
    assert (pictures(back), shape(back)) == (pictures(item), shape(item))


@pytest.mark.parametrize("factor", [3, 6, 7, 8, 12])
def test_the_suggested_scale_gives_enlarged_art_its_own_pixels_back(factor):
    art = enlarged(CHAIR, 3)
    art.putpixel((7, 7), INK)
    item = made(enlarged(art, factor))
    back = edited(item, sizes.scale(sizes.suggested_percent(item) / 100, whole_tiles=False))
    assert pictures(back) == [art]


def test_an_uneven_scale_blends_no_colours_and_stands_on_whole_tiles():
    item = edited(made(enlarged(CHAIR, 3)), sizes.scale(0.55, whole_tiles=True))
    (image,) = pictures(item)
    assert image.size == (32, 32) and image.getbbox()[3] == 32
    assert {colour[3] for _, colour in image.getcolors()} == {0, SHADOW[3], 255}


def test_trimming_keeps_frames_in_line_and_padding_undoes_it():
    off, on = drawn((32, 48), (CASE, (2, 36, 9, 48))), drawn((32, 48), (CASE, (2, 20, 9, 48)))
    item = made({Cell(state="off"): off, Cell(state="on"): on}, background_tiles=2)
    trimmed = edited(item, sizes.trim(whole_tiles=True))
    assert shape(trimmed) == ({(16, 32, 1, 2)}, 1)
    padded = edited(trimmed, sizes.pad(0, 16, 16, 0, whole_tiles=True))
    assert (pictures(padded), shape(padded)) == (pictures(item), shape(item))
    assert {image.size for image in pictures(edited(item, sizes.trim(whole_tiles=False)))} == {(7, 28)}


def test_a_footprint_set_by_hand_survives_a_shift_and_scales_along():
    item = made(enlarged(CHAIR, 2))
    item = item.with_manifest(item.manifest.with_(footprint_w=1))
    shifted = edited(item, sizes.shift(-2, 0))
    assert shape(shifted) == shape(item) and pictures(shifted)[0].getbbox() == (0, 0, 28, 32)
    assert shape(edited(item, sizes.scale(2, whole_tiles=True)))[0] == {(64, 64, 2, 4)}


def test_too_large_is_refused_by_name_and_broken_or_unchanged_items_stay():
    item, broken = made(CHAIR), Item("BROKEN", {"manifest.json": Blob(b"{")})
    context = holding(item, broken)
    with pytest.raises(AssetError, match=r"Thing: .* too large"):
        edit_each(context, [item], sizes.pad(2048, 0, 0, 0, whole_tiles=False))
    assert edit_each(context, [item, broken], sizes.shift(0, 0)).pack is context.pack


def test_a_clicked_region_runs_on_across_corners():
    stairs = [(0, 0), (1, 1), (2, 2), (3, 1), (4, 0)]
    image = drawn((8, 4), *((INK, Rect.at(point, (1, 1))) for point in [*stairs, (7, 3)]))
    region = region_at(image, (2, 2))
    assert region.histogram()[255] == len(stairs) and all(map(region.getpixel, stairs))
