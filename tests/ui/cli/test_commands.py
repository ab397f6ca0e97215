import json
import subprocess
import sys

import pytest
from PIL import Image

from asset_manager import api
from asset_manager.bundled import bundled
from tests.builders import manifest, office_json, picture, room, write_pack
from ui.cli import qt_check
from ui.cli.main import main


@pytest.fixture
def layout(tmp_path):
    path = tmp_path / "office.json"
    path.write_text(json.dumps(office_json(room(4, 4), ("WOODEN_BENCH", 1, 1), ("PIANO", 2, 2))))
    return path


def run(*words):
    return main([str(word) for word in words])


def test_catalog_uses_the_built_in_art_and_adds_packs(tmp_path, capsys):
    assert run("catalog", "--json", "--pack", write_pack(tmp_path, manifest("CRATE"))) == 0
    listed = json.loads(capsys.readouterr().out)
    assert len(listed["palette"]) == 26
    assert listed["entries"]["PC_SIDE:left"]["mirrored"] is True


def test_inspect_works_around_unknown_furniture_and_says_so(layout, capsys):
    assert run("inspect", layout, "--json", "--fits", "BIN") == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out) == {
        "seats": [{"uid": "f-0", "col": 1, "row": 1, "facing": "down", "switchesOn": []}],
        "depth": {"f-0": 32},
        "walkable": ["####", "##.#", "#..#", "####"],
        "fits": {"BIN": [[2, 1], [1, 2], [2, 2]]},
    }
    assert "PIANO" in printed.err


def test_render_agrees_with_the_python_api(layout, tmp_path):
    assert run("render", layout, "-o", tmp_path / "out.png", "--scale", 2, "--agents", "all") == 0
    expected = api.render(api.read_layout(layout), api.open_library(), agents=None)
    with Image.open(tmp_path / "out.png") as written:
        assert written.reduce(2).tobytes() == expected.tobytes()
    api.write_layout(api.read_layout(layout), tmp_path / "copy.json")
    assert json.loads((tmp_path / "copy.json").read_text()) == json.loads(layout.read_text())


def test_character_shifts_what_pixel_agents_reads_and_never_cuts_the_source(tmp_path, capsys):
    picture(176, 96, (255, 0, 0, 255)).save(sheet := tmp_path / "wide.png")
    assert run("character", sheet, "--hue", 120, "-o", tmp_path / "out.png") == 0
    with Image.open(tmp_path / "out.png") as written:
        assert written.getcolors() == [(112 * 96, (0, 255, 0, 255))]
    assert "176x96" in capsys.readouterr().err
    assert run("character", sheet, "--hue", 120, "-o", sheet) == 1


def test_format_goes_on_past_a_broken_file_and_leaves_tidy_ones(tmp_path, layout):
    furniture = write_pack(tmp_path / "pack", manifest("A"), manifest("B")) / "assets/furniture"
    (furniture / "A/manifest.json").write_text("{,}")
    tidy = (furniture / "B/manifest.json").stat().st_ino
    assert run("format", furniture, layout) == 1
    assert (furniture / "A/manifest.json").read_text() == "{,}"
    assert (furniture / "B/manifest.json").stat().st_ino == tidy
    assert layout.read_text().startswith('{\n  "version": 1')


def test_bad_input_exits_1_and_a_wrong_call_2(tmp_path, layout, capsys):
    assert run("inspect", tmp_path / "none.json") == 1
    assert run("inspect", layout, "--fits", "PIANO") == 1
    assert run("rendr", layout) == 1
    assert "none.json: No such file" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="2"):
        run("render", layout, "-o", "x.png", "--scale", "0")


def test_commands_load_no_qt():
    script = "from ui.cli.main import *; list(map(module_of, COMMANDS)); print(sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, cwd=bundled("assets").parent)
    assert b"ui.cli.render" in loaded.stdout
    assert b"PySide6" not in loaded.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks Qt's libraries")
def test_a_missing_qt_library_gives_the_install_command(monkeypatch, capsys):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(qt_check, "_loads", lambda name: "cursor" not in name)
    assert run() == 1
    assert "sudo apt install libxcb-cursor0\n" in capsys.readouterr().err
