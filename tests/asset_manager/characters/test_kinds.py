import pytest

from asset_manager.art.characters import Activity, Direction
from asset_manager.blobs import Blob
from asset_manager.characters.frames import onion_skin, with_frame_copied
from asset_manager.characters.kinds import CHARACTER, PET, Cell
from asset_manager.png import flipped
from tests.figures import built_in, coded, decoded

DOWN, LEFT, RIGHT, UP = Direction


def played(clip, seconds):
    """What shows just after the start and just before the end of each beat, for two loops."""
    beats = range(2 * len(clip.frames))
    early, late = ([decoded(clip.at((n + part) * seconds)) for n in beats] for part in (0, 0.99))
    assert early == late
    return early


@pytest.mark.parametrize(("direction", "row"), [(DOWN, 0), (UP, 1), (RIGHT, 2), (LEFT, 2)])
@pytest.mark.parametrize(
    ("activity", "columns", "seconds"),
    [
        (Activity.IDLE, [1], 0.3),
        (Activity.WALK, [0, 1, 2, 1], 0.15),
        (Activity.TYPING, [3, 4], 0.3),
        (Activity.READING, [5, 6], 0.3),
    ],
)
def test_a_character_plays_its_frames_in_order_and_on_time(activity, columns, seconds, direction, row):
    clip = CHARACTER.clip(Blob.of_image(coded()), activity, direction)
    assert played(clip, seconds) == [(row, column, direction is LEFT) for column in columns * 2]


@pytest.mark.parametrize(
    ("activity", "direction", "row", "flip"),
    [
        (Activity.WALK, DOWN, 0, False),
        (Activity.WALK, UP, 1, False),
        (Activity.WALK, RIGHT, 2, False),
        (Activity.WALK, LEFT, 2, True),
        (Activity.IDLE, DOWN, 0, False),
        (Activity.IDLE, UP, 1, False),
        (Activity.IDLE, RIGHT, 0, False),
        (Activity.IDLE, LEFT, 1, False),
    ],
)
def test_a_pet_plays_its_frames_in_order_and_on_time(activity, direction, row, flip):
    columns, seconds = ([0, 1, 0, 2], 0.15) if activity is Activity.WALK else ([3, 4, 5, 4], 0.3)
    clip = PET.clip(Blob.of_image(coded((96, 96), 32)), activity, direction)
    assert played(clip, seconds) == [(row, column, flip) for column in columns * 2]
    assert {frame.width for frame in clip.frames} == {32 if row == 2 else 16}


@pytest.mark.parametrize(
    ("kind", "path", "activity"),
    [*((CHARACTER, "characters/char_2.png", a) for a in Activity), (PET, "pets/dog/pet.png", Activity.WALK)],
)
def test_left_is_right_flipped(kind, path, activity):
    sheet = Blob.of_image(built_in(path))
    left, right = (list(kind.clip(sheet, activity, way).frames) for way in (LEFT, RIGHT))
    assert left == [flipped(frame) for frame in right] != right


@pytest.mark.parametrize("kind", [CHARACTER, PET])
def test_onion_skin_shows_a_frame_that_plays_just_before(kind):
    sheet = coded(kind.size, kind.side_width)
    follows = set()
    for activity in kind.activities:
        for way in (DOWN, UP, RIGHT):
            frames = [decoded(frame)[:2] for frame in kind.clip(Blob.of_image(sheet), activity, way).frames]
            follows |= {(frames[n - 1], frame) for n, frame in enumerate(frames) if len(frames) > 1}
    skin = onion_skin(sheet, kind)
    assert {(decoded(skin.crop(cell.box))[:2], cell[:2]) for cell in kind.cells} <= follows


def test_copying_a_frame_replaces_that_frame_alone():
    sheet, target = built_in("characters/char_0.png"), Cell(2, 5, 16)
    result = with_frame_copied(sheet, Cell(0, 1, 16), target)
    assert result.crop(target.box) == sheet.crop((16, 0, 32, 32))
    result.paste(sheet.crop(target.box), target.box)
    assert result == sheet
