"""One pet: it pauses, then walks to a random tile or after an agent."""

from collections.abc import Sequence
from random import Random

from asset_manager.art.pets import pet_clip
from asset_manager.art.tiles import TILE
from asset_manager.blobs import Blob
from asset_manager.office import drawing
from asset_manager.office.drawing import Drawable
from asset_manager.office.pathfinding import Ground, beside, bit, random_tile, tiles_in
from asset_manager.office.placement import Position
from asset_manager.office.simulation.walker import Walker

PAUSE_SECONDS = (3, 15)
FOLLOW_CHANCE = 0.3
FOLLOW_TILES = 3
FOLLOW_SECONDS = (5, 15)


class Pet(Walker):
    """A simulated pet. `agents` is the live list of those whom it may follow."""

    speed = 32

    def __init__(self, ground: Ground, random: Random, agents: Sequence[Walker]) -> None:
        super().__init__(random_tile(ground.walkable(), random), ground, random)
        self.followed: Walker | None = None
        self._agents, self._follow_seconds = agents, 0.0
        # It appears in the middle of a pause.
        self._stand(random.uniform(0, PAUSE_SECONDS[0]))

    @property
    def seconds_unaware(self) -> float:
        """How long it will surely not look at where the agents are."""
        return PAUSE_SECONDS[0] if self.path and not self.followed else self._seconds_left

    def drawable(self, sheet: Blob) -> Drawable:
        frame = pet_clip(sheet, bool(self.path), self.facing).at(self.pose_seconds)
        return drawing.pet(frame, *self.position)

    def _decide(self) -> None:
        if self.random.random() < FOLLOW_CHANCE and (agent := self._nearby_agent()):
            self.followed, self._follow_seconds = agent, self.random.uniform(*FOLLOW_SECONDS)
            self.pose_seconds = 0.0
            self._approach(agent)
        else:
            self._wander()
        if not self.path:
            self._arrive()

    def _continue_path(self) -> None:
        if not self.followed:
            super()._continue_path()
            return
        self._follow_seconds -= TILE / self.speed
        self.path = []
        if self._follow_seconds > 0 and self.followed in self._agents:
            self._approach(self.followed)

    def _arrive(self) -> None:
        self.followed = None
        self._stand(self.random.uniform(*PAUSE_SECONDS))

    def _nearby_agent(self) -> Walker | None:
        nearby = (agent for agent in self._agents if self._distance(agent.tile) <= FOLLOW_TILES)
        return min(nearby, key=lambda agent: self._distance(agent.tile), default=None)

    def _approach(self, agent: Walker) -> None:
        """Sets out for a tile beside the agent. Once there, it only turns to it."""
        if self._distance(agent.tile) <= 1:
            self._face(agent.tile)
        elif goals := beside(bit(agent.tile)) & self.walkable:
            self._walk_to(min(tiles_in(goals), key=self._distance))

    def _distance(self, tile: Position) -> float:
        return abs(tile[0] - self.tile[0]) + abs(tile[1] - self.tile[1])
