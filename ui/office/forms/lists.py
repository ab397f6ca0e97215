"""The lists of an office's areas and pets."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QIcon
from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QScrollArea,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from asset_manager.art.characters import Direction
from asset_manager.art.pets import pet_clip
from asset_manager.layout.model import Area
from asset_manager.office.edits import areas, pets
from asset_manager.packs.library import Sheet
from ui.office.brush import Material
from ui.office.forms.area_folders import AreaFolders
from ui.office.state import OfficeState
from ui.widgets.colours import choose_colour, colour_icon, plain_icon
from ui.widgets.fields import tool_button
from ui.widgets.menu import Menu
from ui.widgets.pixmaps import thumbnail
from ui.widgets.text import caption, counted, label

_Index = QModelIndex | QPersistentModelIndex
_LAYOUT_MS = 50
_MOST_ROWS = 5
"""With more, the folders below the areas are out of sight on a screen 768 high."""


def _scroll_to(widget: QWidget) -> None:
    parent = widget.parentWidget()
    while parent and not isinstance(parent, QScrollArea):
        parent = parent.parentWidget()
    if isinstance(parent, QScrollArea):
        parent.ensureWidgetVisible(widget, 0, 0)


class _Listing(QWidget):
    """A title with buttons, over a list that is as high as its rows."""

    def __init__(self, state: OfficeState, title: str, empty: str, buttons: Sequence[QToolButton]) -> None:
        super().__init__()
        self._state, self._empty = state, label(empty, wrap=True, muted=True)
        self._shown: object = None
        self.list = QListWidget()
        self.list.setIconSize(QSize(16, 16))
        self.list.setAccessibleName(title)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        top = QHBoxLayout()
        top.addWidget(label(title, bold=True), 1)
        for button in buttons:
            top.addWidget(button)
        self._column = layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addLayout(top)
        layout.addWidget(self._empty)
        layout.addWidget(self.list)

    def _fill(self, rows: Sequence[tuple[QIcon, str]], *, editable: bool = False) -> None:
        """Keeps the rows that exist, since one of them may be reporting its new name."""
        with QSignalBlocker(self.list):
            while self.list.count() > len(rows):
                self.list.takeItem(len(rows))
            for number, (icon, text) in enumerate(rows):
                item = self.list.item(number) or QListWidgetItem(self.list)
                item.setIcon(icon)
                item.setText(text)
                if editable:
                    item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
        self.list.setFixedHeight(max(self.list.sizeHintForRow(0), 0) * min(len(rows), _MOST_ROWS) + 6)
        self.list.setVisible(bool(rows))
        self._empty.setVisible(not rows)


class _WithDetail(QStyledItemDelegate):
    """Draws a row's accessible description after its name, so that only that is edited."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: _Index) -> None:
        super().initStyleOption(option, index)
        if detail := index.data(Qt.ItemDataRole.AccessibleDescriptionRole):
            option.text = f"{option.text} · {detail}"
            option.textElideMode = Qt.TextElideMode.ElideMiddle


