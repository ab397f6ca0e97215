"""Inserting and deleting columns and rows."""

from typing import ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QMenu

from asset_manager.art.tiles import TILE
from asset_manager.layout.model import Placement, Tile
from asset_manager.office.edits.fitting import tile_of
from asset_manager.office.edits.line_deletion import delete_line
from asset_manager.office.edits.lines import Line, insert_line, is_wall_line
from asset_manager.office.edits.rooms import Rooms
from ui.office.furnishing_notes import new_workplace_note
from ui.office.proposals import Proposal, Question, add_previewed_row, cut_off_note
from ui.office.room_names import counted_names
from ui.office.state import OfficeState
from ui.office.tools.proposing import ProposingTool
from ui.widgets.text import counted

LINES = "lines"
"""The group of these tools."""


class _LineTool(ProposingTool):
    """What the tools for columns and rows have in common."""

    group = LINES
    line: ClassVar[Line]

    def place(self, tile: Tile) -> int:
        return self.line.swap(*tile)[0]

    def add_row(self, menu: QMenu, tile: Tile) -> None:
        add_previewed_row(
            self.state, menu, self.name, lambda: self.propose(tile, tile), lambda: self.use(tile, tile)
        )

    def band(self, start: int, width: int) -> QRectF:
        """In pixels, across the whole office."""
        length = self.line.size(self.state.layout)[1] * TILE
        return QRectF(*self.line.swap(start, 0), *self.line.swap(width, length))


class InsertColumnTool(_LineTool):
    """Repeats the column under the pointer."""

    id, name, line = "insert_column", "Insert column", Line.COLUMN

    @property
    def hint(self) -> str:
        return f"Click a {self.line.value} to insert another like it. Esc stops."

    def propose(self, start: Tile, end: Tile) -> Proposal:
        layout = insert_line(self.state.layout, self.state.catalog, self.line, self.place(end))
        thicker = "It doubles a wall." * is_wall_line(self.state.layout, self.line, self.place(end))
        note = f"{thicker} {cut_off_note(self.state, layout)}".strip()
        band = self.band((self.place(end) + 1) * TILE, TILE)
        return Proposal(self.name, layout, note, bands=[band], is_at_pointer=True)


class InsertRowTool(InsertColumnTool):
    """Repeats the row under the pointer."""

    id, name, line = "insert_row", "Insert row", Line.ROW


class DeleteColumnTool(_LineTool):
    """Takes out the column under the pointer."""

    id, name, line = "delete_column", "Delete column", Line.COLUMN

    @property
    def hint(self) -> str:
        return f"Click a {self.line.value} to delete it. Esc stops."

    def propose(self, start: Tile, end: Tile) -> Proposal:
        layout, lost, moved, hidden = delete_line(
            self.state.layout, self.state.catalog, self.line, self.place(end)
        )
        before, after = self.state.rooms, Rooms(layout)
        notes = (
            f"This takes out {counted(len(lost), 'item')}." * bool(lost),
            f"It moves {counted(moved, 'item')} aside." * bool(moved),
            f"A wall then hides {self._names(hidden)}." if hidden else "",
            "It takes out a wall." * (is_wall := is_wall_line(self.state.layout, self.line, self.place(end))),
            "It leaves a room fewer."
            if len(after.rooms) < len(before.rooms)
            else "It closes a doorway." * (len(after.doorways) < len(before.doorways) and not is_wall),
            new_workplace_note(self.state.layout, layout, self.state.catalog),
            cut_off := cut_off_note(self.state, layout),
            "The placeholders on it stay, and may overlap others." * self._has_placeholders(end),
        )
        note, cut = " ".join(filter(None, notes)), self.band(self.place(end) * TILE - 1, 2)
        question = self._question(lost, cut_off) if lost else None
        return Proposal(self.name, layout, note, question=question, bands=[cut], is_at_pointer=True)

    def _question(self, lost: list[Placement], warning: str) -> Question:
        text = f"Without this {self.line.value}, no place is left for {self._names(lost)}. {warning}".strip()
        return Question(text, f"Delete {counted(len(lost), 'item')} too")

    def _names(self, pieces: list[Placement]) -> str:
        return counted_names(pieces, self.state.catalog)

    def _has_placeholders(self, tile: Tile) -> bool:
        unknown = (
            placed for placed in self.state.layout.furniture if not self.state.catalog.get(placed.type)
        )
        return any(self.place(tile_of(placed)) == self.place(tile) for placed in unknown)


class DeleteRowTool(DeleteColumnTool):
    """Takes out the row under the pointer."""

    id, name, line = "delete_row", "Delete row", Line.ROW


def add_line_rows(state: OfficeState, menu: QMenu, tile: Tile) -> None:
    """For a context menu. They act on its tile at once, as in a spreadsheet."""
    for tool in state.tools:
        if isinstance(tool, _LineTool):
            tool.add_row(menu, tile)
