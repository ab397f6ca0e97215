from pathlib import Path

import pytest

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.variants import build_item
from asset_manager.item_edits import grid, grouping, items, properties, tree
from asset_manager.item_edits.cell_assignment import assign_pictures
from asset_manager.item_edits.grid import SlotArt
from asset_manager.item_edits.placement_remap import remap_placements, replacement_ids
from asset_manager.item_edits.templates import TEMPLATES
from asset_manager.item_edits.transaction import Context, NodeRef
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from tests.builders import group, item, manifest, office, picture, room, sprite

NO_BASE = Pack(Path("base"))


def frames(stem, *order):
    return [sprite(f"{stem}_{number + 1}", frame=number) for number in order]


def tv(*order):
    on = group("animation", *frames("TV_FRONT_ON", *(order or (0, 1, 2))), state="on", speed=2)
    front = group("state", on, sprite("TV_FRONT_OFF", state="off", glow=0), orientation="front", note="x")
    views = sprite("TV_BACK", orientation="back"), sprite("TV_SIDE", orientation="side", mirrorSide=True)
    return manifest("TV", group("rotation", front, *views, rotationScheme="3-way-mirror"), author="me")


def context(*manifests, base=NO_BASE, saved=False):
    pack = Pack(Path("pack")).with_items(*map(item, manifests))
    return Context(Library(base, [pack]), pack, pack if saved else None)


def after(before, change):
    return before._replace(library=Library(before.library.base, [change.pack]), pack=change.pack)


def ids(change, folder):
    return [each.node.id for each in change.pack.items[folder].sprites]


def art_of(pack, sprite_id):
    owner, found = Catalog(pack.items.values()).source(sprite_id)
    return owner.art(found)


def types_after(before, change, *types):
    layout = remap_placements(
        office(room(), *((kind, 1, 1) for kind in types)), replacement_ids(before, change)
    )
    return [placed.type for placed in layout.furniture]


def blob(width=16, height=16):
    return Blob.of_image(picture(width, height))


def joined(before, *folders, **overrides):
    places = [NodeRef(folder) for folder in folders]
    return grouping.group(before, places, grouping.guess(before, places)._replace(**overrides))


def test_duplicating_twice_repeats_no_id():
    before = context(tv())
    twice = tree.duplicate(after(before, tree.duplicate(before, [NodeRef("TV")])), [NodeRef("TV")])
    assert list(twice.pack.items) == ["TV", "TV_COPY", "TV_COPY_2"]
    assert ids(twice, "TV_COPY_2")[-1] == "TV_COPY_2_SIDE"
    assert [entry.item for entry in Catalog(twice.pack.items.values()).palette()] == list(twice.pack.items)
    assert twice.pack.items["TV"] is before.pack.items["TV"]


def test_two_groups_named_alike_get_ids_of_their_own():
    before = context(*map(manifest, ("A_OFF", "A_ON", "B_OFF", "B_ON")))
    change = joined(after(before, joined(before, "A_OFF", "A_ON", name="Lamp")), "B_OFF", "B_ON", name="Lamp")
    assert (ids(change, "LAMP"), ids(change, "LAMP_2")) == (
        ["LAMP_OFF", "LAMP_ON"],
        ["LAMP_2_OFF", "LAMP_2_ON"],
    )


@pytest.mark.parametrize("taken", ["MUG", "mug", "TV_SIDE"])
def test_a_sprite_cannot_be_renamed_to_a_taken_id(taken):
    with pytest.raises(AssetError, match="is taken"):
        items.rename_sprite(context(tv(), manifest("MUG")), NodeRef("TV", (1,)), taken)


@pytest.mark.parametrize("bad", ["A/B", "..", "CON", "", "a b", "TV_BACK"])
def test_an_id_that_is_no_safe_and_free_file_name_is_refused(bad):
    with pytest.raises(AssetError):
        items.rename(context(tv(), manifest("MUG")), "MUG", "Mug", bad)


