"""The pixel editor's tools, in the order of the toolbar."""

from ui.pixels.tools.base import PixelTool
from ui.pixels.tools.choosers import Picker, Select, SelectByColour
from ui.pixels.tools.painters import Ellipse, Eraser, Fill, Line, Pencil, Rectangle

TOOLS: tuple[type[PixelTool], ...] = (
    Pencil,
    Eraser,
    Fill,
    Line,
    Rectangle,
    Ellipse,
    Picker,
    Select,
    SelectByColour,
)
