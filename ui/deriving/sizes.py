"""The dialogs that scale, trim, pad and shift."""

from collections.abc import Iterable, Sequence

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QWidget

from asset_manager import limits
from asset_manager.art.tiles import TILE
from asset_manager.deriving import sizes
from asset_manager.deriving.batch import ItemEdit
from asset_manager.furniture.item import Item
from asset_manager.pixels.masks import drawn_mask
from ui.deriving.dialog import DerivingDialog
from ui.deriving.gallery import Card, card_of
from ui.state.workspace import Workspace
from ui.widgets.fields import NumberField, mnemonic_row
from ui.widgets.text import counted
from ui.widgets.theme import MARGIN


class _SizeDialog(DerivingDialog):
    """A dialog with one row of numbers, whose captions give the sizes."""

    def __init__(self, parent: QWidget, workspace: Workspace, title: str, about: str) -> None:
        super().__init__(parent, workspace, title, title, about)
        self.before.peer, self.after.peer = self.after, self.before
        self._row = QHBoxLayout()
        self._row.setSpacing(MARGIN)
        self._row.addStretch()
        self.form.addRow(self._row)

    def card_before(self, item: Item) -> Card:
        found = dict.fromkeys(picture.frames[0].size for picture in card_of(item).pictures)
        return card_of(item, f"{item.name}: {', '.join(f'{w}×{h}' for w, h in found)}")

    def card_after(self, item: Item) -> Card:
        return self.card_before(item)

    def remark(self, results: Sequence[Item]) -> str:
        return "Footprints follow. What is placed in an office keeps its top left corner."

    def _add_number(self, name: str, least: int, most: int, suffix: str = " px") -> NumberField:
        field = NumberField(name, least, most, suffix=suffix, page=TILE)
        field.show_value(max(0, least))
        field.setKeyboardTracking(True)
        field.edited.connect(self.check)
        self._add(*mnemonic_row(f"&{name}", field))
        return field

    def _add_tick(self, text: str) -> QCheckBox:
        tick = QCheckBox(text)
        tick.setChecked(True)
        tick.clicked.connect(self.check)
        self._add(tick)
        return tick

    def _add(self, *widgets: QWidget) -> None:
        for widget in widgets:
            self._row.insertWidget(self._row.count() - 1, widget)
        self._row.insertSpacing(self._row.count() - 1, 10)


class ScaleDialog(_SizeDialog):
    """Asks how much larger or smaller the items become."""

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        about = "Scales every picture, with hard edges. Enlarging looks best at 200%, 300% and so on."
        super().__init__(parent, workspace, "Scale", about)
        self._percent = self._add_number("Size", 1, 800, "%")
        self._percent.show_value(sizes.suggested_percent(self.shown[0]))
        self._percent.setSingleStep(5)
        self._percent.selectAll()
        self._whole = self._add_tick("Pad to &whole tiles")

    def item_edit(self) -> ItemEdit:
        return sizes.scale(self._percent.value() / 100, whole_tiles=self._whole.isChecked())


class TrimDialog(_SizeDialog):
    """Asks how closely the items are trimmed."""

    nothing_to_do = "There is nothing to trim."

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        about = "Cuts off the clear margin. The states and frames of a view stay in line with each other."
        super().__init__(parent, workspace, "Trim", about)
        self._whole = self._add_tick("Keep &whole tiles")

    def item_edit(self) -> ItemEdit:
        return sizes.trim(whole_tiles=self._whole.isChecked())


class PadDialog(_SizeDialog):
    """Asks for the margin to add on each side."""

    nothing_to_do = "Enter the pixels to add."

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        about = "Adds clear pixels around every picture. Tiles that are added on top are background rows."
        super().__init__(parent, workspace, "Pad", about)
        self._sides = [self._add_number(n, 0, limits.SPRITE_SIDE) for n in ("Left", "Top", "Right", "Bottom")]
        self._whole = self._add_tick("Round up to &whole tiles")

    def item_edit(self) -> ItemEdit:
        left, top, right, bottom = (field.value() for field in self._sides)
        return sizes.pad(left, top, right, bottom, whole_tiles=self._whole.isChecked())


class ShiftDialog(_SizeDialog):
    """Asks how far the art moves within its pictures."""

    nothing_to_do = "Enter how far to move the art. Negative numbers go left and up."

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, workspace, "Shift", "Moves the art within every picture. The sizes stay.")
        self._steps = [
            self._add_number(n, -limits.SPRITE_SIDE, limits.SPRITE_SIDE) for n in ("Right", "Down")
        ]

    def item_edit(self) -> ItemEdit:
        return sizes.shift(self._steps[0].value(), self._steps[1].value())

    def remark(self, results: Sequence[Item]) -> str:
        ids = {item.id for item in results}
        lost = _drawn_pixels(item for item in self.shown if item.id in ids) - _drawn_pixels(results)
        return f"Cuts off {counted(lost, 'drawn pixel')}." if lost > 0 else ""


def _drawn_pixels(items: Iterable[Item]) -> int:
    pictures = filter(None, (item.picture(sprite) for item in items for sprite in item.sprites))
    return sum(drawn_mask(picture).histogram()[255] for picture in pictures)
