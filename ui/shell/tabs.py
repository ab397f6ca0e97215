"""The editors' tabs, kept in step with what exists."""

from collections.abc import Callable
from typing import cast

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QTabBar, QTabWidget

from asset_manager.packs.pack import Pack
from ui.shell.editors import AnyEditor, create_editor, target_of
from ui.state import identity
from ui.state.documents import AnyDocument, PackDocument
from ui.state.refs import FileRef, ItemRef, OfficeRef, Ref
from ui.state.scoped_flag import ScopedFlag
from ui.state.workspace import Workspace
from ui.widgets.fields import tool_button
from ui.widgets.pixel_view import PixelView
from ui.widgets.text import caption, tooltip

_EMPTY = (
    "Nothing is open.\n\nStart an office with File › New office, double-click something in the Library,\n"
    "or drop a layout, a pack or PNG files on this window."
)


class EditorTabs(QTabWidget):
    """The tabs of the open editors."""

    front_changed = Signal()

    def __init__(self, workspace: Workspace, may_close: Callable[[AnyDocument], bool]) -> None:
        super().__init__(documentMode=True, movable=True)
        self._workspace, self._may_close = workspace, may_close
        self._packs_before: dict[PackDocument, Pack] = {}
        self._copied_from: dict[Ref, Ref] = {}
        self._switching_tabs = ScopedFlag()
        """True while code changes the front tab, and sets the selection itself."""
        self.tabBar().setExpanding(False)
        self.currentChanged.connect(self._clear_status)
        self.currentChanged.connect(self._emit_front_changed)
        self.currentChanged.connect(self.activate_current_tab)
        workspace.show_requested.connect(self.open)
        workspace.moved.connect(self._follow_copy)
        workspace.documents_changed.connect(self._drop_closed)
        workspace.library_changed.connect(self._sync_tabs)
        workspace.history_changed.connect(self._retitle)

    @property
    def editor(self) -> AnyEditor | None:
        return cast("AnyEditor | None", self.currentWidget())

    @property
    def view(self) -> PixelView | None:
        return self.editor.view if self.editor else None

    @property
    def editors(self) -> list[AnyEditor]:
        return [cast("AnyEditor", self.widget(index)) for index in range(self.count())]

    def editor_of(self, target: Ref) -> AnyEditor | None:
        return next((editor for editor in self.editors if editor.target == target), None)

    def open(self, ref: Ref) -> None:
        target = target_of(ref)
        editor = self.editor_of(target)
        if editor is None:
            with self._workspace.refusing():
                editor = create_editor(self._workspace, target)
            if editor is None:
                return
            with self._switching_tabs:
                self._add(editor)
            self._retitle()
        with self._switching_tabs:
            self.setCurrentWidget(editor)
        editor.take_focus()
        if ref != target:
            editor.reveal(ref)

    def close_tab(self, index: int) -> None:
        """An office closes with its tab. The edits of other tabs stay in their pack."""
        editor = self.editors[index]
        was_in_front = editor is self.editor
        if not isinstance(editor.target, OfficeRef):
            self._workspace.commit_pending_input.emit()
            self._remove(editor)
        elif self._may_close(editor.target.document):
            self._workspace.close(editor.target.document)
        if was_in_front:
            self.activate_current_tab()

    def activate_current_tab(self) -> None:
        """The keys and the selection, and with it the panels, go to the tab that the user has turned to."""
        workspace, editor = self._workspace, self.editor
        if self._switching_tabs or editor is None:
            return
        if not self.tabBar().hasFocus():
            editor.take_focus()
        targets = set(map(target_of, workspace.selection))
        if editor.form() is None:
            if editor.target not in targets:
                workspace.select(editor.target)
        elif isinstance(editor.target, OfficeRef):
            # An item stays selected, to be placed or to be watched in the office while it is changed.
            if not all(isinstance(target, ItemRef) or target == editor.target for target in targets):
                workspace.select()
        else:
            workspace.select()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.count():
            with QPainter(self) as painter:
                painter.setPen(self.palette().color(QPalette.ColorRole.PlaceholderText))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, _EMPTY)

    def _add(self, editor: AnyEditor) -> None:
        close = tool_button("close", "Close tab", lambda: self.close_tab(self.indexOf(editor)))
        close.setFixedSize(18, 18)
        close.setIconSize(QSize(12, 12))
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabBar().setTabButton(self.addTab(editor, ""), QTabBar.ButtonPosition.RightSide, close)

    def _remove(self, editor: AnyEditor) -> None:
        editor.stop()
        with self._switching_tabs:
            self.removeTab(self.indexOf(editor))
        # Deletion waits for the event loop; until then the editor must hear nothing more.
        for receiver in (editor, editor.form()):
            if receiver:
                self._workspace.disconnect(receiver)
                editor.target.document.disconnect(receiver)
                receiver.deleteLater()
        self.update()

    def _clear_status(self) -> None:
        """What the last tab's tool does is no longer true."""
        self._workspace.say("")

    def _emit_front_changed(self) -> None:
        self._workspace.front = self.editor.target if self.editor else None
        self.front_changed.emit()

    def _follow_copy(self, original: Ref, copy: Ref) -> None:
        self._copied_from[copy] = original
        self._follow(original, copy)

    def _follow(self, old: Ref, new: Ref) -> None:
        if editor := self.editor_of(old):
            if twin := self.editor_of(new):
                self._remove(twin)
            editor.target = new
            editor.refresh()
            self._emit_front_changed()
            self._retitle()

    def _drop_closed(self) -> None:
        documents = self._workspace.documents
        self._copied_from = {
            copy: old for copy, old in self._copied_from.items() if copy.document in documents
        }
        for editor in self.editors:
            if editor.target.document not in documents:
                self._remove(editor)

    def _sync_tabs(self) -> None:
        selected = set(map(target_of, self._workspace.selection))
        for editor in self.editors:
            if self.indexOf(editor) < 0:
                continue
            if editor.target.exists:
                editor.refresh()
            elif renamed := self._renamed(editor.target):
                self._follow(editor.target, renamed)
            elif (original := self._copied_from.get(editor.target)) and original in selected:
                # Undoing the copy has selected its original again.
                self._follow(editor.target, original)
            else:
                self._remove(editor)
        # A character's palette number changes with the packs before its own.
        self._retitle()

    def _remember_packs(self) -> None:
        self._packs_before = {pack: pack.value for pack in self._workspace.all_packs}

    def _renamed(self, target: ItemRef | FileRef) -> Ref | None:
        before = self._packs_before.get(target.document)
        return identity.renamed(target, before) if before else None

    def _retitle(self) -> None:
        self._remember_packs()
        for index, editor in enumerate(self.editors):
            document = editor.target.document
            text = caption(editor.title) + (" •" if is_modified(editor.target) else "")
            # Setting even the same text lays out and repaints the tab's toolbars.
            if text != self.tabText(index):
                self.setTabText(index, text)
            self.setTabToolTip(index, tooltip(str(document.path or f"{document.title} (not saved yet)")))


def is_modified(target: Ref) -> bool:
    if isinstance(target, ItemRef):
        return target.item is not target.document.saved.items.get(target.folder)
    if isinstance(target, FileRef):
        stem, pack = target.path.rpartition(".")[0], target.document
        # A sheet's boxes lie in a file beside it.
        names = (name for name in pack.value.files if name.startswith(f"{stem}."))
        return any(pack.value.files[name] is not pack.saved.files.get(name) for name in names)
    return target.document.modified
