"""The problems that one furniture folder has by itself."""

from collections.abc import Iterator
from functools import partial
from weakref import WeakKeyDictionary

from asset_manager.blobs import Unreadable
from asset_manager.checks.fixes import in_manifest, move_file, repair_json, wrong_encoding
from asset_manager.checks.keys import check_keys
from asset_manager.checks.problem import Code, Fix, Problem, join_names, sentence
from asset_manager.checks.roles import check_roles
from asset_manager.checks.sprites import check_sprite
from asset_manager.furniture.item import MANIFEST, Item
from asset_manager.jsontext import is_plain_utf8
from asset_manager.packs.pack import FURNITURE

_known: WeakKeyDictionary[Item, tuple[Problem, ...]] = WeakKeyDictionary()


def check_item(item: Item) -> tuple[Problem, ...]:
    """An item never changes, so it is checked only once."""
    if item not in _known:
        _known[item] = tuple(_problems(item))
    return _known[item]


def unreadable(path: str, blob: Unreadable, code: Code = "unreadable") -> Problem:
    remedy = "Give yourself the right to read it; if it is a link, mend or remove it."
    return Problem(code, f"{path} cannot be read ({blob.reason}).", remedy, path)


def _problems(item: Item) -> Iterator[Problem]:
    folder = f"{FURNITURE}/{item.folder}"
    if isinstance(blob := item.files.get(MANIFEST), Unreadable):
        yield unreadable(folder, blob)
        return
    for name, blob in item.files.items():
        if isinstance(blob, Unreadable):
            yield unreadable(f"{folder}/{name}", blob, "unreadable-extra")
    if MANIFEST not in item.files:
        yield from _without_manifest(item)
    elif item.manifest and not is_plain_utf8(item.files[MANIFEST].data):
        yield wrong_encoding(f"{FURNITURE}/{item.folder}/{MANIFEST}")
    elif item.error:
        fix = repair_json(item)
        remedy = f"Correct {MANIFEST}{'' if fix else ' in a text editor'}; until then the item is left out."
        yield in_manifest(item, "manifest-invalid", sentence(item.error), remedy, fix=fix)
    else:
        problems = [problem for sprite in item.sprites for problem in check_sprite(item, sprite)]
        problems += check_keys(item)
        yield from problems
        # A skipped sprite or a misspelt role would come back here as several further faults.
        if not item.cause and not any(p.code in ("member-invalid", "unknown-value") for p in problems):
            yield from check_roles(item)


def _without_manifest(item: Item) -> Iterator[Problem]:
    folder = f"{FURNITURE}/{item.folder}"
    nested = [name.removesuffix(f"/{MANIFEST}") for name in item.files if name.endswith(f"/{MANIFEST}")]
    for inner in nested:
        target = f"{FURNITURE}/{inner.rpartition('/')[2]}"
        moves = {
            f"{folder}/{name}": target + name.removeprefix(inner)
            for name in item.files
            if name.startswith(f"{inner}/")
        }
        yield Problem(
            "manifest-misplaced",
            f"{inner} lies inside the folder {item.folder}, where Pixel Agents does not look.",
            f"Move it to {target}.",
            f"{folder}/{inner}/{MANIFEST}",
            fix=Fix("Move it up", partial(move_file, moves=moves)),
        )
    if misnamed := next((name for name in item.files if name.lower() == MANIFEST), None):
        yield Problem(
            "manifest-missing",
            f"{misnamed} is not found on Linux, where letter case counts.",
            f"Rename it to {MANIFEST}.",
            f"{folder}/{misnamed}",
        )
    elif not nested and not item.folder.startswith("."):
        yield Problem(
            "manifest-missing",
            f"The folder has no {MANIFEST}, so Pixel Agents skips {join_names(item.files, most=3)}.",
            f"Import the pictures as an item, or move the folder out of {FURNITURE}.",
            folder,
        )