def test_a_chinese_name_gives_an_id_and_a_file():
    before = context(manifest("MUG"))
    item_id = items.id_for_name(before.library, before.pack.items["MUG"], "茶杯")
    assert set(items.rename(before, "MUG", "茶杯", item_id).pack.items["茶杯"].files) == {
        "manifest.json",
        "茶杯.png",
    }


def test_an_unsafe_id_from_a_file_never_becomes_a_path():
    before = context(manifest("MUG", id="../MUG"))
    change = grid.put_art(before, "../MUG", SlotArt(("back", "off"), 0, [blob()]))
    change = tree.duplicate(after(before, change), [NodeRef("../MUG")])
    assert set(change.pack.items["MUG_COPY"].files) == {
        "manifest.json",
        "MUG_COPY_FRONT.png",
        "MUG_COPY_BACK.png",
    }
    assert not any("/" in name for name in change.pack.items["../MUG"].files)


def test_a_rename_takes_members_files_and_placements_along_and_keeps_the_nesting():
    before = context(tv())
    notes = Blob(b"notes")
    before = before._replace(pack=before.pack.with_files({"furniture/TV/notes.txt": notes}))
    before = before._replace(library=Library(NO_BASE, [before.pack]))
    change = items.rename(before, "TV", "Telly", "TELLY")
    (renamed,) = change.pack.items.values()
    assert renamed.folder == "TELLY"
    assert [s.path for s in renamed.sprites] == [s.path for s in before.pack.items["TV"].sprites]
    assert set(renamed.files) == {name.replace("TV", "TELLY") for name in before.pack.items["TV"].files}
    assert renamed.files["notes.txt"] is notes
    assert types_after(before, change, "TV_SIDE:left", "TV_FRONT_ON_1", "X") == [
        "TELLY_SIDE:left",
        "TELLY_FRONT_ON_1",
        "X",
    ]


def test_removing_one_of_two_states_promotes_the_survivor():
    change = tree.delete(context(tv()), [NodeRef("TV", (0, 0))])
    front = change.pack.items["TV"].manifest.members[0]
    assert front.to_json() == sprite("TV_FRONT", glow=0, note="x", orientation="front")
    assert Catalog(change.pack.items.values()).get("TV_FRONT").cw == "TV_SIDE"


def test_an_id_that_closed_offices_may_use_stays_when_it_only_gains_or_loses_a_role():
    assert ids(tree.delete(context(tv(), saved=True), [NodeRef("TV", (0, 0))]), "TV")[0] == "TV_FRONT_OFF"
    fill = SlotArt(("side", "off"), 0, [blob()])
    assert ids(grid.put_art(context(manifest("BOX"), saved=True), "BOX", fill), "BOX") == ["BOX", "BOX_SIDE"]
    assert ids(grid.put_art(context(manifest("BOX")), "BOX", fill), "BOX") == ["BOX_FRONT", "BOX_SIDE"]


def test_a_duplicated_member_is_in_the_catalog_and_a_deleted_one_is_not():
    before = context(tv())
    change = tree.duplicate(before, [NodeRef("TV", (0, 0, 0)), NodeRef("TV", (1,))])
    catalog = Catalog(change.pack.items.values())
    assert len(catalog.frames("TV_FRONT_ON_1")) == 4
    assert catalog.get("TV_BACK_2").offered
    deleted = tree.delete(before, [NodeRef("TV", (1,))]).pack.items["TV"]
    assert "TV_BACK.png" not in deleted.files
    assert Catalog([deleted]).get("TV_BACK") is None


def test_deleting_removes_placements_unless_something_can_stand_in():
    before = context(tv())
    assert types_after(before, tree.delete(before, [NodeRef("TV")]), "TV_BACK", "TV_SIDE:left", "X") == ["X"]
    assert types_after(before, tree.delete(before, [NodeRef("TV", (0, 0))]), "TV_FRONT_ON_2") == ["TV_FRONT"]
    copy = context(tv(), base=NO_BASE.with_items(item(tv())))
    assert types_after(copy, tree.delete(copy, [NodeRef("TV")]), "TV_BACK") == ["TV_BACK"]


