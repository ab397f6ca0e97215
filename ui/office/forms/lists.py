"""The lists of an office's areas and pets."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QIcon
from PySide6.QtWidgets import (
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from asset_manager.art.characters import Direction
from asset_manager.art.pets import pet_clip
from asset_manager.office.edits import areas, pets
from asset_manager.office.layout import Area
from asset_manager.storage.library import Sheet
from ui.office.editing import Editing, Show
from ui.office.forms.colours import choose_colour, colour_icon, plain_icon
from ui.office.paints import Material
from ui.widgets.fields import tool_button
from ui.widgets.pixmaps import thumbnail
from ui.widgets.text import caption, label

_MOST_ROWS = 6


class _Listing(QWidget):
    """A title with buttons, over a list that is as high as its rows."""

    def __init__(self, editing: Editing, title: str, empty: str, buttons: Sequence[QToolButton]) -> None:
        super().__init__()
        self._editing, self._empty = editing, label(empty, wrap=True, muted=True)
        self._shown: object = None
        self.list = QListWidget()
        self.list.setIconSize(QSize(16, 16))
        self.list.setAccessibleName(title)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        top = QHBoxLayout()
        top.addWidget(label(title, bold=True), 1)
        for button in buttons:
            top.addWidget(button)
        layout = QVBoxLayout(self)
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


class AreaList(_Listing):
    def __init__(self, editing: Editing) -> None:
        self._for_one = (
            tool_button("pencil", "Rename area", lambda: self.list.editItem(self.list.currentItem())),
            tool_button("replace-colour", "Recolour area", self._recolour),
            tool_button("delete", "Delete area", self._delete),
        )
        buttons = (tool_button("add", "Add area", self._add), *self._for_one)
        super().__init__(editing, "Areas", "None yet. Add one, then paint its floor.", buttons)
        self.list.currentRowChanged.connect(self._choose)
        self.list.itemChanged.connect(self._rename)

    def refresh(self) -> None:
        layout = self._editing.layout
        if self._shown != (listed := layout.areas or ()):
            self._shown = listed
            self._fill([(colour_icon(QColor(area.color)), area.label) for area in listed], editable=True)
        if (current := self._editing.paints.area_in(layout)) is not None:
            with QSignalBlocker(self.list):
                self.list.setCurrentRow(areas.labels(layout).index(current))
        for button in self._for_one:
            button.setEnabled(current is not None)

    def _area(self, row: int) -> Area:
        return (self._editing.layout.areas or ())[row]

    def _choose(self, row: int) -> None:
        if row >= 0:
            self._editing.set_paints(area=self._area(row).label)
            self._editing.show(Show.AREAS)

    def _add(self) -> None:
        editing = self._editing
        editing.commit("Add area", areas.add_area(editing.layout))
        editing.set_paints(area=self._area(-1).label)
        editing.use_material(Material.AREA)

    def _rename(self, item: QListWidgetItem) -> None:
        editing, new = self._editing, item.text().strip()
        with editing.workspace.refusing():
            editing.commit(
                "Rename area", areas.rename_area(editing.layout, self._area(self.list.row(item)).label, new)
            )
            editing.set_paints(area=new)
        self._shown = None
        self.refresh()

    def _recolour(self) -> None:
        area = self._area(self.list.currentRow())
        if colour := choose_colour(self, "Colour of the area", QColor(area.color)):
            self._editing.commit(
                "Recolour area", areas.recolour_area(self._editing.layout, area.label, colour.name())
            )

    def _delete(self) -> None:
        area = self._area(self.list.currentRow())
        self._editing.commit("Delete area", areas.delete_area(self._editing.layout, area.label))


class PetList(_Listing):
    def __init__(self, editing: Editing) -> None:
        self._add = tool_button("add", "Add pet", self._offer)
        self._remove = tool_button("delete", "Remove pet", self._remove_current)
        super().__init__(
            editing, "Pets", "None yet. Pets walk about while the office plays.", (self._add, self._remove)
        )

    def refresh(self) -> None:
        listed, library = self._editing.layout.pets or (), self._editing.workspace.library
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
        editing = self._editing
        if not (sheets := editing.workspace.library.pets):
            editing.workspace.refuse("The base art and the packs have no pet.")
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for kind, sheet in enumerate(sheets):
            menu.addAction(self._icon(sheet), caption(sheet.name)).setData(kind)
        menu.triggered.connect(
            lambda action: editing.commit("Add pet", pets.add_pet(editing.layout, action.data()))
        )
        menu.popup(self._add.mapToGlobal(self._add.rect().bottomLeft()))

    def _remove_current(self) -> None:
        self._editing.commit("Remove pet", pets.remove_pet(self._editing.layout, self.list.currentRow()))
