"""Choosing the side or corner that stays put when a picture or an office is resized."""

from itertools import product

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QToolButton, QWidget

_NAMES = ("Top left", "Top", "Top right", "Left", "Centre", "Right", "Bottom left", "Bottom", "Bottom right")
_ARROWS = dict(zip(product((-1, 0, 1), repeat=2), "↖↑↗←■→↙↓↘", strict=True))
"""By rows and columns from the anchor: the ways in which the size grows."""


class AnchorField(QWidget):
    """Three by three buttons, of which the top left is chosen at first."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._buttons, grid = QButtonGroup(self), QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        grid.setColumnStretch(3, 1)
        for index, name in enumerate(_NAMES):
            button = QToolButton()
            button.setToolTip(name)
            button.setAccessibleName(name)
            button.setCheckable(True)
            button.setChecked(index == 0)
            button.setFixedSize(30, 30)
            self._buttons.addButton(button, index)
            grid.addWidget(button, *divmod(index, 3))
        self._buttons.idToggled.connect(self._show_arrows)
        self._show_arrows()

    @property
    def value(self) -> tuple[int, int]:
        """Across and down, each 0, 1 or 2."""
        down, across = divmod(self._buttons.checkedId(), 3)
        return across, down

    def _show_arrows(self) -> None:
        across, down = self.value
        for index, button in enumerate(self._buttons.buttons()):
            button.setText(_ARROWS.get((index // 3 - down, index % 3 - across), ""))
        self.edited.emit()