def test_a_side_that_gains_states_keeps_its_mirror_on_the_off_sprite():
    change = grid.put_art(context(tv()), "TV", SlotArt(("side", "on"), 0, [blob(), blob()]))
    assert [s.node.id for s in change.pack.items["TV"].sprites if s.mirror_side] == ["TV_SIDE_OFF"]
    assert [entry.id for entry in Catalog(change.pack.items.values()).palette()] == ["TV_FRONT_OFF"]


@pytest.mark.parametrize(
    ("source", "target", "reason"),
    [
        (NodeRef("TV_2"), NodeRef("TV"), "A rotation cannot lie inside a rotation"),
        (NodeRef("TV_2", (0,)), NodeRef("TV", (0, 0)), "A state group cannot lie inside an animation"),
        (NodeRef("TV", (0,)), NodeRef("TV", (0, 0)), "inside itself"),
        (NodeRef("TV", (1,)), NodeRef("TV", (0,)), "holds two members"),
        (NodeRef("TV_2", (1,)), NodeRef("TV"), "all are taken"),
    ],
)
def test_illegal_nesting_is_refused_with_the_reason(source, target, reason):
    before = context(tv())
    before = after(
        before, items.rename(after(before, tree.duplicate(before, [NodeRef("TV")])), "TV_COPY", "B", "TV_2")
    )
    with pytest.raises(AssetError, match=reason):
        tree.move(before, [source], target)


def test_frames_count_in_play_order_whatever_the_order_in_the_file():
    before = context(tv(2, 0, 1))
    listed = grid.slots(before.pack.items["TV"].sprites)["front", "on"]
    assert [each.frame for each in listed] == [0, 1, 2]
    change = grid.move_frame(before, NodeRef("TV", listed[0].path), ("front", "on"), 2)
    now, was = ([art_of(p, f"TV_FRONT_ON_{n}") for n in (1, 2, 3)] for p in (change.pack, before.pack))
    assert now == [was[1], was[2], was[0]]
    assert types_after(before, change, "TV_FRONT_ON_1") == ["TV_FRONT_ON_1"]


def test_grid_edits_keep_unknown_keys():
    change = grid.put_art(
        context(tv()), "TV", SlotArt(("front", "on"), 3, [blob()]), SlotArt(("left", "off"), 0, [blob()])
    )
    extras = [node.unknown for _, node in change.pack.items["TV"].manifest.walk() if node.unknown]
    assert extras == [{"author": "me"}, {"note": "x"}, {"speed": 2}, {"glow": 0}]
    assert change.pack.items["TV"].manifest.rotation_scheme == "4-way"


def test_art_of_another_size_brings_its_footprint():
    change = grid.put_art(context(manifest("BOX")), "BOX", SlotArt(("front", "off"), 0, [blob(33, 16)]))
    root = change.pack.items["BOX"].manifest
    assert (root.width, root.footprint_w, root.footprint_h, root.has("file")) == (33, 3, 1, True)
    assert (
        properties.set_keys(context(manifest("BOX")), [NodeRef("BOX")], height=17)
        .pack.items["BOX"]
        .manifest.footprint_h
        == 2
    )


def test_a_strip_dropped_on_the_on_row_becomes_frames_and_named_files_find_their_cells():
    box = item(manifest("BOX"))
    (strip,) = assign_pictures(box, ("front", "on"), 0, [("glow.png", [blob(48, 16)])])
    assert [art.image.size for art in strip.art] == [(16, 16)] * 3
    named = assign_pictures(
        box, ("front", "off"), 0, [("a_back.png", [blob()]), ("a right on.png", [blob()])]
    )
    assert [filling.slot for filling in named] == [("back", "off"), ("side", "on")]


def test_4_way_gives_the_mirrored_left_a_picture_and_2_way_drops_the_back():
    before = context(tv())
    four = grid.set_scheme(before, ["TV"], "4-way")
    assert ids(four, "TV")[-3:] == ["TV_BACK", "TV_RIGHT", "TV_LEFT"]
    assert types_after(before, four, "TV_SIDE", "TV_SIDE:left") == ["TV_RIGHT", "TV_LEFT"]
    assert grid.surplus_views(before.pack.items["TV"], "2-way") == ["back"]
    two = grid.set_scheme(before, ["TV"], "2-way")
    assert types_after(before, two, "TV_SIDE:left", "TV_BACK") == ["TV_SIDE"]
    assert not any(each.mirror_side for change in (two, four) for each in change.pack.items["TV"].sprites)


