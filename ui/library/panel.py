"""The Library dock: search and filter above the tree or the thumbnails."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QAbstractItemView, QApplication, QLineEdit, QVBoxLayout, QWidget

from asset_manager.furniture.manifest import CATEGORIES
from ui.library.model import LibraryModel
from ui.library.palette import PaletteView
from ui.library.tree import LibraryTree
from ui.state.refs import ItemRef, Ref
from ui.state.workspace import Workspace
from ui.widgets.commands import CommandAction, fill
from ui.widgets.fields import ChoiceField, row_of, tool_button
from ui.widgets.menu import Menu
from ui.widgets.text import empty_note


class LibraryPanel(QWidget):
    """The Library dock."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.menu_actions: Sequence[CommandAction] = ()
        """What the context menu offers, as far as it is enabled."""
        self.model = LibraryModel(workspace, self)
        self.tree, self.thumbnails = LibraryTree(workspace, self.model), PaletteView(workspace, self.model)
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the Library")
        self.category = ChoiceField(
            "Category", [("All kinds", None), *((name.title(), name) for name in CATEGORIES)]
        )
        self.category.setMinimumContentsLength(7)
        self.mode = tool_button("thumbnails", "Show furniture as thumbnails", self._show_mode, checkable=True)
        self.mode.setChecked(workspace.settings.value.thumbnails)
        header = row_of(self.search, self.category, self.mode)
        header.setContentsMargins(4, 4, 4, 4)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(header)
        self.nothing = empty_note("")
        self.nothing.hide()
        layout.addWidget(self.nothing)
        for view in (self.tree, self.thumbnails):
            layout.addWidget(view)
            view.clicked.connect(self._offer_placing)
            view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
            view.customContextMenuRequested.connect(self._show_menu)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._go_to_first)
        down = QShortcut(Qt.Key.Key_Down, self.search, self._go_to_first)
        down.setContext(Qt.ShortcutContext.WidgetShortcut)
        self.category.edited.connect(self._filter)
        self.model.modelReset.connect(self._show_if_empty)
        self._show_mode()

    def sizeHint(self) -> QSize:
        return QSize(270, 500)

    @property
    def view(self) -> QAbstractItemView:
        return self.thumbnails if self.mode.isChecked() else self.tree

    def reveal(self, ref: Ref) -> None:
        """Selects a row, lifting a filter that hides it."""
        self.model.list_all()
        if not self.model.index_of(ref).isValid():
            self.category.show_value(None)
            self.search.clear()
            self._filter()
            self.model.list_all()
        self._workspace.select(ref)
        self.view.setFocus()

    def place_selected(self) -> None:
        workspace = self._workspace
        refs = workspace.selected(ItemRef)
        if len(refs) == 1 and (entry := workspace.entry_of(refs[0])):
            workspace.place_requested.emit(entry.id)

    def _offer_placing(self) -> None:
        if QApplication.keyboardModifiers() == Qt.KeyboardModifier.NoModifier:
            self.place_selected()

    def _show_mode(self) -> None:
        self._workspace.settings.update(thumbnails=self.mode.isChecked())
        for view in (self.tree, self.thumbnails):
            view.setVisible(view is self.view)
        self.setFocusProxy(self.view)

    def _filter(self) -> None:
        self.tree.verticalScrollBar().setValue(0)
        category = self.category.value
        self.model.filter(self.search.text(), category if isinstance(category, str) else None)
        self._show_if_empty()

    def _show_if_empty(self) -> None:
        search = self.model.search.casefold()
        is_ground = any(word in search for word in ("rug", "carpet", "floor"))
        hint = " Floors and rugs are painted, with the keys 1 and 4 in an office." * is_ground
        self.nothing.setText(f"Nothing matches.{hint}")
        self.nothing.setVisible(bool(search) and not any(section.rows for section in self.model.sections))

    def _go_to_first(self) -> None:
        if ref := next((section.rows[0].ref for section in self.model.sections if section.rows), None):
            self.reveal(ref)

    def _show_menu(self, position: QPoint) -> None:
        menu = Menu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        fill(menu, (action for action in self.menu_actions if action.isEnabled()))
        menu.popup(self.view.viewport().mapToGlobal(position))
