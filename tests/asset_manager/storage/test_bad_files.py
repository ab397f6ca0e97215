import errno
import json
import os
import subprocess
import sys
import unicodedata
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from asset_manager.blobs import Blob
from asset_manager.bundled import bundled
from asset_manager.checks.paths import check_paths
from asset_manager.errors import AssetError
from asset_manager.furniture.item import Item
from asset_manager.storage.backups import list_backups
from asset_manager.storage.reading import changes_on_disk, read_pack
from asset_manager.storage.saving import save_pack
from asset_manager.storage.snapshots import Snapshot, read_snapshot, write_snapshot
from tests.builders import manifest, write_pack

NOT_UTF8 = "caf\udce9"
needs_links = pytest.mark.skipif(os.name == "nt", reason="links need a privilege")


def problems(root):
    reports = check_paths([root], bundled("assets"))
    return [(each.problem.severity, each.problem.file, each.problem.cause) for each in reports]


def forbid(patch, folder):
    """Modes do not bind an administrator, nor anyone on Windows."""
    scandir = os.scandir

    def refusing(path):
        if Path(path) == folder:
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return scandir(path)

    patch.setattr(os, "scandir", refusing)


@pytest.mark.parametrize("folder", ["furniture/CRATE", "furniture", "characters", "pets/fox"])
def test_a_folder_that_cannot_be_read_is_an_error(tmp_path, monkeypatch, folder):
    path = write_pack(tmp_path, manifest("CRATE"), manifest("BOX")) / "assets" / folder
    path.mkdir(parents=True, exist_ok=True)
    forbid(monkeypatch, path)
    assert problems(tmp_path) == [("error", folder, f"{folder} cannot be read (Permission denied).")]


def test_an_unreadable_item_stays_in_the_pack_and_loads_once_it_can(tmp_path):
    assets = write_pack(tmp_path, manifest("CRATE")) / "assets"
    with pytest.MonkeyPatch.context() as patch:
        forbid(patch, assets / "furniture/CRATE")
        pack = read_pack(assets)
        assert changes_on_disk(pack) == {}
    assert "Permission denied" in pack.items["CRATE"].cause
    assert pack.with_files(changes_on_disk(pack)).items["CRATE"].cause is None


@needs_links
def test_a_looping_link_costs_only_itself(tmp_path):
    assets = write_pack(tmp_path / "pack", manifest("CRATE")) / "assets"
    for name in ("furniture/LOOP", "furniture/CRATE/loop"):
        (assets / name).symlink_to(assets / name)
    (assets / "furniture/MOVED").symlink_to(tmp_path / "nowhere")
    (assets / "furniture/CRATE/.#lock").symlink_to("nowhere")
    assert [problem[:2] for problem in sorted(problems(assets))] == [
        ("error", "furniture/LOOP"),
        ("error", "furniture/MOVED"),
        ("warning", "furniture/CRATE/loop"),
    ]
    pack = read_pack(assets)
    save_pack(pack, pack.with_items(Item("BOX", pack.items["CRATE"].files), without=["CRATE"]))
    assert read_pack(assets).items["BOX"].cause is None
    copy = tmp_path / "copy/assets"
    save_pack(read_pack(copy), replace(pack, assets=copy))
    assert list(read_pack(copy).items) == ["CRATE"]


@pytest.mark.skipif(os.name != "nt", reason="only Windows has junctions")
def test_a_junction_is_a_linked_item(tmp_path):
    assets = write_pack(tmp_path / "pack", manifest("CRATE")) / "assets"
    target = write_pack(tmp_path / "other", manifest("BOX")) / "assets/furniture/BOX"
    subprocess.run(["cmd", "/c", "mklink", "/J", assets / "furniture/BOX", target], check=False)
    if not (assets / "furniture/BOX/manifest.json").exists():
        pytest.skip("this file system has no junctions")
    assert [item.folder for item in read_pack(assets).linked_items] == ["BOX"]


def test_a_snapshot_holds_names_that_are_not_utf8(tmp_path):
    files = {f"furniture/A/{NOT_UTF8}.png": Blob(b"art"), f"furniture/{NOT_UTF8}/gone": None, "a": Blob(b"")}
    based_on = dict.fromkeys(files)
    write_snapshot(tmp_path / "s.zip", Snapshot("pack", NOT_UTF8, Path(NOT_UTF8), files, based_on))
    read = read_snapshot(tmp_path / "s.zip")
    assert (read.title, read.source, read.based_on) == (NOT_UTF8, Path(NOT_UTF8), based_on)
    assert {n: b and b.data for n, b in read.files.items()} == {n: b and b.data for n, b in files.items()}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_name_that_is_not_utf8_is_saved_and_backed_up(tmp_path):
    assets = write_pack(tmp_path, manifest("CRATE")) / "assets"
    (assets / f"furniture/CRATE/{NOT_UTF8}.png").write_bytes(b"sketch")
    pack = read_pack(assets)
    save_pack(pack, pack.with_items(Item("BOX", pack.items["CRATE"].files), without=["CRATE"]))
    assert (assets / f"furniture/BOX/{NOT_UTF8}.png").read_bytes() == b"sketch"
    assert read_snapshot(list_backups()[0]).files[f"furniture/CRATE/{NOT_UTF8}.png"].data == b"sketch"


INDEX = {
    "version": 1,
    "kind": "office",
    "title": "Office",
    "source": None,
    "taken": 1.5,
    "removed": [],
    "basedOn": {"layout.json": None},
}


def test_the_index_of_a_snapshot_keeps_its_format(tmp_path):
    files = {"layout.json": Blob(b"{}")}
    write_snapshot(tmp_path / "s.zip", Snapshot("office", "Office", None, files, INDEX["basedOn"], 1.5))
    with zipfile.ZipFile(tmp_path / "s.zip") as archive:
        assert archive.namelist() == ["index.json", "files/layout.json"]
        assert archive.read("index.json").decode() == json.dumps(INDEX, indent=2) + "\n"


@pytest.mark.parametrize(
    "change",
    [
        {"taken": "noon"},
        {"taken": 1e30},
        {"kind": "other"},
        {"basedOn": []},
        {"basedOn": {"../secret": None}},
        {"removed": ["layout.json", 3]},
        {"source": "a\0b"},
        {"version": 2, "kind": 7},
    ],
    ids=str,
)
def test_a_snapshot_with_a_bad_index_is_refused(tmp_path, change):
    with zipfile.ZipFile(tmp_path / "s.zip", "w") as archive:
        archive.writestr("index.json", json.dumps(INDEX | change))
        archive.writestr("files/layout.json", "{}")
    with pytest.raises(AssetError, match="newer" if "version" in change else "damaged|outside"):
        read_snapshot(tmp_path / "s.zip")


@pytest.mark.parametrize(("named", "stored"), [("NFC", "NFD"), ("NFD", "NFC")])
def test_art_is_found_however_its_accents_are_stored_and_check_warns(tmp_path, named, stored):
    named, stored = (unicodedata.normalize(form, "café.png") for form in (named, stored))
    folder = write_pack(tmp_path, manifest("CUP", file=stored)) / "assets/furniture/CUP"
    (folder / "manifest.json").write_text(json.dumps(manifest("CUP", file=named)))
    assert read_pack(tmp_path / "assets").items["CUP"].cause is None
    [(severity, _, cause)] = problems(tmp_path)
    assert (severity, "accents" in cause) == ("warning", True)
