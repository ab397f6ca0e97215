"""The Library as thumbnails: one default variant for each item."""

from collections.abc import Sequence
from dataclasses import dataclass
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
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPalette, QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from asset_manager.packs.library import Library
from ui.library.delegate import draw_picture, start_drag
from ui.library.model import NO_INDEX, TEXT_ROLES, Index, LibraryModel, NodesMime, role_data
from ui.library.rows import NodeRow, RowData
from ui.state.refs import ItemRef
from ui.state.workspace import Workspace
from ui.widgets import theme
from ui.widgets.theme import small_font

_PICTURE = 64
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled


@dataclass(frozen=True)
class Heading:
    """The name of a pack, on a line of its own above its thumbnails."""

    title: str

    def look(self, library: Library) -> RowData:
        return RowData(self.title)


class PaletteModel(QAbstractListModel):
    """The items of the Library as a flat list, with a heading for each pack."""

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.rows: list[NodeRow | Heading] = []

    def take_rows(self, library: LibraryModel) -> None:
        catalog = self._workspace.library.catalog
        rows: list[NodeRow | Heading] = []
        for section in library.sections:
            shown = [
                row
                for row in section.rows
                if isinstance(row, NodeRow) and catalog.items_with_id(row.item.id)[-1:] == [row.item]
            ]
            rows += [Heading(section.title), *shown] if shown else []
        if rows != self.rows:
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()

    def look(self, index: Index) -> RowData:
        return self.rows[index.row()].look(self._workspace.library)

    def refs_at(self, indexes: Sequence[Index]) -> list[ItemRef]:
        rows = (self.rows[index.row()] for index in indexes)
        return [row.ref for row in rows if isinstance(row, NodeRow)]

    def is_heading(self, index: Index) -> bool:
        return isinstance(self.rows[index.row()], Heading)

    def rowCount(self, parent: Index = NO_INDEX) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS if index.isValid() and not self.is_heading(index) else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return role_data(self.look(index), role) if role in TEXT_ROLES and index.isValid() else None

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        return NodesMime(self._workspace, self.refs_at(indexes))


def two_lines(name: str, metrics: QFontMetrics, width: int) -> list[str]:
    """Breaks after a word. What still does not fit is taken from the middle, as names differ at the end."""
    lines = [name := " ".join(name.split())]
    if metrics.horizontalAdvance(name) > width:
        breaks = [at + 1 for at, letter in enumerate(name[:-1]) if letter in " _-"]
        fitting = [at for at in breaks if metrics.horizontalAdvance(name[:at].rstrip()) <= width]
        at = fitting[-1] if fitting else breaks[0] if breaks else len(name) // 2
        lines = [name[:at].rstrip(), name[at:]]
    return [metrics.elidedText(line, Qt.TextElideMode.ElideMiddle, width) for line in lines]


class _TileDelegate(QStyledItemDelegate):
    """Paints one thumbnail with its name, or a pack's heading."""

    def __init__(self, model: PaletteModel, view: QListView) -> None:
        super().__init__(model)
        self._model, self._view = model, view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        line = option.fontMetrics.height()
        if self._model.is_heading(index):
            return QSize(self._view.maximumViewportSize().width(), line + 12)
        return QSize(_PICTURE + 18, _PICTURE + 2 * line + 6)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        if self._model.is_heading(index):
            self._paint_heading(painter, option, self._model.look(index).title)
        else:
            self._paint_tile(painter, option, self._model.look(index))
        painter.restore()

    def _paint_heading(self, painter: QPainter, option: QStyleOptionViewItem, title: str) -> None:
        rect = QRect(6, option.rect.top(), self._view.viewport().width() - 12, option.rect.height() - 3)
        font = QFont(option.font)
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(option.palette.color(QPalette.ColorGroup.Active, QPalette.ColorRole.Text))
        title = QFontMetrics(font).elidedText(title, Qt.TextElideMode.ElideMiddle, rect.width())
        painter.drawText(rect, Qt.AlignmentFlag.AlignVCenter, title)
        painter.setPen(QColor(theme.colours().muted))
        painter.setOpacity(0.4)
        painter.drawLine(rect.bottomLeft(), rect.bottomRight())

    def _paint_tile(self, painter: QPainter, option: QStyleOptionViewItem, look: RowData) -> None:
        rect, font = option.rect, small_font(option.font)
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        if selected:
            painter.fillRect(rect.adjusted(1, 1, -1, -1), option.palette.highlight())
        draw_picture(
            painter, QRect(rect.center().x() - _PICTURE // 2, rect.top() + 4, _PICTURE, _PICTURE), look
        )
        painter.setPen(
            option.palette.color(QPalette.ColorRole.HighlightedText if selected else QPalette.ColorRole.Text)
        )
        painter.setFont(font)
        title = "\n".join(two_lines(look.title[:300], QFontMetrics(font), rect.width() - 4))
        painter.drawText(rect.adjusted(0, _PICTURE + 6, 0, 0), Qt.AlignmentFlag.AlignHCenter, title)


class PaletteView(QListView):
    """The Library as a grid of thumbnails."""

    def __init__(self, workspace: Workspace, library: LibraryModel) -> None:
        super().__init__(flow=QListView.Flow.LeftToRight, resizeMode=QListView.ResizeMode.Adjust)
        self._workspace, self._library = workspace, library
        self._syncing = True
        self.items = PaletteModel(workspace, self)
        self.setAccessibleName("Furniture palette")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setWrapping(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Qt reports an empty selection when it is given the model.
        self.setModel(self.items)
        self._syncing = False
        self.setItemDelegate(_TileDelegate(self.items, self))
        self.setDragDropMode(QAbstractItemView.DragDropMode.DragOnly)
        self.doubleClicked.connect(self._open)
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
            self._workspace.select(*self.items.refs_at(self.selectedIndexes()))

    def _open(self, index: QModelIndex) -> None:
        for ref in self.items.refs_at([index]):
            self._workspace.show(ref)

    def _update(self) -> None:
        if self.isVisible():
            self.items.take_rows(self._library)
            self._follow_selection()
            self.viewport().update()

    def _follow_selection(self) -> None:
        if self.isVisible():
            item = next((ref.item for ref in self._workspace.selected(ItemRef)), None)
            rows = enumerate(self.items.rows)
            number = next((n for n, row in rows if isinstance(row, NodeRow) and row.item is item), -1)
            self._syncing = True
            self.setCurrentIndex(self.items.index(number))
            self._syncing = False
