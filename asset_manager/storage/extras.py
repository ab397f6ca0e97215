"""Extras, the furniture pack that comes with the editor. It loads after the base and before any pack."""

from functools import lru_cache
from pathlib import Path

from asset_manager.bundled import bundled
from asset_manager.layout.model import Layout
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.storage.reading import read_pack

EXTRAS_TITLE = "Extras"
EXTRA_PREFIX = "EXTRA_"


def extras_assets() -> Path:
    return (bundled("resources") / "extras" / "assets").resolve()


def installed_extras_assets() -> Path:
    """Where Pixel Agents loads extras from: among its own files, so that they outlive the editor."""
    return (Path.home() / ".pixel-agents" / "asset-manager-extras" / "assets").resolve()


def is_extras(pack: Pack) -> bool:
    return pack.assets == extras_assets()


def with_extras(library: Library) -> Library:
    if any(map(is_extras, library.packs)):
        return library
    return Library(library.base, [read_pack(extras_assets()), *library.packs])


@lru_cache(1)
def without_extras(library: Library) -> Library:
    """Kept, since each new library indexes all its packs again."""
    others = [pack for pack in library.packs if not is_extras(pack)]
    return library if len(others) == len(library.packs) else Library(library.base, others)


def missing_extras(layout: Layout, library: Library) -> set[str]:
    """The office's types that look like extras, and that the library lacks."""
    names = {placed.type for placed in layout.furniture if placed.type.startswith(EXTRA_PREFIX)}
    return {name for name in names if not library.catalog.get(name)}


def with_extras_for(layout: Layout, library: Library) -> Library:
    """Adds Extras only if the office needs it."""
    return with_extras(library) if missing_extras(layout, library) else library
