"""The list of problems."""

from PySide6.QtWidgets import QWidget

from ui.state.workspace import Workspace


class ProblemsPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
