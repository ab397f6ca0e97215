"""One pet: it pauses, and walks to a random tile."""

from random import Random

from asset_manager.art.pets import pet_clip
from asset_manager.blobs import Blob
from asset_manager.office import drawing
from asset_manager.office.drawing import Drawable
from asset_manager.office.pathfinding import Ground, random_tile
from asset_manager.office.simulation.walker import Walker

PAUSE_SECONDS = (3, 15)


class Pet(Walker):
    """A simulated pet."""

    speed = 32

    def __init__(self, ground: Ground, random: Random) -> None:
        super().__init__(random_tile(ground.walkable(), random), ground, random)
        # It appears in the middle of a pause.
        self._stand(random.uniform(0, PAUSE_SECONDS[0]))

    def drawable(self, sheet: Blob) -> Drawable:
        frame = pet_clip(sheet, bool(self.path), self.facing).at(self.pose_seconds)
        return drawing.pet(frame, *self.position)

    def _decide(self) -> None:
        if not self._wander():
            self._arrive()

    def _arrive(self) -> None:
        self._stand(self._random.uniform(*PAUSE_SECONDS))
