"""The window's own rows in the table of commands."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from asset_manager import __version__
from asset_manager.storage.installs import default_base
from ui.shell.base_art import BaseDialog, locked_base
from ui.shell.opening import IMAGE_SUFFIXES
from ui.shell.saving import choose_pack_folder, require_no_pack
from ui.shell.theme import THEMES, apply_theme
from ui.state.documents import AnyDocument, PackDocument
from ui.state.refs import FileRef, ItemRef, OfficeRef, PackRef, Ref
from ui.widgets.commands import Command
from ui.widgets.dialogs import APP_NAME, choose_files, choose_folder, run, tell
from ui.widgets.editor import Editor

if TYPE_CHECKING:
    from ui.shell.window import MainWindow

_OPENABLE = f"Offices, manifests, images and zips (*.json *.zip *{' *'.join(IMAGE_SUFFIXES)});;All files (*)"


class WindowCommands:
    def __init__(self, window: "MainWindow") -> None:
        self._window, self._workspace = window, window.workspace

    def rows(self) -> list[Command]:
        return [*self._file_rows(), *self._edit_rows(), *self._library_rows(), *self._view_rows()]

    def _file_rows(self) -> list[Command]:
        window, workspace, tabs = self._window, self._workspace, self._window.tabs
        return [
            Command("new-pack", "New &pack…", self._new_pack, "Ctrl+Shift+N", "pack", "File/new"),
            Command("open", "&Open…", self._open_files, "Ctrl+O", "open", "File/open", toolbar=True),
            Command("open-pack", "Open pac&k…", self._open_pack, "Ctrl+Shift+O", group="File/open"),
            Command("save", "&Save", self._save, "Ctrl+S", "save", "File/save", toolbar=True),
            Command(
                "save-as",
                "Save &as…",
                self._save_as,
                "Ctrl+Shift+S",
                group="File/save",
                enabled=self._in_hand,
            ),
            Command(
                "save-all",
                "Save a&ll",
                lambda: workspace.save(self._modified()),
                group="File/save",
                enabled=self._modified,
            ),
            Command("earlier-versions", "Earlier &versions…", self._earlier_versions, group="File/save"),
            Command(
                "export",
                "&Export picture…",
                self._export,
                "Ctrl+E",
                "export",
                "File/export",
                enabled=self._exports,
            ),
            Command(
                "close-tab",
                "&Close tab",
                lambda: tabs.close_tab(tabs.currentIndex()),
                "Ctrl+W",
                group="File/close",
                enabled=tabs.count,
            ),
            Command("quit", "&Quit", window.close, "Ctrl+Q", group="File/close"),
        ]

    def _edit_rows(self) -> list[Command]:
        workspace, history = self._workspace, self._workspace.history
        return [
            Command(
                "undo", "&Undo", workspace.undo, "Ctrl+Z", "undo", "Edit/undo", True, lambda: history.to_undo
            ),
            Command(
                "redo",
                "&Redo",
                workspace.redo,
                "Ctrl+Shift+Z; Ctrl+Y",
                "redo",
                "Edit/undo",
                True,
                lambda: history.to_redo,
            ),
            Command("search", "&Search the Library", self._search, "Ctrl+F", "search", "Edit/find"),
            Command("find", "&Find a command or an item…", self._find, "Ctrl+Shift+P", group="Edit/find"),
        ]

    def _library_rows(self) -> list[Command]:
        workspace = self._workspace
        return [
            Command(
                "open-row",
                "&Open in its editor",
                lambda: workspace.show(workspace.selection[0]),
                group="Library/open",
                enabled=lambda: workspace.selected(ItemRef) or workspace.selected(FileRef),
                local=True,
            ),
            Command(
                "place-row",
                "&Place in the office",
                self._place,
                "Ctrl+Return",
                group="Library/open",
                enabled=lambda: workspace.offices and workspace.selected(ItemRef),
                local=True,
            ),
            Command(
                "close-pack",
                "C&lose pack",
                self._close_pack,
                group="Library/pack",
                enabled=self._closable_pack,
                local=True,
            ),
            Command("choose-base", "Choose the &base art…", self.choose_base, group="Library/pack"),
            Command(
                "copy-base",
                "Make an editable copy of the base…",
                self.copy_base,
                group="Library/pack",
                enabled=lambda: workspace.base.locked,
            ),
        ]

    def _view_rows(self) -> list[Command]:
        window, settings = self._window, self._workspace.settings
        zooms = (
            ("zoom-in", "Zoom &in", "Ctrl++; Ctrl+=", 1),
            ("zoom-out", "Zoom &out", "Ctrl+-", -1),
            ("zoom-fit", "Zoom to &fit", "Ctrl+0", 0),
        )
        return [
            *(
                Command(
                    name,
                    text,
                    partial(self._zoom, steps),
                    keys,
                    group="View/zoom",
                    enabled=lambda: window.view,
                )
                for name, text, keys, steps in zooms
            ),
            Command("next-tab", "&Next tab", partial(self._turn_tab, 1), "Ctrl+Tab", group="View/tabs"),
            Command(
                "previous-tab",
                "&Previous tab",
                partial(self._turn_tab, -1),
                "Ctrl+Shift+Tab",
                group="View/tabs",
            ),
            *(
                Command(
                    f"dock-{title.lower()}",
                    f"{title} panel",
                    partial(window.docks.toggle, title),
                    f"Alt+{number}",
                    group="View/docks",
                    checked=partial(window.docks.is_shown, title),
                )
                for number, title in enumerate(window.docks.by_title, 1)
            ),
            Command("reset-docks", "&Reset panels", window.docks.arrange, group="View/docks"),
            *(
                Command(
                    f"theme-{name}",
                    f"{name.title()} colours",
                    partial(self._theme, name),
                    group="View/theme",
                    checked=partial(lambda name: settings.get("theme", "system") == name, name),
                )
                for name in THEMES
            ),
            Command("shortcuts", "&Keyboard shortcuts", self._shortcuts, "F1", group="Help/help"),
            Command("about", f"&About {APP_NAME}", self._about, group="Help/help"),
        ]

    def _modified(self) -> list[AnyDocument]:
        return [document for document in self._workspace.documents if document.modified]

    def _in_hand(self) -> AnyDocument | None:
        """What Save as saves: a selected pack, else what the tab in front edits."""
        ref = next(iter(self._workspace.selected(PackRef)), self._workspace.front)
        return ref.document if ref and not ref.document.locked else None

    def _save(self) -> None:
        """An office may use what is new in the packs, so they are saved with it."""
        workspace = self._workspace
        documents = [document for document in self._modified() if isinstance(document, PackDocument)]
        front = workspace.front.document if isinstance(workspace.front, OfficeRef) else None
        # An untouched new office is no reason to ask for a file name while saving a pack.
        offices = [front] if front and (front.modified or not (front.path or documents)) else []
        if documents or offices:
            workspace.save([*documents, *offices])
        else:
            workspace.say(
                "Other offices have unsaved edits: see File › Save all."
                if self._modified()
                else "Everything is saved."
            )

    def _save_as(self) -> None:
        if document := self._in_hand():
            self._window.saver.save(document, elsewhere=True)

    def _new_pack(self) -> None:
        if assets := choose_pack_folder(self._window, "New pack", "My pack"):
            require_no_pack(assets)
            (assets / "furniture").mkdir(parents=True, exist_ok=True)
            self._window.opener.open([assets])

    def _open_files(self) -> None:
        self._window.opener.open(choose_files(self._window, "Open", _OPENABLE))

    def _open_pack(self) -> None:
        if folder := choose_folder(self._window, "Open a pack's folder"):
            self._window.opener.open([folder])

    def _closable_pack(self) -> PackDocument | None:
        return next(
            (
                ref.document
                for ref in self._workspace.selected(PackRef)
                if ref.document in self._workspace.packs
            ),
            None,
        )

    def _close_pack(self) -> None:
        if (pack := self._closable_pack()) and self._window.saver.may_close(pack):
            self._workspace.close(pack)

    def choose_base(self) -> None:
        window, workspace = self._window, self._workspace
        is_automatic = not (workspace.settings.get("base", "") or window.session.base_given)
        dialog = BaseDialog(window, None if is_automatic else workspace.base.path)
        if not run(dialog):
            return
        base = locked_base(dialog.chosen or default_base())
        if base.path != workspace.base.path:
            replaced = [workspace.base, *(pack for pack in workspace.packs if pack.path == base.path)]
            if not window.saver.may_close(*replaced):
                return
            for pack in replaced[1:]:
                workspace.close(pack)
            workspace.set_base(base)
        self._remember_base(dialog.chosen)

    def copy_base(self) -> None:
        if self._window.saver.save(self._workspace.base, elsewhere=True):
            self._remember_base(self._workspace.base.path)
            self._workspace.library_changed.emit()

    def _remember_base(self, assets: Path | None) -> None:
        self._workspace.settings.set("base", str(assets or ""))
        self._window.session.base_given = False

    def _earlier_versions(self) -> None:
        from ui.shell.earlier import restore_earlier

        restore_earlier(self._window, self._workspace, self._window.opener)

    def _exports(self) -> bool:
        editor = self._window.tabs.editor
        return editor is not None and type(editor).export is not Editor.export

    def _export(self) -> None:
        if editor := self._window.tabs.editor:
            editor.export()

    def _place(self) -> None:
        workspace = self._workspace
        office = (
            workspace.front if isinstance(workspace.front, OfficeRef) else OfficeRef(workspace.offices[-1])
        )
        workspace.show(office)
        self._window.library.place_selected()

    def _search(self) -> None:
        self._window.docks.show("Library")
        self._window.library.search.setFocus()
        self._window.library.search.selectAll()

    def _find(self) -> None:
        from ui.shell.finder import Finder

        finder = Finder(self._window, self._workspace, self._window.menus.current, self._go_to)
        if run(finder) and finder.chosen:
            finder.chosen()

    def _go_to(self, ref: Ref) -> None:
        self._window.docks.show("Library")
        self._window.library.reveal(ref)
        self._window.library.place_selected()

    def _zoom(self, steps: int) -> None:
        if (view := self._window.view) and steps:
            view.zoom_by(steps)
        elif view:
            view.fit()

    def _turn_tab(self, step: int) -> None:
        if (tabs := self._window.tabs).count():
            tabs.setCurrentIndex((tabs.currentIndex() + step) % tabs.count())

    def _theme(self, name: str) -> None:
        self._workspace.settings.set("theme", name)
        apply_theme(name)

    def _shortcuts(self) -> None:
        from ui.shell.finder import ShortcutList

        run(ShortcutList(self._window, self._window.menus.current))

    def _about(self) -> None:
        text = "An editor for the furniture, offices and characters of Pixel Agents."
        tell(
            self._window,
            f"{APP_NAME} {__version__}\n\n{text}\nMIT licence. The built-in art is generated.",
        )
