"""Every tool of an office, in the toolbar's order."""

from ui.office.tools import paint
from ui.office.tools.pick import PickTool
from ui.office.tools.place import PlaceTool
from ui.office.tools.select import RegionTool, SelectTool
from ui.office.tools.tool import OfficeTool

TOOLS: tuple[type[OfficeTool], ...] = (
    SelectTool,
    RegionTool,
    paint.BrushTool,
    paint.LineTool,
    paint.RectangleTool,
    paint.FillTool,
    paint.RoomTool,
    paint.EraserTool,
    PickTool,
    PlaceTool,
)
