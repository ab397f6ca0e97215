"""Which free seat a new agent takes."""

from collections.abc import Collection, Mapping, Sequence
from random import Random

from asset_manager.layout.model import Layout
from asset_manager.office.edits.areas import labels
from asset_manager.office.seats import Seat, area_of

AreaFolders = Mapping[str, Sequence[str]]
"""The project folders that are tied to each area's label."""


def project_areas(layout: Layout, area_folders: AreaFolders) -> list[set[str]]:
    """For each folder that is tied to an area of this office, the labels of its areas."""
    projects: dict[str, set[str]] = {}
    for label in labels(layout):
        for folder in area_folders.get(label, ()):
            projects.setdefault(folder, set()).add(label)
    return list(projects.values())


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
