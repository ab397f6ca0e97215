"""Unpacking someone else's zip into a new folder, and nowhere else."""

import io
import os
import re
import shutil
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from asset_manager import limits
from asset_manager.art.characters import WIDE_SHEET_SIZE
from asset_manager.blobs import read_bytes
from asset_manager.characters.kinds import CHARACTER, PET
from asset_manager.characters.sheets import character_path, pet_path
from asset_manager.characters.sidecar import Sidecar, sidecar_path
from asset_manager.errors import AssetError
from asset_manager.furniture.ids import folded, id_error, safe_id, unique_id
from asset_manager.furniture.item import MANIFEST
from asset_manager.jsontext import dump_json, parse_json
from asset_manager.layout.file import looks_like_layout
from asset_manager.packs.library import PetManifest
from asset_manager.packs.pack import FURNITURE
from asset_manager.png import png_size
from asset_manager.sharing.zip_names import entry_names
from asset_manager.storage.atomic import TEMPORARY_SUFFIX, retry_while_in_use
from asset_manager.storage.file_names import is_litter

_ENTRY_MARK = b"PK\x01\x02"
_ENCRYPTED = 0x1
# Python unpacks the other methods without a bound on memory.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ART = (FURNITURE, "characters", "pets")
# Besides control characters, what Windows reads as a drive, a stream or a wildcard.
_UNSAFE = re.compile(r'[\x00-\x1f:*?"<>|]')


