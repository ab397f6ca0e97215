"""Questions, messages and file choosers."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QMessageBox,
    QVBoxLayout,
    QWidget,
)

from ui.widgets.fields import commit_pending_input
from ui.widgets.message_box import MessageBox
from ui.widgets.text import caption, counted
from ui.widgets.theme import GAP, MARGIN

APP_NAME = "Asset Manager"
_NOTES_SHOWN = 6
_LEAST_WIDTH = 300


def ask(
    parent: QWidget,
    text: str,
    choices: Sequence[str],
    *,
    details: str = "",
    cancel: str = "Cancel",
    about: Sequence[QRect] = (),
    preview: Callable[[str | None], None] | None = None,
) -> str | None:
    """The chosen button's text, or None for cancel. The first choice is the default.

    `preview` is told each answer that the user considers.
    """
    box = _box(parent, QMessageBox.Icon.Question, text, details, about)
    buttons = [box.addButton(caption(choice), QMessageBox.ButtonRole.AcceptRole) for choice in choices]
    answers = dict[object, str](zip(buttons, choices, strict=True))
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(box.addButton(cancel, QMessageBox.ButtonRole.RejectRole))
    if preview:
        box.considered.connect(lambda button: preview(answers.get(button)))
    run(box)
    return answers.get(box.clickedButton())


def tell(parent: QWidget, text: str, *, details: str = "", failure: bool = False) -> None:
    run(_box(parent, QMessageBox.Icon.Warning if failure else QMessageBox.Icon.Information, text, details))


def tell_notes(parent: QWidget, name: str, notes: Sequence[str]) -> None:
    """What an import had to change or leave out, if anything."""
    if notes:
        heading = f"{name} is imported, with {counted(len(notes), 'change')}:"
        details = "\n".join(notes) if len(notes) > _NOTES_SHOWN else ""
        tell(parent, "\n\n".join([heading, *notes[:_NOTES_SHOWN]]), details=details)


def run(dialog: QDialog) -> bool:
    """Shows a dialog until it is answered. It can still be read afterwards, and is freed later."""
    accepted = dialog.exec() == QDialog.DialogCode.Accepted
    # Without a parent it belongs to Python, and goes with its last reference.
    dialog.setParent(None)
    return accepted


def is_user_busy() -> bool:
    """Whether a dialog or a drag is running, under which no document may change."""
    return bool(QApplication.activeModalWidget()) or QApplication.mouseButtons() != Qt.MouseButton.NoButton


class FormDialog(QDialog):
    """Some content above an OK button with a name of its own, and Cancel."""

    def __init__(self, parent: QWidget, title: str, accept: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.accept_button = buttons.addButton(accept, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.body = QVBoxLayout()
        self._buttons, self._outer = buttons, QVBoxLayout(self)
        self._outer.addLayout(self.body, 1)
        self._outer.setSpacing(MARGIN + GAP)
        self.body.setSpacing(MARGIN)
        # The title must fit, however little the dialog holds.
        self.body.addStrut(_LEAST_WIDTH)

    def resize_within_screen(self, width: int, height: int) -> None:
        """Leaves room for the title bar, so that the buttons stay on a small screen."""
        self.resize(QSize(width, height).boundedTo(self.screen().availableSize() - QSize(24, 72)))

    def setVisible(self, visible: bool) -> None:
        # Joining after the content, the buttons end the tab order and leave it the first focus.
        if visible and self._buttons.parent() is None:
            self._outer.addWidget(self._buttons)
            self.accept_button.setDefault(True)
        super().setVisible(visible)

    def accept(self) -> None:
        commit_pending_input()
        if self.accept_button.isEnabled():
            super().accept()


def choose_files(parent: QWidget, title: str, filters: str) -> list[Path]:
    return _choose(
        parent, title, filters, lambda dialog: dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    )


def choose_folder(parent: QWidget, title: str, start: Path | None = None) -> Path | None:
    def prepare(dialog: QFileDialog) -> None:
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)

    return next(iter(_choose(parent, title, "", prepare, start)), None)


def choose_destination(parent: QWidget, title: str, suggestion: str | Path, filters: str = "") -> Path | None:
    """A name typed without an ending gets that of the chosen filter, such as `GIF (*.gif)`."""

    def prepare(dialog: QFileDialog) -> None:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(suggestion).suffix)
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(chosen.rpartition("*.")[2][:-1]))
        dialog.selectFile(str(suggestion))

    # The chooser of Windows takes only the name from a selected file.
    start = Path(suggestion).parent if Path(suggestion).is_absolute() else None
    return next(iter(_choose(parent, title, filters, prepare, start)), None)


def _choose(
    parent: QWidget,
    title: str,
    filters: str,
    prepare: Callable[[QFileDialog], None],
    start: Path | None = None,
) -> list[Path]:
    dialog = QFileDialog(parent, title, "", filters)
    if start:
        dialog.setDirectory(str(start))
    elif Path(dialog.directory().absolutePath()) in (Path(sys.executable).parent, Path("/")):
        # A double click starts the program in one of these, and work does not belong there.
        dialog.setDirectory(str(Path.home()))
    prepare(dialog)
    chosen = [Path(name) for name in dialog.selectedFiles()] if run(dialog) else []
    if chosen:
        # Qt starts the next chooser in the last folder browsed, which a typed path does not change.
        dialog.setDirectory(str(chosen[0].parent))
    return chosen


def _box(
    parent: QWidget, kind: QMessageBox.Icon, text: str, details: str, about: Sequence[QRect] = ()
) -> MessageBox:
    box = MessageBox(parent, about)
    box.setIcon(kind)
    box.setWindowTitle(APP_NAME)
    box.setText(text)
    box.setDetailedText(details)
    return box
