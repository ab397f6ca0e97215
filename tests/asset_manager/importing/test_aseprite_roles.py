import pytest

from asset_manager.characters.kinds import CHARACTER, PET
from asset_manager.importing.sources import Use
from asset_manager.png import blank, flipped
from tests import aseprite_files as ase
from tests.builders import picture
from tests.figures import built_in
from tests.imports import all_shown, imported, shade, shades, tagged, write
from tests.sheets import PC_NAMES, built_in_sprites, laid_out, pixels_of, shape_of


@pytest.fixture
def made(tmp_path):
    return lambda data, *overrule, name="lamp": imported(
        write(tmp_path, {f"{name}.aseprite": data}), *overrule
    )


def layered(*rows, size=(16, 16)):
    """Each row is a layer's chunk, and its picture in each frame."""
    count = max(len(row) for row in rows) - 1
    frames = [[ase.cel(n, row[at]) for n, row in enumerate(rows) if row[at:]] for at in range(1, count + 1)]
    return ase.aseprite(size, [*(row[0] for row in rows), *frames[0]], *frames[1:])


def test_one_tagged_file_is_the_finished_pc(made, library):
    art = built_in_sprites()
    tags = ase.tags(("Front On", 0, 2), ("front_off", 3, 3), ("back view", 4, 4), ("SIDE", 5, 5))
    batch = made(ase.animation([art[name] for name in PC_NAMES], tags), name="pc")
    item, stock = batch.pack.items["PC"], library.base.items["PC"]
    assert (shape_of(item), pixels_of(item), batch.notes) == (shape_of(stock), pixels_of(stock), [])


@pytest.mark.parametrize(
    ("tags", "items"),
    [
        ([], {"LAMP": {"front on": [1, 2, 3], "front off": [1]}}),
        ([("Loop", 1, 2)], {"LAMP": {"front on": [1, 2, 3], "front off": [1]}}),
        ([("power up", 1, 2)], {"LAMP": {"front on": [1, 2, 3], "front off": [1]}}),
        ([("on", 1, 2)], {"LAMP": {"front on": [2, 3], "front off": [1]}}),
        ([("on", 0, 2, 2), ("off", 1, 1)], {"LAMP": {"front on": [1, 2, 3, 2], "front off": [2]}}),
        ([("light off", 0, 0), ("light on", 1, 2)], {"LAMP": {"front on": [2, 3], "front off": [1]}}),
        ([("south", 0, 0), ("east", 1, 2)], {"LAMP": {"front off": [1], "side on": [2, 3], "side off": [2]}}),
        (
            [("red", 0, 0), ("blue", 1, 2)],
            {"LAMP_RED": {"front off": [1]}, "LAMP_BLUE": {"front on": [2, 3], "front off": [2]}},
        ),
    ],
)
def test_tags_give_roles_or_items(made, tags, items):
    assert all_shown(made(tagged([1, 2, 3], *tags))) == items


def test_frames_outside_the_role_tags_are_named(made):
    batch = made(tagged([1, 2, 3, 4], ("front", 0, 0), ("side", 1, 1), ("sketch", 2, 3)))
    assert "frames 3, 4" in batch.notes[0]


def test_layers_give_views_whether_they_are_hidden_or_not(made):
    rows = (
        (ase.layer("front"), shade(1)),
        (ase.layer("back", visible=False), shade(2)),
        (ase.layer("side"), shade(3)),
    )
    assert all_shown(made(layered(*rows))) == {"LAMP": {"front off": [1], "back off": [2], "side off": [3]}}


def test_an_on_layer_is_drawn_over_its_view(made):
    data = layered(
        (ase.group("front"),),
        (ase.layer("body", level=1), *shades(1, 1)),
        (ase.layer("on", level=1, visible=False), *shades(2, 3)),
        (ase.layer("side", visible=False), shade(4)),
    )
    assert all_shown(made(data)) == {"LAMP": {"front off": [1], "front on": [2, 3], "side off": [4]}}


def test_views_from_layers_take_states_from_tags(made):
    layers = ase.layer("front"), ase.layer("side"), ase.tags(("off", 0, 0), ("on", 1, 1))
    cels = [[ase.cel(0, shade(at)), ase.cel(1, shade(at + 2))] for at in (1, 2)]
    assert all_shown(made(ase.aseprite((16, 16), [*layers, *cels[0]], cels[1]))) == {
        "LAMP": {"front off": [1], "front on": [2], "side off": [3], "side on": [4]}
    }


