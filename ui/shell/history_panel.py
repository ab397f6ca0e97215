"""The History dock: every step by name. A click goes back or forward to it."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QPalette, QShowEvent
from PySide6.QtWidgets import QFrame, QListWidget

from ui.state.workspace import Workspace


class HistoryPanel(QListWidget):
    """The History dock, which lists the undo steps."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._shown: tuple[list[str], int] = ([], 0)
        self.setAccessibleName("History")
        self.setObjectName("rows")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setUniformItemSizes(True)
        self.currentRowChanged.connect(self._go_to)
        workspace.history_changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        history = self._workspace.history
        labels = ["Start", *(step.label for step in history.steps)]
        if (labels, history.done) == self._shown:
            return
        with QSignalBlocker(self):
            if labels != self._shown[0]:
                self.clear()
                self.addItems(labels)
            for row in range(min(history.done, self._shown[1]), len(labels)):
                role = QPalette.ColorRole.PlaceholderText if row > history.done else QPalette.ColorRole.Text
                self.item(row).setForeground(self.palette().brush(role))
            self.setCurrentRow(history.done)
        self._shown = labels, history.done

    def _go_to(self, row: int) -> None:
        workspace = self._workspace
        workspace.commit_pending_input.emit()
        history = workspace.history
        for step in reversed(history.steps[row : history.done] if row >= 0 else []):
            workspace.undo(step)
        for step in history.steps[history.done : max(row, 0)]:
            workspace.redo(step)
