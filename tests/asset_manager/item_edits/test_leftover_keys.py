import pytest

from asset_manager.blobs import Blob
from asset_manager.bundled import bundled
from asset_manager.item_edits.grid import SlotArt, put_art, slots
from asset_manager.item_edits.transaction import Context
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from tests.builders import group, item, manifest, picture, sprite


@pytest.mark.parametrize("leftover", ["rotation", "state", "animation"])
@pytest.mark.parametrize("is_member", [False, True])
@pytest.mark.parametrize(
    ("slot", "frame"), [(("front", "on"), 0), (("front", "off"), 1), (("back", "off"), 0)]
)
def test_a_sprite_with_a_leftover_group_type_takes_new_cells(leftover, is_member, slot, frame):
    node = sprite("BOX", groupType=leftover)
    root = manifest("BOX", group("rotation", node | {"orientation": "front"}) if is_member else node)
    pack = Pack(bundled("assets")).with_items(item(root))
    art = Blob.of_image(picture())
    changed = put_art(Context(Library(pack), pack, None), "BOX", SlotArt(slot, frame, [art], replace=False))
    after = changed.pack.items["BOX"]
    assert len(after.sprites) == 2 and after.cause is None
    assert after.art(slots(after.sprites)[slot][frame]) is art
