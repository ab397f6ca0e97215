"""What the ground tools paint with."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PIL.Image import Image
from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QToolButton, QWidget

from asset_manager.art import tiles
from asset_manager.art.tint import Shade
from asset_manager.layout.model import VOID, WALL, empty_layout
from asset_manager.office import render
from asset_manager.office.drawing import carpets
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_ground
from asset_manager.office.edits.tints import most_used, typical_colour
from ui.office.brush import Material
from ui.office.forms.lists import AreaList
from ui.office.forms.page import Actions, Page, narrow_button
from ui.office.forms.tint_field import TintField
from ui.office.state import OfficeState
from ui.widgets.colours import plain_icon
from ui.widgets.fields import column_layout, row_of
from ui.widgets.pixmaps import thumbnail
from ui.widgets.text import label

_SIDE, _IN_A_ROW = 32, 6


class PatternGrid(QWidget):
    """A grid of floor or carpet patterns to choose from."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._grid, self._group = QGridLayout(self), QButtonGroup(self, exclusive=False)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(0)
        self._grid.setColumnStretch(_IN_A_ROW, 1)
        self._group.idClicked.connect(self.chosen)

    def show_value(self, noun: str, pictures: Sequence[Image], current: int) -> None:
        for number in range(len(self._group.buttons()), len(pictures)):
            added = QToolButton(autoRaise=True)
            added.setIconSize(QSize(_SIDE, _SIDE))
            added.setCheckable(True)
            self._group.addButton(added, number)
            self._grid.addWidget(added, *divmod(number, _IN_A_ROW))
        for number, button in enumerate(self._group.buttons()):
            button.setVisible(number < len(pictures))
            button.setChecked(number == current)
            if number < len(pictures):
                button.setIcon(plain_icon(thumbnail(pictures[number], _SIDE, self.devicePixelRatio())))
                button.setAccessibleName(f"{noun} {number + 1}")
                button.setToolTip(button.accessibleName())


class PaintPage(Page):
    """The page that chooses what the ground tools paint with."""

    def __init__(self, state: OfficeState, actions: Actions) -> None:
        super().__init__(state, actions)
        self._drawn: object = None
        self._materials = {
            m: _choice(m.value, f"Paint {m.value.lower()} ({n})") for n, m in enumerate(Material, 1)
        }
        for material, button in self._materials.items():
            button.clicked.connect(partial(self._use, material))
        self._main, self._accent = _choice("Main colour", ""), _choice("Accent", "")
        self._main.setChecked(True)
        self._parts = row_of(self._main, self._accent)
        for button in (self._main, self._accent):
            button.setAutoExclusive(True)
            button.clicked.connect(self.refresh)
        self._patterns, self._tint, self._areas = PatternGrid(), TintField(), AreaList(state)
        self._void = label(
            "Void is outside the office: nothing is drawn there, and no one walks on it.",
            wrap=True,
            muted=True,
        )
        layout = column_layout(self)
        for widget in (
            label("Paint", bold=True),
            row_of(*self._materials.values()),
            self._patterns,
            self._parts,
            self._tint,
            self._areas,
            self._void,
        ):
            layout.addWidget(widget)
        self._patterns.chosen.connect(self._set_pattern)
        self._tint.edited.connect(self._set_shade)

    def refresh(self) -> None:
        if self.state.is_mid_stroke:
            # Counting the tints of every tile takes too long for each step.
            return
        material = self.state.brush.material
        for each, button in self._materials.items():
            button.setChecked(each is material)
        self._patterns.setVisible(material in (Material.FLOOR, Material.CARPET))
        self._parts.setVisible(material is Material.CARPET)
        self._tint.setVisible(material in (Material.FLOOR, Material.WALL, Material.CARPET))
        self._areas.setVisible(material is Material.AREA)
        self._void.setVisible(material is Material.VOID)
        if material is Material.AREA:
            self._areas.refresh()
        elif material is not Material.VOID:
            self._show_patterns()
            self._show_tint()

    def _show_patterns(self) -> None:
        brush, library = self.state.brush, self.state.workspace.library
        if self._drawn == (brush, library.base):
            return
        self._drawn = brush, library.base
        if brush.material is Material.FLOOR:
            floors = [tiles.floor_tile(sheet.blob, brush.floor_shade) for sheet in library.floors[: VOID - 1]]
            self._patterns.show_value("Floor", floors, brush.pattern - 1)
        elif brush.material is Material.CARPET:
            samples = [self._carpet_sample(variant) for variant in range(len(library.carpets))]
            self._patterns.show_value("Carpet", samples, brush.variant)

    def _carpet_sample(self, variant: int) -> Image:
        square = Region(0, 0, 2, 2).tiles
        floor = paint_ground(empty_layout(2, 2), square, 1)
        laid = replace(self.state.brush, variant=variant).paint(floor, square)
        return render.paint(
            carpets(laid, self.state.workspace.library, range(2), range(2)), (0, 0, _SIDE, _SIDE)
        )

    def _show_tint(self) -> None:
        brush, layout, library = self.state.brush, self.state.layout, self.state.workspace.library
        art = None
        if brush.material is Material.CARPET:
            tints = [t for c in layout.carpet_tiles or () if c for t in (c.color, c.accent_color)]
        else:
            of_walls = brush.material is Material.WALL
            pairs = zip(layout.tiles, layout.tile_colors or (), strict=False)
            tints = [tint for tile, tint in pairs if tile != VOID and (tile == WALL) == of_walls]
            if of_walls and library.walls:
                art = typical_colour(tiles.wall_piece(library.walls[0].blob, 0, None))
            elif not of_walls and 1 <= brush.pattern <= len(library.floors):
                art = typical_colour(tiles.floor_tile(library.floors[brush.pattern - 1].blob, None))
        self._tint.show_value(getattr(brush, self._shade_name()), art, most_used(tints))

    def _shade_name(self) -> str:
        material = self.state.brush.material
        is_accent = material is Material.CARPET and self._accent.isChecked()
        return "accent_shade" if is_accent else f"{material.value.lower()}_shade"

    def _use(self, material: Material, _checked: bool = False) -> None:
        self.state.use_material(material)

    def _set_pattern(self, number: int) -> None:
        self._drawn = None
        if self.state.brush.material is Material.CARPET:
            self.state.set_brush(variant=number)
        else:
            self.state.set_brush(pattern=number + 1)

    def _set_shade(self, shade: Shade | None) -> None:
        self.state.set_brush(None, **{self._shade_name(): shade})


def _choice(text: str, tip: str) -> QToolButton:
    button = narrow_button(text)
    button.setToolTip(tip)
    button.setCheckable(True)
    return button
