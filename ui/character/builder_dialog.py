"""The character builder: parts on the left, and the moving result on the right."""

from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QPushButton,
    QScrollArea,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from asset_manager.art.characters import ASSIGNED_HUES, Activity, Direction
from asset_manager.art.tint import Rgb
from asset_manager.blobs import Blob
from asset_manager.builder.compositing import draw_sheet
from asset_manager.builder.parts import slot_named, slots
from asset_manager.builder.randomizing import random_recipe
from asset_manager.builder.recipe import Choice, Recipe
from asset_manager.characters.kinds import CHARACTER
from asset_manager.characters.stage import PLAIN_FLOOR, Figure, Stage
from ui.character.board import Board
from ui.character.board_view import BoardView
from ui.character.pose import PoseBar
from ui.character.slot_picker import SlotPicker
from ui.character.team_dialog import TeamDialog
from ui.state.workspace import Workspace
from ui.widgets.dialogs import FormDialog, run
from ui.widgets.fields import TextField, dialog_button, form_layout
from ui.widgets.text import label

_FACINGS = ((Direction.DOWN, Direction.RIGHT), (Direction.UP, Direction.LEFT))
_REPEAT_HUES = range(ASSIGNED_HUES[0], ASSIGNED_HUES.stop, 54)


class BuilderDialog(FormDialog):
    """Edits a recipe and a name. Nothing reaches the pack until it is accepted."""

    def __init__(
        self, parent: QWidget, workspace: Workspace, title: str, accept: str, recipe: Recipe, note: str
    ) -> None:
        super().__init__(parent, title, accept)
        self.recipe, self._workspace = recipe, workspace
        self.team: list[Recipe] = []
        """Empty unless the dialog was left by making one."""
        self._undo_stack: list[Recipe] = []
        self._colours: dict[tuple[str, tuple[Rgb, ...]], Rgb] = {}
        """The last colour of each slot among each set of swatches: trying the robot keeps a skin tone."""
        self._pickers = [SlotPicker(slot) for slot in slots()]
        self._pages = QTabWidget()
        self._pages.setAccessibleName("Kinds of parts")
        self.name = TextField("Name")
        self.name.setPlaceholderText("Optional; shown only in this editor")
        self._pose = PoseBar(CHARACTER, workspace.library, PLAIN_FLOOR)
        self._pose.facing.hide()
        self._pose.setContentsMargins(0, 0, 0, 0)
        self._preview = BoardView("Character preview", workspace.clock)
        self._repeats = BoardView("Hue shifts of repeats", workspace.clock)
        self._repeats.setToolTip(
            "Once every palette is in use, Pixel Agents shifts the hue of each new agent"
        )
        self._standing = Stage(workspace.library, CHARACTER, Activity.IDLE, None)
        self._randomize = self._add_button("Randomize", "dice", "Pick everything that is not locked")
        self._undo = self._add_button("Undo", "undo", "Take back the last choice")
        self._undo.setShortcut(QKeySequence.StandardKey.Undo)
        self._lay_out(note)
        for picker in self._pickers:
            picker.part_picked.connect(self._take_part)
            picker.colour_picked.connect(self._take_colour)
        self._randomize.clicked.connect(self._randomize_unlocked)
        self._undo.clicked.connect(self._undo_choice)
        self._pages.currentChanged.connect(self._show_parts)
        self._pose.changed.connect(self._show)
        self._show()

    @property
    def locked(self) -> dict[str, Choice]:
        return {p.slot.name: self.recipe.choice(p.slot.name) for p in self._pickers if p.lock.isChecked()}

    def offer_team(self) -> None:
        button = self._add_button("Make a team…", "character", "Add several different people")
        button.clicked.connect(self._make_team)

    def _add_button(self, text: str, icon_name: str, tip: str) -> QPushButton:
        button = dialog_button(text, icon_name)
        button.setToolTip(tip)
        self._buttons.addButton(button, QDialogButtonBox.ButtonRole.ResetRole)
        return button

    def _lay_out(self, note: str) -> None:
        for group in dict.fromkeys(slot.group for slot in slots()):
            page, area = QWidget(), QScrollArea(widgetResizable=True)
            column = QVBoxLayout(page)
            for picker in self._pickers:
                if picker.slot.group == group:
                    column.addWidget(picker)
            column.addStretch()
            area.setFrameShape(QFrame.Shape.NoFrame)
            area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            area.setWidget(page)
            area.setMinimumWidth(page.minimumSizeHint().width() + area.verticalScrollBar().sizeHint().width())
            self._pages.addTab(area, group)
        form, side = form_layout(), QVBoxLayout()
        form.addRow("Name", self.name)
        self._repeats.setFixedHeight(84 + self.fontMetrics().height())
        side.setSpacing(4)
        side.addLayout(form)
        side.addWidget(self._pose)
        side.addWidget(self._preview, 1)
        side.addWidget(label("As a repeat, under the hue shifts of Pixel Agents", muted=True))
        side.addWidget(self._repeats)
        side.addWidget(label(note, wrap=True, muted=True))
        row = QHBoxLayout()
        row.addWidget(self._pages)
        row.addLayout(side, 1)
        self.body.addLayout(row)
        self.resize_within_screen(1180, 680)

    def _show(self) -> None:
        sheet = Blob.of_image(draw_sheet(self.recipe))
        figures = [[Figure(sheet, facing) for facing in row] for row in _FACINGS]
        self._preview.show_board(Board(self._pose.stage, figures))
        repeats = [Figure(sheet, Direction.DOWN, hue) for hue in _REPEAT_HUES]
        self._repeats.show_board(Board(self._standing, [repeats], (), [f"{hue}°" for hue in _REPEAT_HUES]))
        self._undo.setEnabled(bool(self._undo_stack))
        self._show_parts()

    def _show_parts(self) -> None:
        for picker in self._pickers:
            if self._pages.currentWidget().isAncestorOf(picker):
                picker.show_recipe(self.recipe, self._with_part)

    def _with_part(self, slot: str, name: str) -> Recipe:
        recipe, swatches = self.recipe.with_part(slot, name), slot_named(slot).part(name).swatches
        if swatches != self.recipe.part(slot).swatches and (colour := self._colours.get((slot, swatches))):
            return recipe.with_colour(slot, colour)
        return recipe

    def _take_part(self, slot: str, name: str) -> None:
        self._colours[slot, self.recipe.part(slot).swatches] = self.recipe.colour(slot)
        self._change(self._with_part(slot, name))

    def _take_colour(self, slot: str, colour: Rgb) -> None:
        self._change(self.recipe.with_colour(slot, colour))

    def _randomize_unlocked(self) -> None:
        self._change(random_recipe(Random(), self.locked))

    def _make_team(self) -> None:
        chooser = TeamDialog(self, self._workspace, self.recipe, self.locked)
        if run(chooser):
            self.team = chooser.team
            self.accept()

    def _undo_choice(self) -> None:
        self.recipe = self._undo_stack.pop()
        self._show()

    def _change(self, recipe: Recipe) -> None:
        if recipe != self.recipe:
            self._undo_stack.append(self.recipe)
            self.recipe = recipe
        self._show()
