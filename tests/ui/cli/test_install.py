import json
import os

import pytest

from asset_manager.png import encode_png
from tests.builders import manifest, office_json, picture, room, write_pack
from ui.cli.main import main


@pytest.fixture
def agents(home):
    (home / ".pixel-agents").mkdir()
    return home / ".pixel-agents"


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path / "pack", manifest("CRATE"))


def write(path, value):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value))
    return path


def read(path):
    return json.loads(path.read_bytes())


def install(*words):
    return main(["install", *map(str, words)])


def test_a_pack_is_registered_once_and_every_other_key_is_kept(agents, pack, capsys):
    before = {"sound": {"on": True}, "externalAssetDirectories": ["/gone", 7], "zoë": None}
    config = write(agents / "config.json", before)
    assert install(pack) == 0
    assert list(read(config).items()) == list(
        (before | {"externalAssetDirectories": ["/gone", 7, str(pack)]}).items()
    )
    assert "Start Pixel Agents" in capsys.readouterr().out
    written = config.read_bytes()
    assert install("--pack", pack / "assets/furniture") == 0
    assert config.read_bytes() == written
    assert "already lists pack" in capsys.readouterr().out


@pytest.mark.parametrize("text", ["", '{"a": 1,}', "[]", '{"externalAssetDirectories": "/x"}'])
def test_an_unreadable_config_stops_everything(text, agents, pack, tmp_path, capsys):
    (agents / "config.json").write_text(text)
    assert install(pack, write(tmp_path / "office.json", office_json(room())), "--force") == 1
    assert "config.json cannot be read" in capsys.readouterr().err
    assert {path.name: path.read_text() for path in agents.iterdir()} == {"config.json": text}


def test_errors_stop_it_unless_forced(home, tmp_path, capsys):
    layout = write(tmp_path / "office.json", office_json(room(), ("PIANO", 2, 2)))
    assert install(layout) == 1
    assert "PIANO" in capsys.readouterr().err
    assert not (home / ".pixel-agents").exists()
    assert install(layout, "--force") == 0
    assert read(home / ".pixel-agents/layout.json") == read(layout)


def test_an_office_may_use_a_pack_that_is_registered_already(agents, pack, tmp_path):
    install(pack)
    assert install(write(tmp_path / "office.json", office_json(room(), ("CRATE", 2, 2)))) == 0


def test_an_old_office_gets_the_revision_of_the_newest_install(home, agents, tmp_path, library):
    assets = home / ".cursor/extensions/pablodelucca.pixel-agents-9.0.0/dist/assets"
    write(assets / "default-layout-5.json", office_json(room(), layoutRevision=5))
    (assets / "furniture").mkdir()
    old = write(tmp_path / "old.json", office_json("..", tiles=[1, 8], layoutRevision=0))
    assert install(old, "--base", library.base.assets) == 0
    assert (read(agents / "layout.json")["layoutRevision"], read(agents / "layout.json")["tiles"]) == (
        5,
        [1, 255],
    )


def test_pets_stay_the_same_animals_behind_a_pack_registered_earlier(agents, tmp_path):
    for name in ("emu", "yak"):
        folder = write(
            tmp_path / name / "assets/pets" / name / "manifest.json", {"id": name, "name": name}
        ).parent
        (folder / "pet.png").write_bytes(encode_png(picture(96, 96)))
    install(tmp_path / "emu")
    pets = [{"id": "a", "petType": 0}, {"id": "b", "petType": 2}]
    assert install(tmp_path / "yak", write(tmp_path / "office.json", office_json(room(), pets=pets))) == 0
    assert [pet["petType"] for pet in read(agents / "layout.json")["pets"]] == [0, 3]


def test_every_replaced_office_can_be_restored_exactly(agents, tmp_path, capsys):
    mine = agents / "layout.json"
    mine.write_bytes(b"even a broken one")
    later = mine.stat().st_mtime + 3600
    os.utime(mine, (later, later))
    for cols in (5, 6, 6):
        assert install(write(tmp_path / "office.json", office_json(room(cols)))) == 0
    assert mine.stat().st_mtime > later
    assert install("--restore") == 0
    assert read(mine)["cols"] == 5
    assert install("--restore", 1) == 0
    assert mine.read_bytes() == b"even a broken one"
    capsys.readouterr()
    install("--list-kept")
    assert "6x8 tiles" in capsys.readouterr().out
    assert install("--restore", 99) == 1


def test_nothing_to_restore_is_said(capsys):
    assert install("--restore") == 1
    assert "none to restore" in capsys.readouterr().err


def test_a_wrong_call_exits_with_2(pack):
    for words in ([], [pack, "--list-kept"]):
        with pytest.raises(SystemExit, match="2"):
            install(*words)


def test_a_zip_is_named_as_one(tmp_path, capsys):
    (tmp_path / "gift.zip").write_bytes(b"PK\x03\x04\xff")
    assert install(tmp_path / "gift.zip") == 1
    assert "is a zip; unpack it" in capsys.readouterr().err
