"""Which project a new agent belongs to, and which free seat it takes."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

from asset_manager.layout.model import Layout
from asset_manager.office.edits.areas import labels
from asset_manager.office.seats import Seat, area_of, count_by_area

AreaFolders = Mapping[str, Sequence[str]]
"""The project folders that are tied to each area's label."""


class Member(NamedTuple):
    """The areas of an agent's project, the number of that project, and the agent's own number in it."""

    areas: frozenset[str]
    project: int
    number: int


class Projects:
    """The projects that agents come from. Each gets its share of them by its desks."""

    def __init__(self, layout: Layout, area_folders: AreaFolders, desks: Iterable[Seat]) -> None:
        tied: dict[str, set[str]] = {}
        for label in labels(layout):
            for folder in area_folders.get(label, ()):
                tied.setdefault(folder, set()).add(label)
        self._layout = layout
        self._areas = list(dict.fromkeys(map(frozenset, tied.values()))) or [frozenset()]
        by_area = count_by_area(layout, desks if tied else ())
        self._sizes = [max(1, sum(by_area[label] for label in areas)) for areas in self._areas]
        self._counts = [0] * len(self._areas)

    def enrol(self, areas: frozenset[str], seat: Seat | None) -> frozenset[str]:
        """Counts an agent that is there, and gives its areas. If they have changed, its seat tells."""
        area = area_of(self._layout, seat) if seat else None
        same = (project for project, each in enumerate(self._areas) if each == areas)
        by_seat = (project for project, each in enumerate(self._areas) if area in each)
        project = next(chain(same, by_seat), None)
        return frozenset() if project is None else self._join(project).areas

    def newcomer(self) -> Member:
        return self._join(
            min(range(len(self._areas)), key=lambda each: self._counts[each] / self._sizes[each])
        )

    def _join(self, project: int) -> Member:
        self._counts[project] += 1
        return Member(self._areas[project], project, self._counts[project] - 1)


class FreeSeats:
    """Hands out seats at random: in the agent's areas, else in no area, else anywhere."""

    def __init__(
        self, layout: Layout, seats: list[Seat], facing_electronics: Collection[str], random: Random
    ) -> None:
        shuffled = random.sample(seats, len(seats))
        shuffled.sort(key=lambda seat: seat.uid not in facing_electronics)
        self._seats, self._areas = shuffled, [area_of(layout, seat) for seat in shuffled]

    def __bool__(self) -> bool:
        return bool(self._seats)

    def take(self, own_areas: Collection[str]) -> Seat | None:
        """Of those that are equally good, one that faces electronics."""
        if not self._seats:
            return None
        areas = self._areas
        own = [areas.index(label) for label in own_areas if label in areas]
        index = min(own) if own else areas.index(None) if None in areas else 0
        del areas[index]
        return self._seats.pop(index)
