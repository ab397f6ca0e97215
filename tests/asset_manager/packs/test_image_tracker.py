from pathlib import Path

from asset_manager.blobs import Blob
from asset_manager.packs.image_tracker import ImageTracker
from asset_manager.packs.pack import Pack

ONE, TWO, NEW = Blob(b"1"), Blob(b"2"), Blob(b"new")
START = {"a_1": ONE, "a_2": TWO}


def follow(path, *states):
    packs = [Pack(Path("assets"), files=files) for files in states]
    trail = ImageTracker(path, states[0][path])
    for index in range(1, len(packs)):
        trail = trail.followed(packs[index - 1], packs[index])
    return None if trail.gone else trail.path


def test_it_stays_when_the_image_is_drawn_on_or_copied():
    assert follow("a_1", START, {**START, "b": ONE}, {"a_1": NEW, "a_2": TWO, "b": ONE}) == "a_1"
    assert follow("a_1", START, {"a_1": TWO, "a_2": TWO}) == "a_1"


def test_it_follows_frames_that_swap_their_names():
    assert follow("a_1", START, {"a_1": TWO, "a_2": ONE}) == "a_2"


def test_it_follows_a_rename_of_sprites_that_share_their_art():
    assert follow("a_2", {"a_1": ONE, "a_2": ONE}, {"b_1": ONE, "b_2": ONE}) == "b_2"


def test_a_frame_that_takes_a_deleted_ones_name_is_not_mistaken_for_it():
    assert follow("a_1", START, {"a_1": TWO}) is None
    assert follow("a_1", START, {"a_1": TWO}, {"a_1": NEW}) is None
    assert follow("a_1", START, {"a_1": TWO}, START) == "a_1"
