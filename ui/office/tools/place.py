"""Placing what is held: an item from the Library, or a paste."""

from asset_manager.art.tiles import TILE
from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import Tile
from asset_manager.office.edits.clipboard import FloatingRegion, Paste
from asset_manager.office.edits.grid import Region, ground_region
from ui.office.canvas.marks import Feedback, Ghost
from ui.office.canvas.picture import OfficePicture
from ui.office.state import PLACE, SELECT, Layer, OfficeState
from ui.office.tools.tool import OfficeTool
from ui.widgets.tool import Pointer


class PlaceTool(OfficeTool):
    """Places an item from the Library, or a paste."""

    id = PLACE

    def __init__(self, state: OfficeState, picture: OfficePicture) -> None:
        super().__init__(state, picture)
        self._prepared: tuple[Paste, Ghost] | None = None
        self._just_placed: Tile | None = None
        """Until the pointer leaves it, there is no need to hear that the new piece is in the way."""

    @property
    def hint(self) -> str:
        if not (entry := self._entry()):
            return "Click to paste. Esc cancels."
        keys = " R turns it." * bool(entry.cw) + " T switches it." * bool(entry.toggled)
        return f"Click in the office to place {entry.name}.{keys} Esc stops."

    def release(self, pointer: Pointer) -> None:
        state = self.state
        paste, at = self._prepare()[0], self._corner(pointer)
        if pointer.tile == self._just_placed:
            return
        entry = self._entry()
        label = f"Place {entry.name}" if entry else "Paste"
        state.show(Layer.FURNITURE)
        if state.keeps_placing:
            state.commit(label, paste.at(at))
            self._prepared, self._just_placed = None, pointer.tile
            state.workspace.say(self.hint)
            return
        floating = FloatingRegion(paste, at, paste.ground or Region(0, 0, 1, 1))
        if paste.ground:
            state.float_region(label, floating, (floating.frame.col, floating.frame.row))
        else:
            state.commit(label, floating.layout, select=floating.indexes)
        state.tools.choose(SELECT)

    def reset(self) -> None:
        self._prepared = self._just_placed = None

    def feedback(self, pointer: Pointer) -> Feedback:
        (paste, ghost), at = self._prepare(), self._corner(pointer)
        if pointer.tile == self._just_placed:
            return Feedback()
        self._just_placed = None
        return Feedback(ghost=ghost, at=at, refusal=paste.refusal(at))

    def _entry(self) -> Entry | None:
        """If what is held is one piece of furniture."""
        held = self.state.held
        assert held
        is_one = len(held.furniture) == 1 and not ground_region(held)
        return self.state.catalog.get(held.furniture[0].type) if is_one else None

    def _prepare(self) -> tuple[Paste, Ghost]:
        state = self.state
        assert state.held
        if self._prepared is None or self._prepared[0].clipping is not state.held:
            paste = Paste(state.layout, state.catalog, state.held)
            self._prepared = paste, Ghost(state.held, state.workspace.library, paste.ground)
            self._just_placed = None
        return self._prepared

    def _corner(self, pointer: Pointer) -> Tile:
        """As in Pixel Agents, one piece is held by its top-left tile, or a wall item by its bottom row."""
        col, row = pointer.tile
        if entry := self._entry():
            return col, row - (entry.footprint_h - 1 if entry.on_walls else 0)
        middle = self._prepare()[1].outline.center()
        return col - int((middle.x() - 1) // TILE), row - int((middle.y() - 1) // TILE)
