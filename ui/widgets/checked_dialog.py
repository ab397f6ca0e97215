"""A dialog that says why its edit would be refused, before it is accepted."""

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QWidget

from asset_manager.errors import AssetError
from ui.widgets.dialogs import FormDialog
from ui.widgets.fields import form_layout
from ui.widgets.text import label


class CheckedDialog(FormDialog):
    """A dialog that tries its edit after every change, and says why it would be refused."""

    def __init__(self, parent: QWidget, title: str, accept: str, note: str = "") -> None:
        super().__init__(parent, title, accept)
        self.setMinimumWidth(400)
        self.form, self._note = form_layout(), note
        self.error = label(wrap=True)
        self.error.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.body.addLayout(self.form)
        self.body.addStretch()
        self.body.addWidget(self.error)

    def attempt(self) -> object:
        raise NotImplementedError

    def check(self) -> None:
        try:
            self.attempt()
        except AssetError as error:
            refusal = str(error)
        else:
            refusal = ""
        roles = QPalette.ColorRole
        self.error.setForegroundRole(roles.WindowText if refusal else roles.PlaceholderText)
        self.error.setText(refusal or self._note)
        self.accept_button.setEnabled(not refusal)
