"""What the user is told to do, by which hosts of Pixel Agents are running. This process plays the host."""

import json
import os
import time

import pytest

from asset_manager.layout.model import Placement
from asset_manager.office.edits.areas import add_area, rename_area
from asset_manager.png import encode_png
from asset_manager.storage.atomic import write_atomically
from tests.builders import manifest, office, office_json, picture, room, write_pack
from tests.ui.driving import choose_menu, click_button, press
from ui.cli.main import main
from ui.state.area_ties import ties_of
from ui.state.documents import OfficeDocument

RESTART, RELOAD, PANEL, NOTHING, START = SAYINGS = (
    "Stop the Pixel Agents server",
    "Reload the Pixel Agents page",
    "Hide the Pixel Agents panel",
    "nothing more to do",
    "Start Pixel Agents",
)
SERVER, EXTENSION = True, False


def write(path, value):
    write_atomically(path, json.dumps(value).encode())
    return path


def sayings(text):
    return [saying for saying in SAYINGS if saying in text]


def age(folder):
    for path in (folder, *folder.rglob("*")):
        os.utime(path, (time.time() - 600,) * 2)


@pytest.fixture
def agents(home):
    return home / ".pixel-agents"


@pytest.fixture
def start(agents):
    def started(is_server, **keys):
        host = {"pid": os.getpid(), "startedAt": time.time() * 1000 - 100, "servesSpa": is_server, **keys}
        write(agents / f"servers/{is_server}.json", host)

    return started


@pytest.fixture
def pack(tmp_path):
    age(root := write_pack(tmp_path / "pack", manifest("CRATE")))
    return root


@pytest.fixture
def layout(tmp_path):
    return write(tmp_path / "office.json", office_json(room()))


@pytest.fixture
def install(capsys):
    def installed(*words):
        assert main(["install", *map(str, words)]) == 0
        return capsys.readouterr().out

    return installed


@pytest.mark.parametrize(
    ("hosts", "for_office", "for_pack"),
    [
        ([], [START], [START]),
        ([SERVER], [RELOAD], [RESTART]),
        ([EXTENSION], [NOTHING], [PANEL]),
        ([SERVER, EXTENSION], [RELOAD], [RESTART, PANEL]),
    ],
)
def test_the_advice_fits_the_running_hosts(start, install, pack, layout, hosts, for_office, for_pack):
    for host in hosts:
        start(host)
    assert sayings(install(layout)) == for_office
    assert sayings(install(pack, layout)) == for_pack


def test_a_server_that_never_loaded_a_listed_pack_must_restart(start, install, pack, layout):
    start(SERVER)
    install(pack)
    assert sayings(install(pack, layout)) == sayings(install(layout)) == [RESTART]


def test_a_server_must_restart_only_once_the_art_has_changed(agents, start, install, pack, layout):
    install(pack)
    age(agents)
    start(SERVER)
    assert sayings(install(pack)) == [NOTHING]
    assert sayings(install(pack, layout)) == [RELOAD]
    (pack / "assets/furniture/CRATE/CRATE.png").write_bytes(encode_png(picture()))
    assert sayings(install(layout)) == [RESTART]


@pytest.mark.parametrize(
    "keys",
    [{"pid": 2**31 - 2}, {"startedAt": 1e12}, {"pid": 0}, {"pid": -1}, {"pid": 10**30}, {"pid": "1"}],
    ids=["crashed", "reused pid", "zero", "negative", "huge", "text"],
)
def test_a_file_that_no_running_host_wrote_does_not_count(agents, start, install, layout, keys):
    start(SERVER, **keys)
    (agents / "servers/torn.json").write_text('{"pid":')
    assert sayings(install(layout)) == [START]


def test_restoring_an_office_gives_the_same_advice(agents, start, install, layout):
    write(agents / "layout.json", office_json(room(5)))
    install(layout)
    start(EXTENSION)
    assert sayings(install("--restore")) == [NOTHING]


def test_only_the_built_in_art_is_said_to_look_different(home, install, pack, layout):
    assert "look different" in install(layout)
    assert "look different" not in install(pack)
    base = home / ".vscode/extensions/pablodelucca.pixel-agents-1.4.0/dist"
    write_atomically(write_pack(base) / "assets/floors/floor_0.png", encode_png(picture()))
    assert "look different" not in install(layout)


def test_a_config_with_a_byte_order_mark_is_mended(agents, install, pack):
    config = {"externalAssetDirectories": [str(pack)], "vscode": {"soundEnabled": False}}
    write_atomically(agents / "config.json", json.dumps(config).encode("utf-8-sig"))
    said = install(pack)
    assert "byte-order mark" in said and "already" not in said
    assert json.loads((agents / "config.json").read_bytes().decode()) == config


