"""The Library as a Qt item model. It filters by itself, since a proxy is too slow for large packs."""

from collections.abc import Sequence
from typing import Any, overload

from PySide6.QtCore import (
    QAbstractItemModel,
    QMimeData,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    QTimer,
    Signal,
)

from ui.library.contents import Contents
from ui.library.rows import NodeRow, Row, RowData, Section
from ui.state.refs import ENTRY_MIME, FileRef, ItemRef, PackRef, Ref
from ui.state.workspace import Workspace
from ui.widgets.text import tooltip

Index = QModelIndex | QPersistentModelIndex
NO_INDEX = QModelIndex()
_FIRST_ROWS, _TYPING_PAUSE_MS = 80, 300
_NODES_MIME = "application/x-asset-manager-nodes"
_PLAIN = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_SECTION = _PLAIN | Qt.ItemFlag.ItemIsDropEnabled
_NODE = _SECTION | Qt.ItemFlag.ItemIsDragEnabled


class NodesMime(QMimeData):
    """Dragged rows. An office takes the first as an entry; the tree takes them all."""

    def __init__(self, workspace: Workspace, refs: list[ItemRef]) -> None:
        super().__init__()
        self.refs = refs
        self.setData(_NODES_MIME, b"")
        if refs and (entry := workspace.entry_of(refs[0])):
            self.setData(ENTRY_MIME, entry.id.encode())


def role_data(look: RowData, role: int) -> str | None:
    if role == Qt.ItemDataRole.DisplayRole:
        return look.title
    if role == Qt.ItemDataRole.ToolTipRole:
        return tooltip(f"{look.title}\n{look.detail}")
    return f"{look.badge} {look.detail}".strip()


TEXT_ROLES = frozenset(
    (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.AccessibleDescriptionRole)
)


class LibraryModel(QAbstractItemModel):
    """The Library tree as a Qt item model, which does its own filtering."""

    dropped = Signal(list, object, int)
    """The dragged ItemRefs, the ItemRef or PackRef they went into, and the row there or -1."""
    updated = Signal()
    completed = Signal()
    """The rows that a filter held back are there."""

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace, self._contents = workspace, Contents(workspace)
        self.search = ""
        self.category: str | None = None
        self.sections: list[Section] = []
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self.list_all)
        self.update()
        workspace.library_changed.connect(self.update)
        workspace.documents_changed.connect(self.update)

    def filter(self, search: str, category: str | None) -> None:
        """The view calls back into Python for every row, so the far ones wait until typing pauses."""
        self.search, self.category = search, category
        self._rebuild(_FIRST_ROWS)
        self._pause.start()

    def update(self) -> None:
        self._rebuild(None)

    def list_all(self) -> None:
        for section in self.sections:
            if len(section.listed) < len(section.rows):
                self.beginInsertRows(
                    self.index(section.number, 0), len(section.listed), len(section.rows) - 1
                )
                section.listed = section.adopt(section.rows)
                self.endInsertRows()
                self.completed.emit()

    def _rebuild(self, most: int | None) -> None:
        sections = self._contents.sections(self.search, self.category)
        if [(s.key, s.total, s.rows) for s in sections] != [(s.key, s.total, s.rows) for s in self.sections]:
            self.beginResetModel()
            self.sections = sections
            for number, section in enumerate(sections):
                section.number = number
                section.listed = section.adopt(section.rows[:most])
            self.endResetModel()
        else:
            # One by one: for a range, the tree would ask about every row in between.
            for row in (*self.sections, *self._contents.edited):
                index = self.index_of(row.ref) if row.ref else self.index(row.number, 0)
                if index.isValid():
                    self.dataChanged.emit(index, index)
        self.updated.emit()

    def row_at(self, index: Index) -> Row:
        row: Row = index.internalPointer()
        return row

    def look(self, index: Index) -> RowData:
        return self.row_at(index).look(self._workspace.library)

    def index_of(self, ref: Ref) -> QModelIndex:
        """Invalid if the ref has no row, or the filter hides it."""
        row: Row | None = None
        if isinstance(ref, PackRef):
            row = next((section for section in self.sections if section.pack is ref.document), None)
        elif isinstance(ref, FileRef):
            row = self._if_shown(self._contents.sheet_row(ref))
        elif isinstance(ref, ItemRef):
            top = self._contents.item_row(ref.document, ref.folder)
            row = top.below(ref.path) if top and self._if_shown(top) else None
        return self.createIndex(row.number, 0, row) if row else QModelIndex()

    def _if_shown(self, row: Row | None) -> Row | None:
        section = row and row.parent
        return (
            row
            if row and section in self.sections and row in section.children[row.number : row.number + 1]
            else None
        )

    def _children(self, parent: Index) -> Sequence[Row]:
        row: Row | None = parent.internalPointer()
        return row.children if row else self.sections

    def index(self, row: int, column: int, parent: Index = NO_INDEX) -> QModelIndex:
        rows = self._children(parent)
        return self.createIndex(row, 0, rows[row]) if column == 0 and 0 <= row < len(rows) else QModelIndex()

    @overload
    def parent(self, /) -> QObject | None: ...
    @overload
    def parent(self, child: Index, /) -> QModelIndex: ...
    def parent(self, child: Index | None = None, /) -> QObject | QModelIndex | None:
        if child is None:
            return QObject.parent(self)
        above = self.row_at(child).parent if child.isValid() else None
        return self.createIndex(above.number, 0, above) if above else QModelIndex()

    def rowCount(self, parent: Index = NO_INDEX) -> int:
        return len(self._children(parent))

    def columnCount(self, parent: Index = NO_INDEX) -> int:
        return 1

    def hasChildren(self, parent: Index = NO_INDEX) -> bool:
        row: Row | None = parent.internalPointer()
        return row.has_children if row else True

    def flags(self, index: Index) -> Qt.ItemFlag:
        row = index.internalPointer()
        if type(row) is NodeRow:
            return _NODE
        return (
            Qt.ItemFlag.NoItemFlags
            if row is None
            else _SECTION
            if type(row) is Section and row.pack
            else _PLAIN
        )

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return role_data(self.look(index), role) if role in TEXT_ROLES and index.isValid() else None

    def mimeTypes(self) -> list[str]:
        return [_NODES_MIME]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        refs = (self.row_at(index).ref for index in indexes)
        return NodesMime(self._workspace, [ref for ref in refs if isinstance(ref, ItemRef)])

    def dropMimeData(
        self, data: QMimeData, action: Qt.DropAction, row: int, column: int, parent: Index
    ) -> bool:
        target = self.row_at(parent).ref if parent.isValid() else None
        if isinstance(data, NodesMime) and isinstance(target, ItemRef | PackRef):
            self.dropped.emit(data.refs, target, row)
            return True
        return False
