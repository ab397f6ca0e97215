"""Each file of an import, with a guess at what it is. The user may correct every guess."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path

from asset_manager import limits
from asset_manager.blobs import Blob
from asset_manager.characters.guess import looks_like_character_sheet
from asset_manager.characters.recognition import shows_people
from asset_manager.errors import AssetError, cause_of, errors_named
from asset_manager.furniture.ids import id_from_name
from asset_manager.furniture.roles import guess_cell, role_text, roles_last
from asset_manager.furniture.variants import Cell
from asset_manager.importing import shapes
from asset_manager.importing.parts import Part, held, split_artwork
from asset_manager.importing.poses import is_figure
from asset_manager.importing.rough import Cleanup, Tiles, cleanup_of, guess_cleanup
from asset_manager.pixels.enlargement import enlarged_by, reduced, shrunk
from asset_manager.pixels.painting import same_pixels
from asset_manager.readers.reader import Artwork
from asset_manager.readers.table import art_files, preferred_file, read_artwork

_STRIP_ENDING = re.compile(
    r"[\s_.-]+(?:strip|anim|animation|animated|frames)[\s_-]*([0-9]{0,3})$", re.IGNORECASE
)
_SCALE_ENDING = re.compile(r"[\s_@-]+(?:[0-9]{1,2}x|x[0-9]{1,2})$", re.IGNORECASE)
_EXPORT_ENDING = re.compile(
    r"(?:[\s_-](?:(?:sprite[\s_-]?)?sheet|[0-9]{2,3}x[0-9]{2,3})){1,2}$", re.IGNORECASE
)
"""What drawing programs and art packs put after the name and its roles."""
_BARE_FRAME = re.compile(r"frame[\s_-]*(?=[0-9]+$)", re.IGNORECASE)
_FRAME_NUMBER = re.compile(r"(?<![0-9])0[0-9]{3,5}$")
_CAMEL_CASE = re.compile(r"(?:[A-Z]{2,}|[A-Z]?[a-z]{2,})(?:[A-Z][a-z]+|[0-9]+)+")
_NUMBERED_WORD = re.compile(r"([^\W\d_]{2,})([0-9]+)")
_NEXT_WORD = re.compile(r"(?<=[A-Za-z])(?=[A-Z][a-z]|[0-9])")


class Use(Enum):
    """What an imported file is taken for."""

    PART = "Part of an item, by its name"
    SINGLE = "An item of its own"
    STRIP = "Frames, side by side"
    COLUMN = "Frames, top to bottom"
    SHEET = "A sheet to slice"
    CHARACTER = "A character or pet"
    SKIP = "Left out"


_PARTS = (Use.PART, Use.STRIP, Use.COLUMN)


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

    @property
    def all_notes(self) -> tuple[str, ...]:
        is_cleaned = self.cleanup and self.use not in (Use.CHARACTER, Use.SKIP)
        return (*self.notes, self.cleanup.note) if self.cleanup and is_cleaned else self.notes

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
    sources = _without_exports(sources)
    names = roles_last([source.name for source in sources])
    sources = [replace(s, name=n) if s.use in _PARTS else s for s, n in zip(sources, names, strict=True)]
    return _by_family(_by_family(sources, _by_folder), _among_family)


def sources_in(path: Path, artwork: Artwork, use: Use | None = None) -> list[Source]:
    """One for each part of a file. A character or a sheet is one whole."""
    if use in (Use.SHEET, Use.CHARACTER) or (use is None and is_figure(artwork)):
        factor = enlarged_by([frame.image for frame in artwork.frames])
        whole = Source(path, path.stem, artwork.frames, use or Use.CHARACTER, factor=factor)
        return [replace(whole, artwork=artwork, notes=artwork.notes)]
    with errors_named(path.name):
        parts, notes = split_artwork(artwork, _EXPORT_ENDING.sub("", path.stem))
        first, *rest = (
            replace(_of_part(path, part, use), artwork=artwork, part=part.label) for part in parts
        )
    return [replace(first, notes=(*artwork.notes, *notes, *first.notes)), *rest]


def read_sheet(path: Path) -> Source:
    """Takes it as a sheet, whatever it looks like."""
    return sources_in(path, read_artwork(path), Use.SHEET)[0]


def _of_part(path: Path, part: Part, use: Use | None) -> Source:
    frames = held(part.frames, part.milliseconds)
    if not part.label:
        return _guessed(path, frames, is_item=use is Use.PART)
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


def _by_family(sources: list[Source], settle: Callable[[list[Source]], list[Source]]) -> list[Source]:
    families: dict[str, list[int]] = {}
    for index, source in enumerate(sources):
        if source.use in _PARTS:
            families.setdefault(source.roles[0], []).append(index)
    settled: dict[int, Source] = {}
    for indexes in families.values():
        settled.update(zip(indexes, settle([sources[index] for index in indexes]), strict=True))
    return [settled.get(index, source) for index, source in enumerate(sources)]


def _by_folder(family: list[Source]) -> list[Source]:
    """`red/chair_front` and `blue/chair_front` are two chairs, and neither takes the other's views."""
    places = {(source.path.parent, source.roles[1]) for source in family}
    cells = {cell for _, cell in places}
    if len(cells) in (1, len(places)):
        return family
    return [
        source
        if id_from_name(source.path.parent.name) == source.roles[0]
        else replace(source, name=f"{source.path.parent.name} {source.name}")
        for source in family
    ]


