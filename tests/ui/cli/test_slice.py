import pytest

from asset_manager.png import enlarged
from asset_manager.storage.reading import read_pack
from tests.builders import manifest, write_pack
from tests.sheets import blocks, built_in_sprites, laid_out, pc_project, pc_sheet, pixels_of, project_json
from ui.cli.main import main

SPRITES = list(built_in_sprites().values())


def sliced(sheet, pack, *flags):
    assert main(["slice", str(sheet), "-o", str(pack), *flags]) == 0
    return read_pack(pack / "assets").items


@pytest.fixture
def sheet(tmp_path):
    blocks((40, 16), (1, 1, 15, 15), (19, 1, 33, 15)).save(tmp_path / "crates.png")
    return tmp_path / "crates.png"


@pytest.mark.parametrize("spacing", [3, 16])
def test_every_sprite_comes_out_once_in_a_sound_pack(tmp_path, spacing):
    laid_out(SPRITES, spacing)[0].save(tmp_path / "sheet.png")
    items = sliced(tmp_path / "sheet.png", tmp_path / "pack")
    made = [item.art(item.sprites[0]).image for item in items.values()]
    assert sorted(i.crop(i.getbbox()).tobytes() for i in made) == sorted(
        i.crop(i.getbbox()).tobytes() for i in SPRITES
    )
    assert main(["check", str(tmp_path / "pack")]) == 0


def test_a_grid_with_margin_and_spacing(tmp_path, sheet, capsys):
    items = sliced(
        sheet,
        tmp_path / "pack",
        "--grid",
        "14x14",
        "--margin",
        "1",
        "--spacing",
        "4",
        "--category",
        "storage",
    )
    assert [(item.manifest.width, item.category) for item in items.values()] == [(14, "storage")] * 2
    assert capsys.readouterr().out.split() == ["CRATES_1", "CRATES_2"]


def test_no_item_is_overwritten_and_no_sprite_is_cut_twice(tmp_path, sheet):
    pack = write_pack(tmp_path / "pack", manifest("CRATES_1"))
    before = pixels_of(read_pack(pack / "assets").items["CRATES_1"])
    sliced(sheet, pack)
    items = sliced(sheet, pack)
    assert list(items) == ["CRATES_1", "CRATES_2", "CRATES_3"]
    assert pixels_of(items["CRATES_1"]) == before


@pytest.mark.parametrize(("flags", "count"), [((), 3), (("--update",), 2)])
def test_a_changed_sheet_is_another_unless_it_is_an_update(tmp_path, sheet, flags, count):
    before = pixels_of(sliced(sheet, tmp_path / "pack")["CRATES_1"])
    blocks((40, 16), (2, 2, 14, 14)).save(sheet)
    items = sliced(sheet, tmp_path / "pack", *flags)
    assert (len(items), pixels_of(items["CRATES_1"]) != before) == (count, bool(flags))


def test_a_project_file(tmp_path, library):
    (tmp_path / "project.json").write_bytes(project_json(*pc_project()))
    pc_sheet().save(tmp_path / "Sheet.PNG")
    assert pixels_of(sliced(tmp_path / "project.json", tmp_path / "pack")["PC"]) == pixels_of(
        library.base.items["PC"]
    )


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.png", b"\x89PNG\r\n\x1a\n" + bytes(40), "a.png: a damaged PNG"),
        ("a.json", b"{}", "not a project"),
        ("a.json", project_json([]), "sheet.png is not beside it"),
    ],
)
def test_bad_input_gets_a_message_and_writes_nothing(tmp_path, capsys, name, data, message):
    (tmp_path / name).write_bytes(data)
    assert main(["slice", str(tmp_path / name), "-o", str(tmp_path / "pack")]) == 1
    assert message in capsys.readouterr().err
    assert not (tmp_path / "pack").exists()


def test_an_enlarged_sheet_is_noticed_scaled_back_and_so_again_on_update(tmp_path, capsys):
    enlarged(pc_sheet(16), 3).save(sheet := tmp_path / "pc.png")
    sliced(sheet, tmp_path / "large")
    assert "enlarged 3 times" in capsys.readouterr().err
    assert len(sliced(sheet, tmp_path / "pack", "--scale-back")) == 6
    items = sliced(sheet, tmp_path / "pack", "--update")
    assert [item.manifest.width for item in items.values()] == [16] * 6
    assert "nothing new to cut" in capsys.readouterr().err


def test_an_update_notices_a_new_background_and_art_that_outgrew_its_box(tmp_path, capsys):
    crate, tall = blocks((16, 16), (0, 0, 16, 16)), blocks((16, 20), (0, 0, 16, 20))
    laid_out([crate, crate], 16)[0].save(sheet := tmp_path / "crates.png")
    before = sliced(sheet, tmp_path / "pack")
    laid_out([crate, tall], 16, background=(255, 0, 255, 255))[0].save(sheet)
    assert sliced(sheet, tmp_path / "pack", "--update").keys() == before.keys()
    assert "The art of CRATES_2 reaches past its box" in capsys.readouterr().err
