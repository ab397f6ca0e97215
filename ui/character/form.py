"""The Inspector's form for a character or a pet."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from asset_manager.characters import sheets
from asset_manager.characters.kinds import CHARACTER
from asset_manager.characters.sidecar import character_name, name_character
from ui.character.changes import change_pack, title_of
from ui.character.commands import has_parts, selected_sheets
from ui.character.importing import remap
from ui.character.pages import Page, open_page
from ui.character.problem_note import ProblemNote
from ui.state.refs import FileRef
from ui.state.workspace import Workspace
from ui.widgets.credit_fields import CreditRows
from ui.widgets.fields import TextField, form_layout, row_of
from ui.widgets.source_row import SourceRow
from ui.widgets.text import label, tooltip


class CharacterForm(QWidget):
    """The Inspector's form for a character or a pet."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._ref: FileRef | None = None
        self._name, self._problem_note = TextField("Name"), ProblemNote(workspace, narrow=True)
        self._index_label, self._index = label(), label(bold=True)
        self._file, self._pack, self._size = label(), label(), label()
        self._note = label(wrap=True, muted=True)
        self._remap = QPushButton("Remap…")
        self._remap.setToolTip("Take the frames from other rows or columns of this sheet")
        self._parts = QPushButton("Edit parts…")
        self._parts.setToolTip("Open this character in the builder again")
        self._form = form = form_layout(self)
        form.addRow("Name", self._name)
        form.addRow(self._index_label, self._index)
        for text, fact in (("File", self._file), ("Pack", self._pack), ("Size", self._size)):
            fact.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            form.addRow(text, fact)
        SourceRow(form, workspace)
        CreditRows(form, workspace)
        form.addRow(self._problem_note)
        self._pages = row_of(
            self._button("Compare", Page.SIDE_BY_SIDE),
            self._button("Recolour", Page.RECOLOUR),
            self._button("Draw", Page.FRAMES),
        )
        form.addRow(self._pages)
        form.addRow(row_of(self._parts, self._remap))
        form.addRow(self._note)
        self._name.edited.connect(self._rename)
        self._remap.clicked.connect(self._rearrange)
        self._parts.clicked.connect(self._edit_parts)
        workspace.selection_changed.connect(self._refresh)
        workspace.library_changed.connect(self._refresh)
        workspace.commands_changed.connect(self._offer_pages)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _button(self, text: str, page: Page) -> QPushButton:
        button = QPushButton(text)
        button.setToolTip(f"Open the {page.value} page")
        button.clicked.connect(partial(self._open, page))
        return button

    def _offer_pages(self) -> None:
        """The character's own tab shows its pages already."""
        self._form.setRowVisible(self._pages, self._workspace.front != self._ref)

    def _refresh(self) -> None:
        self._ref = ref = next(iter(selected_sheets(self._workspace)), None)
        if ref is None:
            return
        kind, is_readable = sheets.kind_of(ref.path), not ref.blob.image_error
        index = sheets.index_of(self._workspace.library, ref.document.value, ref.path)
        is_pet = sheets.pet_folder(ref.path) is not None
        self._form.setRowVisible(self._name, is_pet or (kind is CHARACTER and not ref.document.locked))
        self._parts.setVisible(has_parts(ref))
        self._offer_pages()
        self._name.setAccessibleName(f"{kind.noun.title()} name")
        self._name.show_value(title_of(ref) if is_pet else character_name(ref.document.value, ref.path))
        self._name.setReadOnly(ref.document.locked)
        self._index_label.setText(kind.index_name)
        self._index.setText("Not loaded" if index is None else str(index))
        self._size.setText("{}×{}".format(*ref.blob.image.size) if is_readable else "Unknown")
        for fact, text in ((self._file, ref.path), (self._pack, ref.document.title)):
            fact.setText(text)
            fact.setToolTip(tooltip(text))
        self._problem_note.show_sheet(ref)
        self._remap.setEnabled(is_readable)
        if ref.document.locked:
            self._note.setText(
                "Read-only. An edit goes into your pack, and Pixel Agents adds it beside this one."
            )
        elif kind is CHARACTER:
            self._note.setText(
                "Palettes count through the base and then each pack, whatever a file's number."
            )
        else:
            self._note.setText("Offices know a pet by its type: its place by pack, then by folder name.")

    def _open(self, page: Page) -> None:
        if self._ref:
            open_page(self._workspace, self._ref, page)

    def _rearrange(self) -> None:
        if self._ref:
            with self._workspace.refusing():
                remap(self, self._workspace, self._ref)

    def _edit_parts(self) -> None:
        from ui.character.building import edit_parts

        if self._ref:
            with self._workspace.refusing():
                edit_parts(self, self._workspace, self._ref)

    def _rename(self, name: str) -> None:
        if ref := self._ref:
            pack, folder = ref.document.value, sheets.pet_folder(ref.path)
            with self._workspace.refusing():
                pack = sheets.name_pet(pack, folder, name) if folder else name_character(pack, ref.path, name)
                change_pack(self, self._workspace, f"Rename {title_of(ref)}", ref.document, pack, [ref])
            self._refresh()
