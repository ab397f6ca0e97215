"""What is wrong with an office's file, but no longer with the upgraded layout that we hold."""

import json
from collections.abc import Iterator
from functools import lru_cache

from asset_manager.checks.layouts import check_layout, low_revision
from asset_manager.checks.problem import Findings, Fix, Problem, join_names, sentence
from asset_manager.errors import AssetError
from asset_manager.jsontext import is_plain_utf8
from asset_manager.layout.file import OLD_TYPES, load_layout
from asset_manager.layout.model import Layout
from asset_manager.office.templates import needed_revision
from asset_manager.packs.library import Library

_REWRITE = "Click Upgrade the file in the editor and save, or run `asset-manager format` on it."
# An equal copy counts as an edit, so that Save writes the file again.
_UPGRADE = Fix("Upgrade the file", lambda layout: layout.model_copy())


def check_layout_file(data: bytes, library: Library) -> Findings:
    try:
        layout = load_layout(data)
    except AssetError as error:
        yield _unreadable_layout(str(error))
    else:
        yield from check_office(layout, data, library)


def _unreadable_layout(cause: str) -> Problem:
    remedy = "Correct it in a text editor; Pixel Agents cannot show this office."
    return Problem("layout-invalid", sentence(cause), remedy)


def check_office(layout: Layout, data: bytes | None, library: Library) -> Findings:
    """`data` is the file that `layout` was read from, unless saving would replace it anyway."""
    is_outdated = (layout.layout_revision or 0) < needed_revision(library)
    if is_outdated:
        yield low_revision(layout, library)
    if data is not None:
        yield from (p for p in _of_the_file(data) if not (is_outdated and p.code == "layout-revision"))
    yield None
    yield from check_layout(layout, library)


@lru_cache(maxsize=16)
def _of_the_file(data: bytes) -> tuple[Problem, ...]:
    return tuple(_upgrades(data))


def _upgrades(data: bytes) -> Iterator[Problem]:
    # The file has loaded once, so it needs no validating, which would take several times as long.
    raw = json.loads(data)
    if not is_plain_utf8(data):
        cause = "The file starts with a byte-order mark or is not UTF-8, so Pixel Agents cannot read it."
        yield Problem("encoding", cause, _REWRITE, fix=_UPGRADE)
    if not raw.get("layoutRevision"):
        cause = '"layoutRevision" is missing or 0, so the extension overwrites this office with its default.'
        yield Problem("layout-revision", cause, _REWRITE, fix=_UPGRADE)
    if (tints := raw.get("tileColors")) and len(tints) != len(raw["tiles"]):
        cause = f'"tileColors" has {len(tints)} values for {len(raw["tiles"])} tiles, so every tint is reset.'
        remedy = "Correct the list in a text editor to keep the tints; saving any edit resets them."
        yield Problem("layer-length", cause, remedy)
    if old := dict.fromkeys(placed["type"] for placed in raw["furniture"] if placed["type"] in OLD_TYPES):
        changes = join_names(f'"{name}" into {OLD_TYPES[name]}' for name in old)
        yield Problem(
            "old-type", f"Pixel Agents turns old types on loading: {changes}.", _REWRITE, fix=_UPGRADE
        )
