"""Picking up the ground or the furniture under the pointer."""

from asset_manager.errors import AssetError
from asset_manager.office.edits import clipboard
from ui.office.forms.paint_page import PaintPage
from ui.office.state import BRUSH, GROUND
from ui.office.tools.paint import EraserTool
from ui.office.tools.tool import OfficeTool
from ui.widgets.tool import Pointer


class PickTool(OfficeTool):
    """Picks ground, or furniture when it is reached from a furniture tool."""

    id, name, keys, icon = "picker", "Picker", "I", "picker"
    group, options = GROUND, PaintPage
    usage = "Click to pick up a floor, wall, carpet or area; coming from Select, furniture too."

    def release(self, pointer: Pointer) -> None:
        state, tools = self.state, self.state.tools
        origin = tools.previous if tools.current is self else tools.current
        index = None if origin.group == GROUND else self.picture.furniture_at(*pointer.pixel)
        if index is not None:
            placed = state.layout.furniture[index]
            if not (entry := state.catalog.get(placed.type)):
                raise AssetError(f"{placed.type} is in no open pack.")
            state.hold(clipboard.single(entry, placed.color), repeat=True)
            return
        tools.choose(origin.id if origin.group == GROUND and not isinstance(origin, EraserTool) else BRUSH)
        state.set_brush(state.brush.picked(state.layout, pointer.tile))
        state.use_material(state.brush.material)
