"""The shapes that a new item can start from."""

from collections.abc import Sequence
from typing import NamedTuple

from asset_manager.art.png import blank
from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.furniture.edits.filling import Picture
from asset_manager.furniture.manifest import SCHEMES
from asset_manager.furniture.variants import Cell, guess_cell, view_under


class Template(NamedTuple):
    title: str
    about: str
    cells: tuple[Cell, ...]
    scheme: str | None = None

    def art(self, size: tuple[int, int], pictures: Sequence[Picture] = ()) -> dict[Cell, Blob]:
        """A named picture goes to the cell that its name ends in, else to the next free one.

        Cells that are left over stay blank. Pictures that are left over become further frames.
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
            if cell not in art:
                art[cell] = unplaced.pop(0) if unplaced else Blob.of_image(blank(*size))
        last = self.cells[-1]
        if unplaced and last.frame is None:
            raise AssetError(
                f"This template has room for {len(art)} of the {len(given)} pictures. Choose another."
            )
        further = enumerate(unplaced, (last.frame or 0) + 1)
        return art | {last._replace(frame=frame): blob for frame, blob in further}

    def _named(self, name: str) -> Cell | None:
        view, state, frame = guess_cell(name)[1]
        cell = Cell(view_under(self.scheme, view) if view and self.scheme else None, state, frame)
        return cell if cell in self.cells else None


def _played(pictures: Sequence[Picture]) -> dict[Cell, Blob]:
    """All frames of one GIF or strip play. A still beside it is the off picture, or else its first frame."""
    stills = [frames[0] for _, frames in pictures if len(frames) == 1]
    reels = [frames for _, frames in pictures if len(frames) > 1]
    if len(reels) != 1 or len(stills) > 1:
        return {}
    off = stills[0] if stills else Blob.of_image(reels[0][0].image)
    return {Cell(state="off"): off} | {Cell(state="on", frame=n): blob for n, blob in enumerate(reels[0])}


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