@pytest.mark.parametrize(
    ("endings", "group_type", "scheme", "members"),
    [
        (("BACK", "FRONT", "RIGHT"), "rotation", "3-way-mirror", ["X_BACK", "X_FRONT", "X_SIDE"]),
        (("FRONT", "SIDE"), "rotation", "2-way", ["X_FRONT", "X_SIDE"]),
        (("ON", "OFF"), "state", None, ["X_ON", "X_OFF"]),
        (("10", "2", "1"), "state", None, ["X_ON_1", "X_ON_2", "X_ON_3", "X_OFF"]),
        (("A", "B", "C", "D"), "rotation", "4-way", ["X_FRONT", "X_BACK", "X_LEFT", "X_RIGHT"]),
    ],
)
def test_type_scheme_and_roles_are_guessed_from_the_ids(endings, group_type, scheme, members):
    folders = [f"X_{ending}" for ending in endings]
    change = joined(context(*map(manifest, folders)), *folders)
    root = change.pack.items["X"].manifest
    assert (root.group_type, root.rotation_scheme, ids(change, "X")) == (group_type, scheme, members)
    assert list(change.pack.items) == ["X"]


def test_a_repeated_role_and_too_many_members_are_refused():
    before = context(*map(manifest, "ABC"))
    with pytest.raises(AssetError, match="both on"):
        joined(before, "A", "B", group_type="state", roles=["on", "on"])
    with pytest.raises(AssetError, match="too few for 3"):
        joined(before, *"ABC", group_type="state", roles=["on", "off", "off"])


def test_the_pc_split_into_sprites_groups_back_into_the_pc(library):
    stock = library.base.items["PC"]
    pack = Pack(Path("pack")).with_items(stock)
    now = Context(Library(NO_BASE, [pack]), pack)
    while groups := [NodeRef(folder) for folder, each in now.pack.items.items() if each.manifest.members]:
        now = after(now, tree.ungroup(now, groups))
    assert sorted(now.pack.items) == sorted(each.node.id for each in stock.sprites)
    again = joined(now, *now.pack.items).pack.items["PC"]
    assert again.manifest.to_json() == stock.manifest.to_json() | {"name": "PC"}
    assert all(again.files[name] is art for name, art in stock.files.items() if name.endswith(".png"))


def test_members_are_grouped_in_place_and_ungrouped_again():
    views = (sprite(f"X_{view.upper()}", orientation=view) for view in ("front", "back", "left"))
    before = context(manifest("X", group("rotation", *views)))
    places = [NodeRef("X", (0,)), NodeRef("X", (2,))]
    change = grouping.group(before, places, grouping.guess(before, places))
    assert ids(change, "X") == ["X_FRONT_OFF", "X_FRONT_ON", "X_BACK"]
    split = tree.ungroup(after(before, change), change.places)
    assert (ids(split, "X"), ids(split, "X_FRONT_ON")) == (["X_FRONT", "X_BACK"], ["X_FRONT_ON"])


def test_taking_a_siblings_role_swaps_the_two():
    before = context(tv())
    change = properties.set_role(before, NodeRef("TV", (1,)), "orientation", "side")
    assert art_of(change.pack, "TV_SIDE") is art_of(before.pack, "TV_BACK")
    assert art_of(change.pack, "TV_BACK") is art_of(before.pack, "TV_SIDE")
    assert [s.node.id for s in change.pack.items["TV"].sprites if s.mirror_side] == ["TV_SIDE"]


@pytest.mark.parametrize("template", TEMPLATES, ids=lambda template: template.title)
def test_every_template_gives_one_palette_entry(template):
    made = build_item("X", "X", "misc", template.art((16, 32)), scheme=template.scheme)
    assert len(made.sprites) == len(template.cells)
    assert [entry.footprint_h for entry in Catalog([made]).palette()] == [2]
