"""Whatever is done to ids, and wherever a save is killed, each file stays in its item or in a backup."""

import itertools
import os
import random

import pytest

from asset_manager.blobs import Blob
from asset_manager.characters.sheets import add_pet, remove_sheet
from asset_manager.errors import AssetError
from asset_manager.item_edits.items import rename
from asset_manager.item_edits.transaction import Context, NodeRef
from asset_manager.item_edits.tree import delete, duplicate
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.storage.backups import list_backups
from asset_manager.storage.foreign_files import with_foreign_changes
from asset_manager.storage.reading import changes_on_disk, read_pack
from asset_manager.storage.saving import save_pack
from asset_manager.storage.snapshots import read_snapshot
from tests.builders import group, item, manifest, picture, sprite


class Killed(BaseException):
    pass


@pytest.fixture(autouse=True)
def without_flushing(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda file: None)


class User:
    """Edits one pack as the window does, and other files in it as other programs do."""

    def __init__(self, root):
        (root / "assets").mkdir(parents=True)
        self.furniture = root / "assets/furniture"
        self.saved = self.value = Pack(root / "assets")
        self._numbers = itertools.count(1)

    def edit(self, function, *args):
        context = Context(Library(Pack(self.furniture / "no base"), [self.value]), self.value, self.saved)
        self.value = function(context, *args).pack

    def add(self, name, states=()):
        members = [sprite(f"{name}_{state.upper()}", state=state) for state in states]
        self.value = self.value.with_items(item(manifest(name, group("state", *members) if states else None)))
        self.paint(name)

    def paint(self, name):
        pictures = [path for path in self.value.files_of(f"furniture/{name}") if path.endswith(".png")]
        colours = ((*divmod(next(self._numbers), 256), 7, 255) for _ in pictures)
        art = (Blob.of_image(picture(colour=colour)) for colour in colours)
        self.value = self.value.with_files(dict(zip(pictures, art, strict=True)))

    def duplicate(self, name):
        self.edit(duplicate, [NodeRef(name)])

    def delete(self, name):
        self.edit(delete, [NodeRef(name)])

    def rename(self, name, to):
        self.edit(rename, name, self.value.items[name].name, to)

    def swap(self, first, second):
        for name, to in ((first, "ASIDE"), (second, first), ("ASIDE", second)):
            self.rename(name, to)

    def write_outside(self, folder, name="source.aseprite"):
        data, path = b"layers %d" % next(self._numbers), self.furniture / folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
        changes = changes_on_disk(self.saved)
        self.value = with_foreign_changes(self.value, self.saved, changes)
        self.saved = self.saved.with_files(changes)
        return data

    def save(self, writes=None):
        """False if it was killed after so many writes. The next start then finds what is on disk."""
        calls = itertools.count()

        def dying(real):
            def call(*args, **keys):
                if writes is not None and next(calls) >= writes:
                    raise Killed
                return real(*args, **keys)

            return call

        try:
            with pytest.MonkeyPatch.context() as patch:
                for name in ("replace", "rename", "unlink", "rmdir"):
                    patch.setattr(os, name, dying(getattr(os, name)))
                save_pack(self.saved, self.value)
        except Killed:
            self.saved = self.value = read_pack(self.value.assets)
            return False
        self.saved = self.value
        return True

    def on_disk(self):
        paths = (path for path in self.furniture.rglob("*") if path.is_file() and path.suffix != ".am-tmp")
        return {path.relative_to(self.furniture).as_posix(): path.read_bytes() for path in paths}


def backed_up():
    return {blob.data for path in list_backups() for blob in read_snapshot(path).files.values()}


def pictures(pack):
    return {each.art(s).data for each in pack.items.values() if not each.cause for s in each.sprites}


def contents(pack):
    return {f"{each.folder}/{n}": blob.data for each in pack.items.values() for n, blob in each.files.items()}


@pytest.fixture
def user(tmp_path):
    return User(tmp_path)


def with_sources(user, *names):
    for name in names:
        user.add(name)
    user.save()
    return [user.write_outside(name) for name in names]


