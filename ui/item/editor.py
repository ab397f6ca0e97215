"""An item's tab: the variant grid, above the pixels of its current cell."""

import math
from collections.abc import Callable
from functools import lru_cache, partial

from PIL.Image import Image
from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout

from asset_manager import limits
from asset_manager.art.tiles import TILE
from asset_manager.furniture.manifest import NodePath
from asset_manager.item_edits.templates import size_for_view
from asset_manager.png import blank
from ui.item.applying import editable_refs
from ui.item.cell_edits import CellEdits
from ui.item.cell_pixels import CellPixels
from ui.item.footprint import Footprint, FootprintOverlay, FootprintTool
from ui.item.grid import VariantGrid
from ui.item.grid_layout import CellKind, GridCell
from ui.pixels.canvas import Ghost
from ui.state.refs import ItemRef, Ref
from ui.state.workspace import Workspace
from ui.widgets.commands import Command, fill, toolbar_of
from ui.widgets.editor import Editor
from ui.widgets.menu import Menu
from ui.widgets.pixel_view import PixelView

_NO_SPRITE = (-1,)
"""A path that leads nowhere, for a cell that is still empty."""
_TALLEST_GRID = 240
_blank = lru_cache(maxsize=4)(blank)


class ItemEditor(Editor[ItemRef]):
    """The tab of a furniture item."""

    menu_title = "&Item"

    def __init__(self, workspace: Workspace, target: ItemRef) -> None:
        super().__init__(workspace, target)
        self._shown = target, target.item
        self.grid = VariantGrid(target.item)
        self._edits = edits = CellEdits(self, self.grid)
        self._scroller = QScrollArea(widgetResizable=True)
        self._scroller.setFrameShape(QFrame.Shape.NoFrame)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.setWidget(self.grid)
        self._cell_actions = self.add_commands(self._cell_rows())
        for action in self._cell_actions:
            if action.command.group == "item/clipboard":
                self.removeAction(action)
                self.grid.addAction(action)
        self.pixels = CellPixels(self, edits, self._unlock)
        self.overlay = FootprintOverlay()
        self.pixels.view.scene().addItem(self.overlay)
        self._footprint_tool = FootprintTool(self.pixels.view, self.overlay, edits.set_footprint)
        self.pixels.add_tool(self._footprint_tool)
        self.pixels.toolbar.addActions(self.add_commands([self._overlay_row()]))

        toolbar = toolbar_of(self._cell_actions, "Cells")
        toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(toolbar)
        layout.addWidget(self._scroller, 100)
        layout.addWidget(self.pixels, 1)

        self.grid.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.grid.customContextMenuRequested.connect(self._show_menu)
        self.grid.chosen.connect(self._select_current)
        self.grid.activated.connect(self._activate)
        self.grid.dragged.connect(self._drag)
        self.grid.dropped.connect(self._drop)
        self.pixels.view.tools.chosen.connect(self._show_overlay)
        workspace.selection_changed.connect(self._follow_selection)
        self._show_item()

    @property
    def title(self) -> str:
        """It is also asked for while the tabs of deleted items close, one after another."""
        return (self.target.item if self.target.exists else self._shown[1]).name

    @property
    def view(self) -> PixelView:
        return self.pixels.view

    def refresh(self) -> None:
        if self._shown != (self.target, self.target.item):
            self._show_item()

    def reveal(self, ref: Ref) -> None:
        """Goes to the first sprite at or under `ref`, unless the current one lies there."""
        if not isinstance(ref, ItemRef) or ref.root != self.target or not ref.path:
            return
        under = [
            s for s in self.grid.grid_layout.all if s.sprite and s.sprite.path[: len(ref.path)] == ref.path
        ]
        if under and self.grid.current not in under:
            self.grid.set_current(under[0])
            self._show_cell()

    def _cell_rows(self) -> list[Command]:
        edits = self._edits

        def row(
            name: str,
            text: str,
            run: Callable[[], object],
            keys: str,
            icon: str,
            needs: Callable[[GridCell], object],
        ) -> Command:
            group = "clipboard" if name in ("copy", "paste", "delete") else "frames"

            def enabled() -> object:
                return self.target.exists and self.target.item.manifest and needs(self.grid.current)

            return Command(f"item.{name}", text, run, keys, icon, f"item/{group}", bool(icon), enabled)

        def is_sprite(cell: GridCell) -> bool:
            return cell.kind is CellKind.SPRITE

        earlier, later = partial(edits.shift_frame, -1), partial(edits.shift_frame, 1)
        return [
            row("load", "Load &picture…", edits.choose_files, "Ctrl+L", "import", bool),
            row("frame", "&New frame", edits.add_frame, "N", "add", bool),
            row(
                "earlier", "Earlier", earlier, "Alt+Left", "frame-earlier", lambda s: is_sprite(s) and s.frame
            ),
            row("later", "Later", later, "Alt+Right", "frame-later", lambda s: s.frame + 1 < s.count),
            row("previous", "Previous cell", partial(self._step, -1), ",", "", bool),
            row("next", "Next cell", partial(self._step, 1), ".", "", bool),
            row("copy", "Copy cell", edits.copy, "Ctrl+C", "", lambda cell: cell.sprite),
            row("paste", "Paste into cell", edits.paste, "Ctrl+V", "", bool),
            row("delete", "Delete cell", edits.clear, "Del; Backspace", "delete", is_sprite),
        ]

    def _overlay_row(self) -> Command:
        def is_shown() -> bool:
            return self.workspace.settings.value.footprint_overlay

        def toggle() -> None:
            self.workspace.settings.update(footprint_overlay=not is_shown())
            self._show_overlay()

        return Command(
            "item.overlay", "Show footprint", toggle, "Shift+F", "eye", "item/view", checked=is_shown
        )

    def _step(self, step: int) -> None:
        self.grid.set_current(self.grid.grid_layout.neighbour(self.grid.current, step, 0))
        self._select_current()

    def _ref(self, path: NodePath) -> ItemRef:
        return ItemRef(self.target.document, self.target.folder, path)

    def _select_current(self) -> None:
        cell = self.grid.current
        self._show_cell()
        self.workspace.select(self._ref(cell.sprite.path if cell.sprite else ()))
        self.workspace.say(self.grid.grid_layout.hint_of(cell))

    def _follow_selection(self) -> None:
        if len(self.workspace.selection) == 1 and self.target.exists:
            self.reveal(self.workspace.selection[0])

    def _activate(self) -> None:
        with self.workspace.refusing():
            if self.grid.current.kind is CellKind.NEXT_FRAME:
                self._edits.add_frame()
            elif self.grid.current.kind is CellKind.EMPTY:
                self._edits.choose_files()
            else:
                self.pixels.setFocus()

    def _drag(self, source: GridCell, target: GridCell, copies: bool) -> None:
        with self.workspace.refusing():
            self._edits.drag(source, target, copies)

    def _drop(self, cell: GridCell, mime: QMimeData) -> None:
        with self.workspace.refusing():
            self._edits.take(cell, mime)

    def _unlock(self) -> None:
        editable_refs(self, self.workspace, [self.target])

    def _show_menu(self, at: QPoint) -> None:
        menu = Menu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        fill(menu, (a for a in self._cell_actions if a.command.id not in ("item.previous", "item.next")))
        menu.popup(self.grid.mapToGlobal(at))

    def _show_item(self) -> None:
        self._shown = self.target, self.target.item
        self.grid.show_item(self.target.item)
        self._scroller.setVisible(self.target.item.manifest is not None)
        self._fit_grid()
        self._follow_selection()
        self._show_cell()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_grid()
        self._scroll_to_cell()

    def _scroll_to_cell(self) -> None:
        cell = self.grid.current.rect
        self._scroller.ensureVisible(cell.center().x(), cell.center().y(), cell.width(), cell.height() // 2)

    def _fit_grid(self) -> None:
        size, bar = self.grid.minimumSize(), self._scroller.horizontalScrollBar().sizeHint().height()
        self._scroller.setMaximumHeight(
            min(_TALLEST_GRID, size.height() + bar * (size.width() > self.width()))
        )

    def _show_cell(self) -> None:
        item, cell, grid_layout = self.target.item, self.grid.current, self.grid.grid_layout
        self._scroll_to_cell()
        images = {
            s: image for s in grid_layout.all if s.kind is CellKind.SPRITE and (image := self._image_of(s))
        }
        around = (
            grid_layout.at(cell.slot, max(0, cell.frame - 1)),
            grid_layout.at(cell.slot, cell.frame + 1),
        )
        near = [images[other] for other in around if other != cell and other in images]
        at_rest = grid_layout.at((cell.slot[0], "off"))
        near = near or ([images[at_rest]] if at_rest != cell and at_rest in images else [])
        if item.manifest is None:
            self.pixels.show_note(
                f"The manifest of {item.folder} cannot be read: {item.error}.\n\n"
                "Mend it in a text editor; the item appears here when the file is saved."
            )
        elif cell.kind in (CellKind.MIRRORED, CellKind.NOT_MIRRORED):
            self.pixels.show_note(grid_layout.hint_of(cell))
        elif cell.sprite is None:
            sizes: dict[str | None, tuple[int, int]] = {s.slot[0]: image.size for s, image in images.items()}
            size = near[0].size if near else size_for_view(cell.slot[0], sizes or {None: (TILE, TILE)})
            self.pixels.show_image(_blank(*size), self._ref(_NO_SPRITE), images.values())
        elif cell in images:
            self.pixels.show_image(images[cell], self._ref(cell.sprite.path), images.values())
        else:
            self.pixels.show_note(
                f"{item.sprite_error(cell.sprite)}.\n\nDrop or paste a picture into this cell."
            )
        self.pixels.set_ghosts([Ghost(image) for image in near])
        for action in self._cell_actions:
            action.refresh()
        self._show_overlay()

    def _image_of(self, cell: GridCell) -> Image | None:
        art = cell.sprite and self.target.item.art(cell.sprite)
        return art.image if art and not art.image_error else None

    def _show_overlay(self) -> None:
        cell, root = self.grid.current, self.target.item.manifest
        node = (
            cell.sprite.node
            if cell.sprite and cell.kind is CellKind.SPRITE and self._image_of(cell)
            else None
        )
        self.overlay.editing = self.pixels.tool is self._footprint_tool
        self.overlay.setVisible(
            bool(node) and (self.overlay.editing or self.workspace.settings.value.footprint_overlay)
        )
        if node and root:
            tiles = (node.footprint_w, node.footprint_h, root.background_tiles)
            self.overlay.show_footprint(
                Footprint(*(max(0, min(limits.FOOTPRINT_SIDE, math.ceil(n or 0))) for n in tiles))
            )
        self.pixels.view.keep_in_view(self.overlay.room)
