"""Narrowing a room past what hangs on the walls, of which as much as fits is hung again."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Placement
from asset_manager.office.edits import furniture
from asset_manager.office.edits.fitting import PlacementGroup
from asset_manager.office.edits.grid import shifted
from asset_manager.office.edits.room_size import EdgeMove, Resized
from asset_manager.office.edits.rooms import Room, Rooms
from asset_manager.office.edits.wall_order import BackWalls, Hung, hung_by_room


class TakenDown(NamedTuple):
    """A shrunk office, and the indexes that the pieces had which it has lost."""

    resized: Resized
    lost: list[int]


class Stripped:
    """An office that has shrunk without some of its pieces, which can be put back at their old indexes."""

    def __init__(self, move: EdgeMove, taken: Collection[int], distance: int) -> None:
        self._indexes = range(len(move.layout.furniture))
        self.resized = move.in_layout(furniture.delete(move.layout, taken)).by(distance)
        kept = (index for index in self._indexes if index not in taken)
        self._pieces = dict(zip(kept, self.resized.layout.furniture, strict=True))

    @property
    def layout(self) -> Layout:
        return self.resized.layout.with_(furniture=tuple(self._pieces[i] for i in sorted(self._pieces)))

    def put_back(self, pieces: Mapping[int, Placement]) -> None:
        self._pieces.update(pieces)

    def result(self) -> TakenDown:
        lost = [index for index in self._indexes if index not in self._pieces]
        return TakenDown(self.resized._replace(layout=self.layout), lost)


def shrunk_past_wall_items(move: EdgeMove, catalog: Catalog, distance: int) -> TakenDown | None:
    """None if the rooms could no longer be told apart."""
    homes = hung_by_room(move.layout, catalog)
    stripped = Stripped(move, set[int]().union(*homes.values()), distance)
    rooms, new_rooms = _in_order(homes), _in_order(Rooms(stripped.layout).rooms)
    shrunk = dict(zip(rooms, new_rooms, strict=False))
    if len(new_rooms) != len(rooms) or any(_are_apart(*pair, distance) for pair in shrunk.items()):
        return None
    for was, now in shrunk.items():
        stripped.put_back(_hung(stripped.layout, catalog, homes[was], was, now))
    return stripped.result()


def _in_order(rooms: Iterable[Room]) -> list[Room]:
    """Row by row, since a side wall may pass the walls of the rooms above and below."""
    return sorted(rooms, key=lambda room: (room.box.row, room.box.col))


def _are_apart(was: Room, now: Room, distance: int) -> bool:
    change = max(abs(old - new) for old, new in zip(was.box, now.box, strict=True))
    return was.box.row != now.box.row or change > abs(distance)


def _hung(bare: Layout, catalog: Catalog, items: Hung, was: Room, now: Room) -> Hung:
    """In a room that is no narrower they hang as they did, in view or not, counted from either side."""
    left, gain = now.box.col - was.box.col, now.box.cols - was.box.cols
    for cols in sorted({left, left + gain}, key=abs) if gain >= 0 else ():
        alike = {index: shifted(placed, cols, 0) for index, placed in items.items()}
        if not PlacementGroup(bare, catalog, list(alike.values())).refusal(0, 0):
            return alike
    return BackWalls(bare, catalog, items, was.box, now).with_most()
