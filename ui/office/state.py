"""The state of one office tab, which its canvas, tools and forms share."""

import weakref
from collections.abc import Iterable
from dataclasses import replace
from enum import Enum
from typing import Any

from PySide6.QtCore import QObject, Signal

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.clipboard import FloatingRegion
from asset_manager.office.edits.grid import Region
from ui.office.brush import Brush, Material
from ui.state.documents import OfficeDocument
from ui.state.refs import PlacementRef
from ui.state.workspace import Workspace
from ui.widgets.tool import ToolBox

SELECT, REGION, BRUSH, ROOM, PLACE = "select", "region", "brush", "room", "place"
"""The ids of the tools that other parts ask for."""
GROUND = "ground"
"""The group of the tools that work with the brush."""


class Layer(Enum):
    """Layers and overlays."""

    FLOORS = "floors"
    CARPETS = "carpets"
    WALLS = "walls"
    FURNITURE = "furniture"
    GRID = "grid"
    FOOTPRINTS = "footprints"
    WALKABLE = "walkable"
    SEATS = "seats"
    AREAS = "areas"
    UNREACHABLE = "unreachable"


LAYERS = frozenset({Layer.FLOORS, Layer.CARPETS, Layer.WALLS, Layer.FURNITURE})
_last_chosen = weakref.WeakKeyDictionary[Workspace, Brush]()


class OfficeState(QObject):
    """The tool, selection and brush that an office tab's canvas, tools and forms share."""

    changed = Signal()
    """The tool, the brush, the region or what is shown; not the layout."""

    def __init__(self, workspace: Workspace, document: OfficeDocument, parent: QObject) -> None:
        super().__init__(parent)
        self.workspace, self.document = workspace, document
        self.tools: ToolBox[Any] = ToolBox(self)
        """The canvas fills it."""
        self.tools.chosen.connect(self._follow_tool)
        self.brush = Brush().matching(document.value, workspace.library)
        self.region: Region | None = None
        self.floating: FloatingRegion | None = None
        """The selected region as it was last moved or pasted, with the ground that it hides."""
        self.held: Layout | None = None
        """The clipping that is being placed."""
        self.keeps_placing = False
        self.acting = False
        """Whether the change being announced comes from this tab."""
        self.is_mid_stroke = False
        self.origin: Tile = (0, 0)
        """How far the grid's corner has moved since opening, so that the view can stay put."""
        self._shown = LAYERS
        self._origins: dict[int, Tile] = {}
        self._note_origin(document.value, self.origin)

    @property
    def layout(self) -> Layout:
        return self.document.value

    @property
    def catalog(self) -> Catalog:
        return self.workspace.library.catalog

    @property
    def selected(self) -> list[int]:
        return [ref.index for ref in self.workspace.selected(PlacementRef) if ref.document is self.document]

    @property
    def paints_ground(self) -> bool:
        return bool(self.tools.current.group == GROUND)

    @property
    def shown(self) -> frozenset[Layer]:
        painting_areas = self.brush.material is Material.AREA and self.paints_ground
        return self._shown | {Layer.AREAS} if painting_areas else self._shown

    def show(self, what: Layer, wanted: bool = True) -> None:
        if wanted != (what in self._shown):
            self._shown ^= {what}
            self._notify()

    def hold(self, clipping: Layout, *, repeat: bool) -> None:
        self.held, self.keeps_placing = clipping, repeat
        self.tools.choose(PLACE)

    def set_brush(self, brush: Brush | None = None, **changes: Any) -> None:
        self.brush = _last_chosen[self.workspace] = replace(brush or self.brush, **changes)
        self._notify()

    def resume(self) -> None:
        """On coming to the front: what was picked in another office can be painted in this one."""
        if chosen := _last_chosen.get(self.workspace):
            self.set_brush(chosen, material=self.brush.material)

    def use_material(self, material: Material) -> None:
        self.brush = replace(self.brush, material=material)
        in_room = self.tools.is_chosen(ROOM) and material not in (Material.FLOOR, Material.WALL)
        self.tools.choose(self.tools.current.id if self.paints_ground and not in_room else BRUSH)

    def select(self, indexes: Iterable[int], region: Region | None = None) -> None:
        self.commit("", self.layout, select=indexes, region=region)

    def commit(
        self,
        label: str,
        layout: Layout,
        *,
        select: Iterable[int] | None = None,
        region: Region | None = None,
        corner: Tile = (0, 0),
        merge: object = None,
    ) -> None:
        """One undo step. `corner` is the present tile at which the new grid starts."""
        self._note_origin(layout, (self.origin[0] + corner[0], self.origin[1] + corner[1]))
        # The edits of a tab keep the furniture in its order, whatever its uids.
        refs = (
            self.workspace.selection if select is None else [PlacementRef(self.document, i) for i in select]
        )
        region_before = self.region
        if select is not None or corner != (0, 0):
            self.region, self.floating = region, None
        was_acting, self.acting = self.acting, True
        try:
            self.workspace.edit(label, {self.document: layout}, merge=merge, select=refs)
        finally:
            self.acting = was_acting
        if self.region != region_before:
            self._notify()

    def float_region(self, label: str, floating: FloatingRegion, corner: Tile) -> None:
        """One undo step, after which the region is selected and goes on floating."""
        self.commit(label, floating.layout, select=floating.indexes, region=floating.region, corner=corner)
        self.floating = floating

    def sync_layout(self) -> Tile:
        """Called for each new layout. Gives the tiles by which the content has shifted."""
        self._note_origin(self.layout, self.origin)
        before, self.origin = self.origin, self._origins[id(self.layout)]
        return before[0] - self.origin[0], before[1] - self.origin[1]

    def drop_region(self) -> None:
        if self.region:
            self.region = self.floating = None
            self._notify()

    def _follow_tool(self) -> None:
        if not self.tools.is_chosen(PLACE):
            self.held = None
        if self.paints_ground:
            self.select(())
        self._notify()

    def _note_origin(self, layout: Layout, origin: Tile) -> None:
        if id(layout) not in self._origins:
            self._origins[id(layout)] = origin
            weakref.finalize(layout, self._origins.pop, id(layout)).atexit = False

    def _notify(self) -> None:
        self.changed.emit()
        self.workspace.commands_changed.emit()
