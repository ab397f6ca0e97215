"""Says why Pixel Agents skips or garbles a sheet, and offers the remedy."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QLabel, QPushButton, QWidget

from asset_manager.characters import sheets
from asset_manager.characters.kinds import CHARACTER
from ui.character.importing import remap
from ui.character.managing import rename
from ui.state.refs import FileRef
from ui.state.workspace import Workspace
from ui.widgets.icons import icon
from ui.widgets.text import label


class ProblemNote(QWidget):
    """Says why Pixel Agents skips or garbles a sheet, with a remedy. Hidden for a sound sheet."""

    def __init__(self, workspace: Workspace, *, narrow: bool = False) -> None:
        super().__init__()
        self._workspace = workspace
        self._ref: FileRef | None = None
        self._remedy: Callable[[QWidget, Workspace, FileRef], None] = remap
        self._text, self._button = label(wrap=True), QPushButton()
        self._button.clicked.connect(self._apply_fix)
        sign = QLabel(pixmap=icon("warning").pixmap(18, 18))
        row = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        row.addWidget(sign, 0, Qt.AlignmentFlag.AlignVCenter)
        row.addWidget(self._text, 1)
        layout = QBoxLayout(QBoxLayout.Direction.TopToBottom if narrow else row.direction(), self)
        layout.setContentsMargins(*(0, 4, 0, 4) if narrow else (6, 4, 6, 0))
        layout.addLayout(row, not narrow)
        layout.addWidget(self._button)

    def show_sheet(self, ref: FileRef) -> None:
        self._ref, kind, pack = ref, sheets.kind_of(ref.path), ref.document.value
        fault = sheets.sheet_error(pack, ref.path, is_base=ref.document is self._workspace.base)
        is_readable = not ref.blob.image_error
        is_misshapen = is_readable and not kind.fits(ref.blob.image)
        is_misnamed = kind is CHARACTER and not sheets.is_numbered(pack, ref.path)
        self._remedy = remap if is_misshapen and not is_misnamed else rename
        self._text.setText(fault or "")
        self._button.setText(f"Remap to {kind.size_text}…" if self._remedy is remap else "Rename…")
        self._button.setVisible(is_readable)
        self.setVisible(fault is not None)

    def _apply_fix(self) -> None:
        if self._ref:
            with self._workspace.refusing():
                self._remedy(self, self._workspace, self._ref)