@pytest.mark.parametrize("saves_between", [False, True])
def test_a_copy_that_takes_a_deleted_items_id_keeps_its_own_source(user, saves_between):
    [old] = with_sources(user, "GLOBE")
    user.duplicate("GLOBE")
    user.save()
    new = user.write_outside("GLOBE_COPY")
    user.delete("GLOBE")
    if saves_between:
        user.save()
    user.rename("GLOBE_COPY", "GLOBE")
    user.save()
    assert user.on_disk() == contents(user.value)
    assert user.on_disk()["GLOBE/source.aseprite"] == new
    assert old in backed_up()


def test_a_copy_that_takes_the_id_brings_its_source_even_if_that_is_older(user):
    [old] = with_sources(user, "GLOBE")
    user.duplicate("GLOBE")
    user.save()
    new = user.write_outside("GLOBE")
    user.delete("GLOBE")
    user.rename("GLOBE_COPY", "GLOBE")
    user.save()
    assert user.on_disk()["GLOBE/source.aseprite"] == old
    assert new in backed_up()


def test_an_item_that_takes_a_deleted_items_id_does_not_get_its_source(user):
    user.add("B")
    [old] = with_sources(user, "A")
    user.delete("A")
    user.rename("B", "A")
    user.save()
    assert sorted(user.on_disk()) == ["A/A.png", "A/manifest.json"]
    assert old in backed_up()


@pytest.mark.parametrize("recovered", [False, True])
def test_swapped_ids_swap_the_sources(user, recovered):
    first, second = with_sources(user, "A", "B")
    user.swap("A", "B")
    if recovered:
        changes = user.value.changes_since(user.saved)
        user.value = user.saved.with_files({path: Blob(blob.data) for path, blob in changes.items()})
    user.save()
    assert [user.on_disk()[f"{name}/source.aseprite"] for name in "AB"] == [second, first]


@pytest.mark.parametrize("name", ["source.aseprite", "new.txt"])
def test_a_file_saved_outside_follows_an_unsaved_change_of_id(user, name):
    _, second = with_sources(user, "A", "B")
    user.swap("A", "B")
    newer = user.write_outside("A", name)
    user.save()
    assert user.on_disk() == contents(user.value)
    assert (user.on_disk()[f"B/{name}"], user.on_disk()["A/source.aseprite"]) == (newer, second)


def test_a_deleted_item_is_backed_up_with_its_source_but_a_repainted_one_without(user):
    deleted, repainted = with_sources(user, "A", "B")
    user.delete("A")
    user.paint("B")
    user.save()
    assert backed_up() & {deleted, repainted} == {deleted}


@pytest.mark.parametrize(
    "renames",
    ["A>A_OLD B>A", "B>B_OLD A>B", "A>X B>A X>B", "A>X B>A C>B X>C"],
    ids=["chain", "other way", "swap", "ring"],
)
def test_wherever_a_save_of_renames_is_killed_each_item_is_there_with_its_files(tmp_path, renames):
    def kept(pack):
        whole = (each for each in pack.items.values() if not each.cause)
        return {
            (each.name, each.art(each.sprites[0]).data, source.data)
            for each in whole
            if (source := each.files.get("source.aseprite"))
        }

    for writes in itertools.count():
        user = User(tmp_path / str(writes))
        with_sources(user, "A", "B", "C")
        wanted = kept(user.saved)
        for pair in renames.split():
            user.rename(*pair.split(">"))
        done = user.save(writes)
        assert wanted <= kept(read_pack(user.value.assets)), f"killed after {writes} writes"
        if done:
            break
    assert user.on_disk() == contents(user.value)


def edit_at_random(user, chance):
    free = [name for name in "ABCDE" if name not in user.value.items]
    names = [name for name, each in user.value.items.items() if not each.cause and each.id == name]
    action = chance.choice(["add", "duplicate", "rename", "rename", "swap", "delete", "paint", "foreign"])
    before = user.value
    try:
        if action == "foreign" and user.saved.items:
            name = chance.choice(["source.aseprite", "source.aseprite", "notes.txt", "drafts/old.psd"])
            user.write_outside(chance.choice(list(user.saved.items)), name)
        elif free and (action == "add" or not names):
            user.add(chance.choice(free), chance.choice([(), ("on", "off")]))
        elif action == "rename" and free:
            user.rename(chance.choice(names), chance.choice(free))
        elif action == "swap" and len(names) > 1:
            user.swap(*chance.sample(names, 2))
        elif action in ("duplicate", "delete", "paint") and names:
            getattr(user, action)(chance.choice(names))
    except AssetError:
        # An id may be taken by what a killed save left behind.
        user.value = before