class AreaList(_Listing):
    """Lists and edits the areas of an office."""

    def __init__(self, state: OfficeState) -> None:
        self._for_one = (
            tool_button("pencil", "Rename area", lambda: self.list.editItem(self.list.currentItem())),
            tool_button("replace-colour", "Recolour area", self._recolour),
            tool_button("delete", "Delete area", self._delete),
        )
        buttons = (tool_button("add", "Add area", self._add), *self._for_one)
        super().__init__(state, "Areas", "None yet. Add one, then paint its floor.", buttons)
        self._folders = AreaFolders(state)
        self._column.addWidget(self._folders)
        self.list.setItemDelegate(_WithDetail(self.list))
        self.list.currentRowChanged.connect(self._choose)
        self.list.itemChanged.connect(self._rename)
        # Scrolling at once would move the row away under a double click, which renames it.
        scroll = QTimer(self, singleShot=True, interval=QApplication.doubleClickInterval())
        scroll.timeout.connect(self._scroll_to_folders)
        self.list.clicked.connect(lambda: scroll.start())
        self.list.clicked.connect(lambda at: self._choose(at.row()))

    def refresh(self) -> None:
        layout = self._state.layout
        if self._shown != (listed := layout.areas or ()):
            self._shown = listed
            self._fill([(colour_icon(QColor(area.color)), area.label) for area in listed], editable=True)
        self._count_desks()
        if (current := self._state.brush.area_in(layout)) is not None:
            with QSignalBlocker(self.list):
                self.list.setCurrentRow(areas.labels(layout).index(current))
        for button in self._for_one:
            button.setEnabled(current is not None)
        self._folders.show_area(next((area for area in listed if area.label == current), None))

    def _count_desks(self) -> None:
        layout = self._state.layout
        if not layout.areas:
            return
        desks = self._state.desks_by_area
        with QSignalBlocker(self.list):
            for row, area in enumerate(layout.areas):
                detail = counted(desks[area.label], "desk") if desks[area.label] else ""
                self.list.item(row).setData(Qt.ItemDataRole.AccessibleDescriptionRole, detail)

    def _area(self, row: int) -> Area:
        return (self._state.layout.areas or ())[row]

    def _choose(self, row: int) -> None:
        if row >= 0:
            state, name = self._state, self._area(row).label
            state.set_brush(area=name)
            state.choose_team(name if state.desks_by_area[name] else None)
            state.peek_at_areas(True)

    def _scroll_to_folders(self) -> None:
        """On a small screen, a long list pushes them out of the Inspector's sight."""
        # Not for the hint below it alone, or the field would move away under the next click.
        _scroll_to(self._folders.row)

    def _add(self) -> None:
        state = self._state
        state.commit("Add area", areas.add_area(state.layout))
        state.set_brush(area=self._area(-1).label)
        state.use_material(Material.AREA)

    def _rename(self, item: QListWidgetItem) -> None:
        state, new = self._state, item.text().strip()
        with state.workspace.refusing():
            state.commit(
                "Rename area", areas.rename_area(state.layout, self._area(self.list.row(item)).label, new)
            )
            state.set_brush(area=new)
        self._shown = None
        self.refresh()

    def _recolour(self) -> None:
        area = self._area(self.list.currentRow())
        if colour := choose_colour(self, "Colour of the area", QColor(area.color)):
            self._state.commit(
                "Recolour area", areas.recolour_area(self._state.layout, area.label, colour.name())
            )

    def _delete(self) -> None:
        state, name = self._state, self._area(self.list.currentRow()).label
        desks = state.desks_by_area[name]
        state.commit("Delete area", areas.delete_area(state.layout, name))
        if desks:
            state.workspace.report(f"Done: Delete area. That leaves {counted(desks, 'desk')} to any agent.")


class PetList(_Listing):
    """Lists and edits the pets of an office."""

    def __init__(self, state: OfficeState) -> None:
        self._add = tool_button("add", "Add pet", self._offer)
        self._remove = tool_button("delete", "Remove pet", self._remove_current)
        super().__init__(
            state, "Pets", "None yet. Pets walk about while the office plays.", (self._add, self._remove)
        )
        self.list.clicked.connect(
            lambda at: state.pet_chosen.emit((state.layout.pets or ())[at.row()].pet_type)
        )

    def refresh(self) -> None:
        listed, library = self._state.layout.pets or (), self._state.workspace.library
        if self._shown != (listed, library):
            self._shown = listed, library
            sheets = dict(enumerate(library.pets)) if listed else {}
            kinds = [(pet.pet_type, sheets.get(pet.pet_type)) for pet in listed]
            self._fill(
                [(self._icon(s), s.name) if s else (QIcon(), f"Missing pet {kind}") for kind, s in kinds]
            )
            self.list.setCurrentRow(len(listed) - 1)
            self._remove.setEnabled(bool(listed))

    def _icon(self, sheet: Sheet) -> QIcon:
        return plain_icon(
            thumbnail(pet_clip(sheet.blob, False, Direction.DOWN).frames[0], 16, self.devicePixelRatio())
        )

    def _offer(self) -> None:
        state = self._state
        if not (sheets := state.workspace.library.pets):
            state.workspace.refuse("The base art and the packs have no pet.")
            return
        menu = Menu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for kind, sheet in enumerate(sheets):
            menu.addAction(self._icon(sheet), caption(sheet.name)).setData(kind)
        menu.triggered.connect(lambda action: self._adopt(action.data(), sheets[action.data()].name))
        menu.popup(self._add.mapToGlobal(self._add.rect().bottomLeft()))

    def _adopt(self, kind: int, name: str) -> None:
        self._state.commit("Add pet", pets.add_pet(self._state.layout, kind))
        self._state.workspace.report(f"Done: Add pet. {name} walks about while the office plays.")
        self._state.pet_chosen.emit(kind)
        # Once the list and the Preview have their new heights.
        QTimer.singleShot(_LAYOUT_MS, self, lambda: _scroll_to(self.list))

    def _remove_current(self) -> None:
        self._state.commit("Remove pet", pets.remove_pet(self._state.layout, self.list.currentRow()))