def _in_words(name: str) -> str:
    """`SofaFront` and `fan1` are read as two words. `frame_1` names no item, so its folder does."""
    if bare := _BARE_FRAME.match(name):
        return name[bare.end() :]
    if not name.isascii() and (numbered := _NUMBERED_WORD.fullmatch(name)):
        return " ".join(numbered.groups())
    return _NEXT_WORD.sub(" ", name) if _CAMEL_CASE.fullmatch(name) else name


def _guessed(path: Path, frames: tuple[Blob, ...], *, is_item: bool) -> Source:
    factor = enlarged_by([frame.image for frame in frames])
    name = path.stem.removesuffix(".png")
    name = _SCALE_ENDING.sub("", name) if factor > 1 else name
    bare = _EXPORT_ENDING.sub("", name)
    ending = _STRIP_ENDING.search(bare)
    source = Source(
        path, _in_words(bare[: ending.start()] if ending else bare), frames, Use.PART, factor=factor
    )
    cell = source.roles[1]
    is_final = len(frames) > 1 or (cell.frame is not None and (cell.orientation or cell.state) and not ending)
    if not (is_final or is_item or cell.orientation or cell.state) and (
        looks_like_character_sheet(path.stem, frames[0].image) or shows_people(frames[0].image)
    ):
        return replace(source, use=Use.CHARACTER)
    if not ending and (cleanup := guess_cleanup([shrunk(frame, factor) for frame in frames])):
        return replace(source, use=Use.SHEET if cleanup.is_sheet and not is_item else Use.PART).cleaned(
            cleanup
        )
    if is_final:
        return source
    image = reduced(frames[0].image, factor)
    if ending and ending[1] and 2 <= int(ending[1]) <= limits.FRAMES and image.width % int(ending[1]) == 0:
        return replace(source, use=Use.STRIP, count=int(ending[1]))
    if strip := shapes.guess_strip(
        image, hinted=bool(ending) or (is_item and image.width > shapes.LARGEST_ITEM)
    ):
        return replace(source, use=Use.COLUMN if strip[1] else Use.STRIP, count=strip[0])
    is_part = is_item or (bool(cell.orientation or cell.state) and bare == name)
    if not is_part and shapes.looks_like_sheet(image):
        return replace(source, name=path.stem, use=Use.SHEET)
    # Without roles or frames, an ending may be a part of the name: `bed_sheet`, `rug_32x16`.
    return replace(source, name=_in_words(name if cell == Cell() else bare))


def _among_family(family: list[Source]) -> list[Source]:
    """Files of one stem explain each other: an `off` gives the size of the frames of its `on`."""
    cells = [source.roles[1] for source in family]
    stills = {cell.orientation: s for s, cell in zip(family, cells, strict=True) if cell.state == "off"}
    numbered = [
        s
        for s, cell in zip(family, cells, strict=True)
        if cell.frame is not None and cell[:2] == (None, None) and len(s.frames) == 1
    ]
    # PLANT and PLANT_2 are two plants; FAN_1 and FAN_2 are frames if they look alike.
    images = [source.frames[0].image for source in numbered]
    are_alike = shapes.likeness(images) >= 0.5
    are_frames = Cell() not in cells and (are_alike or _are_rendered(numbered))
    settled = []
    for source, cell in zip(family, cells, strict=True):
        still = stills.get(cell.orientation)
        if source.use is Use.PART and source in numbered and not are_frames:
            is_bare = not guess_cell(source.name)[0] and not source.path.stem.isdecimal()
            source = replace(source, use=Use.SINGLE, name=source.path.stem if is_bare else source.name)
        elif source in numbered[:1] and are_frames and not are_alike:
            note = "It and the next are taken as frames by their numbers, though they look unalike."
            source = replace(source, notes=(*source.notes, note))
        elif still and cell.state == "on" and cell.frame is None and len(source.frames) == 1:
            (width, height), (one_width, one_height) = source.frames[0].image.size, still.frames[0].image.size
            if height == one_height and width % one_width == 0:
                count = width // one_width
                source = (
                    replace(source, use=Use.STRIP, count=count)
                    if count > 1
                    else replace(source, use=Use.PART)
                )
            elif width == one_width and height % one_height == 0 and height > 2 * one_height:
                source = replace(source, use=Use.COLUMN, count=height // one_height)
        settled.append(source)
    return settled


def _are_rendered(numbered: list[Source]) -> bool:
    """Animation programs number frames with four digits. Long runs of such files are rather tiles."""
    is_padded = all(_FRAME_NUMBER.search(source.name) for source in numbered)
    return is_padded and 1 < len(numbered) <= 24 and len({s.frames[0].image.size for s in numbered}) == 1
