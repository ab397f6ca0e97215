import json
from pathlib import Path

import pytest
from PIL import Image

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.item_edits.items import rename
from asset_manager.item_edits.transaction import Context
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.packs.used_names import taken_in
from asset_manager.pixels.geometry import Rect
from asset_manager.slicing import boxes as edits
from asset_manager.slicing import naming
from asset_manager.slicing.box_status import BoxStatus, box_states, with_new_lifts
from asset_manager.slicing.cutting import cut_sheet
from asset_manager.slicing.record import follow_renames, read_slicing, record_path, with_slicing
from asset_manager.slicing.sheets import add_sheet, box_art
from asset_manager.storage.reading import read_pack
from asset_manager.storage.saving import save_pack
from tests.sheets import blocks, pixels_of

TILES = [Rect(x, 0, x + 16, 16) for x in range(0, 64, 16)]


class Sheet:
    """A sheet in a pack, with a box for each name."""

    def __init__(self, *names, image=None, pack=None, rects=TILES):
        art = Blob.of_image(image or blocks((64, 32), *TILES))
        self.pack, self.path = add_sheet(pack or Pack(Path("assets")), "sheet", art)
        added = [edits.unnamed_box(rect) for rect in rects[: len(names)]]
        self.store(edits.with_added((), added, "Sheet", self.is_taken))
        for index, name in enumerate(names):
            self.store(naming.renamed(self.boxes, [index], name, self.is_taken))

    @property
    def boxes(self):
        return tuple(each.box for each in box_states(self.pack, self.path))

    @property
    def is_taken(self):
        return taken_in(Library(self.pack))

    @property
    def sprite_ids(self):
        return [sprite.node.id for item in self.pack.items.values() for sprite in item.sprites]

    def store(self, boxes):
        self.pack = with_slicing(self.pack, self.path, read_slicing(self.pack, self.path).with_boxes(boxes))

    def change(self, index, box):
        self.store(edits.with_changed(self.boxes, {index: box}))

    def cut(self):
        cut = cut_sheet(Context(Library(self.pack), self.pack), self.path)
        self.pack = cut.change.pack
        return cut


def test_boxes_of_one_name_become_one_item_and_a_second_cut_changes_nothing():
    sheet = Sheet("Desk lamp", "desk-lamp ON", "Desk lamp side")
    assert str(sheet.cut()) == "1 new item with 3 sprites"
    assert sheet.sprite_ids == ["DESK_LAMP_FRONT_ON", "DESK_LAMP_FRONT_OFF", "DESK_LAMP_SIDE"]
    before = sheet.pack
    assert sheet.cut().change.pack is before


def test_a_second_sheet_of_the_same_name_leaves_earlier_art_alone():
    first = Sheet("Crate")
    first.cut()
    second = Sheet("Crate", image=Image.new("RGBA", (16, 16), (1, 2, 3, 128)), pack=first.pack)
    second.cut()
    assert second.path == "slicing/sheet_2.png"
    assert second.pack.items["CRATE"] is first.pack.items["CRATE"]
    assert second.sprite_ids == ["CRATE", "CRATE_2"]


def test_duplicates_and_equal_names_never_repeat_an_id():
    sheet = Sheet("Pot", "Pot")
    for _ in range(2):
        sheet.store(naming.duplicated(sheet.boxes, [0], sheet.is_taken))
    sheet.cut()
    assert sheet.sprite_ids == ["POT", "POT_2", "POT_3", "POT_4"]


@pytest.mark.parametrize("cut_first", [False, True])
def test_a_taken_id_is_refused(cut_first):
    sheet = Sheet("Pot")
    if cut_first:
        sheet.cut()
    sheet.store(edits.with_added(sheet.boxes, [edits.unnamed_box(TILES[1])], "Sheet", sheet.is_taken))
    with pytest.raises(AssetError, match="The id pot is taken"):
        naming.with_id(sheet.boxes, [1], "pot", sheet.is_taken)


