"""File > New office."""

from itertools import count

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QRadioButton, QStackedWidget, QWidget

from asset_manager import limits
from asset_manager.generator.headcount import MOST_AGENTS
from asset_manager.generator.offices import generate_office
from asset_manager.layout.model import Layout
from asset_manager.office.render import render_still
from asset_manager.office.templates import SMALLEST_ROOM, empty_office, one_room
from asset_manager.packs.library import Library
from ui.office.candidates import side_form
from ui.office.generator_page import GeneratorPage, OfficeRequest
from ui.state.documents import OfficeDocument
from ui.state.settings import Settings
from ui.state.workspace import Workspace
from ui.widgets.dialogs import FormDialog, run
from ui.widgets.fields import NumberField
from ui.widgets.preview_button import Preview, PreviewButton
from ui.widgets.tasks import run_task
from ui.widgets.text import label

_LARGEST = 1560, 900


class NewOfficeDialog(FormDialog):
    """Asks what a new office starts as."""

    def __init__(self, parent: QWidget, library: Library, settings: Settings) -> None:
        super().__init__(parent, "New office", "Create")
        self._library = library
        self._furnished, self._room = QRadioButton("&Furnished"), QRadioButton("One &room")
        self._empty, self._copy = QRadioButton("&Empty"), QRadioButton("A copy of the &default")
        self._furnished.setChecked(True)
        if library.default_layout is None:
            self._copy.setEnabled(False)
            self._copy.setToolTip("The base art has no default office that can be read.")
        choices, row = QButtonGroup(self), QHBoxLayout()
        row.setSpacing(16)
        for button in (self._furnished, self._room, self._empty, self._copy):
            choices.addButton(button)
            row.addWidget(button)
        row.addStretch()
        self.body.addLayout(row)
        self.body.addSpacing(6)

        self.generator = GeneratorPage(
            library, max(1, min(settings.agents, MOST_AGENTS)), settings.generate_with_packs
        )
        self._cols = NumberField("Width", SMALLEST_ROOM, limits.GRID_SIDE, suffix=" tiles")
        self._rows = NumberField("Height", SMALLEST_ROOM, limits.GRID_SIDE, suffix=" tiles")
        self._cols.setValue(14)
        self._rows.setValue(11)
        self._preview = PreviewButton("Preview of the new office")
        self._pages = QStackedWidget()
        self._pages.addWidget(self.generator)
        self._pages.addWidget(self._plain_page())
        self.body.addWidget(self._pages, 1)

        choices.buttonToggled.connect(self._refresh)
        self.generator.changed.connect(self._refresh)
        self.generator.candidates.chosen.connect(self.accept)
        self.finished.connect(self.generator.candidates.cancel)
        self.generator.agents.setFocus()
        self.generator.agents.selectAll()
        self._refresh()
        # Left to itself, Qt gives a dialog at most two thirds of the screen.
        self.resize_within_screen(*_LARGEST)

    @property
    def is_generated(self) -> bool:
        return self._furnished.isChecked()

    @property
    def plain_office(self) -> Layout:
        """For every choice but Furnished."""
        if self._copy.isChecked() and self._library.default_layout:
            return self._library.default_layout
        make = empty_office if self._empty.isChecked() else one_room
        return make(self._library, self._cols.value(), self._rows.value())

    def _plain_page(self) -> QWidget:
        with side_form(page := QWidget(), self._preview) as form:
            for field in (self._cols, self._rows):
                form.addRow(field.accessibleName(), field)
                field.edited.connect(self._refresh)
            form.addRow(label("Painting past the edge grows an office later.", wrap=True, muted=True))
        self._preview.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return page

    def _refresh(self) -> None:
        self._pages.setCurrentIndex(0 if self.is_generated else 1)
        self.accept_button.setEnabled(not (self.is_generated and self.generator.refusal))
        for field in (self._cols, self._rows):
            field.setEnabled(not self._copy.isChecked())
        if self._empty.isChecked():
            self._preview.show_preview(Preview(None, "Nothing but void, to paint rooms on."))
        elif not self.is_generated:
            self._preview.show_preview(Preview(render_still(self.plain_office, self._library), ""))


def new_office(parent: QWidget, workspace: Workspace) -> None:
    if not run(dialog := NewOfficeDialog(parent, workspace.library, workspace.settings.value)):
        return
    # Generated anew, since its preview may not be ready yet.
    office = _generate(parent, dialog.generator.chosen) if dialog.is_generated else dialog.plain_office
    if office is None:
        return
    if dialog.is_generated:
        # So that Play fills the office.
        page = dialog.generator
        workspace.settings.update(agents=page.agents.value(), generate_with_packs=page.with_packs)
    taken = {document.title for document in workspace.offices}
    names = ("Untitled office" + (f" {number}" if number > 1 else "") for number in count(1))
    document = OfficeDocument(office, name=next(n for n in names if n not in taken))
    if dialog.is_generated:
        # Closing would lose the candidate that was picked, so it counts as unsaved.
        document.saved = office.model_copy()
        # First, since the Inspector reads the ties when the office opens.
        dialog.generator.folders.save(parent)
    workspace.add_office(document)


def _generate(parent: QWidget, request: OfficeRequest) -> Layout | None:
    return run_task(parent, "Furnishing the office…", lambda progress: generate_office(*request))
