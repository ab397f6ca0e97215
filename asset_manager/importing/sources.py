"""Each file of an import, with a guess at what it is. The user may correct every guess."""

from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.furniture.roles import guess_cell, role_text
from asset_manager.furniture.variants import Cell
from asset_manager.importing import shapes
from asset_manager.importing.rough import Cleanup, Tiles, cleanup_of
from asset_manager.pixels.enlargement import shrunk
from asset_manager.readers.reader import Artwork


class Use(Enum):
    """What an imported file is taken for."""

    PART = "Part of an item, by its name"
    SINGLE = "An item of its own"
    STRIP = "Frames, side by side"
    COLUMN = "Frames, top to bottom"
    SHEET = "A sheet to slice"
    CHARACTER = "A character or pet"
    SKIP = "Left out"


PART_USES = (Use.PART, Use.STRIP, Use.COLUMN)


@dataclass(frozen=True)
class Source:
    """One file of an import, with the guesses about it."""

    path: Path
    name: str
    """Gives the item and the roles."""
    frames: tuple[Blob, ...] = ()
    use: Use = Use.SKIP
    count: int = 2
    """Of the frames in a strip."""
    factor: int = 1
    """By which the art was enlarged."""
    category: str | None = None
    """None follows the name."""
    error: str = ""
    artwork: Artwork | None = None
    """All that its file holds."""
    part: str = ""
    """Which of the file's layers, tags or slices it is; empty for the whole file."""
    notes: tuple[str, ...] = ()
    """What was left out or changed, and guesses that may be wrong."""
    cleanup: Cleanup | None = None
    """How `frames` were made from a rough or large picture."""
    doubts: tuple[str, ...] = ()
    """Why it may not be furniture as it is."""

    @property
    def all_notes(self) -> tuple[str, ...]:
        if self.use in (Use.CHARACTER, Use.SKIP):
            return self.notes
        return (*self.notes, *((self.cleanup.note,) if self.cleanup else self.doubts))

    @property
    def title(self) -> str:
        return f"{self.path.name} › {self.part}" if self.part else self.path.name

    @property
    def sheet(self) -> Blob:
        """All of it as one picture."""
        return (
            self.artwork if self.artwork and not (self.part or self.cleanup) else Artwork(self.frames)
        ).sheet

    @property
    def roles(self) -> tuple[str, Cell]:
        """A name that is all roles, such as `front`, takes its folder's as the item's."""
        stem, cell = guess_cell(self.name)
        return (stem, cell) if stem else (guess_cell(f"{self.path.parent.name} front")[0] or "ITEM", cell)

    @property
    def item_and_role(self) -> tuple[str, str]:
        """The two halves of the name, such as `PC` and `front on 1`."""
        if self.use in (Use.SINGLE, Use.SHEET):
            return self.name, ""
        stem, cell = self.roles
        return stem, role_text(cell)

    def cleaned(self, cleanup: Cleanup) -> "Source":
        return replace(self, frames=cleanup.frames, factor=1, cleanup=cleanup)

    def fitted(self, tiles: Tiles | None) -> "Source":
        """As an item's picture or frames of this size. Without one, a size that suits an office is chosen."""
        if self.use in (Use.CHARACTER, Use.SKIP):
            return self
        frames = self.cleanup.originals if self.cleanup else [shrunk(f, self.factor) for f in self.frames]
        if self.use in (Use.STRIP, Use.COLUMN):
            cut = shapes.strip_frames(frames[0].image, self.count, upright=self.use is Use.COLUMN)
            frames = [Blob.of_image(frame) for frame in cut]
        cleanup = cleanup_of(frames, tiles)
        keeps_use = self.use is Use.SINGLE or (self.use is Use.SHEET and cleanup.is_sheet)
        return replace(self, use=self.use if keeps_use else Use.PART).cleaned(cleanup)

    def renamed(self, *, item: str | None = None, role: str | None = None) -> "Source":
        """An item of its own that is given a role becomes a part."""
        old_item, old_role = self.item_and_role
        if role and guess_cell(role)[0]:
            raise AssetError("A role is a view, a state and a frame number, such as “front on 1” or “side”.")
        use = Use.PART if role and self.use is Use.SINGLE else self.use
        return replace(self, name=f"{item or old_item} {old_role if role is None else role}".strip(), use=use)
