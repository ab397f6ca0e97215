"""The swatches to draw with: the art's own colours, the pack's, the base's, or those of a palette file."""

import contextlib
from collections.abc import Sequence
from enum import StrEnum, auto
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from asset_manager.errors import AssetError, cause_of
from asset_manager.packs.reference import furniture_palette, sheet_palette
from asset_manager.pixels.colours import MOST_SWATCHES, Colour, hex_of, parse_hex
from asset_manager.readers.palette import read_palette
from asset_manager.readers.reader import Content
from asset_manager.readers.table import file_filter, reader_of
from ui.pixels.swatches import Swatches
from ui.state.documents import PackDocument
from ui.state.refs import FileRef, ItemRef
from ui.state.workspace import Workspace
from ui.widgets.dialogs import choose_files, tell
from ui.widgets.fields import ChoiceField
from ui.widgets.text import counted, tooltip


class Source(StrEnum):
    """Where the swatches come from, as the settings name it."""

    ART = auto()
    PACK = auto()
    BASE = auto()
    FILE = auto()


_TITLES = {Source.ART: "This art", Source.PACK: "This pack", Source.BASE: "Base art"}


def load_palette(workspace: Workspace, path: Path) -> None:
    """Makes a file's colours the swatches of every pixel editor."""
    name, colours = read_palette(path)
    codes = tuple(map(hex_of, colours))
    workspace.settings.update(palette=Source.FILE.value, palette_name=name, palette_colours=codes)
    workspace.palette_changed.emit()
    workspace.say(f"The pixel editor's swatches are now the palette {name}, {counted(len(codes), 'colour')}.")


class PalettePanel(QWidget):
    """A choice of palettes above the swatches of the chosen one. No swatch moves while the user draws."""

    changed = Signal()
    chosen = Signal()
    """The user has made a choice in this panel."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._ref: ItemRef | FileRef | None = None
        self._source = Source.ART
        self.own: Sequence[Colour] = ()
        """The colours that the art has now."""
        self.swatches, self._choice = Swatches("Swatches"), ChoiceField("Palette")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self._choice)
        layout.addWidget(self.swatches)
        self._choice.edited.connect(self._choose)
        workspace.palette_changed.connect(self._reload)

    @property
    def colours(self) -> list[Colour]:
        return self.swatches.colours[1:]

    def show_art(self, colours: Sequence[Colour], ref: ItemRef | FileRef) -> None:
        """New colours of the art join at the end. Those that it has lost stay, while it is in sight."""
        before, self._ref, self.own = self._ref, ref, colours
        if before is None or before.document is not ref.document:
            self._reload()
        elif self._source is Source.ART:
            grown = list(dict.fromkeys([*self.colours, *colours]))
            keeps = self.isVisible() and len(grown) <= 2 * MOST_SWATCHES
            self._show(grown if keeps else colours)

    def for_snapping(self) -> list[Colour]:
        if self._source is Source.ART:
            raise AssetError(
                "The swatches are the art's own colours. Choose another palette above them first."
            )
        return self.colours

    def choose_file(self) -> None:
        filters = file_filter("Palettes and images", Content.PALETTE, Content.ART)
        for path in choose_files(self, "Load palette", filters)[:1]:
            try:
                if (reader := reader_of(path)).yields not in (Content.PALETTE, Content.ART):
                    raise AssetError(f"it is {reader.noun}, not a colour palette")
                load_palette(self._workspace, path)
            except (AssetError, OSError) as error:
                tell(self, f"{path.name} cannot be loaded: {cause_of(error)}", failure=True)

    def _choose(self, source: Source | None) -> None:
        self._choice.show_value(self._source)
        if source is None:
            self.choose_file()
        elif source is Source.ART or self._colours_of(source):
            self._workspace.settings.update(palette=source.value)
            self._workspace.palette_changed.emit()
        else:
            self._workspace.refuse(f"{_TITLES[source]} has no other art to take colours from.")
        self.chosen.emit()

    def _reload(self) -> None:
        """A palette without colours gives way to the art's own."""
        settings = self._workspace.settings.value
        wanted = next((source for source in Source if source == settings.palette), Source.ART)
        colours = self._colours_of(wanted)
        self._source = wanted if colours else Source.ART
        titles = _TITLES | ({Source.FILE: settings.palette_name} if self._colours_of(Source.FILE) else {})
        self._choice.set_choices([*((title, source) for source, title in titles.items()), ("Load…", None)])
        self._choice.show_value(self._source)
        self._choice.setToolTip(tooltip(f"Palette: {titles[self._source]}"))
        self._show(colours or self.own)

    def _show(self, colours: Sequence[Colour]) -> None:
        self.swatches.show_colours(colours)
        self.changed.emit()

    def _colours_of(self, source: Source) -> Sequence[Colour]:
        if source is Source.FILE:
            with contextlib.suppress(AssetError):
                return [parse_hex(code) for code in self._workspace.settings.value.palette_colours]
        elif source is Source.ART:
            return self.own
        elif ref := self._ref:
            return _palette_for(ref, ref.document if source is Source.PACK else self._workspace.base)
        return ()


def _palette_for(ref: ItemRef | FileRef, document: PackDocument) -> Sequence[Colour]:
    """From art of the same kind, if there is any. The art itself is left out, or it would always fit."""
    pack, is_home = document.value, document is ref.document
    if isinstance(ref, ItemRef):
        return furniture_palette(pack, ref.folder if is_home else "")
    return sheet_palette(pack, ref.kind, ref.path if is_home else "") or furniture_palette(pack)
