"""The number of agents of a new office, and of each of its teams."""

from collections.abc import Mapping, Sequence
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
        self._total_is_newer = False
        self._written: Mapping[str, int] = {}
        # Wider than what is allowed, so that a wrong number is refused in words rather than not typed.
        self.total = NumberField("Agents", 0, 9999)
        self.total.setValue(agents)
        self.total.setKeyboardTracking(True)
        self.total.edited.connect(self._set_total)
        self.fields = [NumberField("", 1, MOST_AGENTS) for _ in range(MOST_TEAMS)]
        for number, field in enumerate(self.fields):
            field.setKeyboardTracking(True)
            field.setToolTip("How many agents the team has")
            field.edited.connect(partial(self._set_size, number))

    @property
    def given(self) -> dict[str, int]:
        """Empty while the sizes cannot add up to a total that was typed after them."""
        sizes = self._typed.current
        is_overruled = self._total_is_newer and self._sum(sizes) != self._typed_total
        return {} if is_overruled else sizes

    def show_teams(self, teams: Sequence[str], written: Mapping[str, int]) -> None:
        """A size that is `written` after a team's name counts once, so that its field can change it."""
        self._typed.follow(teams[:MOST_TEAMS])
        for team in self._written.keys() - written.keys():
            self._typed.pop(team, None)
        self._take({team: size for team, size in written.items() if self._written.get(team) != size})
        self._written = written
        sizes = team_sizes(self._typed_total, self._typed.teams, self.given)
        for field, (team, size) in zip(self.fields, sizes.items(), strict=False):
            field.setAccessibleName(f"Agents of {team}")
            _show(field, size)
        _show(self.total, self._sum(self.given) if self.given else self._typed_total)

    def _sum(self, given: Mapping[str, int]) -> int:
        return sum(team_sizes(self._typed_total, self._typed.teams, given).values())

    def _take(self, sizes: Mapping[str, int]) -> None:
        if sizes:
            if self._total_is_newer and not self.given:
                self._typed.clear()
            self._typed.update(sizes)
            self._total_is_newer = False

    def _set_total(self, agents: int) -> None:
        self._typed_total, self._total_is_newer = agents, True
        self.edited.emit()

    def _set_size(self, number: int, size: int) -> None:
        self._take({self._typed.teams[number]: size})
        self.edited.emit()


def _show(field: NumberField, value: int) -> None:
    """The field that is being typed in keeps its cursor."""
    if field.value() != value:
        field.show_value(value)
