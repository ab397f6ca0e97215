"""The pixel editor that the item, character and tile sheet tabs embed.

    self.pixels = PixelEditor(self, self._store, resizable=True)   # in the host's __init__
    self.pixels.show_image(blob.image, ref)                        # in the host's refresh

    def _store(self, label, image):                                # one finished edit
        self.workspace.edit(label, {pack: ... Blob.of_image(image) ...})

The canvas shows only what `show_image` last gave it, so a host declines an edit by not storing it.
Scene units of `view` are image pixels, with (0, 0) at the image's top left corner. Items added to
`view.scene()` are drawn over the art and under the grids.

The keys of `commands.py` and of the tools work anywhere in the host while the editor is visible, but for
Ctrl+A Ctrl+C Ctrl+X Ctrl+V Delete, the arrows, Enter and Esc, which need the focus within the editor.
A host must bind those on its other widgets only.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from PIL.Image import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from asset_manager.packs.reference import desk_picture, person_picture
from asset_manager.pixels.colours import swatches_of
from asset_manager.pixels.geometry import Cells
from asset_manager.png import blank
from ui.pixels import selection
from ui.pixels.canvas import Ghost, PixelCanvas
from ui.pixels.colour_edits import ColourEdits, Recolour
from ui.pixels.commands import editor_commands
from ui.pixels.dialogs import CanvasSizeDialog, ProgramDialog
from ui.pixels.external import open_externally
from ui.pixels.guides import rect_of
from ui.pixels.options import ShapeOptions
from ui.pixels.palettes import PalettePanel
from ui.pixels.surface import Frames, Surface
from ui.pixels.swatches import ColourField
from ui.pixels.tools.base import PixelTool
from ui.pixels.tools.choosers import Select
from ui.pixels.tools.painters import Rectangle
from ui.state.refs import FileRef, ItemRef
from ui.widgets.commands import Command, CommandAction, toolbar_of
from ui.widgets.dialogs import run
from ui.widgets.editor import Editor
from ui.widgets.tool import OptionsStack


class PixelEditor(QWidget):
    """A toolbar, colours and a canvas. `view` is its PixelView; a host may add actions to `toolbar`."""

    def __init__(
        self,
        host: Editor[Any],
        apply: Callable[[str, Image], object],
        *,
        resizable: bool = False,
        recolour: Recolour | None = None,
        frames: Frames | None = None,
        unlock: Callable[[], object] | None = None,
    ) -> None:
        """The callbacks may raise AssetError, which is shown as a refusal.

        `apply(label, image)` gets each finished edit, as a new image that `Blob.of_image` may take over.
        `resizable` (an attribute too) offers Canvas size; `apply` then gets images of other sizes.
        `recolour(label, change)` changes the colours of all of the item's sprites. Without it, those of
        the shown image are changed, through `apply`.
        `frames` lets an edit reach the other frames, where those are not cells of the shown image.
        `unlock()` offers to copy read-only art into the user's pack, and to show the copy, before the
        external editor opens it.
        """
        super().__init__()
        self.workspace, self.resizable = host.workspace, resizable
        self._host, self._unlock = host, unlock
        self._ref: ItemRef | FileRef | None = None
        self._colour_chosen = False
        self.surface = surface = Surface(self.workspace, apply, frames)
        self.view = PixelCanvas(surface)
        self.view.pixel_grid = self.workspace.settings.value.pixel_grid
        self.colour_field, self.palettes = ColourField("Colour", surface.colour), PalettePanel(self.workspace)
        self._swatches = self.palettes.swatches
        self.colour_edits = ColourEdits(self, surface, self.palettes, recolour)
        self._options = OptionsStack(surface)
        self._options.setFixedHeight(self._options.widget(ShapeOptions).sizeHint().height())
        self._options.show_only(self.tool.options)
        tools = self._tool_rows()
        actions = host.add_commands([*tools, *editor_commands(self)])
        self._actions = actions
        for action in actions:
            if action.command.group == "pixels/selection":
                host.removeAction(action)
                self.addAction(action)
        self.toolbar = toolbar_of(actions, "Pixel tools")
        self._after_tools = self.toolbar.actions()[len(tools)]
        self._lay_out()
        self._swatches.addActions([action for action in actions if action.command.group == "pixels/colours"])
        self._swatches.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self._swatches.chosen.connect(surface.set_colour)
        self.colour_field.edited.connect(surface.set_colour)
        self.colour_field.refused.connect(self.workspace.refused)
        self.view.tools.chosen.connect(self._show_tool)
        for done in (
            self._swatches.clicked,
            self.colour_field.entered,
            self.palettes.chosen,
            surface.focus_requested,
        ):
            done.connect(self._focus_canvas)
        self.palettes.changed.connect(self._show_swatch)
        self.workspace.library_changed.connect(self._show_figures)
        surface.colour_changed.connect(self._show_colour)
        self.show_note("")

    def show_image(self, image: Image, ref: ItemRef | FileRef, related: Iterable[Image] = ()) -> None:
        """Shows `blob.image` of the sprite or sheet at `ref`, keeping zoom, tool and selection.

        The external editor's result goes straight to `ref`, not through `apply`, as the tab may be closed
        by then. The colours of `related` images, such as the item's other sprites, join the swatches.
        """
        self._show(image, ref)
        colours = swatches_of([image, *(other for other in related if other is not image)])
        self.palettes.show_art(colours, ref)
        if colours and not self._colour_chosen:
            # Paint does not blend, so a shadow's colour would cut holes into the art.
            self.surface.set_colour(max(colours, key=lambda colour: colour[3]))

    def show_note(self, text: str) -> None:
        """Shows no image, but a text that says why, or what to do next."""
        self.view.note = text
        self._show(blank(0, 0), None)

    def set_ghosts(self, ghosts: Sequence[Ghost]) -> None:
        """What onion skin (F3) shows faintly over the art. `view.onion_skin` tells whether it is on."""
        self.view.ghosts = ghosts
        self.view.redraw()
        self._refresh_actions()

    def set_cells(self, cells: Cells | None) -> None:
        """Divides the image into frames: a fill stays within one, and a double click selects one."""
        if cells != self.surface.cells:
            self.surface.cells = cells
            self._refresh_actions()
            self.view.redraw()
            if self.view.fitted:
                self.view.fit()

    def add_tool(self, tool: PixelTool) -> CommandAction:
        """Puts a tool of the host's own after the built-in ones, as the command `pixels.<id>`."""
        self.view.tools.add(tool)
        (action,) = self._host.add_commands(self._tool_rows()[-1:])
        self._actions.append(action)
        self.toolbar.insertAction(self._after_tools, action)
        return action

    @property
    def tool(self) -> PixelTool:
        return self.view.tool

    def is_ready(self) -> bool:
        return self._ref is not None and self.isVisibleTo(self._host)

    def paste(self) -> None:
        selection.paste(self.surface)
        if self.surface.floating:
            self.view.tools.choose(Select.id)

    def toggle_grid(self) -> None:
        self.view.pixel_grid = not self.view.pixel_grid
        self.workspace.settings.update(pixel_grid=self.view.pixel_grid)
        self.view.redraw()

    def toggle_onion_skin(self) -> None:
        self.view.onion_skin = not self.view.onion_skin
        self.view.redraw()

    def toggle_figures(self) -> None:
        settings = self.workspace.settings
        settings.update(scale_figures=not settings.value.scale_figures)
        self._show_figures()
        self.view.fit()

    def toggle_filled(self) -> None:
        """From a tool that draws no shapes, it goes to the filled rectangle."""
        is_shape = isinstance(self.tool, Rectangle)
        self.surface.set_filled(not (is_shape and self.surface.filled))
        if not is_shape:
            self.view.tools.choose(Rectangle.id)

    def resize_canvas(self) -> None:
        dialog = CanvasSizeDialog(self, [self.surface.image])
        if run(dialog) and self.surface.commit("Canvas size", dialog.resized(self.surface.image)):
            self.surface.select(None)

    def open_externally(self) -> None:
        if self._ref and self._ref.document.locked and self._unlock:
            self._unlock()
        if self._ref:
            open_externally(self.workspace, self._ref)

    def choose_program(self) -> None:
        settings = self.workspace.settings
        dialog = ProgramDialog(self, settings.value.external_editor)
        if run(dialog):
            settings.update(external_editor=dialog.program.text().strip())

    def showEvent(self, event: QShowEvent) -> None:
        self._show_figures()
        self._refresh_actions()

    def hideEvent(self, event: QHideEvent) -> None:
        self.view.cancel()
        self._refresh_actions()

    def _refresh_actions(self) -> None:
        """Only its own: while tabs catch up with an edit, other commands may have lost their target."""
        for action in self._actions:
            action.refresh()

    def _show(self, image: Image, ref: ItemRef | FileRef | None) -> None:
        if image is self.surface.image and ref == self._ref:
            return
        self.view.cancel()
        self._ref = ref
        self.surface.show(image)
        self.view.set_content(rect_of(self.surface.bounds))
        self._refresh_actions()

    def _show_figures(self) -> None:
        library, wanted = self.workspace.library, self.workspace.settings.value.scale_figures
        figures = (person_picture(library), desk_picture(library)) if wanted else ()
        self.view.show_figures([figure for figure in figures if figure])

    def _show_swatch(self) -> None:
        self._swatches.show_value(self.surface.colour)

    def _focus_canvas(self) -> None:
        self.view.setFocus()

    def _show_colour(self) -> None:
        self._colour_chosen = True
        self.colour_field.show_value(self.surface.colour)
        self._show_swatch()

    def _tool_rows(self) -> list[Command]:
        return self.view.tools.commands("pixels.", group_prefix="pixels/", enabled=self.is_ready)

    def _show_tool(self) -> None:
        self.view.cancel()
        self.view.setFocus()
        self.view.redraw()
        self._options.show_only(self.tool.options)
        self.workspace.say(self.tool.hint)
        self.workspace.commands_changed.emit()

    def _lay_out(self) -> None:
        side = QWidget()
        side.setFixedWidth(self._swatches.minimumWidth() + 8)
        column, row, whole = QVBoxLayout(side), QHBoxLayout(), QVBoxLayout(self)
        column.setContentsMargins(4, 4, 4, 4)
        column.setSpacing(4)
        for widget in (self._options, self.colour_field, self.palettes):
            column.addWidget(widget)
        row.addWidget(side)
        row.addWidget(self.view, 1)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addWidget(self.toolbar)
        whole.addLayout(row, 1)
        self.setFocusProxy(self.view)
