"""The public Python API. Everything else in the package may change between releases."""

import os
from collections.abc import Iterable
from pathlib import Path

from PIL.Image import Image

from asset_manager.blobs import read_bytes
from asset_manager.errors import AssetError, errors_named
from asset_manager.layout.file import dump_layout, load_layout
from asset_manager.layout.model import Layout
from asset_manager.office.render import render_still
from asset_manager.packs.library import Library
from asset_manager.readers.reader import Content
from asset_manager.readers.table import refuse_other_kinds
from asset_manager.storage.atomic import write_atomically
from asset_manager.storage.extras import with_extras, with_extras_for
from asset_manager.storage.installs import default_base
from asset_manager.storage.reading import find_assets, read_pack

__all__ = ["AssetError", "open_library", "read_layout", "render", "write_layout"]

_Path = str | os.PathLike[str]


def open_library(base: _Path | None = None, packs: Iterable[_Path] = (), *, extras: bool = False) -> Library:
    """The base and the packs in order. Without `base`: an installed Pixel Agents, else the built-in art."""
    folders = dict.fromkeys(find_assets(Path(path)) for path in (base or default_base(), *packs))
    first, *rest = map(read_pack, folders)
    library = Library(first, rest)
    return with_extras(library) if extras else library


def read_layout(path: _Path) -> Layout:
    """The office in a file, upgraded if it is old."""
    with errors_named(path):
        refuse_other_kinds(Path(path), Content.OFFICE)
        return load_layout(read_bytes(path))


def write_layout(layout: Layout, path: _Path) -> None:
    write_atomically(Path(path), dump_layout(layout))


def render(layout: Layout, library: Library, agents: int | None = 0) -> Image:
    """The office as Pixel Agents draws it, with agents on the first seats; None fills them all."""
    return render_still(layout, with_extras_for(layout, library), agents)
