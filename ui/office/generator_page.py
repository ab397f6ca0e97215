"""The page of New office that generates a furnished one."""

import random
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from asset_manager.errors import AssetError
from asset_manager.generator.headcount import MOST_AGENTS, check_wishes, team_sizes
from asset_manager.generator.offices import generate_office
from asset_manager.generator.styles import styles
from asset_manager.office.render import render_still
from asset_manager.packs.library import Library
from ui.office.candidates import CandidateGrid, side_form
from ui.office.name_lists import read_teams
from ui.office.team_folders import TeamFolders
from ui.office.team_preview import team_preview
from ui.office.team_sizes import TeamSizes
from ui.widgets.fields import ChoiceField, dialog_button, mnemonic_row, row_of
from ui.widgets.preview_button import Preview
from ui.widgets.text import label, show_as_refusal

_CANDIDATES = 6


class OfficeRequest(NamedTuple):
    """The arguments of `generate_office`."""

    library: Library
    agents: int
    teams: list[str]
    style: str
    seed: int
    sizes: dict[str, int]


class GeneratorPage(QWidget):
    """Asks for agents, teams and a style, and offers several offices that suit."""

    changed = Signal()

    def __init__(self, library: Library, agents: int, with_packs: bool) -> None:
        super().__init__()
        self._library, self._seed = library, random.randrange(1_000_000)
        self.refusal = ""
        self._sizes = TeamSizes(self, agents)
        self.agents = self._sizes.total
        self._teams = QLineEdit(placeholderText="Optional: Web, API or Web 5, API 3")
        self._teams.setAccessibleName("Teams")
        self._style = ChoiceField(
            "Style", [("Any style", None), *((name.title(), name) for name in styles())]
        )
        self._packs = QCheckBox("Use E&xtras and my packs")
        self._packs.setChecked(with_packs)
        self._packs.setToolTip(
            "Without them, the office needs nothing but the art of Pixel Agents.\n"
            "To be used, your desks must be three tiles wide, and your computers need all four views."
        )
        shuffle, self._back = dialog_button("&Shuffle"), dialog_button("&Back")
        self._back.setToolTip("Show the offices from before the last Shuffle")
        self._earlier: list[int] = []
        """Which office was chosen at each Shuffle."""
        self._note = label(wrap=True)
        self.folders = TeamFolders(self._sizes.fields)
        self.candidates = CandidateGrid(_CANDIDATES)

        with side_form(self, self.candidates) as form:
            form.setVerticalSpacing(6)
            form.addRow(*mnemonic_row("&Agents", self.agents))
            form.addRow(*mnemonic_row("&Teams", self._teams))
            form.addRow(*mnemonic_row("St&yle", self._style))
            for widget in (self._packs, row_of(shuffle, self._back), self._note, self.folders):
                form.addRow(widget)
            form.setRowVisible(self._packs, bool(library.packs))

        for signal in (self._sizes.edited, self._teams.textEdited, self._style.edited, self._packs.toggled):
            signal.connect(self._refresh)
        shuffle.clicked.connect(self._shuffle)
        self._back.clicked.connect(self._go_back)
        for button in self.candidates.buttons:
            button.toggled.connect(self._describe)
        self._refresh()

    @property
    def chosen(self) -> OfficeRequest:
        return self._request(self.candidates.current)

    @property
    def with_packs(self) -> bool:
        return self._packs.isChecked()

    def _request(self, number: int) -> OfficeRequest:
        library = self._library if self.with_packs else Library(self._library.base)
        names = list(styles())
        style = str(self._style.value or names[(self._seed + number) % len(names)])
        teams = read_teams(self._teams.text())[0]
        return OfficeRequest(
            library, self.agents.value(), teams, style, self._seed + number, self._sizes.given
        )

    def _shuffle(self) -> None:
        self._earlier.append(self.candidates.current)
        self._seed += _CANDIDATES + 1
        self._refresh()

    def _go_back(self) -> None:
        self._seed -= _CANDIDATES + 1
        self.candidates.buttons[self._earlier.pop()].setChecked(True)
        self._refresh()

    def _refresh(self) -> None:
        self._back.setEnabled(bool(self._earlier))
        teams, sizes = read_teams(self._teams.text())
        self._sizes.show_teams(list(dict.fromkeys(teams)), sizes)
        self.folders.show_teams(list(dict.fromkeys(teams)))
        requests = [self._request(number) for number in range(_CANDIDATES)]
        self.refusal = ""
        try:
            check_wishes(self.agents.value(), teams, self._sizes.given)
        except AssetError as error:
            self.refusal = str(error) + _number_in_name(sizes)
        if self.refusal:
            self.candidates.show_refusal(self.refusal)
        else:
            self.candidates.show_previews([partial(_preview, each) for each in requests])
        self._describe()
        self.changed.emit()

    def _describe(self) -> None:
        style, teams = styles()[self.chosen.style], len(self.chosen.teams)
        spare = " There are more teams than agents; each gets desks anyway." * (teams > self.agents.value())
        self._note.setText(self.refusal or f"{style.description}.{spare}")
        show_as_refusal(self._note, bool(self.refusal))


def _number_in_name(sizes: dict[str, int]) -> str:
    names = (f"{team} {size}" for team, size in sizes.items() if size > MOST_AGENTS)
    return next((f' If "{name}" is the name, add a size, as in "{name}: 4".' for name in names), "")


def _preview(request: OfficeRequest) -> Preview:
    layout = generate_office(*request)
    caption = f"{request.style.title()}, {layout.cols}×{layout.rows} tiles"
    if sizes := team_sizes(request.agents, request.teams, request.sizes):
        return team_preview(layout, request.library, sizes, caption)
    return Preview(render_still(layout, request.library, request.agents), caption)
