from pathlib import Path

import pytest

from asset_manager.blobs import Blob
from asset_manager.characters import sheets
from asset_manager.errors import AssetError
from asset_manager.furniture.credits import Credit
from asset_manager.item_edits import nesting
from asset_manager.item_edits.grouping import group as group_items
from asset_manager.item_edits.grouping import guess
from asset_manager.item_edits.items import add_copy, copy_as_replacement, rename
from asset_manager.item_edits.transaction import Context, NodeRef, Transaction
from asset_manager.packs.credits import credits_of, with_credits
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.pixels.geometry import Rect
from asset_manager.slicing.boxes import unnamed_box
from asset_manager.slicing.cutting import cut_sheet
from asset_manager.slicing.record import read_slicing, with_slicing
from asset_manager.slicing.sheets import add_sheet
from asset_manager.storage.reading import read_pack
from asset_manager.storage.saving import save_pack
from tests.builders import group, item, manifest, picture, sprite

SHOP, FRIEND = Credit("A shop", "CC BY 4.0"), Credit("A friend")
EMPTY = Pack(Path("mine/assets"))
LAMP = manifest("LAMP", group("state", sprite("LAMP_OFF", state="off"), sprite("LAMP_ON", state="on")))
PACK = with_credits(
    EMPTY.with_items(item(LAMP), item(manifest("A")), item(manifest("B"))),
    {"furniture/LAMP": [SHOP], "furniture/A": [SHOP], "furniture/B": [FRIEND]},
)


def context(pack=PACK):
    return Context(Library(pack), pack)


def credits_after(change):
    return credits_of(change.pack, f"furniture/{change.places[0].folder}")


def test_credits_follow_a_rename_on_disk_too(tmp_path):
    empty = Pack(tmp_path / "assets")
    save_pack(empty, empty.with_items(*PACK.items.values()))
    saved = read_pack(empty.assets)
    save_pack(saved, rename(context(saved), "LAMP", "Light", "LIGHT").pack)
    assert credits_of(read_pack(empty.assets), "furniture/LIGHT") == [SHOP]
    assert not (empty.assets / "furniture/LAMP").exists()


def test_credits_follow_a_duplicate_and_a_copy_into_another_pack():
    transaction = Transaction(context())
    assert credits_after(transaction.finish([add_copy(transaction, PACK.items["LAMP"])])) == [SHOP]
    assert credits_after(copy_as_replacement(context(EMPTY), [PACK.items["LAMP"]])) == [SHOP]


def test_grouping_joins_credits_and_a_sprite_that_leaves_takes_them_along():
    places = [NodeRef("A"), NodeRef("B")]
    joined = group_items(context(), places, guess(context(), places))
    assert credits_after(joined) == [SHOP, FRIEND]
    assert sum(name.startswith("credits") for name in joined.pack.items[joined.places[0].folder].files) == 1
    transaction = Transaction(context())
    part = transaction.part(NodeRef("LAMP", (1,)))
    nesting.detach(transaction, part)
    nesting.make_item(transaction, part, transaction.draft("LAMP"))
    assert credits_after(transaction.finish([part])) == [SHOP]


def test_what_is_cut_from_a_sheet_gets_its_credits():
    pack, path = add_sheet(EMPTY, "sheet", Blob.of_image(picture()), find_background=False)
    pack = with_credits(pack, {path: [SHOP]})
    boxes = [unnamed_box(Rect(0, 0, 16, 16)).with_(id="BOX")]
    pack = with_slicing(pack, path, read_slicing(pack, path).with_boxes(boxes))
    assert credits_after(cut_sheet(context(pack), path).change) == [SHOP]


def test_credits_follow_characters_and_pets():
    pack, person = sheets.add_character(EMPTY, Blob.of_image(picture(112, 96)))
    pack, pet = sheets.add_pet(Library(pack), pack, "Fox", Blob.of_image(picture(96, 96)))
    pack = with_credits(pack, {person: [SHOP], pet: [FRIEND]})
    assert credits_of(*sheets.renumber_character(pack, person, 5)) == [SHOP]
    assert credits_of(*sheets.copy_character(pack, person, EMPTY)) == [SHOP]
    assert credits_of(*sheets.rename_pet(pack, pet, "wolf", "Wolf")) == [FRIEND]


def test_clearing_leaves_no_file_and_a_newer_record_is_never_overwritten():
    assert "credits.json" not in with_credits(PACK, {"furniture/A": [Credit()]}).items["A"].files
    newer = PACK.with_files({"furniture/A/credits.json": Blob.of_json({"version": 2})})
    with pytest.raises(AssetError, match="newer Asset Manager"):
        with_credits(newer, {"furniture/A": [SHOP]})
