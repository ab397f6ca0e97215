"""The On from off dialog."""

from collections.abc import Sequence
from typing import cast

from PIL import ImageChops
from PIL.Image import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QMouseEvent
from PySide6.QtWidgets import QWidget

from asset_manager.art.tint import Rgb
from asset_manager.deriving import edits
from asset_manager.deriving.batch import ItemEdit
from asset_manager.furniture.item import Item
from asset_manager.item_edits.grid import mirrored_side, slots
from asset_manager.pixels.geometry import Rect
from asset_manager.pixels.screens import LIGHT_COLOURS, Light, region_at, region_in
from asset_manager.png import blank
from ui.deriving.dialog import DerivingDialog
from ui.deriving.gallery import Card, Picture, card_of
from ui.state.workspace import Workspace
from ui.widgets.colours import colour_icon
from ui.widgets.fields import ChoiceField, mnemonic_row

_MARK = (255, 0, 200, 130)


class OnDialog(DerivingDialog):
    """Asks which region lights up when an item is switched on, and how."""

    nothing_to_do = "Mark what lights up, in the pictures on the left."

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        about = (
            "In each view, click what lights up or drag a box around it. Shift adds; a right click unmarks."
        )
        super().__init__(parent, workspace, "On from off", "Light it", about)
        self.headings[0].setText("Off")
        self.headings[1].setText("On")
        self._marks: dict[tuple[Item, str], Image | None] = {}
        self._added_to: Image | None = None
        """What was marked when a drag with Shift began."""
        self._light = ChoiceField("Effect", ((light.value, light) for light in Light))
        self._colour = ChoiceField("Colour", LIGHT_COLOURS.items())
        for index, colour in enumerate(LIGHT_COLOURS.values()):
            self._colour.setItemIcon(index, colour_icon(QColor(*colour)))
        for field in (self._light, self._colour):
            self.form.addRow(*mnemonic_row(f"&{field.accessibleName()}", field))
            field.edited.connect(self.check)
        self.before.setCursor(Qt.CursorShape.CrossCursor)
        self.before.marked.connect(self._mark)

    def item_edit(self) -> ItemEdit:
        return edits.on_from_off(
            dict(self._marks), cast("Rgb", self._colour.value), cast("Light", self._light.value)
        )

    def card_before(self, item: Item) -> Card:
        regions = edits.regions_of(item, self._marks)
        off = (picture for picture in card_of(item).pictures if picture.slot[1] == "off")
        return Card(item.name, [p._replace(overlay=_overlay(regions.get(p.slot[0]))) for p in off])

    def card_after(self, item: Item) -> Card:
        on = slots(item.sprites).keys()
        shown = [p for p in card_of(item).pictures if p.slot[1] == "on" or (p.slot[0], "on") not in on]
        return Card(item.name, shown)

    def remark(self, results: Sequence[Item]) -> str:
        marked = [(item, view) for item in self.shown for view in edits.regions_of(item, self._marks)]
        remarks = {
            "The marked screen is a guess.": any(place not in self._marks for place in marked),
            "The on pictures of a marked view are replaced.": any(
                (view, "on") in slots(item.sprites) for item, view in marked
            ),
            "A mirrored left stays off until you choose Left from right.": any(
                view == "side" and mirrored_side(item) for item, view in marked
            ),
        }
        return " ".join(text for text, holds in remarks.items() if holds)

    def _mark(self, picture: Picture, box: Rect, event: QMouseEvent) -> None:
        (view, _), image, region = picture.slot, picture.frames[0], None
        if event.type() != QMouseEvent.Type.MouseMove:
            # A guess stays when another view is marked.
            regions = edits.regions_of(picture.item, self._marks)
            self._marks |= {(picture.item, other): mask for other, mask in regions.items()}
            self._added_to = (
                regions.get(view) if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else None
            )
        if not event.buttons() & Qt.MouseButton.RightButton:
            region = region_at(image, box.corner) if box.area == 1 else region_in(image, box)
            region = ImageChops.lighter(region, self._added_to or region)
        self._marks[picture.item, view] = region
        self.check()


def _overlay(region: Image | None) -> Image | None:
    if region is None:
        return None
    overlay = blank(*region.size)
    overlay.paste(_MARK, mask=region)
    return overlay
