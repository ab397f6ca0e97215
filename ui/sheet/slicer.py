"""What the parts of a sheet's tab share: its boxes, which are selected, and the tool in hand."""

from collections.abc import Callable, Iterable
from typing import Any

from PIL.Image import Image
from PySide6.QtCore import QObject, Signal

from asset_manager.art.tint import Rgb
from asset_manager.errors import AssetError
from asset_manager.packs.pack import Pack
from asset_manager.packs.used_names import IsTaken, taken_in
from asset_manager.pixels.geometry import Rect
from asset_manager.png import blank
from asset_manager.slicing.box_status import BoxState, BoxStatus, box_states, pending_among, with_new_lifts
from asset_manager.slicing.boxes import Boxes, split, with_added, with_changed
from asset_manager.slicing.grid import Grid
from asset_manager.slicing.naming import with_discarded, with_properties
from asset_manager.slicing.record import Box, read_slicing, with_slicing
from asset_manager.slicing.sheets import sheet_art, sheet_title
from asset_manager.slicing.tileset import spaced_grid
from ui.state.refs import FileRef
from ui.state.workspace import Workspace
from ui.widgets.tool import ToolBox

SELECT, ERASE = "select", "erase"
"""The ids of the tools that other parts ask for."""


class Slicer(QObject):
    """The boxes, selection and tool that the parts of a sheet's tab share."""

    changed = Signal()
    """The boxes, the selection, the tool or a switch."""

    def __init__(self, parent: QObject, workspace: Workspace, target: FileRef) -> None:
        super().__init__(parent)
        self.workspace, self.target = workspace, target
        self.art: Image = blank(1, 1)
        self.grid = Grid()
        """What boxes snap to: plain tiles, unless the sheet has gaps between its cells."""
        self._guessed_grid: tuple[Image, Grid | None] = self.art, None
        self.background: Rgb | None = None
        self.box_states: list[BoxState] = []
        self.boxes: Boxes = ()
        self.counts: dict[BoxStatus, int] = {}
        self._basis: object = None
        self.error = ""
        self.selected: tuple[int, ...] = ()
        """Indexes of boxes, in the order in which they were selected."""
        self.tools: ToolBox[Any] = ToolBox(self)
        self.tools.chosen.connect(self._show_tool)
        self.snaps = True
        self.shows_grid = True

    @property
    def pack(self) -> Pack:
        return self.target.document.value

    @property
    def title(self) -> str:
        return sheet_title(self.target.path)

    @property
    def is_taken(self) -> IsTaken:
        return taken_in(self.workspace.library)

    @property
    def chosen(self) -> list[Box]:
        return [self.boxes[index] for index in self.selected]

    @property
    def pending(self) -> int:
        return sum(count for status, count in self.counts.items() if status.is_pending)

    @property
    def to_cut(self) -> tuple[int, ...]:
        """The selected boxes if any of them waits to be cut; else none, which stands for all."""
        return self.selected if pending_among(self.box_states, self.selected) else ()

    def read(self) -> None:
        try:
            self.background = read_slicing(self.pack, self.target.path).background_colour
            self.art = sheet_art(self.target.blob, self.background)
            basis = self.target.blob, self.background, self.pack.items
            earlier, self._basis = self.box_states if basis == self._basis else (), basis
            self.box_states, self.error = box_states(self.pack, self.target.path, earlier), ""
        except AssetError as error:
            self.box_states, self.error = [], f"{self.target.name} cannot be sliced: {error}"
        before, self.boxes = self.boxes, tuple(each.box for each in self.box_states)
        statuses = [each.status for each in self.box_states]
        self.counts = {status: statuses.count(status) for status in BoxStatus}
        if self._guessed_grid[0] is not self.art:
            self._guessed_grid = self.art, spaced_grid(self.art)
        self.grid = (
            next((box.grid for box in self.boxes if box.gaps), None) or self._guessed_grid[1] or Grid()
        )
        self.selected = _same_boxes(self.selected, before, self.boxes)
        self._notify()

    def select(self, indexes: Iterable[int]) -> None:
        # What is being typed still belongs to the boxes that were selected.
        self.workspace.commit_pending_input.emit()
        self.workspace.history.end_merge()
        self.workspace.select()
        self.selected = tuple(dict.fromkeys(indexes))
        self._notify()

    def switch(self, name: str) -> None:
        setattr(self, name, not getattr(self, name))
        self._notify()

    def box_at(self, x: float, y: float) -> int | None:
        """The smallest; of equals, a selected one, else the last."""
        under = [
            index
            for index, box in enumerate(self.boxes)
            if 0 <= x - box.x < box.width and 0 <= y - box.y < box.height
        ]
        return min(under, key=lambda i: (self.boxes[i].rect.area, i not in self.selected, -i), default=None)

    def commit(self, label: str, boxes: Boxes, *, merge: object = None, pack: Pack | None = None) -> None:
        """One undo step. `pack` holds other changes that belong to it."""
        if pack is None and boxes == self.boxes:
            return
        pack, path = pack or self.pack, self.target.path
        changed = with_slicing(pack, path, read_slicing(pack, path).with_boxes(boxes))
        self.workspace.edit(label, {self.target.document: changed}, merge=merge)

    def change(self, label: str, how: Callable[[Box], Box], *, merge: object = None) -> None:
        """Changes every selected box."""
        changes = {index: how(self.boxes[index]) for index in self.selected}
        self.commit(label, with_changed(self.boxes, changes), merge=merge)

    def add(self, added: list[Box], kept: Boxes | None = None) -> None:
        """Selects the box if it is one."""
        boxes = with_added(self.boxes if kept is None else kept, added, self.title, self.is_taken)
        self.commit(f"Add {count_boxes(len(added))}", boxes)
        self.select([len(boxes) - 1] if len(added) == 1 else [])

    def split(self, index: int, parts: list[Rect]) -> None:
        count = len(self.boxes)
        self.commit("Split the box", split(self.boxes, index, parts, self.title, self.is_taken))
        self.select([index, *range(count, len(self.boxes))])

    def discard(self, wanted: bool) -> None:
        boxes = with_discarded(self.boxes, self.selected, wanted, self.is_taken)
        self.commit("Discard boxes" if wanted else "Keep boxes", boxes)

    def set_properties(self, **properties: object) -> None:
        """For the items of the selected boxes, whether they are cut already or not."""
        items = (self.box_states[index].item for index in self.selected)
        changed = [
            item.with_manifest(item.manifest.with_(**properties)) for item in items if item and item.manifest
        ]
        boxes = with_properties(self.boxes, self.selected, **properties)
        if properties.keys() & {"can_place_on_walls", "can_place_on_surfaces"}:
            boxes = with_new_lifts(boxes, self.box_states, self.selected)
        self.commit("Change the item's properties", boxes, pack=self.pack.with_items(*changed))

    def set_background(self, colour: Rgb | None) -> None:
        slicing = read_slicing(self.pack, self.target.path).with_background(colour)
        label = "Pick the background" if colour else "Keep the background"
        self.workspace.edit(label, {self.target.document: with_slicing(self.pack, self.target.path, slicing)})

    def _show_tool(self) -> None:
        self.workspace.say(self.tools.current.hint)
        self._notify()

    def _notify(self) -> None:
        self.changed.emit()
        self.workspace.commands_changed.emit()


def count_boxes(count: int) -> str:
    return "1 box" if count == 1 else f"{count:,} boxes"


def _same_boxes(indexes: tuple[int, ...], before: Boxes, after: Boxes) -> tuple[int, ...]:
    """Where the boxes are now. One is known by its id and roles, or if those changed by its rectangle."""
    if not indexes:
        return ()
    by_name = {(box.id, box.cell): index for index, box in enumerate(after)}
    by_rect = {box.rect: index for index, box in enumerate(after)}

    def find(index: int) -> int | None:
        old, name = before[index], (before[index].id, before[index].cell)
        if index < len(after) and len(before) == len(after) and after[index].rect == old.rect:
            return index
        return by_name.get(name, by_rect.get(old.rect))

    return tuple(dict.fromkeys(found for found in map(find, indexes) if found is not None))
