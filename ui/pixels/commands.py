"""The pixel editor's commands other than its tools."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from PIL.Image import Transpose

from ui.pixels import selection
from ui.pixels.canvas import PixelCanvas
from ui.pixels.surface import Surface
from ui.pixels.swatches import ColourField
from ui.widgets.commands import Command


class PixelHost(Protocol):
    """What the commands need of the pixel editor."""

    surface: Surface
    view: PixelCanvas
    colour_field: ColourField
    resizable: bool

    def is_ready(self) -> bool: ...
    def paste(self) -> None: ...
    def toggle_grid(self) -> None: ...
    def toggle_onion_skin(self) -> None: ...
    def resize_canvas(self) -> None: ...
    def replace_colour(self) -> None: ...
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
        )

    def selected() -> bool:
        return surface.selection is not None

    brush, chosen, image, shown = (partial(row, group) for group in ("brush", "selection", "image", "view"))
    mirror, upturn = (
        partial(selection.flip, surface, way)
        for way in (Transpose.FLIP_LEFT_RIGHT, Transpose.FLIP_TOP_BOTTOM)
    )
    return [
        brush("colour", "Choose colour…", editor.colour_field.choose, "F4"),
        brush("larger", "Larger brush", lambda: surface.set_brush(surface.brush + 1), "]"),
        brush("smaller", "Smaller brush", lambda: surface.set_brush(surface.brush - 1), "["),
        chosen("all", "Select &all pixels", lambda: surface.select(surface.bounds), "Ctrl+A"),
        chosen("cut", "Cu&t pixels", partial(selection.cut, surface), "Ctrl+X", needs=selected),
        chosen("copy", "&Copy pixels", partial(selection.copy, surface), "Ctrl+C"),
        chosen("paste", "Paste pixels", editor.paste, "Ctrl+V"),
        chosen(
            "delete", "&Delete pixels", partial(selection.delete, surface), "Del; Backspace", needs=selected
        ),
        image("flip_horizontal", "Flip &horizontally", mirror, "Shift+H", "flip-horizontal"),
        image("flip_vertical", "Flip &vertically", upturn, "Shift+V", "flip-vertical"),
        image(
            "size", "Canvas si&ze…", editor.resize_canvas, "C", "canvas-size", needs=lambda: editor.resizable
        ),
        image("replace", "Replace colour…", editor.replace_colour, "Shift+R", "replace-colour"),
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
