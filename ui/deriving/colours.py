"""The Colour variants dialog."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QMouseEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from asset_manager.art.tint import Rgb
from asset_manager.deriving import colour_variants
from asset_manager.deriving.colour_variants import COLOURS, MaterialChoice, NamedColour, name_of
from asset_manager.errors import AssetError
from asset_manager.furniture.item import Item
from asset_manager.item_edits.transaction import Change, Context
from asset_manager.pixels.colours import colour_at, swatches_of
from asset_manager.pixels.geometry import Rect
from asset_manager.pixels.masks import SOLID_ALPHA
from ui.deriving.dialog import DerivingDialog, Results, Work, results_of
from ui.deriving.gallery import Picture
from ui.state.workspace import Workspace
from ui.widgets.colours import choose_rgb, colour_icon
from ui.widgets.fields import dialog_button
from ui.widgets.ramp_picker import RampPicker
from ui.widgets.tasks import run_task
from ui.widgets.text import counted

_COLUMNS = 8


class ColourVariantsDialog(DerivingDialog):
    """Asks for a material and for colours, and shows the items that they give."""

    nothing_to_do = "Click a material, and tick at least one colour."
    replaces = False

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        about = "Click the material to change, such as the fabric or the wood. Shift+click adds another."
        super().__init__(parent, workspace, "Colour variants", "Create", about)
        self.headings[0].setText("Original")
        self.headings[1].setText("Variants")
        self.galleries.setStretch(1, 2)
        self.before.setCursor(Qt.CursorShape.CrossCursor)
        self.before.marked.connect(self._take_click)
        self._choice = MaterialChoice(self.shown)
        pictures = filter(None, (item.picture(sprite) for item in self.shown for sprite in item.sprites))
        self._swatches = list(dict.fromkeys(c[:3] for c in swatches_of(pictures) if c[3] >= SOLID_ALPHA))
        self._shades = RampPicker("Shades")
        self._shades.setFixedHeight(self._shades.minimumHeight() * (1 if len(self._swatches) < 25 else 2))
        self._shades.edited.connect(self._take_shades)
        self._ticks: dict[NamedColour, QCheckBox] = {}
        self._grid = QGridLayout(ticks := QWidget())
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.form.addRow("Shades", self._shades)
        self.form.addRow("Colours", ticks)
        own = [original.main_shade for original in self._choice.originals(self.shown)]
        suggested = colour_variants.suggested_colours(own[0] if own else (0, 0, 0))
        for name, colour in COLOURS.items():
            self._offer(NamedColour(name, colour), name in suggested)
        for row, (text, action) in enumerate((("&Other…", self._add_colour), ("&None", self._untick))):
            button = dialog_button(text)
            button.clicked.connect(action)
            self._grid.addWidget(button, row, _COLUMNS)
        self.resize(1020, 620)

    @property
    def named_colours(self) -> list[NamedColour]:
        return [named_colour for named_colour, tick in self._ticks.items() if tick.isChecked()]

    def work(self) -> Work:
        return partial(_add_variants, self._choice, self.named_colours)

    def attempt(self) -> None:
        self._shades.show_value(self._swatches, self._choice.colours)
        super().attempt()

    def try_out(self) -> Results:
        """Each ticked colour is a copy of every picture, which can take long."""
        work = partial(results_of, self.work(), self.workspace.library, self.shown)
        if (results := run_task(self, "Drawing the variants…", work)) is None:
            raise AssetError("The preview was cancelled. Fewer colours are quicker.")
        return results

    def remark(self, results: Sequence[Item]) -> str:
        count = counted(len(self.named_colours), "new item")
        if len(self.refs) > 1:
            count += " for each original"
        return f"{count}. The material's shades are a guess: click a shade to add or drop it."

    def _offer(self, named_colour: NamedColour, is_ticked: bool) -> None:
        tick = QCheckBox(named_colour.name.capitalize())
        tick.setIcon(colour_icon(QColor(*named_colour.colour)))
        tick.setChecked(is_ticked)
        tick.clicked.connect(self.check)
        self._grid.addWidget(tick, *divmod(len(self._ticks), _COLUMNS))
        self._ticks[named_colour] = tick

    def _add_colour(self) -> None:
        if colour := choose_rgb(self, "Another colour", COLOURS["blue"]):
            name = name_of(colour)
            alike = Counter(named_colour.name.split()[0] for named_colour in self._ticks)[name]
            self._offer(NamedColour(f"{name} {alike + 1}", colour), True)
            self.check()

    def _untick(self) -> None:
        for tick in self._ticks.values():
            tick.setChecked(False)
        self.check()

    def _take_click(self, picture: Picture, box: Rect, event: QMouseEvent) -> None:
        colour = colour_at(picture.frames[0], box.corner)
        if event.type() != QMouseEvent.Type.MouseMove and colour[3] >= SOLID_ALPHA:
            adds = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self._choice = self._choice.clicked(colour[:3], adds=adds)
            self.check()

    def _take_shades(self, picked: set[Rgb]) -> None:
        shown = self._choice.colours.intersection(self._swatches)
        self._choice = self._choice.corrected(picked - shown, shown - picked)
        self.check()


def _add_variants(
    choice: MaterialChoice, named_colours: list[NamedColour], context: Context, items: Sequence[Item]
) -> Change:
    originals = choice.originals([item for item in items if not item.cause])
    return colour_variants.add_colour_variants(context, originals, named_colours)
