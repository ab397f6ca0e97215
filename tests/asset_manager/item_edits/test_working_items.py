"""An edit that makes views or frames makes ones that Pixel Agents turns, switches and plays."""

import pytest

from asset_manager.blobs import Blob
from asset_manager.checks.roles import check_roles
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.variants import Cell, build_item
from asset_manager.item_edits import grid, grouping, properties
from asset_manager.item_edits.templates import TEMPLATES
from asset_manager.item_edits.transaction import NodeRef
from asset_manager.png import flipped
from tests.asset_manager.item_edits.test_item_edits import after, blob, context, frames, types_after
from tests.builders import group, manifest, picture, sprite

FRONT, BACK = sprite("TV_FRONT", orientation="front"), sprite("TV_BACK", orientation="back")
NESTED = [
    group(
        "state",
        group("animation", *frames("TV_SIDE_ON", 2, 0, 1), state="on"),
        sprite("TV_SIDE_OFF", state="off", mirrorSide=True),
        orientation="side",
    )
]
FLAT = [
    sprite("TV_SIDE_ON", orientation="side", state="on"),
    sprite("TV_SIDE_OFF", orientation="side", state="off", mirrorSide=True),
]


def mirroring(side):
    return manifest("TV", group("rotation", FRONT, BACK, *side, rotationScheme="3-way-mirror"))


def played(item, entry_id):
    catalog = Catalog([item])
    return [frame.image() for frame in catalog.frames(catalog.toggled(entry_id).id)]


def lopsided(number):
    image = picture()
    image.putpixel((number, 0), (0, 0, 0, 255))
    return Blob.of_image(image)


@pytest.mark.parametrize("side", [NESTED, FLAT])
def test_four_ways_mirror_every_state_and_frame(side):
    before = context(mirroring(side))
    item = before.pack.items["TV"]
    item = item.with_files({s.file: lopsided(number) for number, s in enumerate(item.sprites)})
    before = after(before, grid.Change(before.pack.with_items(item)))
    change = grid.set_scheme(before, ["TV"], "4-way")
    made = change.pack.items["TV"]
    assert types_after(before, change, "TV_SIDE_OFF:left") == ["TV_LEFT_OFF"]
    assert played(made, "TV_LEFT_OFF") == [flipped(frame) for frame in played(item, "TV_SIDE_OFF")]
    assert check_roles(made) == []


def test_a_drawn_left_without_an_on_picture_keeps_the_warning():
    change = grid.put_art(context(mirroring(NESTED)), "TV", grid.SlotArt(("left", "off"), 0, [blob()]))
    assert [problem.code for problem in check_roles(change.pack.items["TV"])] == ["left-never-on"]


def grouped(before, places, group_type=None):
    return grouping.group(before, places, grouping.guess(before, places, group_type))


def whole_items(*names, group_type=None):
    return grouped(context(*map(manifest, names)), [NodeRef(name) for name in names], group_type)


def members():
    places = [NodeRef("TV", (0,)), NodeRef("TV", (1,))]
    return grouped(
        context(mirroring([sprite("TV_SIDE", orientation="side", mirrorSide=True)])), places, "animation"
    )


def retyped():
    pair = group("state", sprite("TV_ON", state="on"), sprite("TV_OFF", state="off"))
    return properties.set_group_type(context(manifest("TV", pair)), NodeRef("TV"), "animation")


@pytest.mark.parametrize(
    "edit",
    [
        lambda: whole_items("TV_1", "TV_2"),
        lambda: whole_items("TV_A", "TV_B", group_type="animation"),
        lambda: whole_items("TV_FRONT_1", "TV_FRONT_2", "TV_SIDE_1", "TV_SIDE_2"),
        lambda: whole_items("TV_FRONT_ON_1", "TV_FRONT_ON_2", "TV_SIDE"),
        members,
        retyped,
    ],
)
def test_a_new_animation_plays(edit):
    item = edit().pack.items["TV"]
    (offered,) = Catalog([item]).palette()
    assert len(shown := played(item, offered.id)) == 2
    assert offered.image() == shown[0]
    assert check_roles(item) == []


@pytest.mark.parametrize(
    ("front", "side"), [((32, 16), (16, 32)), ((48, 32), (32, 48)), ((16, 32), (16, 32))]
)
@pytest.mark.parametrize("template", [template for template in TEMPLATES if template.scheme])
def test_a_long_item_is_deep_from_the_side_and_a_tall_one_stays_tall(template, front, side):
    item = build_item("X", "X", "misc", template.art(front), scheme=template.scheme)
    for each in item.sprites:
        assert item.picture(each).size == (front if each.orientation in ("front", "back") else side)


def test_a_blank_view_is_as_large_as_its_opposite():
    art = TEMPLATES[3].art((16, 64), [("desk_right", [blob(16, 64)]), ("desk_front", [blob(48, 32)])])
    assert (art[Cell("left")].image.size, art[Cell("back")].image.size) == ((16, 64), (48, 32))
