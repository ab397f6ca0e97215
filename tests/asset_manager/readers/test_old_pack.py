import json

import pytest

from asset_manager.packs.library import Library
from asset_manager.readers.old_pack import read_old_pack
from tests.imports import imported, shade, write


def entry(name, **keys):
    size = {"width": 16, "height": 16, "footprintW": 1, "footprintH": 1}
    return {"id": name, "label": "Thing", "category": "decor", "file": "furniture/a.png", **size, **keys}


@pytest.fixture
def old(tmp_path):
    def written(*entries):
        text = json.dumps({"assets": entries}).encode()
        write(
            tmp_path / "old/assets", {"furniture/furniture-catalog.json": text, "furniture/a.png": shade(1)}
        )
        return tmp_path / "old"

    return written


def test_an_entry_keeps_its_id_and_what_it_says(old):
    counter = entry(
        "counter_2", label="Counter", isDesk=True, footprintW=2, backgroundTiles=1, canPlaceOnWalls=True
    )
    made = Library(imported([old(counter)]).pack).catalog.get("counter_2")
    assert (made.name, made.category, made.footprint_w, made.background_tiles) == ("Counter", "desks", 2, 1)
    assert made.on_walls and made.offered


def test_a_group_still_turns_and_switches_by_its_old_ids(old):
    roles = {"A_1": ("front", "off"), "A_2": ("front", "on"), "A_3": ("right", None), "A_4": ("left", None)}
    entries = (
        entry(n, label=f"Lamp - {n}", groupId="A_1", orientation=o, state=s) for n, (o, s) in roles.items()
    )
    pack = imported([old(*entries)]).pack
    front = Library(pack).catalog.get("A_1")
    assert (len(pack.items), front.name, front.cw, front.ccw, front.toggled) == (
        1,
        "Lamp",
        "A_3",
        "A_4",
        "A_2",
    )


def test_an_id_that_pixel_agents_now_replaces_is_named(old):
    assert "its own WHITEBOARD" in imported([old(entry("whiteboard"))]).notes[0]


def test_a_lone_chair_keeps_the_way_that_it_faces(old):
    pack = imported([old(entry("back", orientation="back"), entry("front", orientation="front"))]).pack
    assert [Library(pack).catalog.get(name).orientation for name in ("back", "front")] == ["back", "front"]


@pytest.mark.parametrize("second", [{"orientation": "front"}, {"orientation": "back", "backgroundTiles": 1}])
def test_entries_that_one_item_cannot_hold_stay_apart_and_say_so(old, second):
    batch = imported([old(entry("a", groupId="G", orientation="front"), entry("b", groupId="G", **second))])
    assert batch.made == ["a", "b"] and "separate items" in batch.notes[0]


def test_ids_never_become_paths_and_files_stay_in_the_pack(old, tmp_path):
    shade(2).save(tmp_path / "secret.png")
    entries = entry("../up"), entry("Up"), entry("b", file="../../secret.png"), entry("c", file="gone.png"), 7
    batch = imported([old(*entries)])
    assert batch.made == ["../up", "Up"] and all(Library(batch.pack).catalog.get(name) for name in batch.made)
    assert list(batch.pack.changes_since(imported([]).pack)) == [
        "furniture/UP/UP.png",
        "furniture/UP/manifest.json",
        "furniture/Up_2/Up.png",
        "furniture/Up_2/manifest.json",
    ]
    assert [
        words in note for words, note in zip(("outside", "missing", "object"), batch.notes, strict=True)
    ] == [True] * 3


def test_floors_and_walls_come_along_and_nothing_is_replaced(old):
    root = old(entry("a"))
    write(root / "assets", {"floors.png": shade(3, 32, 16), "walls.png": shade(4, 64, 128)})
    pack = imported([root]).pack
    assert sorted(pack.files) == ["floors/floor_0.png", "floors/floor_1.png", "walls/wall_0.png"]
    assert read_old_pack(root).added_to(pack) == (
        pack,
        [],
        ["a is left out, as the pack has that id already."],
    )
