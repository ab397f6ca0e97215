"""The list of problems: two lines a row, and a button where the remedy is certain."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPalette
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionButton, QStyleOptionViewItem

from ui.problems.locations import remedy_label, title_of
from ui.problems.monitor import Row
from ui.widgets.icons import icon
from ui.widgets.keys import native_keys
from ui.widgets.text import caption, tooltip

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_PAD, _ICON = 4, 16


class ProblemModel(QAbstractListModel):
    """The problems as a Qt list model."""

    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = self.rows[index.row()]
        problem = row.problem
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return f"{title_of(row)}: {problem.severity}: {problem.cause} {problem.remedy}"
        if role == Qt.ItemDataRole.ToolTipRole:
            where = ", ".join(filter(None, (problem.file or row.document.title, problem.place)))
            keys = f"\n{native_keys('Ctrl+Enter')}: {label}" if (label := remedy_label(row)) else ""
            return tooltip(f"{problem.cause}\n{problem.remedy}\n\n{where} [{problem.code}]{keys}")
        return None


class ProblemList(QListView):
    """The list of problems, with a button on each row that has a remedy."""

    chosen = Signal(object)
    fix_requested = Signal(object)

    def __init__(self) -> None:
        super().__init__(uniformItemSizes=True)
        self.setAlternatingRowColors(True)
        self.setAccessibleName("Problems")
        self.setObjectName("rows")
        self.setFrameShape(QListView.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._model = ProblemModel(self)
        self._pressed: Row | None = None
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))

    @property
    def rows(self) -> list[Row]:
        return self._model.rows

    @property
    def current(self) -> Row | None:
        return self._row(self.currentIndex())

    def show_rows(self, rows: list[Row]) -> None:
        """Keeps the reader's place."""
        if rows == self.rows:
            self._model.rows = rows
            return
        current, number, scrolled = self.current, self.currentIndex().row(), self.verticalScrollBar().value()
        self._model.beginResetModel()
        self._model.rows = rows
        self._model.endResetModel()
        if current and rows:
            number = rows.index(current) if current in rows else min(number, len(rows) - 1)
            self.setCurrentIndex(self._model.index(number))
        self.verticalScrollBar().setValue(scrolled)

    def button_rect(self, index: _Index) -> QRect:
        """Empty for a row without a remedy."""
        label, whole = remedy_label(self.rows[index.row()]), self.visualRect(index)
        if not label:
            return QRect()
        width = min(self.fontMetrics().horizontalAdvance(label) + 5 * _PAD, whole.width() // 3)
        height = self.fontMetrics().height() + 2 * _PAD
        return QRect(whole.right() - _PAD - width, whole.center().y() - height // 2 + 1, width, height)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._pressed = self._row(self.indexAt(event.position().toPoint()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has acted, and may have moved another row's button under the pointer."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        point, pressed, self._pressed = event.position().toPoint(), self._pressed, None
        index = self.indexAt(point)
        if pressed and pressed == self._row(index) and event.button() == Qt.MouseButton.LeftButton:
            (self.fix_requested if self.button_rect(index).contains(point) else self.chosen).emit(pressed)
            # Else the next arrow key would move what the click has selected.
            self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.current and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            with_control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            (self.fix_requested if with_control else self.chosen).emit(self.current)
        else:
            super().keyPressEvent(event)

    def _row(self, index: QModelIndex) -> Row | None:
        return self.rows[index.row()] if index.isValid() else None


class _Delegate(QStyledItemDelegate):
    """Paints a row of the problem list."""

    def __init__(self, view: ProblemList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(0, 2 * option.fontMetrics.height() + 2 * _PAD)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        view, whole = self._view, option.rect
        row, button = view.rows[index.row()], view.button_rect(index)
        problem, label, height = row.problem, remedy_label(row), option.fontMetrics.height()
        view.style().drawControl(QStyle.ControlElement.CE_ItemViewItem, option, painter, view)
        badge = QRect(whole.left() + _PAD + 2, whole.center().y() - _ICON // 2, _ICON, _ICON)
        icon(problem.severity).paint(painter, badge)

        roles, selected = QPalette.ColorRole, option.state & QStyle.StateFlag.State_Selected
        left, right = badge.right() + 2 * _PAD, (button.left() if label else whole.right()) - _PAD
        bold = QFont(option.font)
        bold.setBold(True)

        def write(text: str, x: int, line: int, width: int, font: QFont, role: QPalette.ColorRole) -> int:
            metrics = QFontMetrics(font)
            shown = metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, width)
            painter.setFont(font)
            painter.setPen(option.palette.color(roles.HighlightedText if selected else role))
            painter.drawText(x, whole.top() + _PAD + line * height + metrics.ascent(), shown)
            return x + metrics.horizontalAdvance(shown) + 2 * _PAD

        painter.save()
        write(problem.cause, left, 0, right - left, option.font, roles.Text)
        x = write(title_of(row), left, 1, (right - left) // 2, bold, roles.PlaceholderText)
        write(problem.remedy, x, 1, right - x, option.font, roles.PlaceholderText)
        painter.restore()
        if label:
            face = QStyleOptionButton()
            face.initFrom(view)
            face.rect, face.state = button, QStyle.StateFlag.State_Enabled | QStyle.StateFlag.State_Raised
            face.text = caption(
                option.fontMetrics.elidedText(label, Qt.TextElideMode.ElideRight, button.width())
            )
            view.style().drawControl(QStyle.ControlElement.CE_PushButton, face, painter, view)
