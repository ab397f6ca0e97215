"""Every tool of an office, in the toolbar's order."""

from ui.office.tools import lines, paint
from ui.office.tools.door import DoorTool
from ui.office.tools.pick import PickTool
from ui.office.tools.place import PlaceTool
from ui.office.tools.room import SelectRoomTool
from ui.office.tools.select import RegionTool, SelectTool
from ui.office.tools.tool import OfficeTool

TOOLS: tuple[type[OfficeTool], ...] = (
    SelectTool,
    RegionTool,
    SelectRoomTool,
    paint.BrushTool,
    paint.LineTool,
    paint.RectangleTool,
    paint.FillTool,
    paint.RoomTool,
    paint.EraserTool,
    PickTool,
    DoorTool,
    PlaceTool,
    lines.InsertColumnTool,
    lines.InsertRowTool,
    lines.DeleteColumnTool,
    lines.DeleteRowTool,
)
