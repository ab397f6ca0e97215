"""What characters and pets have in common, so that one editor serves both."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from PIL.Image import Image

from asset_manager.art import characters, pets
from asset_manager.art.characters import FRAME_HEIGHT, FRAME_WIDTH, Activity, Direction
from asset_manager.art.clip import Clip
from asset_manager.blobs import Blob
from asset_manager.packs.library import Library, Sheet

ROWS = ("Down", "Up", "Right")
SIDE_ROW = 2


class Cell(NamedTuple):
    """One frame of a sheet."""

    row: int
    column: int
    width: int

    @property
    def box(self) -> tuple[int, int, int, int]:
        left, top = self.column * self.width, self.row * FRAME_HEIGHT
        return left, top, left + self.width, top + FRAME_HEIGHT


@dataclass(frozen=True, eq=False)
class SheetKind:
    """The shape of a character sheet or of a pet sheet."""

    noun: str
    folder: str
    index_name: str
    """What Pixel Agents calls a sheet's place in the load order."""
    size: tuple[int, int]
    columns: tuple[str, ...]
    activities: tuple[Activity, ...]
    side_width: int
    played_after: tuple[int, ...]
    """For each column, the one that plays before it."""

    @property
    def size_text(self) -> str:
        return f"{self.size[0]}x{self.size[1]}"

    @property
    def cells(self) -> list[Cell]:
        widths = (FRAME_WIDTH, FRAME_WIDTH, self.side_width)
        return [
            Cell(row, column, width)
            for row, width in enumerate(widths)
            for column in range(self.size[0] // width)
        ]

    def shape_of(self, sheet: Image) -> "SheetKind":
        """The size and frames that this sheet has: a character may have an eighth column."""
        return _WIDE_CHARACTER if self is CHARACTER and sheet.size == _WIDE_CHARACTER.size else self

    def fits(self, sheet: Image) -> bool:
        return sheet.size == self.shape_of(sheet).size

    def used_part(self, sheet: Image) -> Image:
        return sheet.crop((0, 0, *self.size)) if self is PET else characters.used_part(sheet)

    def cell_name(self, cell: Cell) -> str:
        return f"{ROWS[cell.row]}, {self.columns[cell.column]}"

    def clip(self, sheet: Blob, activity: Activity, direction: Direction) -> Clip:
        if self is PET:
            return pets.pet_clip(sheet, activity is Activity.WALK, direction)
        return characters.character_clip(sheet, activity, direction)

    def loaded(self, library: Library) -> list[Sheet]:
        return library.pets if self is PET else library.characters


CHARACTER = SheetKind(
    "character",
    "characters",
    "Palette",
    characters.SHEET_SIZE,
    ("Walk 1", "Stand", "Walk 2", "Type 1", "Type 2", "Read 1", "Read 2"),
    tuple(Activity),
    FRAME_WIDTH,
    (1, 0, 1, 4, 3, 6, 5),
)
_WIDE_CHARACTER = replace(
    CHARACTER,
    size=characters.WIDE_SHEET_SIZE,
    columns=(*CHARACTER.columns, "Seated"),
    played_after=(*CHARACTER.played_after, 3),
)
PET = SheetKind(
    "pet",
    "pets",
    "Pet type",
    pets.SHEET_SIZE,
    ("Stand", "Walk 1", "Walk 2", "Idle 1", "Idle 2", "Idle 3"),
    (Activity.IDLE, Activity.WALK),
    2 * FRAME_WIDTH,
    (2, 0, 0, 4, 3, 4),
)
KINDS = {kind.folder: kind for kind in (CHARACTER, PET)}
