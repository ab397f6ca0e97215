import json

import pytest

from asset_manager.blobs import Blob
from asset_manager.furniture.item import LINKS
from asset_manager.importing.source_links import links_of
from asset_manager.importing.updating import read_parts, update_items
from asset_manager.item_edits import grouping
from asset_manager.item_edits.images import with_image
from asset_manager.item_edits.transaction import Context, NodeRef
from asset_manager.packs.library import Library
from asset_manager.storage.reading import read_pack
from asset_manager.storage.saving import save_pack
from tests import aseprite_files as ase
from tests.builders import item, manifest
from tests.imports import imported, shade, shades, shown, tagged, write

OFF, ON, SIDE = ("off", 0, 0), ("on", 1, 2), ("side", 3, 3)


@pytest.fixture
def source(tmp_path):
    return tmp_path.resolve() / "lamp.aseprite"


def first_import(source, data, **others):
    return imported(write(source.parent, {source.name: data, **others})).pack


def saved_again(pack, source, data):
    source.write_bytes(data)
    return update_items(Context(Library(pack), pack, pack), list(pack.items), source, read_parts(source)).pack


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (tagged([1]), tagged([2])),
        (tagged([1]), tagged([2, 3])),
        (tagged([1, 2, 3]), tagged([4, 5])),
        (tagged([1]), tagged([1, 2, 3, 4], OFF, ON, SIDE)),
        (tagged([1, 2, 3], OFF, ON), tagged([1, 5, 6, 7], OFF, ON, SIDE)),
        (tagged([1, 2, 3], OFF, ON), tagged([1, 2, 3, 4], ("front off", 0, 0), ("front on", 1, 3))),
        (tagged([1, 2], ("front", 0, 0), ("side", 1, 1)), tagged([1, 2, 3], ("front", 0, 0), ("side", 1, 2))),
    ],
    ids=[
        "still",
        "to frames",
        "fewer frames",
        "to tags",
        "new tag",
        "renamed tags",
        "side plays",
    ],
)
def test_an_update_shows_what_a_fresh_import_would_and_keeps_the_placed_id(source, before, after):
    pack = first_import(source, before)
    placed = next(s.node.id for s in pack.items["LAMP"].sprites if s.state != "on")
    updated = saved_again(pack, source, after)
    assert shown(updated.items["LAMP"]) == shown(imported([source]).pack.items["LAMP"])
    assert Library(updated).catalog.get(placed)
    assert saved_again(updated, source, after) is updated


def test_what_did_not_change_in_the_source_stays_as_it_was_edited(source):
    pack = first_import(source, tagged([1, 2, 3, 4], OFF, ON, SIDE))
    pack = with_image(pack, "furniture/LAMP/LAMP_SIDE.png", Blob.of_image(shade(9)))
    pack = pack.with_items((item := pack.items["LAMP"]).with_manifest(item.manifest.with_(name="Mine")))
    item = saved_again(pack, source, tagged([5, 2, 3, 4], OFF, ON, SIDE)).items["LAMP"]
    assert (item.name, shown(item)) == ("Mine", {"front off": [5], "front on": [2, 3], "side off": [9]})


def test_an_animation_that_becomes_a_still_keeps_the_ids_that_offices_name(source):
    item = saved_again(first_import(source, tagged([1, 2])), source, tagged([3])).items["LAMP"]
    assert shown(item) == {"front on": [3], "front off": [3]} and "LAMP_OFF.png" in item.files


def test_files_that_are_one_frame_each_are_not_followed(source):
    pack = first_import(source.with_name("lamp_on_1.ase"), tagged([1]), **{"lamp_on_2.ase": tagged([2])})
    assert LINKS not in pack.items["LAMP"].files


def test_an_item_that_is_grouped_with_another_stops_following(source):
    pack = first_import(source, tagged([1]), **{"crate.png": shade(2)})
    context, places = Context(Library(pack), pack), [NodeRef("CRATE"), NodeRef("LAMP")]
    (joined,) = grouping.group(context, places, grouping.guess(context, places)).pack.items.values()
    assert not any(name.startswith("imported") for name in joined.files)


def test_the_record_is_saved_with_each_update_and_goes_with_its_item(source, tmp_path):
    before = read_pack(tmp_path / "assets")
    save_pack(before, pack := before.with_items(*first_import(source, tagged([1])).items.values()))
    save_pack(pack, updated := saved_again(pack, source, tagged([2])))
    assert links_of(read_pack(pack.assets).items["LAMP"]) == links_of(updated.items["LAMP"])
    save_pack(updated, updated.with_items(without=["LAMP"]))
    assert not (pack.assets / "furniture/LAMP").exists()


def test_a_view_whose_tag_is_gone_stays(source):
    pack = first_import(source, tagged([1, 2, 3, 4], OFF, ON, SIDE))
    assert shown(saved_again(pack, source, tagged([5, 2, 3], OFF, ON)).items["LAMP"])["side off"] == [4]


def test_each_item_of_a_file_takes_its_own_part(source):
    tags = ("red", 0, 0), ("blue", 1, 1)
    pack = first_import(source, tagged([1, 2], *tags))
    updated = saved_again(pack, source, tagged([1, 5, 6], *tags, ("green", 2, 2)))
    assert {name: shown(item)["front off"] for name, item in updated.items.items()} == {
        "LAMP_RED": [1],
        "LAMP_BLUE": [5],
    }


def test_a_picture_from_another_file_is_not_replaced(source):
    source = source.with_name("lamp_on.aseprite")
    pack = first_import(source, ase.animation(shades(1, 2)), **{"lamp_off.png": shade(9)})
    assert shown(saved_again(pack, source, tagged([3, 4])).items["LAMP"]) == {
        "front on": [3, 4],
        "front off": [9],
    }


def test_a_plain_image_is_not_followed(tmp_path):
    assert LINKS not in imported(write(tmp_path, {"lamp.png": shade(1)})).pack.items["LAMP"].files


@pytest.mark.parametrize(
    ("version", "file"),
    [(2, "/art/a.ase"), ("x", "/art/a.ase"), (1, "\\\\host\\a.ase"), (1, "//host/a.ase"), (1, "a.ase")],
)
def test_a_newer_or_damaged_record_and_a_network_share_are_not_followed(version, file):
    record = {"version": version, "sources": [{"file": file, "parts": {}, "digests": {}}]}
    links = links_of(item(manifest("A")).with_files({LINKS: Blob(json.dumps(record).encode())}))
    assert links is None or links.sources[0].paths == []
