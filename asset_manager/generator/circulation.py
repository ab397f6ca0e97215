"""How well an office's common rooms, such as corridors and lounges, tie its other rooms together."""

from collections.abc import Callable, Collection, Iterable
from typing import TypeVar

_Room = TypeVar("_Room")


def remote_share(
    rooms: int, common: Collection[_Room], neighbours: Callable[[_Room], Iterable[_Room]]
) -> float:
    """Of all rooms, those from which the way to the common ones leads through a room that is not."""
    around, most = {room: set(neighbours(room)) for room in common}, 0
    while around:
        first, reached = around.popitem()
        while joined := reached & around.keys():
            reached.update(*map(around.pop, joined))
        most = max(most, len(reached | {first}))
    return 1 - most / rooms
