"""The Inspector's form for a plain sheet."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from ui.state.refs import FileRef
from ui.state.workspace import Workspace
from ui.widgets.credit_fields import CreditRows
from ui.widgets.fields import form_layout
from ui.widgets.text import label


class InfoForm(QWidget):
    """The Inspector's form for a plain sheet: facts, and the source of one that is kept for slicing."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._title, self._facts = label(bold=True, wrap=True), label(wrap=True)
        self._facts.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._open = QPushButton("Open in its editor")
        self._open.clicked.connect(lambda: workspace.show(workspace.selection[0]))
        self._form = form = form_layout(self)
        for widget in (self._title, self._facts, self._open):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, widget.sizePolicy().verticalPolicy())
            form.addRow(widget)
        CreditRows(form, workspace)
        for signal in (workspace.selection_changed, workspace.library_changed, workspace.documents_changed):
            signal.connect(self._refresh)
        workspace.commands_changed.connect(self._offer_editor)
        self._refresh()

    def _offer_editor(self) -> None:
        self._form.setRowVisible(self._open, self._workspace.front not in self._workspace.selection[:1])

    def _refresh(self) -> None:
        self._offer_editor()
        if isinstance(ref := next(iter(self._workspace.selection), None), FileRef):
            blob = ref.blob
            size = blob.image_error or f"{blob.image.width}×{blob.image.height} pixels"
            self._title.setText(ref.name)
            self._facts.setText(f"{size}\nIn {ref.document.title}")
