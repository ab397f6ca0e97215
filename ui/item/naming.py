"""Asking for a name and an id."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from asset_manager.item_edits import items
from asset_manager.item_edits.transaction import Change, Context, NodeRef
from ui.widgets.checked_dialog import CheckedDialog


def text_row(form: QFormLayout, title: str, text: str) -> QLineEdit:
    field = QLineEdit(text)
    field.setAccessibleName(title)
    field.selectAll()
    form.addRow(title, field)
    return field


class NameAndId:
    """A name field and an id field. The id follows the name until it is edited by hand."""

    def __init__(
        self, form: QFormLayout, name: str, item_id: str, id_for: Callable[[str], str] | None
    ) -> None:
        self.name, self.id = text_row(form, "Name", name), text_row(form, "Id", item_id)
        self._id_for = id_for
        self.name.textChanged.connect(self.follow)
        self.id.textEdited.connect(self._stop_following)

    def follow(self) -> None:
        if self._id_for:
            self.id.setText(self._id_for(self.name.text()))

    def _stop_following(self) -> None:
        self._id_for = None


class RenameDialog(CheckedDialog):
    """Asks for an item's new name and id."""

    def __init__(self, parent: QWidget, context: Context, place: NodeRef) -> None:
        note = "Files and open offices follow a new id. Your stamps and closed offices keep the old one."
        super().__init__(parent, "Rename sprite" if place.path else "Rename item", "Rename", note)
        self._context, self._place = context, place
        item = context.pack.items[place.folder]
        if place.path and item.manifest:
            self._id = text_row(self.form, "Id", item.manifest.at(place.path).id or "")
        else:
            follows = items.id_may_follow(context, item)
            id_for = partial(items.id_for_name, context.library, item) if follows else None
            self._names = NameAndId(self.form, item.name, item.id, id_for)
            self._names.name.textChanged.connect(self.check)
            self._id = self._names.id
        self._id.textChanged.connect(self.check)
        (self._id if place.path else self._names.name).setFocus()
        self.check()

    def attempt(self) -> Change:
        if self._place.path:
            return items.rename_sprite(self._context, self._place, self._id.text().strip())
        return items.rename(
            self._context, self._place.folder, self._names.name.text(), self._id.text().strip()
        )
