"""Any run of edits leaves a pack that is sound, saves, reloads equal, and undoes to the start."""

import contextlib
import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.furniture.ids import folded, id_error
from asset_manager.furniture.manifest import GROUP_TYPES, SCHEMES, STATES
from asset_manager.item_edits import grid, grouping, items, properties, tree
from asset_manager.item_edits.transaction import NodeRef
from asset_manager.packs.pack import Pack
from asset_manager.storage.reading import read_pack
from asset_manager.storage.saving import save_pack
from tests.builders import group, manifest, office, picture, room, sprite, write_pack
from ui.item import applying
from ui.item.applying import edit_packs
from ui.state.clock import Clock
from ui.state.documents import OfficeDocument, PackDocument
from ui.state.settings import SettingsStore
from ui.state.workspace import Workspace

ON = group("animation", *(sprite(f"TV_FRONT_ON_{n + 1}", frame=n) for n in (1, 0, 2)), state="on")
VIEWS = (
    group("state", ON, sprite("TV_FRONT_OFF", state="off"), orientation="front", note=[1]),
    sprite("TV_BACK", orientation="back"),
    sprite("odd-one", 10, 22, orientation="side", mirrorSide=True, file="Odd.png"),
)
START = (
    manifest("TV", group("rotation", *VIEWS, rotationScheme="3-way-mirror"), author={"name": "x"}),
    manifest("LAMP", group("state", sprite("LAMP_OFF", state="off"), sprite("LAMP_ON", state="on"))),
    *map(manifest, ("BOX_FRONT", "BOX_SIDE", "TV_2")),
)
SLOTS = st.tuples(st.sampled_from(("front", "back", "side", "left")), st.sampled_from(STATES))
NAMES = st.sampled_from(("TV", "tv", "LAMP_ON", "Box", "椅子", "a/b", "CON", "TV_FRONT")) | st.text(
    max_size=4
)


def any_edit(draw, context):
    nodes = {
        NodeRef(folder, path): node
        for folder, item in context.pack.items.items()
        for path, node in item.manifest.walk()
    }
    one = draw(st.sampled_from(list(nodes)))
    some = list(dict.fromkeys([one, *draw(st.lists(st.sampled_from(list(nodes)), max_size=2))]))
    root, is_sprite, number = nodes[NodeRef(one.folder)], nodes[one].is_sprite, draw(st.integers(0, 3))
    art = [Blob.of_image(picture(16 + number, 16, (number, 1, 2, 128)))] * (1 + number % 2)
    edits = [
        lambda: tree.delete(context, [one]),
        lambda: tree.duplicate(context, some),
        lambda: tree.ungroup(context, some),
        lambda: tree.extract_members(context, some),
        lambda: tree.move(
            context, some, draw(st.sampled_from([p for p in nodes if nodes[p].members] or [one])), number
        ),
        lambda: tree.copy_in(context, [(context.pack.items[one.folder], one.path)]),
        lambda: grouping.group(context, some, grouping.guess(context, some)),
        lambda: items.rename(context, one.folder, "Name", draw(NAMES)),
        lambda: grid.put_art(
            context, one.folder, grid.SlotArt(draw(SLOTS), number, art, draw(st.booleans()))
        ),
    ]
    if root.group_type == "rotation":
        edits.append(lambda: grid.set_scheme(context, [one.folder], draw(st.sampled_from(list(SCHEMES)))))
    if not is_sprite:
        edits.append(lambda: properties.set_group_type(context, one, draw(st.sampled_from(GROUP_TYPES))))
    if one.path:
        edits.append(lambda: tree.shift(context, one, draw(st.sampled_from((-1, 1)))))
    if one.path and is_sprite:
        edits.append(lambda: items.rename_sprite(context, one, draw(NAMES)))
        edits.append(lambda: grid.move_frame(context, one, draw(SLOTS), number))
    return draw(st.sampled_from(edits))()


def assert_sound(workspace, pack, layout):
    sprite_ids = [folded(each.node.id) for item in pack.items.values() for each in item.sprites]
    assert len(set(sprite_ids)) == len(sprite_ids)
    assert len({folded(item.id) for item in pack.items.values()}) == len(pack.items)
    for folder, item in pack.items.items():
        assert (item.cause, id_error(folder)) == (None, None)
        assert set(item.files) == {"manifest.json", *(each.file for each in item.sprites)}
        assert len({(each.orientation, each.state, each.frame) for each in item.sprites}) == len(item.sprites)
        for _, node in item.manifest.walk():
            inner = [member.group_type for member in node.members if not member.is_sprite]
            assert all(GROUP_TYPES.index(kind) > GROUP_TYPES.index(node.group_type) for kind in inner)
            assert node.is_sprite or node.members
            if node.group_type == "animation":
                assert sorted(member.frame for member in node.members) == list(range(len(node.members)))
    assert all(workspace.library.catalog.get(placed.type) for placed in layout.furniture)


def contents(pack):
    return {
        (item.folder, name): blob.data for item in pack.items.values() for name, blob in item.files.items()
    }


@settings(max_examples=60)
@given(data=st.data())
def test_any_run_of_edits_saves_reloads_equal_and_undoes_to_the_start(qapp, monkeypatch, data):
    monkeypatch.setattr(applying, "ask", lambda *_: "Delete")
    with tempfile.TemporaryDirectory() as folder:
        assets = write_pack(Path(folder), *START) / "assets"
        first = contents(read_pack(assets))
        workspace = Workspace(PackDocument(Pack(Path("base"))), SettingsStore(), Clock(automatic=False))
        workspace.add_pack(pack := PackDocument(start := read_pack(assets)))
        layout = office(room(), *((entry.id, 1, 1) for entry in workspace.library.catalog))
        workspace.add_office(placed := OfficeDocument(layout))

        def save():
            save_pack(pack.saved, pack.value)
            pack.saved = pack.value
            return read_pack(assets)

        for _ in range(data.draw(st.integers(1, 12))):
            if pack.value.items:
                with contextlib.suppress(AssetError):
                    edit_packs(None, workspace, "Edit", {pack: []}, lambda c, _: any_edit(data.draw, c))
            assert_sound(workspace, pack.value, placed.value)
        reloaded = save()
        assert contents(reloaded) == contents(pack.value)
        assert [i.manifest for i in reloaded.items.values()] == [
            i.manifest for i in pack.value.items.values()
        ]
        while workspace.history.to_undo:
            workspace.undo()
        assert pack.value is start
        assert placed.value is layout
        assert contents(save()) == first