def test_an_id_follows_the_name_until_it_is_typed():
    sheet = Sheet("big - red  pot")
    assert sheet.boxes[0].id == "BIG_RED_POT"
    typed = naming.renamed(naming.with_id(sheet.boxes, [0], "P1", sheet.is_taken), [0], "Urn", sheet.is_taken)
    assert typed[0].id == "P1"
    assert naming.with_id(typed, [0], "", sheet.is_taken)[0].id == "URN"


def test_ids_are_safe_in_any_script():
    sheet = Sheet("A/B", "椅子")
    with pytest.raises(AssetError, match="not '/'"):
        naming.with_id(sheet.boxes, [0], "A/B", sheet.is_taken)
    sheet.cut()
    assert list(sheet.pack.items) == ["A_B", "椅子"]


def test_a_duplicate_of_a_member_is_cut_and_a_discarded_member_is_not():
    sheet = Sheet("Sofa front", "Sofa back", "Sofa side")
    sheet.store(naming.duplicated(sheet.boxes, [0], sheet.is_taken))
    sheet.store(naming.with_discarded(sheet.boxes, [1], True, sheet.is_taken))
    sheet.cut()
    assert sheet.sprite_ids == ["SOFA_FRONT", "SOFA_SIDE", "SOFA_2"]
    assert len(sheet.boxes) == 4


def test_resizing_renews_the_footprint_and_a_free_box_keeps_all_its_art():
    sheet = Sheet("Crate")
    sheet.cut()
    sheet.change(0, sheet.boxes[0].at(Rect(3, 0, 36, 17)))
    assert str(sheet.cut()) == "1 sprite updated"
    item = sheet.pack.items["CRATE"]
    assert (item.manifest.width, item.manifest.footprint_w, item.manifest.footprint_h) == (33, 3, 2)
    assert pixels_of(item) == [blocks((64, 32), *TILES).crop((3, 0, 36, 17)).tobytes()]


def test_a_side_view_with_states_is_mirrored():
    sheet = Sheet("Tv front", "Tv back", "Tv side off", "Tv side on")
    sheet.cut()
    assert [s.node.id for s in sheet.pack.items["TV"].sprites if s.mirror_side] == ["TV_SIDE_OFF"]


def test_frames_are_listed_in_play_order():
    sheet = Sheet("Fan on 10", "Fan on 2", "Fan off")
    sheet.cut()
    assert [box.sprite for box in sheet.boxes] == ["FAN_ON_2", "FAN_ON_1", "FAN_OFF"]
    assert sheet.sprite_ids == ["FAN_ON_1", "FAN_ON_2", "FAN_OFF"]


def test_half_clear_pixels_are_saved_exactly_and_renames_and_discards_leave_no_folder(tmp_path):
    glass = Image.new("RGBA", (32, 16), (201, 77, 13, 3))
    empty = Pack(tmp_path / "assets")
    sheet = Sheet("Glass", "Pane", image=glass, pack=empty)
    sheet.store(naming.with_properties(sheet.boxes, [0], category="decor"))
    sheet.cut()
    save_pack(empty, saved := sheet.pack)
    assert pixels_of(read_pack(empty.assets).items["GLASS"]) == [glass.crop(TILES[0]).tobytes()]

    change = rename(Context(Library(saved), saved), "GLASS", "Window", "WINDOW")
    sheet.pack = follow_renames(change.pack, change.renames)
    sheet.store(naming.with_discarded(sheet.boxes, [1], True, sheet.is_taken))
    assert str(sheet.cut()) == "1 sprite removed"
    save_pack(saved, sheet.pack)
    assert [path.name for path in (empty.assets / "furniture").iterdir()] == ["WINDOW"]
    assert [each.status for each in box_states(read_pack(empty.assets), sheet.path)] == [
        BoxStatus.CUT,
        BoxStatus.DISCARDED,
    ]


