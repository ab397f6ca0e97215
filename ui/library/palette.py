"""The Library as thumbnails: one default variant for each item."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelection,
    QMimeData,
    QModelIndex,
    QObject,
    QRect,
    QSize,
    Qt,
)
from PySide6.QtGui import QPainter, QPalette, QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from ui.library.delegate import draw_picture, start_drag
from ui.library.model import NO_INDEX, TEXT_ROLES, Index, LibraryModel, NodesMime, role_data
from ui.library.rows import NodeRow, RowData
from ui.state.refs import ItemRef
from ui.state.workspace import Workspace

_PICTURE = 64
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled


class PaletteModel(QAbstractListModel):
    """The items of the Library as a flat list, for the thumbnails."""

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.rows: list[NodeRow] = []

    def take_rows(self, library: LibraryModel) -> None:
        catalog = self._workspace.library.catalog
        rows = [
            row
            for section in library.sections
            for row in section.rows
            if isinstance(row, NodeRow) and catalog.items_with_id(row.item.id)[-1:] == [row.item]
        ]
        if rows != self.rows:
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()

    def look(self, index: Index) -> RowData:
        return self.rows[index.row()].look(self._workspace.library)

    def rowCount(self, parent: Index = NO_INDEX) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS if index.isValid() else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return role_data(self.look(index), role) if role in TEXT_ROLES and index.isValid() else None

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        return NodesMime(self._workspace, [self.rows[index.row()].ref for index in indexes])


class _TileDelegate(QStyledItemDelegate):
    """Paints one thumbnail with its name."""

    def __init__(self, model: PaletteModel) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(_PICTURE + 18, _PICTURE + option.fontMetrics.height() + 12)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, rect = self._model.look(index), option.rect
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        if selected:
            painter.fillRect(rect.adjusted(1, 1, -1, -1), option.palette.highlight())
        draw_picture(
            painter, QRect(rect.center().x() - _PICTURE // 2, rect.top() + 4, _PICTURE, _PICTURE), look
        )
        painter.setPen(
            option.palette.color(QPalette.ColorRole.HighlightedText if selected else QPalette.ColorRole.Text)
        )
        title = option.fontMetrics.elidedText(look.title[:100], Qt.TextElideMode.ElideRight, rect.width() - 4)
        painter.drawText(rect.adjusted(0, _PICTURE + 4, 0, 0), Qt.AlignmentFlag.AlignCenter, title)


class PaletteView(QListView):
    """The Library as a grid of thumbnails."""

    def __init__(self, workspace: Workspace, library: LibraryModel) -> None:
        super().__init__(
            uniformItemSizes=True, flow=QListView.Flow.LeftToRight, resizeMode=QListView.ResizeMode.Adjust
        )
        self._workspace, self._library = workspace, library
        self._syncing = True
        self.items = PaletteModel(workspace, self)
        self.setAccessibleName("Furniture palette")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setWrapping(True)
        # Qt reports an empty selection when it is given the model.
        self.setModel(self.items)
        self._syncing = False
        self.setItemDelegate(_TileDelegate(self.items))
        self.setDragDropMode(QAbstractItemView.DragDropMode.DragOnly)
        self.doubleClicked.connect(lambda index: workspace.show(self.items.rows[index.row()].ref))
        library.updated.connect(self._update)
        workspace.selection_changed.connect(self._follow_selection)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._update()

    def startDrag(self, actions: Qt.DropAction) -> None:
        start_drag(self)

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not self._syncing:
            self._workspace.select(*(self.items.rows[index.row()].ref for index in self.selectedIndexes()))

    def _update(self) -> None:
        if self.isVisible():
            self.items.take_rows(self._library)
            self._follow_selection()
            self.viewport().update()

    def _follow_selection(self) -> None:
        if self.isVisible():
            item = next((ref.item for ref in self._workspace.selected(ItemRef)), None)
            number = next((n for n, row in enumerate(self.items.rows) if row.item is item), -1)
            self._syncing = True
            self.setCurrentIndex(self.items.index(number))
            self._syncing = False
