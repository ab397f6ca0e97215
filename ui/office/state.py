"""The state of one office tab, which its canvas, tools and forms share."""

import weakref
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from enum import Enum
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QPoint, Signal

from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import Layout, Placement, Tile
from asset_manager.office.edits.areas import rooms_in
from asset_manager.office.edits.clipboard import FloatingRegion
from asset_manager.office.edits.grid import Region, ground_region
from asset_manager.office.edits.joining import is_one_room
from asset_manager.office.edits.rooms import Room, Rooms, step
from asset_manager.office.edits.turning import can_turn
from asset_manager.office.seats import count_by_area
from asset_manager.office.simulation.furniture_index import FurnitureIndex
from asset_manager.storage.stamps import Stamp
from ui.office.brush import Brush, Material
from ui.state.documents import OfficeDocument
from ui.state.refs import PlacementRef, Ref
from ui.state.scoped_flag import ScopedFlag
from ui.state.workspace import Workspace
from ui.widgets.tool import ToolBox

SELECT, REGION, BRUSH, RECTANGLE, ROOM, PLACE = "select", "region", "brush", "rectangle", "room", "place"
SELECT_ROOM = "select_room"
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
_turned = weakref.WeakKeyDictionary[Workspace, set[tuple[str, str]]]()
"""The uid and view of each piece that the user has turned, in whichever office it is pasted."""


class _SelectedRegion(NamedTuple):
    """A region as it was selected in one version of the office."""

    layout: Layout
    selection: tuple[Ref, ...]
    region: Region
    floating: FloatingRegion | None = None


