import errno
import itertools
import os
from pathlib import Path

import pytest

from asset_manager.blobs import Blob
from asset_manager.furniture.item import Item
from asset_manager.storage import saving
from asset_manager.storage.atomic import write_atomically
from asset_manager.storage.reading import changes_on_disk, read_pack
from asset_manager.storage.saving import ConflictError, PackSave, save_pack
from tests.builders import group, item, manifest, picture, sprite, write_pack

LAMP = manifest("LAMP", group("state", sprite("LAMP_ON", state="on"), sprite("LAMP_OFF", state="off")))


class Killed(BaseException):
    pass


def sample(root):
    write_pack(root, LAMP, manifest("GROWS"), manifest("GONE"), manifest("OLD"), manifest("SAME"))
    for folder in ("GONE", "OLD"):
        (root / "assets/furniture" / folder / "source.ase").write_bytes(b"layers")
    return read_pack(root / "assets")


def edited(pack):
    """Two sprites repainted, one resized, an item added, one deleted, one renamed, and a character."""
    red = Blob.of_image(picture(colour=(255, 0, 0, 255)))
    lamp = pack.items["LAMP"].with_files({"LAMP_ON.png": red, "LAMP_OFF.png": red})
    grows = pack.items["GROWS"].with_files({"GROWS.png": Blob.of_image(picture(32, 32))})
    grows = grows.with_manifest(grows.manifest.with_(width=32, height=32))
    renamed = Item("RENAMED", pack.items["OLD"].files)
    pack = pack.with_items(lamp, grows, renamed, item(manifest("NEW")), without=["GONE", "OLD"])
    return pack.with_files({"characters/char_0.png": Blob.of_image(picture(112, 96))})


def shown(pack):
    """What Pixel Agents would show of each folder that has a manifest."""
    return {
        folder: each.cause
        or [(s.node.id, each.picture(s).size, each.picture(s).tobytes()) for s in each.sprites]
        for folder, each in pack.items.items()
        if "manifest.json" in each.files
    }


def files_in(root):
    return {
        path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("*") if path.is_file()
    }


@pytest.mark.parametrize(
    "failure", [OSError(errno.ENOSPC, "No space left"), Killed()], ids=["fails", "killed"]
)
def test_a_save_cut_off_at_any_write_leaves_every_item_whole(tmp_path, monkeypatch, failure):
    clean = sample(tmp_path / "clean")
    old, new = shown(clean), shown(edited(clean))
    save_pack(clean, edited(clean))
    for step in itertools.count():
        root = tmp_path / str(step)
        before = sample(root)
        after = edited(before)
        save, calls = PackSave(before, after), itertools.count()

        def failing(real, calls=calls, step=step):
            def call(*args, **keys):
                if next(calls) >= step:
                    raise failure
                return real(*args, **keys)

            return call

        with monkeypatch.context() as patch:
            for name in ("fsync", "replace", "unlink"):
                patch.setattr(os, name, failing(getattr(os, name)))
            try:
                save.run()
                break
            except (OSError, Killed):
                pass
        found = shown(read_pack(root / "assets"))
        for folder in old.keys() | new.keys():
            assert found.get(folder) in (old.get(folder), new.get(folder)), f"{folder} at step {step}"
        assert "OLD" in found or "RENAMED" in found
        if isinstance(failure, OSError):
            save_pack(save.on_disk, after)
            left = {name: data for name, data in files_in(root).items() if not name.endswith(".am-tmp")}
            assert left == files_in(tmp_path / "clean"), f"retry after step {step}"
    assert step > 40


def test_only_edited_files_are_written_and_unknown_ones_are_left_alone(tmp_path):
    before = sample(tmp_path)
    furniture = tmp_path / "assets/furniture"
    untouched = [path.stat().st_ino for path in sorted((furniture / "SAME").iterdir())]
    save_pack(before, after := edited(before))
    assert [path.stat().st_ino for path in sorted((furniture / "SAME").iterdir())] == untouched
    assert files_in(furniture / "GONE") == {"source.ase": b"layers"}
    assert (furniture / "RENAMED/source.ase").exists()
    assert not (furniture / "OLD").exists()
    assert changes_on_disk(after) == {}


def test_undoing_past_a_save_brings_back_art_that_was_never_shown(tmp_path):
    before = sample(tmp_path)
    original = files_in(tmp_path)
    save_pack(before, after := edited(before))
    save_pack(after, before)
    assert files_in(tmp_path) == original


def test_someone_elses_change_is_not_overwritten(tmp_path):
    before = sample(tmp_path)
    theirs = tmp_path / "assets/furniture/GROWS/manifest.json"
    theirs.write_text("{}")
    with pytest.raises(ConflictError, match="GROWS/manifest"):
        save_pack(before, edited(before))
    assert theirs.read_text() == "{}"


def test_a_rename_of_letter_case_keeps_the_art_where_case_is_ignored(tmp_path, monkeypatch):
    before = read_pack(write_pack(tmp_path, manifest("bin")) / "assets")
    files = before.items["bin"].files
    art = files["bin.png"].data
    renamed = Item("BIN", {"manifest.json": Blob.of_json(manifest("BIN")), "BIN.png": files["bin.png"]})
    monkeypatch.setattr(saving, "_is_one_file", lambda first, second: True)
    monkeypatch.setattr(
        Path, "unlink", lambda path, **keys: path.name.startswith(".") or pytest.fail(str(path))
    )
    save_pack(before, before.with_items(renamed, without=["bin"]))
    assert sorted(files_in(tmp_path)) == [
        "assets/furniture/BIN/BIN.png",
        "assets/furniture/BIN/manifest.json",
    ]
    assert (tmp_path / "assets/furniture/BIN/BIN.png").read_bytes() == art


@pytest.mark.skipif(os.name == "nt", reason="links and modes differ")
def test_a_write_goes_through_a_link_and_keeps_the_mode(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    real.write_text("old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "new", 0o640)


def test_an_older_value_does_not_put_back_older_source_art(tmp_path):
    older = sample(tmp_path)
    name = "furniture/OLD/source.ase"
    assert older.file(name).data == b"layers"
    (older.assets / name).write_bytes(b"more layers")
    save_pack(older.with_files(changes_on_disk(older)), older)
    assert (older.assets / name).read_bytes() == b"more layers"


def test_art_under_another_ending_is_saved(tmp_path):
    pack = read_pack(write_pack(tmp_path, manifest("BIN", sprite("BIN", file="bin.img"))) / "assets")
    art = Blob.of_image(picture(colour=(255, 0, 0, 255)))
    save_pack(pack, pack.with_files({"furniture/BIN/bin.img": art}))
    assert (pack.assets / "furniture/BIN/bin.img").read_bytes() == art.data