def test_a_changed_sheet_renews_only_the_art_that_changed():
    sheet = Sheet("Crate", "Pot")
    sheet.cut()
    crate, drawn_on = sheet.pack.items["CRATE"], Blob.of_image(blocks((16, 16), (0, 0, 4, 4)))
    sheet.pack = sheet.pack.with_items(crate.with_manifest(crate.manifest.with_(name="Mine", footprint_w=2)))
    changed = blocks((64, 32), *TILES)
    changed.putpixel((1, 1), (0, 0, 255, 255))
    sheet.pack = sheet.pack.with_files(
        {"furniture/POT/POT.png": drawn_on, sheet.path: Blob.of_image(changed)}
    )
    sheet.cut()
    crate = sheet.pack.items["CRATE"]
    assert (crate.name, crate.manifest.footprint_w) == ("Mine", 2)
    assert pixels_of(crate) == [changed.crop(TILES[0]).tobytes()]
    assert sheet.pack.file("furniture/POT/POT.png") is drawn_on


def test_a_deleted_item_stays_deleted_until_its_box_is_kept_again():
    sheet = Sheet("Crate")
    sheet.cut()
    sheet.pack = sheet.pack.with_items(without=["CRATE"])
    assert not sheet.cut().items
    sheet.store(naming.with_discarded(sheet.boxes, [0], False, sheet.is_taken))
    sheet.cut()
    assert sheet.sprite_ids == ["CRATE"]


def test_a_later_box_joins_the_item_cut_before():
    sheet = Sheet("Chair")
    sheet.cut()
    sheet.store(edits.with_added(sheet.boxes, [edits.unnamed_box(TILES[1])], "Sheet", sheet.is_taken))
    sheet.store(naming.renamed(sheet.boxes, [1], "Chair side", sheet.is_taken))
    assert sheet.cut().change.renames == {"CHAIR": "CHAIR_FRONT"}
    assert sheet.sprite_ids == [box.sprite for box in sheet.boxes] == ["CHAIR_FRONT", "CHAIR_SIDE"]


def test_merging_cut_boxes_leaves_one_sprite():
    sheet = Sheet("Left half", "Right half")
    sheet.cut()
    sheet.store(edits.merged(sheet.boxes, [0, 1]))
    sheet.cut()
    assert [(item.id, item.manifest.width) for item in sheet.pack.items.values()] == [("LEFT_HALF", 32)]


def test_the_record_keeps_unknown_keys_and_refuses_a_newer_version():
    sheet = Sheet("Crate")
    record = json.loads(sheet.pack.files[record_path(sheet.path)].data)
    record["mine"], record["boxes"][0]["note"] = [1], "keep"
    sheet.pack = sheet.pack.with_files({record_path(sheet.path): Blob.of_json(record)})
    sheet.cut()
    written = json.loads(sheet.pack.files[record_path(sheet.path)].data)
    assert (written["version"], written["mine"], written["boxes"][0]["note"]) == (1, [1], "keep")
    newer = sheet.pack.with_files({record_path(sheet.path): Blob.of_json({"version": 2, "boxes": 7})})
    with pytest.raises(AssetError, match="newer Asset Manager"):
        read_slicing(newer, sheet.path)
    assert follow_renames(newer, {"CRATE": "BOX"}) is newer


@pytest.mark.parametrize("state", ["on", None])
def test_frames_get_an_off_that_follows_the_sheet_so_that_they_play(state):
    sheet = Sheet("Fan on 1", "Fan on 2")
    sheet.store([box.with_(state=state) for box in sheet.boxes])
    sheet.cut()
    assert sheet.sprite_ids == ["FAN_ON_1", "FAN_ON_2", "FAN_OFF"]
    assert [(box.sprite, box.rect) for box in sheet.boxes][2] == ("FAN_OFF", TILES[0])
    sheet.pack = sheet.pack.with_files({sheet.path: Blob.of_image(Image.new("RGBA", (64, 32), "blue"))})
    assert str(sheet.cut()) == "3 sprites updated"


def test_a_name_before_its_roles_keeps_its_brackets():
    assert [(box.name, box.orientation) for box in Sheet("Desk (oak) side").boxes] == [("Desk (oak)", "side")]


def padded(name, size):
    rect = Rect.at((3, 3), size)
    sheet = Sheet(name, image=blocks((64, 48), rect), rects=[rect])
    sheet.change(0, sheet.boxes[0].with_(pad=True))
    return sheet


