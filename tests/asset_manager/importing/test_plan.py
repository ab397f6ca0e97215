from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from asset_manager.art.animation_file import encode_animation
from asset_manager.bundled import bundled
from asset_manager.checks.items import check_item
from asset_manager.importing.plan import make_plan
from asset_manager.importing.reading import read_sources
from asset_manager.importing.sources import Use
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.png import enlarged
from tests.builders import item, manifest, picture
from tests.sheets import PC_NAMES, built_in_sprites, laid_out, pixels_of, shape_of

ART = built_in_sprites()
FRAMES = [ART[name] for name in PC_NAMES[:3]]
STRIP = laid_out(FRAMES, 0, 48)[0]
NOTHING = Library(Pack(Path()))


@pytest.fixture
def sources(tmp_path):
    def read(files):
        for name, content in files.items():
            (path := tmp_path / name).parent.mkdir(exist_ok=True)
            path.write_bytes(content) if isinstance(content, bytes) else content.save(path)
        return read_sources([tmp_path])

    return read


def ids_in(plan):
    return [[sprite.node.id for sprite in item.sprites] for item in plan.items]


@pytest.mark.parametrize(
    "spell",
    [
        str,
        lambda name: name.lower().replace("_", "-"),
        lambda name: name.title().replace("_", " "),
        lambda name: name.replace("PC_", "pc/").lower(),
        lambda name: name.title().replace("_", "").replace("Pc", "PC"),
    ],
)
def test_loose_files_in_any_spelling_become_the_pc(sources, library, spell):
    (made,) = make_plan(sources({f"{spell(name)}.png": ART[name] for name in PC_NAMES}), NOTHING).items
    stock = library.base.items["PC"]
    assert made.manifest.with_(name=stock.name).to_json() == stock.manifest.to_json()
    assert pixels_of(made) == pixels_of(stock)


def test_a_folder_of_all_the_built_in_sprites_gives_its_items_back(library):
    plan = make_plan(read_sources([bundled("assets") / "furniture"]), NOTHING)
    assert {item.id: shape_of(item) for item in plan.items} == {
        item.id: shape_of(item) for item in library.base.items.values()
    }


@pytest.mark.parametrize(
    "files",
    [
        {"fan.png": STRIP},
        {"fan_strip3.png": STRIP},
        {"fan.png": laid_out(FRAMES, 0, 16)[0]},
        {"fan.png": encode_animation(FRAMES, 0.2, gif=False)},
        {"fan_on.png": STRIP, "fan_off.png": FRAMES[0]},
        {f"fan_{number}.png": frame for number, frame in zip((0, 9, 10), FRAMES, strict=True)},
    ],
)
def test_frames_in_any_form_get_an_off_so_that_they_play(sources, files):
    plan = make_plan(sources(files), NOTHING)
    assert ids_in(plan) == [["FAN_ON_1", "FAN_ON_2", "FAN_ON_3", "FAN_OFF"]]
    assert pixels_of(plan.items[0]) == [frame.tobytes() for frame in (*FRAMES, FRAMES[0])]


def test_a_gif_fills_the_cell_that_its_name_gives(sources):
    files = {f"{name}.png": ART[name] for name in PC_NAMES[3:]}
    plan = make_plan(sources({**files, "pc front on.gif": encode_animation(FRAMES, 0.2, gif=True)}), NOTHING)
    assert ids_in(plan) == [list(PC_NAMES)]


def test_numbered_pictures_that_differ_are_separate_items(sources):
    plan = make_plan(sources({"plant_1.png": ART["PLANT"], "plant_2.png": ART["CACTUS"]}), NOTHING)
    assert ids_in(plan) == [["PLANT_1"], ["PLANT_2"]]


def test_a_repeated_role_loses_no_file(sources):
    plan = make_plan(sources({"a/pot.png": ART["POT"], "b/pot.png": ART["BIN"]}), NOTHING)
    assert ids_in(plan) == [["POT"], ["POT_2"]]


def test_enlarged_art_is_noticed_and_can_be_scaled_back(sources):
    found = sources({"cactus@4x.png": enlarged(ART["CACTUS"], 4), "rug.png": picture(32, 32)})
    assert [source.factor for source in found] == [4, 1]
    assert pixels_of(make_plan(found, NOTHING).items[0]) == [ART["CACTUS"].tobytes()]
    kept = make_plan(found, NOTHING, scale_back=False).items[0]
    assert (kept.id, kept.manifest.width) == ("CACTUS", 64)


def test_sheets_characters_and_damaged_files_are_told_apart(sources):
    character = (bundled("assets") / "characters/char_0.png").read_bytes()
    files = {
        "a_side_16x16.png": laid_out(list(ART.values()), 4)[0],
        "b.png": character,
        "c.png": character[:90],
        "d.gif": b"hi",
    }
    found = sources(files)
    assert [source.use for source in found] == [Use.SHEET, Use.CHARACTER, Use.SKIP, Use.SKIP]
    assert found[2].error.startswith("c.png: a damaged PNG")
    assert found[3].error.startswith("d.gif: not a PNG, GIF")


