"""What the user typed for each team of a list whose names are still being typed."""

from collections.abc import Container, Sequence
from typing import Generic, TypeVar

_T = TypeVar("_T")


class TypedByTeam(Generic[_T]):
    """Values by team, which follow a team to its corrected name."""

    def __init__(self) -> None:
        self.teams: Sequence[str] = ()
        self._values: dict[str, _T] = {}
        self._row_of: dict[str, int] = {}
        """Where each team was last shown."""
        self._former: dict[str, str] = {}
        """The value stays with the former name, which may only be passing through this one."""

    @property
    def current(self) -> dict[str, _T]:
        keys = {team: self._former.get(team, team) for team in self.teams}
        return {team: self._values[key] for team, key in keys.items() if key in self._values}

    def set(self, team: str, value: _T) -> None:
        self.forget(team)
        self._values[team], self._row_of[team] = value, self.teams.index(team)

    def forget(self, team: str) -> None:
        self._values.pop(self._former.pop(team, team), None)

    def follow(self, teams: Sequence[str], known: Container[str] = ()) -> None:
        """A new name, unless it is `known`, has the value of the one that has gone from its row."""
        former = {team: old for team, old in self._former.items() if team in teams and old not in teams}
        gone = {self._row_of[old]: old for old in self._values if old not in (*teams, *former.values())}
        for row, team in enumerate(teams):
            if row in gone and not (team in self.teams or team in self._values or team in known):
                former[team] = gone[row]
            self._row_of[former.get(team, team)] = row
        self.teams, self._former = teams, former
