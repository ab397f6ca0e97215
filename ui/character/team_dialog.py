"""Chooses how many people a team gets, and shows them before they are added."""

from collections.abc import Mapping
from random import Random

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from asset_manager.art.characters import Activity, Direction
from asset_manager.blobs import Blob
from asset_manager.builder.compositing import draw_sheet
from asset_manager.builder.randomizing import random_team
from asset_manager.builder.recipe import Choice, Recipe
from asset_manager.builder.storing import recipes_in
from asset_manager.characters.kinds import CHARACTER
from asset_manager.characters.stage import PLAIN_FLOOR, Figure, Stage
from ui.character.board import Board, Place
from ui.character.board_view import BoardView
from ui.state.workspace import Workspace
from ui.widgets.dialogs import FormDialog
from ui.widgets.fields import NumberField, dialog_button, form_layout
from ui.widgets.text import counted, label

_DEFAULT_PEOPLE, _MOST_PEOPLE, _ACROSS = 6, 30, 10


class TeamDialog(FormDialog):
    """Offers a team that begins with one given character. Locked slots are the same for all."""

    def __init__(
        self, parent: QWidget, workspace: Workspace, first: Recipe, locked: Mapping[str, Choice]
    ) -> None:
        super().__init__(parent, "Make a team", "Add")
        library = workspace.library
        self._recipes, self._locked = [first], locked
        self._others = [recipe for pack in library.all_packs for recipe in recipes_in(pack)]
        self._stage = Stage(library, CHARACTER, Activity.WALK, PLAIN_FLOOR)
        self._count = NumberField("People", 2, _MOST_PEOPLE)
        self._count.show_value(_DEFAULT_PEOPLE)
        self._count.setFixedWidth(self._count.sizeHint().width() * 2)
        self._preview = BoardView("Team preview", workspace.clock)
        self._preview.picked.connect(self._replace)
        shuffle = dialog_button("Shuffle", "dice")
        self._buttons.addButton(shuffle, QDialogButtonBox.ButtonRole.ResetRole)
        form = form_layout()
        form.addRow("People", self._count)
        self.body.addLayout(form)
        self.body.addWidget(self._preview, 1)
        note = "The first is the one you built, and all share what you locked. Click any other for a new one."
        self.body.addWidget(label(note, wrap=True, muted=True))
        self.resize(820, 460)
        self._count.edited.connect(self._show)
        shuffle.clicked.connect(self._shuffle)
        self._show()

    @property
    def team(self) -> list[Recipe]:
        return self._recipes[: self._count.value()]

    def _random_people(self, count: int) -> list[Recipe]:
        return random_team(Random(), count, self._locked, self._others + self._recipes)

    def _shuffle(self) -> None:
        del self._recipes[1:]
        self._show()

    def _replace(self, place: Place) -> None:
        if number := place[0] * _ACROSS + place[1]:
            (self._recipes[number],) = self._random_people(1)
            self._show()

    def _show(self) -> None:
        self._recipes += self._random_people(self._count.value() - len(self._recipes))
        figures = [Figure(Blob.of_image(draw_sheet(recipe)), Direction.DOWN) for recipe in self.team]
        rows = [figures[start : start + _ACROSS] for start in range(0, len(figures), _ACROSS)]
        self._preview.show_board(Board(self._stage, rows))
        self.accept_button.setText(f"Add {counted(len(figures), 'character')}")