def test_a_correction_that_cannot_hold_says_why(sources):
    (source,) = sources({"fan.png": Image.new("RGBA", (20, 16), "red")})
    plan = make_plan([replace(source, use=Use.STRIP, count=3)], NOTHING)
    assert plan.faults == ["fan.png: 20 px do not divide into 3 equal frames."]


def test_a_taken_id_gets_a_number_unless_the_import_is_to_replace_it(sources, library):
    found = sources({"clock.png": ART["BIN"]})
    assert ids_in(make_plan(found, library)) == [["CLOCK_2"]]
    (clock,) = make_plan(found, library, replace_in=Pack(Path())).items
    assert (clock.id, clock.name) == ("CLOCK", library.base.items["CLOCK"].name)


@pytest.mark.parametrize("pattern", ["fan{}.png", "fan/frame_00{}.png", "fan/Frame{}.png"])
def test_numbered_frames_are_named_after_their_file_or_folder(sources, pattern):
    plan = make_plan(sources({pattern.format(n): frame for n, frame in enumerate(FRAMES)}), NOTHING)
    assert [sorted(ids) for ids in ids_in(plan)] == [["FAN_OFF", "FAN_ON_1", "FAN_ON_2", "FAN_ON_3"]]


def test_namesakes_in_two_folders_do_not_mix(sources):
    names = ("blue/chair_front", "blue/chair_side", "red/chair_back", "red/chair_front", "red/chair_side")
    plan = make_plan(sources({f"{name}.png": ART["BIN"] for name in names}), NOTHING)
    assert [(item.id, len(item.sprites)) for item in plan.items] == [("BLUE_CHAIR", 2), ("RED_CHAIR", 3)]


@pytest.mark.parametrize(
    ("files", "ids"),
    [
        ({"Fan-Sheet.png": STRIP}, ["FAN_ON_1", "FAN_ON_2", "FAN_ON_3", "FAN_OFF"]),
        (
            {"fan_on_spritesheet.png": STRIP, "fan_off.png.png": FRAMES[0]},
            ["FAN_ON_1", "FAN_ON_2", "FAN_ON_3", "FAN_OFF"],
        ),
        ({"bin_front_16x16.png": ART["BIN"], "bin_side_16x16.png": ART["POT"]}, ["BIN_FRONT", "BIN_SIDE"]),
        ({"экран1.png": FRAMES[0], "экран2.png": FRAMES[1]}, ["ЭКРАН_ON_1", "ЭКРАН_ON_2", "ЭКРАН_OFF"]),
        ({"bed_sheet.png": ART["BIN"]}, ["BED_SHEET"]),
    ],
)
def test_endings_that_programs_add_hide_no_role(sources, files, ids):
    assert ids_in(make_plan(sources(files), NOTHING)) == [ids]


@pytest.mark.parametrize(
    ("stem", "name"),
    [
        ("USB hub", "USB hub"),
        ("Desk_(oak)", "Desk (oak)"),
        ("Straßenlaterne", "Straßenlaterne"),
        ("Canape\u0301", "Canapé"),
        ("cup_of_tea", "Cup Of Tea"),
        ("old-tv", "Old TV"),
        ("стол_на_колёсах", "Стол На Колёсах"),
    ],
)
def test_an_item_is_named_as_its_files_spell_it(sources, stem, name):
    files = {f"{stem}_{view}.png": ART["BIN"] for view in ("front", "side")}
    assert [item.name for item in make_plan(sources(files), NOTHING).items] == [name]


@pytest.mark.parametrize(("name", "height"), [("poster", 16), ("crate", 9)])
def test_a_small_picture_for_a_wall_is_padded_so_that_the_wall_does_not_cover_it(sources, name, height):
    (item,) = make_plan(sources({f"{name}.png": picture(12, 9)}), NOTHING, scale_back=False).items
    (sprite,) = item.sprites
    assert (sprite.node.height, item.picture(sprite).getbbox(), check_item(item)) == (
        height,
        (0, 0, 12, 9),
        (),
    )


def test_a_tall_cupboard_stands_on_one_row(sources):
    (item,) = make_plan(sources({"cupboard.png": picture(24, 31)}), NOTHING, scale_back=False).items
    assert item.manifest.background_tiles == 1


@pytest.mark.parametrize(("name", "on_walls", "height"), [("MIRROR", False, 20), ("LOGO", True, 32)])
def test_new_art_for_an_item_is_padded_by_where_that_goes_and_not_by_its_name(
    sources, name, on_walls, height
):
    pack = Pack(Path()).with_items(item(manifest(name, canPlaceOnWalls=on_walls)))
    given = sources({f"{name}.png": picture(16, 20)})
    (new,) = make_plan(given, Library(pack), scale_back=False, replace_in=pack).items
    assert new.sprites[0].node.height == height


@pytest.mark.parametrize(("height", "empty", "rows"), [(32, 11, 1), (64, 7, 1), (32, 2, 0), (16, 7, 0)])
def test_the_top_row_of_a_desk_is_background_if_its_art_begins_low(sources, height, empty, rows):
    art = picture(48, height)
    art.paste((0, 0, 0, 0), (0, 0, 48, empty))
    (item,) = make_plan(sources({"desk.png": art}), NOTHING, scale_back=False).items
    assert item.manifest.background_tiles == rows