@pytest.mark.parametrize(
    ("name", "size", "height", "lift", "background"),
    [
        ("Mug", (8, 7), 16, 8, 0),
        ("Bottle", (6, 12), 32, 8, 1),
        ("Monitor", (14, 20), 32, 8, 1),
        ("Monitor", (14, 27), 48, 8, 2),
        ("Picture", (12, 9), 32, 9, 0),
        ("Window", (30, 30), 32, 0, 0),
        ("Crate", (12, 9), 16, 0, 0),
    ],
)
def test_filled_out_art_is_lifted_to_a_desks_top_or_to_a_pictures_height(
    name, size, height, lift, background
):
    sheet = padded(name, size)
    sheet.cut()
    (entry,) = Library(sheet.pack).catalog.of_item(name.upper()).values()
    assert (entry.height, height - entry.image().getbbox()[3], entry.background_tiles) == (
        height,
        lift,
        background,
    )
    assert [each.status for each in box_states(sheet.pack, sheet.path)] == [BoxStatus.CUT]


def test_a_box_that_was_cut_without_a_lift_stays_as_it_is():
    sheet = padded("Crate", (8, 7))
    sheet.cut()
    sheet.change(0, sheet.boxes[0].with_(can_place_on_surfaces=True))
    assert "lift" not in json.loads(sheet.pack.files[record_path(sheet.path)].data)["boxes"][0]
    assert str(sheet.cut()) == "nothing new to cut"


def views(*names):
    """Of an item that is cut before it is put on desks."""
    rects = [Rect.at((2 + 16 * number, 3), (6, 12)) for number in range(3)]
    sheet = Sheet(*names, image=blocks((64, 48), *rects), rects=rects)
    sheet.store([box.with_(pad=True) for box in sheet.boxes])
    sheet.cut()
    item = sheet.pack.items["THING"]
    sheet.pack = sheet.pack.with_items(item.with_manifest(item.manifest.with_(can_place_on_surfaces=True)))
    return sheet, rects


def shapes(sheet):
    entries = Library(sheet.pack).catalog.of_item("THING").values()
    return {(entry.image().getbbox()[3], entry.height, entry.solid_size) for entry in entries}


@pytest.mark.parametrize(("is_painted", "shape"), [(False, (24, 32, (1, 1))), (True, (16, 16, (1, 1)))])
def test_a_cut_item_that_is_put_on_desks_is_lifted_by_the_next_cut_unless_it_was_drawn_on(is_painted, shape):
    sheet, _ = views("Thing front", "Thing back", "Thing side")
    if is_painted:
        paint = {"furniture/THING/THING_BACK.png": Blob.of_image(Image.new("RGBA", (16, 16), "red"))}
        sheet.pack = sheet.pack.with_files(paint)
    sheet.store(with_new_lifts(sheet.boxes, box_states(sheet.pack, sheet.path), [0]))
    assert str(sheet.cut()) == ("nothing new to cut" if is_painted else "3 sprites updated")
    assert shapes(sheet) == {shape}


def test_a_new_view_is_lifted_no_more_than_those_that_are_cut():
    sheet, rects = views("Thing front", "Thing back")
    sheet.store([*sheet.boxes, edits.unnamed_box(rects[2], pad=True)])
    sheet.store(naming.renamed(sheet.boxes, [2], "Thing side", sheet.is_taken))
    assert (str(sheet.cut()), shapes(sheet)) == ("1 sprite updated", {(16, 16, (1, 1))})
    assert {each.status for each in box_states(sheet.pack, sheet.path)} == {BoxStatus.CUT}


def test_a_filled_out_box_that_is_wider_than_any_footprint_loses_no_pixel():
    box = edits.unnamed_box(Rect(0, 0, 1100, 30), pad=True)
    assert box_art(Image.new("RGBA", (1100, 30), "red"), box).getbbox() == (2, 2, 1102, 32)


def test_storage_that_was_named_without_background_rows_still_follows_a_new_name():
    sheet = padded("Crate", (16, 32))
    sheet.change(0, sheet.boxes[0].with_(background_tiles=None))
    assert naming.renamed(sheet.boxes, [0], "Wall clock", sheet.is_taken)[0].can_place_on_walls
