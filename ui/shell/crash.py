"""The report of an unexpected exception."""

import platform
import traceback

from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPlainTextEdit, QVBoxLayout, QWidget

from ui.shell.log import log_file, versions
from ui.widgets.text import label


class CrashDialog(QDialog):
    """Shows the report of an unexpected exception."""

    def __init__(self, parent: QWidget, error: BaseException, *, work_is_copied: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle("Something went wrong")
        self.resize(640, 400)
        trace = "".join(traceback.format_exception(error))
        self.report = f"{versions()}, {platform.platform()}\nLog file: {log_file()}\n\n{trace}"
        text = QPlainTextEdit(self.report, readOnly=True)
        text.setAccessibleName("Report")
        text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        kept = ", and a recovery copy of it has been made" if work_is_copied else ""
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        copy = buttons.addButton("Copy report", QDialogButtonBox.ButtonRole.ActionRole)
        copy.clicked.connect(lambda: QGuiApplication.clipboard().setText(self.report))
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.addWidget(
            label(f"This is a fault in Asset Manager. Your work is still in the window{kept}.", wrap=True)
        )
        layout.addWidget(text)
        layout.addWidget(buttons)
