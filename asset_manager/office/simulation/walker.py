"""What agents and pets have in common: standing for a while, and walking from tile to tile."""

from abc import ABC, abstractmethod
from random import Random

from asset_manager.art.characters import Direction
from asset_manager.art.tiles import TILE
from asset_manager.layout.model import Tile
from asset_manager.office.drawing import tile_centre
from asset_manager.office.pathfinding import (
    Ground,
    TileSet,
    bit,
    flood,
    nearest_tile,
    random_tile,
    shortest_path,
)
from asset_manager.office.placement import Position

_FACING: dict[Position, Direction] = {direction.step: direction for direction in Direction}


class Walker(ABC):
    """The base of agents and pets: something that waits, and walks from tile to tile."""

    speed: float
    """Pixels a second."""

    def __init__(self, tile: Position, ground: Ground, random: Random) -> None:
        self.tile = tile
        """Where it stands, or the tile that it is leaving."""
        self.path: list[Tile] = []
        self.facing = Direction.DOWN
        self.pose_seconds = 0.0
        """How long it has been walking, or in its present pose."""
        self._ground = ground
        self._planned_on: Ground | None = None
        self.random = random
        self._progress = 0.0
        self._wait = 0.0

    @property
    def position(self) -> tuple[float, float]:
        col, row = self.tile
        dc, dr = self.facing.step
        return tile_centre(col + dc * self._progress, row + dr * self._progress)

    @property
    def walkable(self) -> TileSet:
        return self._ground.walkable()

    @property
    def _seconds_left(self) -> float:
        """Until the next tile, or the end of the wait."""
        return (1 - self._progress) * TILE / self.speed if self.path else self._wait

    def advance(self, seconds: float) -> None:
        """Time left over at a tile or after a wait is carried on, so the size of steps does not matter."""
        while seconds >= (left := self._seconds_left):
            seconds -= left
            self.pose_seconds += left
            if self.path:
                self._reach_tile()
            else:
                self._decide()
        self.pose_seconds += seconds
        if self.path:
            self._progress += seconds * self.speed / TILE
        else:
            self._wait -= seconds

    def shift(self, cols: int, rows: int) -> None:
        self.tile = self.tile[0] + cols, self.tile[1] + rows
        self.path = [(col + cols, row + rows) for col, row in self.path]

    def follow(self, ground: Ground) -> bool:
        """Steps off what was just built; False if there is nowhere to go. Detours wait for the next tile."""
        self._ground = ground
        walkable = self.walkable
        if not walkable:
            return False
        if self.path and not (bit(self.path[0]) & walkable and self._may_stand_on(self.tile)):
            goal = self.path[-1]
            self._put(self.path[0] if bit(self.path[0]) & walkable else self.tile)
            self._step_clear()
            if not self._walk_to(goal):
                self._arrive()
        else:
            self._step_clear()
        return True

    @abstractmethod
    def _decide(self) -> None:
        """A wait is over: starts a walk or another wait."""

    @abstractmethod
    def _arrive(self) -> None:
        """A walk is over, at its goal or short of it: starts a wait."""

    def _may_stand_on(self, tile: Position) -> bool:
        return bool(bit(tile) & self.walkable)

    def _step_clear(self) -> None:
        if not self._may_stand_on(self.tile):
            self._put(nearest_tile(self.tile, self.walkable))

    def _put(self, tile: Position) -> None:
        self.tile, self.path, self._progress = tile, [], 0.0

    def _stand(self, seconds: float) -> None:
        self._wait, self.pose_seconds = seconds, 0.0

    def _walk_to(self, goal: Position) -> bool:
        """False if there is no way, or it is there already."""
        self.path, self._planned_on = shortest_path(self.tile, goal, self.walkable) or [], self._ground
        self._face_path()
        return bool(self.path)

    def _wander(self) -> bool:
        here = bit(self.tile)
        goals = flood(here, self.walkable) & self._ground.walkable() & ~here
        self.pose_seconds = 0.0
        return bool(goals) and self._walk_to(random_tile(goals, self.random))

    def _reach_tile(self) -> None:
        self.tile, self._progress = self.path.pop(0), 0.0
        self._continue_path()
        if self.path:
            self._face_path()
        else:
            self._arrive()

    def _continue_path(self) -> None:
        """At a tile's centre, where a walk can change."""
        if self.path and self._planned_on is not self._ground:
            self._walk_to(self.path[-1])

    def _face_path(self) -> None:
        if self.path:
            self._face(self.path[0])

    def _face(self, tile: Position) -> None:
        """Turns only to a tile beside its own."""
        self.facing = _FACING.get((tile[0] - self.tile[0], tile[1] - self.tile[1]), self.facing)
