"""Placing what is held: an item from the Library, a stamp or a paste. A drag lays a row of it."""

from math import dist
from typing import NamedTuple

from PySide6.QtCore import QPointF

from asset_manager import limits
from asset_manager.art.tiles import TILE
from asset_manager.layout.model import VOID, Layout, Tile
from asset_manager.office.edits.clipboard import FloatingRegion, Paste, clip
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_ground
from asset_manager.office.edits.joining import FloatingRoom, Joined
from asset_manager.office.edits.lines import Line
from asset_manager.office.edits.placing import (
    at_computers,
    facing_desk,
    held_at,
    on_desk_tops,
    repeated,
    row_spacing,
    sharing_walls,
    wall_under,
)
from asset_manager.office.edits.room_places import place_to_build_on
from asset_manager.office.edits.rooms import step
from ui.office.canvas.marks import Feedback, Ghost
from ui.office.canvas.picture import OfficePicture, rect_of
from ui.office.paste_notes import hidden_note, placing_note
from ui.office.proposals import cut_off_note
from ui.office.state import PLACE, SELECT, Layer, OfficeState
from ui.office.tools.tool import OfficeTool
from ui.widgets.tool import Pointer

_SLIP = TILE / 2
"""A press that moves fewer scene pixels is still a click."""


class _Prepared(NamedTuple):
    """A clipping that is ready to be tried and shown anywhere."""

    paste: Paste
    ghost: Ghost

    @property
    def grip(self) -> Tile:
        """The tile under the pointer: its middle, or the bottom row of what hangs, as for a single item."""
        outline = self.ghost.outline
        col, row = (int((middle - 1) // TILE) for middle in (outline.center().x(), outline.center().y()))
        return col, round(outline.bottom() / TILE) - 1 if self.paste.hangs else row


class _Placing(NamedTuple):
    """What a release would put down, where, and how many copies that is."""

    prepared: _Prepared
    at: Tile
    copies: int = 1
    left_out: int = 0
    """The copies of a stamp that do not fit. A row of chairs or mugs passes over places on purpose."""

    @property
    def shortfall(self) -> str:
        fit = "fits" if self.copies == 1 else "fit"
        return f"Only {self.copies} of {self.copies + self.left_out} {fit}." if self.left_out else ""


class _Outcome(NamedTuple):
    """The office with a paste at one place, and how that is shown before the click."""

    paste: Paste
    at: Tile
    floating: FloatingRegion
    feedback: Feedback


class PlaceTool(OfficeTool):
    """Places an item from the Library, a stamp or a paste."""

    id = PLACE
    keeps_office_in_view = True

    def __init__(self, state: OfficeState, picture: OfficePicture) -> None:
        super().__init__(state, picture)
        self._held: _Prepared | None = None
        self._last: tuple[object, _Placing] | None = None
        self._outcome: _Outcome | None = None
        self._start: Pointer | None = None
        self._just_placed: Tile | None = None
        """Until the pointer leaves it, there is no need to hear that the new piece is in the way."""

    @property
    def hint(self) -> str:
        keys = " R turns it." if self.state.held_turns else ""
        if stamp := self.state.stamp:
            return f"Click in the office to place {stamp.name}, or drag a row of it.{keys} Esc stops."
        if not (entry := self.state.held_entry):
            return f"Click or press Enter to paste.{keys} Esc cancels."
        keys += " T switches it." if entry.toggled else ""
        return f"Click in the office to place {entry.name}, or drag a row.{keys} Esc stops."

    def press(self, pointer: Pointer) -> None:
        self._start, self.needs_two_points = pointer, pointer.shift

    def release(self, pointer: Pointer) -> None:
        state, placing = self.state, self._placing(pointer)
        (paste, _), at, copies, _ = placing
        self._start = None
        if pointer.tile == self._just_placed:
            return
        named = state.stamp or state.held_entry
        label = f"Place {named.name}" if named else "Paste"
        if copies > 1:
            label += f" ×{copies}"
        state.show(Layer.FURNITURE)
        if _is_large(paste):
            outcome = self._outcome_at(paste, at)
            floating, note = outcome.floating, outcome.feedback.note
        else:
            floating = self._floating(paste, at)
            note = cut_off_note(state, floating.layout) or hidden_note(paste, state.catalog, at)
        if state.held_entry and not state.turns_to_desk:
            state.note_turned(floating.layout.furniture[index] for index in floating.indexes)
        frame = floating.frame
        if state.keeps_placing:
            state.has_placed = True
            state.commit(label, floating.layout, corner=(frame.col, frame.row))
            self.reset()
            self._just_placed = pointer.tile[0] - frame.col, pointer.tile[1] - frame.row
        else:
            if paste.ground:
                state.float_region(label, floating, (frame.col, frame.row))
            else:
                state.commit(label, floating.layout, select=floating.indexes)
            state.tools.choose(SELECT)
        if note := f"{placing.shortfall} {note}".strip():
            state.workspace.report(f"Done: {label}. {note}")
        elif state.keeps_placing:
            state.workspace.say(self.hint)

    def cancel(self) -> None:
        self._start = None

    def reset(self) -> None:
        self._held = self._last = self._start = self._just_placed = None

    def feedback(self, pointer: Pointer) -> Feedback:
        (paste, ghost), at, copies, _ = placing = self._placing(pointer)
        if pointer.tile == self._just_placed:
            return Feedback()
        self._just_placed = None
        refusal = paste.refusal(at)
        row = placing.shortfall.removesuffix(".") or (f"A row of {copies}" if copies > 1 else "")
        if refusal or not _is_large(paste):
            note = row or hidden_note(paste, self.state.catalog, at)
            return Feedback(ghost=ghost, at=at, refusal=refusal, note=note)
        shown = self._outcome_at(paste, at).feedback
        return shown._replace(ghost=shown.ghost or ghost, note=". ".join(filter(None, (row, shown.note))))

    def better_tile(self, pointer: Pointer) -> Tile | None:
        """If a room is held where it does not fit, the tile to point at for building it on."""
        held, at, *_ = self._placing(pointer)
        if self.state.joins and held.paste.refusal(at) and (free := place_to_build_on(held.paste, at)):
            return step(free, held.grip)
        return None

    def _outcome_at(self, paste: Paste, at: Tile) -> _Outcome:
        if self._outcome is None or self._outcome[:2] != (paste, at):
            floating = self._floating(paste, at)
            layout, opened, closed = (
                floating.joined if isinstance(floating, FloatingRoom) else Joined(floating.layout)
            )
            corner = QPointF(floating.frame.col, floating.frame.row) * TILE
            feedback = Feedback(
                bands=[rect_of(doorway).translated(corner) for doorway in opened],
                ghost=self._ghost_in(layout, floating) if opened or closed else None,
                at=at,
                note=placing_note(self.state, floating),
            )
            self._outcome = _Outcome(paste, at, floating, feedback)
        return self._outcome

    def _floating(self, paste: Paste, at: Tile) -> FloatingRegion:
        kind = FloatingRoom if self.state.joins else FloatingRegion
        return kind(paste, at, paste.ground or Region(0, 0, 1, 1))

    def _ghost_in(self, layout: Layout, floating: FloatingRegion) -> Ghost:
        """The paste as it lies in that layout, with the doors that it has there."""
        clipping, catalog = floating.paste.clipping, self.state.catalog
        whole = Region(*floating.corner, clipping.cols, clipping.rows)
        unused = [tile for tile in Region.whole(clipping).tiles if clipping.tile(*tile) == VOID]
        laid = paint_ground(clip(layout, catalog, floating.indexes, whole), unused, VOID)
        return Ghost(laid, self.state.workspace.library, floating.paste.ground)

    def _prepare(self, clipping: Layout) -> _Prepared:
        paste = Paste(self.state.layout, self.state.catalog, clipping, keeps_walls=self.state.joins)
        return _Prepared(paste, Ghost(clipping, self.state.workspace.library, paste.ground))

    def _placing(self, pointer: Pointer) -> _Placing:
        state = self.state
        assert state.held
        if self._held and self._held.paste.clipping is not state.held:
            self._held = self._last = self._just_placed = None
        self._held = self._held or self._prepare(state.held)
        corners = self._row(self._held, pointer)
        if self._last is None or self._last[0] != (corners, state.turns_to_desk):
            self._last = (corners, state.turns_to_desk), self._copies_at(self._held, corners)
        placing = self._last[1]
        state.shown_held = placing.prepared.paste.clipping if placing.copies == 1 else state.held
        return placing

    def _row(self, held: _Prepared, pointer: Pointer) -> list[Tile]:
        """The corner of each copy, from where the drag began along its longer direction."""
        start = self._start
        if start is None or dist(start[:2], pointer[:2]) < _SLIP:
            return [self._corner(held, pointer)]
        moved = step(pointer.tile, start.tile, -1)
        line = Line.COLUMN if abs(moved[0]) >= abs(moved[1]) else Line.ROW
        length, spacing = line.swap(*moved)[0], row_spacing(held.paste.clipping, self.state.catalog, line)
        way, first = line.swap(1 if length > 0 else -1, 0), self._corner(held, start)
        if abs(length) < spacing:
            # Too short for a second copy, the drag moves the first one, but not to where it does not fit.
            last = self._corner(held, pointer)
            return [first if held.paste.refusal(last) and not held.paste.refusal(first) else last]
        return [step(first, way, far) for far in range(0, min(abs(length), limits.GRID_SIDE) + 1, spacing)]

    def _copies_at(self, held: _Prepared, corners: list[Tile]) -> _Placing:
        """A row passes over the places where its copy does not fit."""
        state, clipping = self.state, held.paste.clipping
        entry = state.held_entry if state.turns_to_desk else None
        views = {at: entry and facing_desk(held.paste.plan, state.catalog, entry, at) for at in corners}
        fitting = [at for at in corners if views[at] is not entry or not held.paste.refusal(at)]
        if (small := state.held_entry) and small.on_surfaces and len(fitting) > 1:
            # A row that starts on a desk keeps to the desks.
            on_tops = on_desk_tops(held.paste.plan, state.catalog, small, fitting)
            fitting = on_tops if self._start and self._start.tile in held.paste.plan.desk_tiles else fitting
        if entry and len(fitting) > 1:
            fitting = at_computers(state.layout, state.catalog, {at: views[at] or entry for at in fitting})
        fitting = fitting or corners[:1]
        left_out = 0 if state.held_entry else len(corners) - len(fitting)
        if len(fitting) == 1 and views[fitting[0]] is entry:
            return _Placing(held, fitting[0], left_out=left_out)
        first = min(fitting)
        row = repeated(clipping, [step(at, first, -1) for at in fitting])
        if entry:
            pieces = zip(row.furniture, fitting, strict=False)
            row = row.with_(furniture=tuple(p.with_(type=(views[at] or entry).id) for p, at in pieces))
        prepared = self._prepare(row)
        return _Placing(prepared, sharing_walls(prepared.paste, first), len(fitting), left_out)

    def _corner(self, held: _Prepared, pointer: Pointer) -> Tile:
        if entry := self.state.held_entry:
            return held_at(held.paste.plan, self.state.catalog, entry, pointer.tile)
        tile = wall_under(self.state.layout, pointer.tile) if held.paste.hangs else pointer.tile
        return sharing_walls(held.paste, step(tile, held.grip, -1))


def _is_large(paste: Paste) -> bool:
    """What one piece does to the office is not worth slowing the pointer down for."""
    return bool(paste.ground) or len(paste.clipping.furniture) > 1
