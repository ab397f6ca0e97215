import json

import pytest

from asset_manager import api
from asset_manager.errors import AssetError
from asset_manager.png import encode_png
from asset_manager.readers.reader import Content
from asset_manager.readers.table import READERS, art_files, art_filter, content_of, read_artwork
from tests import aseprite_files as ase
from tests.builders import manifest, office_json, room, write_pack
from tests.imports import shade, write
from tests.sheets import asset, project_json
from ui.cli.main import main

PNG, ASEPRITE = encode_png(shade(1)), ase.animation([shade(1)])
OFFICE = json.dumps(office_json(room())).encode()
ATLAS = json.dumps({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}]}).encode()
TILED_MAP = b'{"height": 2, "layers": [], "tiledversion": "1.10", "tilewidth": 16, "type": "map"}'
OTHER_KINDS = [
    ("desk.psd", b"8BPS\0\1\xff\xfe", "a Photoshop file"),
    ("renamed.png", b"8BPS\0\1\xff\xfe", "a Photoshop file"),
    ("DESK.KRA", b"PK\3\4\xff", "a Krita file"),
    ("room.tmx", b'<?xml version="1.0"?>\n<map version="1.10">', "a Tiled map"),
    ("room.json", TILED_MAP, "a Tiled map"),
    ("set.json", b'{"tilecount": 4, "tilewidth": 16, "tiles": []}', "a Tiled tileset"),
    ("world.ldtk", b'{"defaultGridSize": 16}', "an LDtk project"),
    ("swatches.ase", b"ASEF\0\1\0\0", "a colour palette of another kind"),
    ("saved.png", b"<!DOCTYPE html><html>", "a web page"),
    ("art.rar", b"Rar!\x1a\7", "a RAR archive"),
]


@pytest.mark.parametrize(
    ("name", "data", "content"),
    [
        ("a.PNG", PNG, Content.ART),
        ("no ending", PNG, Content.ART),
        ("damaged.gif", b"nothing", Content.ART),
        ("a.ase", ASEPRITE, Content.ART),
        ("a.json", ATLAS, Content.ART),
        ("layout.json", OFFICE, Content.OFFICE),
        ("layout.json.bak", b"\xef\xbb\xbf" + OFFICE, Content.OFFICE),
        ("manifest.json", b"{", Content.MANIFEST),
        ("a.json", project_json([asset("A")]), Content.PROJECT),
        ("a.json", b'{"assets": [{"id": "a", "file": "a.png"}]}', Content.OLD_PACK),
        ("a.zip", b"PK", Content.ARCHIVE),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_is_known_by_what_it_holds(tmp_path, name, data, content):
    assert content_of(*write(tmp_path, {name: data})) is content


def test_a_folder_is_known_by_what_it_holds(tmp_path):
    pack = write_pack(tmp_path / "pack", manifest("CRATE"))
    write(tmp_path, {"art/a.aseprite": ASEPRITE, "old/assets/furniture/furniture-catalog.json": b"{}"})
    write(pack, {"assets/furniture/furniture-catalog.json": b"{}"})
    folders = pack, pack / "assets/furniture/CRATE", tmp_path / "art", tmp_path / "old"
    assert [*map(content_of, folders)] == [Content.PACK, Content.MANIFEST, Content.ART, Content.OLD_PACK]


def test_a_folder_gives_its_art_and_no_other_json(tmp_path):
    files = {
        "a10.png": PNG,
        "a2.ase": ASEPRITE,
        "b.json": ATLAS,
        "c.json": OFFICE,
        "d.json": b"{",
        "._a.png": b"",
    }
    write(tmp_path, files)
    assert [path.name for path in art_files([tmp_path])] == ["a2.ase", "a10.png", "b.json"]


def test_every_row_of_art_reads_and_is_in_the_file_dialog():
    for row in READERS:
        assert (row.read is not None) == (row.yields is Content.ART)
        assert not row.read or all(f"*{suffix}" in art_filter() for suffix in row.suffixes)


@pytest.mark.parametrize(("name", "data", "noun"), OTHER_KINDS, ids=[name for name, *_ in OTHER_KINDS])
def test_a_kind_that_we_do_not_read_is_named_with_what_to_do(tmp_path, name, data, noun):
    (path,) = write(tmp_path, {name: data})
    for read in (content_of, read_artwork, api.read_layout):
        with pytest.raises(AssetError, match=f"it is {noun}, which Asset Manager does not read. [A-Z]"):
            read(path)


@pytest.mark.parametrize(
    "command", ["check", "inspect", "format", "install", "render", "slice", "import", "convert"]
)
@pytest.mark.parametrize(("name", "data", "noun"), OTHER_KINDS[0:5:4], ids=["psd", "tiled"])
def test_every_command_names_such_a_file(tmp_path, capsys, command, name, data, noun):
    (path,) = write(tmp_path, {name: data})
    output = ["-o", str(tmp_path / "out")] if command in ("render", "slice", "import", "convert") else []
    assert main([command, str(path), *output]) == 1
    said = "".join(capsys.readouterr())
    assert noun in said and "UTF-8" not in said and "Mend" not in said
    assert path.read_bytes() == data and not (tmp_path / "out").exists()


def test_a_kind_that_we_read_is_named_where_it_does_not_belong(tmp_path):
    art, office = write(tmp_path, {"a.aseprite": ASEPRITE, "office.json": OFFICE})
    with pytest.raises(AssetError, match="it is an Aseprite file, not an office"):
        api.read_layout(art)
    with pytest.raises(AssetError, match="it is an office, not an image"):
        read_artwork(office)


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("a.json", b'{"cols": 3,}', "line 1"),
        ("a.bak", b'{"cols": 3,}', "line 1"),
        ("a.bin", b"\xff\0", "an image"),
    ],
)
def test_broken_json_says_where_and_anything_else_says_what_we_read(tmp_path, name, data, words):
    with pytest.raises(AssetError, match=words):
        content_of(*write(tmp_path, {name: data}))