class SharedZip:
    """A zip of packs or offices, checked before anything is unpacked."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with self._reading():
            data = read_bytes(path)
            # Counted in the raw bytes, since parsing millions of entries would take minutes.
            if data.count(_ENTRY_MARK) > limits.ZIP_ENTRIES:
                raise AssetError(f"it has more than the limit of {limits.ZIP_ENTRIES:,} entries")
            self._zip = zipfile.ZipFile(io.BytesIO(data))
            entries = self._zip.infolist()
            if sum(entry.file_size for entry in entries) > limits.ZIP_UNPACKED_BYTES:
                most = limits.ZIP_UNPACKED_BYTES // limits.MIB
                raise AssetError(f"it unpacks to more than the limit of {most:,} MiB")
            self._files = _arranged(_safe_files(entries, entry_names(entries, self._manifests())))
            self._written: dict[str, bytes] = {}
            self._place_lone_sheet()
            self._packs = sorted({root for name in self._files if (root := _assets_of(name))})
            self._offices = [name for name in self._files if self._is_office(name)]
            if not self._packs and not self._offices:
                raise AssetError("it holds neither a pack nor an office")

    def unpack(self, parent: Path, progress: Callable[[int, int], None] | None = None) -> list[Path]:
        """Into a new folder named after the zip, whole or not at all. Returns its packs, then its offices."""
        stem = self._path.stem.strip(". ") or "Unpacked"
        target = parent / unique_id(stem, lambda name: os.path.lexists(parent / name))
        partial = parent / f".{os.urandom(6).hex()}{TEMPORARY_SUFFIX}"
        partial.mkdir()
        try:
            with self._reading():
                for done, (name, entry) in enumerate(self._files.items()):
                    if progress:
                        progress(done, len(self._files))
                    (partial / name).parent.mkdir(parents=True, exist_ok=True)
                    with self._zip.open(entry) as source, open(partial / name, "xb") as file:
                        shutil.copyfileobj(source, file)
            for place, data in self._written.items():
                (partial / place).write_bytes(data)
            retry_while_in_use(lambda: partial.rename(target))
        finally:
            shutil.rmtree(partial, ignore_errors=True)
        return [target / name for name in (*self._packs, *self._offices)]

    def _place_lone_sheet(self) -> None:
        """Pixel Index takes a character or a pet as one picture beside a manifest of `id` and `name`."""
        manifests = [name for name in self._files if name.name == MANIFEST]
        pictures = [name for name in self._files if name.suffix.lower() == ".png"]
        if not (len(manifests) == len(pictures) == 1 and manifests[0].parent == pictures[0].parent):
            return
        try:
            about = PetManifest.from_json(parse_json(self._start_of(manifests[0])))
            size = png_size(self._start_of(pictures[0]))
        except AssetError:
            return
        if "type" in about.unknown or manifests[0].parts[:2] != ("assets", FURNITURE):
            return
        if size == PET.size:
            sheet = PurePosixPath("assets", pet_path(safe_id(about.id)))
            self._files[sheet.with_name(MANIFEST)] = self._files.pop(manifests[0])
        elif size in (CHARACTER.size, WIDE_SHEET_SIZE):
            sheet = PurePosixPath("assets", character_path(0))
            sidecar = Sidecar.new(name=about.name)
            self._written[sidecar_path(str(sheet))] = dump_json(sidecar.to_json())
            del self._files[manifests[0]]
        else:
            return
        self._files[sheet] = self._files.pop(pictures[0])

    def _start_of(self, name: PurePosixPath) -> bytes:
        with self._zip.open(self._files[name]) as file:
            return file.read(limits.JSON_BYTES)

    def _manifests(self) -> Iterator[bytes]:
        for entry in self._zip.infolist():
            is_plain = entry.compress_type in _METHODS and not entry.flag_bits & _ENCRYPTED
            if is_plain and entry.filename.endswith(MANIFEST):
                with self._zip.open(entry) as file:
                    yield file.read(limits.JSON_BYTES)

    def _is_office(self, name: PurePosixPath) -> bool:
        entry = self._files[name]
        if name.suffix.lower() != ".json" or _assets_of(name) or entry.file_size > limits.JSON_BYTES:
            return False
        data = self._start_of(name)
        try:
            return b'"tiles"' in data and looks_like_layout(parse_json(data))
        except AssetError:
            return False

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except AssetError as error:
            raise AssetError(f"{self._path.name} is not opened: {error}.") from error
        except (
            zipfile.BadZipFile,
            zlib.error,
            EOFError,
            ValueError,
            OverflowError,
            NotImplementedError,
        ) as error:
            raise AssetError(f"{self._path.name} is damaged, or not a zip file ({error}).") from error


def _safe_files(
    entries: Iterable[zipfile.ZipInfo], names: Iterable[str]
) -> dict[PurePosixPath, zipfile.ZipInfo]:
    files: dict[PurePosixPath, zipfile.ZipInfo] = {}
    seen: set[str] = set()
    for entry, text in zip(entries, names, strict=True):
        name = PurePosixPath(text)
        if name.is_absolute() or ".." in name.parts:
            raise AssetError(f"{text!r} would be written outside the chosen folder")
        if text.endswith("/") or not name.parts or is_litter(text):
            continue
        if len(name.parts) > limits.ZIP_DEPTH:
            raise AssetError(f"its folders are nested deeper than the limit of {limits.ZIP_DEPTH}")
        if any(map(is_unsafe_name, name.parts)):
            raise AssetError(f"{text!r} is not a safe file name")
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise AssetError(f"{text} is a link, which could lead outside the chosen folder")
        if entry.flag_bits & _ENCRYPTED:
            raise AssetError("it is protected by a password; unpack it first")
        if entry.compress_type not in _METHODS:
            raise AssetError(f"{text} is compressed in an unusual way; unpack the zip first")
        if folded(str(name)) in seen:
            raise AssetError(f"it holds {text} twice")
        seen.add(folded(str(name)))
        files[name] = entry
    return files


def is_unsafe_name(part: str) -> bool:
    """Whether Windows cannot give a file or folder this name."""
    stem = part.partition(".")[0].rstrip()
    is_device = len(stem) <= 4 and stem.isalnum() and id_error(stem)
    return bool(_UNSAFE.search(part) or is_device or not part.rstrip(". "))


def _assets_of(name: PurePosixPath) -> PurePosixPath | None:
    parts = name.parts
    ends = (end for end in range(1, len(parts) - 1) if parts[end - 1] == "assets" and parts[end] in _ART)
    return next((PurePosixPath(*parts[:end]) for end in ends), None)


def _arranged(files: dict[PurePosixPath, zipfile.ZipInfo]) -> dict[PurePosixPath, zipfile.ZipInfo]:
    """Drops a folder around everything, and gives bare `furniture` or item folders the place they need."""
    tops = {name.parts[0] if len(name.parts) > 1 else "" for name in files}
    top = tops.pop() if len(tops) == 1 else ""
    if top not in ("", "assets", *_ART) and PurePosixPath(top, MANIFEST) not in files:
        return _arranged({name.relative_to(top): entry for name, entry in files.items()})
    if any(map(_assets_of, files)):
        return files

    def placed(name: PurePosixPath) -> PurePosixPath:
        first = name.parts[0]
        if PurePosixPath(MANIFEST) in files:
            return PurePosixPath("assets", FURNITURE, "ITEM", name)
        if first in _ART and len(name.parts) > 1:
            return "assets" / name
        if PurePosixPath(first, MANIFEST) in files:
            return PurePosixPath(
                "assets", "pets" if PurePosixPath(first, "pet.png") in files else FURNITURE, name
            )
        return name

    return {placed(name): entry for name, entry in files.items()}
