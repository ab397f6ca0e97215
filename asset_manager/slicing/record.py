"""The boxes of a sheet, kept in `slicing/<name>.json` beside `slicing/<name>.png`."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Annotated, Self

from pydantic import Field

from asset_manager import limits
from asset_manager.art.tint import Rgb
from asset_manager.blobs import Blob
from asset_manager.errors import AssetError, errors_named
from asset_manager.furniture.variants import Cell
from asset_manager.jsontext import dump_json
from asset_manager.models import AS_WHOLE, Flag, JsonModel, Number, Text, VersionedModel, Whole
from asset_manager.packs.pack import Pack
from asset_manager.pixels.colours import parse_rgb
from asset_manager.pixels.geometry import Rect
from asset_manager.slicing.grid import Grid
from asset_manager.storage.reading import SLICING

MOST_BOXES = 20_000
FARTHEST = 100_000
Position = Annotated[int, Field(strict=True, ge=-FARTHEST, le=FARTHEST), AS_WHOLE]
Side = Annotated[int, Field(strict=True, ge=1, le=limits.SPRITE_SIDE), AS_WHOLE]
Distance = Annotated[int, Field(strict=True, ge=0, le=limits.SPRITE_SIDE), AS_WHOLE]
Pixel = tuple[int, int]


class Box(JsonModel):
    """A region of a sheet that is cut into a sprite. Boxes with one `id` become one item."""

    x: Position
    y: Position
    width: Side
    height: Side
    id: Text = ""
    name: Text = ""
    own_id: Flag = False
    """The id was typed, and no longer follows the name."""
    orientation: Text | None = None
    state: Text | None = None
    frame: Whole | None = None
    category: Text = "misc"
    background_tiles: Number = 0
    can_place_on_walls: Flag = False
    can_place_on_surfaces: Flag = False
    rotation_scheme: Text | None = None
    pad: Flag = False
    """The art is filled out to whole tiles, standing in the middle of the bottom edge."""
    lift: Distance = 0
    """The clear rows of pixels under filled-out art, once it is cut."""
    discard: Flag = False
    erased: tuple[tuple[Position, Position], ...] = ()
    """Pixels of the sheet that this box leaves out."""
    gaps: tuple[Side, Side, Distance, Distance] | None = None
    """The cell width, cell height, margin and spacing of a grid whose gaps are left out."""
    sprite: Text | None = None
    """The id of its sprite: the one that it was cut to, or without a `digest` the one wished for."""
    digest: Text | None = None
    """Of the pixels last cut, to tell a changed box from a sprite that was drawn on since."""

    @property
    def rect(self) -> Rect:
        return Rect(self.x, self.y, self.x + self.width, self.y + self.height)

    @property
    def cell(self) -> Cell:
        return Cell(self.orientation, self.state, self.frame)

    @property
    def grid(self) -> Grid | None:
        return Grid(*self.gaps) if self.gaps else None

    @property
    def size(self) -> tuple[int, int]:
        """Of its pixels, without the gaps."""
        columns, rows = (self.grid or Grid()).outside_gaps(self.rect)
        return len(columns), len(rows)

    @property
    def was_cut(self) -> bool:
        return self.digest is not None

    def at(self, rect: Rect) -> Self:
        if not (1 <= min(rect.width, rect.height) <= max(rect.width, rect.height) <= limits.SPRITE_SIDE):
            raise AssetError(f"A box is 1 to {limits.SPRITE_SIDE} px a side, not {rect.width}x{rect.height}.")
        if max(abs(rect.left), abs(rect.top)) > FARTHEST:
            raise AssetError(f"A box lies at most {FARTHEST:,} px from the sheet's corner.")
        return self.with_(x=rect.left, y=rect.top, width=rect.width, height=rect.height)

    def in_cell(self, cell: Cell) -> Self:
        return self.with_(**cell._asdict())


class Slicing(VersionedModel):
    """The stored boxes and background colour of one sheet."""

    background: Annotated[Text, Field(pattern=r"^#[0-9a-fA-F]{6}$")] | None = None
    boxes: tuple[Box, ...] = ()

    @property
    def background_colour(self) -> Rgb | None:
        return parse_rgb(self.background) if self.background else None

    def with_background(self, colour: Rgb | None) -> Self:
        return self.with_(background=colour and f"#{bytes(colour).hex()}")

    def with_boxes(self, boxes: Iterable[Box]) -> Self:
        listed = tuple(boxes)
        if len(listed) > MOST_BOXES:
            raise AssetError(f"That makes {len(listed):,} boxes; a sheet holds at most {MOST_BOXES:,}.")
        return self.with_(boxes=listed)


class _Written(Blob):
    """A slicing record held as a model, which becomes JSON only when it is saved."""

    __slots__ = ("slicing",)

    def __init__(self, slicing: Slicing) -> None:
        super().__init__()
        self.slicing = slicing

    @property
    def data(self) -> bytes:
        self._data = self._data or dump_json(self.slicing.to_json())
        return self._data


def record_path(sheet_path: str) -> str:
    return f"{sheet_path.rpartition('.')[0]}.json"


def sheet_paths(pack: Pack) -> list[str]:
    return [path for path in pack.files if path.startswith(f"{SLICING}/") and path.lower().endswith(".png")]


def parse_slicing(data: bytes) -> Slicing:
    return Slicing.parse(data)


@lru_cache(maxsize=32)
def _parsed(blob: Blob) -> Slicing:
    return blob.slicing if isinstance(blob, _Written) else parse_slicing(blob.data)


def read_slicing(pack: Pack, sheet_path: str) -> Slicing:
    """A sheet without a record has no boxes yet."""
    blob = pack.files.get(record_path(sheet_path))
    with errors_named(f"{record_path(sheet_path)} cannot be read"):
        return _parsed(blob) if blob else Slicing.new(boxes=())


def with_slicing(pack: Pack, sheet_path: str, slicing: Slicing) -> Pack:
    if slicing == read_slicing(pack, sheet_path):
        return pack
    return pack.with_files({record_path(sheet_path): _Written(slicing)})


def follow_renames(pack: Pack, renames: Mapping[str, str]) -> Pack:
    """Keeps boxes tied to their sprites when sprite ids change. An unreadable record is left as it is."""
    for path in sheet_paths(pack):
        try:
            slicing = read_slicing(pack, path)
        except AssetError:
            continue
        boxes = tuple(
            box.with_(sprite=renames.get(box.sprite, box.sprite)) if box.sprite and box.was_cut else box
            for box in slicing.boxes
        )
        pack = with_slicing(pack, path, slicing.with_(boxes=boxes)) if boxes != slicing.boxes else pack
    return pack
