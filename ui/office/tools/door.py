"""Opening and closing doorways."""

from collections.abc import Iterable

from asset_manager.checks.problem import join_names
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.clearing import with_way_cleared
from asset_manager.office.edits.doors import (
    axis_of,
    blocked_tiles,
    close_door,
    gap_at,
    move_door,
    open_door,
    resize_door,
    standing_before,
)
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.rooms import DOWN, RIGHT, Rooms, step
from ui.office.canvas.marks import Feedback
from ui.office.canvas.picture import rect_of
from ui.office.proposals import Proposal, cut_off_note, moved_aside_note
from ui.office.tools.proposing import ProposingTool
from ui.widgets.tool import Pointer


class DoorTool(ProposingTool):
    """Opens a doorway in a wall, moves it, changes its width, or walls it up."""

    id, name, keys, icon, group = "door", "Door", "D", "door", "build"
    usage = (
        "Click a wall to open a door, or a doorway to close it. Drag a doorway's end; with Shift it moves."
    )

    def propose(self, start: Tile, end: Tile) -> Proposal:
        state = self.state
        layout, catalog, old = state.layout, state.catalog, self._doorway_at(start)
        if old is None:
            wall = self.wall_at(start) or start
            opened, doorway = open_door(layout, catalog, wall, None if end == start else end)
            way = (RIGHT, DOWN)[axis_of(opened, doorway)]
            beside = (step(tile, way, side) for tile in doorway.tiles for side in (-1, 1))
            label = "Widen door" if _doorway_among(state.rooms, beside) else "Open door"
            return self._opening(label, opened, doorway)
        along = axis_of(layout, old)
        if start[along] == end[along]:
            closed = close_door(layout, catalog, old)
            return Proposal("Close door", closed, cut_off_note(state, closed), bands=[rect_of(old)])
        if self.with_shift:
            return self._opening("Move door", *move_door(layout, catalog, old, end[along] - start[along]))
        first = start if old.contains(*start) else step(start, DOWN)
        return self._opening("Resize door", *resize_door(layout, catalog, old, first, end))

    def _opening(self, label: str, opened: Layout, doorway: Region) -> Proposal:
        state = self.state
        opened = with_way_cleared(opened, state.catalog, doorway)
        names = list(dict.fromkeys(blocked_tiles(opened, state.catalog, doorway).values()))
        note = f"It is blocked by {join_names(names)}." if names else ""
        rooms = Rooms(opened)
        if not _doorway_among(rooms, doorway.tiles):
            note = note or "It leaves open floor rather than a doorway, which this tool cannot close."
        if len(rooms.rooms) < len(state.rooms.rooms):
            note = f"It is so wide that two rooms become one. {note}".strip()
        if doorway.rows == 1 and axis_of(opened, doorway) == 1:
            note = f"The wall before it hides so narrow a gap. {note}".strip()
        aside = moved_aside_note(state, state.layout, opened)
        note = note or cut_off_note(state, opened)
        if not note and (names := standing_before(opened, state.catalog, doorway.tiles)):
            note = f"It opens partly onto {join_names(names)}."
        note = f"{note} {aside}".strip()
        return Proposal(label, opened, note, bands=[rect_of(doorway)])

    def refusal(self, pointer: Pointer, reason: str) -> Feedback:
        """Crossing the floor on the way to a wall is no mistake."""
        is_aimed = self.wall_at(pointer.tile) or self._doorway_at(pointer.tile)
        return Feedback(cursor=pointer.tile_rect, refusal=reason if is_aimed else None)

    def _doorway_at(self, tile: Tile) -> Region | None:
        """A gap is drawn over the tile above it too, as its wall would be."""
        tiles = [tile] if self.wall_at(tile) else [tile, step(tile, DOWN)]
        return _doorway_among(self.state.rooms, tiles)


def _doorway_among(rooms: Rooms, tiles: Iterable[Tile]) -> Region | None:
    return next(filter(None, (rooms.doorway_at(t) or gap_at(rooms.layout, t) for t in tiles)), None)
