"""A looping animation."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL.Image import Image


def frame_at(seconds: float, frame_seconds: float, count: int) -> int:
    # The small addend keeps 0.6 / 0.2 from landing just short of frame 3.
    return int(seconds / frame_seconds + 1e-9) % count


@dataclass(frozen=True, eq=False)
class Clip:
    """The frames of a looping animation, and how long each shows."""

    frames: Sequence[Image]
    frame_seconds: float

    def index_at(self, seconds: float) -> int:
        return frame_at(seconds, self.frame_seconds, len(self.frames))

    def at(self, seconds: float) -> Image:
        return self.frames[self.index_at(seconds)]
