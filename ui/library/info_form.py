"""The Inspector's form for a pack or a plain sheet: facts, with nothing to type."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QSizePolicy, QVBoxLayout, QWidget

from asset_manager.packs.library import numbered_files, pet_folders
from ui.state.documents import PackDocument
from ui.state.refs import FileRef, PackRef
from ui.state.workspace import Workspace
from ui.widgets.text import counted, label


class InfoForm(QWidget):
    """The Inspector's read-only form for a pack or a plain sheet."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._title, self._facts = label(bold=True, wrap=True), label(wrap=True)
        self._facts.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._open = QPushButton("Open in its editor")
        self._open.clicked.connect(lambda: workspace.show(workspace.selection[0]))
        layout = QVBoxLayout(self)
        for widget in (self._title, self._facts, self._open):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, widget.sizePolicy().verticalPolicy())
            layout.addWidget(widget)
        layout.addStretch()
        for signal in (workspace.selection_changed, workspace.library_changed, workspace.documents_changed):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        ref = next(iter(self._workspace.selection), None)
        self._open.setVisible(isinstance(ref, FileRef))
        if isinstance(ref, PackRef):
            self._title.setText(ref.document.title)
            self._facts.setText(self._pack_facts(ref.document))
        elif isinstance(ref, FileRef):
            blob = ref.blob
            size = blob.image_error or f"{blob.image.width}×{blob.image.height} pixels"
            self._title.setText(ref.name)
            self._facts.setText(f"{size}\nIn {ref.document.title}")

    def _pack_facts(self, document: PackDocument) -> str:
        pack = document.value
        counts = (
            counted(len(pack.items), "item"),
            counted(len(numbered_files(pack, "characters")), "character"),
            counted(len(pet_folders(pack)), "pet"),
        )
        if document is self._workspace.extras:
            role = (
                "More furniture that comes with the editor. Use in Pixel Agents takes along what is placed."
                + " Editing an extra makes a copy in your pack." * document.locked
            )
        elif document.locked:
            role = "The base art, read-only. Editing something of it makes a copy in your pack."
        elif document is self._workspace.base:
            role = "The base art, opened for editing."
        else:
            role = (
                "A pack. Its sprites replace those with the same id in the base and in packs listed above it."
            )
        place = str(pack.root) if document.path else "Not saved yet. Save asks for a folder."
        return "\n\n".join((", ".join(counts), role, place))
