from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from asset_manager.characters.guess import guess_kind, guess_mapping, looks_like_character_sheet
from asset_manager.characters.kinds import CHARACTER, PET
from asset_manager.characters.mapping import apply_mapping, shrunk_to_fit
from asset_manager.png import blank, enlarged
from tests.builders import picture
from tests.figures import built_in, coded, in_one_line, rearranged

SHAPES = {
    "as it should be": lambda sheet: sheet,
    "4x": lambda sheet: enlarged(sheet, 4),
    "10x": lambda sheet: enlarged(sheet, 10),
    "unevenly enlarged": lambda sheet: sheet.resize((1024, 878), Image.Resampling.NEAREST),
    "176x96": lambda sheet: rearranged(sheet, columns=[*range(7), 0, 1, 3, 5]),
    "112x128 with a left row": lambda sheet: rearranged(sheet, "DURL"),
    "112x128 with left before right": lambda sheet: rearranged(sheet, "DULR"),
    "112x128 with an empty row": lambda sheet: sheet.crop((0, 0, 112, 128)),
    "112x128 with another pose": lambda sheet: rearranged(sheet, "DURD"),
    "down, left, right, up": lambda sheet: rearranged(sheet, "DLRU"),
    "up first": lambda sheet: rearranged(sheet, "ULDR"),
    "down, right, up": lambda sheet: rearranged(sheet, "DRU"),
    "only a left row": lambda sheet: rearranged(sheet, "DUL"),
    "32x32 frames": lambda sheet: rearranged(sheet, frame=(32, 32)),
    "24x32 frames": lambda sheet: rearranged(sheet, "DLRU", (24, 32)),
    "32x48 frames": lambda sheet: rearranged(sheet, "DLRU", (32, 48)),
    "48x48 frames, 3x": lambda sheet: enlarged(rearranged(sheet, "DRUL", (48, 48)), 3),
    "one row": in_one_line,
    "one column": lambda sheet: in_one_line(sheet, upright=True),
    "one row of four directions, 3x": lambda sheet: enlarged(in_one_line(rearranged(sheet, "RULD")), 3),
    "one row of 32x32": lambda sheet: in_one_line(rearranged(sheet, frame=(32, 32)), (32, 32)),
    "on a larger canvas": lambda sheet: sheet.crop((0, 0, 128, 128)),
}


def imported(source, kind=CHARACTER):
    return apply_mapping(source, guess_mapping(source, kind))


def solid(sheet):
    """Without the half-clear shadow."""
    return Image.composite(sheet, blank(*sheet.size), sheet.getchannel("A").point(lambda a: 255 * (a == 255)))


@pytest.mark.parametrize("number", [0, 3, 4])
@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_comes_out_as_the_sheet_that_it_was_made_from(shape, number):
    sheet = built_in(f"characters/char_{number}.png")
    assert imported(SHAPES[shape](sheet)) == (sheet, 0, 0)


@pytest.mark.parametrize("source", [coded(), enlarged(coded(), 4), coded((176, 96)), coded((112, 128))])
def test_art_without_figures_is_taken_by_its_size(source):
    assert imported(source).sheet == coded()


@pytest.mark.parametrize("colour", [(255, 0, 255, 255), (0, 120, 130, 255)])
def test_a_solid_background_is_cleared(colour):
    sheet = solid(built_in("characters/char_0.png"))
    assert imported(Image.alpha_composite(picture(112, 96, colour), sheet)).sheet == sheet


def test_a_painted_sheet_on_white_is_cut_on_its_grid():
    art = rearranged(built_in("characters/char_5.png"), frame=(32, 48)).resize((1024, 1024))
    mapping = guess_mapping(Image.alpha_composite(picture(1024, 1024, "white"), art), CHARACTER)
    assert (mapping.frame, mapping.margin, mapping.background) == ((146, 341), (0, 0), (255, 255, 255))


def test_a_white_shirt_survives_a_white_background():
    source = picture(112, 96, (255, 255, 255, 255))
    for left, top, _, _ in (cell.box for cell in CHARACTER.cells):
        source.paste((0, 0, 0, 255), (left + 3, top + 6, left + 13, top + 30))
        source.paste((255, 255, 255, 255), (left + 5, top + 10, left + 11, top + 20))
    sheet = imported(source).sheet
    assert (sheet.getpixel((0, 0))[3], sheet.getpixel((8, 15))) == (0, (255, 255, 255, 255))


@pytest.mark.parametrize("columns", [[0, 1, 2], [1, 0, 1, 2]])
def test_a_sheet_that_only_walks_stands_in_the_other_poses(columns):
    sheet = built_in("characters/char_1.png")
    result = imported(rearranged(sheet, "DLRU", (32, 32), columns)).sheet
    assert result == rearranged(sheet, columns=[0, 1, 2, 1, 1, 1, 1])


def test_a_sheet_with_a_column_for_each_direction():
    sheet, source = built_in("characters/char_1.png"), blank(48, 224)
    for cell in CHARACTER.cells:
        source.paste(sheet.crop(cell.box), (cell.row * 16, cell.column * 32))
    assert imported(source).sheet == sheet


def test_frames_that_are_too_large_are_counted_and_shrunk_to_fit():
    source = enlarged(rearranged(built_in("characters/char_0.png"), frame=(32, 32)), 2)
    unshrunk = replace(guess_mapping(source, CHARACTER), shrink=1)
    assert apply_mapping(source, unshrunk).cut_pixels > 10_000
    assert shrunk_to_fit(source, unshrunk).shrink == 2


@pytest.mark.parametrize("factor", [1, 4, 10])
def test_an_enlarged_pet_keeps_its_wide_side_frames(factor):
    sheet = built_in("pets/cat/pet.png")
    source = enlarged(sheet, factor)
    assert guess_kind("tabby.png", source) is PET
    assert imported(source, PET) == (sheet, 0, 0)


def test_a_square_sheet_of_a_walking_person_is_no_pet():
    source = rearranged(built_in("characters/char_0.png"), "DLRU", (48, 48), [1, 0, 1, 2])
    assert guess_kind("hero.png", source) is CHARACTER


@given(st.sampled_from([CHARACTER, PET]), st.integers(1, 200), st.integers(1, 200), st.integers(-40, 120))
def test_any_picture_comes_out_in_the_right_size(kind, width, height, start):
    source = built_in("characters/char_5.png").crop((start, start, start + width, start + height))
    assert imported(source, kind).sheet.size == kind.size


def test_character_sheets_are_told_from_furniture():
    sheet = built_in("characters/char_0.png")
    assert looks_like_character_sheet("hero.png", enlarged(sheet, 4))
    assert looks_like_character_sheet("hero.png", rearranged(sheet, "DURL"))
    assert looks_like_character_sheet("tabby.png", built_in("pets/cat/pet.png"))
    assert looks_like_character_sheet("char_7.png", rearranged(sheet, frame=(32, 32)))
    assert not looks_like_character_sheet("carpet.png", picture(96, 96))
    assert not looks_like_character_sheet("chart.png", picture(112, 96))
    assert not looks_like_character_sheet("pet_bowl.png", picture(16, 16))


@pytest.mark.parametrize("name", ["cat", "dog"])
def test_a_pet_in_one_row_keeps_its_wide_side_frames(name):
    sheet = built_in(f"pets/{name}/pet.png")
    assert imported(in_one_line(sheet), PET) == (sheet, 0, 0)