@pytest.mark.parametrize("seed", range(25))
def test_random_edits_and_killed_saves_lose_no_byte(user, seed):
    chance = random.Random(seed)
    with_sources(user, "A", "B", "C")
    for _ in range(6):
        for _ in range(chance.randint(1, 8)):
            edit_at_random(user, chance)
        had, wanted = user.on_disk(), contents(user.value)
        staying = pictures(user.saved) & pictures(user.value)
        done = user.save(chance.choice([None, chance.randrange(30)]))
        found = user.on_disk()
        assert set(had.values()) <= set(found.values()) | backed_up()
        moved = {data for path, data in had.items() if not path.endswith(".json")} & set(wanted.values())
        assert moved <= set(found.values())
        assert staying <= pictures(read_pack(user.value.assets))
        if done:
            assert wanted.items() <= found.items()
            user.saved = user.value = user.saved.with_files(changes_on_disk(user.saved))


def restart(user):
    user.saved = user.value = read_pack(user.value.assets)


@pytest.mark.parametrize("name", ["source.aseprite", "drafts/old.psd", ".drafts/old.psd"])
@pytest.mark.parametrize(
    "between", [[], [User.save], [User.save, restart]], ids=["at once", "saved", "later"]
)
@pytest.mark.parametrize("renamed", [False, True])
def test_what_a_deleted_item_left_goes_to_a_backup_and_not_to_its_successor(user, name, between, renamed):
    user.add("A")
    user.save()
    old = user.write_outside("A", name)
    user.delete("A")
    for step in between:
        step(user)
    user.add("B" if renamed else "A")
    if renamed:
        user.rename("B", "A")
    user.save()
    assert sorted(path.name for path in (user.furniture / "A").iterdir()) == ["A.png", "manifest.json"]
    assert read_snapshot(list_backups()[0]).files[f"furniture/A/{name}"].data == old


def test_a_deleted_item_that_undo_brings_back_keeps_all_that_it_left(user):
    with_sources(user, "A")
    user.write_outside("A", ".drafts/old.psd")
    had, before = user.on_disk(), user.value
    user.delete("A")
    user.save()
    user.value = before
    user.save()
    assert user.on_disk() == had


@pytest.mark.parametrize("saves_between", [False, True])
def test_a_new_item_keeps_the_left_file_that_it_was_imported_from(user, saves_between):
    [source] = with_sources(user, "A")
    user.delete("A")
    if saves_between:
        user.save()
    user.add("A")
    link = {"file": str((user.furniture / "A/source.aseprite").resolve()), "parts": {}, "digests": {}}
    record = Blob.of_json({"version": 1, "sources": [link]})
    user.value = user.value.with_files({"furniture/A/imported-from.json": record})
    user.save()
    assert user.on_disk()["A/source.aseprite"] == source


def test_a_file_that_was_saved_after_the_deletion_is_the_new_items(user):
    with_sources(user, "A")
    user.delete("A")
    user.save()
    newer = user.write_outside("A")
    user.add("A")
    user.save()
    assert user.on_disk()["A/source.aseprite"] == newer


@pytest.mark.parametrize("saves_between", [False, True])
def test_a_new_pet_does_not_get_a_deleted_pets_source(user, saves_between):
    def add_cat():
        user.value = add_pet(Library(user.value), user.value, "Cat", Blob.of_image(picture(96, 96))).pack
        user.save()

    user.add("A")
    add_cat()
    old = user.write_outside("../pets/cat")
    user.value = remove_sheet(user.value, "pets/cat/pet.png")
    if saves_between:
        user.save()
        user.saved = user.saved.with_files(changes_on_disk(user.saved))
    add_cat()
    assert sorted(os.listdir(user.value.assets / "pets/cat")) == ["manifest.json", "pet.png"]
    assert old in backed_up()
