import contextlib
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.item_edits.transaction import Context
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.slicing.cutting import cut_project, cut_sheet
from asset_manager.slicing.project import parse_project
from tests.sheets import asset, blocks, pc_project, pc_sheet, pixels_of, project_group, project_json, shape_of

SHEET = Blob.of_image(pc_sheet())


def imported(data, sheet=SHEET):
    project = parse_project(data)
    return cut_project(Pack(Path("assets")), project, "sheet", sheet)[0].change.pack, project.notes


def ids_in(pack):
    return {item.id: [sprite.node.id for sprite in item.sprites] for item in pack.items.values()}


def test_the_pc_comes_out_as_the_built_in_one(library):
    pack, notes = imported(project_json(*pc_project()))
    made, stock = pack.items["PC"], library.base.items["PC"]
    assert made.manifest.with_(name=stock.name).to_json() == stock.manifest.to_json()
    assert (pixels_of(made), notes) == (pixels_of(stock), [])


def test_the_old_shape_groups_by_group_id_and_keeps_the_sprite_ids():
    assets = [
        asset("ASSET_1", name="SEAT_A", groupId="SEAT", orientation="front"),
        asset("ASSET_2", 16, name="SEAT_B", groupId="SEAT", orientation="right"),
        asset("LAMP_OFF", 32, groupId="LAMP", state="off", orientation="front"),
        asset("LAMP_ON", 48, groupId="LAMP", state="on", orientation="front"),
    ]
    data = project_json(assets, tileset={"width": 96, "height": 32}, sourceFile="C:\\art\\old.png")
    pack, _ = imported(data)
    assert parse_project(data).sheet_name == "old.png"
    assert ids_in(pack) == {"LAMP": ["LAMP_ON", "LAMP_OFF"], "SEAT": ["SEAT_A", "SEAT_B"]}
    assert [shape_of(item)[:2] for item in pack.items.values()] == [("state", None), ("rotation", "4-way")]
    assert set(pack.items["SEAT"].files) == {"manifest.json", "SEAT_A.png", "SEAT_B.png"}


def test_erased_pixels_and_what_lies_past_the_sheet_are_clear():
    crate = asset("CRATE", -4, 8, erasedPixels=[{"x": 5, "y": 1}, {"x": 99, "y": 0}])
    pack, _ = imported(project_json([crate]), Blob.of_image(blocks((16, 16), (0, 0, 16, 16))))
    wanted = blocks((16, 16), (4, 0, 16, 8))
    wanted.putpixel((5, 1), (0, 0, 0, 0))
    assert pixels_of(pack.items["CRATE"]) == [wanted.tobytes()]


def test_repeated_and_unsafe_ids_lose_no_item():
    pack, notes = imported(
        project_json([asset("POT"), asset("POT", 16), asset("A/B"), asset("", label="椅子")])
    )
    assert list(pack.items) == ["A_B", "POT", "POT_2", "椅子"]
    assert len(notes) == 2


def test_a_category_is_known_in_any_spelling():
    pack, _ = imported(project_json([asset("A", category=" Chairs"), asset("B", category="Rugs")]))
    assert [item.category for item in pack.items.values()] == ["chairs", "Rugs"]


def test_a_stray_duplicate_is_cut_a_discarded_member_is_not_and_a_stale_footprint_is_renewed():
    assets, groups = pc_project()
    assets[4]["discard"] = True
    assets.append(asset("PC_SIDE_COPY", 0, 0, 48, 32, groupId="PC", orientation="right", footprintW=1))
    pack, _ = imported(project_json(assets, groups))
    assert "PC_BACK" not in ids_in(pack)["PC"]
    assert pack.items["PC_SIDE_COPY"].manifest.footprint_w == 3


def test_a_rotation_within_a_rotation_becomes_an_item_of_its_own():
    assets = [asset(name) for name in ("A_FRONT", "A_BACK", "B_FRONT", "B_BACK")]
    groups = [
        project_group("B", "rotation", "B_FRONT", "B_BACK"),
        project_group("A", "rotation", "A_FRONT", "A_BACK", "@B", "@A"),
    ]
    pack, notes = imported(project_json(assets, groups))
    assert ids_in(pack) == {"A": ["A_FRONT", "A_BACK"], "B": ["B_FRONT", "B_BACK"]}
    assert "B cannot lie within A" in notes[0]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b'{"name": "x"}', "not a project"),
        (b"[]", "not a project"),
        (project_json([{"id": "A"}]), r'"assets\[0\].paddedX" is missing'),
        (project_json([asset("A", width=99_999)]), "A: A box is 1 to 2048 px"),
    ],
)
def test_what_is_no_project_says_why(data, message):
    with pytest.raises(AssetError, match=message):
        parse_project(data)


_WORDS = [
    "",
    "@PC",
    "@PC_FRONT",
    "PC",
    "PC_SIDE",
    "left",
    "on",
    "state",
    "rotation",
    "2-way",
    "../x",
    "\ud800",
]
_VALUES = st.recursive(
    st.sampled_from([None, True, 0, -1, 1.5, 17, 10**9, 10**30, *_WORDS]) | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["x", "y", "@PC"]), inner),
    max_leaves=3,
)


@st.composite
def damaged(draw, document, more_keys):
    """The JSON with a few values replaced, added or removed."""
    holders = [document := json.loads(document)]
    for holder in holders:
        parts = holder.values() if isinstance(holder, dict) else holder
        holders += [part for part in parts if part and isinstance(part, dict | list)]
    for holder in draw(st.lists(st.sampled_from(holders), min_size=1, max_size=3)):
        key = draw(st.sampled_from([*holder, *more_keys] if isinstance(holder, dict) else range(len(holder))))
        holder[key] = draw(_VALUES)
        if holder[key] is None and isinstance(holder, dict):
            del holder[key]
    return json.dumps(document).encode()


def assert_sound(pack):
    ids = [name.casefold() for names in ids_in(pack).values() for name in names]
    assert len(ids) == len(set(ids))
    assert [item.cause for item in pack.items.values() if item.cause] == []


@settings(max_examples=300)
@given(
    damaged(project_json(*pc_project()), ["erasedPixels", "groupId", "rotationScheme", "state", "discard"])
)
def test_a_damaged_project_gives_sound_items_or_a_message(data):
    with contextlib.suppress(AssetError):
        assert_sound(imported(data)[0])


CUT = imported(project_json(*pc_project()))[0]


@settings(max_examples=300)
@given(
    damaged(CUT.files["slicing/sheet.json"].data, ["erased", "background", "pad", "discard"]), st.booleans()
)
def test_a_damaged_record_gives_sound_items_or_a_message(data, afresh):
    pack = CUT.with_files({"slicing/sheet.json": Blob(data.replace(b"digest", b"was") if afresh else data)})
    pack = pack.with_items(without=["PC"] * afresh)
    with contextlib.suppress(AssetError):
        assert_sound(cut_sheet(Context(Library(pack), pack), "slicing/sheet.png").change.pack)