@pytest.mark.parametrize(
    ("names", "is_noted"), [(("back", "front"), True), (("left arm", "right arm"), False)]
)
def test_layers_that_are_pieces_of_one_picture_stay_together(made, names, is_noted):
    batch = made(layered((ase.layer(names[0]), shade(1)), (ase.layer(names[1]), shade(2, 4, 4))))
    assert all_shown(batch) == {"LAMP": {"front off": [2]}} and bool(batch.notes) == is_noted


def test_views_on_one_canvas_keep_only_their_tiles(made):
    data = layered(
        (ase.layer("front"), shade(1, 30, 16)), (ase.layer("side"), shade(2, 16, 32)), size=(32, 32)
    )
    assert [(s.node.width, s.node.height) for s in made(data).pack.items["LAMP"].sprites] == [
        (32, 16),
        (16, 32),
    ]


@pytest.mark.parametrize(
    ("names", "items"),
    [
        (("front", "side"), {"LAMP": {"front off": [1], "side off": [2]}}),
        (("crate", "side table"), {"CRATE": {"front off": [1]}, "SIDE_TABLE": {"front off": [2]}}),
        (("Slice 1", "Slice 7"), {"LAMP_1": {"front off": [1]}, "LAMP_2": {"front off": [2]}}),
    ],
)
def test_slices_give_roles_or_items(made, names, items):
    slices = (ase.slice_of(name, (0, 16 * at, 0, 16, 16)) for at, name in enumerate(names))
    assert all_shown(made(ase.animation([laid_out(shades(1, 2), 0, 32)[0]], *slices))) == items


def test_slices_that_mark_hit_boxes_cut_nothing(made):
    slices = ase.slice_of("hit", (0, 0, 0, 4, 4)), ase.slice_of("pivot", (0, 8, 8, 1, 1))
    assert made(ase.animation([shade(1)], *slices)).made == ["LAMP"]


def test_an_export_beside_its_source_is_not_imported_twice(tmp_path):
    files = {
        "a.aseprite": ase.animation([shade(1)]),
        "a.png": shade(1),
        "b.ase": ase.animation([shade(1)]),
        "b.png": shade(2),
    }
    batch = imported(write(tmp_path, files))
    assert batch.made == ["A", "B", "B_2"] and "export of a.aseprite" in batch.notes[0]


def figure(frames, *tags):
    return ase.animation(frames, ase.tags(*tags))


def cells_of(sheet):
    return [sheet.crop(cell.box) for cell in CHARACTER.cells]


@pytest.mark.parametrize("side", ["right", "Left"])
def test_tagged_poses_are_the_finished_character(made, side):
    frames = cells_of(sheet := built_in("characters/char_0.png"))
    frames[14:] = map(flipped, frames[14:]) if side == "Left" else frames[14:]
    tags = [
        (f"{activity}_{way}", 7 * row + first, 7 * row + last)
        for row, way in enumerate(("down", "north", side))
        for activity, first, last in (("walk", 0, 2), ("Typing", 3, 4), ("read", 5, 6))
    ]
    batch = made(figure(frames, *tags))
    assert batch.pack.files["characters/char_0.png"].image.tobytes() == sheet.tobytes()
    assert not batch.notes and not batch.pack.items


def test_a_figure_says_what_it_lacks_and_what_it_leaves_out(made):
    batch = made(tagged(range(1, 11), ("idle", 0, 0), ("walk", 1, 8), ("attack", 9, 9)))
    sheet = batch.pack.files["characters/char_0.png"].image
    cells = cells_of(sheet)
    assert [cell.getpixel((8, 31))[0] for at, cell in enumerate(cells) if at % 7 < 3] == [2, 1, 6] * 3
    assert cells[3] != cells[1]
    assert all(
        words in " ".join(batch.notes) for words in ("“attack”", "face down, up or sideways", "left out")
    )


def test_a_large_figure_is_shrunk_and_says_so(made):
    (canvas := blank(64, 64)).paste(picture(31, 61), (16, 3))
    batch = made(figure([canvas] * 3, ("walk down", 0, 0), ("walk up", 1, 1), ("walk right", 2, 2)))
    assert "shrunk" in batch.notes[0]
    assert all(cell.getbbox() for cell in cells_of(batch.pack.files["characters/char_0.png"].image))


def test_the_user_may_overrule_what_a_tagged_file_is(made):
    ways = tagged([1, 2, 3], ("down", 0, 0), ("up", 1, 1), ("right", 2, 2))
    assert made(ways).made == ["LAMP"]
    sheet = made(ways, Use.CHARACTER, PET).pack.files["pets/lamp/pet.png"].image
    assert [sheet.getpixel((12, y))[0] for y in (31, 63, 95)] == [1, 2, 3]
    assert made(tagged([1, 2], ("idle", 0, 0), ("walk", 1, 1)), Use.PART).made == ["LAMP_IDLE", "LAMP_WALK"]
