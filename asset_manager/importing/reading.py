"""Reading the files of an import, each into one source or several."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from asset_manager.errors import AssetError, cause_of, errors_named
from asset_manager.furniture.roles import role_text
from asset_manager.furniture.variants import Cell
from asset_manager.importing.families import settle_families
from asset_manager.importing.file_guess import EXPORT_ENDING, guess_source
from asset_manager.importing.parts import Part, repeat_long_frames, split_artwork
from asset_manager.importing.poses import is_figure
from asset_manager.importing.sources import Source, Use
from asset_manager.pixels.enlargement import enlarged_by
from asset_manager.pixels.painting import same_pixels
from asset_manager.readers.reader import Artwork
from asset_manager.readers.table import art_files, preferred_file, read_artwork


def read_sources(
    paths: Sequence[Path], progress: Callable[[int, int], None] | None = None, *, use: Use | None = None
) -> list[Source]:
    """A file that cannot be read is left out, and says why. `use` may be PART, SHEET or CHARACTER."""
    files, sources = art_files(paths), list[Source]()
    if not files:
        raise AssetError(f"{paths[0].name} holds no images." if paths else "There are no images to import.")
    files = list(dict.fromkeys(files if use is Use.SHEET else map(preferred_file, files)))
    for done, path in enumerate(files):
        if progress:
            progress(done, len(files))
        try:
            sources += sources_in(path, read_artwork(path), use)
        except (AssetError, OSError) as error:
            sources.append(Source(path, path.stem, error=cause_of(error)))
    return settle_families(_without_exports(sources))


def sources_in(path: Path, artwork: Artwork, use: Use | None = None) -> list[Source]:
    """One for each part of a file. A character or a sheet is one whole."""
    if use in (Use.SHEET, Use.CHARACTER) or (use is None and is_figure(artwork)):
        factor = enlarged_by([frame.image for frame in artwork.frames])
        whole = Source(path, path.stem, artwork.frames, use or Use.CHARACTER, factor=factor)
        return [replace(whole, artwork=artwork, notes=artwork.notes)]
    with errors_named(path.name):
        parts, notes = split_artwork(artwork, EXPORT_ENDING.sub("", path.stem))
        first, *rest = (
            replace(_of_part(path, part, use), artwork=artwork, part=part.label) for part in parts
        )
    return [replace(first, notes=(*artwork.notes, *notes, *first.notes)), *rest]


def read_sheet(path: Path) -> Source:
    """Takes it as a sheet, whatever it looks like."""
    return sources_in(path, read_artwork(path), Use.SHEET)[0]


def _of_part(path: Path, part: Part, use: Use | None) -> Source:
    frames = repeat_long_frames(part.frames, part.milliseconds)
    if not part.label:
        return guess_source(path, frames, is_item=use is Use.PART)
    name, has_role = f"{part.stem} {role_text(part.cell)}".strip(), part.cell != Cell()
    factor = enlarged_by([frame.image for frame in frames])
    return Source(path, name, frames, Use.PART if has_role or part.is_loose else Use.SINGLE, factor=factor)


def _without_exports(sources: list[Source]) -> list[Source]:
    """A folder often holds `pc.aseprite` beside the `pc.png` that was exported from it."""
    originals = {
        source.path.with_suffix(""): source
        for source in sources
        if source.artwork and source.artwork.files == (source.path,)
    }

    def settled(source: Source) -> Source:
        original = originals.get(source.path.with_suffix(""))
        if not (original and original.artwork and source.artwork) or original.path == source.path:
            return source
        if not same_pixels(original.artwork.sheet.image, source.artwork.sheet.image):
            return source
        return replace(source, use=Use.SKIP, notes=(f"It is left out as an export of {original.path.name}.",))

    return [settled(source) for source in sources]
