"""Where the cells of an item's grid lie: views across, states down, frames side by side."""

from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QRect

from asset_manager.furniture.item import Item
from asset_manager.furniture.manifest import STATES, Sprite
from asset_manager.item_edits.grid import Slot, mirrored_side, slots

PICTURE = 64
"""The most room that a picture gets, each way."""
_PADDING, _GAP, _COLUMN_GAP, _NARROWEST, _PLUS_WIDTH = 3, 3, 14, 40, 20
_VIEWS = ("front", "back", "side", "left")


class CellKind(Enum):
    """What a cell of the variant grid holds."""

    SPRITE = auto()
    EMPTY = auto()
    NEXT_FRAME = auto()
    MIRRORED = auto()
    NOT_MIRRORED = auto()


@dataclass(frozen=True, eq=False)
class GridCell:
    """One cell of the variant grid, with its rectangle."""

    slot: Slot
    frame: int
    kind: CellKind
    rect: QRect
    sprite: Sprite | None = None
    """For a mirrored left, the side that it is derived from."""
    count: int = 0
    """Of the frames in its slot."""


class GridLayout:
    """The positions of the variant grid's cells. `left` and `top` leave room for its titles."""

    def __init__(self, item: Item, left: int, top: int) -> None:
        found, side = slots(item.sprites), mirrored_side(item)
        views = list(dict.fromkeys([*_VIEWS, *(view for view, _ in found)]))
        states = list(dict.fromkeys([*STATES, *(state for _, state in found)]))
        sizes = [(s.node.width or 1, s.node.height or 1) for s in item.sprites] or [(16, 16)]
        self.longest = max(16, *(max(size) for size in sizes))
        """Every picture is shown at the scale that fits this many pixels, so that frames line up."""
        scale = min(3, PICTURE // self.longest or PICTURE / self.longest)
        width, height = (
            max(_NARROWEST, round(max(s) * scale)) + 2 * _PADDING for s in zip(*sizes, strict=True)
        )
        self.scale = scale
        self.all: list[GridCell] = []
        self.columns: dict[str, QRect] = {}
        self.rows = {s: QRect(0, top + row * (height + _GAP), left, height) for row, s in enumerate(states)}
        named = {sprite.orientation for sprite in item.sprites}
        is_four_way = any(sprite.scheme == "4-way" for sprite in item.sprites)
        self._uses_right_label = "right" in named or (is_four_way and "side" not in named)
        for view in views:
            derived = side if view == "left" and ("left", "off") not in found else None
            right = left
            for state, row in self.rows.items():
                frames, slot = found.get((view, state), []), (view, state)
                rects = [
                    QRect(left + n * (width + _GAP), row.top(), width, height) for n in range(len(frames) + 1)
                ]
                grid_layout = [
                    GridCell(slot, n, CellKind.SPRITE, rects[n], s, len(frames)) for n, s in enumerate(frames)
                ]
                if not frames:
                    kind = (
                        CellKind.EMPTY
                        if not derived
                        else CellKind.MIRRORED
                        if state == "off"
                        else CellKind.NOT_MIRRORED
                    )
                    grid_layout.append(
                        GridCell(slot, 0, kind, rects[0], derived if kind is CellKind.MIRRORED else None)
                    )
                elif state == "on" or len(frames) > 1:
                    rects[-1].setWidth(_PLUS_WIDTH)
                    grid_layout.append(
                        GridCell(slot, len(frames), CellKind.NEXT_FRAME, rects[-1], None, len(frames))
                    )
                self.all += grid_layout
                right = max(right, grid_layout[-1].rect.right() + 1)
            self.columns[view] = QRect(left, 0, right - left, top)
            left = right + _COLUMN_GAP
        self.bounds = QRect(0, 0, left, top + len(states) * (height + _GAP) + _GAP)

    def title_of(self, view: str) -> str:
        return "Right" if view == "side" and self._uses_right_label else view.capitalize()

    def at(self, slot: Slot, frame: int = 0) -> GridCell:
        """The nearest frame of the slot; the first spot if there is no such slot."""
        within = [cell for cell in self.all if cell.slot == slot] or self.all[:1]
        return within[min(frame, len(within) - 1)]

    def neighbour(self, cell: GridCell, across: int, down: int) -> GridCell:
        states = list(self.rows)
        if down:
            row = max(0, min(len(states) - 1, states.index(cell.slot[1]) + down))
            return self.at((cell.slot[0], states[row]), cell.frame)
        in_row = [other for other in self.all if other.slot[1] == cell.slot[1]]
        return in_row[max(0, min(len(in_row) - 1, in_row.index(cell) + across))]

    def name_of(self, cell: GridCell) -> str:
        frame = f", frame {cell.frame + 1}" if cell.count > 1 or cell.frame else ""
        switches = cell.slot[1] != "off" or (cell.sprite and cell.sprite.state)
        return self.title_of(cell.slot[0]) + (f", {cell.slot[1]}" if switches else "") + frame

    def hint_of(self, cell: GridCell) -> str:
        if cell.kind is CellKind.SPRITE and cell.sprite:
            return f"{self.name_of(cell)}: {cell.sprite.node.id}"
        return f"{self.name_of(cell)}: {_HINTS[cell.kind]}"


_HINTS = {
    CellKind.EMPTY: "empty. Draw below, paste, or drop a picture here.",
    CellKind.NEXT_FRAME: "click for a copy of the last frame, or draw, paste or drop one.",
    CellKind.MIRRORED: "the side view, mirrored. Drop a picture here, or choose 4-way, for its own left.",
    CellKind.NOT_MIRRORED: "Pixel Agents mirrors only the off picture, so the left never switches on.",
}
