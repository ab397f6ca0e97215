"""The Inspector dock: the selection's properties."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QScrollArea, QVBoxLayout, QWidget

from ui.shell.tabs import EditorTabs
from ui.state.refs import FileRef, ItemRef, PackRef
from ui.state.workspace import Workspace
from ui.widgets.text import empty_note


def _item_form(workspace: Workspace) -> QWidget:
    from ui.item.form import ItemForm

    return ItemForm(workspace)


def _character_form(workspace: Workspace) -> QWidget:
    from ui.character.form import CharacterForm

    return CharacterForm(workspace)


def _info_form(workspace: Workspace) -> QWidget:
    from ui.library.info_form import InfoForm

    return InfoForm(workspace)


def _pack_form(workspace: Workspace) -> QWidget:
    from ui.library.pack_form import PackForm

    return PackForm(workspace)


_Maker = Callable[[Workspace], QWidget]


class Inspector(QScrollArea):
    """The Inspector dock, which shows the form that suits the selection."""

    def __init__(self, workspace: Workspace, tabs: EditorTabs) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        # A click on its background ends the typing in a field, but Tab has no reason to stop there.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._workspace, self._tabs = workspace, tabs
        self._forms: dict[_Maker, QWidget] = {}
        self._note = empty_note("Select something in the Library or in an office to see its properties.")
        self.form: QWidget = self._note
        holder = QWidget()
        self._layout = QVBoxLayout(holder)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.addWidget(self._note)
        self.setWidget(holder)
        workspace.selection_changed.connect(self._choose)
        workspace.commands_changed.connect(self._choose)
        workspace.pack_closed.connect(self._drop_hidden_forms)
        tabs.front_changed.connect(self._choose)
        self._choose()

    def sizeHint(self) -> QSize:
        return QSize(290, 360)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Its blank space has no use for keys."""
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            self._return_keys()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._return_keys()
        else:
            super().keyPressEvent(event)

    def _return_keys(self) -> None:
        if editor := self._tabs.editor:
            editor.take_focus()

    def _choose(self) -> None:
        editor = self._tabs.editor
        if not (editor and editor.form_comes_first) and (maker := self._library_form()):
            if maker not in self._forms:
                self._forms[maker] = maker(self._workspace)
            form = self._forms[maker]
        else:
            form = (editor and editor.form()) or self._note
        if form is not self.form:
            if (focused := QApplication.focusWidget()) and self.form.isAncestorOf(focused):
                # Or a tool's key would be typed into the first field of the next form.
                self._return_keys()
            self.form.hide()
            if self._layout.indexOf(form) < 0:
                self._layout.addWidget(form)
            form.show()
            self.form = form

    def _drop_hidden_forms(self) -> None:
        for maker in [maker for maker, form in self._forms.items() if form is not self.form]:
            self._forms.pop(maker).deleteLater()

    def _library_form(self) -> _Maker | None:
        first = next(iter(self._workspace.selection), None)
        if isinstance(first, ItemRef):
            return _item_form
        if isinstance(first, FileRef) and first.is_character_or_pet:
            return _character_form
        if isinstance(first, PackRef):
            return _pack_form
        return _info_form if isinstance(first, FileRef) else None
