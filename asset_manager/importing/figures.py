"""The characters and pets of an import."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PIL.Image import Image

from asset_manager.blobs import Blob
from asset_manager.characters.guess import guess_kind
from asset_manager.characters.kinds import CHARACTER, SheetKind
from asset_manager.characters.mapping import apply_mapping, imported_sheet
from asset_manager.characters.recognition import SheetGuess, guess_sheet
from asset_manager.furniture.ids import name_from_id
from asset_manager.importing.poses import posed_sheet
from asset_manager.importing.sources import Source, Use
from asset_manager.pixels.enlargement import enlarged_by
from asset_manager.readers.reader import Artwork


class Figure(NamedTuple):
    """A character or a pet, as the sheet that Pixel Agents reads."""

    kind: SheetKind
    sheet: Blob
    name: str
    notes: Sequence[str] = ()


def figures_among(sources: Sequence[Source]) -> list[tuple[Path, Artwork]]:
    """The files that hold figures. The tags of one file are one figure."""
    return list({s.path: s.artwork for s in sources if s.use is Use.CHARACTER and s.artwork}.items())


def figure_name(path: Path) -> str:
    return name_from_id(path.parent.name if path.stem.lower() == "pet" else path.stem)


def posed_figure(path: Path, artwork: Artwork, kind: SheetKind | None = None) -> Figure | None:
    """None unless the file names its poses, and so leaves nothing to guess."""
    if not (artwork.tags or artwork.layers or artwork.names):
        return None
    kind = kind or guess_kind(path.name, artwork.frames[0].image)
    posed = posed_sheet(artwork, kind, enlarged_by([frame.image for frame in artwork.frames]))
    return Figure(kind, Blob.of_image(posed[0]), figure_name(path), posed[1]) if posed else None


def guess_figures(path: Path, artwork: Artwork, kind: SheetKind | None = None) -> list[Figure]:
    """Every figure of a file, with each guess accepted."""
    if figure := posed_figure(path, artwork, kind):
        return [figure]
    source = artwork.sheet.image
    guess = guess_sheet(source, kind or guess_kind(path.name, source))
    kind, name = guess.people[0].kind, figure_name(path)
    if is_ready(source, guess):
        return [Figure(kind, artwork.sheet, name)]
    read_as = f"It is read as a sheet of the kind “{guess.convention.name}”." if guess.convention else ""
    figures = []
    for mapping in guess.people:
        sheet, cut, empty = imported_sheet(guess.source, mapping)
        notes = (
            read_as or "Its frames and directions are guessed.",
            guess.doubt,
            f"Pixels that are cut off at the frames' edges: {cut:,}." if cut else "",
            f"Frames that are empty: {empty}." if empty else "",
        )
        figures.append(Figure(kind, Blob.of_image(sheet), name, [note for note in notes if note]))
    return figures


def is_ready(source: Image, guess: SheetGuess) -> bool:
    """Whether it is a character that Pixel Agents reads as it is."""
    mapping = guess.people[0]
    is_shaped = guess.source is source and mapping.kind is CHARACTER and CHARACTER.fits(source)
    return is_shaped and apply_mapping(source, mapping).sheet == source.crop((0, 0, *CHARACTER.size))
