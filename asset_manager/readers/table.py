"""The one table of readers. Open, drop, paste, the file dialogs and the commands all ask here."""

import contextlib
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from asset_manager import limits
from asset_manager.blobs import read_bytes
from asset_manager.errors import AssetError, errors_named
from asset_manager.furniture.item import MANIFEST
from asset_manager.jsontext import parse_json
from asset_manager.layout.file import looks_like_layout
from asset_manager.readers import image, palette
from asset_manager.readers.aseprite import is_aseprite, read_aseprite
from asset_manager.readers.atlas import atlas_of, is_atlas, read_atlas
from asset_manager.readers.old_pack import CATALOG, catalog_in, is_old_catalog, listed_files
from asset_manager.readers.reader import Artwork, Content, Probe, Reader, natural_order
from asset_manager.readers.unsupported import unsupported_kind
from asset_manager.storage.reading import find_assets

_JSON = (".json",)
_FOLDER_DEPTH = 4

READERS = (
    Reader("an item's manifest", _JSON, Content.MANIFEST, lambda file: file.path.name == MANIFEST),
    Reader("a colour palette", palette.SUFFIXES, Content.PALETTE, palette.is_palette),
    Reader("an image", image.SUFFIXES, Content.ART, image.is_image, image.read_image),
    Reader("an Aseprite file", (".aseprite", ".ase"), Content.ART, is_aseprite, read_aseprite),
    Reader("a zip", (".zip",), Content.ARCHIVE, lambda file: file.suffix == ".zip"),
    Reader("a sprite sheet's JSON", _JSON, Content.ART, is_atlas, read_atlas),
    Reader("an office", _JSON, Content.OFFICE, lambda file: looks_like_layout(file.json)),
    Reader("an old pack's catalog", _JSON, Content.OLD_PACK, is_old_catalog),
    Reader("a project of the web tool", _JSON, Content.PROJECT, lambda file: "assets" in file.json),
)
"""The first row that recognises a file takes it."""


def reader_of(path: Path) -> Reader:
    """Raises AssetError, which says what the file is and what to do with it, if no row takes it."""
    file = Probe(path)
    if reader := _recognised(file):
        return reader
    if file.suffix in _JSON or file.head.lstrip().startswith(b"{"):
        parse_json(read_bytes(path))
    # A damaged file goes by its ending, since that reader can best say what is wrong with it.
    elif reader := next((row for row in READERS if file.suffix in row.suffixes), None):
        return reader
    *nouns, last = (row.noun for row in READERS)
    raise AssetError(f"it is not {', '.join(nouns)} or {last}")


def content_of(path: Path) -> Content:
    """Takes a folder too."""
    if not path.exists():
        raise AssetError("it does not exist")
    if not path.is_dir():
        return reader_of(path).yields
    if (path / MANIFEST).is_file():
        return Content.MANIFEST
    try:
        assets = find_assets(path)
    except AssetError:
        if any(is_art(file) for depth in ("*", "*/*") for file in path.glob(depth)):
            return Content.ART
        raise
    return Content.OLD_PACK if catalog_in(assets) else Content.PACK


def refuse_other_kinds(path: Path, wanted: Content) -> None:
    """Raises AssetError if the file is plainly something else. A damaged one is left to its own reader."""
    reader = _recognised(Probe(path)) if path.is_file() else None
    if reader and reader.yields is not wanted:
        noun = next(row.noun for row in READERS if row.yields is wanted)
        raise AssetError(f"it is {reader.noun}, not {noun}")


def preferred_file(path: Path) -> Path:
    """A sheet is best read through the JSON that describes it."""
    return (path.suffix.lower() in image.SUFFIXES and atlas_of(path)) or path


def read_artwork(path: Path) -> Artwork:
    """An AssetError names the file. A PNG palette is taken as the image that it also is."""
    with errors_named(path.name):
        if (reader := reader_of(path)).yields is Content.PALETTE and image.is_image(Probe(path)):
            return image.read_image(path)
        if reader.read is None:
            raise AssetError(f"it is {reader.noun}, not an image")
        return reader.read(path)


def suffixes_of(*contents: Content) -> tuple[str, ...]:
    return tuple(
        dict.fromkeys(suffix for row in READERS if row.yields in contents for suffix in row.suffixes)
    )


def file_filter(title: str, *contents: Content) -> str:
    """For a file dialog. Any file may be chosen, so that one that we do not read gets its explanation."""
    return f"{title} ({' '.join(f'*{suffix}' for suffix in suffixes_of(*contents))});;All files (*)"


def art_filter() -> str:
    return file_filter("Images and Aseprite files", Content.ART)


def art_files(paths: Iterable[Path]) -> list[Path]:
    """The files given, and the art in the folders given, with 2 sorted before 10."""
    found: dict[Path, None] = {}
    for given in paths:
        if not given.is_dir():
            found[given] = None
        for folder, inner, names in os.walk(given):
            is_deep = len(Path(folder).parts) - len(given.parts) >= _FOLDER_DEPTH
            inner[:] = [] if is_deep else [name for name in inner if not name.startswith((".", "__MACOSX"))]
            found |= dict.fromkeys(filter(is_art, (Path(folder, name) for name in names)))
            if len(found) > limits.PICTURES:
                raise AssetError(
                    f"That is more than {limits.PICTURES:,} images; import a part of them at a time."
                )
    return sorted(found, key=lambda path: natural_order(str(path)))


def without_listed_art(paths: Sequence[Path]) -> list[Path]:
    """Whoever selects all of an old pack's folder means its pictures once, as its catalog has them."""
    # What cannot be read here is refused, with its cause, when it is opened.
    with contextlib.suppress(AssetError, OSError):
        listed = {file for path in paths if path.name == CATALOG for file in listed_files(path)}
        holders, kept = listed.union(*(file.parents for file in listed)), []
        for path in paths:
            holds_listed = path.absolute() in holders
            kept += [f for f in art_files([path]) if f.absolute() not in listed] if holds_listed else [path]
        return kept
    return list(paths)


def _recognised(file: Probe) -> Reader | None:
    reader = next((row for row in READERS if row.recognises(file)), None)
    # Other programs' maps have "tiles" too, but only an office counts them in "cols".
    is_doubtful = reader is None or (reader.yields is Content.OFFICE and "cols" not in file.json)
    if is_doubtful and (other := unsupported_kind(file)):
        raise AssetError(f"it is {other.noun}, which Asset Manager does not read. {other.advice}")
    return reader


def is_art(path: Path) -> bool:
    """Judges by the ending where it can, so that a folder of thousands is quickly searched."""
    if path.name.startswith(".") or (suffix := path.suffix.lower()) not in suffixes_of(Content.ART):
        return False
    with contextlib.suppress(AssetError, OSError):
        return suffix not in _JSON or reader_of(path).yields is Content.ART
    return False
