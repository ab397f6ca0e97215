"""Asking which pack or office is meant."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from PySide6.QtWidgets import QCheckBox, QWidget

from asset_manager.office.reachability import unreachable
from asset_manager.sharing.config import is_installed_office
from asset_manager.sharing.installed_office import is_edited_since_install
from asset_manager.sharing.installing import BUILT_IN_NOTE, has_built_in_base
from ui.state.documents import AnyDocument, OfficeDocument, PackDocument
from ui.state.workspace import Workspace
from ui.widgets.dialogs import FormDialog, run
from ui.widgets.fields import ChoiceField
from ui.widgets.text import caption, counted, label

_SEE_ITS_ART = "To see them here, pick its folder under Library › Choose the base art."
_T = TypeVar("_T")
_Document = TypeVar("_Document", bound=AnyDocument)


def choose_one(
    parent: QWidget, title: str, text: str, accept: str, choices: Sequence[tuple[str, _T]]
) -> _T | None:
    dialog, field = FormDialog(parent, title, accept), ChoiceField(title, choices)
    field.setMinimumContentsLength(44)
    dialog.body.addWidget(label(text, wrap=True))
    dialog.body.addWidget(field)
    dialog.accept_button.setFocus()
    return choices[field.currentIndex()][1] if run(dialog) else None


def choose_document(
    parent: QWidget, workspace: Workspace, title: str, documents: Sequence[_Document]
) -> _Document | None:
    """The only one, else that of the selection or of the tab in front, else the user's choice."""
    refs = [ref for ref in (*workspace.selection, workspace.front) if ref]
    meant = documents if len(documents) == 1 else [d for ref in refs for d in documents if d is ref.document]
    return (
        meant[0]
        if meant
        else choose_one(parent, title, "Which one?", "Next", [(d.title, d) for d in documents])
    )


class InstallDialog(FormDialog):
    """Asks which packs go into Pixel Agents, and whether the office in front replaces the user's."""

    def __init__(self, parent: QWidget, workspace: Workspace, packs: Sequence[PackDocument]) -> None:
        super().__init__(parent, "Use in Pixel Agents", "Use in Pixel Agents")
        self.setMinimumWidth(400)
        self._boxes = {pack: QCheckBox(caption(pack.title)) for pack in packs}
        if packs:
            self.body.addWidget(label("Packs to save and add", bold=True))
        for box in self._boxes.values():
            box.setChecked(True)
            box.toggled.connect(self._refresh)
            self.body.addWidget(box)
        self._extras = QCheckBox("Add all Extras, not only those that the office uses")
        self._extras.setToolTip("You can then place them in Pixel Agents itself.")
        self._extras.toggled.connect(self._refresh)
        offices = [(office.title, office) for office in workspace.offices]
        self._office = ChoiceField("Office", [*offices, ("Keep the one in Pixel Agents", None)])
        front = workspace.front and workspace.front.document
        # The window opens on the base's default office, which nobody means to put in place of their own.
        self._default_layout = workspace.library.default_layout
        is_meant = isinstance(front, OfficeDocument) and front.value is not self._default_layout
        self._office.show_value(front if is_meant else None if packs else offices[-1][1])
        self._extras.clicked.connect(self._keep_office)
        self._office.edited.connect(self._refresh)
        self.note, self.warning = label(wrap=True, muted=True), label(wrap=True)
        self._catalog = workspace.library.catalog
        self._art_note = f"\n\n{BUILT_IN_NOTE} {_SEE_ITS_ART}" if has_built_in_base(workspace.library) else ""
        self.body.addSpacing(6 * bool(packs))
        for widget in (
            label("Office to show", bold=True),
            self._office,
            self.warning,
            self.note,
            self._extras,
        ):
            self.body.addWidget(widget)
        self.body.addStretch()
        self.accept_button.setFocus()
        self._refresh()

    @property
    def packs(self) -> list[PackDocument]:
        return [pack for pack, box in self._boxes.items() if box.isChecked()]

    @property
    def office(self) -> OfficeDocument | None:
        return self._office.value if isinstance(self._office.value, OfficeDocument) else None

    @property
    def every_extra(self) -> bool:
        return self._extras.isChecked()

    def _keep_office(self, ticked: bool) -> None:
        """Whoever comes for the extras alone does not mean the default office to replace theirs."""
        if ticked and self.office and self.office.value is self._default_layout:
            self._office.show_value(None)
            self._refresh()

    def _warnings(self, office: OfficeDocument) -> Iterator[str]:
        if seats := len(unreachable(office.value, self._catalog).seats):
            yield f"Agents cannot walk to {counted(seats, 'seat')} in it. Problems shows which."
        if not is_installed_office(office.path) and is_edited_since_install():
            yield (
                "The office in Pixel Agents has been edited since it was put there. "
                "To go on from those edits, choose File › Open my office instead."
            )

    def _refresh(self) -> None:
        self.accept_button.setEnabled(bool(self.packs or self.office or self.every_extra))
        self.warning.setText("\n\n".join(self._warnings(self.office) if self.office else ()))
        self.warning.setVisible(bool(self.warning.text()))
        self.note.setText(
            "It replaces the office in Pixel Agents. If one was saved there, "
            "File › Restore the previous office brings that back." + self._art_note
            if self.office
            else "The office in Pixel Agents stays as it is."
        )
