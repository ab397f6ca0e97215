"""Commands that open, save and close."""

from asset_manager.office.templates import needed_revision
from ui.shell.commands.parts import WindowParts
from ui.shell.saving import choose_pack_folder, require_no_pack
from ui.state.documents import AnyDocument, PackDocument
from ui.state.refs import OfficeRef, PackRef
from ui.widgets.commands import EXPORTS, Command
from ui.widgets.dialogs import choose_files, choose_folder
from ui.widgets.editor import Editor


class FileCommands:
    """The commands that open, save and close."""

    def __init__(self, parts: WindowParts) -> None:
        self._parts, self._window = parts, parts.window
        self._workspace, self._tabs = parts.workspace, parts.tabs

    def rows(self) -> list[Command]:
        save, close, export = "File/save", "File/close", "File/export"
        return [
            Command("new-pack", "New &pack…", self._new_pack, "Ctrl+Shift+N", "pack", "File/new"),
            Command("open", "&Open…", self._open_files, "Ctrl+O", "open", "File/open", toolbar=True),
            Command("open-pack", "Open pac&k…", self._open_pack, "Ctrl+Shift+O", group="File/open"),
            Command("save", "&Save", self._save, "Ctrl+S", "save", save, toolbar=True),
            Command(
                "save-as",
                "Save &as…",
                self._save_as,
                "Ctrl+Shift+S",
                group=save,
                enabled=self._current_document,
            ),
            Command("save-all", "Save a&ll", self._save_all, group=save, enabled=self._modified),
            Command("earlier-versions", "Earlier &versions…", self._restore_backup, group=save),
            Command(
                "export",
                "&Export picture…",
                self._export,
                "Ctrl+E",
                "export",
                export,
                enabled=self._exports,
                submenu=EXPORTS,
            ),
            Command(
                "close-tab", "&Close tab", self._close_tab, "Ctrl+W", group=close, enabled=self._tabs.count
            ),
            Command("quit", "&Quit", self._window.close, "Ctrl+Q", group=close),
            Command(
                "close-pack",
                "Close pac&k",
                self._close_pack,
                group="Library/pack",
                enabled=self._selected_pack,
                local=True,
            ),
        ]

    def _modified(self) -> list[AnyDocument]:
        return [document for document in self._workspace.documents if document.modified]

    def _current_document(self) -> AnyDocument | None:
        """What Save as saves: a selected pack, else what the tab in front edits."""
        ref = next(iter(self._workspace.selected(PackRef)), self._workspace.front)
        return ref.document if ref and not ref.document.locked else None

    def _save(self) -> None:
        """An office may use what is new in the packs, so they are saved with it."""
        workspace = self._workspace
        packs = [document for document in self._modified() if isinstance(document, PackDocument)]
        front = workspace.front.document if isinstance(workspace.front, OfficeRef) else None
        # An untouched new office is no reason to ask for a file name while saving a pack.
        offices = [front] if front and (front.needs_saving or not (front.path or packs)) else []
        if packs or offices:
            workspace.save([*packs, *offices])
        elif self._modified():
            workspace.report("Only other offices have unsaved edits: see File › Save all.")
        else:
            workspace.report("Everything is saved.")
        if front and front.path and (front.value.layout_revision or 0) < needed_revision(workspace.library):
            workspace.refuse("This Pixel Agents overwrites an office of so low a revision. See Problems.")

    def _save_all(self) -> None:
        self._workspace.save([each for each in self._workspace.documents if each.needs_saving])

    def _save_as(self) -> None:
        if document := self._current_document():
            self._parts.saver.save(document, elsewhere=True)

    def _new_pack(self) -> None:
        if assets := choose_pack_folder(self._window, "New pack", "My pack"):
            require_no_pack(assets)
            (assets / "furniture").mkdir(parents=True, exist_ok=True)
            self._parts.opener.open([assets])

    def _open_files(self) -> None:
        from asset_manager.readers.reader import Content
        from asset_manager.readers.table import file_filter

        filters = file_filter("Offices, manifests, art, palettes and zips", *Content)
        self._parts.opener.open(choose_files(self._window, "Open", filters))

    def _open_pack(self) -> None:
        if folder := choose_folder(self._window, "Open a pack's folder"):
            self._parts.opener.open([folder])

    def _selected_pack(self) -> PackDocument | None:
        selected = (ref.document for ref in self._workspace.selected(PackRef))
        return next((pack for pack in selected if pack in self._workspace.packs), None)

    def _close_pack(self) -> None:
        if (pack := self._selected_pack()) and self._parts.saver.may_close(pack):
            self._workspace.close(pack)

    def _close_tab(self) -> None:
        self._tabs.close_tab(self._tabs.currentIndex())

    def _restore_backup(self) -> None:
        from ui.shell.backups import restore_backup

        restore_backup(self._window, self._workspace, self._parts.opener)

    def _exports(self) -> bool:
        editor = self._tabs.editor
        return editor is not None and type(editor).export is not Editor.export

    def _export(self) -> None:
        if editor := self._tabs.editor:
            editor.export()
