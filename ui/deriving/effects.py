"""The dialogs for a left view, an outline and a drop shadow."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QWidget

from asset_manager.deriving import edits
from asset_manager.deriving.batch import ItemEdit
from asset_manager.furniture.item import Item
from asset_manager.item_edits.grid import slots
from ui.deriving.dialog import DerivingDialog
from ui.state.workspace import Workspace
from ui.widgets.fields import ChoiceField, mnemonic_row

_OUTLINE_COLOUR = (38, 30, 44)
"""For a base that has no one outline colour."""


class LeftDialog(DerivingDialog):
    """Shows the left view that the right one gives."""

    nothing_to_do = "There is no side or right view to mirror. Draw one in the item's tab first."

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        about = "Mirrors every state and frame of the side view into a left view that you can paint on."
        super().__init__(parent, workspace, "Left from right", "Mirror", about)
        self.before.peer, self.after.peer = self.after, self.before

    def item_edit(self) -> ItemEdit:
        return edits.left_from_right

    def remark(self, results: Sequence[Item]) -> str:
        has_left = any(("left", "off") in slots(item.sprites) for item in self.shown)
        return "The left view that is there now is replaced." if has_left else ""


class OutlineDialog(DerivingDialog):
    """Asks for an outline's colour and side."""

    nothing_to_do = "The edge is dark all round already."

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        about = "Draws a line of one pixel around every picture, wherever its edge is not dark yet."
        super().__init__(parent, workspace, "Outline", "Outline", about)
        art_style = edits.art_style_of_pack(workspace.base.value)
        self._colour = art_style.outline or _OUTLINE_COLOUR
        self._shaded = ChoiceField("Colour", [("One dark colour", False), ("A dark shade of the art", True)])
        self._shaded.show_value(art_style.outline is None)
        self._inside = QCheckBox("&Inside the shape, so that it does not grow")
        self.form.addRow(*mnemonic_row("&Colour", self._shaded))
        self.form.addRow("", self._inside)
        self._shaded.edited.connect(self.check)
        self._inside.clicked.connect(self.check)

    def item_edit(self) -> ItemEdit:
        return edits.outline(None if self._shaded.value else self._colour, inside=self._inside.isChecked())


class ShadowDialog(DerivingDialog):
    """Asks where a drop shadow falls."""

    nothing_to_do = (
        "The shadow is there already, or no clear pixel is left for it. Pad or shift the item first."
    )

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        about = "Shades the floor under every picture, or the wall behind it, as the base art does."
        super().__init__(parent, workspace, "Drop shadow", "Add shadow", about)
        self._art_style = edits.art_style_of_pack(workspace.base.value)
        self._casts = ChoiceField("Falls", [("Straight down", False), ("Down and to the right", True)])
        self._casts.show_value(self._art_style.casts)
        self.form.addRow(*mnemonic_row("&Falls", self._casts))
        self._casts.edited.connect(self.check)

    def item_edit(self) -> ItemEdit:
        return edits.drop_shadow(self._art_style._replace(casts=bool(self._casts.value)))
