"""The shapes that a new item can start from."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.furniture.manifest import SCHEMES
from asset_manager.furniture.roles import guess_cell
from asset_manager.furniture.variants import Cell, playable_art, view_under
from asset_manager.item_edits.cell_assignment import Picture
from asset_manager.png import blank


class Template(NamedTuple):
    """A shape that a new item can start from."""

    title: str
    about: str
    cells: tuple[Cell, ...]
    scheme: str | None = None

    def art(self, size: tuple[int, int], pictures: Sequence[Picture] = ()) -> dict[Cell, Blob]:
        """A named picture goes to the cell that its name ends in, else to the next free one.

        Cells that are left over stay blank, and without any picture the front has `size`.
        An animation is as long as its frames.
        """
        if self.cells[-1].frame is not None and (played := _played(pictures)):
            return played
        given = [(name, blob) for name, frames in pictures for blob in frames]
        art: dict[Cell, Blob] = {}
        unplaced = []
        for name, blob in given:
            if (cell := self._named(name)) and cell not in art:
                art[cell] = blob
            else:
                unplaced.append(blob)
        for cell in self.cells:
            if cell not in art and unplaced:
                art[cell] = unplaced.pop(0)
        sizes = {cell.orientation: blob.image.size for cell, blob in art.items()} or {None: size}
        for cell in self.cells:
            if cell not in art:
                art[cell] = Blob.of_image(blank(*size_for_view(cell.orientation, sizes)))
        if unplaced:
            raise AssetError(
                f"This template has room for {len(art)} of the {len(given)} pictures. Choose another."
            )
        return art

    def _named(self, name: str) -> Cell | None:
        view, state, _ = guess_cell(name)[1]
        if self.scheme:
            cell = Cell(view and view_under(self.scheme, view), None if state == "off" else state)
            return cell if cell in self.cells else None
        return next((cell for cell in self.cells if state and cell.state == state), None)


def size_for_view(view: str | None, sizes: Mapping[str | None, tuple[int, int]]) -> tuple[int, int]:
    """The size of a blank view, from the sizes of the views that there are.

    What is wider than high is long, like a sofa, and shows its length downwards from the side. What is
    higher than wide is taken to be tall, like a chair, and keeps its size.
    """
    sideways = ("side", "left", "right")
    alike = (size for other, size in sizes.items() if (other in sideways) == (view in sideways))
    if size := sizes.get(view) or next(alike, None):
        return size
    width, height = next(iter(sizes.values()))
    return (height, width) if width > height else (width, height)


def _played(pictures: Sequence[Picture]) -> dict[Cell, Blob]:
    """Every frame plays, but for a still that is named off or lies alone beside a GIF or strip."""
    stills = [(name, frames[0]) for name, frames in pictures if len(frames) == 1]
    off = next(
        (blob for name, blob in stills if len(stills) == 1 or guess_cell(name)[1].state == "off"), None
    )
    played = [blob for _, frames in pictures for blob in frames if blob is not off]
    if len(played) < 2:
        return {}
    art = {Cell(state="on", frame=frame): blob for frame, blob in enumerate(played)}
    return playable_art({Cell(state="off"): off, **art} if off else art)


def _turning(title: str, about: str, scheme: str) -> Template:
    return Template(title, about, tuple(Cell(view) for view in SCHEMES[scheme]), scheme)


ANIMATED = Template(
    "Animated",
    "Still when off, and plays its frames while an agent works at it.",
    (Cell(state="off"), *(Cell(state="on", frame=frame) for frame in range(3))),
)
TEMPLATES = (
    Template("Single", "One picture, like a plant.", (Cell(),)),
    _turning("2-way", "Front and side, like a desk.", "2-way"),
    _turning(
        "3-way mirror", "Front, back and side, like a chair. The left is the side, mirrored.", "3-way-mirror"
    ),
    _turning("4-way", "Front, back, left and right, each with its own picture.", "4-way"),
    Template("On/off", "Switches on while an agent works at it.", (Cell(state="off"), Cell(state="on"))),
    ANIMATED,
)
