"""The number of agents of a new office, and of each of its teams."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from asset_manager.generator.headcount import MOST_AGENTS, MOST_TEAMS, in_proportion, team_sizes
from ui.office.typed_by_team import TypedByTeam
from ui.widgets.fields import NumberField


class _Size(NamedTuple):
    """A team's size, and the one that is written after its name, which its field may have changed."""

    agents: int
    written: int | None


class TeamSizes(QObject):
    """Fields that keep adding up: the teams that were left alone share the rest, or the total follows."""

    edited = Signal()

    def __init__(self, parent: QObject, agents: int) -> None:
        super().__init__(parent)
        self._agents, self._sizes = agents, TypedByTeam[_Size]()
        self._total_is_typed = self._total_is_newest = False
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
        """If they cannot add up to a total that was typed after them, they keep their proportions."""
        given = {team: size.agents for team, size in self._sizes.current.items()}
        if given and self._total_is_newest and sum((sizes := self._all(given)).values()) != self._agents:
            return in_proportion(self._agents, sizes)
        return given

    def show_teams(self, teams: Sequence[str], written: Mapping[str, int]) -> None:
        self._sizes.follow(teams[:MOST_TEAMS])
        for team in self._sizes.teams:
            known, size = self._sizes.current.get(team), written.get(team)
            if size != (known and known.written):
                self._give(team, _Size(size, size) if size else None)
        given = self.given
        sizes = self._all(given)
        for field, (team, size) in zip(self.fields, sizes.items(), strict=False):
            field.setAccessibleName(f"Agents of {team}")
            _show(field, size)
        _show(self.total, sum(sizes.values()) if given else self._agents)
        if given == sizes and not self._total_is_typed:
            # Or the next team would get what is left of the number that the dialog began with.
            self._agents = self.total.value()

    def _all(self, given: Mapping[str, int]) -> dict[str, int]:
        return team_sizes(self._agents, self._sizes.teams, given)

    def _give(self, team: str, size: _Size | None) -> None:
        """The other teams stay as they are shown."""
        known = self._sizes.current
        for other, agents in self.given.items():
            if other in known and agents != known[other].agents:
                self._sizes.set(other, known[other]._replace(agents=agents))
        if size:
            self._sizes.set(team, size)
        else:
            self._sizes.forget(team)
        self._total_is_newest = False

    def _set_total(self, agents: int) -> None:
        self._agents, self._total_is_typed, self._total_is_newest = agents, True, True
        self.edited.emit()

    def _set_size(self, number: int, agents: int) -> None:
        known = self._sizes.current.get(team := self._sizes.teams[number])
        self._give(team, _Size(agents, known.written if known else None))
        self.edited.emit()


def _show(field: NumberField, value: int) -> None:
    """The field that is being typed in keeps its cursor."""
    if field.value() != value:
        field.show_value(value)
