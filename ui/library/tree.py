"""The Library's tree view, kept in step with the workspace's selection."""

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame, QTreeView

from ui.library.delegate import RowDelegate, start_drag
from ui.library.model import LibraryModel
from ui.state.refs import FileRef, ItemRef, PackRef
from ui.state.scoped_flag import ScopedFlag
from ui.state.workspace import Workspace


class LibraryTree(QTreeView):
    """The Library as a tree, kept in step with the workspace's selection."""

    def __init__(self, workspace: Workspace, model: LibraryModel) -> None:
        super().__init__(
            uniformRowHeights=True, headerHidden=True, indentation=14, expandsOnDoubleClick=False
        )
        self._workspace, self._model = workspace, model
        # Qt reports an empty selection when it is given the model.
        self._syncing, self._selecting = True, ScopedFlag()
        self._open: dict[object, bool] = {}
        """What the user expanded or collapsed, by row key."""
        self._scrolled = 0
        self.setAccessibleName("Library tree")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setModel(model)
        self.setItemDelegate(RowDelegate(model.look, self))
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setDragDropMode(QAbstractItemView.DragDropMode.DragDrop)
        self.setAutoExpandDelay(600)
        self.expanded.connect(lambda index: self._remember(index, True))
        self.collapsed.connect(lambda index: self._remember(index, False))
        self.doubleClicked.connect(self._open_row)
        model.modelAboutToBeReset.connect(self._before_reset)
        model.modelReset.connect(self._after_reset)
        model.completed.connect(self._after_completion)
        model.dropped.connect(self._drop)
        workspace.selection_changed.connect(self._follow_selection)
        self._after_reset()
        QTimer.singleShot(0, self, self._follow_selection)

    def startDrag(self, actions: Qt.DropAction) -> None:
        start_drag(self)

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not self._syncing:
            refs = [self._model.row_at(index).ref for index in self.selectedIndexes()]
            with self._selecting:
                self._workspace.select(*filter(None, refs))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
            self._open_row(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _open_row(self, index: QModelIndex) -> None:
        ref = self._model.row_at(index).ref
        if isinstance(ref, ItemRef | FileRef):
            self._workspace.show(ref)
        else:
            self.setExpanded(index, not self.isExpanded(index))

    def _drop(self, refs: list[ItemRef], target: ItemRef | PackRef, row: int) -> None:
        def move() -> None:
            from ui.item.tree_drops import drop_nodes

            with self._workspace.refusing():
                drop_nodes(self, self._workspace, refs, target, row)

        # The move may ask a question and rebuilds the rows, so the drag ends first.
        QTimer.singleShot(0, self, move)

    def _remember(self, index: QModelIndex, is_open: bool) -> None:
        if not self._syncing:
            self._open[self._model.row_at(index).key] = is_open

    def _before_reset(self) -> None:
        self._syncing = True
        self._scrolled = self.verticalScrollBar().value()

    def _after_reset(self) -> None:
        model = self._model
        self._syncing = True
        # With a layout pending, expanding only takes note instead of laying out each time.
        self.scheduleDelayedItemsLayout()
        for section in model.sections:
            # Extras starts closed, or its long list would push the base out of sight.
            is_short = section.pack is not self._workspace.extras or model.category is not None
            if model.search or self._open.get(section.key, section.pack is not None and is_short):
                self.expand(model.index(section.number, 0))
        for key, is_open in self._open.items():
            if is_open and isinstance(key, ItemRef):
                self.expand(model.index_of(key))
        self.executeDelayedItemsLayout()
        self.verticalScrollBar().setValue(self._scrolled)
        self._syncing = False
        self._follow_selection(reveal=False)

    def _after_completion(self) -> None:
        self._follow_selection(reveal=False)

    def _follow_selection(self, reveal: bool = True) -> None:
        wanted = [index for index in map(self._model.index_of, self._workspace.selection) if index.isValid()]
        shown = self.selectedIndexes()
        is_section = not self._workspace.selection and not any(self._model.row_at(i).ref for i in shown)
        if set(wanted) != set(shown) and not is_section:
            self._select(wanted)
        if wanted and reveal and not self._selecting:
            self.scrollTo(wanted[0])

    def _select(self, wanted: list[QModelIndex]) -> None:
        selection = QItemSelection()
        for index in wanted:
            selection.select(index, index)
        self._syncing = True
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        if wanted:
            self.setAutoScroll(False)
            self.selectionModel().setCurrentIndex(wanted[0], QItemSelectionModel.SelectionFlag.NoUpdate)
            self.setAutoScroll(True)
        self._syncing = False
