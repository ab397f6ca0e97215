import contextlib
import io
import json
import stat
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from asset_manager import limits
from asset_manager.api import open_library, read_layout, render
from asset_manager.blobs import Blob
from asset_manager.bundled import bundled
from asset_manager.errors import AssetError
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.png import encode_png
from asset_manager.sharing.unzipping import SharedZip
from asset_manager.sharing.zipping import office_files, pack_files, zipped
from asset_manager.storage.reading import read_pack
from tests.builders import item, item_files, manifest, office, office_json, picture, room, write_pack

CRATE = item_files(manifest("CRATE"))
OFFICE = json.dumps(office_json(room())).encode()


def under(prefix):
    return {prefix + name: data for name, data in CRATE.items()}


def zip_of(files, compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


@pytest.fixture
def unpack(tmp_path):
    (tmp_path / "chosen").mkdir()

    def unpacked(data, progress=None):
        (tmp_path / "gift.zip").write_bytes(data)
        return SharedZip(tmp_path / "gift.zip").unpack(tmp_path / "chosen", progress)

    return unpacked


def with_pet(pack, folder):
    files = {
        "manifest.json": Blob.of_json({"id": folder, "name": folder}),
        "pet.png": Blob.of_image(picture(96, 96)),
    }
    return pack.with_files({f"pets/{folder}/{name}": blob for name, blob in files.items()})


def test_a_pack_comes_back_whole_with_its_licence_and_unsaved_edits(tmp_path, unpack):
    root = write_pack(tmp_path / "pack", manifest("CRATE"))
    (root / "LICENSE").write_text("CC0")
    (root / "private.txt").write_text("not for sharing")
    pack = with_pet(read_pack(root / "assets").with_items(item(manifest("Кадка"))), "fox")
    [assets] = unpack(zipped(pack_files(pack)))
    assert assets == tmp_path / "chosen/gift/assets"
    contents = [{name: blob.data for name, blob in pack_files(p).items()} for p in (pack, read_pack(assets))]
    assert contents[0] == contents[1]
    assert sorted(path.name for path in assets.parent.iterdir()) == ["LICENSE", "assets"]


def test_an_office_takes_along_only_what_it_uses_and_looks_the_same(library, unpack):
    first = Pack(Path("a/assets")).with_items(
        item(manifest("CRATE")), item(manifest("SPARE")), item(manifest("BIN"))
    )
    same_folder = {
        f"furniture/CRATE/{name}": Blob(data) for name, data in item_files(manifest("BOX")).items()
    }
    second = Pack(Path("b/assets")).with_files(same_folder)
    mine = Library(library.base, [with_pet(with_pet(first, "emu"), "yak"), with_pet(second, "ant")])
    pets = [{"id": str(n), "petType": n} for n in (0, 3, 4)]
    layout = office(room(), ("CRATE", 2, 2), ("BOX", 3, 2), ("BIN", 4, 2), ("PLANT", 5, 2), pets=pets)
    assets, office_file = unpack(zipped(office_files(layout, mine)))
    theirs, received = open_library(bundled("assets"), [assets]), read_layout(office_file)
    assert sorted(each.id for each in theirs.packs[0].items.values()) == ["BIN", "BOX", "CRATE"]
    assert [theirs.pets[pet.pet_type].name for pet in received.pets] == [mine.pets[0].name, "yak", "ant"]
    assert len(theirs.pets) == 4
    assert render(received, theirs) == render(layout, mine)


@pytest.mark.parametrize(
    "prefix",
    [
        "assets/furniture/CRATE/",
        "My pack/assets/furniture/CRATE/",
        "furniture/CRATE/",
        "CRATE/",
        "",
        "a\\CRATE\\",
    ],
)
def test_however_an_item_was_zipped_it_becomes_a_pack(prefix, unpack):
    [assets] = unpack(zip_of(under(prefix) | {"__MACOSX/._x": b""}))
    assert assets.parts[-2:] == ("gift", "assets")
    assert [(each.id, each.cause) for each in read_pack(assets).items.values()] == [("CRATE", None)]


def test_unpacking_twice_overwrites_nothing(unpack):
    data = zip_of({"office.json": OFFICE, "package.json": b"{}"})
    assert [path.parts[-2:] for path in unpack(data) + unpack(data)] == [
        ("gift", "office.json"),
        ("gift_2", "office.json"),
    ]


def link():
    entry = zipfile.ZipInfo("assets/pets")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("../escaped", "outside"),
        ("assets/../../escaped", "outside"),
        ("..\\escaped", "outside"),
        ("{tmp}/escaped", "outside"),
        ("C:escaped", "safe"),
        ("assets/NUL.png", "safe"),
        ("assets/.. /escaped", "safe"),
        ("OFFICE.json", "twice"),
        ("a/" * 40 + "b", "limit"),
        (link(), "link"),
    ],
)
def test_an_unsafe_entry_refuses_the_whole_zip(name, reason, tmp_path, unpack):
    name = name.format(tmp=str(tmp_path).removeprefix(tmp_path.drive)) if isinstance(name, str) else name
    with pytest.raises(AssetError, match=reason):
        unpack(zip_of({"office.json": OFFICE, name: b".."}))
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["chosen", "gift.zip"]


@pytest.mark.parametrize(
    ("limit", "value"), [("ZIP_ENTRIES", 1), ("ZIP_UNPACKED_BYTES", 100), ("ZIP_DEPTH", 1)]
)
def test_a_zip_past_a_limit_is_refused(limit, value, monkeypatch, unpack):
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(AssetError, match="limit"):
        unpack(zip_of(under("CRATE/")))


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "not a zip"),
        (zip_of({"photo.png": encode_png(picture())}), "neither"),
        (zip_of({"office.json": OFFICE}, zipfile.ZIP_BZIP2), "unusual"),
        (zip_of(under("CRATE/"), zipfile.ZIP_STORED).replace(b"IDAT", b"idat"), "damaged"),
    ],
    ids=["empty", "photos", "bzip2", "checksum"],
)
def test_a_bad_zip_leaves_nothing_behind(data, reason, tmp_path, unpack):
    with pytest.raises(AssetError, match=reason):
        unpack(data)
    assert not list((tmp_path / "chosen").iterdir())


@given(st.lists(st.tuples(st.integers(0, 10_000), st.integers(0, 255)), min_size=1, max_size=6))
def test_a_garbled_zip_gives_a_message_or_a_whole_folder(tmp_path_factory, changes):
    data, folder = (
        bytearray(zip_of(under("CRATE/") | {"office.json": OFFICE})),
        tmp_path_factory.mktemp("zip"),
    )
    for position, value in changes:
        data[position % len(data)] = value
    (folder / "gift.zip").write_bytes(data)
    paths = []
    with contextlib.suppress(AssetError):
        paths = SharedZip(folder / "gift.zip").unpack(folder)
    assert {path.name for path in folder.iterdir()} == ({"gift.zip", "gift"} if paths else {"gift.zip"})
