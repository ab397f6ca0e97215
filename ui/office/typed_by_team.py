"""What the user typed for each team of a list whose names are still being typed."""

from collections.abc import Container, Sequence
from typing import TypeVar

_T = TypeVar("_T")


class TypedByTeam(dict[str, _T]):
    """Values by team, which follow a team to its corrected name."""

    def __init__(self) -> None:
        super().__init__()
        self.teams: Sequence[str] = ()
        self._row_of: dict[str, int] = {}
        """Where each team was last shown."""

    @property
    def current(self) -> dict[str, _T]:
        return {team: self[team] for team in self.teams if team in self}

    def follow(self, teams: Sequence[str], known: Container[str] = ()) -> None:
        """A new name, unless it is `known`, takes over the value of the one that has gone from its row."""
        gone = {self._row_of[team]: team for team in self if team not in teams}
        for row, team in enumerate(teams):
            if row in gone and not (team in self.teams or team in self or team in known):
                self[team] = self.pop(gone[row])
            self._row_of[team] = row
        self.teams = teams
