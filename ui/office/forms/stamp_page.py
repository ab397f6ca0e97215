"""Choosing a stamp to place."""

from contextlib import suppress

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPushButton, QSizePolicy

from asset_manager.errors import AssetError
from asset_manager.layout.model import Layout
from asset_manager.office.render import render_still
from asset_manager.storage import stamps
from asset_manager.storage.stamps import Stamp
from ui.office.forms.page import Actions, Page
from ui.office.stamps import clippings_of, hold_last_stamp, hold_stamp, rename_held_stamp
from ui.office.state import OfficeState
from ui.widgets.colours import plain_icon
from ui.widgets.dialogs import ask
from ui.widgets.fields import column_layout, row_of
from ui.widgets.pixmaps import thumbnail
from ui.widgets.text import label, tooltip

_SIDE = 56
_CELL = QSize(82, 90)


class StampPage(Page):
    """The page that shows every stamp, while one is being placed."""

    def __init__(self, state: OfficeState, actions: Actions) -> None:
        super().__init__(state, actions)
        self._stamps: list[Stamp] = []
        self._list = QListWidget()
        self._list.setViewMode(QListWidget.ViewMode.IconMode)
        self._list.setWordWrap(True)
        self._list.setAccessibleName("Stamps")
        self._list.setMovement(QListWidget.Movement.Static)
        self._list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self._list.setIconSize(QSize(_SIDE, _SIDE))
        self._list.setGridSize(_CELL)
        self._list.setMinimumHeight(_CELL.height() * 2 + 8)
        self._list.currentRowChanged.connect(self._choose)
        # So that R turns the stamp, and Esc puts it away.
        self._list.clicked.connect(lambda: state.keys_returned.emit())
        rename, delete = QPushButton("Rename…"), QPushButton("Delete…")
        rename.clicked.connect(self._rename)
        delete.clicked.connect(self._delete)
        self._own_buttons = row_of(rename, delete)
        self._rotate, self._failures = self.button("Rotate", "office.rotate"), label(wrap=True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        layout = column_layout(self)
        layout.addWidget(label("Stamps", bold=True))
        layout.addWidget(self._list, 1)
        layout.addWidget(row_of(self._rotate, self.button("Mirror", "office.mirror")))
        layout.addWidget(self._own_buttons)
        layout.addWidget(self._failures)
        layout.addWidget(
            label("To make one, select something and choose Keep as stamp.", wrap=True, muted=True)
        )

    def refresh(self) -> None:
        held = self.state.stamp
        paths = [stamp.path for stamp in self._stamps]
        with QSignalBlocker(self._list):
            self._list.setCurrentRow(paths.index(held.path) if held and held.path in paths else -1)
        self._rotate.setEnabled(self.state.held_turns)
        self._own_buttons.setEnabled(held is not None and not held.is_built_in)

    def showEvent(self, event: QShowEvent) -> None:
        self._read()

    def _read(self) -> None:
        self._stamps, failures = stamps.read_stamps()
        with QSignalBlocker(self._list):
            self._list.clear()
            for stamp, clipping in zip(self._stamps, clippings_of(self.state, self._stamps), strict=True):
                self._list.addItem(self._item(stamp, clipping))
        self._failures.setText("\n".join(failures))
        self._failures.setVisible(bool(failures))
        self.refresh()

    def _item(self, stamp: Stamp, clipping: Layout) -> QListWidgetItem:
        item, library = QListWidgetItem(stamp.name), self.state.workspace.library
        missing = sorted({p.type for p in stamp.clipping.furniture if not library.catalog.get(p.type)})
        item.setToolTip(
            tooltip(f"{stamp.name}\nIn no open pack: {', '.join(missing)}" if missing else stamp.name)
        )
        item.setSizeHint(_CELL)
        item.setTextAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        # A stamp too large to draw is listed by its name alone.
        with suppress(AssetError):
            picture = render_still(clipping, library)
            item.setIcon(plain_icon(thumbnail(picture, _SIDE, self.devicePixelRatio())))
        return item

    def _choose(self, row: int) -> None:
        if row >= 0:
            hold_stamp(self.state, self._stamps[row])

    def _rename(self) -> None:
        with self.state.workspace.refusing():
            rename_held_stamp(self, self.state)
            self._read()

    def _delete(self) -> None:
        stamp = self.state.stamp
        if stamp and ask(self, f"Delete the stamp “{stamp.name}”? This cannot be undone.", ["Delete"]):
            with self.state.workspace.refusing():
                stamps.delete_stamp(stamp)
                hold_last_stamp(self.state)
                self._read()
