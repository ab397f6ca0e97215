import os
import subprocess
import sys

import pytest

from asset_manager.api import read_layout
from asset_manager.storage.backups import list_backups
from asset_manager.storage.snapshots import OFFICE_FILE, read_snapshot
from tests.offices import computer_seats
from ui.cli.main import main


def test_the_office_has_its_teams_and_passes_check(tmp_path, capsys):
    path = tmp_path / "office.json"
    assert main(["new-office", "-o", str(path), "--agents", "7", "--team", "Web", "--team", "API"]) == 0
    assert [area.label for area in read_layout(path).areas][:2] == ["Web", "API"]
    assert not any(placed.type.startswith("EXTRA_") for placed in read_layout(path).furniture)
    capsys.readouterr()
    assert main(["check", str(path), "--json"]) == 0
    assert '"problems": []' in capsys.readouterr().out


def test_the_flags_that_it_prints_repeat_the_file_in_another_process(tmp_path, capsys):
    first, again = tmp_path / "first.json", tmp_path / "again.json"
    words = ["new-office", "--agents", "12", "--extras"]
    assert main([*words, "-o", str(first)]) == 0
    words += [*capsys.readouterr().err.split()[-4:], "-o", str(again)]
    subprocess.run([sys.executable, "-m", "ui", *words], check=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    assert again.read_bytes() == first.read_bytes()


def test_too_many_agents_are_refused_and_an_unknown_style_is_a_wrong_call(tmp_path, capsys):
    words = ["new-office", "-o", str(tmp_path / "office.json"), "--agents"]
    assert main([*words, "101"]) == 1
    assert "1 to 100 agents" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="2"):
        main([*words, "5", "--style", "baroque"])
    assert not list(tmp_path.iterdir())


def test_the_office_that_it_replaces_is_kept_as_an_earlier_version(tmp_path, capsys):
    path = tmp_path / "office.json"
    path.write_bytes(b"mine")
    assert main(["new-office", "-o", str(path), "--agents", "1"]) == 0
    [backup] = map(read_snapshot, list_backups())
    assert (backup.source, backup.files[OFFICE_FILE].data) == (path.resolve(), b"mine")
    assert "Earlier versions" in capsys.readouterr().err


def test_the_office_in_pixel_agents_that_it_replaces_is_the_next_to_be_restored(home, capsys):
    path = home / ".pixel-agents" / "layout.json"
    written = []
    for agents in "123":
        assert main(["new-office", "-o", str(path), "--agents", agents]) == 0
        written.append(path.read_bytes())
    assert "install --restore" in capsys.readouterr().err
    assert main(["install", "--restore"]) == 0 and path.read_bytes() == written[1]


def test_an_office_is_not_rendered_over_its_own_file(tmp_path, capsys):
    path = tmp_path / "office.json"
    main(["new-office", "-o", str(path), "--agents", "1"])
    before = path.read_bytes()
    assert main(["render", str(path), "-o", str(path)]) == 1
    assert "would be lost" in capsys.readouterr().err and path.read_bytes() == before


def test_a_team_can_be_given_its_size(tmp_path, library):
    path = tmp_path / "office.json"
    words = ["new-office", "-o", str(path), "--agents", "12", "--team", "a=b", "--team", "Web", "--team-size"]
    assert main([*words, "a=b=10"]) == 0
    layout = read_layout(path)
    teams = [layout.area(seat.col, seat.row) for seat in computer_seats(layout, library.catalog)]
    assert teams.count("a=b") >= 10 and 2 <= teams.count("Web") <= 4
    for wrong in ("Web", "Web=0"):
        with pytest.raises(SystemExit, match="2"):
            main([*words, wrong])