def test_a_pack_listed_twice_counts_twice(agents, install, tmp_path):
    for name in ("emu", "yak"):
        folder = tmp_path / name / "assets/pets" / name
        write(folder / "manifest.json", {"id": name, "name": name})
        (folder / "pet.png").write_bytes(encode_png(picture(96, 96)))
    emu = str(tmp_path / "emu")
    write(agents / "config.json", {"externalAssetDirectories": [emu, emu + "/"]})
    pets = [{"id": "emu", "petType": 2}, {"id": "yak", "petType": 3}]
    said = install(emu, tmp_path / "yak", write(tmp_path / "office.json", office_json(room(), pets=pets)))
    assert [pet["petType"] for pet in json.loads((agents / "layout.json").read_bytes())["pets"]] == [2, 4]
    assert "emu more than once" in said


def test_my_office_says_what_is_odd_about_the_config(window, dialogs, agents, pack):
    config = {"externalAssetDirectories": [str(pack), f"{pack}/"]}
    write_atomically(agents / "config.json", json.dumps(config).encode("utf-8-sig"))
    write(agents / "layout.json", office_json(room()))
    dialogs.click("OK")
    choose_menu(window, "open-my-office")
    assert "byte-order mark" in dialogs.texts[0] and "pack more than once" in dialogs.texts[0]


@pytest.fixture
def place_and_save(window, workspace, agents):
    write(agents / "layout.json", office_json(room()))
    choose_menu(window, "open-my-office")
    (mine,) = workspace.offices

    def saved(name="BIN"):
        placed = Placement.of(uid=name, type=name, col=2 + len(mine.value.furniture), row=2)
        workspace.edit("Place", {mine: mine.value.with_(furniture=(*mine.value.furniture, placed))})
        press("Ctrl+S")
        assert not mine.modified
        return window.statusBar().message.text()

    return saved


def test_saving_my_office_warns_of_an_open_page_once_and_then_reminds(dialogs, start, place_and_save):
    start(SERVER)
    dialogs.click("OK")
    place_and_save()
    assert sayings(dialogs.texts[0]) == [RELOAD] and "old office" in dialogs.texts[0]
    assert sayings(place_and_save("PLANT")) == [RELOAD]


def test_saving_my_office_makes_its_time_grow_for_the_extension(agents, start, place_and_save):
    start(EXTENSION)
    os.utime(agents / "layout.json", (later := time.time() + 3600, later))
    assert sayings(place_and_save()) == [NOTHING]
    assert (agents / "layout.json").stat().st_mtime > later


def test_saving_my_office_with_art_that_pixel_agents_lacks_points_to_use(dialogs, open_pack, place_and_save):
    open_pack(manifest("CRATE"))
    dialogs.click("OK")
    assert "Use in Pixel Agents" in place_and_save("CRATE")


def test_use_speaks_once_for_my_office_and_warns_of_the_built_in_art_first(
    window, workspace, dialogs, start, place_and_save
):
    start(SERVER)
    (mine,) = workspace.offices
    workspace.edit("Redo it", {mine: office(room(6))})

    def agree(dialog):
        assert "look different" in dialog.note.text()
        click_button(dialog, "Use in Pixel Agents")

    dialogs.then(agree)
    dialogs.click("OK")
    choose_menu(window, "use-in-pixel-agents")
    assert sayings(dialogs.texts[1]) == [RELOAD] and "look different" in dialogs.texts[1]


def test_the_extension_must_show_its_panel_again_for_a_moved_tie(workspace, dialogs, start, place_and_save):
    start(EXTENSION)
    (mine,) = workspace.offices
    workspace.edit("Add area", {mine: add_area(mine.value)})
    ties_of(mine).tie(mine.value.areas[0], ["api"])
    workspace.edit("Rename area", {mine: rename_area(mine.value, "Area 1", "Lab")})
    dialogs.click("OK")
    assert sayings(place_and_save()) == [PANEL]


def warning_before_use(window, dialogs):
    said = []

    def look(dialog):
        said.append(dialog.warning.text() if dialog.warning.isVisible() else None)
        dialog.reject()

    dialogs.then(look)
    choose_menu(window, "use-in-pixel-agents")
    return said.pop()


@pytest.mark.parametrize(
    ("gap", "warning"), [(".", None), ("#", "Agents cannot walk to 1 seat in it. Problems shows which.")]
)
def test_use_says_first_if_agents_cannot_reach_a_seat(window, workspace, dialogs, gap, warning):
    plan = f"######## #.{gap}....# #.#....# ########"
    workspace.add_office(OfficeDocument(office(plan, ("CUSHIONED_BENCH", 1, 1))))
    assert warning_before_use(window, dialogs) == warning


@pytest.mark.parametrize("is_edited", [False, True])
def test_use_says_first_if_it_would_replace_edits_made_in_pixel_agents(
    window, workspace, dialogs, agents, layout, install, is_edited
):
    workspace.add_office(OfficeDocument(office(room())))
    install(layout)
    there = json.loads((agents / "layout.json").read_bytes())
    there["furniture"] += [{"uid": "new", "type": "CACTUS", "col": 2, "row": 2}] * is_edited
    # Pixel Agents writes the keys in an order of its own.
    write(agents / "layout.json", dict(reversed(there.items())))
    assert ("Open my office" in (warning_before_use(window, dialogs) or "")) == is_edited
