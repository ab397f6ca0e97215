import json
from pathlib import Path

import pytest
from PIL import Image

from asset_manager.bundled import bundled
from ui.cli.main import main

FOLDER = bundled("resources") / "extras"
BASE = ["--base", str(bundled("assets"))]


@pytest.fixture
def entries(capsys):
    assert main(["catalog", "--json", *BASE, "--pack", str(FOLDER)]) == 0
    everything = json.loads(capsys.readouterr().out)["entries"]
    return {key: entry for key, entry in everything.items() if key.startswith("EXTRA_")}


def test_released_ids_and_footprints_never_change(entries):
    lines = Path(__file__).with_name("released_extras.txt").read_text(encoding="utf-8").splitlines()[1:]
    released = {key: tuple(map(int, numbers)) for key, *numbers in map(str.split, lines)}
    assert {
        key: (e["footprintW"], e["footprintH"], e["backgroundTiles"]) for key, e in entries.items()
    } == released


def test_every_item_has_the_prefix_and_many_animate(entries):
    items = {entry["item"] for entry in entries.values()}
    assert items == {folder.name for folder in (FOLDER / "assets" / "furniture").iterdir()}
    assert len(items) >= 60
    animations = [entry for entry in entries.values() if entry["frames"] and entry["toggled"]]
    assert len({entry["item"] for entry in animations}) >= 12
    for entry in animations:
        files = [
            FOLDER / "assets" / "furniture" / entry["item"] / f"{frame}.png" for frame in entry["frames"]
        ]
        assert len({file.read_bytes() for file in files}) > 1, entry["item"]


def test_check_finds_no_problem(capsys):
    assert main(["check", str(FOLDER), "--json", *BASE]) == 0
    assert json.loads(capsys.readouterr().out)["problems"] == []


def test_the_items_share_a_small_palette():
    colours = set()
    for file in FOLDER.rglob("*.png"):
        with Image.open(file) as image:
            colours |= {colour for _, colour in image.convert("RGBA").getcolors() if colour[3]}
    assert len(colours) <= 48
