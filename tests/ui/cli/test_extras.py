import json

import pytest

from asset_manager import api
from asset_manager.storage.extras import extras_assets
from tests.builders import manifest, office_json, room, write_pack
from ui.cli.main import main

LAPTOP, DUCK, CHAIR = "EXTRA_LAPTOP_FRONT_OFF", "EXTRA_RUBBER_DUCK", "EXTRA_SWIVEL_CHAIR_SIDE:left"


@pytest.fixture
def run(capsys):
    def output(*words, status=0):
        assert main(list(map(str, words))) == status
        return capsys.readouterr().out

    return output


@pytest.fixture
def office_with(tmp_path):
    def written(*types):
        path = tmp_path / "office.json"
        placed = [(name, 2 + 2 * number, 2) for number, name in enumerate(types)]
        path.write_text(json.dumps(office_json(room(), *placed, layoutRevision=1)))
        return path

    return written


@pytest.fixture
def folder(home):
    return home / ".pixel-agents/asset-manager-extras"


def installed(folder):
    return sorted(path.name for path in (folder / "assets/furniture").iterdir())


def registered(home):
    return json.loads((home / ".pixel-agents/config.json").read_bytes())["externalAssetDirectories"]


def test_the_catalog_has_extras_only_with_the_flag(run):
    assert DUCK not in json.loads(run("catalog", "--json"))["palette"]
    assert DUCK in json.loads(run("catalog", "--json", "--extras"))["palette"]
    assert DUCK in json.loads(run("catalog", "--json", "--extras", "--pack", extras_assets()))["palette"]


def test_an_office_that_names_an_extra_gets_it_unasked(run, office_with):
    path = office_with(CHAIR)
    assert [seat["facing"] for seat in json.loads(run("inspect", path, "--json"))["seats"]] == ["left"]
    assert json.loads(run("check", path, "--json"))["problems"] == []
    layout = api.read_layout(path)
    asked, unasked = (api.render(layout, api.open_library(extras=flag)) for flag in (True, False))
    assert asked == unasked != api.render(api.read_layout(office_with()), api.open_library())


def test_an_extra_that_does_not_exist_is_still_unknown(run, office_with, home):
    path = office_with("EXTRA_UNICORN")
    assert [p["code"] for p in json.loads(run("check", path, "--json", status=1))["problems"]] == [
        "unknown-type"
    ]
    run("install", path, status=1)
    assert not (home / ".pixel-agents").exists()


def test_install_takes_along_the_extras_in_use_and_keeps_earlier_ones(run, office_with, home, folder):
    run("install", office_with(LAPTOP, CHAIR))
    assert installed(folder) == ["EXTRA_LAPTOP", "EXTRA_SWIVEL_CHAIR"]
    assert api.open_library(packs=registered(home)).catalog.get("EXTRA_LAPTOP_LEFT_ON_4")
    run("install", office_with(DUCK), "--extras")
    assert installed(folder) == ["EXTRA_LAPTOP", DUCK, "EXTRA_SWIVEL_CHAIR"]
    assert registered(home) == [str(folder)]


def test_install_mends_a_damaged_copy(run, office_with, folder):
    run("install", office_with(DUCK))
    picture = folder / f"assets/furniture/{DUCK}/{DUCK}.png"
    sound = picture.read_bytes()
    picture.write_bytes(b"")
    run("install", office_with(DUCK))
    assert picture.read_bytes() == sound


def test_extras_load_before_the_users_packs(run, office_with, home, folder, tmp_path):
    pack = write_pack(tmp_path / "mine", manifest(DUCK))
    run("install", pack)
    run("install", office_with(DUCK, LAPTOP))
    assert registered(home) == [str(folder), str(pack)]
    assert installed(folder) == ["EXTRA_LAPTOP"]


@pytest.mark.parametrize("word", ["--extras", extras_assets()], ids=["flag", "path"])
def test_the_whole_pack_is_copied_never_registered_where_it_lies(run, home, folder, word):
    run("install", word)
    assert installed(folder) == installed(extras_assets().parent)
    assert registered(home) == [str(folder)]


def test_an_unreadable_config_stops_it_before_anything_is_written(run, office_with, home):
    (home / ".pixel-agents").mkdir()
    (home / ".pixel-agents/config.json").write_text("{")
    run("install", office_with(DUCK), status=1)
    assert [path.name for path in (home / ".pixel-agents").iterdir()] == ["config.json"]
