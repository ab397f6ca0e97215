"""Opening whatever a path holds. Nothing that is open is ever replaced."""

import gc
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from asset_manager.blobs import read_bytes
from asset_manager.errors import AssetError, cause_of
from asset_manager.furniture.item import MANIFEST
from asset_manager.layout.file import load_layout
from asset_manager.packs.library import PET_SHEET
from asset_manager.packs.pack import FURNITURE, Pack, split_item_path
from asset_manager.storage.extras import installed_extras_assets
from asset_manager.storage.file_names import is_same_place, resolve_folder
from asset_manager.storage.reading import find_assets, read_pack
from ui.state.documents import OfficeDocument, PackDocument
from ui.state.refs import FileRef, ItemRef, OfficeRef, PackRef
from ui.state.workspace import Workspace
from ui.widgets.dialogs import tell
from ui.widgets.missing_pack import offer_pack_around
from ui.widgets.tasks import run_task

_RECENT = 12
_LARGE_PACK = 500


def note_recent(workspace: Workspace, path: Path) -> None:
    others = (each for each in workspace.settings.value.recent if each != str(path))
    workspace.settings.update(recent=(str(path), *others)[:_RECENT])


class Opener:
    """Opens packs, offices and other files in the workspace."""

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        self._parent, self._workspace = parent, workspace

    def open(self, paths: Sequence[Path]) -> None:
        """Opens all that it can, and then says what it could not."""
        if len(paths) > 1:
            from asset_manager.readers.table import without_listed_art

            paths = without_listed_art(paths)
        images, failures, offices_before = [], [], list(self._workspace.offices)
        for path in paths:
            try:
                if not self._open_one(path.absolute()):
                    images.append(path)
            except (AssetError, OSError) as error:
                failures.append(f"{path.name} cannot be opened: {cause_of(error)}")
        if images:
            from ui.importing.opening import open_images

            try:
                open_images(self._parent, self._workspace, images)
            except (AssetError, OSError) as error:
                failures.append(cause_of(error))
        if failures:
            tell(self._parent, "\n\n".join(failures), failure=True)
        for office in self._workspace.offices:
            if office not in offices_before:
                offer_pack_around(self._parent, self._workspace, office)

    def pack(self, assets: Path) -> PackDocument | None:
        """None if the user cancels. Opening the base as a pack makes it editable."""
        workspace = self._workspace
        if workspace.extras and assets == installed_extras_assets():
            # Use in Pixel Agents overwrites that copy, so edits to it would be lost.
            return workspace.extras
        document = next((pack for pack in workspace.all_packs if pack.path == assets), None)
        if document is None:
            title = f"Opening {Pack(assets).root.name}"
            if (pack := run_task(self._parent, title, lambda progress: read_pack(assets, progress))) is None:
                return None
            if len(pack.items) > _LARGE_PACK:
                # Or each full garbage collection would walk through it, and freeze the window for a moment.
                gc.freeze()
            workspace.add_pack(document := PackDocument(pack))
        elif document.locked:
            document.locked = False
            workspace.refresh()
        note_recent(workspace, document.value.root if assets.exists() else assets.parent)
        return document

    def office(self, path: Path) -> OfficeDocument:
        workspace, path = self._workspace, resolve_folder(path)
        document = next((office for office in workspace.offices if is_same_place(office.path, path)), None)
        if document is None:
            data = read_bytes(path)
            document = OfficeDocument(load_layout(data), path)
            document.disk_bytes = data
            workspace.add_office(document)
        elif path.is_symlink():
            # It is the link that Pixel Agents reads, and may replace.
            document.path = path
            workspace.refresh()
        workspace.show(OfficeRef(document))
        note_recent(workspace, path)
        return document

    def show_file(self, pack: PackDocument, name: str) -> bool:
        """Opens the item or the sheet that a path within `assets` belongs to, if there is one."""
        from asset_manager.readers.image import SUFFIXES

        inside = split_item_path(name)
        ref = ItemRef(pack, inside[0]) if inside else FileRef(pack, name)
        is_sheet = not name.startswith(FURNITURE) and Path(name).suffix.lower() in SUFFIXES
        if not (ref.exists and (inside or is_sheet)):
            return False
        self._workspace.select(ref)
        self._workspace.show(ref)
        return True

    def _open_one(self, path: Path) -> bool:
        """False for loose art, which is imported together."""
        from asset_manager.readers.image import SUFFIXES
        from asset_manager.readers.reader import Content
        from asset_manager.readers.table import content_of

        match content_of(path):
            case Content.ART:
                # An Aseprite file is imported even from within a pack, where only images have a tab.
                return path.suffix.lower() in SUFFIXES and self._show_inside_open_pack(path.resolve())
            case Content.PALETTE:
                from ui.pixels.palettes import load_palette

                load_palette(self._workspace, path)
            case Content.OFFICE:
                self.office(path)
            case Content.PACK:
                if document := self.pack(find_assets(path)):
                    self._workspace.select(PackRef(document))
            case Content.MANIFEST:
                self._open_manifest((path / MANIFEST if path.is_dir() else path).resolve())
            case Content.ARCHIVE:
                from ui.sharing.opening import open_zip

                open_zip(self._parent, self._workspace, path)
            case Content.PROJECT:
                from ui.sheet.opening import open_project

                open_project(self._parent, self._workspace, path)
            case Content.OLD_PACK:
                from ui.importing.opening import open_old_pack

                open_old_pack(self._parent, self._workspace, path)
        return True

    def _open_manifest(self, path: Path) -> None:
        kind = path.parent.parent
        if kind.name not in (FURNITURE, "pets"):
            raise AssetError(
                "it is in no pack. Move its folder into a pack's assets/furniture, and open that."
            )
        if self.pack(kind.parent):
            self._show_inside_open_pack(path if kind.name == FURNITURE else path.with_name(PET_SHEET))

    def _show_inside_open_pack(self, path: Path) -> bool:
        return any(
            self.show_file(pack, path.relative_to(pack.path).as_posix())
            for pack in self._workspace.all_packs
            if pack.path and path.is_relative_to(pack.path)
        )
