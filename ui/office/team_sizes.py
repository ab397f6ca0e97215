"""The number of agents of a new office, and of each of its teams."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from asset_manager.generator.headcount import MOST_AGENTS, MOST_TEAMS, team_sizes
from ui.office.typed_by_team import TypedByTeam
from ui.widgets.fields import NumberField


class TeamSizes(QObject):
    """Fields that keep adding up: the teams that were left alone share the rest, or the total follows."""

    edited = Signal()

    def __init__(self, parent: QObject, agents: int) -> None:
        super().__init__(parent)
        self._typed_total, self._typed = agents, TypedByTeam[int]()
        # Wider than what is allowed, so that a wrong number is refused in words rather than not typed.
        self.total = NumberField("Agents", 0, 9999)
        self.total.setValue(agents)
        self.total.setKeyboardTracking(True)
        self.total.edited.connect(self._share_evenly)
        self.fields = [NumberField("", 1, MOST_AGENTS) for _ in range(MOST_TEAMS)]
        for number, field in enumerate(self.fields):
            field.setKeyboardTracking(True)
            field.setToolTip("How many agents the team has")
            field.edited.connect(partial(self._give, number))

    @property
    def given(self) -> dict[str, int]:
        return self._typed.current

    def show_teams(self, teams: Sequence[str]) -> None:
        self._typed.follow(teams[:MOST_TEAMS])
        sizes = team_sizes(self._typed_total, self._typed.teams, self.given)
        for field, (team, size) in zip(self.fields, sizes.items(), strict=False):
            field.setAccessibleName(f"Agents of {team}")
            _show(field, min(size, MOST_AGENTS))
        _show(self.total, sum(sizes.values()) if self.given else self._typed_total)

    def _share_evenly(self, agents: int) -> None:
        self._typed_total = agents
        self._typed.clear()
        self.edited.emit()

    def _give(self, number: int, size: int) -> None:
        self._typed[self._typed.teams[number]] = size
        self.edited.emit()


def _show(field: NumberField, value: int) -> None:
    """The field that is being typed in keeps its cursor."""
    if field.value() != value:
        field.show_value(value)
