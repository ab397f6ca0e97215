"""The list with columns that dialogs show."""

from PySide6.QtWidgets import QTreeWidget


def table(name: str, *headers: str) -> QTreeWidget:
    """An empty list that screen readers call `name`."""
    rows = QTreeWidget()
    rows.setAccessibleName(name)
    rows.setRootIsDecorated(False)
    rows.setAllColumnsShowFocus(True)
    rows.setHeaderLabels(headers)
    # Qt keeps a row's first height, which lacks the theme's padding unless the theme applies already.
    rows.ensurePolished()
    return rows
