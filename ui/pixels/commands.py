"""The pixel editor's commands other than its tools."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from PIL.Image import Transpose

from asset_manager.pixels.area import Area
from ui.pixels import selection
from ui.pixels.canvas import PixelCanvas
from ui.pixels.colour_edits import ColourEdits
from ui.pixels.palettes import PalettePanel
from ui.pixels.surface import Surface
from ui.pixels.swatches import ColourField
from ui.widgets.commands import Command

_SUBMENUS = {
    "brush": "&Brush",
    "image": "Flip, turn &and resize",
    "colours": "Palette and &colours",
}


class PixelHost(Protocol):
    """What the commands need of the pixel editor."""

    surface: Surface
    view: PixelCanvas
    colour_field: ColourField
    colour_edits: ColourEdits
    palettes: PalettePanel
    resizable: bool

    def is_ready(self) -> bool: ...
    def paste(self) -> None: ...
    def toggle_grid(self) -> None: ...
    def toggle_onion_skin(self) -> None: ...
    def toggle_figures(self) -> None: ...
    def toggle_filled(self) -> None: ...
    def resize_canvas(self) -> None: ...
    def open_externally(self) -> None: ...
    def choose_program(self) -> None: ...


def editor_commands(editor: PixelHost) -> list[Command]:
    surface, view = editor.surface, editor.view

    def row(
        group: str,
        name: str,
        text: str,
        run: Callable[[], object],
        keys: str = "",
        icon: str = "",
        *,
        needs: Callable[[], object] = lambda: True,
        checked: Callable[[], object] | None = None,
    ) -> Command:
        def run_alone() -> None:
            if group not in ("view", "brush"):
                view.cancel()
            run()

        return Command(
            f"pixels.{name}",
            text,
            run_alone,
            keys,
            icon,
            f"pixels/{group}",
            toolbar=bool(icon),
            enabled=lambda: editor.is_ready() and needs(),
            checked=checked,
            submenu=_SUBMENUS.get(group, ""),
        )

    def selected() -> bool:
        return surface.selection is not None

    def transpose(way: Transpose) -> Callable[[], None]:
        return lambda: selection.transpose(surface, way, resizable=editor.resizable)

    def mirror(name: str, text: str, way: Transpose, keys: str = "", icon: str = "") -> Command:
        toggle = partial(surface.toggle_mirror, way)
        return row("modes", name, text, toggle, keys, icon, checked=lambda: way in surface.mirrors)

    brush, chosen, image, colours, shown = (
        partial(row, group) for group in ("brush", "selection", "image", "colours", "view")
    )
    return [
        mirror("mirror", "&Mirror strokes left and right", Transpose.FLIP_LEFT_RIGHT, "Shift+M", "mirror"),
        mirror("mirror_vertical", "Mirror strokes top and bottom", Transpose.FLIP_TOP_BOTTOM),
        row(
            "modes",
            "all_frames",
            "Paint on all frames",
            surface.toggle_all_frames,
            "Shift+A",
            "all-frames",
            needs=lambda: surface.all_frames or surface.has_frames,
            checked=lambda: surface.all_frames,
        ),
        brush("colour", "Choose colour…", editor.colour_field.choose, "F4"),
        brush("larger", "Larger brush", lambda: surface.set_brush(surface.brush + 1), "]"),
        brush("smaller", "Smaller brush", lambda: surface.set_brush(surface.brush - 1), "["),
        brush("filled", "Filled shapes", editor.toggle_filled, "Shift+U", checked=lambda: surface.filled),
        colours("load_palette", "&Load palette…", editor.palettes.choose_file),
        colours("snap", "&Snap to this palette", editor.colour_edits.snap_to_palette, "Shift+P"),
        colours("replace", "&Replace colour…", editor.colour_edits.replace_colour, "Shift+R"),
        image("flip_horizontal", "Flip &horizontally", transpose(Transpose.FLIP_LEFT_RIGHT), "Shift+H"),
        image("flip_vertical", "Flip &vertically", transpose(Transpose.FLIP_TOP_BOTTOM), "Shift+V"),
        image("turn_right", "Quarter turn &right", transpose(Transpose.ROTATE_270), "R"),
        image("turn_left", "Quarter turn &left", transpose(Transpose.ROTATE_90)),
        image("size", "Canvas si&ze…", editor.resize_canvas, "C", needs=lambda: editor.resizable),
        chosen("all", "Select all pixels", lambda: surface.select(Area(surface.bounds)), "Ctrl+A"),
        chosen("cut", "Cu&t pixels", partial(selection.cut, surface), "Ctrl+X", needs=selected),
        chosen("copy", "&Copy pixels", partial(selection.copy, surface), "Ctrl+C"),
        chosen("paste", "Paste pixels", editor.paste, "Ctrl+V"),
        chosen(
            "delete", "&Delete pixels", partial(selection.delete, surface), "Del; Backspace", needs=selected
        ),
        shown("grid", "Pixel &grid", editor.toggle_grid, "Ctrl+G", "grid", checked=lambda: view.pixel_grid),
        shown(
            "onion",
            "&Onion skin",
            editor.toggle_onion_skin,
            "F3",
            "onion-skin",
            needs=lambda: view.ghosts,
            checked=lambda: view.onion_skin,
        ),
        shown(
            "figures",
            "Person and desk for scale",
            editor.toggle_figures,
            "Shift+S",
            "scale-figures",
            checked=lambda: surface.workspace.settings.value.scale_figures,
        ),
        row(
            "external",
            "external",
            "Open in e&xternal editor",
            editor.open_externally,
            "Ctrl+Shift+E",
            "external",
        ),
        row("external", "program", "Choose external editor…", editor.choose_program),
    ]
