"""What the tile sheet tab says about a sheet and its pieces."""

from asset_manager.office.sample_map import PIECE_SIZES, SHEET_SIZES
from asset_manager.pixels.geometry import Cells
from ui.state.refs import FileRef
from ui.state.workspace import Workspace

READ_ONLY = (
    "This is base art, which is read-only. Floors, walls and carpets count only in the base, not in a pack."
)
HOW_IT_IS_DRAWN = {
    "floors": "Only lightness counts: the tint gives the colour.",
    "walls": "A wall's neighbours (N, E, S, W) choose its piece.",
    "carpets": "Only the darkest and brightest colour show.",
}
_BITS = {"walls": ("N", "E", "S", "W"), "carpets": ("NW", "NE", "SE", "SW")}


def cells_of(kind: str) -> Cells | None:
    """A piece's column stands for its first two neighbours, and its row for the other two."""
    if kind not in _BITS:
        return None
    columns, rows = (tuple(_sides(kind, n * unit) or "–" for n in range(4)) for unit in (1, 4))
    return Cells(*PIECE_SIZES[kind], columns, rows, [describe_piece(kind, number) for number in range(16)])


def describe_piece(kind: str, number: int) -> str:
    sides = _sides(kind, number)
    if kind == "walls":
        return f"Piece {number}: " + (f"joins walls at {sides}" if sides else "a wall on its own")
    return f"Piece {number}: " + (f"a corner with carpet at {sides}" if sides else "never drawn")


def notice(workspace: Workspace, ref: FileRef) -> str:
    """Why an edit would not show in Pixel Agents as expected; empty if it would."""
    notes, walls = [], workspace.library.walls
    if ref.document.locked:
        notes.append(READ_ONLY)
    elif ref.document is not workspace.base:
        notes.append(f"Pixel Agents reads {ref.kind} only from the base, so it never shows this sheet.")
    if ref.document is workspace.base and ref.kind == "walls" and walls and walls[0].path != ref.path:
        notes.append(f"Pixel Agents draws only the first wall sheet, {walls[0].name}.")
    if not ref.blob.image_error and ref.blob.image.size != SHEET_SIZES[ref.kind]:
        sizes = (*ref.blob.image.size, *SHEET_SIZES[ref.kind])
        notes.append("This sheet is {}×{}, but should be {}×{}. Canvas size (C) changes that.".format(*sizes))
    return " ".join(notes)


def _sides(kind: str, number: int) -> str:
    return " ".join(name for place, name in enumerate(_BITS[kind]) if number >> place & 1)
