import pytest

from asset_manager.bundled import bundled
from asset_manager.storage.reading import read_pack
from tests import aseprite_files as ase
from tests.imports import shade, tagged, write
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
