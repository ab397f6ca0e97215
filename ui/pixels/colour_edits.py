"""Replace colour, and Snap to palette."""

from collections.abc import Callable
from functools import partial

from PIL.Image import Image
from PySide6.QtWidgets import QWidget

from asset_manager.errors import AssetError
from asset_manager.pixels.area import Area
from asset_manager.pixels.colours import hex_of, replace_colour
from ui.pixels.dialogs import ReplaceColourDialog
from ui.pixels.palettes import PalettePanel
from ui.pixels.surface import Change, Surface
from ui.widgets.dialogs import run
from ui.widgets.tasks import run_task

Recolour = Callable[[str, Change], object]
"""Changes the colours of all of an item's sprites, as an undo step with this label."""


class ColourEdits:
    """Changes the colours of a whole item, or without `recolour` those of the shown image."""

    def __init__(
        self, parent: QWidget, surface: Surface, palettes: PalettePanel, recolour: Recolour | None
    ) -> None:
        self._parent, self._surface, self._palettes, self._recolour = parent, surface, palettes, recolour

    def replace_colour(self) -> None:
        scope = "in all of the item's sprites" if self._recolour else "of this image"
        dialog = ReplaceColourDialog(
            self._parent, self._palettes.own, self._palettes.colours, self._surface.colour, scope
        )
        if not run(dialog):
            return
        old, new = dialog.old.value, dialog.new.value
        if old == new:
            raise AssetError("The two colours are the same, so nothing was replaced.")
        label = f"Replace {hex_of(old)} with {hex_of(new)}"
        self._change_colours(label, partial(replace_colour, old=old, new=new))

    def snap_to_palette(self) -> None:
        """The selected pixels, or else all that Replace colour reaches."""
        from asset_manager.cleanup.palette import with_palette

        library = self._surface.workspace.library
        label, snapped = "Snap to palette", partial(with_palette, palette=self._palettes.for_snapping())
        if area := self._surface.selected:
            self._change_image(label, partial(_within, area, snapped))
        else:
            self._change_colours(label, snapped)
        if self._surface.workspace.library is not library:
            self._surface.workspace.say("Each pixel has taken the nearest colour of the palette.")

    def _change_colours(self, label: str, change: Change) -> None:
        if self._recolour:
            self._recolour(label, change)
        else:
            self._change_image(label, change)

    def _change_image(self, label: str, change: Change) -> None:
        image = self._surface.image
        if result := run_task(self._parent, f"{label}…", lambda progress: change(image)):
            self._surface.commit(label, result)


def _within(area: Area, change: Change, image: Image) -> Image:
    result = image.copy()
    result.paste(change(image.crop(area.box)), area.box, area.mask)
    return result
