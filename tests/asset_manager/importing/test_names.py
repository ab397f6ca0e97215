import pytest

from asset_manager.item_edits import grouping
from asset_manager.item_edits.transaction import Context, NodeRef
from asset_manager.packs.library import Library
from tests.builders import item, manifest
from tests.imports import all_shown, imported, shade, write

FOUR_WAYS = {"front off": [1], "back off": [2], "side off": [3], "left off": [4]}


def made(tmp_path, names):
    return imported(write(tmp_path, {f"{name}.png": shade(at) for at, name in enumerate(names.split(), 1)}))


@pytest.mark.parametrize(
    "names",
    [
        "desk_south desk_north desk_east desk_west",
        "desk-down desk-up desk-right desk-left",
        "DESK_SOUTH Desk_North desk_EAST DeskWest",
        "front_desk back_desk right_desk left_desk",
        "South-desk NORTH-desk EastDesk desk_west",
        "desk/down desk/up desk/east desk/west",
    ],
)
def test_compass_words_and_roles_at_the_start_give_views(tmp_path, names):
    assert all_shown(made(tmp_path, names)) == {"DESK": FOUR_WAYS}


@pytest.mark.parametrize(
    "names",
    [
        "lamp0001 lamp0002 lamp0003",
        "LAMP0000 LAMP0001 LAMP0002",
        "lamp_00009 lamp_00010 lamp_00011",
        "0001_lamp 0002_lamp 0003_lamp",
        "on_lamp_1 on_lamp_2 on_lamp_3 off_lamp",
    ],
)
def test_padded_numbers_are_frames(tmp_path, names):
    assert all_shown(made(tmp_path, names))["LAMP"]["front on"] == [1, 2, 3]


def test_frames_that_look_unalike_say_that_they_are_a_guess(tmp_path):
    batch = made(tmp_path, "desk_lamp0001 desk_lamp0002")
    assert batch.made == ["DESK_LAMP"] and "by their numbers" in batch.notes[0]


def test_a_role_word_that_tells_nothing_apart_is_part_of_the_name(tmp_path):
    names = "side_table table front_desk thumbs_up 01_chair 02_sofa"
    assert sorted(made(tmp_path, names).made) == sorted(names.upper().split())


@pytest.mark.parametrize("ids", ["DESK_EAST DESK_NORTH DESK_SOUTH", "EAST_DESK NORTH_DESK SOUTH_DESK"])
def test_grouping_makes_south_the_front(ids):
    pack = imported([]).pack.with_items(*(item(manifest(name)) for name in ids.split()))
    guess = grouping.guess(Context(Library(pack), pack), [NodeRef(name) for name in ids.split()])
    assert (guess.name, guess.roles) == ("Desk", ["side", "back", "front"])
