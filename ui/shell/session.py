"""Where the user left off: window, docks, packs, tabs and zoom."""

import contextlib
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QPointF, Qt, QTimer
from PySide6.QtWidgets import QMainWindow

from asset_manager.errors import AssetError
from asset_manager.layout.model import empty_layout
from ui.shell.base_art import unusable_base
from ui.shell.editors import AnyEditor
from ui.shell.opening import Opener
from ui.shell.tabs import EditorTabs
from ui.state.documents import OfficeDocument
from ui.state.refs import FileRef, ItemRef, OfficeRef
from ui.state.workspace import Workspace
from ui.widgets.pixel_view import ZOOMS

_STORE_AFTER_MS = 1000


class Session:
    """Stores and restores the window, packs, tabs and zoom."""

    def __init__(self, window: QMainWindow, workspace: Workspace, tabs: EditorTabs, opener: Opener) -> None:
        self._window, self._workspace, self._tabs, self._opener = window, workspace, tabs, opener
        self._store_soon = QTimer(window, singleShot=True, interval=_STORE_AFTER_MS)
        self._store_soon.timeout.connect(self.store)
        self.base_given = False
        """Whether the base was named for this session, and so is to be used again when it resumes."""

    def start(self, paths: Sequence[Path], *, base_given: bool) -> bool:
        """True if there was no work to open, so that the default office stands in."""
        workspace, window = self._workspace, self._window
        settings = workspace.settings
        self.base_given = base_given or str(workspace.base.path) == settings.value.session_base
        is_first = not settings.value.window
        # Qt refuses a geometry from a screen of a very different size, as after a change of scale.
        is_placed = window.restoreGeometry(QByteArray.fromBase64(settings.value.window.encode()))
        window.restoreState(QByteArray.fromBase64(settings.value.docks.encode()))
        with_frame = window.rect().adjusted(0, 0, 40, 60)
        if not (is_placed or window.screen().availableGeometry().contains(with_frame)):
            window.setWindowState(Qt.WindowState.WindowMaximized)
        window.show()
        self._opener.open(paths)
        missing = [] if base_given else unusable_base(settings, workspace.base)
        # Paths that could not be opened must not cost the user the last session.
        if workspace.base.locked and not (self._tabs.count() or workspace.packs):
            missing += self._resume(settings.value.packs, settings.value.tabs)
        # Stored along the way too, so that a crash does not lose the place.
        for signal in (workspace.documents_changed, self._tabs.front_changed):
            signal.connect(self._store_soon.start)
        self._store_soon.start()
        if is_fresh := not self._tabs.count():
            layout = workspace.library.default_layout or empty_layout(20, 11)
            workspace.add_office(OfficeDocument(layout, name="Default office"))
            if is_first and not paths:
                self._start_play()
        if missing:
            workspace.refuse(f"Could not be opened again: {', '.join(missing)}")
        return is_fresh and not paths

    def store(self) -> None:
        self._store_soon.stop()
        workspace = self._workspace
        workspace.settings.update(
            window=bytes(self._window.saveGeometry().toBase64().data()).decode(),
            docks=bytes(self._window.saveState().toBase64().data()).decode(),
            session_base=str(workspace.base.path) if self.base_given else "",
            packs=tuple(str(pack.path) for pack in workspace.all_packs if pack.path and not pack.locked),
            tabs=tuple(
                self._describe(editor) for editor in self._tabs.editors if editor.target.document.path
            ),
        )

    def _start_play(self) -> None:
        """The very first start shows the default office at play."""
        for action in self._tabs.editor.commands if self._tabs.editor else ():
            if action.command.id == "office.play":
                action.trigger()

    def _describe(self, editor: AnyEditor) -> dict[str, object]:
        target, view = editor.target, editor.view
        tab: dict[str, object] = {"path": str(target.document.path), "front": editor is self._tabs.editor}
        if isinstance(target, ItemRef):
            tab["item"] = target.folder
        elif isinstance(target, FileRef):
            tab["file"] = target.path
        if view and not view.fitted:
            tab["view"] = [view.centre.x(), view.centre.y(), view.zoom]
        return tab

    def _resume(self, packs: Sequence[Any], tabs: Sequence[Any]) -> list[str]:
        """Returns the paths that could not be opened."""
        missing: list[str] = []
        front = None
        for path in (Path(str(each)) for each in packs):
            # Unlike those of Path, these tests never raise, whatever is wrong with a path.
            if os.path.isdir(path):
                self._opener.pack(path)
            else:
                missing.append(str(path))
        for tab in tabs:
            try:
                # A settings file that was edited by hand must not stop the start.
                with contextlib.suppress(LookupError, TypeError, ValueError):
                    editor = self._reopen(tab)
                    front = editor if tab["front"] else front
            except (AssetError, OSError):
                missing.append(tab["path"])
        if front:
            self._tabs.setCurrentWidget(front)
        self._tabs.activate_current_tab()
        return missing

    def _reopen(self, tab: dict[str, Any]) -> AnyEditor | None:
        path = Path(tab["path"])
        ref: ItemRef | FileRef | OfficeRef
        if "item" in tab or "file" in tab:
            pack = {pack.path: pack for pack in self._workspace.all_packs}[path]
            ref = ItemRef(pack, tab["item"]) if "item" in tab else FileRef(pack, tab["file"])
        elif os.path.isfile(path):
            ref = OfficeRef(self._opener.office(path))
        else:
            raise FileNotFoundError(path)
        if ref.exists:
            self._workspace.show(ref)
        editor = self._tabs.editor_of(ref)
        if editor and editor.view and "view" in tab and tab["view"][2] in ZOOMS:
            editor.view.look_at(QPointF(*tab["view"][:2]), tab["view"][2])
        return editor
