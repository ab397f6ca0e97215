"""File > Restore the previous office."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from asset_manager.api import read_layout, render
from asset_manager.errors import AssetError, cause_of
from asset_manager.packs.library import Library
from asset_manager.sharing.installed_office import OfficeBackup, office_backups, restore_office
from ui.state.workspace import Workspace
from ui.widgets.dialogs import FormDialog, run, tell
from ui.widgets.fields import ChoiceField
from ui.widgets.preview_button import Preview, PreviewButton
from ui.widgets.text import label


def restore_previous_office(parent: QWidget, workspace: Workspace) -> None:
    if not (backups := office_backups()):
        raise AssetError("Use in Pixel Agents has replaced no office yet, so there is none to restore.")
    if run(dialog := RestoreDialog(parent, workspace.library, backups)):
        tell(parent, "\n\n".join(restore_office(dialog.chosen.number)))


class RestoreDialog(FormDialog):
    """Shows the offices that were replaced, to choose one by its picture."""

    def __init__(self, parent: QWidget, library: Library, backups: Sequence[OfficeBackup]) -> None:
        super().__init__(parent, "Restore the previous office", "Restore")
        self._library, self._backups = library, backups
        self._choice = ChoiceField("Replaced office", [(f"Replaced at {b.title}", b.number) for b in backups])
        self._picture = PreviewButton("Picture of the replaced office")
        self._picture.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        text = "Put this office back into Pixel Agents. A copy of the one there now is kept too."
        self.body.addWidget(label(text, wrap=True))
        self.body.addWidget(self._choice)
        self.body.addWidget(self._picture, 1)
        self._choice.edited.connect(self._refresh)
        self._refresh()
        self.resize_within_screen(600, 560)

    @property
    def chosen(self) -> OfficeBackup:
        return self._backups[self._choice.currentIndex()]

    def _refresh(self) -> None:
        try:
            preview = Preview(render(read_layout(self.chosen.path), self._library), "")
        except (AssetError, OSError) as error:
            preview = Preview(None, cause_of(error))
        self._picture.show_preview(preview)
