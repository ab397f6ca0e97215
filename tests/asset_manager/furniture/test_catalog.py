from pathlib import Path

import pytest

from asset_manager.blobs import Blob
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.ids import id_error, id_from_name, member_id, unique_id
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.png import encode_png
from tests.builders import group, item, manifest, picture, sprite


def catalog_of(*manifests):
    return Catalog(map(item, manifests))


def ring(catalog, start):
    ids = [start]
    while (following := catalog.rotated(ids[-1]).id) not in ids:
        ids.append(following)
    return ids


def switching(view, **keys):
    states = (sprite(f"{view}_{state}", state=state, **keys) for state in ("on", "off"))
    return group("state", *states, orientation=view)


def test_the_pc_turns_toggles_and_plays(library):
    catalog = library.catalog
    assert ring(catalog, "PC_FRONT_OFF") == ["PC_FRONT_OFF", "PC_SIDE", "PC_BACK", "PC_SIDE:left"]
    assert catalog.rotated("PC_FRONT_OFF", clockwise=False).mirrored
    assert catalog.toggled("PC_FRONT_OFF").id == "PC_FRONT_ON_1"
    assert [frame.id[-1] for frame in catalog.frames("PC_FRONT_ON_2")] == ["1", "2", "3"]
    assert catalog.default_variant("PC").id == "PC_FRONT_OFF"
    assert {entry.item for entry in catalog.in_category("electronics")} == {"PC"}


def test_an_on_sprite_turns_through_on_sprites_and_its_left_is_offered_unmirrored():
    views = group("rotation", switching("front"), switching("side", mirrorSide=True))
    catalog = catalog_of(manifest("RADIO", views))
    assert ring(catalog, "front_on") == ["front_on", "side_on", "side_off:left", "front_off", "side_off"]
    assert catalog.get("side_off:left").toggled is None
    assert not catalog.get("side_on:left").mirrored
    assert [entry.id for entry in catalog.palette()] == ["front_off", "side_on:left"]


def test_two_way_keeps_front_and_right_only():
    views = (sprite(view, orientation=view) for view in ("front", "back", "right"))
    catalog = catalog_of(manifest("DESK", group("rotation", *views, rotationScheme="2-way")))
    assert ring(catalog, "front") == ["front", "right"]
    assert catalog.rotated("back") is None


def test_frames_play_by_number_and_roles_on_the_root_are_ignored():
    frames = group("animation", sprite("B", frame=1), sprite("A", frame=0), state="on", orientation="back")
    entry = catalog_of(manifest("FAN", frames)).get("B")
    assert (entry.frames, entry.state, entry.orientation) == (("A", "B"), None, None)


def test_a_later_sprite_replaces_an_earlier_one_unless_it_cannot_be_read():
    first, second = item(manifest("BIN", name="First")), item(manifest("BIN", name="Second"))
    assert Catalog([first, second]).get("BIN").name == "Second"
    assert Catalog([first, second.with_files({"BIN.png": Blob(b"junk")})]).get("BIN").name == "First"


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"file": "../BIN.png"}, "outside the item's folder"),
        ({"file": "OTHER.png"}, "OTHER.png is missing"),
        ({"footprint_w": 65}, "outside the limits"),
        ({"width": None}, 'no "width"'),
        ({"id": None}, '"id" is missing'),
        ({"type": "thing"}, '"type" must be'),
    ],
)
def test_a_faulty_item_has_a_cause_and_no_entry(keys, cause):
    sound = item(manifest("BIN"))
    faulty = sound.with_manifest(sound.manifest.with_(**keys))
    assert cause in faulty.cause
    assert list(Catalog([faulty])) == []


def test_a_byte_order_mark_keeps_an_item_out_of_the_catalog_but_editable():
    sound = item(manifest("BIN"))
    marked = sound.with_files({"manifest.json": Blob(b"\xef\xbb\xbf" + sound.files["manifest.json"].data)})
    assert "byte-order mark" in marked.cause
    assert marked.with_manifest(marked.manifest).cause is None


def test_a_smaller_declared_size_takes_the_top_left():
    art = picture(32, 32)
    art.putpixel((9, 4), (1, 2, 3, 255))
    small = item(manifest("BIN", sprite("BIN", 10, 5))).with_files({"BIN.png": Blob(encode_png(art))})
    image = Catalog([small]).get("BIN").image()
    assert (image.size, image.getpixel((9, 4))) == ((10, 5), (1, 2, 3, 255))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("tea - table", "TEA_TABLE"),
        ("A/B", "A_B"),
        ("椅子", "椅子"),
        ("कुर्सी", "कुर्सी"),
        ("?", "ITEM"),
        ("con", "CON_ITEM"),
    ],
)
def test_ids_are_safe_file_names_in_any_script(name, expected):
    assert id_from_name(name) == expected
    assert id_error(expected) is None


def test_member_ids_and_numbering():
    assert member_id("PC", "front", "on", 0) == "PC_FRONT_ON_1"
    assert unique_id("PC", {"PC", "PC_2"}.__contains__) == "PC_3"
    assert "'/'" in id_error("A/B")


def test_a_member_of_an_unknown_type_is_named():
    odd = item(manifest("LAMP", group("state", sprite("OFF"), sprite("ON", type="Asset"))))
    assert '"type" of ON' in odd.cause
    assert [entry.id for entry in Catalog([odd])] == ["OFF"]


@pytest.mark.parametrize("edit", [{"name": "Other"}, {"id": "OTHER"}, {"width": 0}, {"type": "odd"}])
def test_a_catalog_after_an_edit_equals_one_built_anew(edit):
    base, pack = (Pack(Path(name)).with_items(item(manifest("BOX", name=name))) for name in ("base", "pack"))
    library = Library(base, [pack])
    assert library.catalog.get("BOX").name == "pack"
    box = pack.items["BOX"]
    packs = base, pack.with_items(box.with_manifest(box.manifest.with_(**edit)))
    carried, anew = library.edited(packs), Library(packs[0], packs[1:])
    assert [(e.id, e.to_json()) for e in carried.catalog] == [(e.id, e.to_json()) for e in anew.catalog]
    assert library.catalog.get("BOX").name == "pack"
