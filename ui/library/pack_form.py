"""The Inspector's form for a pack: what its author says about it, and some facts."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from asset_manager.errors import AssetError
from asset_manager.packs.info import read_info, with_info
from asset_manager.packs.library import numbered_files, pet_folders
from ui.state.documents import PackDocument
from ui.state.refs import PackRef
from ui.state.workspace import Workspace
from ui.widgets.fields import ParagraphField, TextField, form_layout
from ui.widgets.text import counted, label


class PackForm(QWidget):
    """The Inspector's form for a pack."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._document: PackDocument | None = None
        self._title, self._facts = label(bold=True, wrap=True), label(wrap=True, muted=True)
        self._facts.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        for text in (self._title, self._facts):
            policy = text.sizePolicy()
            policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
            text.setSizePolicy(policy)
        self._fields: dict[str, TextField | ParagraphField] = {
            "name": TextField("Name"),
            "author": TextField("Author"),
            "licence": TextField("Licence"),
            "description": ParagraphField("Description"),
            "credits": ParagraphField("Credits"),
        }
        self._fields["licence"].setPlaceholderText("such as CC BY 4.0")
        self._fields["credits"].setPlaceholderText("Each item's source is added at export.")
        self._form = form_layout(self)
        self._form.addRow(self._title)
        for key, field in self._fields.items():
            self._form.addRow(field.accessibleName(), field)
            field.edited.connect(partial(self._edit, key))
        self._form.addRow(self._facts)
        for signal in (workspace.selection_changed, workspace.library_changed, workspace.documents_changed):
            signal.connect(self._refresh)
        self._refresh()

    def _edit(self, key: str, text: str) -> None:
        if document := self._document:
            with self._workspace.refusing():
                pack = with_info(document.value, **{key: text})
                self._workspace.edit(f"Change the pack's {key}", {document: pack})
        self._refresh()

    def _refresh(self) -> None:
        self._document = document = next((ref.document for ref in self._workspace.selected(PackRef)), None)
        if document is None:
            return
        try:
            info, facts = read_info(document.value), self._facts_of(document)
        except AssetError as error:
            info, facts = None, [str(error), *self._facts_of(document)]
        self._title.setText(document.title)
        self._facts.setText("\n".join(facts))
        self._fields["name"].setPlaceholderText(document.title)
        for key, field in self._fields.items():
            text = getattr(info, key) if info else ""
            field.show_value(text)
            field.setReadOnly(document.locked)
            self._form.setRowVisible(field, bool(info and (text or not document.locked)))

    def _facts_of(self, document: PackDocument) -> list[str]:
        pack = document.value
        counts = (
            counted(len(pack.items), "item"),
            counted(len(numbered_files(pack, "characters")), "character"),
            counted(len(pet_folders(pack)), "pet"),
        )
        if document is self._workspace.extras:
            role = (
                "More furniture that comes with the editor. Use in Pixel Agents takes along what is placed."
            )
            if document.locked:
                role += " Editing an extra makes a copy in your pack."
        elif document.locked:
            role = "The base art, read-only. Editing something of it makes a copy in your pack."
        elif document is self._workspace.base:
            role = "The base art, opened for editing."
        else:
            role = (
                "A pack. Its sprites replace those with the same id in the base and in packs listed above it."
            )
        place = str(pack.root) if document.path else "Not saved yet. Save asks for a folder."
        return [", ".join(counts), role, place]
