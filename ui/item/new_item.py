"""A new item from a template, with blank or given art."""

from PySide6.QtWidgets import QCheckBox, QWidget

from asset_manager import limits
from asset_manager.art.tiles import TILE
from asset_manager.errors import AssetError, cause_of
from asset_manager.furniture.ids import id_from_name, member_id, name_as_written
from asset_manager.furniture.item import Item
from asset_manager.furniture.manifest import CATEGORIES
from asset_manager.furniture.roles import guess_cell
from asset_manager.furniture.variants import build_item
from asset_manager.item_edits.cell_assignment import Picture
from asset_manager.item_edits.items import check_id
from asset_manager.item_edits.templates import ANIMATED, TEMPLATES, Template
from asset_manager.packs.library import Library
from asset_manager.packs.used_names import free_item_id
from asset_manager.readers.table import art_filter
from ui.item.image_input import read_pictures
from ui.item.naming import NameAndId
from ui.state.refs import ItemRef
from ui.state.workspace import Workspace
from ui.widgets.checked_dialog import CheckedDialog
from ui.widgets.dialogs import choose_files, run, tell
from ui.widgets.fields import ChoiceField, NumberField, dialog_button, row_of
from ui.widgets.text import counted, label

_FIRST_NAME = "New item"


def create_item(parent: QWidget, workspace: Workspace) -> None:
    dialog = NewItemDialog(parent, workspace.library)
    if run(dialog):
        item, pack = dialog.attempt(), workspace.writable_pack()
        ref = ItemRef(pack, item.folder)
        workspace.edit(f"New item {item.name}", {pack: pack.value.with_items(item)}, select=[ref])
        workspace.show(ref)


class NewItemDialog(CheckedDialog):
    """Asks for a new item's template, name, size and art."""

    def __init__(self, parent: QWidget, library: Library) -> None:
        super().__init__(parent, "New item", "Create", "Views, states and frames can be added later, too.")
        self._library = library
        self._pictures: list[Picture] = []
        self._template = ChoiceField("Template", ((template.title, template) for template in TEMPLATES))
        self._about = label(wrap=True, muted=True)
        self._about.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self._names = NameAndId(self.form, _FIRST_NAME, self._id_for(_FIRST_NAME), self._id_for)
        self._category = ChoiceField("Category", ((name.capitalize(), name) for name in CATEGORIES))
        self._category.show_value("misc")
        self._size = [
            NumberField(n, 1, limits.SPRITE_SIDE, suffix=" px", page=TILE) for n in ("Width", "Height")
        ]
        self._walls, self._surfaces = QCheckBox("On walls"), QCheckBox("On desks")
        self._art, choose = label("Blank"), dialog_button("Choose pictures…")
        for title, widget in (
            ("Template", self._template),
            ("", self._about),
            ("Category", self._category),
            ("Placed", row_of(self._walls, self._surfaces)),
            ("Art", row_of(self._art, choose)),
            ("Blank size", row_of(*self._size)),
        ):
            self.form.addRow(title, widget)
        for field in self._size:
            field.show_value(TILE)
        choose.clicked.connect(self._choose_art)
        self._category.edited.connect(lambda category: self._walls.setChecked(category == "wall"))
        self._template.edited.connect(self._show_template)
        self._names.name.textChanged.connect(self.check)
        self._names.id.textChanged.connect(self.check)
        self._show_template()
        self._names.name.setFocus()

    @property
    def template(self) -> Template:
        return TEMPLATES[self._template.currentIndex()]

    def attempt(self) -> Item:
        name, item_id = self._names.name.text().strip(), self._names.id.text().strip()
        if not name:
            raise AssetError("Give the item a name.")
        art = self.template.art((self._size[0].value(), self._size[1].value()), self._pictures)
        for wanted in (item_id, *(member_id(item_id, *cell) for cell in art)):
            check_id(self._library, None, wanted)
        walls, surfaces = self._walls.isChecked(), self._surfaces.isChecked()
        category, scheme = str(self._category.value), self.template.scheme
        return build_item(item_id, name, category, art, scheme=scheme, on_walls=walls, on_surfaces=surfaces)

    def _id_for(self, name: str) -> str:
        return free_item_id(id_from_name(name), self._library, self.template.cells)

    def _show_template(self) -> None:
        self._about.setText(self.template.about)
        self._names.follow()
        self.check()

    def _choose_art(self) -> None:
        if not (paths := choose_files(self, "Pictures of the new item", art_filter())):
            return
        try:
            pictures = read_pictures(self, paths, as_frames=len(self.template.cells) > 1)
        except (AssetError, OSError) as error:
            tell(self, cause_of(error), failure=True)
            return
        if not pictures:
            return
        self._pictures = pictures
        if len(self.template.cells) == 1 and any(len(frames) > 1 for _, frames in pictures):
            self._template.show_value(ANIMATED)
        self._art.setText(counted(sum(len(frames) for _, frames in pictures), "picture"))
        for field, side in zip(self._size, pictures[0][1][0].image.size, strict=True):
            field.show_value(side)
        if self._names.name.text() == _FIRST_NAME and (stem := guess_cell(pictures[0][0])[0]):
            self._names.name.setText(name_as_written(stem, pictures[0][0]))
        self._show_template()
