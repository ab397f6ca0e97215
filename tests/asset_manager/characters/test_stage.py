import pytest

from asset_manager.art.characters import Activity, Direction, character_clip
from asset_manager.blobs import Blob
from asset_manager.characters.kinds import CHARACTER
from asset_manager.characters.stage import Figure, Stage, floor_choices
from asset_manager.office.render import render_still
from asset_manager.png import blank
from tests.builders import office


@pytest.mark.parametrize("activity", Activity)
@pytest.mark.parametrize("hue", [0, 45, 301])
def test_a_staged_figure_is_the_whole_exactly_shifted_frame(library, activity, hue):
    sheet, stage = library.characters[2].blob, Stage(library, CHARACTER, activity, None)
    clip, bare = (
        stage.clip(Figure(sheet, Direction.LEFT, hue)),
        character_clip(sheet, activity, Direction.LEFT, hue),
    )
    assert clip.frame_seconds == bare.frame_seconds
    for staged, frame in zip(clip.frames, bare.frames, strict=True):
        expected = blank(*stage.size)
        expected.alpha_composite(frame, (4, 0))
        assert staged == expected


def test_a_desk_looks_as_it_does_in_an_office(library):
    furniture = ("DESK_FRONT", 0, 0), ("PC_FRONT_OFF", 1, 0), ("CUSHIONED_BENCH", 1, 2)
    floor = dict(floor_choices(library))["floor_0.png"]
    stage = Stage(library, CHARACTER, Activity.TYPING, floor, at_desk=True)
    staged = stage.frame(Figure(library.characters[0].blob, Direction.UP), 0)
    assert staged == render_still(office("... ... ... ...", *furniture), library, 1).crop((0, 0, *stage.size))


def test_the_screen_plays_at_its_own_pace_while_the_figure_types(library):
    stage = Stage(library, CHARACTER, Activity.TYPING, None, at_desk=True)
    empty, typist = (
        Figure(s, Direction.UP) for s in (Blob.of_image(blank(112, 96)), library.characters[0].blob)
    )

    def changes(frames):
        return [n for n in range(len(frames)) if frames[n] != frames[n - 1]]

    clip = stage.clip(empty)
    assert (len(clip.frames), clip.frame_seconds, changes(clip.frames)) == (6, 0.1, [0, 2, 4])
    assert changes(stage.timing(typist).frames) == [0, 3]
