from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from asset_manager.blobs import Blob
from asset_manager.bundled import bundled
from asset_manager.importing.reading import sources_in
from asset_manager.importing.sources import Use
from asset_manager.png import blank, enlarged
from asset_manager.readers.reader import Artwork
from tests.figures import built_in, rearranged
from tests.rough import WHITE, on_ground, spoiled


def source_of(picture):
    return sources_in(Path("thing.png"), Artwork((Blob.of_image(picture),)))[0]


@pytest.mark.parametrize("side", [40, 48, 56, 64])
def test_enlarged_art_of_a_sprites_size_is_scaled_back_and_says_so(side):
    source = source_of(built_in("furniture/BIN/BIN.png").resize((side, side), Image.Resampling.BICUBIC))
    assert source.frames[0].image.size == (16, 16)
    assert "enlarged about" in source.all_notes[0]
    assert ("check the result" in source.all_notes[0]) == (side <= 48)


def test_a_small_blurred_picture_without_a_grid_says_that_it_keeps_its_size():
    source = source_of(spoiled(on_ground(built_in("furniture/LARGE_PLANT/LARGE_PLANT.png"), WHITE)))
    assert source.frames[0].image.size == (32, 48)
    assert "keeps its size" in source.all_notes[0]
    assert not any("keeps its size" in note for note in source.fitted((1, 2)).all_notes)


def test_true_sprites_are_left_alone():
    for path in bundled("assets").glob("furniture/*/*.png"):
        source = source_of(built_in(path))
        assert (source.cleanup, source.all_notes) == (None, ()), path.name


@pytest.mark.parametrize("number", range(6))
@pytest.mark.parametrize("frame", [(16, 32), (32, 32)])
def test_three_steps_in_three_directions_are_a_character(number, frame):
    sheet = rearranged(built_in(f"characters/char_{number}.png"), frame=frame, columns=range(3))
    assert source_of(sheet).use is Use.CHARACTER


def test_three_views_of_furniture_that_blinks_are_no_character():
    sheet = blank(48, 96)
    views = [f"FRONT_ON_{number}" for number in (1, 2, 3)] + ["SIDE"] * 3 + ["BACK"] * 3
    for place, view in enumerate(views):
        sheet.paste(built_in(f"furniture/PC/PC_{view}.png"), (place % 3 * 16, place // 3 * 32))
    assert source_of(sheet).use is not Use.CHARACTER


@pytest.mark.parametrize("number", range(6))
@pytest.mark.parametrize("ways", ["DRU", "DLUR"])
def test_a_few_loose_poses_are_a_character_or_raise_the_doubt(number, ways):
    person, sheet = built_in(f"characters/char_{number}.png"), blank(130, 50)
    for place, way in enumerate(ways):
        sheet.paste(rearranged(person, way, columns=[1]), (4 + place * 27 + place**2, 3 + place * 5 % 11))
    source = source_of(enlarged(on_ground(sheet, (90, 200, 220)), 3))
    assert source.use is Use.CHARACTER or "may be one person" in source.all_notes[0]


@pytest.mark.parametrize(("name", "tiles"), [("desk-lamp", (1, 1)), ("Mug", (1, 1)), ("bush", (2, 2))])
def test_a_large_picture_of_a_thing_for_a_desk_becomes_one_tile(name, tiles):
    picture = Image.new("RGBA", (400, 400), WHITE)
    ImageDraw.Draw(picture).ellipse((50, 50, 350, 350), (40, 120, 60))
    [source] = sources_in(Path(f"{name}.png"), Artwork((Blob.of_image(spoiled(picture)),)))
    assert source.cleanup.tiles == tiles
