import pytest
from PIL import Image

from asset_manager.bundled import bundled
from asset_manager.storage.reading import read_pack
from tests import aseprite_files as ase
from tests.figures import crowd
from tests.imports import shade, tagged, write
from tests.rough import generated, share_right, sprite
from tests.sheets import built_in_sprites, laid_out, opened, pc_project, pc_sheet, project_json
from ui.cli.main import main

CHARACTER = bundled("assets") / "characters/char_0.png"


@pytest.fixture
def run(tmp_path, capsys):
    def called(command, *words, output="pack"):
        status = main([command, *map(str, words), "-o", str(tmp_path / output)])
        out, err = capsys.readouterr()
        return status, out.split(), err

    return called


def test_import_takes_what_a_drop_takes_and_makes_a_sound_pack(tmp_path, run):
    sheet = laid_out([*built_in_sprites().values()][:3], 16)[0]
    files = {"art/fan.aseprite": tagged([1, 2, 3], ("off", 0, 0), ("on", 1, 2)), "art/things.png": sheet}
    write(tmp_path, {**files, "sheet.png": pc_sheet(), "project.json": project_json(*pc_project())})
    status, made, said = run("import", tmp_path / "project.json", tmp_path / "art", CHARACTER)
    assert (status, made) == (0, ["PC", "FAN", "THINGS_1", "THINGS_2", "THINGS_3", "characters/char_0.png"])
    assert "guessed" in said
    assert (tmp_path / "pack/assets/characters/char_0.png").read_bytes() == CHARACTER.read_bytes()
    assert main(["check", str(tmp_path / "pack")]) == 0


def test_importing_again_replaces_nothing(tmp_path, run):
    paths = write(tmp_path, {"crate.png": shade(1)})
    run("import", *paths)
    assert run("import", *paths) == (0, ["CRATE_2"], "CRATE is taken, so the new one has a number.\n")


@pytest.mark.parametrize(
    ("kind", "made"), [("furniture", "CHAR_0"), ("sheet", "CHAR_0_"), ("pet", "pets/char_0/pet.png")]
)
def test_as_overrules_the_guess(run, kind, made):
    assert run("import", CHARACTER, "--as", kind)[1][0].startswith(made)


def test_a_bad_file_is_named_and_the_rest_goes_in(tmp_path, run):
    paths = write(tmp_path, {"bad.aseprite": tagged([1])[:140], "crate.png": shade(1)})
    status, made, said = run("import", *paths, tmp_path / "gone.png")
    assert (status, made, list(read_pack(tmp_path / "pack/assets").items)) == (1, ["CRATE"], ["CRATE"])
    assert "bad.aseprite: a damaged Aseprite file" in said and "gone.png: it does not exist" in said


def test_convert_writes_one_frame_and_says_what_it_left(tmp_path, run):
    (path,) = write(tmp_path, {"a.ase": tagged([1, 2], milliseconds=[900, 100])})
    assert run("convert", path, "--frame", 2, output="a.png") == (0, [], "")
    assert opened(tmp_path / "a.png").tobytes() == shade(2).tobytes()
    assert "first of 2 frames" in run("convert", path, output="a.png")[2]
    assert run("convert", path, "--frame", 3, output="b.png")[0] == 1 and not (tmp_path / "b.png").exists()


def test_convert_names_what_it_cannot_draw_truly(tmp_path, run):
    data = ase.aseprite((16, 16), [ase.layer("glow", mode=40), ase.cel(0, shade(1))])
    assert (
        "“glow” has an unknown blend mode"
        in run("convert", *write(tmp_path, {"a.ase": data}), output="a.png")[2]
    )


def test_convert_cleans_and_fits(tmp_path, run):
    art = sprite("LARGE_PLANT/LARGE_PLANT")
    generated(art).save(tmp_path / "tree.png")
    assert run("convert", tmp_path / "tree.png", "--clean", output="true.png")[0] == 0
    assert share_right(opened(tmp_path / "true.png"), art) > 0.95
    assert (
        "scaled down to 1×2 tiles" in run("convert", tmp_path / "tree.png", "--fit", "1x2", output="s.png")[2]
    )
    assert opened(tmp_path / "s.png").size == (16, 32)


def test_import_fits_a_picture_and_an_animation(tmp_path, run):
    generated(sprite("LARGE_PLANT/LARGE_PLANT")).save(tmp_path / "tree.png")
    first, *rest = (built_in_sprites()[f"PC_FRONT_ON_{n}"].resize((50, 100)) for n in (1, 2, 3))
    first.save(tmp_path / "pc.apng", save_all=True, append_images=rest, duration=200)
    assert run("import", tmp_path / "tree.png", tmp_path / "pc.apng", "--fit", "1x2")[0] == 0
    items = read_pack(tmp_path / "pack/assets").items.values()
    assert [[item.art(s).image.size for s in item.sprites] for item in items] == [[(16, 32)] * 4, [(16, 32)]]


def test_several_rough_things_become_an_item_each(tmp_path, run):
    picture = Image.new("RGBA", (70, 34))
    for name, left in (("PLANT/PLANT", 0), ("PC/PC_BACK", 26), ("WOODEN_CHAIR/WOODEN_CHAIR_SIDE", 52)):
        picture.paste(sprite(name), (left, 2))
    generated(picture).save(tmp_path / "things.png")
    assert run("import", tmp_path / "things.png")[1] == ["THINGS_1", "THINGS_2", "THINGS_3"]


def test_a_dropped_sheet_of_people_is_not_furniture(tmp_path, run):
    crowd(2).save(tmp_path / "town.png")
    _, made, said = run("import", tmp_path / "town.png")
    assert (made, said.count("RPG Maker")) == (["characters/char_0.png", "characters/char_1.png"], 1)


def test_a_huge_item_is_a_problem(tmp_path, run, capsys):
    Image.new("RGBA", (460, 730), "red").save(tmp_path / "chair.png")
    run("import", tmp_path / "chair.png", "--as", "furniture")
    main(["check", str(tmp_path / "pack")])
    assert "29x46 tiles" in "".join(capsys.readouterr())


def test_only_a_still_png_is_converted_over_its_own_file(tmp_path, run):
    write(tmp_path, {"fan.aseprite": tagged([1, 2]), "crate.png": shade(1)})
    before = (tmp_path / "fan.aseprite").read_bytes()
    status, _, said = run("convert", tmp_path / "fan.aseprite", output="fan.aseprite")
    assert status == 1 and "would be lost" in said
    assert (tmp_path / "fan.aseprite").read_bytes() == before
    assert run("convert", tmp_path / "crate.png", output="crate.png")[0] == 0
