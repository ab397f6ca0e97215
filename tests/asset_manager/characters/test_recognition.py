import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from asset_manager.characters.conventions import CONVENTIONS
from asset_manager.characters.kinds import CHARACTER, PET
from asset_manager.characters.mapping import Pick, apply_mapping, with_mirrored, with_pick
from asset_manager.characters.recognition import guess_sheet, sheet_by, shows_people
from asset_manager.png import blank, enlarged, flipped
from tests.builders import picture
from tests.figures import built_in, crowd, in_one_line, loose_poses, rearranged
from tests.rough import BLACK, generated, on_ground, share_right, solid

WALK, CYCLE = [0, 1, 2], [1, 0, 0, 1, 2, 2]


def person(number=0):
    return built_in(f"characters/char_{number}.png")


def in_columns(sheet, columns):
    rows, turned = rearranged(sheet, "DULR", (32, 32), columns), blank(128, 32 * len(columns))
    for line in range(4):
        for step in range(len(columns)):
            turned.paste(
                rows.crop((step * 32, line * 32, step * 32 + 32, line * 32 + 32)), (line * 32, step * 32)
            )
    return turned


def below_other_actions(walk, top, size):
    sheet = blank(*size)
    sheet.paste(walk, (0, top))
    sheet.paste(walk.crop((0, 0, 64, 64)), (0, 0))
    return sheet


SHEETS = {
    "RPG Maker, one person": [
        lambda sheet: rearranged(sheet, "DLRU", (32, 32), WALK),
        lambda sheet: enlarged(rearranged(sheet, "DLRU", (24, 32), WALK), 2),
    ],
    "LPC": [
        lambda sheet: rearranged(sheet, "ULDR", (64, 64), [1, 1, 0, 0, 0, 1, 2, 2, 2]),
        lambda sheet: below_other_actions(
            rearranged(sheet, "ULDR", (64, 64), [1, 1, 0, 0, 0, 1, 2, 2, 2]), 512, (832, 1344)
        ),
    ],
    "Ninja Adventure": [lambda sheet: in_columns(sheet, [1, 0, 1, 2, 3, 4, 5])],
    "LimeZu": [
        lambda sheet: in_one_line(rearranged(sheet, "RULD", columns=CYCLE)),
        lambda sheet: below_other_actions(
            in_one_line(rearranged(sheet, "RULD", columns=CYCLE)), 64, (896, 656)
        ),
    ],
    None: [
        lambda sheet: rearranged(sheet, "DURL", (32, 32), [1, 0, 1, 2]),
        lambda sheet: rearranged(sheet, "LRUD", (24, 32), CYCLE),
    ],
}


def results(guess):
    return [apply_mapping(guess.source, mapping).sheet for mapping in guess.people]


def frame(sheet, row, column=1):
    return sheet.crop((column * 16, row * 32, column * 16 + 16, row * 32 + 32))


def walks_as(sheet, original):
    """Whether each row's three walking frames are those of the original's row."""
    return all(
        {solid(frame(sheet, row, n)).tobytes() for n in WALK}
        == {solid(frame(original, row, n)).tobytes() for n in WALK}
        for row in range(3)
    )


@pytest.mark.parametrize("number", [0, 2])
@pytest.mark.parametrize(("name", "make"), [(name, make) for name in SHEETS for make in SHEETS[name]])
def test_each_convention_is_known_and_read(name, make, number):
    source = make(person(number))
    guess = guess_sheet(source, CHARACTER)
    assert (guess.convention and guess.convention.name, len(guess.people)) == (name, 1)
    assert not (name and guess.doubt)
    assert walks_as(results(guess)[0], person(number))
    assert shows_people(source)


def test_a_sheet_of_several_people_gives_each_and_skips_empty_places():
    guess = guess_sheet(crowd(5), CHARACTER)
    assert guess.convention.name == "RPG Maker, eight people"
    assert [walks_as(sheet, person(n)) for n, sheet in enumerate(results(guess))] == [True] * 5


def test_art_that_contradicts_its_shape_wins_and_is_doubted():
    guess = guess_sheet(rearranged(person(), "DRLU", (32, 32), WALK), CHARACTER)
    assert walks_as(results(guess)[0], person())
    assert "usual for its shape" in guess.doubt


def test_a_sheet_of_one_direction_is_doubted():
    assert "No pose shows the back" in guess_sheet(rearranged(person(), "D", columns=WALK), CHARACTER).doubt


def test_a_preset_is_obeyed_whatever_the_art_says():
    guess = sheet_by(rearranged(person(), "ULRD", (32, 32), WALK), CONVENTIONS[0])
    assert frame(results(guess)[0], 0) == frame(person(), 1)


