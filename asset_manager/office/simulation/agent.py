"""One agent: it works at its seat, and wanders while idle."""

import math
from dataclasses import replace
from random import Random

from asset_manager.art.characters import Activity, character_clip
from asset_manager.blobs import Blob
from asset_manager.office import drawing
from asset_manager.office.drawing import Drawable
from asset_manager.office.pathfinding import Ground, TileSet
from asset_manager.office.placement import Position
from asset_manager.office.seats import Seat
from asset_manager.office.simulation.walker import Walker

PAUSE_SECONDS = (2, 20)
WALKS_BEFORE_REST = (3, 6)
# Pixel Agents takes the next three from the real agents' sessions.
_WORK_SECONDS = (20, 60)
_BREAK_SECONDS = (15, 90)
_TOOL_SECONDS = (2, 8)
# Spread out, so that an edit does not make every agent search in the same step.
_NOTICE_SECONDS = (0.1, 0.6)


class Agent(Walker):
    """A simulated agent, which works at its seat and wanders while idle."""

    speed = 48

    def __init__(
        self, tile: Position, seat: Seat | None, palette: int, hue: int, ground: Ground, random: Random
    ) -> None:
        super().__init__(tile, ground, random)
        self.seat, self.palette, self.hue = seat, palette, hue
        self.areas = frozenset[str]()
        """Those of its project."""
        self.lost_seats: list[str] = []
        """The uids of the seats that edits have taken from it, the oldest first."""
        self.working = True
        self._pose = Activity.TYPING
        self._state_seconds = random.uniform(_TOOL_SECONDS[0], _WORK_SECONDS[1])
        self._walks_left = 0
        self._called = False
        """Whether it must think again at the next tile."""
        self._arrive()
        self.pose_seconds = random.random()

    @property
    def activity(self) -> Activity:
        return Activity.WALK if self.path else self._pose

    @property
    def seat_tile(self) -> Position | None:
        return (self.seat.col, self.seat.row) if self.seat else None

    @property
    def walkable(self) -> TileSet:
        return self._ground.walkable(self.seat_tile)

    def drawable(self, sheet: Blob) -> Drawable:
        activity = self.activity
        frame = character_clip(sheet, activity, self.facing, self.hue).at(self.pose_seconds)
        return drawing.character(frame, *self.position, seated=activity.is_seated)

    def set_working(self, working: bool, seconds: float = math.inf) -> None:
        """Starts work or a break, which lasts `seconds`."""
        self.working, self._state_seconds = working, seconds
        self._walks_left = self.random.randint(*WALKS_BEFORE_REST)
        self._decide_within(0)

    def advance(self, seconds: float) -> None:
        while seconds >= (spell := self._state_seconds):
            super().advance(spell)
            seconds -= spell
            lasting = _BREAK_SECONDS if self.working else _WORK_SECONDS
            self.set_working(not self.working, self.random.uniform(*lasting))
        self._state_seconds -= seconds
        super().advance(seconds)

    def shift(self, cols: int, rows: int) -> None:
        super().shift(cols, rows)
        if self.seat:
            self.seat = replace(self.seat, col=self.seat.col + cols, row=self.seat.row + rows)

    def take_seat(self, seat: Seat | None) -> None:
        """An agent on a chair that is moved or turned goes with it."""
        before, was_at = self.seat, self.seat_tile
        self.seat = seat
        if seat and seat.uid in self.lost_seats:
            del self.lost_seats[self.lost_seats.index(seat.uid) :]
        elif before and not (seat and seat.uid == before.uid):
            self.lost_seats.append(before.uid)
        if seat and before and seat.uid == before.uid and self.tile == was_at and not self.path:
            self.tile, self.facing = (seat.col, seat.row), seat.facing
        elif self.seat_tile != was_at:
            self._planned_on = None
            self._decide_within(self.random.uniform(*_NOTICE_SECONDS))

    def follow(self, ground: Ground) -> bool:
        has_room = super().follow(ground)
        if self.tile == self.seat_tile and not has_room:
            self._put(self.tile)
            return True
        if self._wants_seat and not self.path and self.tile != self.seat_tile:
            self._decide_within(self.random.uniform(*_NOTICE_SECONDS))
        return has_room

    @property
    def _wants_seat(self) -> bool:
        return self.working or self._walks_left <= 0

    def _may_stand_on(self, tile: Position) -> bool:
        # Pixel Agents seats an agent even on a chair that stands between tiles or off the floor.
        return tile == self.seat_tile or super()._may_stand_on(tile)

    def _decide_within(self, seconds: float) -> None:
        self._called, self._wait = True, min(self._wait, seconds)

    def _continue_path(self) -> None:
        if self._called and self._wants_seat:
            self.path = []
            if goal := self.seat_tile:
                self._walk_to(goal)
        else:
            super()._continue_path()
        self._called = False

    def _decide(self) -> None:
        self._called = False
        if self._wants_seat and (goal := self.seat_tile) and self._walk_to(goal):
            self.pose_seconds = 0.0
        elif self.working or (self._wants_seat and self.tile == self.seat_tile):
            self._arrive()
        elif self._wander():
            self._walks_left = (self._walks_left or self.random.randint(*WALKS_BEFORE_REST)) - 1
        else:
            self._pause()

    def _arrive(self) -> None:
        is_at_seat = self.tile == self.seat_tile
        if self.seat and is_at_seat:
            self.facing = self.seat.facing
        if self.working:
            self._sit(self.random.choice((Activity.TYPING, Activity.TYPING, Activity.READING)))
            self._wait = self.random.uniform(*_TOOL_SECONDS)
        elif is_at_seat and self._wants_seat:
            self._sit(Activity.TYPING)
            self._wait = math.inf
        else:
            self._pause()

    def _sit(self, pose: Activity) -> None:
        if pose is not self._pose:
            self._pose, self.pose_seconds = pose, 0.0

    def _pause(self) -> None:
        self._pose = Activity.IDLE
        self._stand(self.random.uniform(*PAUSE_SECONDS))
