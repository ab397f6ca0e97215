"""The base of the tools that show their result under the pointer, and make it with a click."""

from asset_manager.errors import AssetError
from asset_manager.layout.model import Layout, Tile
from ui.office import proposals
from ui.office.canvas.marks import Feedback
from ui.office.proposals import Proposal
from ui.office.state import SELECT
from ui.office.tools.tool import OfficeTool
from ui.widgets.tool import Pointer


class ProposingTool(OfficeTool):
    """Previews the edit that a click would make."""

    with_shift = False
    """Whether Shift was held when the last drag began."""
    _start: Tile | None = None
    _shown: tuple[Layout, object, Feedback] | None = None
    _just_used: Tile | None = None
    """Until the pointer leaves it, the canvas shows what was done, not what a second click would do."""

    def propose(self, start: Tile, end: Tile) -> Proposal:
        """For a drag between these tiles, or a click on one."""
        raise NotImplementedError

    def activate(self) -> None:
        self.state.select(())

    def press(self, pointer: Pointer) -> None:
        self._start, self._just_used, self.with_shift = pointer.tile, None, pointer.shift

    def release(self, pointer: Pointer) -> None:
        start, self._start = self._start or pointer.tile, None
        self.use(start, pointer.tile)
        self._just_used = pointer.tile

    def use(self, start: Tile, end: Tile) -> None:
        proposal = self.propose(start, end)
        if proposals.confirm(self.state, proposal):
            proposals.apply(self.state, proposal)

    def cancel(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._start = self._shown = None

    def select_for_menu(self, pointer: Pointer) -> None:
        self.state.tools.choose(SELECT)
        super().select_for_menu(pointer)

    def feedback(self, pointer: Pointer) -> Feedback:
        if pointer.tile == self._just_used:
            return Feedback(cursor=pointer.tile_rect)
        self._just_used, layout = None, self.state.layout
        tiles = self._start or pointer.tile, pointer.tile
        if not (self._shown and self._shown[0] is layout and self._shown[1] == tiles):
            try:
                self._shown = layout, tiles, self.propose(*tiles).feedback
            except AssetError as error:
                self._shown = layout, tiles, self.refusal(pointer, str(error))
        return self._shown[2]

    def refusal(self, pointer: Pointer, reason: str) -> Feedback:
        return Feedback(cursor=pointer.tile_rect, refusal=reason)