def test_loose_poses_are_found_and_turned_the_right_way():
    guess = guess_sheet(loose_poses(person(4)), CHARACTER)
    assert [solid(frame(results(guess)[0], row)) for row in range(3)] == [
        solid(frame(person(4), row)) for row in range(3)
    ]
    assert "loose" in guess.doubt


def test_rough_poses_on_a_dark_ground_are_cleaned():
    source = generated(solid(loose_poses(person(1))), BLACK, 6.4)
    guess = guess_sheet(source, CHARACTER)
    assert shows_people(source)
    for row in range(3):
        assert share_right(solid(frame(results(guess)[0], row)), solid(frame(person(1), row))) > 0.9


def test_a_large_figure_is_redrawn_to_fit():
    large = rearranged(person(), "DLRU", (32, 32), WALK).resize((211, 281), Image.Resampling.LANCZOS)
    guess = guess_sheet(large, CHARACTER)
    sheet, cut, empty = apply_mapping(guess.source, guess.people[0])
    assert (cut, empty, set(sheet.getchannel("A").tobytes())) == (0, 0, {0, 255})


def test_a_picked_stand_takes_its_repeats_along_and_can_be_mirrored():
    source = rearranged(person(), "DLRU", (32, 32), WALK)
    mapping, stand = guess_sheet(source, CHARACTER).people[0], CHARACTER.cells[1]
    mapping = with_mirrored(with_pick(mapping, stand, Pick(1, 2)), stand)
    sheet, side = apply_mapping(source, mapping).sheet, flipped(frame(person(), 2))
    assert [frame(sheet, 0, column) == side for column in (0, 1, 2, 5)] == [False, True, False, True]


def test_furniture_in_four_views_is_no_person():
    views = [
        built_in(f"furniture/WOODEN_CHAIR/WOODEN_CHAIR_{view}.png") for view in ("FRONT", "SIDE", "BACK")
    ]
    sheet = blank(48, 128)
    for row, view in enumerate([views[0], flipped(views[1]), *views[1:]]):
        for column in range(3):
            sheet.paste(view, (16 * column, 32 * row))
    assert not shows_people(sheet)
    assert not shows_people(picture(48, 64))


@settings(max_examples=25)
@given(st.sampled_from([CHARACTER, PET]), st.integers(1, 200), st.integers(1, 200), st.integers(-40, 90))
def test_any_picture_and_any_preset_give_a_sheet(kind, width, height, start):
    source = person(5).crop((start, start, start + width, start + height))
    assert results(guess_sheet(source, kind))[0].size == kind.size
    assert results(sheet_by(source, CONVENTIONS[start % len(CONVENTIONS)]))[0].size == CHARACTER.size


@pytest.mark.parametrize("order", ["URDL", "ULDR", "DRUL", "DURL"])
@pytest.mark.parametrize("number", range(6))
def test_three_steps_in_any_order_of_directions_are_a_person_in_whole_frames(number, order):
    source = rearranged(person(number), order, (24, 32), WALK)
    assert shows_people(source)
    assert walks_as(results(guess_sheet(source, CHARACTER))[0], person(number))


@pytest.mark.parametrize("count", [3, 4, 5, 6])
def test_three_rows_keep_their_frames_however_many_there_are(count):
    mapping = guess_sheet(rearranged(person(1), columns=range(count)), CHARACTER).people[0]
    assert (mapping.frame, mapping.rows, mapping.turned) == ((16, 32), (0, 1, 2), False)


def test_crisp_poses_on_a_flat_ground_are_a_person_but_four_views_of_a_chair_are_not():
    def scattered(pictures):
        sheet = blank(170, 50)
        for number, each in enumerate(pictures):
            sheet.paste(each, (4 + number * 27 + number**2 % 7, 3 + number * 5 % 11))
        return enlarged(on_ground(sheet, (90, 200, 220)), 3)

    assert shows_people(scattered(frame(person(4), row, column) for column in (1, 0) for row in range(3)))
    views = ("FRONT", "SIDE", "BACK", "SIDE")
    assert not shows_people(
        scattered(built_in(f"furniture/WOODEN_CHAIR/WOODEN_CHAIR_{v}.png") for v in views)
    )


def test_four_loose_poses_in_a_line_do_not_hide_the_others():
    sheet = blank(170, 90)
    corners = (9, 6), (47, 10), (93, 4), (127, 5), (6, 51), (55, 49), (98, 48)
    for way, column, corner in zip("DLURDUR", (1, 1, 1, 1, 0, 0, 0), corners, strict=True):
        sheet.paste(rearranged(person(4), way, columns=[column]), corner)
    assert "loose" in guess_sheet(sheet, CHARACTER).doubt