class OfficeState(QObject):
    """The tool, selection and brush that an office tab's canvas, tools and forms share."""

    changed = Signal()
    """The tool, the brush, the region or what is shown; not the layout."""
    previewed = Signal(object)
    """The Feedback to show for a button or menu row that is pointed at."""
    pending = Signal(object)
    """The Feedback for a value that is being typed, which stays wherever the pointer goes; then None."""
    applied = Signal(object, object)
    """The layouts before and after an edit that a button or menu row made, on the same grid corner."""
    pet_chosen = Signal(int)
    """The type of the pet that was added, or clicked in the list."""
    keys_returned = Signal()
    """Asks the canvas to take the keyboard back from the form."""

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
        self._regions: list[_SelectedRegion] = []
        """The region after each edit of it, so that Undo and Redo take it along."""
        self.held: Layout | None = None
        """The clipping that is being placed."""
        self.shown_held = document.value
        """What is held, as its ghost shows it: a chair may have turned to a desk."""
        self.keeps_placing = self.has_placed = self.turns_to_desk = False
        self.stamp: Stamp | None = None
        """Where what is held comes from, if from a stamp."""
        self.joins = False
        """Whether what is held keeps the walls that it lands on and gets doors: a stamp, or a whole room."""
        self.last_stamp_name = ""
        self.clicked_at: QPoint | None = None
        """Where on the screen a button with a preview was last clicked."""
        self.acting = ScopedFlag()
        """Whether the change being announced comes from this tab."""
        self.is_mid_stroke = ScopedFlag()
        self.origin: Tile = (0, 0)
        """How far the grid's corner has moved since opening, so that the view can stay put."""
        self._shown, self._peeks_at_areas = LAYERS, False
        self._rooms: Rooms | None = None
        self._index: FurnitureIndex | None = None
        self._last_turn: tuple[Layout, Catalog, bool] | None = None
        self._room_tile: Tile | None = None
        """A tile of the selected room, counted from the first corner so that it holds through undo."""
        self._clicked_area: str | None = None
        self._team: str | None = None
        """By its first label, so that it holds through a rename."""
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
    def rooms(self) -> Rooms:
        if self._rooms is None or self._rooms.layout is not self.layout:
            self._rooms = Rooms(self.layout)
        return self._rooms

    @property
    def furniture_index(self) -> FurnitureIndex:
        """Kept while only the ground changes, so its layout may be an earlier one."""
        index, layout, catalog = self._index, self.layout, self.catalog
        if index is None or (index.layout.furniture, index.catalog) != (layout.furniture, catalog):
            self._index = index = FurnitureIndex.of(layout, catalog)
        return index

    @property
    def room(self) -> Room | None:
        """The selected room."""
        return self.rooms.at(tile) if (tile := self._clicked_tile) else None

    @property
    def room_area(self) -> str | None:
        """That of the selected room. Of several, the one that was clicked."""
        if not ((room := self.room) and (tile := self._clicked_tile)):
            return None
        if len(areas := room.areas(self.layout)) < 2:
            return room.area(self.layout)
        return next(
            (area for area in (self._clicked_area, self.layout.area(*tile)) if area in areas), areas[0]
        )

    @property
    def room_part(self) -> Room | None:
        """The selected room, or the clicked team's part of one that is shared."""
        return self.room and self.room.part_in(self.layout, self.room_area)

    @property
    def team(self) -> str | None:
        """The one whose desks are added and removed while nothing is selected, as long as it has a room."""
        if self._team is None or self.room or self.region or self.selected:
            return None
        chosen = (area.label for area in self.layout.areas or () if area.first_label == self._team)
        return next((team for team in chosen if rooms_in(self.rooms, team)), None)

    @property
    def desks_by_area(self) -> Counter[str]:
        return count_by_area(self.layout, self.furniture_index.desks() if self.layout.areas else ())

    @property
    def _clicked_tile(self) -> Tile | None:
        if self._room_tile is None or not self.tools.is_chosen(SELECT_ROOM):
            return None
        return step(self._room_tile, self._origins.get(id(self.layout), self.origin), -1)

    @property
    def held_entry(self) -> Entry | None:
        """If what is held is one piece of furniture."""
        held = self.held
        is_one = held is not None and len(held.furniture) == 1 and not ground_region(held)
        return self.catalog.get(held.furniture[0].type) if held and is_one else None

    @property
    def paints_ground(self) -> bool:
        return bool(self.tools.current.group == GROUND)

    @property
    def shown(self) -> frozenset[Layer]:
        painting_areas = self.brush.material is Material.AREA and self.paints_ground
        return self._shown | {Layer.AREAS} if painting_areas or self._peeks_at_areas else self._shown

    def peek_at_areas(self, wanted: bool) -> None:
        """Shows them until the user turns to something else, since their tint falsifies the colours."""
        if wanted != self._peeks_at_areas:
            self._peeks_at_areas = wanted
            self.notify()

    def show(self, what: Layer, wanted: bool = True) -> None:
        if what is Layer.AREAS:
            self.peek_at_areas(False)
        if wanted != (what in self._shown):
            self._shown ^= {what}
            self.notify()

    def hold(self, clipping: Layout, *, repeat: bool, stamp: Stamp | None = None) -> None:
        self.held = self.shown_held = clipping
        self.keeps_placing, self.stamp, self.has_placed = repeat, stamp, False
        self.joins = bool(stamp) or is_one_room(clipping)
        entry = self.held_entry
        if not (entry and entry.is_chair):
            self.turns_to_desk = False
        elif clipping.furniture[0].uid and not stamp:
            self.turns_to_desk = not self.was_turned(clipping.furniture[0])
        else:
            # Whoever takes up another view of a chair than its first has chosen which way it faces.
            self.turns_to_desk = entry is self.catalog.default_variant(entry.item)
        self.tools.choose(PLACE)

    def stop_placing(self) -> None:
        """After placing, the Inspector shows the office again. Before, the item may be what is wanted."""
        is_done = self.has_placed
        self.tools.choose(SELECT)
        if is_done:
            self.select(())

    def note_turned(self, pieces: Iterable[Placement]) -> None:
        """A chair among them no longer turns to a desk."""
        _turned.setdefault(self.workspace, set()).update((placed.uid, placed.type) for placed in pieces)

    def was_turned(self, placed: Placement) -> bool:
        return (placed.uid, placed.type) in _turned.get(self.workspace, ())

    @property
    def held_turns(self) -> bool:
        if entry := self.held_entry:
            return entry.cw is not None
        held, catalog, last = self.held, self.catalog, self._last_turn
        if held is None:
            return False
        # The hint asks after every change, and a large paste takes long to try.
        if last is None or last[0] is not held or last[1] is not catalog:
            self._last_turn = last = held, catalog, can_turn(held, catalog)
        return last[2]

    def change_held(self, clipping: Layout, *, is_turned: bool = False) -> None:
        self.held = self.shown_held = clipping
        self.turns_to_desk &= not is_turned
        self.notify()

    def select_room(self, tile: Tile | None) -> None:
        """It counts as selected while its tool is chosen."""
        self._clicked_area = self.layout.area(*tile) if tile else None
        self.hold_room_by(tile)

    def hold_room_by(self, tile: Tile | None) -> None:
        """For a room that changes its shape, and keeps the team that was clicked."""
        if tile and self.workspace.selection and not self.selected:
            # An item of the Library would keep the Inspector.
            self.select(())
        self._room_tile = tile and step(tile, self.origin)
        self.notify()

    def choose_team(self, team: str | None) -> None:
        """It becomes the brush's area too, which is the one that the list of areas highlights."""
        self._team = next((area.first_label for area in self.layout.areas or () if area.label == team), None)
        if team:
            self.set_brush(area=team)
        else:
            self.notify()

    def set_brush(self, brush: Brush | None = None, **changes: Any) -> None:
        chosen = _last_chosen[self.workspace] = replace(brush or self.brush, **changes)
        if "area" in changes or chosen.area != self.brush.area:
            # By its first label, so that it holds through the undo of a rename.
            areas = (area.first_label for area in self.layout.areas or () if area.label == chosen.area)
            chosen = replace(chosen, area=next(areas, chosen.area))
        self.brush = chosen
        self.notify()

    def resume(self) -> None:
        """On coming to the front: what was picked in another office can be painted in this one."""
        if chosen := _last_chosen.get(self.workspace):
            self.set_brush(chosen, material=self.brush.material)

    def use_material(self, material: Material) -> None:
        self.brush = replace(self.brush, material=material)
        in_room = self.tools.is_chosen(ROOM) and material not in (Material.FLOOR, Material.WALL)
        first = RECTANGLE if material is Material.CARPET else BRUSH
        self.tools.choose(self.tools.current.id if self.paints_ground and not in_room else first)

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
        if select is not None and layout is self.layout:
            # Undo selects the furniture of a move again, which is of no use without its region.
            self._regions = [each for each in self._regions if each.floating and each.selection]
        if select is not None or corner != (0, 0):
            self.region, self.floating = region, None
        with self.acting:
            self.workspace.edit(label, {self.document: layout}, merge=merge, select=refs)
        if self.region:
            self._regions.append(_SelectedRegion(layout, self.workspace.selection, self.region))
        if self.region != region_before:
            self.notify()

    def float_region(self, label: str, floating: FloatingRegion, corner: Tile) -> None:
        """One undo step, after which the region is selected and goes on floating."""
        self.commit(label, floating.layout, select=floating.indexes, region=floating.region, corner=corner)
        if self.region:
            self.floating = floating
            self._regions[-1] = self._regions[-1]._replace(floating=floating)

    def sync_layout(self) -> Tile:
        """Called for each new layout. Gives the tiles by which the content has shifted."""
        self._note_origin(self.layout, self.origin)
        before, self.origin = self.origin, self._origins[id(self.layout)]
        return before[0] - self.origin[0], before[1] - self.origin[1]

    def sync_region(self) -> None:
        """After a change from outside the tab. An undo selects the region again, where it was then."""
        known = (each for each in reversed(self._regions) if each.layout is self.layout)
        if (then := next(known, None)) and self.workspace.selection == then.selection:
            self.region, self.floating = then.region, then.floating
            self.notify()
        else:
            self.drop_region()

    def drop_region(self) -> None:
        if self.region:
            self.region = self.floating = None
            self.notify()

    def _follow_tool(self) -> None:
        self._peeks_at_areas = False
        if not self.tools.is_chosen(PLACE):
            self.held = self.stamp = None
        if self.paints_ground:
            self.select(())
        self.notify()

    def _note_origin(self, layout: Layout, origin: Tile) -> None:
        if id(layout) not in self._origins:
            self._origins[id(layout)] = origin
            weakref.finalize(layout, self._origins.pop, id(layout)).atexit = False

    def notify(self) -> None:
        self.changed.emit()
        self.workspace.commands_changed.emit()
